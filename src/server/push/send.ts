import type { VapidKeys } from "web-push";
import type { Subscription } from "../../protocol/push.js";

/** Shorter than the lease on work that is due, so that no other server sends the message meanwhile. */
const TIMEOUT_MS = 10_000;

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 3_600_000;

/** A subscription, and the URL by which its push service can reach whoever runs this server (RFC 8292, section 2.1). */
export type Receiver = Subscription & { readonly contact: string };

export interface Message {
  readonly payload: string;
  /** A message that is waiting for a device is replaced by a later one with the same topic. */
  readonly topic: string;
  /** When it is no longer worth delivering. */
  readonly expires: number;
}

/** `gone` is a subscription that has ended, and `refused` a message that would fare no better a second time. */
export type Delivery =
  { readonly outcome: "sent" | "gone" | "refused" } | { readonly outcome: "later"; readonly at: number };

/** What to do after a push service's answer, as RFC 8030 has it in sections 5, 7.3 and 8.4. No answer is `null`. */
export function deliveryOf(answer: Pick<Response, "status" | "headers"> | null, tries: number, now: number): Delivery {
  const status = answer?.status ?? 503;
  if (status >= 200 && status < 300) return { outcome: "sent" };
  if (status === 404 || status === 410) return { outcome: "gone" };
  if (status < 500 && status !== 429 && status !== 408) return { outcome: "refused" };
  const retryAfter = answer?.headers.get("retry-after") ?? "";
  const asked = /^\d+$/.test(retryAfter) ? now + Number(retryAfter) * 1000 : Date.parse(retryAfter) || 0;
  return { outcome: "later", at: Math.max(asked, now + Math.min(FIRST_RETRY_MS * 2 ** (tries - 1), LONGEST_RETRY_MS)) };
}

/** The library encrypts and signs. `fetch` sends, since the library's own request has no limit on its whole time. */
export async function send(
  receiver: Receiver,
  { payload, topic, expires }: Message,
  keys: VapidKeys,
): Promise<Response | null> {
  // The library is loaded by the first message, since many servers never send one.
  const { generateRequestDetails } = await import("web-push");
  const { method, headers, body } = generateRequestDetails(receiver, payload, {
    vapidDetails: { ...keys, subject: receiver.contact },
    TTL: Math.max(Math.ceil((expires - Date.now()) / 1000), 0),
    // A phone that is saving power holds back anything less.
    urgency: "high",
    topic,
  });
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const answer = await fetch(receiver.endpoint, { method, headers, body, redirect: "manual", signal });
    await answer.body?.cancel();
    return answer;
  } catch {
    return null;
  }
}
