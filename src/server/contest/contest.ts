import { DECK } from "../../cards/card.js";
import { shuffled } from "../../cards/random.js";
import { accept, type Result, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { layOut } from "../../golf/deal.js";
import type { Position } from "../../golf/rules.js";
import type { WeeklySettings } from "../../protocol/club.js";
import { DEFAULT_CONTEST_DAYS, MAX_CONTEST_DAYS, MAX_ENTRANTS } from "../../protocol/limits.js";
import type { Closing, Person, Request } from "../../protocol/messages.js";
import type { Affiliation } from "../client.js";
import type { Ruling as AnyRuling } from "../replica.js";
import * as rosters from "../roster.js";
import { holderOf, type Keys, type Numbered, type Roster } from "../roster.js";
import { secureRandom } from "../secrets.js";

export const DAY_MS = 86_400_000;

/** The organiser is the first entrant. */
export const ORGANISER = 1;

/** The work of telling the club how its contest stands. */
export const CONTEST_REPORT = "club-contest";

/** Removed entrants are kept, so there is a limit to them too. */
const MAX_ENTRIES = 3 * MAX_ENTRANTS;

/** An entrant's `id` is also the part of the log that holds their scorecard. */
export interface Entrant extends Numbered {
  /** It is `false` for an organiser who stays out of the field. */
  readonly plays?: boolean;
  /** In a club's contest, the id of the member for whom the entry counts. */
  readonly member?: number;
}

/** What a contest's own log adds up to, with its secrets. People get `Standings`, never this. */
export interface Contest {
  readonly seq: number;
  readonly title: string;
  /** One for each hole, with its preset. */
  readonly deals: readonly Position[];
  readonly opened: number;
  readonly closes: number;
  /** The closing time that was planned. */
  readonly due: number;
  /** The close is in the log, so it holds whatever a server's clock says. */
  readonly closeLogged: boolean;
  readonly entriesOpen: boolean;
  readonly roster: Roster<Entrant>;
  /** The code of its club, and its number if it is that club's weekly contest. */
  readonly club?: string;
  readonly week?: number;
}

/** One row of a contest's own log. As with a table's, change no kind, and add one only with a migration. */
export type Change =
  | ({ readonly kind: "open"; readonly organiser: Entrant } & Pick<
      Contest,
      "title" | "deals" | "opened" | "closes" | "club" | "week"
    >)
  | ({ readonly kind: "configure"; readonly organiser?: Entrant } & Pick<Contest, "title" | "closes">)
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
  closeLogged: false,
  entriesOpen: true,
  roster: { members: [], departures: [] },
};

export function apply(contest: Contest, change: Change): Contest {
  const seq = contest.seq + 1;
  switch (change.kind) {
    case "open":
    case "configure": {
      const { kind: _, organiser, ...fields } = change;
      const roster = organiser ? rosters.withRow(contest.roster, organiser) : contest.roster;
      return { ...contest, ...fields, seq, due: fields.closes, roster };
    }
    case "entrant":
      return { ...contest, seq, roster: rosters.withRow(contest.roster, change.entrant) };
    case "entries":
      return { ...contest, seq, entriesOpen: change.open };
    case "close":
      return { ...contest, seq, closes: change.at, closeLogged: true };
    default:
      throw new Error("A contest's log holds a kind of change that this release does not know.");
  }
}

export const isClosed = ({ closes, closeLogged }: Contest, now: number): boolean => closeLogged || now >= closes;

export const isPlaying = ({ plays = true }: Entrant): boolean => plays;

export const fieldOf = ({ roster }: Contest): Entrant[] => roster.members.filter(isPlaying);

const isFull = (contest: Contest): boolean => fieldOf(contest).length >= MAX_ENTRANTS;

type Ruling = AnyRuling<Contest, Change>;

/** Judges a request against the contest as it stands. It has no effect, and is run again if the contest moves on. */
export type Decision = (contest: Contest, now: number) => Ruling;

/** A decision that depends on who asks. */
export type EntrantDecision = (contest: Contest, now: number, asker: Entrant) => Ruling;

export const CLOSED = refuse("closed", sentence("This contest has closed."));
export const NOT_ENTERED = refuse("not-entered", sentence("You have not entered a contest."));
const NO_SUCH_CONTEST = refuse("no-contest", sentence("There is no contest with that code. It may have expired."));
const FULL = refuse("full", sentence("This contest is full. It has {players} players.", { players: MAX_ENTRANTS }));

const put = (entrant: Entrant | null): Ruling => accept(entrant && { kind: "entrant", entrant });

/** The closing time that is asked for, or else the `usual` one. */
function closingTime({ closes, lasts }: Closing, now: number, usual: number): Result<number, "bad-request"> {
  const time = lasts === undefined ? closes : now + lasts;
  return time === undefined || (time > now && time <= now + MAX_CONTEST_DAYS * DAY_MS)
    ? accept(time ?? usual)
    : refuse("bad-request", sentence("The closing time must be in the next {days} days.", { days: MAX_CONTEST_DAYS }));
}

export const exists: Decision = ({ seq }) => (seq === 0 ? NO_SUCH_CONTEST : accept(null));

/** A member has one entry that counts, even if it was removed. Any other is a guest's. */
function memberFor({ club, roster }: Pick<Contest, "club" | "roster">, affiliation?: Affiliation): number | undefined {
  const entrants = [...roster.members, ...rosters.removalsOf(roster).map(({ occupant }) => occupant)];
  const counts = affiliation?.club === club && !entrants.some(({ member }) => member === affiliation?.id);
  return counts ? affiliation?.id : undefined;
}

export const open =
  (
    request: Request<"openContest"> & Pick<Contest, "week">,
    keys: Keys | { key: null },
    affiliation?: Affiliation,
  ): Decision =>
  (contest, now) => {
    if (contest.seq > 0) return refuse("stale", "That code is in use.");
    const { name, face, title, rules, holes, plays, club, week } = request;
    const closes = closingTime(request, now, now + DEFAULT_CONTEST_DAYS * DAY_MS);
    if (!closes.ok) return closes;
    const deals = Array.from({ length: holes }, () => layOut(shuffled(DECK, secureRandom), rules));
    const organiser = {
      id: ORGANISER,
      name,
      face,
      plays,
      member: memberFor({ ...contest, club }, affiliation),
      ...keys,
    };
    return accept({ kind: "open", title, deals, opened: now, closes: closes.value, organiser, club, week });
  };

/** A weekly contest has no organiser among its entrants. The club's organisers have those powers. */
export const openWeekly = (club: string, week: number, settings: WeeklySettings & Closing): Decision =>
  open({ ...settings, club, week, name: "", plays: false }, { key: null });

export const enter =
  ({ name, face }: Person, keys: Keys, affiliation?: Affiliation): Decision =>
  (contest, now) => {
    if (contest.seq === 0) return NO_SUCH_CONTEST;
    const { roster } = contest;
    const newcomer = rosters.enter(roster, keys, isClosed(contest, now) ? CLOSED : undefined);
    if (!newcomer.ok) return newcomer;
    if (!newcomer.value) return accept(null);
    if (!contest.entriesOpen) return refuse("entries-closed", sentence("This contest is closed to new players."));
    const id = rosters.nextId(roster);
    const entrant = { id, name, face, member: memberFor(contest, affiliation), ...keys };
    return isFull(contest) || id > MAX_ENTRIES ? FULL : put(rosters.named(roster, entrant));
  };

export const resume =
  (oldKey: string, keys: Keys): Decision =>
  ({ seq, roster }) => {
    const moved = seq === 0 ? NO_SUCH_CONTEST : rosters.resume(roster, oldKey, keys);
    return moved.ok ? put(moved.value) : moved;
  };

export const asEntrant =
  (key: string, decide: EntrantDecision): Decision =>
  (contest, now) => {
    const asker = holderOf(contest.roster, key);
    return asker ? decide(contest, now, asker) : NOT_ENTERED;
  };

export const organiserOnly =
  (decide: EntrantDecision): EntrantDecision =>
  (contest, now, asker) =>
    asker.id === ORGANISER
      ? decide(contest, now, asker)
      : refuse("not-organiser", sentence("Only the organiser can do that."));

export const setName =
  (name: string): EntrantDecision =>
  (contest, now, asker) =>
    isClosed(contest, now) ? CLOSED : put(rosters.rename(contest.roster, asker, name));

/**
 * This is allowed after the close too, since that is when a cheat is found out. `by` is the asker's entry.
 * An organiser of the contest's club can remove whoever opened it. Nobody opened a weekly one.
 */
export const setRemoved =
  (id: number, removed: boolean, by?: number): Decision =>
  (contest) => {
    const stays = id === ORGANISER && (by === ORGANISER || contest.week !== undefined);
    const entrant = stays ? undefined : rosters.setRemoved(contest.roster, id, removed);
    if (entrant === undefined)
      return refuse("no-entrant", sentence("You can only remove or bring back another player in this contest."));
    return entrant && !removed && isFull(contest) ? FULL : put(entrant);
  };

export const configure =
  (asked: Request<"configureContest">): Decision =>
  (contest, now) => {
    if (isClosed(contest, now)) return CLOSED;
    const closes = closingTime(asked, now, contest.closes);
    if (!closes.ok) return closes;
    // In a club's contest, they may have been removed.
    const organiser = contest.roster.members.find(({ id }) => id === ORGANISER);
    const played = organiser !== undefined && isPlaying(organiser);
    const { title = contest.title, plays = played } = asked;
    if (plays && !played && isFull(contest)) return FULL;
    if (title === contest.title && closes.value === contest.closes && plays === played) return accept(null);
    return accept({ kind: "configure", title, closes: closes.value, organiser: organiser && { ...organiser, plays } });
  };

export const allowEntries =
  (open: boolean): Decision =>
  (contest, now) => {
    if (isClosed(contest, now)) return CLOSED;
    return accept(open === contest.entriesOpen ? null : { kind: "entries", open });
  };

export const close: Decision = ({ closeLogged, closes }, now) =>
  accept(closeLogged ? null : { kind: "close", at: Math.min(now, closes) });

export const closeIfDue: Decision = (contest, now) => (isClosed(contest, now) ? close(contest, now) : accept(null));
