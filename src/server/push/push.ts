import { ECDH, generateKeyPairSync } from "node:crypto";
import type { VapidKeys } from "web-push";
import { accept, type Result, refuse } from "../../cards/result.js";
import { type Sentence, sentence } from "../../cards/sentence.js";
import { languageOf } from "../../protocol/languages.js";
import type { Subscription } from "../../protocol/push.js";
import { keyOf } from "../secrets.js";
import type { Database } from "../store/database.js";
import { type Due, type DueWork, REPLACE_DUE, type Task } from "../store/due.js";
import { httpsHostOf, isPushEndpoint } from "./endpoint.js";
import { deliveryOf, type Message, type Receiver, send } from "./send.js";

/** The two kinds of work: to make a notice into a message for each device, and to send one of those. */
const TELL = "tell";
const SEND = "push";

/** For each place. One more pushes out the one that has gone longest without subscribing. */
export const MAX_DEVICES = 5;

const BAD_ENDPOINT = refuse("bad-endpoint", sentence("This server cannot send notifications to this browser."));

/** Apple's service refuses a contact on `localhost`. */
const NO_CONTACT = "mailto:nobody@example.com";

/** A place in a table or any other venue: its name in the log, and the hash of the place's token. */
export interface Place {
  readonly room: string;
  readonly holder: string;
}

export interface Notice {
  /** The hashes of the tokens of those who are to be told. */
  readonly holders: readonly string[];
  /** It must rise within its room. A device is sent a notice only if it has had none with so high a number. */
  readonly number: number;
  readonly expires: number;
  /** A string is sent as it is, and a sentence in each device's language. */
  readonly title: Sentence | string;
  readonly body: Sentence;
  /** The rest of the payload. */
  readonly data: { readonly kind: string };
}

/** The work of telling a notice, for the `Labels` of the change that causes it. */
export const telling = (notice: Notice): Due => ({ kind: TELL, at: Date.now(), detail: notice });

/** Says whether a notice is still true, before it is tried again. */
export type Check = (place: Place, number: number) => Promise<boolean>;

type Pending = Place &
  Omit<Message, "topic"> & { readonly device: string; readonly kind: string; readonly number: number };

function isCurvePoint(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url").length > 0;
  } catch {
    return false;
  }
}

/** A P-256 pair in base64url, with the public key as an uncompressed point (RFC 8292, section 3.2). */
function newKeys(): VapidKeys {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "prime256v1" });
  const { x, y, d } = privateKey.export({ format: "jwk" }) as Record<string, string>;
  const point = Buffer.concat([Buffer.of(4), Buffer.from(x, "base64url"), Buffer.from(y, "base64url")]);
  return { publicKey: point.toString("base64url"), privateKey: d };
}

/** Web Push: the server's keys, the devices that have subscribed, and the messages that wait to be sent to them. */
export class Push {
  readonly #checks = new Map<string, Check>();

  private constructor(
    private readonly database: Database,
    private readonly due: DueWork,
    private readonly keys: VapidKeys,
    private readonly services: readonly string[],
    private readonly report: (error: unknown) => void,
  ) {
    due.handle(TELL, ({ subject, detail }: Task<Notice>) => this.tell(subject, detail).then(() => null));
    due.handle(SEND, (task: Task<Pending>) => this.#send(task));
  }

  /** The first server to start makes the keys for all. */
  static async open(
    database: Database,
    due: DueWork,
    services: readonly string[],
    report: (error: unknown) => void,
  ): Promise<Push> {
    const read = (): Promise<{ value: string }[]> => database.query("select value from secrets where name = 'vapid'");
    if ((await read()).length === 0) {
      const keys = JSON.stringify(newKeys());
      await database.query("insert into secrets (name, value) values ('vapid', $1) on conflict do nothing", [keys]);
    }
    const [{ value }] = await read();
    return new Push(database, due, JSON.parse(value), services, report);
  }

  get publicKey(): string {
    return this.keys.publicKey;
  }

  checkBeforeRetry(kind: string, check: Check): void {
    this.#checks.set(kind, check);
  }

  /** `origin` is that of the page which subscribes. It is the contact that push services are given. */
  async subscribe(
    { room, holder }: Place,
    subscription: Subscription,
    tag = "",
    origin = "",
  ): Promise<Result<null, "bad-endpoint" | "bad-request">> {
    const { endpoint, keys } = subscription;
    if (!isPushEndpoint(endpoint, this.services)) return BAD_ENDPOINT;
    if (!isCurvePoint(keys.p256dh))
      return refuse("bad-request", "subscribe.subscription.keys.p256dh: Not a P-256 key.");
    const contact = httpsHostOf(origin)?.startsWith("localhost:") === false ? new URL(origin).origin : NO_CONTACT;
    const receiver: Receiver = { endpoint, keys, contact };
    await this.database.transaction([
      [
        `insert into subscriptions (room, holder, device, subscription, language, at) values ($1, $2, $3, $4, $5, $6)
        on conflict (room, holder, device)
        do update set subscription = excluded.subscription, language = excluded.language, at = excluded.at`,
        [room, holder, keyOf(endpoint), JSON.stringify(receiver), languageOf(tag) ?? "en", Date.now()],
      ],
      [
        `delete from subscriptions where room = $1 and holder = $2 and device not in (
          select device from subscriptions where room = $1 and holder = $2 order by at desc limit ${MAX_DEVICES}
        )`,
        [room, holder],
      ],
    ]);
    return accept(null);
  }

  unsubscribe(place: Place, endpoint: string): Promise<void> {
    return this.#forget(place, keyOf(endpoint));
  }

  /** Drops the subscriptions of tokens that no longer hold a place in the room. */
  async keepOnly(room: string, holders: readonly string[]): Promise<void> {
    const { query, elements } = this.database;
    await query(
      `delete from subscriptions where room = $1 and holder not in (select value ->> 0 from ${elements}($2))`,
      [room, JSON.stringify(holders.map((holder) => [holder]))],
    );
  }

  /**
   * Stores a message for each device of the holders that has not had the notice, so it is safe to repeat.
   * The message replaces any from this room that has yet to be sent to that device.
   */
  async tell(room: string, { holders, number, expires, title, body, data }: Notice): Promise<void> {
    const { query, transaction, elements } = this.database;
    const untold = await query<{ holder: string; device: string; language: string }>(
      "select holder, device, language from subscriptions where room = $1 and told < $2",
      [room, number],
    );
    const recipients = untold.filter(({ holder }) => holders.includes(holder));
    if (recipients.length === 0) return;

    // The translations are loaded by the first notice that has someone to go to.
    const { sayIn } = await import("../languages.js");
    const rows = recipients.map(({ holder, device, language }) => {
      const words = {
        title: typeof title === "string" ? title : sayIn(language, title),
        body: sayIn(language, body),
      };
      const payload = JSON.stringify({ ...data, ...words, language });
      const pending: Pending = { room, holder, device, kind: data.kind, number, expires, payload };
      return [holder, device, `${room} ${holder} ${device}`, JSON.stringify(pending)];
    });
    const values = [JSON.stringify(rows), room, number];
    const devices = `(holder, device) in (select value ->> 0, value ->> 1 from ${elements}($1)) and room = $2 and told < $3`;
    await transaction([
      // This locks the rows, so that of two servers with the same notice, the second finds it told.
      [`update subscriptions set told = told where ${devices}`, values],
      [
        `insert into due (subject, kind, at, detail)
        select value ->> 2, '${SEND}', ${Date.now()}, value ->> 3 from ${elements}($1), subscriptions
        where holder = value ->> 0 and device = value ->> 1 and room = $2 and told < $3 ${REPLACE_DUE}`,
        values,
      ],
      [`update subscriptions set told = ${number} where ${devices}`, values],
    ]);
    this.due.expect(0);
  }

  async #send({ detail, tries }: Task<Pending>): Promise<number | null> {
    const { room, holder, device, kind, number, expires, payload } = detail;
    const [found] = await this.database.query<{ subscription: string }>(
      "select subscription from subscriptions where room = $1 and holder = $2 and device = $3",
      [room, holder, device],
    );
    if (!found || Date.now() >= expires) return null;
    const receiver: Receiver = JSON.parse(found.subscription);
    // The server may have been started with other hosts since the device subscribed.
    if (!isPushEndpoint(receiver.endpoint, this.services)) return null;
    if (tries > 1 && (await this.#checks.get(kind)?.(detail, number)) === false) return null;

    // A topic is not encrypted, so it must not give away the code.
    const answer = await send(receiver, { payload, expires, topic: keyOf(room + holder).slice(0, 32) }, this.keys);
    const delivery = deliveryOf(answer, tries, Date.now());
    if (delivery.outcome === "gone") await this.#forget(detail, device);
    else if (delivery.outcome !== "sent") {
      // The rest of an endpoint is a secret.
      const cause = answer ? `answered with status ${answer.status}` : "could not be reached";
      this.report(new Error(`The push service at ${httpsHostOf(receiver.endpoint)} ${cause}.`));
    }
    return delivery.outcome === "later" && delivery.at < expires ? delivery.at : null;
  }

  async #forget({ room, holder }: Place, device: string): Promise<void> {
    await this.database.query("delete from subscriptions where room = $1 and holder = $2 and device = $3", [
      room,
      holder,
      device,
    ]);
  }
}
