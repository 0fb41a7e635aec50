import type { GameName } from "../../games.js";
import type { Dealt } from "./storage/dealt.js";
import type { Place } from "./storage/place.js";

type ClubPart = "check-in" | "evening" | "screen" | "season" | "members" | "organise" | "contest" | "pad";

/** Every screen's address. People keep and share these, so none may change. */
export const paths = {
  deal: ({ rules, deal, practice }: Dealt): string => `/golf/${rules}/${deal}${practice ? "/practice" : ""}`,
  bestLine: ({ rules, deal }: Dealt): string => `/golf/${rules}/${deal}/best`,
  replay: ({ rules, deal }: Dealt, moves: string): string => `/golf/${rules}/${deal}/replay/${moves}`,
  review: ({ rules, deal }: Dealt, moves: string): string => `/golf/${rules}/${deal}/review/${moves}`,
  beside: ({ rules, deal }: Dealt, moves: string): string => `/golf/${rules}/${deal}/beside/${moves}`,
  practice: "/practice",
  enter: "/enter",
  correct: ({ rules, deal }: Dealt): string => `/enter/${rules}/${deal}`,
  challenge: (text: string): string => `/challenge/${text}`,
  round: ({ rules, deal }: Dealt): string => `/round/${rules}/${deal}`,
  daily: (day: string): string => `/daily/${day}`,
  calendar: "/calendar",
  /** With a code, the private link that adds a device. */
  devices: (code?: string): string => (code ? `/devices/${code}` : "/devices"),
  /** With no id, a new one. */
  pad: (id?: string): string => (id ? `/pad/${id}` : "/pad"),
  latestMatch: (game: GameName): string => `/${game}`,
  setup: (game: GameName): string => `/${game}/new`,
  match: (game: GameName, id: string): string => `/${game}/match/${id}`,
  matchReplay: (game: GameName, id: string): string => `/${game}/replay/${id}`,
  matchPractice: (game: GameName, id: string, move: number): string => `/${game}/practice/${id}/${move}`,
  matchReview: (game: GameName, id: string, hole?: number): string => `/${game}/review/${id}${hole ? `/${hole}` : ""}`,
  newTable: (game: GameName): string => `/online/${game}`,
  join: "/join",
  room: (code: string): string => `/room/${code}`,
  newContest: "/contest",
  contest: (code: string, part?: "play" | "screen" | "next"): string => `/contest/${code}${part ? `/${part}` : ""}`,
  newClub: "/club",
  /** `detail` is a big screen's key, or a score pad's id. */
  club: (code: string, part?: ClubPart, detail?: string): string =>
    ["/club", code, part, detail].filter(Boolean).join("/"),
  /** It moves a seat, an entry or a membership to the device that opens it. */
  privateLink: ({ venue, code, token }: Pick<Place, "venue" | "code" | "token">): string =>
    `/${venue}/${code}/${{ room: "seat", contest: "entry", club: "member" }[venue]}/${token}`,
  /** With no game, it opens on what was last played. */
  records: (game?: string, preset?: string): string => (game ? `/records/${game}/${preset}` : "/records"),
} as const;

/** A whole address, to give to someone else. It leaves out the query, where a tracker would be. */
export const linkTo = (path: string, base = location.href): string =>
  new URL(`#${path}`, base.replace(/\?.*/, "")).href;
