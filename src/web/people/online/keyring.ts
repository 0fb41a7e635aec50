import { t } from "@lingui/core/macro";
import type { Person, Tokens } from "../../../protocol/messages.js";
import { newId } from "../../base/storage/ids.js";
import { type Lost, type Place, placeKey, type VenueKind, wasHeld } from "../../base/storage/place.js";
import { amendPlace, choosePlace, places, placesAt } from "../../base/storage/places.js";
import { warn } from "../../base/ui/notices.js";
import type { Failure } from "./connection.js";

type Resumed = { readonly ok: true } | Failure;

/** One page's use of this device's keys to one table or contest. Other tabs use them too, so each is read afresh. */
export class Keyring {
  /** The key that this page uses, or used last. */
  token?: string;
  /** Whether the server has this page in that key's place. */
  holding = false;
  /** The keys that the server had no record of. Each counts as a wrong guess there, so a page sends it only once. */
  readonly #unknown = new Set<string>();

  constructor(
    private readonly venue: VenueKind,
    private readonly code: string,
  ) {
    this.token = this.all.find(wasHeld)?.token;
  }

  /** With the one to use first. */
  get all(): Place[] {
    return placesAt(this.venue, this.code);
  }

  get place(): Place | undefined {
    return this.token === undefined ? undefined : places.find(placeKey(this.#address(this.token)));
  }

  /** The request for a seat that stands, with the key that the seat will have. */
  get asking(): (Person & { readonly newToken: string }) | undefined {
    const place = this.all.find(({ asking }) => asking);
    return place?.asking && { ...place.asking, newToken: place.token };
  }

  setAsking(asking?: Person): void {
    if (asking) this.#amend(this.#spare(), { asking });
    else for (const { token } of this.all) this.#amend(token, { asking });
  }

  /** Gives the key to enter with. It is stored first, so that a second try, from any tab, gets the same place. */
  offer(): string {
    const held = this.all.find(({ state }) => state === "held");
    if (held) return held.token;
    const token = this.#spare();
    this.#amend(token, { state: "sent", from: undefined });
    return token;
  }

  /** Stores the key that a private link's place is to move to, so that a move whose answer is lost is made again. */
  claim(from: string): void {
    const earlier = this.all.find((place) => place.from === from && ["sent", "held"].includes(place.state));
    const token = earlier?.token ?? this.all.find(({ state }) => state === "spare")?.token ?? newToken();
    choosePlace(this.#address(token), { state: earlier?.state ?? "sent", from });
  }

  /** Tries each key that may open something. Gives the server's answer, or nothing if none does. */
  async resume<Answer extends Resumed>(send: (tokens: Tokens) => Promise<Answer>): Promise<Answer | undefined> {
    this.holding = false;
    for (const place of this.#worthTrying()) {
      const { token, from } = place;
      const moving = from !== undefined && place.state === "sent";
      const answer = await send(moving ? { token: from, newToken: token } : { token });
      if (answer.ok || answer.code !== "bad-token") return answer;
      if (moving) warn(t`That private link has been used already, or it no longer works.`);
      if (wasHeld(place)) this.#lose(token, answer.reason ?? "unknown");
      else this.refused(token, moving ? undefined : answer.reason);
    }
    return undefined;
  }

  /** A key that was sent has got no place. With a `reason`, it once had one. */
  refused(token: string, reason?: Lost): void {
    if (reason) this.#lose(token, reason);
    else if (this.all.some((place) => place.token === token && place.state === "sent"))
      this.#amend(token, { state: "spare", from: undefined });
  }

  /** The server has this page in the place of `token`. */
  hold(token: string): void {
    this.token = token;
    this.holding = true;
    const { state, from } = this.place ?? {};
    // A private link that was opened on its own device has only changed the key.
    const former = state === "sent" ? this.all.find((place) => place.token === from) : undefined;
    if (former) this.#amend(former.token, { state: "moved", told: true });
    const kept = former && { coached: former.coached, awaiting: former.awaiting };
    if (state !== "held") choosePlace(this.#address(token), { ...kept, state: "held", told: undefined });
    this.setAsking(undefined);
  }

  /** Makes another of the keys the one to use. */
  choose(token: string): void {
    this.token = token;
    choosePlace(this.#address(token));
  }

  amend(change: Partial<Place>): void {
    if (this.token !== undefined) this.#amend(this.token, change);
  }

  /** The place that this page held is gone. */
  lose(reason: Lost): void {
    this.holding = false;
    if (this.token !== undefined) this.#lose(this.token, reason);
  }

  /** The server has no such table or contest. The keys are kept, in case it is restored. */
  loseAll(): void {
    for (const { token } of this.all.filter(wasHeld))
      this.#amend(token, { state: "unknown", told: true, playing: false, awaiting: undefined });
  }

  /** A removal comes last: the server goes on waiting for the last key that it refused to be brought back. */
  #worthTrying(): Place[] {
    const all = this.all;
    const inState = (wanted: Place["state"]): Place[] => all.filter(({ state }) => state === wanted);
    const tries = new Set([
      ...inState("sent").filter(({ from }) => from),
      ...inState("held").filter(({ token }) => token === this.token),
      ...inState("held"),
      ...inState("sent"),
      ...inState("unknown").filter(({ token }) => !this.#unknown.has(token)),
      ...inState("removed").toReversed(),
    ]);
    return [...tries];
  }

  #lose(token: string, state: Lost): void {
    if (state === "unknown") this.#unknown.add(token);
    this.token ??= token;
    this.#amend(token, { state, playing: false, asking: undefined, ...(state === "left" && { awaiting: undefined }) });
  }

  #spare(): string {
    return this.all.find((place) => !wasHeld(place))?.token ?? newToken();
  }

  #amend(token: string, change: Partial<Place>): void {
    amendPlace(this.#address(token), change);
  }

  #address(token: string): Pick<Place, "venue" | "code" | "token"> {
    return { venue: this.venue, code: this.code, token };
  }
}

const newToken = (): string => newId() + newId();
