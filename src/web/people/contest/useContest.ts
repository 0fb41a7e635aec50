import type { Card } from "../../../cards/card.js";
import { DRAW, type Move, type Position, play as playOn } from "../../../golf/rules.js";
import type { Entry, Play, Standings } from "../../../protocol/contest.js";
import type { Request } from "../../../protocol/messages.js";
import { archive } from "../../base/storage/archive.js";
import { type Dealt, dealCode } from "../../base/storage/dealt.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import type { Place } from "../../base/storage/place.js";
import { keepReview } from "../../solitaire/review/reviewer.js";
import { isOrganiser } from "../online/membership.js";
import { type Arriving, type Attendance, type Link, usePlace, type Venue } from "../online/usePlace.js";

type Power = "removeEntrant" | "restoreEntrant" | "allowEntries" | "configureContest" | "closeContest";

/** A contest, as this page knows it. */
export interface Contest extends Attendance {
  readonly standings: Standings;
  /** An onlooker has none. `play` is as far as the server has answered. */
  readonly entrant?: Pick<Entry, "id" | "play">;
  /** The hole on the table, since this page came to it. It runs ahead of `play` by the cards that are on their way. */
  readonly positions: readonly Position[];
  /** The entrant's finished holes, whose stock is no longer a secret. */
  readonly played: readonly (Dealt & { readonly moves: string; readonly score: number })[];
  readonly stroke: (move: Move | "next") => void;
  /** Uses one of the organiser's powers, and says whether that was allowed. */
  readonly organise: <Name extends Power>(name: Name, body: Request<Name>) => Promise<boolean>;
}

type Watching = { readonly standings: Standings };

const CONTEST: Venue<Contest, Entry, Watching> = {
  kind: "contest",
  enter: (ask, contest, person) => ask("enterContest", { contest, ...person }),
  resume: (ask, contest, tokens) => ask("resumeContest", { contest, ...tokens }),
  watch: (ask, contest) => ask("watchContest", { contest }),
  rename: (ask, name) => ask("setEntrantName", { name }),
  inClub: ({ standings }) => standings.club === true,
  follow,
};

/** What an entrant's hole goes by in the records. */
export const holeId = (code: string, entrant: number, hole: number): string => `contest-${code}-${entrant}-${hole}`;

export const useContest = (code: string, linked?: string): Arriving<Contest> => usePlace(CONTEST, code, linked);

/** An organiser has an entry, but may stay out of the field. */
export const isPlaying = ({ entrant, standings }: Contest): boolean =>
  standings.entrants.some(({ id }) => id === entrant?.id);

/** Whether this page's organiser is only a member of the contest's club, with rivals there whom they could cheat. */
export const isRefereed = ({ membership, standings: { entrants, organiser } }: Contest): boolean =>
  membership !== undefined &&
  !isOrganiser(membership) &&
  entrants.some(({ id, member }) => id !== organiser && member !== undefined);

/** What is stored with an entry's key, for Home. */
export function detailsOf({ title, closes, closed, holes, entrants }: Standings, id: number): Partial<Place> {
  const own = entrants.find((entrant) => entrant.id === id);
  return { id, title, closes, closed, holes, played: own?.scores.length, ...(own && { name: own.name }) };
}

/** Stands for a card of the stock, of which the page knows only how many there are. */
const UNDRAWN = "??" as Card;

function follow(link: Link<Contest>): (arrival: Entry | Watching) => void {
  const { code, keys, ask, connection, getState: state, setState } = link;
  /** The strokes that have been made here, and not yet answered. */
  const pending: Request<"stroke">[] = [];
  /** The `seq` of the last of `positions`, if they can be trusted. */
  let shownSeq = Number.NaN;

  function showStandings(standings: Standings): void {
    setState({ standings });
    const { entrant } = state();
    const { closes, closed } = standings;
    keys.amend(entrant && keys.holding ? detailsOf(standings, entrant.id) : { closes, closed });
  }

  function hearStandings(standings: Standings): void {
    showStandings(standings);
    // A removal that is taken back puts the entrant on the leaderboard again, and their key works again.
    const isBack = ({ state, id }: Place): boolean =>
      state === "removed" && standings.entrants.some((entrant) => entrant.id === id);
    if (!keys.holding && keys.all.some(isBack)) link.resume();
  }

  function showPlay(play: Play): void {
    const { entrant, played, positions, standings } = state();
    if (!entrant) return;
    setState({ entrant: { ...entrant, play } });
    if (play.scores.length > played.length) void fetchHoles(entrant.id, play.scores);
    if (pending.length > 0 || play.seq === shownSeq) return;
    const { foundation, columns } = play;
    const position = { rules: standings.rules, foundation, columns, stock: Array<Card>(play.stock).fill(UNDRAWN) };
    const follows = play.seq === shownSeq + 1 && play.moves !== "";
    shownSeq = play.seq;
    setState({ positions: follows ? [...positions, position] : [position] });
  }

  async function fetchHoles(id: number, scores: readonly number[]): Promise<void> {
    const answer = await connection.ask("finishedHoles", {});
    if (!answer.ok || state().entrant?.id !== id) return;
    const played = scores.map((score, i) => {
      const { position, moves } = answer.holes[i];
      return { rules: position.rules, deal: dealCode(position), moves, score };
    });
    setState({ played });
    keys.amend({ played: played.length });
    const { title } = state().standings;
    const holes = played.map(
      (hole, i): FinishedHole => ({
        id: holeId(code, id, i + 1),
        game: "golf",
        ...hole,
        assisted: false,
        finishedAt: Date.now(),
        contest: { code, title, hole: i + 1 },
      }),
    );
    archive(holes);
    for (const hole of holes.toReversed()) await keepReview(hole);
  }

  function showEntrant(entrant: Contest["entrant"]): void {
    if (entrant?.id !== state().entrant?.id) {
      shownSeq = Number.NaN;
      setState({ played: [] });
    }
    setState({ entrant });
  }

  const organise: Contest["organise"] = async (name, body) => {
    const answer = await ask<Power>(name, body);
    if (answer.ok) showStandings(answer.standings);
    return answer.ok;
  };

  /** A played card moves at once. After a draw, nothing can be done until the card is known. */
  function stroke(move: Move | "next"): void {
    const { entrant, positions } = state();
    if (!entrant || [DRAW, "next"].includes(pending.at(-1)?.move ?? "")) return;
    pending.push({ seq: shownSeq, move });
    const next = move === DRAW || move === "next" ? undefined : playOn(positions[positions.length - 1], move);
    if (next?.ok) {
      shownSeq++;
      setState({ positions: [...positions, next.value] });
    }
    if (pending.length === 1) void sendPending();
  }

  async function sendPending(): Promise<void> {
    while (pending.length > 0) {
      const [{ seq, move }] = pending;
      const answer = await connection.ask("stroke", { seq, move });
      const play = answer.ok ? answer.play : state().entrant?.play;
      // One that was sent again is stale if it went through the first time. Otherwise those after it mean nothing.
      const made = play?.seq === seq + 1 && (move === "next" || play.moves.endsWith(move));
      pending.splice(0, made ? 1 : Infinity);
      if (!made) shownSeq = Number.NaN;
      setState({ complaint: answer.ok || answer.code === "stale" ? undefined : answer.message });
      if (play) showPlay(play);
    }
  }

  connection.socket
    .on("standings", hearStandings)
    .on("play", showPlay)
    .on("dismissed", (loss) => {
      showEntrant(undefined);
      link.lose(loss);
    });
  setState({ positions: [], played: [], stroke, organise });
  return (arrival) => {
    const entry = "token" in arrival ? arrival : undefined;
    showEntrant(entry && { id: entry.id, play: entry.play });
    showStandings(arrival.standings);
    if (entry) showPlay(entry.play);
  };
}
