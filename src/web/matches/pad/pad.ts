// A pad keeps what was entered: a number, or the cards of a layout. Scores are worked out from that, by its rules.
import { t } from "@lingui/core/macro";
import type { AnyCard } from "../../../cards/card.js";
import { accept, type Result, refuse } from "../../../cards/result.js";
import { sum } from "../../../cards/statistics.js";
import { quote } from "../../../cards/words.js";
import { penalised, withPenalty } from "../../../family/score.js";
import { type AnyRules, GAMES } from "../../../games.js";
import type { Seat } from "../../../match/seats.js";
import { fitsPad, MAX_PAD_SCORE, type Pad, type PadHole, type Player } from "../../base/storage/formats.js";
import { plainDigits } from "../../base/ui/digits.js";
import type { Scores } from "../play/outcome.js";

export type Terms = Pick<Pad, "game" | "rules">;

export const scoreOf = ({ game, rules }: Terms, entry: number | readonly AnyCard[]): number =>
  typeof entry === "number" ? entry : GAMES[game].score(entry, rules).score;

/** Whether it matters who went out. */
export const hasPenalty = (rules: AnyRules): rules is Exclude<AnyRules, string> =>
  typeof rules === "object" && rules.penalty;

export function standingOf(pad: Pad): Scores {
  const { rules } = pad;
  const holes = pad.played.map(({ entries, out = null }) => {
    const scores = entries.map((entry) => scoreOf(pad, entry));
    if (!hasPenalty(rules)) return { scores };
    return { scores: withPenalty(scores, out, rules), seat: penalised(scores, out, rules) };
  });
  return {
    holes: pad.holes,
    scorecard: holes.map(({ scores }) => scores),
    totals: pad.players.map((_, seat) => sum(holes.map(({ scores }) => scores[seat]))),
    penalties: holes.flatMap(({ seat }, i) => (seat === undefined ? [] : { hole: i + 1, seat })),
  };
}

/** Layouts are scored again by the new rules. One that they do not allow keeps its score, and is set aside. */
export function withRules(pad: Pad, rules: AnyRules): Pad {
  const played = pad.played.map(({ entries, out, setAside }): PadHole => {
    const entered = entries.map((entry, seat) => setAside?.[seat] ?? entry);
    const aside = entered.map((entry) =>
      typeof entry === "number" || fitsPad({ ...pad, rules }, entry) ? null : entry,
    );
    return {
      entries: entered.map((entry, seat) => (aside[seat] ? scoreOf(pad, entries[seat]) : entry)),
      out,
      setAside: aside.some(Boolean) ? aside : undefined,
    };
  });
  return { ...pad, rules, played };
}

/** Scores the next hole, or corrects one. A layout stays set aside only if its score is left as it was. */
export function withHole(pad: Pad, index: number, hole: PadHole): Pad {
  const old: PadHole | undefined = pad.played[index];
  const setAside = old?.setAside?.map((cards, seat) => (hole.entries[seat] === old.entries[seat] ? cards : null));
  return { ...pad, played: pad.played.toSpliced(index, 1, { ...hole, setAside }) };
}

/** Whoever joins late gets the highest score of each hole that they missed, so that missing it is no gain. */
export function withPlayers(pad: Pad, players: Player[], removed?: Seat): Pad {
  const staying = <Item>(items: Item[]): Item[] => items.filter((_, seat) => seat !== removed);
  const played = pad.played.map(({ entries, out, setAside }): PadHole => {
    const kept = staying(entries);
    const highest = Math.max(...kept.map((entry) => scoreOf(pad, entry)));
    return {
      entries: players.map((_, seat) => kept[seat] ?? highest),
      out: out === undefined || out === removed ? undefined : out - Number(removed !== undefined && removed < out),
      setAside: setAside && staying(setAside),
    };
  });
  return { ...pad, players, played };
}

/** Reads a score as people type it. */
export function parseScore(text: string): Result<number> {
  const plain = plainDigits(text)
    .trim()
    .replace(/^[-−–]\s*/, "-");
  if (!plain) return refuse("no-score", t`Type a score, or tap Cards.`);
  return /^[-+]?\d+$/.test(plain) && Math.abs(Number(plain)) <= MAX_PAD_SCORE
    ? accept(Number(plain) + 0)
    : refuse("bad-score", t`${{ text: quote(text) }} is not a score. Type a whole number, such as 12 or -4.`);
}
