// Replaces the keys that a lost device has. The server drops a key's push subscriptions with the key.
import type { Tokens } from "../../../protocol/messages.js";
import { newId } from "../../base/storage/ids.js";
import { type Place, placeKey, type VenueKind, wasHeld } from "../../base/storage/place.js";
import { amendPlace, places } from "../../base/storage/places.js";
import { useSettings } from "../../base/storage/settings.js";
import { type Ask, Connection, type Failure, isPassing } from "../online/connection.js";
import { thisDevice } from "../online/push.js";
import { amendLink, useDevices } from "./link.js";

type Replace = (ask: Ask, code: string, tokens: Required<Tokens>) => Promise<{ readonly ok: true } | Failure>;

const REPLACE: Readonly<Record<VenueKind, Replace>> = {
  // To resume would tell the table that its player is back.
  room: (ask, room, tokens) => ask("replaceToken", { room, ...tokens }),
  contest: (ask, contest, tokens) => ask("resumeContest", { contest, ...tokens }),
  club: (ask, club, tokens) => ask("resumeClub", { club, ...tokens }),
};

const RETRY = 30_000;

/** This device's own subscription went with the old key, and its player may not open that page again until told to. */
async function subscribeAgain(ask: Ask, { venue, code, token, notify }: Place): Promise<void> {
  const device = useSettings.getState().notify && (venue === "room" || notify) && (await thisDevice(ask));
  if (!device) return;
  await (venue === "room"
    ? ask("tables", { ...device, seats: [{ room: code, token }] })
    : ask("subscribeClub", device));
}

/** Says whether the key is dealt with. */
async function replace(old: Place): Promise<boolean> {
  // A seat at an evening has its club's key, and follows that.
  if (old.evening) return true;
  // The new key is stored first, so that a move whose answer is lost is made again with the same one.
  const begun = places.use.getState().find(({ from }) => from === old.token);
  // Even a spare key may hold a place, such as a seat that the host gave after this device had left.
  if (!begun && wasHeld(old) && old.state !== "held") return true;
  const fresh: Place = begun ?? {
    ...old,
    token: newId() + newId(),
    state: "sent",
    from: old.token,
    asking: undefined,
    chosenAt: old.chosenAt + 1,
  };
  if (fresh.state !== "sent") return true;
  places.put(fresh);
  if (!places.stored.isSaved(placeKey(fresh))) return false;

  // A socket holds one place.
  const connection = new Connection({ browser: () => old.browser, onDown: () => {} });
  const answer = await REPLACE[old.venue](connection.ask, old.code, { token: old.token, newToken: fresh.token });
  if (answer.ok) void subscribeAgain(connection.ask, fresh).finally(() => connection.close());
  else connection.close();

  if (answer.ok) {
    amendPlace(fresh, { state: "held" });
    amendPlace(old, { state: "moved", told: true, playing: false, awaiting: undefined, asking: undefined });
  } else if (isPassing(answer)) return false;
  else {
    places.remove(({ token }) => token === fresh.token || (token === old.token && !wasHeld(old)));
    if (old.state === "held")
      amendPlace(old, { state: answer.reason ?? "unknown", told: !answer.reason, playing: false });
  }
  return true;
}

let isRunning = false;

/** Goes on until every old key is replaced. The latest tables come first. */
export async function replaceKeys(): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  for (let { link } = useDevices.getState(); link?.oldKeys && !link.oldCode; { link } = useDevices.getState()) {
    const [key, ...rest] = link.oldKeys;
    const old = places.use.getState().find((place) => placeKey(place) === key);
    if (!old || (await replace(old))) amendLink(link.id, { oldKeys: rest.length > 0 ? rest : undefined });
    // The server has put it off, or storage has refused the change.
    if (useDevices.getState().link === link) await new Promise((resume) => setTimeout(resume, RETRY));
  }
  isRunning = false;
}
