import type { GameName } from "../games.js";
import type { Rules as GolfRules } from "../golf/presets.js";
import type { Player, Settings, TableSummary } from "./table.js";

/** The games that have a season. */
export const SEASON_GAMES = ["golf", "hangten", "family"] as const satisfies readonly ("golf" | GameName)[];
export type SeasonGame = (typeof SEASON_GAMES)[number];

/** Everything else names a member by `id`. */
export interface ClubMember {
  readonly id: number;
  readonly name: string;
  readonly face?: number;
  readonly organiser?: true;
  /** They are no longer a member. They are listed because results still name them. */
  readonly gone?: "left" | "removed";
}

/** A table that a member has started. */
export interface ClubTable extends Pick<Settings, "game" | "holes" | "slow" | "title"> {
  readonly room: string;
  readonly stage: TableSummary["stage"];
  readonly seats: readonly Player[];
  /** How many people could still join, counting the seats of computers. It is 0 once a match has begun. */
  readonly free: number;
}

export interface ClubContest {
  readonly contest: string;
  readonly title: string;
  readonly rules: GolfRules;
  readonly holes: number;
  readonly closes: number;
  /** Its number, if it is a weekly contest. */
  readonly week?: number;
}

/** One member's part in a result. */
export interface Finish {
  readonly id: number;
  /** From 1, among the members. A tie is shared, and place 1 is a win. */
  readonly place: number;
  readonly points: number;
  /** The total of a match or a pad, or a contest's score to par. It is `null` for someone who left the match. */
  readonly score: number | null;
  /** They left the match, or a computer made most of their moves. So they rank below the rest. */
  readonly forfeit?: true;
}

/** A finished match, a closed contest or a score pad. It has `room` and `match`, or `contest`, or `pad`. */
export interface ClubResult {
  readonly id: number;
  readonly game: SeasonGame;
  readonly at: number;
  readonly title: string | null;
  readonly room?: string;
  readonly match?: number;
  readonly contest?: string;
  readonly pad?: string;
  /** Best first. */
  readonly finishes: readonly Finish[];
  /** An organiser has struck it out, so it counts for nobody. */
  readonly struck?: boolean;
}

/** A row of standings: by points, and then by wins. */
export interface Tally {
  readonly id: number;
  /** From 1. A tie is shared. */
  readonly place: number;
  readonly played: number;
  readonly wins: number;
  /** Not rounded. */
  readonly points: number;
}

export type NamedTally = Tally & Pick<ClubMember, "name" | "face">;

/** How one member has done against the member with this `id`. */
export interface HeadToHead {
  readonly id: number;
  readonly won: number;
  readonly tied: number;
  readonly lost: number;
}

export interface PastSeason {
  readonly number: number;
  readonly began: number;
  readonly ended: number;
  /** Several if they tied, and none for a game that nobody played. */
  readonly winners: Readonly<Record<SeasonGame, readonly NamedTally[]>>;
}

export interface WeeklySettings {
  /** Each contest has this with its number after it. */
  readonly title: string;
  readonly rules: GolfRules;
  readonly holes: number;
  /** From 0, which is Sunday. A contest opens as this day begins, and the one before it closes. */
  readonly day: number;
  /** Such as "Europe/Paris". */
  readonly timeZone: string;
}

export interface Weekly extends WeeklySettings {
  /** When the next one opens. It is `null` if they have stopped because nobody played for a month. */
  readonly next: number | null;
}

export interface EveningTable {
  readonly room: string;
  /** In the order of their seats. Computers have any seats after these. */
  readonly members: readonly number[];
}

export interface Evening extends Pick<Settings, "game" | "rules" | "holes"> {
  /** When it was opened, which also tells it from another evening. */
  readonly opened: number;
  /** It is over, and is shown for a day more, with its final standings. */
  readonly ended: boolean;
  readonly checkedIn: readonly number[];
  /** Those of them who will miss the next round, and only that one. */
  readonly sittingOut: readonly number[];
  /** How many rounds have begun. */
  readonly round: number;
  /** The latest round's. The first is "Table 1". */
  readonly tables: readonly (EveningTable & { readonly finished: boolean })[];
  /** Best first, of those who have a result. */
  readonly standings: readonly Tally[];
}

/** How far one of the evening's unfinished tables has come. */
export interface TableProgress {
  readonly room: string;
  readonly hole: number;
  /** The members whose move the table is waiting for. */
  readonly waitingFor: readonly number[];
  /** Those who are not connected to it. */
  readonly away: readonly number[];
  /** Those for whom an organiser has had a computer play. */
  readonly covered: readonly number[];
}

/** A club as every member sees it. */
export interface ClubPage {
  readonly title: string;
  /** Whether it takes new members. */
  readonly open: boolean;
  /** In order of joining. */
  readonly members: readonly ClubMember[];
  /** Those that are waiting for players or being played, latest first. */
  readonly tables: readonly ClubTable[];
  /** Those that are open, latest first. */
  readonly contests: readonly ClubContest[];
  readonly weekly: Weekly | null;
  readonly evening: Evening | null;
  readonly season: { readonly number: number; readonly began: number };
  /** This season's, best first, of the members who have played. */
  readonly standings: Readonly<Record<SeasonGame, readonly Tally[]>>;
  /** This season's latest ten, latest first. */
  readonly results: readonly ClubResult[];
}

/** What a big screen sees. Its `members` are only those who are part of the evening. */
export type ClubScreen = Pick<ClubPage, "title" | "open" | "members" | "evening">;

/** All that a page needs to draw a club that it has just entered. */
export interface Membership {
  readonly club: string;
  /** The key to the membership, for `resumeClub`, and to the member's seat at an evening's table, for `resume`. */
  readonly token: string;
  readonly id: number;
  readonly page: ClubPage;
  /** The server's clock. */
  readonly now: number;
}
