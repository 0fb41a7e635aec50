import { useEffect, useState } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import type { Card } from "../../cards/card.js";
import { DRAW, type Move, type Position, play as playOn } from "../../golf/rules.js";
import type { Entry, Play, Standings } from "../../protocol/contest.js";
import type { Request, RequestName, Tokens } from "../../protocol/messages.js";
import type { Loss } from "../../protocol/table.js";
import { type Dealt, dealCode } from "../golf/dealt.js";
import { type Ask, Connection, isPassing, type Reply } from "../online/connection.js";
import { Key } from "../online/key.js";
import { keepReview } from "../review/reviewer.js";
import { archive } from "../storage/archive.js";
import type { FinishedHole, Entry as StoredEntry } from "../storage/formats.js";
import { entries } from "../storage/shelves.js";

/** A contest, as this page knows it. */
export interface Contest {
  readonly code: string;
  readonly key: Key<StoredEntry>;
  readonly standings: Standings;
  /** An onlooker has none. `play` is as far as the server has answered. */
  readonly entrant?: Pick<Entry, "id" | "play">;
  /** The hole on the table, since this page came to it. It runs ahead of `play` by the cards that are on their way. */
  readonly positions: readonly Position[];
  /** The entrant's finished holes, whose stock is no longer a secret. */
  readonly played: readonly (Dealt & { readonly moves: string; readonly score: number })[];
  readonly down: boolean;
  readonly complaint?: string;
  /** A refusal becomes the complaint. */
  readonly ask: Ask;
  readonly stroke: (move: Move | "next") => void;
}

type State = Partial<Contest> & { readonly followed?: boolean; readonly problem?: string };

export const isFollowed = (contest: State): contest is Contest => contest.followed === true && !contest.problem;

export function storedEntry({ contest, token, id, play, standings }: Entry): StoredEntry {
  const { title, closes, closed, holes } = standings;
  return { contest, token, id, title, closes, closed, holes, played: play.scores.length };
}

/** Stands for a card of the stock, of which the page knows only how many there are. */
const UNDRAWN = "??" as Card;

/** Follows a contest, as this browser's entrant if it has one. */
export function useContest(code: string, moving?: Tokens): State {
  const [store] = useState(() => createStore<State>(() => ({ code, positions: [], played: [], down: false })));
  const [key] = useState(() => new Key(entries, code, moving));
  useEffect(() => follow(code, key, store), [code, key, store]);
  return useStore(store);
}

/** Keeps `store` up to date with the contest, and gives what ends that. */
function follow(code: string, key: Key<StoredEntry>, { getState, setState }: StoreApi<State>): () => void {
  /** The strokes that have been made here, and not yet answered. */
  const pending: Request<"stroke">[] = [];
  /** The `seq` of the last of `positions`, if they can be trusted. */
  let shownSeq = Number.NaN;
  const state = getState as () => Contest;

  function showStandings(standings: Standings): void {
    setState({ standings });
    key.amend({ closes: standings.closes, closed: standings.closed });
    // A removal that is taken back puts the entrant on the leaderboard again, and revives the key.
    const own = entries.find(code)?.id;
    if (key.loss === "removed" && standings.entrants.some(({ id }) => id === own)) void enter(connection.ask);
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
    if (!answer.ok) return;
    const played = scores.map((score, i) => {
      const { position, moves } = answer.holes[i];
      return { rules: position.rules, deal: dealCode(position), moves, score };
    });
    setState({ played });
    key.amend({ played: played.length });
    const { title } = state().standings;
    const holes = played.map(
      (hole, i): FinishedHole => ({
        id: `contest-${code}-${id}-${i + 1}`,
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

  function arrive(answer: Entry | { readonly standings: Standings }): void {
    if ("token" in answer) {
      key.hold(storedEntry(answer));
      setState({ standings: answer.standings, entrant: { id: answer.id, play: answer.play } });
      showPlay(answer.play);
    } else showStandings(answer.standings);
    setState({ followed: true });
  }

  function dismiss({ reason }: { readonly reason?: Loss }): void {
    key.lose(reason);
    setState({ entrant: undefined, played: [] });
  }

  async function enter(ask: Ask): Promise<boolean> {
    const resumed = await key.resume((tokens) => ask("resumeContest", { contest: code, ...tokens }));
    if (!resumed) setState({ entrant: undefined, played: [] });
    const answer = resumed ?? (await ask("watchContest", { contest: code }));
    setState({ complaint: answer.ok ? undefined : answer.message });
    if (answer.ok) arrive(answer);
    else if (!isPassing(answer)) {
      key.discard();
      setState({ problem: answer.message });
      connection.close();
    }
    return answer.ok;
  }

  async function ask<Name extends RequestName>(name: Name, body: Request<Name>): Promise<Reply<Name>> {
    setState({ complaint: undefined });
    const answer = await connection.ask(name, body);
    if (!answer.ok) setState({ complaint: answer.message });
    else if ("standings" in answer) arrive(answer as Entry);
    return answer;
  }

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

  const connection = new Connection({ enter, onDown: (down) => setState({ down }) });
  connection.socket.on("standings", showStandings).on("play", showPlay).on("dismissed", dismiss);
  setState({ key, ask, stroke });
  return () => connection.close();
}
