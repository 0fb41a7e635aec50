import { useMemo } from "react";
import { allOf } from "../../cards/words.js";
import type { FinishedHole, Row } from "../storage/formats.js";
import { challengeKey, challenges } from "../storage/shelves.js";
import type { Message } from "../table/Screen.js";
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
    const names = ["You", "Par"];
    return (rows ?? [])
      .filter((row) => row.id !== own && isPlayable({ rules, deal, holes }, row))
      .map((row) => {
        const given = row.name || "A friend";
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
  const names = rivals.map(({ name }) => name);
  const who = names.length > 2 ? `${names[0]} and ${names.length - 1} others` : allOf(names);
  return { text: `A challenge from ${who}. Play this hole to see their score.`, tone: "advice" };
}
