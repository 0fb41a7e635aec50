// A club, as any page knows it: the club's own, or that of one of its tables or contests.
import { useEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import type { ClubMember, ClubPage, Evening, Membership } from "../../../protocol/club.js";
import { MAX_CLUB_TOKENS } from "../../../protocol/limits.js";
import { paths } from "../../base/paths.js";
import { type Place, placeKey } from "../../base/storage/place.js";
import { choosePlace, places, placesAt } from "../../base/storage/places.js";
import type { Ask, Reply } from "./connection.js";

/** This device's key to a club, if it is a member. */
const keyToClub = (club?: string): Place | undefined =>
  club === undefined ? undefined : placesAt("club", club).find(({ state }) => state === "held");

/** Enters a club on this socket, if this device is a member. A seat or an entry that is taken after that counts for the member. */
export async function resumeMembership(send: Ask, club?: string): Promise<Reply<"resumeClub"> | undefined> {
  const key = keyToClub(club);
  return key && send("resumeClub", { club: key.code, token: key.token });
}

/** Asks which of this device's clubs a table or a contest belongs to, if it has any. */
export async function findOwnClub(send: Ask, code: string): Promise<Reply<"findClub"> | undefined> {
  const held = places.use.getState().filter(({ venue, state }) => venue === "club" && state === "held");
  const tokens = held.slice(0, MAX_CLUB_TOKENS).map(({ token }) => token);
  return tokens.length > 0 ? send("findClub", { code, tokens }) : undefined;
}

export const memberOf = ({ members }: Pick<ClubPage, "members">, id: number): ClubMember =>
  members.find((member) => member.id === id) ?? { id, name: "?" };

export const isOrganiser = (membership?: Membership): boolean =>
  membership !== undefined && memberOf(membership.page, membership.id).organiser === true;

/** The evening's table at which a member has a match to play. */
export const eveningTableOf = ({ page, id }: Membership): Evening["tables"][number] | undefined =>
  page.evening?.ended ? undefined : page.evening?.tables.find((table) => !table.finished && table.members.includes(id));

/** The evening's tables that this tab has been to. It goes to each only once, so that a player can look at other pages. */
const visited = new Set<string>();

/** Goes to the member's table when a round of the evening begins. `here` is the table that this page shows. */
export function useEveningTable(membership?: Membership, here?: string): void {
  const room = membership && eveningTableOf(membership)?.room;
  const { club, token } = membership ?? {};
  useEffect(() => {
    if (room === undefined || token === undefined) return;
    const key = { venue: "room", code: room, token } as const;
    if (!places.find(placeKey(key))) choosePlace(key, { state: "held", club, evening: true });
    if (room !== here && !visited.has(room)) navigate(paths.room(room));
    visited.add(room);
  }, [room, club, token, here]);
}
