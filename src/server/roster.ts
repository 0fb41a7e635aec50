// Who holds a place, who once did and why not, and who may come back.
// A place is a seat at a table, an entry in a contest or a membership of a club. Each adds its own rules.
import { accept, refuse } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import type { Person, Refused } from "../protocol/messages.js";
import { distinctName } from "../protocol/name.js";
import type { Loss, Removed } from "../protocol/table.js";

/** How a person is known: the hashes of their token and of their browser. All who have the token hold the place. */
export interface Keys {
  readonly key: string;
  readonly browser: string;
}

/** Whoever holds a place. A computer has no key, and the first release stored no browser. */
export interface Member extends Person {
  readonly key: string | null;
  readonly browser?: string;
}

/** A key that no longer holds its place, and the member as they were then. */
export interface Departure<M extends Member> {
  readonly occupant: M;
  readonly reason: Loss;
}

export interface Roster<M extends Member, D extends Departure<M> = Departure<M>> {
  readonly members: readonly M[];
  /** Oldest first. */
  readonly departures: readonly D[];
}

/** The member to store, `null` if nothing needs to change, or a refusal. */
export type Ruling<M> = { readonly ok: true; readonly value: M | null } | Refused;

type Departed<D> = { readonly departures: readonly D[] };

const REMOVED = refuse("removed", sentence("You were removed. Ask to be let back in."));

const badToken = (reason?: Loss): Refused => ({
  ...refuse("bad-token", sentence("That place is no longer yours. It was given up, removed or moved.")),
  reason,
});

export const holderOf = <M extends Member>({ members }: Roster<M>, key: string): M | undefined =>
  members.find((member) => member.key === key);

export const departureOf = <D extends Departure<Member>>({ departures }: Departed<D>, key: string): D | undefined =>
  departures.findLast(({ occupant }) => occupant.key === key);

/** The departures of people who were removed, and so can be restored. */
export const removalsOf = <D extends Departure<Member>>({ departures }: Departed<D>): D[] =>
  departures.filter(({ reason }) => reason === "removed");

/** The people who were removed, as whoever may restore them is told. */
export const listRemoved = <M extends Member>(roster: Roster<M>, idOf: (member: M) => number): Removed[] =>
  removalsOf(roster).map(({ occupant }) => ({ id: idOf(occupant), name: occupant.name, face: occupant.face }));

export const isBarred = (roster: Departed<Departure<Member>>, browser: string): boolean =>
  removalsOf(roster).some(({ occupant }) => occupant.browser === browser);

/** The person under a name that no member has, other than the one whom they are `replacing`. */
export function named<P extends Person>({ members }: Roster<Member>, person: P, replacing?: Member): P {
  const others = members.flatMap((member) => (member === replacing ? [] : [member.name]));
  return { ...person, name: distinctName(person.name, others) };
}

/**
 * Lets a newcomer in, unless the roster is `shut` to everyone. The caller then finds them a place and names them.
 * A key never gets a second place, so a request can be sent again however late.
 */
export function enter<K extends Keys>(roster: Roster<Member>, keys: K, shut?: Refused): Ruling<K> {
  if (holderOf(roster, keys.key)) return accept(null);
  if (shut) return shut;
  const reason = departureOf(roster, keys.key)?.reason;
  if (reason === "removed" || isBarred(roster, keys.browser)) return REMOVED;
  return reason ? badToken(reason) : accept(keys);
}

/** Finds the place that `oldKey` holds, and moves it to `keys` if they differ. That is also how a token is replaced. */
export function resume<M extends Member>(roster: Roster<M>, oldKey: string, keys: Keys): Ruling<M> {
  if (holderOf(roster, keys.key)) return accept(null);
  const member = holderOf(roster, oldKey);
  if (!member) return badToken(departureOf(roster, oldKey)?.reason);
  // If that person were restored, one key would hold two places.
  return departureOf(roster, keys.key)?.reason === "removed" ? REMOVED : accept({ ...member, ...keys });
}

/** The member under the name that they ask for, or `null` if they already have it. */
export function rename<M extends Member>(roster: Roster<M>, member: M, name: string): M | null {
  const renamed = named(roster, { ...member, name }, member);
  return renamed.name === member.name ? null : renamed;
}

/** Only the latest `limit` are kept for each reason, so no number of moves makes a removal be forgotten. */
export function withDeparture<D extends Departure<Member>>(
  departures: readonly D[],
  departure: D,
  limit: number,
): readonly D[] {
  const alike = departures.filter(({ reason }) => reason === departure.reason);
  const forgotten = alike.length < limit ? undefined : alike[0];
  return [...departures.filter((other) => other !== forgotten), departure];
}

/** The departures once a removed member is back in their own place, so that their key works again. */
export const withoutRemoval = <D extends Departure<Member>>({ departures }: Departed<D>, { key }: Member): D[] =>
  departures.filter(({ occupant, reason }) => reason !== "removed" || occupant.key !== key);

/** The departures once a removed browser has been given a new place. Its old one counts as given up. */
export const withPardon = <D extends Departure<Member>>(departures: readonly D[], browser: string): D[] =>
  departures.map((one) =>
    one.reason === "removed" && one.occupant.browser === browser ? { ...one, reason: "left" } : one,
  );

/** A member of a roster that is too long to store whole, so that each row of its log holds one member. */
export interface Numbered extends Member {
  /** From 1, in order of entry. */
  readonly id: number;
  readonly removed?: boolean;
  readonly left?: true;
}

/** This limit is above the number of ids, so a removal is never forgotten. Only old moves between devices are. */
const MAX_DEPARTURES = 5000;

/** The roster after such a row: someone has entered, moved, changed or left, or has been removed or restored. */
export function withRow<M extends Numbered>(roster: Roster<M>, member: M): Roster<M> {
  const before = roster.members.find(({ id }) => id === member.id);
  const others = roster.members.filter((other) => other !== before);
  const loss = member.removed ? "removed" : member.left && "left";
  const members = loss ? others : [...others, member];
  if (!before) return { members, departures: withoutRemoval(roster, member) };
  if (!loss && member.key === before.key) return { members, departures: roster.departures };
  const departure: Departure<M> = { occupant: before, reason: loss ?? "moved" };
  return { members, departures: withDeparture(roster.departures, departure, MAX_DEPARTURES) };
}

/** The id for the next newcomer. */
export const nextId = ({ members, departures }: Roster<Numbered>): number =>
  members.length + departures.filter(({ reason }) => reason !== "moved").length + 1;

/** The row that removes or restores a member, `null` if that has been done, or nothing if nobody has this id. */
export function setRemoved<M extends Numbered>(roster: Roster<M>, id: number, removed: boolean): M | null | undefined {
  const present = roster.members.find((member) => member.id === id);
  if (present) return removed ? { ...present, removed } : null;
  const absent = removalsOf(roster).find(({ occupant }) => occupant.id === id)?.occupant;
  return absent && (removed ? null : named(roster, absent));
}
