/** A box is a set of states: any core of a region, with each piece of cargo at any of its spots. */
import { HAND, type Layout, type Spots, type Whereabouts } from './layout.js';
import type { Outcome } from './outcomes.js';
import type { Exit, Region } from './regions.js';

export interface Box {
  readonly region: Region;
  readonly where: Whereabouts;
}

/** A box as a search came upon it. */
export interface Arrival extends Box {
  /** Its cargo on arrival, before any was shifted. */
  readonly entry: Whereabouts;
  readonly by?: { readonly parent: Arrival; readonly exit: Exit };
}

export const isSubset = (part: Spots, whole: Spots): boolean => (part & whole) === part;

export const lowest = (spots: Spots): Spots => spots & -spots;

/** True if the outcome happens in some of these states. */
export const allows = (where: Whereabouts, { needs }: Outcome): boolean =>
  needs.every(([piece, spots]) => where[piece] & spots);

/** Everywhere that the player could shift the cargo to, without leaving the region. */
export function spread({ take, put, shifts }: Region, entry: Whereabouts): Whereabouts {
  const where = [...entry];
  for (let grew = true; grew;) {
    grew = false;
    where.forEach((spots, piece) => {
      if (spots & (take[piece] | HAND)) where[piece] |= HAND | put[piece];
    });
    for (const { outcome } of shifts) {
      const [piece, to] = outcome.moves[0];
      if (isSubset(to, where[piece]) || !allows(where, outcome)) continue;
      where[piece] |= to;
      grew = true;
    }
  }
  return where;
}

/** The cargo after an outcome, in those states where it happens. */
export function follow(layout: Layout, before: Whereabouts, outcome: Outcome): Whereabouts {
  const where = [...before];
  // A piece of junk stands for others too, which stay where they were.
  for (const [piece, spots] of outcome.needs) if (!layout.cargo[piece].junk) where[piece] &= spots;
  for (const [piece, spots] of outcome.moves)
    where[piece] = layout.cargo[piece].junk ? where[piece] | spots : spots;
  return where;
}

/** Boxes, of which one counts as present if another holds all its states. */
export class BoxSet {
  private readonly byRegion = new Map<Region, Whereabouts[]>();

  has({ region, where }: Box): boolean {
    const holds = (other: Whereabouts) => where.every((spots, i) => isSubset(spots, other[i]));
    return this.byRegion.get(region)?.some(holds) ?? false;
  }

  /** True if one of them lies wholly within this box. */
  hasPartOf({ region, where }: Box): boolean {
    const isPart = (other: Whereabouts) => other.every((spots, i) => isSubset(spots, where[i]));
    return this.byRegion.get(region)?.some(isPart) ?? false;
  }

  add({ region, where }: Box): void {
    const list = this.byRegion.get(region);
    if (list) list.push(where);
    else this.byRegion.set(region, [where]);
  }
}
