import { CLEARED, type Course } from "./course.js";
import type { Goal } from "./goals.js";
import type { Stocks } from "./stocks.js";

/** A tableau at which a run ends, so that the player draws. */
export interface Stop {
  /** Stops are numbered from 0, as they are met. */
  readonly id: number;
  readonly tableau: number;
  readonly distance: number;
}

/** For each of the course's `stockRanks`, the stops to choose from if it is drawn. */
export type Choices = readonly (readonly Stop[])[];

// Work is counted, never timed, so that a sight always gets the same answer. The unit is one value read from a row.
const WORK_TO_FIND_AN_END = 40;
const WORK_TO_START_A_ROW = 12;

/** The stops of a course and the runs between them, found as they are asked for. */
export class Stops {
  private readonly byTableau = new Map<number, Stop>();
  private readonly known = new Map<Stop, Choices>();
  private endsFound = 0;

  /** `shortlist` picks the choices to keep, from all those after a draw. */
  constructor(
    private readonly course: Course,
    private readonly goal: Goal,
    private readonly shortlist: (choices: Stop[]) => Stop[],
  ) {}

  get count(): number {
    return this.byTableau.size;
  }

  at(tableau: number): Stop {
    let stop = this.byTableau.get(tableau);
    if (!stop) {
      stop = { id: this.count, tableau, distance: this.goal.distance(tableau) };
      this.byTableau.set(tableau, stop);
    }
    return stop;
  }

  /** The stops among `ends` that can pay anything. */
  among(ends: readonly number[]): Stop[] {
    const stops: Stop[] = [];
    for (const end of ends) {
      const stop = this.at(end);
      if (stop.distance < Infinity) stops.push(stop);
    }
    return stops;
  }

  choices(stop: Stop): Choices {
    let choices = this.known.get(stop);
    if (!choices) {
      choices = this.course.stockRanks.map((rank) => {
        const ends = this.course.runEnds(stop.tableau, rank);
        this.endsFound += ends.length;
        // Nothing beats clearing the columns.
        return this.shortlist(this.among(ends.includes(CLEARED) ? [CLEARED] : ends));
      });
      this.known.set(stop, choices);
    }
    return choices;
  }

  /** The work of valuing a stop with each of `stocks`, and of finding its choices if that was still to do. */
  work(stop: Stop, { draws }: Stocks): number {
    const before = this.endsFound;
    const valuing = this.choices(stop).reduce(
      (sum, { length }, rank) => sum + length * (draws[rank].length + WORK_TO_START_A_ROW),
      0,
    );
    return valuing + (this.endsFound - before) * WORK_TO_FIND_AN_END;
  }
}
