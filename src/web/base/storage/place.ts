// A place is a seat at a table, an entry in a contest or a membership of a club. A device keeps one item for each key that it has ever had.
import * as z from "zod/mini";
import { GAME_NAMES } from "../../../games.js";

export const VENUES = ["room", "contest", "club"] as const;
export type VenueKind = (typeof VENUES)[number];

/** Why a key opens nothing: the server's reason, or `unknown` if the server has no record of it. */
const LOSSES = ["left", "removed", "handed", "moved", "unknown"] as const;
export type Lost = (typeof LOSSES)[number];

/** A key, and what its page last knew. It is a secret, so it is never exported. */
export const Place = z.object({
  venue: z.enum(VENUES),
  code: z.string(),
  token: z.string(),
  /** A new key is `sent` until the server answers. If it got no place it is `spare`, and the next try uses it. */
  state: z.enum(["spare", "sent", "held", ...LOSSES]),
  /** The key from a private link, whose place was to move to this one. */
  from: z.optional(z.string()),
  /** Who has asked the host for a seat. */
  asking: z.optional(z.object({ name: z.string(), face: z.optional(z.int()) })),
  /** The news of its loss has been dismissed. */
  told: z.optional(z.boolean()),
  /** Home leaves it out. */
  hidden: z.optional(z.boolean()),
  /** Of several keys to one table or contest, the one that was chosen last is used. */
  chosenAt: z.number(),
  /** The id of the browser that took it, since linking a device may give every browser another. */
  browser: z.optional(z.string()),
  /** Its holder's name there. */
  name: z.optional(z.string()),
  /** The table's, the contest's or the club's. */
  title: z.optional(z.string()),
  /** The code of the club that its table or contest belongs to. */
  club: z.optional(z.string()),

  // At a table.
  /** It is at a club's evening, and its key is the membership's. So it is never moved or replaced by itself. */
  evening: z.optional(z.boolean()),
  game: z.optional(z.enum(GAME_NAMES)),
  players: z.optional(z.array(z.string())),
  /** Whether a match was under way. */
  playing: z.optional(z.boolean()),
  /** The number of the latest match in which the coach was asked. */
  coached: z.optional(z.int()),
  /** The number of a match that was played with this key, and whose result has not yet been seen. */
  awaiting: z.optional(z.int()),
  /** A slow table may wait days for its players, so Home lists it before its match begins. */
  inSlowLobby: z.optional(z.boolean()),
  /** The `seq` of the last table that its holder saw, and when that was. */
  seen: z.optional(z.int()),
  seenAt: z.optional(z.number()),
  /** The hole that has the guide, as "match/hole". */
  guided: z.optional(z.string()),

  // In a contest.
  /** The entrant's on the leaderboard, or in a club the member's. */
  id: z.optional(z.int()),
  closes: z.optional(z.number()),
  closed: z.optional(z.boolean()),
  holes: z.optional(z.int()),
  /** How many holes are finished. An organiser who does not play has no count. */
  played: z.optional(z.int()),

  // In a club.
  organiser: z.optional(z.boolean()),
  /** The member has asked for a push when a table is started. */
  notify: z.optional(z.boolean()),
});
export type Place = z.infer<typeof Place>;

export const placeKey = ({ venue, code, token }: Pick<Place, "venue" | "code" | "token">): string =>
  `${venue}/${code}/${token}`;

/** Whether the server has ever given this key a place. */
export const wasHeld = ({ state }: Place): boolean => state !== "spare" && state !== "sent";

/** A loss that its holder has still to be told of. */
export const newsOf = ({ state, told }: Place): Exclude<Lost, "left"> | undefined =>
  told || state === "spare" || state === "sent" || state === "held" || state === "left" ? undefined : state;

/** Sorts the keys to one table or contest, with the one to use first. */
export const byPreference = (a: Place, b: Place): number =>
  Number(b.state === "held") - Number(a.state === "held") || b.chosenAt - a.chosenAt;

/** One key for each table or contest where there has been a place: the one that its page would use. */
export function preferred(all: readonly Place[]): Place[] {
  const best = new Map<string, Place>();
  for (const place of all.filter(wasHeld)) {
    const at = `${place.venue}/${place.code}`;
    const rival = best.get(at);
    if (!rival || byPreference(place, rival) < 0) best.set(at, place);
  }
  return [...best.values()];
}

/** Whether there is something to go back for: a game to play, a result to see, or news. */
export function isUnderWay(place: Place, now: number): boolean {
  if (place.venue === "club") return false;
  if (place.venue === "room") {
    const gathering = place.inSlowLobby && place.state === "held";
    return Boolean(place.playing || gathering || place.awaiting !== undefined || newsOf(place));
  }
  const { closed, closes = 0, state } = place;
  return !closed && closes >= now && (state === "held" || newsOf(place) !== undefined);
}

/**
 * Of two copies of one key, the later stands, but never an unanswered one over an answered one, and the coach's help
 * is never forgotten. A wrong choice costs nothing, since the server is asked again when the page opens.
 */
export function mergePlaces(earlier: Place, later: Place): Place {
  const coached = Math.max(earlier.coached ?? 0, later.coached ?? 0) || undefined;
  return { ...(wasHeld(earlier) && !wasHeld(later) ? earlier : later), coached };
}
