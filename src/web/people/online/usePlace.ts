// The one way to enter a table, a contest or a club, to come back to it, to move a place, to rename it and to be told of its loss.
import { useEffect, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { createStore, type StoreApi, useStore } from "zustand";
import type { Membership } from "../../../protocol/club.js";
import type { Person, Request, RequestName, Tokens } from "../../../protocol/messages.js";
import type { Loss } from "../../../protocol/table.js";
import { paths } from "../../base/paths.js";
import type { Place, VenueKind } from "../../base/storage/place.js";
import { browserAt, places } from "../../base/storage/places.js";
import { type Ask, Connection, type Failure, isPassing, MAX_TRIES, type Reply } from "./connection.js";
import { Keyring } from "./keyring.js";
import { findOwnClub, resumeMembership } from "./membership.js";

type Outcome<Granted = unknown> = ({ readonly ok: true } & Granted) | Failure;
type Entrant = Person & { readonly newToken: string };

/** What a page knows and can do at any table, contest or club. */
export interface Attendance {
  readonly code: string;
  readonly keys: Keyring;
  /** The key that this page uses, or used last. */
  readonly place?: Place;
  /** This device's other keys that hold a place here. */
  readonly otherPlaces: readonly Place[];
  /** In this club, or in the club that this table or contest belongs to. */
  readonly membership?: Membership;
  readonly down: boolean;
  /** The latest refusal. */
  readonly complaint?: string;
  /** A refusal becomes the complaint. */
  readonly ask: Ask;
  /** Takes a place, and says whether it was given. However often it is tried, there is only one. */
  readonly enter: (person: Person) => Promise<boolean>;
  /** Asks to be given a place, which stands over a reload. With nobody, it withdraws. */
  readonly request: (person?: Person) => Promise<void>;
  readonly rename: (name: string) => Promise<boolean>;
  /** Goes over to one of `otherPlaces`. */
  readonly use: (place: Place) => void;
}

/** Events may come before the page has arrived, and it may have a `problem` that keeps it out. */
export type Arriving<Known> = Partial<Known> & { readonly arrived?: boolean; readonly problem?: Failure };

export const hasArrived = <Known>(state: Arriving<Known>): state is Known & Arriving<Known> =>
  state.arrived === true && !state.problem;

/** What differs between a table, a contest and a club: the requests, and what is made of their answers. */
export interface Venue<Known, Held extends { readonly token: string }, Watched> {
  readonly kind: VenueKind;
  readonly enter: (ask: Ask, code: string, entrant: Entrant) => Promise<Outcome<Held>>;
  readonly resume: (ask: Ask, code: string, tokens: Tokens) => Promise<Outcome<Held>>;
  readonly watch: (ask: Ask, code: string, asking?: Entrant) => Promise<Outcome<Watched>>;
  readonly rename: (ask: Ask, name: string) => Promise<Outcome>;
  /** Whether a table or a contest belongs to a club. */
  readonly inClub?: (arrival: Held | Watched) => boolean;
  /** Begins to keep the page's state up to date, and gives what shows each arrival. */
  readonly follow: (link: Link<Known>) => (arrival: Held | Watched) => void;
}

/** What a venue's `follow` works with. */
export interface Link<Known> extends Pick<Attendance, "code" | "keys" | "ask"> {
  readonly connection: Connection;
  readonly getState: () => Known;
  readonly setState: (change: Partial<Known>) => void;
  /** The server has taken this page's place away. */
  readonly lose: (loss: { readonly reason: Loss }) => void;
  /** Tries the keys again, unless that is under way. */
  readonly resume: () => void;
}

/**
 * Goes to a table, a contest or a club, in this device's place if it has one, and again whenever the connection comes back.
 * `linked` is the key from a private link. It leaves the address at once.
 */
export function usePlace<Known extends Attendance, Held extends { readonly token: string }, Watched>(
  venue: Venue<Known, Held, Watched>,
  code: string,
  linked?: string,
): Arriving<Known> {
  const [store] = useState(() => createStore<Arriving<Attendance>>(() => ({ code, down: false })));
  const [keys] = useState(() => new Keyring(venue.kind, code));
  useEffect(() => {
    if (linked === undefined) return;
    keys.claim(linked);
    navigate(paths[venue.kind](code), { replace: true });
  }, [linked, keys, venue, code]);
  useEffect(() => attend(venue, code, keys, store), [venue, code, keys, store]);
  return useStore(store) as Arriving<Known>;
}

/** Keeps `store` up to date, and gives what ends that. */
function attend<Known, Held extends { readonly token: string }, Watched>(
  venue: Venue<Known, Held, Watched>,
  code: string,
  keys: Keyring,
  { getState, setState }: StoreApi<Arriving<Attendance>>,
): () => void {
  /** How many tries at arriving are under way, and how many in a row the server has put off. */
  let [arriving, refusals] = [0, 0];
  let club = keys.all.find((place) => place.club)?.club;

  function showKeys(): void {
    const otherPlaces = keys.all.filter(({ state, token }) => state === "held" && token !== keys.token);
    setState({ place: keys.place, otherPlaces });
  }

  function sit(held: Held): void {
    keys.hold(held.token);
    keys.amend({ club });
    showKeys();
    show(held);
  }

  /** A place counts for a member only if the socket was in their club first, and an organiser's powers need that too. */
  async function enterClub(send: Ask): Promise<Failure | undefined> {
    if (club === undefined) return undefined;
    const answer = await resumeMembership(send, club);
    if (answer && !answer.ok && isPassing(answer)) return answer;
    setState({ membership: answer?.ok ? answer : undefined });
    return undefined;
  }

  async function resumeOrWatch(send: Ask): Promise<Outcome> {
    const failure = await enterClub(send);
    if (failure) return failure;
    const resumed = await keys.resume((tokens) => venue.resume(send, code, tokens));
    const answer = resumed ?? (await venue.watch(send, code, keys.asking));
    if (!answer.ok) return answer;
    // A first visit learns of the club only now. A member who has no place yet then begins again.
    if (club === undefined && venue.inClub?.(answer)) {
      const found = await findOwnClub(send, code);
      if (found && !found.ok && isPassing(found)) return found;
      club = (found?.ok && found.club) || undefined;
      if (club && !resumed) return resumeOrWatch(send);
      await enterClub(send);
    }
    if (resumed?.ok) sit(resumed);
    else show(answer);
    return answer;
  }

  async function arrive(send: Ask): Promise<boolean> {
    arriving++;
    const answer = await resumeOrWatch(send);
    arriving--;

    if (answer.ok) {
      refusals = 0;
      if (!getState().arrived) keys.amend({ hidden: undefined });
      setState({ arrived: true, complaint: undefined });
      takeUpKey();
    } else if (answer.code === "no-answer" || (mayPass(answer) && ++refusals < MAX_TRIES)) {
      setState({ complaint: answer.message });
    } else {
      if (["no-room", "no-contest", "no-club"].includes(answer.code)) keys.loseAll();
      setState({ problem: answer });
      connection.close();
    }
    return answer.ok;
  }

  async function ask<Name extends RequestName>(name: Name, body: Request<Name>): Promise<Reply<Name>> {
    setState({ complaint: undefined });
    const answer = await connection.ask(name, body);
    // What is stale has been overtaken by what is now shown.
    if (!answer.ok && answer.code !== "stale") setState({ complaint: answer.message });
    return answer;
  }

  async function enter(person: Person, again = true): Promise<boolean> {
    const newToken = keys.offer();
    const answer = await venue.enter(ask, code, { ...person, newToken });
    if (answer.ok) sit(answer);
    // Another tab's key may have got here first.
    else if (keys.holding) setState({ complaint: undefined });
    else if (!isPassing(answer)) {
      keys.refused(newToken, answer.reason);
      // The key had a place once, though this device never heard so.
      if (answer.reason && again) return enter(person, false);
    }
    return keys.holding;
  }

  async function request(person?: Person): Promise<void> {
    keys.setAsking(person);
    const answer = await venue.watch(ask, code, keys.asking);
    if (answer.ok) show(answer);
  }

  const connection = new Connection({
    browser: () => browserAt(venue.kind, code),
    enter: arrive,
    onDown: (down) => setState({ down }),
  });
  const resume = (): void => {
    if (arriving === 0 && getState().arrived) void arrive(connection.ask).then((ok) => ok || connection.renew());
  };
  connection.socket
    .on("club", (changed) => {
      const { membership } = getState();
      if (membership) setState({ membership: { ...membership, page: { ...membership.page, ...changed } } });
    })
    .on("clubLost", () => setState({ membership: undefined }));
  const show = venue.follow({
    code,
    keys,
    ask,
    connection,
    resume,
    getState: getState as () => Known,
    setState: setState as Link<Known>["setState"],
    lose({ reason }) {
      keys.lose(reason);
      if (reason !== "left") resume();
    },
  });
  /** Another tab or device may take a place, or get one back, while this one only watches or is still arriving. */
  function takeUpKey(): void {
    if (!keys.holding && keys.all.some(({ state }) => state === "held")) resume();
  }
  const unsubscribe = places.use.subscribe(() => {
    showKeys();
    takeUpKey();
  });
  showKeys();
  setState({
    keys,
    ask,
    request,
    enter: (person) => enter(person),
    rename: async (name) => (await venue.rename(ask, name)).ok,
    use({ token }) {
      // A socket holds one place.
      connection.renew();
      keys.choose(token);
    },
  });
  return () => {
    unsubscribe();
    connection.close();
  };
}

/** A table that has all the watchers that it takes may soon have room. */
const mayPass = (failure: Failure): boolean => isPassing(failure) || failure.code === "full";
