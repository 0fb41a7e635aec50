import type { Answer, OutsideRequestName, Request } from "../../protocol/messages.js";
import type { Client, Handlers } from "../client.js";
import type { Push } from "../push/push.js";
import type { Outcome } from "../replica.js";
import { keyOf } from "../secrets.js";
import type { Venues } from "../venues.js";
import { visitorOf } from "./connection.js";
import { LiveRoom } from "./live-room.js";
import { summaryOf } from "./messages.js";
import { holdersOf, type Room, seatOf } from "./room.js";
import { resume } from "./seating.js";

/** The requests about tables that a client makes without entering one. */
export class OutsideRequests implements Handlers<OutsideRequestName> {
  constructor(
    private readonly client: Client,
    private readonly venues: Venues,
    private readonly push: Push,
  ) {}

  async tables({ seats, subscription, language }: Request<"tables">): Promise<Answer<"tables">> {
    const refusal = await this.client.limits.tableReads.take(this.client.address, seats.length);
    if (refusal) return refusal;
    const { origin } = this.client.socket.handshake.headers;
    const summaries = seats.map(async ({ room, token }) => {
      const found = await this.#roomOf(room, token, token);
      if (!found.ok) return found;
      // The summary is sent even if the subscription is refused.
      if (subscription) await this.push.subscribe({ room, holder: keyOf(token) }, subscription, language, origin);
      return { ok: found.ok, ...summaryOf(found.value, seatOf(found.value, keyOf(token)) as number) };
    });
    return { ok: true, tables: await Promise.all(summaries), now: Date.now() };
  }

  async replaceToken({ room, token, newToken }: Request<"replaceToken">): Promise<Answer<"replaceToken">> {
    const moved = await this.#roomOf(room, token, newToken);
    if (!moved.ok) return moved;
    await this.push.keepOnly(room, holdersOf(moved.value));
    return { ok: true, seq: moved.value.seq };
  }

  async pushKey(): Promise<Answer<"pushKey">> {
    return { ok: true, key: this.push.publicKey };
  }

  /** The room, if `token` holds a seat there. The seat moves to `newToken`, if that is another. */
  #roomOf(code: string, token: string, newToken: string): Promise<Outcome<Room>> {
    const decision = resume(keyOf(token), visitorOf(this.client, this.client.keysFor(code, newToken)));
    return this.client.withToken(() => this.venues.get(LiveRoom, code).decide(decision));
  }
}
