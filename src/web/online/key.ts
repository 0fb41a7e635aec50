import { useEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Tokens } from "../../protocol/messages.js";
import type { Loss } from "../../protocol/table.js";
import type { Pass } from "../storage/formats.js";
import { newId } from "../storage/ids.js";
import { isSame, type Shelf } from "../storage/shelf.js";
import { warn } from "../ui/notices.js";
import { useKept } from "../ui/useKept.js";
import type { Failure } from "./connection.js";

/**
 * The claim that a private link makes. Its secret leaves the address at once, for `path`.
 * The claim outlasts a reload, so that a move whose answer was lost is made again with the same new token.
 */
export function useMoving(token: string | undefined, path: string): Tokens | undefined {
  const [claim] = useKept("claim", token === undefined ? undefined : { token, newToken: newId() + newId() });
  useEffect(() => {
    if (token !== undefined) navigate(path, { replace: true });
  }, [token, path]);
  return claim;
}

type Resumed = { readonly ok: true } | Failure;

/** This tab's key to a seat or an entry, and what is stored with it. Another tab may have stored the key to another. */
export class Key<Stored extends Pass> {
  token?: string;
  /** Why it no longer opens anything. */
  loss?: Loss;

  constructor(
    private readonly shelf: Shelf<Stored>,
    private readonly code: string,
    private moving?: Tokens,
  ) {
    this.token = shelf.find(code)?.token;
  }

  get #stored(): Stored | undefined {
    const stored = this.shelf.find(this.code);
    return stored?.token === this.token ? stored : undefined;
  }

  /** Gives the server's answer, or nothing if there is no key that still opens anything. */
  async resume<Answer extends Resumed>(send: (claim: Tokens) => Promise<Answer>): Promise<Answer | undefined> {
    this.loss = undefined;
    const claim = this.moving ?? (this.token && { token: this.token });
    if (!claim) return undefined;
    const answer = await send(claim);
    if (answer.ok || answer.code !== "bad-token") return answer;
    if (!this.moving) return void this.lose(answer.reason);
    this.moving = undefined;
    if (!this.token) warn("That private link has been used already, or what it led to is gone.");
    return this.resume(send);
  }

  hold(stored: Stored): void {
    this.token = stored.token;
    this.loss = undefined;
    this.moving = undefined;
    this.shelf.put({ ...this.shelf.find(this.code), ...stored, dead: undefined, lost: undefined });
  }

  amend(change: Partial<Stored>): void {
    const stored = this.#stored;
    const amended = stored && { ...stored, ...change };
    if (amended && !isSame(amended, stored)) this.shelf.put(amended);
  }

  /** A dead key is kept, since a removal can be taken back. */
  lose(reason: Loss = "removed"): void {
    const stored = this.#stored;
    this.loss = reason;
    if (reason === "left") this.discard();
    else if (stored && !stored.dead) this.shelf.put({ ...stored, dead: true, lost: reason });
  }

  discard(): void {
    this.shelf.remove(({ token }) => token === this.token);
    this.token = undefined;
  }
}
