import * as z from "zod/mini";
import { newId } from "./ids.js";
import { byPreference, mergePlaces, Place, placeKey, type VenueKind } from "./place.js";
import { isSame } from "./shelf.js";
import { shelf } from "./shelves.js";

/** A key that has had a place is never taken off this shelf: a removal can be taken back, and a server can be restored. */
export const places = shelf<Place>({
  name: "places",
  schema: Place,
  keyOf: placeKey,
  merge: mergePlaces,
  secret: true,
});

/** The one secret of this browser and those linked to it, by which a server knows someone whom a host has removed. */
const identity = shelf<string>({ name: "identity", schema: z.string(), keyOf: () => "id", secret: true });

export function browserId(): string {
  if (!identity.find("id")) identity.put(newId());
  return identity.find("id") as string;
}

/** The keys to one table or contest, with the one to use first. */
export const placesAt = (venue: VenueKind, code: string): Place[] =>
  places.use
    .getState()
    .filter((place) => place.venue === venue && place.code === code)
    .sort(byPreference);

/** The id that a table or contest knows this person by. It may be from before their devices were linked. */
export function browserAt(venue: VenueKind, code: string): string {
  const noted = placesAt(venue, code).filter(({ browser }) => browser);
  return (noted.find(({ state }) => state === "removed") ?? noted.at(0))?.browser ?? browserId();
}

type Address = Pick<Place, "venue" | "code" | "token">;

/** Changes what is stored with a key, or stores a new one, as `spare` unless `change` says otherwise. */
export function amendPlace({ venue, code, token }: Address, change: Partial<Place>): void {
  const before = places.find(placeKey({ venue, code, token }));
  const start = before ?? { venue, code, token, state: "spare", chosenAt: 0, browser: browserAt(venue, code) };
  const after = Place.parse({ ...start, ...change });
  if (!isSame(before, after)) places.put(after);
}

/** Makes a key the one that its table or contest is opened with. */
export function choosePlace(key: Address, change?: Partial<Place>): void {
  const others = placesAt(key.venue, key.code).map(({ chosenAt }) => chosenAt + 1);
  amendPlace(key, { ...change, chosenAt: Math.max(Date.now(), ...others) });
}

/** Earlier releases keep one key for each code. `lost` is why it is `dead`, until that news is dismissed. */
const EarlierKey = z.object({
  ...z.omit(Place, { venue: true, code: true, state: true, chosenAt: true }).shape,
  room: z.optional(z.string()),
  contest: z.optional(z.string()),
  dead: z.optional(z.boolean()),
  lost: z.optional(z.enum(["removed", "handed", "moved"])),
});
type EarlierKey = z.infer<typeof EarlierKey>;

const codeOf = ({ room, contest }: EarlierKey): string => room ?? contest ?? "";

// A tab of an earlier release may still be open, so its shelves are left as they are, and read whenever they change.
for (const [name, venue] of [
  ["tickets", "room"],
  ["entries", "contest"],
] as const) {
  const earlier = shelf<EarlierKey>({
    name,
    schema: EarlierKey,
    keyOf: codeOf,
    merge: (ours, theirs) => ({ ...ours, ...theirs }),
    secret: true,
    unshared: true,
  });
  const takeIn = (): void => {
    for (const { dead, lost, ...key } of earlier.use.getState().toReversed()) {
      const address = { venue, code: codeOf(key), token: key.token };
      // Whatever a dead key's reason was, the server is asked again about one that is `removed`.
      const state = dead ? (lost ?? "removed") : "held";
      if (!places.find(placeKey(address))) amendPlace(address, { ...key, state, told: dead && !lost });
    }
  };
  earlier.use.subscribe(takeIn);
  takeIn();
}
