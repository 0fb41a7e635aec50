import { DECK } from "../../cards/card.js";
import { shuffled } from "../../cards/random.js";
import { accept, refuse } from "../../cards/result.js";
import { layOut } from "../../golf/deal.js";
import type { Position } from "../../golf/rules.js";
import { DEFAULT_CONTEST_DAYS, MAX_CONTEST_DAYS, MAX_ENTRANTS } from "../../protocol/limits.js";
import type { Person, Refused, Request } from "../../protocol/messages.js";
import { distinctName } from "../../protocol/name.js";
import type { Verdict } from "../replica.js";
import { secureRandom } from "../secrets.js";

export const DAY_MS = 86_400_000;

/** The organiser is the first entrant. */
export const ORGANISER = 1;

/** Removed entrants are kept, so there is a limit to them too. */
const MAX_ENTRIES = 3 * MAX_ENTRANTS;

/** How an entrant is known: the hashes of their token, and of their browser. */
export interface Keys {
  readonly key: string;
  readonly browser: string;
}

export interface Entrant extends Person, Keys {
  /** From 1, in order of entry. It is also the part of the log that holds their card. */
  readonly id: number;
  readonly removed?: boolean;
  /** The key that the entry had on its previous device. */
  readonly movedFrom?: string;
}

/** What a contest's own log adds up to, with its secrets. People get `Standings`, never this. */
export interface Contest {
  readonly seq: number;
  readonly title: string;
  /** One for each hole, with its preset. */
  readonly deals: readonly Position[];
  readonly opened: number;
  readonly closes: number;
  /** The closing time that it was opened with. */
  readonly due: number;
  /** The organiser has closed it, which then holds whatever a server's clock says. */
  readonly closedEarly: boolean;
  readonly entriesOpen: boolean;
  readonly entrants: readonly Entrant[];
}

/** One row of a contest's own log. As with a table's, change no kind, and add one only with a migration. */
export type Change =
  | ({ readonly kind: "open"; readonly organiser: Entrant } & Pick<Contest, "title" | "deals" | "opened" | "closes">)
  | { readonly kind: "entrant"; readonly entrant: Entrant }
  | { readonly kind: "entries"; readonly open: boolean }
  | { readonly kind: "close"; readonly at: number };

export const NO_CONTEST: Contest = {
  seq: 0,
  title: "",
  deals: [],
  opened: 0,
  closes: 0,
  due: 0,
  closedEarly: false,
  entriesOpen: true,
  entrants: [],
};

export function apply(contest: Contest, change: Change): Contest {
  const seq = contest.seq + 1;
  switch (change.kind) {
    case "open": {
      const { title, deals, opened, closes, organiser } = change;
      return { ...contest, seq, title, deals, opened, closes, due: closes, entrants: [organiser] };
    }
    case "entrant":
      return { ...contest, seq, entrants: contest.entrants.toSpliced(change.entrant.id - 1, 1, change.entrant) };
    case "entries":
      return { ...contest, seq, entriesOpen: change.open };
    case "close":
      return { ...contest, seq, closes: change.at, closedEarly: true };
    default:
      throw new Error("A contest's log holds a kind of change that this release does not know.");
  }
}

export const isClosed = ({ closes, closedEarly }: Contest, now: number): boolean => closedEarly || now >= closes;

export const fieldOf = ({ entrants }: Contest): Entrant[] => entrants.filter(({ removed }) => !removed);

/** Whose entry a key holds. */
export const entrantOf = ({ entrants }: Contest, key: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.key === key && !entrant.removed);

/** Why a key that holds no entry once did. */
export function lossOf({ entrants }: Contest, key: string): "removed" | "moved" | undefined {
  if (entrants.some((entrant) => entrant.key === key)) return "removed";
  return entrants.some(({ movedFrom }) => movedFrom === key) ? "moved" : undefined;
}

/** Judges a request against the contest as it stands. It has no effect, and is run again if the contest moves on. */
export type Decision = (contest: Contest, now: number) => Verdict<Contest, Change>;

export const CLOSED = refuse("closed", "This contest has closed.");
export const NOT_ENTERED = refuse("not-entered", "You have not entered a contest.");
const NO_SUCH_CONTEST = refuse("no-contest", "There is no contest with that code. It may have expired.");
const FULL = refuse("full", `This contest is full: it takes ${MAX_ENTRANTS} entrants.`);

const put = (entrant: Entrant): Verdict<Contest, Change> => accept({ kind: "entrant", entrant });

export const exists: Decision = ({ seq }) => (seq === 0 ? NO_SUCH_CONTEST : accept(null));

export const open =
  ({ name, face, title, rules, holes, ...asked }: Request<"openContest">, keys: Keys): Decision =>
  (contest, now) => {
    if (contest.seq > 0) return refuse("stale", "That code is in use.");
    const { closes = now + DEFAULT_CONTEST_DAYS * DAY_MS } = asked;
    if (closes <= now || closes > now + MAX_CONTEST_DAYS * DAY_MS) {
      return refuse("bad-request", `The closing time must be in the next ${MAX_CONTEST_DAYS} days.`);
    }
    const deals = Array.from({ length: holes }, () => layOut(shuffled(DECK, secureRandom), rules));
    const organiser = { id: ORGANISER, name, face, ...keys };
    return accept({ kind: "open", title, deals, opened: now, closes, organiser });
  };

export const enter =
  ({ name, face }: Person, keys: Keys): Decision =>
  (contest, now) => {
    const { entrants } = contest;
    if (contest.seq === 0 || entrantOf(contest, keys.key)) return exists(contest, now);
    if (isClosed(contest, now)) return CLOSED;
    if (entrants.some(({ removed, browser }) => removed && browser === keys.browser)) {
      return refuse("removed", "The organiser removed you from this contest.");
    }
    if (!contest.entriesOpen) return refuse("entries-closed", "This contest is taking no new entries.");
    if (fieldOf(contest).length >= MAX_ENTRANTS || entrants.length >= MAX_ENTRIES) return FULL;
    const names = fieldOf(contest).map((other) => other.name);
    return put({ id: entrants.length + 1, name: distinctName(name, names), face, ...keys });
  };

/** The entry is `oldKey`'s, and goes to the new keys if they are others. */
export const resume =
  (oldKey: string, keys: Keys): Decision =>
  (contest, now) => {
    if (contest.seq === 0 || entrantOf(contest, keys.key)) return exists(contest, now);
    const entrant = entrantOf(contest, oldKey);
    if (entrant) return put({ ...entrant, ...keys, movedFrom: oldKey });
    const refusal: Refused = refuse("bad-token", "That entry is no longer yours: it was removed, or has been moved.");
    return { ...refusal, reason: lossOf(contest, oldKey) };
  };

export const organiserOnly =
  (key: string, decide: Decision): Decision =>
  (contest, now) =>
    entrantOf(contest, key)?.id === ORGANISER
      ? decide(contest, now)
      : refuse("not-organiser", "Only the organiser can do that.");

/** This is allowed after the close too, since that is when a cheat is found out. */
export const setRemoved =
  (id: number, removed: boolean): Decision =>
  (contest) => {
    const entrant = contest.entrants[id - 1];
    if (!entrant || id === ORGANISER) return refuse("no-entrant", "That is not one of the other entrants.");
    if (removed === Boolean(entrant.removed)) return accept(null);
    if (removed) return put({ ...entrant, removed });
    const names = fieldOf(contest).map((other) => other.name);
    return names.length < MAX_ENTRANTS ? put({ ...entrant, name: distinctName(entrant.name, names), removed }) : FULL;
  };

export const allowEntries =
  (open: boolean): Decision =>
  (contest, now) => {
    if (isClosed(contest, now)) return CLOSED;
    return accept(open === contest.entriesOpen ? null : { kind: "entries", open });
  };

export const close: Decision = (contest, now) => accept(isClosed(contest, now) ? null : { kind: "close", at: now });
