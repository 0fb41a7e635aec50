import { navigate } from "wouter/use-hash-location";
import type { Rules } from "../golf/presets.js";

interface Deal {
  readonly rules: Rules;
  readonly deal: string;
}

/** Every screen's address. People keep and share these, so none may change. */
export const paths = {
  deal: ({ rules, deal }: Deal): string => `/golf/${rules}/${deal}`,
  bestLine: ({ rules, deal }: Deal): string => `/golf/${rules}/${deal}/best`,
  replay: ({ rules, deal }: Deal, moves: string): string => `/golf/${rules}/${deal}/replay/${moves}`,
  review: ({ rules, deal }: Deal, moves: string): string => `/golf/${rules}/${deal}/review/${moves}`,
  round: ({ rules, deal }: Deal): string => `/round/${rules}/${deal}`,
  daily: (day: string): string => `/daily/${day}`,
  calendar: "/calendar",
  hangTen: "/hangten",
  hangTenSetup: "/hangten/new",
  matchReplay: (id: string): string => `/hangten/replay/${id}`,
  online: "/online",
  room: (code: string): string => `/room/${code}`,
  records: (preset: string): string => `/records/${preset}`,
} as const;

/** A whole address, to give to someone else. */
export const linkTo = (path: string, base = location.href): string => new URL(`#${path}`, base).href;

/** Leaves a screen for the one before it, or for the home page if a link led straight here. */
export function goBack(): void {
  if (navigated) history.back();
  else navigate("/");
}

let navigated = false;
addEventListener("hashchange", () => {
  navigated = true;
});
