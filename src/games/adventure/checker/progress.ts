/**
 * Proving that every state of a box can make progress: win, or set a flag that nothing clears.
 * There are only so many flags, so if every reachable state can make progress, every one can win.
 */
import FlatQueue from 'flatqueue';
import { allows, BoxSet, spread, type Box } from './boxes.js';
import type { Budget } from './goal.js';
import { Handling } from './handling.js';
import type { Whereabouts } from './layout.js';
import { Loads } from './loads.js';
import type { Placing } from './outcomes.js';
import { after, type Exit, type Region } from './regions.js';
import type { Space } from './space.js';

/** How many boxes to try, before trying the two halves of a box apart. */
const PATIENCE = 100;
/** In the order of search, one lock undone is worth this many moves. */
const GAIN = 1000;

export class Progress {
  private readonly proved = new BoxSet();
  private readonly loads: Loads;
  private readonly handlings = new WeakMap<Region, Handling>();
  private obstacles: Placing[] = [];

  constructor(
    private readonly space: Space,
    private readonly budget: Budget,
  ) {
    this.loads = new Loads(space.layout);
  }

  /** A part of the box in which no way on was found; or nothing, and then all of it is proved. */
  stuckPart(box: Box): Box | undefined {
    this.obstacles = [];
    if (this.escapes(box, PATIENCE)) return undefined;
    if (this.space.isHopeless(box)) return box;
    if (!this.halves(box) && this.escapes(box, Infinity)) return undefined;
    const halves = this.halves(box);
    return halves ? (this.stuckPart(halves[0]) ?? this.stuckPart(halves[1])) : box;
  }

  /** Makes ready for an exit, in a way that works in every state of the box. */
  arrange(box: Box, exit: Exit): Whereabouts | undefined {
    for (const where of this.preparations(box)) {
      const arranged = this.handling(box.region).arrange(where, exit);
      if (arranged) return arranged;
    }
    return undefined;
  }

  /** Parted by the first obstacle that only some of its states have; those come first. */
  private halves({ region, where }: Box): Box[] | undefined {
    const { cargo } = this.space.layout;
    const [piece, spots] =
      this.obstacles.find(([p, s]) => !cargo[p].junk && where[p] & s && where[p] & ~s) ?? [];
    if (piece === undefined) return undefined;
    return [~spots!, spots!].map((s) => ({ region, where: where.with(piece, where[piece] & s) }));
  }

  /** Looks for one course that makes progress from every state of the box. */
  private escapes(start: Box, patience: number): boolean {
    const { space, budget } = this;
    const seen = new BoxSet();
    const queue = new FlatQueue<() => Box | undefined>();
    for (queue.push(() => start, 0); queue.length > 0 && patience > 0;) {
      budget.tick();
      const cost = queue.peekValue()!;
      const box = queue.pop()!();
      // Fewer states are easier to prove, so a wider box adds nothing.
      if (!box || seen.hasPartOf(box)) continue;
      seen.add(box);
      patience--;
      const possible = spread(box.region, box.where);
      const exits = box.region.exits.filter(({ outcome }) => allows(possible, outcome));
      const preparations = this.preparations(box);
      const handling = this.handling(box.region);
      const isProgress = (exit: Exit) =>
        (exit.outcome.ratchets || exit.outcome.kind === 'goal' || exit.outcome.kind === 'due') &&
        preparations.some((where) => handling.arrange(where, exit));
      if (this.proved.has(box) || exits.some(isProgress)) {
        this.proved.add(start);
        return true;
      }
      const take = (exit: Exit, delay: number, prepare: () => Whereabouts | undefined) => {
        const next = () => {
          const ready = prepare();
          const where = ready && handling.perform(ready, exit);
          return where && { region: space.regions.of(after(exit), budget), where };
        };
        queue.push(next, cost + delay - GAIN * Math.sign(space.gain(exit)));
      };
      const helped = handling.aided.filter(({ outcome }) => allows(possible, outcome));
      for (const exit of [...exits, ...helped]) {
        if (exit.outcome.kind === 'goal' || exit.outcome.kind === 'due') continue;
        for (const where of preparations) {
          take(exit, 1, () => this.carryAll(handling, where, exit));
          take(exit, 2, () => where);
          if (!exit.outcome.writes.some(([variable]) => variable === 0)) continue;
          for (const piece of where.keys()) take(exit, 4, () => this.carry(handling, where, piece));
        }
      }
    }
    return false;
  }

  /** The box as it is and, if anything can be too full, as the player could tidy it. */
  private preparations({ region, where }: Box): Whereabouts[] {
    if (this.loads.limited.length === 0) return [where];
    const handling = this.handling(region);
    const [careful, ruthless] = [handling.tidy(where, false), handling.tidy(where, true)];
    const differs = ruthless?.some((spots, piece) => spots !== careful?.[piece]);
    return [careful, where, differs ? ruthless : undefined].filter((one) => one !== undefined);
  }

  private carry(handling: Handling, where: Whereabouts, piece: number): Whereabouts | undefined {
    return this.space.layout.cargo[piece].junk ? undefined : handling.fetch(where, piece);
  }

  /** Picks up all that the exit leaves room for. */
  private carryAll(handling: Handling, before: Whereabouts, exit: Exit): Whereabouts | undefined {
    let where = handling.arrange(before, exit);
    const own = this.obstacles.length;
    for (const piece of before.keys()) {
      const more = where && this.carry(handling, where, piece);
      if (more && handling.arrange(more, exit)) where = more;
    }
    // Nothing had to be carried, so nothing here was an obstacle.
    this.obstacles.length = own;
    return where;
  }

  private handling(region: Region): Handling {
    let handling = this.handlings.get(region);
    if (!handling) {
      const note = (placing: Placing) => this.obstacles.push(placing);
      this.handlings.set(
        region,
        (handling = new Handling(this.space.layout, this.loads, region, note)),
      );
    }
    return handling;
  }
}
