import { dealOfHole } from "../../../golf/round.js";
import { score } from "../../../golf/rules.js";
import { type Dealt, isLegal, positionsOf } from "../../base/storage/dealt.js";
import type { Challenge, FinishedHole, Row } from "../../base/storage/formats.js";

/** What a challenge is played on: one deal, which may be a day's, or the round that starts with it. */
export type Course = Omit<Challenge, "rows"> & { readonly day?: string };

export const ROW_IDS = 2 ** 24;

export const dealsOf = ({ rules, deal, holes }: Course): Dealt[] =>
  Array.from({ length: holes }, (_, hole) => ({
    rules,
    deal: hole === 0 ? deal : String(dealOfHole(BigInt(deal), hole)),
  }));

/** A row is known by when its first hole was finished, so its owner knows it when it comes back, under any name. */
export const rowId = ({ finishedAt }: Pick<FinishedHole, "finishedAt">): number => finishedAt % ROW_IDS;

export const rowOf = (name: string, played: readonly FinishedHole[]): Row => ({
  id: rowId(played[0]),
  name,
  holes: played.map(({ moves, assisted }) => ({ moves, assisted })),
});

/** A link's rows always are, but a file's may not be. */
export const isPlayable = (course: Course, { holes }: Row): boolean =>
  holes.length === course.holes && dealsOf(course).every((dealt, i) => isLegal(dealt, holes[i].moves));

/** No score is ever sent or stored: it is what the moves come to. */
export function scoresOf(course: Course, { holes }: Row): number[] {
  const deals = dealsOf(course);
  return holes.map(({ moves }, i) => score(positionsOf(deals[i], moves)[moves.length]));
}
