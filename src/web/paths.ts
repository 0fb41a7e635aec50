import type { Dealt } from "./golf/dealt.js";

/** Every screen's address. People keep and share these, so none may change. */
export const paths = {
  deal: ({ rules, deal, practice }: Dealt): string => `/golf/${rules}/${deal}${practice ? "/practice" : ""}`,
  bestLine: ({ rules, deal }: Dealt): string => `/golf/${rules}/${deal}/best`,
  replay: ({ rules, deal }: Dealt, moves: string): string => `/golf/${rules}/${deal}/replay/${moves}`,
  review: ({ rules, deal }: Dealt, moves: string): string => `/golf/${rules}/${deal}/review/${moves}`,
  round: ({ rules, deal }: Dealt): string => `/round/${rules}/${deal}`,
  daily: (day: string): string => `/daily/${day}`,
  calendar: "/calendar",
  hangTen: "/hangten",
  hangTenSetup: "/hangten/new",
  matchReplay: (id: string): string => `/hangten/replay/${id}`,
  online: "/online",
  room: (code: string): string => `/room/${code}`,
  /** With no game, it opens on what was last played. */
  records: (game?: string, preset?: string): string => (game ? `/records/${game}/${preset}` : "/records"),
} as const;

/** A whole address, to give to someone else. */
export const linkTo = (path: string, base = location.href): string => new URL(`#${path}`, base).href;

export { goBack } from "./ui/visits.js";
