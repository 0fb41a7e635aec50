import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useMemo } from "react";
import { navigate } from "wouter/use-hash-location";
import { paths } from "../../base/paths.js";
import { gameById, holesOfDeal } from "../../base/storage/archive.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import { challenges } from "../../base/storage/shelves.js";
import { Screen } from "../../base/table/Screen.js";
import { Problem } from "../../base/ui/Page.js";
import { reopen } from "../hole/open.js";
import { dealsOf, rowId } from "./course.js";
import { parseChallenge, type Sent } from "./link.js";

/** Adds a link's rows to the player's card, and goes on to its deals. */
export default function OpenChallenge({ text }: { readonly text: string }): ReactNode {
  const sent = useMemo(() => parseChallenge(text), [text]);
  useEffect(() => {
    if (!sent.ok) return;
    const { course, rows } = sent.value;
    challenges.merge([{ rules: course.rules, deal: course.deal, holes: course.holes, rows: [...rows] }]);
    let wanted = true;
    pathTo(sent.value).then((path) => wanted && navigate(path, { replace: true }));
    return () => {
      wanted = false;
    };
  }, [sent]);
  if (!sent.ok) return <Problem>{sent.message}</Problem>;
  return (
    <Screen title={t`A challenge`} subtitle={t`Opening…`}>
      {null}
    </Screen>
  );
}

/** If the player has played the course before, their own card is opened again. */
async function pathTo(sent: Sent): Promise<string> {
  const { course } = sent;
  if (course.day) return paths.daily(course.day);
  const played = await playedBefore(sent);
  if (played.length > 0) reopen(played);
  return course.holes === 1 ? paths.deal(course) : paths.round(course);
}

/** The player's holes of the whole course: those that the link has a row for, or else the first time through. */
async function playedBefore({ course, rows }: Sent): Promise<FinishedHole[]> {
  const finishes = await Promise.all(dealsOf(course).map(({ deal }) => holesOfDeal(deal)));
  const cards = finishes[0]
    .filter(({ rules, round }) => rules === course.rules && (round || course.holes === 1))
    .map((first) => [
      first,
      ...finishes.slice(1).flatMap((holes) => holes.filter(({ round }) => round === first.round)),
    ])
    .filter((holes) => holes.length === course.holes);
  const card = cards.find(([first]) => rows.some(({ id }) => id === rowId(first))) ?? cards.at(0) ?? [];
  const games = await Promise.all(card.map(({ id }) => gameById(id)));
  return games.every((game) => game?.game === "golf") ? games : [];
}
