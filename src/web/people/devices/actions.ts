// What a player can do about linked devices. Each gives what went wrong, if anything did.
import { accept, type Result, refuse } from "../../../cards/result.js";
import type { Cursor } from "../../../protocol/sync.js";
import { Envelope, fromEnvelope } from "../../base/storage/envelope.js";
import { newId } from "../../base/storage/ids.js";
import { placeKey } from "../../base/storage/place.js";
import { browserId, places } from "../../base/storage/places.js";
import { type Settings, storedSettings, useSettings } from "../../base/storage/settings.js";
import { cipherOf } from "./cipher.js";
import { newLinkCode } from "./code.js";
import { decryptAll, read } from "./exchange.js";
import { NO_STORAGE, partsFor, unlink } from "./follow.js";
import { type Link, setLink } from "./link.js";
import { post, type Trouble } from "./server.js";

type Done = Trouble | undefined;

const link = (terms: Omit<Link, "id">): Done => (setLink({ ...terms, id: newId() }) ? undefined : "no-storage");

/** Makes a code, if the server will keep a copy. */
export async function startLink(): Promise<Done> {
  const code = newLinkCode();
  const answer = await post("read", { copy: cipherOf(code).copy, cursor: null });
  // The server makes a copy only when an item is written, and a new player may have no other.
  browserId();
  return answer.ok ? link({ code }) : answer.code;
}

type Identity = Partial<Pick<Settings, "name" | "face">>;

/** Who the player is whose code this is. It stores nothing. */
export async function playerOf(code: string, signal: AbortSignal): Promise<Result<Identity, Trouble | "no-copy">> {
  const cipher = cipherOf(code);
  // The search may read the whole copy. A device with no face of its own gets the player's from the merge.
  const names = useSettings.getState().face === null ? ["name"] : ["name", "face"];
  const wanted = new Map(names.map((name) => [cipher.idOf(`settings/${name}`), storedSettings.schemaOf(name)]));
  const player: Identity = {};
  for (let cursor: Cursor = null; ; ) {
    const page: Awaited<ReturnType<typeof post<"read">>> = await post("read", { copy: cipher.copy, cursor }, signal);
    if (!page.ok) return page;
    if (page.cursor === null) return refuse("no-copy", "The server has no copy for this code.");
    for (const item of page.items.filter(({ id }) => wanted.has(id))) {
      const [found] = await decryptAll(cipher, [item]);
      const [envelope, schema] = [Envelope.safeParse(found?.envelope).data, wanted.get(item.id)];
      const setting = envelope && schema && fromEnvelope("settings", schema, envelope);
      if (setting && "copies" in setting) Object.assign(player, setting.copies.at(-1)?.value);
      wanted.delete(item.id);
    }
    if (wanted.size === 0 || page.left === 0) return accept(player);
    cursor = page.cursor;
  }
}

/** Links this device to a player's. It takes their name and their face, if they have them. */
export function joinLink(code: string, { name, face = null }: Identity): Done {
  if (name) useSettings.setState({ name });
  if (face !== null) useSettings.setState({ face });
  return link({ code });
}

/** Every device is unlinked when it meets the marker that this leaves. */
export async function erase({ code, oldCode }: Link): Promise<Done> {
  for (const each of oldCode ? [oldCode, code] : [code]) {
    const answer = await post("end", { copy: cipherOf(each).copy, reason: "erased" });
    if (!answer.ok) return answer.code;
  }
  return void unlink();
}

/** Takes a new code. What is left to do is stored with it, so that a closed tab or a lost connection only delays it. */
export async function shutOut(old: Link): Promise<Done> {
  if (old.oldCode) return "unreachable";
  // The lost device may have taken a seat that this one has not heard of.
  const merged = await read(partsFor(old)).catch(() => NO_STORAGE);
  if (!merged.ok) return merged.code;
  return link({ code: newLinkCode(), oldCode: old.code, oldKeys: places.use.getState().map(placeKey) });
}
