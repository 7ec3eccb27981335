/** What a file of levels holds, whatever its format. */
import type { Problem } from '#kit';
import type { Level } from '../rules/level.js';

/** A solution or a saved game that is stored with a level. */
export interface Recording {
  readonly title: string;
  /** Plain LURD, one letter a move. */
  readonly lurd: string;
  /** A saved game may stop short of a win. */
  readonly kind: 'solution' | 'saved-game';
  /** How many of the moves are made. The rest of a saved game were undone. */
  readonly position: number;
  readonly line?: number;
  /** Why the moves could not be read. */
  readonly problem?: Problem;
}

/** What is written around a board. */
export interface Details {
  readonly title: string;
  readonly author?: string;
  readonly chapter?: string;
  /** The fewest pushes. */
  readonly par?: number;
  readonly comment?: string;
}

interface Listing extends Details {
  /** From 1, in file order. */
  readonly number: number;
  readonly file?: string;
  /** Where its board starts. */
  readonly line: number;
  readonly width: number;
  readonly height: number;
  /** The boxes in play or, if the board is not valid, all that are drawn. */
  readonly boxes: number;
  readonly recordings: readonly Recording[];
}

export type ValidEntry = Listing & { readonly level: Level; readonly problem?: undefined };

/** A level, or the reason why its board is not one. */
export type Entry =
  ValidEntry | (Listing & { readonly level?: undefined; readonly problem: Problem });

export interface Collection {
  readonly title: string;
  readonly author?: string;
  readonly entries: readonly Entry[];
}
