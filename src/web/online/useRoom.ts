import { useEffect, useState } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import type { Arrival, Request, RequestName, SeatedArrival, Tokens } from "../../protocol/messages.js";
import type { Presence, Remark, Table } from "../../protocol/table.js";
import type { Ticket } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { isSame } from "../storage/shelf.js";
import { tickets } from "../storage/shelves.js";
import { type Ask, Connection, type Failure, isPassing, type Reply } from "./connection.js";
import { Key } from "./key.js";

const REMARK_TIME = 4000;

/** An online table, as this page knows it. */
export interface Room {
  readonly code: string;
  readonly key: Key<Ticket>;
  readonly table: Table;
  readonly presence: Presence;
  /** When `presence` came, which its countdowns run from. */
  readonly heardAt: number;
  /** This page's id among the watchers. */
  readonly watcher?: string;
  /** The people whom this host has removed, so that it can be taken back. */
  readonly removed: readonly string[];
  /** What each seat has just said. */
  readonly said: Readonly<Record<number, Remark | undefined>>;
  readonly down: boolean;
  /** The latest refusal. It lapses when the table changes. */
  readonly complaint?: string;
  /** A refusal becomes the complaint. */
  readonly ask: Ask;
  /** Makes moves, one after another, in answer to the view that is on the table. */
  readonly play: (moves: readonly string[]) => Promise<void>;
}

/** Events may come before the room has been entered, and it may have a `problem` that keeps one out. */
type State = Partial<Room> & { readonly entered?: boolean; readonly problem?: Failure };

export const isHost = ({ table, presence }: Room): boolean => table.seat !== null && presence.host === table.seat;

export const isEntered = (room: State): room is Room => room.entered === true && !room.problem;

/** Enters a room, in this browser's seat if it has one, and again whenever the connection comes back. */
export function useRoom(code: string, moving?: Tokens): State {
  const [store] = useState(() => createStore<State>(() => ({ code, removed: [], said: {}, down: false })));
  const [key] = useState(() => new Key(tickets, code, moving));
  useEffect(() => attend(code, key, store), [code, key, store]);
  return useStore(store);
}

/** Keeps `store` up to date with the room, and gives what ends that. */
function attend(code: string, key: Key<Ticket>, { getState, setState }: StoreApi<State>): () => void {
  /** What it last sent as a watcher: with a name, it has asked for a seat. */
  let watching: Request<"watch"> = { room: code };

  function show(table: Table): void {
    setState({ table, complaint: undefined });
    const { seat, seats, view } = table;
    const playing = seat !== null && view !== null && view.phase !== "finished";
    key.amend({ game: table.settings.game, playing, players: seats.map(({ name }) => name) });
  }

  function sit({ token }: { readonly token: string }): void {
    watching = { room: code };
    key.hold({ room: code, token });
  }

  function arrive(arrival: SeatedArrival | (Arrival & { readonly id: string })): void {
    if ("token" in arrival) sit(arrival);
    else setState({ watcher: arrival.id });
    setState({ presence: arrival.presence, heardAt: Date.now() });
    show(arrival);
    setState({ entered: true });
  }

  async function enter(ask: Ask): Promise<boolean> {
    const answer =
      (await key.resume((claim) => ask("resume", { room: code, ...claim }))) ?? (await ask("watch", watching));
    if (answer.ok) arrive(answer);
    else if (isPassing(answer) || answer.code === "full") setState({ complaint: answer.message });
    else {
      if (answer.code === "no-room") key.discard();
      setState({ problem: answer });
      connection.close();
    }
    return answer.ok;
  }

  async function ask<Name extends RequestName>(name: Name, body: Request<Name>): Promise<Reply<Name>> {
    setState({ complaint: undefined });
    const answer = await connection.ask(name, body);
    // What is stale has been overtaken by the table that is now shown.
    if (!answer.ok && answer.code !== "stale") setState({ complaint: answer.message });
    if (answer.ok && "presence" in answer) {
      if (name === "watch") watching = body as Request<"watch">;
      arrive(answer);
    }
    if (answer.ok && name === "removeSeat") {
      const { name } = body as Request<"removeSeat">;
      setState(({ removed = [] }) => ({ removed: [...new Set([...removed, name ?? ""])] }));
    }
    return answer;
  }

  /** A move that is stale may have been overtaken only by itself, sent twice, or by a change that is not of the game. */
  async function play([move, ...rest]: readonly string[]): Promise<void> {
    const { seq, seat, view } = getState().table as Table;
    const answer = await ask("move", { seq, move });
    const now = getState().table as Table;
    const stale = !answer.ok && answer.code === "stale" && now.seq > seq;
    if (stale && isSame(now.view, view)) return play([move, ...rest]);
    const last = now.view?.last;
    const made = answer.ok || (stale && now.seq === seq + 1 && last?.seat === seat && last.move === move);
    if (made && rest.length > 0) return play(rest);
  }

  function hear(remark: Remark): void {
    const { seat } = remark;
    if (useSettings.getState().muted && seat !== getState().table?.seat) return;
    setState(({ said }) => ({ said: { ...said, [seat]: remark } }));
    const hush = ({ said }: State): State => (said?.[seat] === remark ? { said: { ...said, [seat]: undefined } } : {});
    setTimeout(() => setState(hush), REMARK_TIME);
  }

  const connection = new Connection({ enter, onDown: (down) => setState({ down }) });
  connection.socket
    .on("table", show)
    .on("presence", (presence) => setState({ presence, heardAt: Date.now() }))
    .on("reaction", hear)
    .on("seated", sit)
    .on("unseated", ({ reason }) => key.lose(reason));
  setState({ key, ask, play });
  return () => connection.close();
}
