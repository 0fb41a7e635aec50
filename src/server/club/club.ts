import type { ClubContest, ClubResult, ClubTable, EveningTable, PastSeason, Weekly } from "../../protocol/club.js";
import type { Settings } from "../../protocol/table.js";
import { DAY_MS } from "../contest/contest.js";
import { type Numbered, type Roster, withRow } from "../roster.js";

/** The hash of a token that an organiser has given out. It works only while they are an organiser. */
export interface IssuedKey {
  readonly key: string;
  readonly by: number;
}

export interface Member extends Numbered {
  readonly key: string;
  readonly organiser?: true;
  /** Nothing that a program plays counts. */
  readonly program?: true;
  readonly recovery?: IssuedKey & { readonly expires: number };
}

export interface Result extends ClubResult {
  /** When the evening that it is part of was opened. */
  readonly evening?: number;
}

/** What the club has heard from one of its tables or contests. With it, nothing counts twice. */
export interface Listing {
  /** Their name in the log. */
  readonly name: string;
  /** Their `seq` at the latest report, and when that was. */
  readonly seq: number;
  readonly at: number;
  /** How the table or contest is listed, while it is being played. */
  readonly table?: ClubTable;
  readonly contest?: ClubContest;
  /** How many of a table's matches have been counted. */
  readonly matches?: number;
  /** The id of a closed contest's result. */
  readonly result?: number;
}

export type Attendance = "in" | "sitting-out" | "out";

export interface Evening extends Pick<Settings, "game" | "rules" | "holes"> {
  readonly opened: number;
  readonly endedAt?: number;
  readonly checkedIn: readonly number[];
  readonly sittingOut: readonly number[];
  readonly rounds: readonly (readonly EveningTable[])[];
}

/** What a club's log adds up to, with its secrets. Members get a `ClubPage`, never this. */
export interface Club {
  readonly seq: number;
  readonly title: string;
  readonly open: boolean;
  readonly deleted?: true;
  /** When a member last came, to within a day. */
  readonly visited: number;
  readonly roster: Roster<Member>;
  readonly screens: readonly IssuedKey[];
  readonly listings: readonly Listing[];
  /** `played` is when a weekly contest last had a player, or when they were set up. */
  readonly weekly: (Weekly & { readonly played: number }) | null;
  /** How many weekly contests there have been. */
  readonly weeks: number;
  readonly evening: Evening | null;
  readonly season: { readonly number: number; readonly began: number; readonly previous?: PastSeason };
  /** This season's, oldest first. */
  readonly results: readonly Result[];
  /** The highest id of a result in any season. */
  readonly lastResult: number;
}

type Fields = Partial<Pick<Club, "title" | "open" | "deleted" | "screens" | "weekly" | "weeks" | "evening">>;

/** One row of a club's log. As with a table's, change no kind, and add one only with a migration. */
export type Change =
  /** Begins a season. It repeats all that is kept from the last one, so loading can begin at the latest such row. */
  | { readonly kind: "season"; readonly checkpoint: Omit<Club, "seq"> }
  | { readonly kind: "set"; readonly fields: Fields }
  | { readonly kind: "member"; readonly member: Member }
  | { readonly kind: "attend"; readonly id: number; readonly attendance: Attendance }
  | { readonly kind: "round"; readonly tables: readonly EveningTable[] }
  | { readonly kind: "result"; readonly result: Result }
  | {
      readonly kind: "report";
      readonly listing: Listing;
      readonly results: readonly Result[];
      readonly fields?: Fields;
      /** It is the first that the club hears of this table. */
      readonly isNew?: boolean;
    }
  /** `expired` names the club's tables and contests that no longer exist. */
  | { readonly kind: "visit"; readonly at: number; readonly expired: readonly string[] };

export const NO_CLUB: Club = {
  seq: 0,
  title: "",
  open: true,
  visited: 0,
  roster: { members: [], departures: [] },
  screens: [],
  listings: [],
  weekly: null,
  weeks: 0,
  evening: null,
  season: { number: 1, began: 0 },
  results: [],
  lastResult: 0,
};

export const apply = (club: Club, change: Change): Club => ({ ...changed(club, change), seq: club.seq + 1 });

function changed(club: Club, change: Change): Omit<Club, "seq"> {
  switch (change.kind) {
    case "season":
      return change.checkpoint;
    case "set":
      return { ...club, ...change.fields };
    case "member": {
      const { id, removed, left } = change.member;
      return { ...(removed || left ? attending(club, id, "out") : club), roster: withRow(club.roster, change.member) };
    }
    case "attend":
      return attending(club, change.id, change.attendance);
    case "round": {
      const evening = club.evening as Evening;
      return { ...club, evening: { ...evening, sittingOut: [], rounds: [...evening.rounds, change.tables] } };
    }
    case "result":
      return withResult(club, change.result);
    case "report": {
      const { listing, results, fields } = change;
      const index = club.listings.findLastIndex(({ name }) => name === listing.name);
      const listings = index < 0 ? [...club.listings, listing] : club.listings.with(index, listing);
      return results.reduce(withResult, { ...club, ...fields, listings });
    }
    case "visit": {
      const listings = club.listings.filter(({ name }) => !change.expired.includes(name));
      // An evening that nobody ended would go on sending people to those tables.
      const isOver = club.evening?.rounds.at(-1)?.some(({ room }) => change.expired.includes(room));
      return { ...club, visited: change.at, listings, evening: isOver ? null : club.evening };
    }
    default:
      throw new Error("A club's log holds a kind of change that this release does not know.");
  }
}

function attending(club: Club, id: number, attendance: Attendance): Club {
  if (!club.evening) return club;
  const listed = (ids: readonly number[], wanted: boolean): readonly number[] =>
    wanted === ids.includes(id) ? ids : wanted ? [...ids, id] : ids.filter((other) => other !== id);
  const checkedIn = listed(club.evening.checkedIn, attendance !== "out");
  const sittingOut = listed(club.evening.sittingOut, attendance === "sitting-out");
  return { ...club, evening: { ...club.evening, checkedIn, sittingOut } };
}

const withResult = (club: Club, result: Result): Club =>
  result.id > club.lastResult
    ? { ...club, results: [...club.results, result], lastResult: result.id }
    : { ...club, results: club.results.map((other) => (other.id === result.id ? result : other)) };

export const isGone = ({ seq, deleted }: Club): boolean => seq === 0 || deleted === true;

export const memberWithId = ({ roster }: Club, id: number | undefined): Member | undefined =>
  roster.members.find((member) => member.id === id);

export const isOrganiser = (club: Club, id: number | undefined): boolean => memberWithId(club, id)?.organiser === true;

export const listingOf = ({ listings }: Club, name: string): Listing | undefined =>
  listings.findLast((listing) => listing.name === name);

/** A live table that has had no news for this long has been left. A slow one is listed for as long as it is kept. */
const LIVE_TABLE_MS = DAY_MS / 4;

/** The listings of the tables and contests that are being played. */
export const whatIsOn = ({ listings }: Club, now: number): Listing[] =>
  listings.filter(({ table, contest, at }) => (table ? table.slow !== null || now < at + LIVE_TABLE_MS : contest));
