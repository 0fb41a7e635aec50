import { plural, t } from "@lingui/core/macro";
import { useMemo } from "react";
import { formatList } from "../../base/language/formats.js";
import { joinSentences } from "../../base/language/say.js";
import type { FinishedHole, Row } from "../../base/storage/formats.js";
import { challengeKey, challenges } from "../../base/storage/shelves.js";
import type { Message } from "../../base/table/Screen.js";
import { type Course, isPlayable, rowId, scoresOf } from "./course.js";

export interface Rival {
  readonly row: Row;
  /** No other line of the card has it. */
  readonly name: string;
  readonly scores: readonly number[];
}

/** The rows that links have brought for a course, but for the player's own. */
export function useRivals({ rules, deal, holes }: Course, played: readonly FinishedHole[]): Rival[] {
  const rows = challenges.use(() => challenges.find(challengeKey({ rules, deal, holes }))?.rows);
  const own = played.length > 0 ? rowId(played[0]) : undefined;
  return useMemo(() => {
    const names = [t`You`, t`Par`];
    return (rows ?? [])
      .filter((row) => row.id !== own && isPlayable({ rules, deal, holes }, row))
      .map((row) => {
        const given = row.name || t`A friend`;
        let name = given;
        for (let number = 2; names.includes(name); number++) name = `${given} ${number}`;
        names.push(name);
        return { row, name, scores: scoresOf({ rules, deal, holes }, row) };
      });
  }, [rules, deal, holes, rows, own]);
}

/** Said before the first move of a hole that others have played. */
export function challengeFrom(rivals: readonly Rival[]): Message | undefined {
  if (rivals.length === 0) return undefined;
  const [{ name }, { length: others }] = [rivals[0], rivals.slice(1)];
  const from =
    others > 1
      ? plural(others, {
          one: `A challenge from ${name} and # other.`,
          other: `A challenge from ${name} and # others.`,
        })
      : t`A challenge from ${{ names: formatList(rivals.map(({ name }) => name)) }}.`;
  return { text: joinSentences(from, t`Play this hole to see their score.`), tone: "advice" };
}
