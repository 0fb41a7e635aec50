// What hides a player's things from the server. `crypto.subtle` is missing on plain http://, so a library does it.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Item } from "../../../protocol/sync.js";

export interface Cipher {
  /** The name of the server's copy. The code cannot be worked out from it. */
  readonly copy: string;
  /** What the server calls an item. */
  idOf(name: string): string;
  encrypt(name: string, text: string): Promise<Item>;
  /** Gives nothing for an item that has been damaged, or put under another's id. */
  decrypt(item: Item): Promise<string | undefined>;
}

/** A longer text, such as a match's, is compressed first. A shorter one would gain too little. */
const LONG = 1000;
const GZIP_FIRST_BYTE = 0x1f;

type Bytes = Uint8Array<ArrayBuffer>;

const through = async (bytes: Bytes, stream: GenericTransformStream): Promise<Bytes> =>
  new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());

/** The code is random, and too long to guess, so its keys need no slow hash. */
export function cipherOf(code: string): Cipher {
  const [copy, idKey, key] = ["copy", "ids", "items"].map((use) =>
    hkdf(sha256, utf8ToBytes(code), undefined, utf8ToBytes(`underpar ${use}`), 32),
  );
  const idOf = (name: string): string => toBase64url(hmac(sha256, idKey, utf8ToBytes(name)).slice(0, 16));
  const cipherFor = (id: string) => managedNonce(xchacha20poly1305)(key, utf8ToBytes(id));
  return {
    copy: toBase64url(copy),
    idOf,
    async encrypt(name, text) {
      const [id, plain] = [idOf(name), utf8ToBytes(text)];
      const bytes = plain.length > LONG ? await through(plain, new CompressionStream("gzip")) : plain;
      return { id, data: toBase64url(cipherFor(id).encrypt(bytes)) };
    },
    async decrypt({ id, data }) {
      try {
        const bytes = cipherFor(id).decrypt(fromBase64url(data));
        const plain = bytes[0] === GZIP_FIRST_BYTE ? await through(bytes, new DecompressionStream("gzip")) : bytes;
        return new TextDecoder().decode(plain);
      } catch {
        return undefined;
      }
    },
  };
}

export const fingerprint = (text: string): string => toBase64url(sha256(utf8ToBytes(text)).slice(0, 12));
