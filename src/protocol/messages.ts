import type { Refusal } from "../cards/result.js";
import type { AnyMoveRefusal, AnyRecord, GameName } from "../games.js";
import type { Rules as GolfRules } from "../golf/presets.js";
import type { MoveRefusal as StrokeRefusal } from "../golf/rules.js";
import type { Level, Seat } from "../match/seats.js";
import type {
  ClubPage,
  ClubResult,
  ClubScreen,
  EveningTable,
  HeadToHead,
  Membership,
  NamedTally,
  PastSeason,
  SeasonGame,
  TableProgress,
  WeeklySettings,
} from "./club.js";
import type { OtherVenue } from "./code.js";
import type { Entry, FinishedHole, Following, Play, Standings } from "./contest.js";
import type { Subscription } from "./push.js";
import type { Loss, Player, Presence, Reaction, Recap, Remark, Settings, Table, TableSummary } from "./table.js";

/** The codes of refusals. docs/protocol.md says when each is given. */
export type RefusalCode =
  | AnyMoveRefusal
  | StrokeRefusal
  | "bad-request"
  | "bad-name"
  | "bad-title"
  | "bad-code"
  | "bad-endpoint"
  | "no-room"
  | "bad-token"
  | "old-client"
  | "already-seated"
  | "not-seated"
  | "not-host"
  | "removed"
  | "full"
  | "too-few"
  | "started"
  | "not-started"
  | "not-finished"
  | "bad-seat"
  | "no-watcher"
  | "not-your-turn"
  | "no-contest"
  | "already-entered"
  | "not-entered"
  | "not-organiser"
  | "no-entrant"
  | "entries-closed"
  | "closed"
  | "hole-not-over"
  | "damaged"
  | "no-club"
  | "not-member"
  | "already-member"
  | "no-member"
  | "last-organiser"
  | "no-result"
  | "no-season"
  | "no-evening"
  | "evening-on"
  | "stale"
  | "rate-limited"
  | "unavailable";

/** `no-room` names what else has the code, as in `contest: true`. */
export interface Refused extends Refusal<RefusalCode>, Readonly<Partial<Record<OtherVenue, true>>> {
  /** With `bad-token`, if the token once held a seat or an entry. */
  readonly reason?: Loss;
}

/** What a client says of itself as it connects. */
export interface Auth {
  /** The games that it can show. With none, it has only the default. */
  readonly games?: readonly string[];
  /** A random secret that the browser keeps, by which someone who was removed is known again. */
  readonly browser?: string;
  /** No person chooses its moves. Any seat that it takes is marked. */
  readonly program?: boolean;
}

/** All that a page needs to draw a room that it has just entered. */
export interface Arrival extends Table {
  readonly room: string;
  readonly presence: Presence;
}

export interface SeatedArrival extends Arrival {
  readonly seat: Seat;
  /** The key to the seat, for `resume`. */
  readonly token: string;
}

/** The room's `seq` once the change is durable. */
export interface Changed {
  readonly seq: number;
}

/** A finished match. */
export interface MatchResult {
  /** Which of the table's matches it was, from 1. */
  readonly match: number;
  readonly game: GameName;
  /** The cards that nobody drew are sorted, so their order in the shuffle stays secret. */
  readonly record: AnyRecord;
  /** Who sat in each seat at its last move. */
  readonly players: readonly Player[];
  /** For each seat, whether a computer made most of the moves of the person who finished in it. */
  readonly stoodIn: readonly boolean[];
  readonly totals: readonly number[];
  readonly finishedAt: number;
  /** The seat that the asker finished it in. */
  readonly seat: Seat | null;
}

export interface Person {
  readonly name: string;
  readonly face?: number;
}

/** With `newToken`, which the client makes, the seat or entry moves to it and `token` dies. It is safe to send twice. */
export interface Tokens {
  readonly token: string;
  readonly newToken?: string;
}

/** The client makes and stores the token first. So a request that is sent again is given the same place. */
export interface Newcomer extends Person {
  readonly newToken?: string;
}

/** When a contest closes: at a time, or `lasts` milliseconds from now by the server's clock. */
export interface Closing {
  readonly closes?: number;
  readonly lasts?: number;
}

/** `rules` are read by the game, and so only once the game is known. */
export type SettingsAsked = Partial<Omit<Settings, "rules" | "club" | "evening">> & { readonly rules?: unknown };

/** The code of the asker's club, for a table or a contest that is to be part of it. */
interface InClub {
  readonly club?: string;
}

type Nothing = Record<never, never>;

/** What each request sends, and what it is acknowledged with. */
interface RoomExchanges {
  create: [Person & InClub & Pick<SettingsAsked, "game" | "rules" | "holes" | "slow" | "title">, SeatedArrival];
  /** In the lobby only. With `displace`, a computer gives up its seat if there is no other. */
  join: [Newcomer & { room: string; displace?: boolean }, SeatedArrival];
  /** `hidden` is as in `setHidden`. */
  resume: [Tokens & { room: string; hidden?: boolean }, SeatedArrival];
  /** With a name it asks for a seat, and sent again without one it withdraws. `id` is the asker's among the watchers. */
  watch: [Partial<Newcomer> & { room: string }, Arrival & { id: string }];
  /** Gives up the seat for good, and goes on watching. Once a match has begun, a computer takes the seat. */
  leave: [Nothing, Changed];
  move: [{ seq: number; move: string }, Changed];
  setName: [{ name: string }, Changed];
  setFace: [{ face: number | null }, Changed];
  react: [{ reaction: Reaction }, Nothing];
  /** The match that has just finished, or an earlier one. `token` is for someone who has since lost their seat. */
  record: [{ match?: number; token?: string }, MatchResult];
  /** Up to ten finished matches, latest first, with numbers below `before`. */
  pastMatches: [{ before?: number }, { matches: readonly Omit<MatchResult, "record" | "seat">[] }];
  /** `after` is the `seq` of the last table that the player saw, if that is known. */
  recap: [{ after?: number }, Recap];
  /** Says whether this page is out of sight, or has been left alone for a while. */
  setHidden: [{ hidden: boolean }, Nothing];
  subscribe: [{ subscription: Subscription; language?: string }, Nothing];
  unsubscribe: [{ endpoint: string }, Nothing];

  // The rest are the host's.
  addBot: [{ level: Level }, Changed];
  setLevel: [{ seat: Seat; level: Level }, Changed];
  /** Once a match has begun, a computer takes the seat. With `name`, it is `stale` if someone else now sits there. */
  removeSeat: [{ seat: Seat; name?: string }, Changed];
  /** Takes back the removal of a person, whose token then works again. `id` tells two of one name apart. */
  restoreSeat: [{ name: string; id?: number }, Changed];
  /** Gives a watcher a computer's or an absent person's seat. With no `seat`, a free one or else a computer's. */
  handSeat: [{ seat?: Seat; watcher: string }, Changed];
  /** `game`, `rules` and `holes` cannot change while a match is being played. */
  configure: [SettingsAsked, Changed];
  start: [Nothing, Changed];
  /** A computer finishes the turn that was being played at `seq`. Between holes, the next is dealt. */
  playTurn: [{ seq: number }, Changed];
  /** After a match, deals another to the same seats. */
  rematch: [Nothing, Changed];
  /** After a match, goes back to the lobby with the same seats, so that others can join. */
  reopen: [Nothing, Changed];
}

/** These requests need no seat, and do not count as being at the table. */
interface OutsideExchanges {
  /** Answers for each seat in turn. `now` is the server's clock. A `subscription` is for every seat. */
  tables: [
    { seats: readonly { room: string; token: string }[]; subscription?: Subscription; language?: string },
    { tables: readonly (({ readonly ok: true } & TableSummary) | Refused)[]; now: number },
  ];
  /** Moves a seat to `newToken`, as `resume` does. */
  replaceToken: [Required<Tokens> & { room: string }, Changed];
  pushKey: [Nothing, { key: string }];
}

interface ContestExchanges {
  /** With `plays: false`, the organiser stays out of the field. */
  openContest: [Person & InClub & Closing & { title: string; rules: GolfRules; holes: number; plays?: boolean }, Entry];
  enterContest: [Newcomer & { contest: string }, Entry];
  resumeContest: [Tokens & { contest: string }, Entry];
  /** Follows the standings with no entry. */
  watchContest: [{ contest: string }, Following];
  standings: [{ contest: string }, Standings];
  stroke: [{ seq: number; move: string }, { play: Play }];
  finishedHoles: [Nothing, { holes: readonly FinishedHole[] }];
  setEntrantName: [{ name: string }, { standings: Standings }];

  // The rest are the organiser's.
  removeEntrant: [{ id: number }, { standings: Standings }];
  restoreEntrant: [{ id: number }, { standings: Standings }];
  configureContest: [Closing & { title?: string; plays?: boolean }, { standings: Standings }];
  allowEntries: [{ open: boolean }, { standings: Standings }];
  closeContest: [Nothing, { standings: Standings }];
}

/** Where a request takes `season`, that is a season's number, and without one it means the present season. */
interface ClubExchanges {
  openClub: [Person & { title: string }, Membership];
  /** All that someone who is not a member may know. */
  peekClub: [{ club: string }, { title: string; open: boolean }];
  /** The code of the club that a table or a contest belongs to, if one of `tokens` is a member's there. */
  findClub: [{ code: string; tokens: string[] }, { club: string | null }];
  joinClub: [Newcomer & { club: string }, Membership];
  /** `token` may be one from `recoverMember`, and then `newToken` is needed. */
  resumeClub: [Tokens & { club: string }, Membership];
  /** Follows the evening as a big screen, with a token from `openScreen`. */
  watchClub: [{ club: string; token: string }, { screen: ClubScreen }];
  leaveClub: [Nothing, Nothing];
  editMember: [{ name?: string; face?: number | null }, Nothing];
  /** Asks for a push when a member starts a table. */
  subscribeClub: RoomExchanges["subscribe"];
  unsubscribeClub: RoomExchanges["unsubscribe"];

  /** Every member, best first. */
  season: [{ game: SeasonGame; season?: number }, { members: readonly NamedTally[] }];
  /** The record of the member with this `id`, or else the asker's, against each member whom they have played. */
  headToHead: [{ game: SeasonGame; season?: number; id?: number }, { records: readonly HeadToHead[] }];
  /** Up to 200, latest first, with ids below `before`. */
  results: [{ season?: number; before?: number }, { results: readonly ClubResult[]; more: boolean }];
  /** Up to ten, latest first, with numbers below `before`. */
  pastSeasons: [{ before?: number }, { seasons: readonly PastSeason[] }];

  /** With these three, an organiser may give another member's `id`. */
  checkIn: [{ id?: number }, Nothing];
  checkOut: [{ id?: number }, Nothing];
  /** Misses the next round. `checkIn` takes it back. */
  sitOut: [{ id?: number }, Nothing];

  // The rest are the organisers'.
  configureClub: [{ title?: string; open?: boolean }, Nothing];
  setOrganiser: [{ id: number; organiser: boolean }, Nothing];
  removeMember: [{ id: number }, Nothing];
  restoreMember: [{ id: number }, Nothing];
  /** Gives a token that moves this membership to another device, once. */
  recoverMember: [{ id: number }, { token: string; expires: number }];
  deleteClub: [Nothing, Nothing];
  openScreen: [Nothing, { token: string }];
  closeScreens: [Nothing, Nothing];
  strikeResult: [{ id: number; struck: boolean }, Nothing];
  /** The lowest score wins. `pad` is the client's own name for the result: sent again, it corrects that result. */
  enterResult: [
    { pad: string; game: SeasonGame; title?: string; scores: readonly { id: number; score: number }[] },
    Nothing,
  ];
  /** It names the season that it ends, so it is safe to send twice. */
  endSeason: [{ season: number }, Nothing];
  /** `null` stops them. The first opens on its day, or at once with `startNow`. */
  setWeekly: [{ weekly: WeeklySettings | null; startNow?: boolean }, Nothing];
  openEvening: [{ game: GameName } & Pick<SettingsAsked, "rules" | "holes">, Nothing];
  /** `round` is the number that the new round is to have. With it, the request is safe to send twice. */
  nextRound: [{ byStanding?: boolean; round?: number }, { tables: readonly EveningTable[] }];
  /** A computer plays for this member until they are back. With no `id`, for all who hold the table up. */
  playFor: [{ room: string; id?: number }, Nothing];
  endEvening: [Nothing, Nothing];
}

interface Exchanges extends RoomExchanges, OutsideExchanges, ContestExchanges, ClubExchanges {
  /** Shows that the connection is alive. It does not wait for earlier requests. */
  ping: [Nothing, Nothing];
}

export type RoomRequestName = keyof RoomExchanges;
export type OutsideRequestName = keyof OutsideExchanges;
export type ContestRequestName = keyof ContestExchanges;
export type ClubRequestName = keyof ClubExchanges;
export type RequestName = keyof Exchanges;
export type Request<Name extends RequestName> = Exchanges[Name][0];
export type Answer<Name extends RequestName> = ({ readonly ok: true } & Exchanges[Name][1]) | Refused;

/** A client is a `Socket<ServerEvents, ClientEvents>`, with `transports: ["websocket"]`. */
export type ClientEvents = {
  [Name in RequestName]: (request: Request<Name>, acknowledge: (answer: Answer<Name>) => void) => void;
};

export interface ServerEvents {
  table: (table: Table) => void;
  presence: (presence: Presence) => void;
  /** The host has given this watcher a seat. A `table` follows. */
  seated: (seat: { seat: Seat; token: string }) => void;
  /** This connection's seat is gone and its token is dead. It goes on as a watcher, and a `table` follows. */
  unseated: (loss: { reason: Loss }) => void;
  reaction: (remark: Remark) => void;

  standings: (standings: Standings) => void;
  /** This entrant has played a stroke on another connection. */
  play: (play: Play) => void;
  /** This connection's entry is gone. It goes on as an onlooker. */
  dismissed: (loss: { reason: Loss }) => void;

  /** The fields of the club's page that have changed. Each replaces the old one whole. */
  club: (changed: Partial<ClubPage>) => void;
  screen: (screen: ClubScreen) => void;
  /** For organisers and big screens, while a round is being played. */
  progress: (progress: { tables: readonly TableProgress[] }) => void;
  /** This connection is no longer in its club. A big screen that has been closed is told `removed`. */
  clubLost: (loss: { reason: Loss | "deleted" }) => void;
}

/** The answer to `GET health`. */
export interface Health {
  /** Whether the database answers. If not, the status is 503. */
  readonly ok: boolean;
  readonly name: "underpar";
  /** Told only to a browser on the server's own machine: the URL for phones, or `null` if it listens on no network. */
  readonly network?: string | null;
}
