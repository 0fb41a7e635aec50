import { type ReactNode, useEffect, useMemo } from "react";
import { navigate } from "wouter/use-hash-location";
import { paths } from "../paths.js";
import { gameById, holesOfDeal } from "../storage/archive.js";
import type { FinishedHole, GolfGame } from "../storage/formats.js";
import { challenges, dealKey, deals, holeProgress, roundProgress, rounds } from "../storage/shelves.js";
import { Screen } from "../table/Screen.js";
import { Problem } from "../ui/Page.js";
import { type Course, dealsOf } from "./course.js";
import { parseChallenge } from "./link.js";

/** Adds a link's rows to the player's card, and goes on to its deals. */
export default function OpenChallenge({ text }: { readonly text: string }): ReactNode {
  const sent = useMemo(() => parseChallenge(text), [text]);
  useEffect(() => {
    if (!sent.ok) return;
    const { day, ...course } = sent.value.course;
    challenges.merge([{ ...course, rows: [...sent.value.rows] }]);
    let wanted = true;
    const finding = day ? Promise.resolve(paths.daily(day)) : course.holes > 1 ? findRound(course) : findDeal(course);
    finding.then((path) => wanted && navigate(path, { replace: true }));
    return () => {
      wanted = false;
    };
  }, [sent]);
  if (!sent.ok) return <Problem>{sent.message}</Problem>;
  return (
    <Screen title="A challenge" subtitle="Opening…">
      {null}
    </Screen>
  );
}

/** The earliest finish of each deal, among those that are `wanted`. */
async function finishes(course: Course, wanted: (round?: string) => boolean): Promise<FinishedHole[]> {
  const found = dealsOf(course).map(async ({ rules, deal }) => {
    const first = (await holesOfDeal(deal)).find((hole) => hole.rules === rules && wanted(hole.round));
    return first && gameById(first.id);
  });
  return (await Promise.all(found)).filter((game) => game?.game === "golf");
}

function gameOf(result: FinishedHole): GolfGame {
  const { id, rules, deal, moves, assisted } = result;
  return { id, rules, deal, moves, assisted, undone: "", result };
}

// A shelf keeps few finished games. One that has left it is fetched back, unless the deal is being played again.

async function findDeal(course: Course): Promise<string> {
  const [first] = await finishes(course, () => true);
  const shelved = deals.find(dealKey(course));
  if (first && (!shelved || holeProgress(shelved) !== "begun")) deals.put(gameOf(first));
  return paths.deal(course);
}

async function findRound(course: Course): Promise<string> {
  const { rules, deal } = course;
  const shelved = rounds.find(dealKey(course));
  for (const { round: id } of shelved && roundProgress(shelved) !== "untouched" ? [] : await holesOfDeal(deal)) {
    const holes = id ? await finishes(course, (round) => round === id) : [];
    if (!id || holes.length < course.holes) continue;
    rounds.put({ id, rules, deal, holes: holes.map((hole) => ({ ...gameOf(hole), round: id })) });
    break;
  }
  return paths.round(course);
}
