// These are tests of pure functions. Nothing here is sent anywhere.
import { expect, test } from "vitest";
import { isPushEndpoint, PUSH_SERVICES } from "./endpoint.js";
import { deliveryOf } from "./send.js";

test.each([
  "https://fcm.googleapis.com/fcm/send/abc:def",
  "https://FCM.googleapis.com:443/wp/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
])("%s is a push service's", (endpoint) => {
  expect(isPushEndpoint(endpoint, PUSH_SERVICES)).toBe(true);
});

test.each([
  "",
  "fcm.googleapis.com/abc",
  "http://fcm.googleapis.com/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://storage.googleapis.com/abc",
  "https://fcm.googleapis.com.example.com/abc",
  "https://fcm.googleapis.com@example.com/abc",
  "https://example.com\\@fcm.googleapis.com/abc",
  "https://someone:secret@fcm.googleapis.com/abc",
  "https://example.com/#.push.apple.com:443",
  "https://notpush.apple.com/abc",
  "https://localhost/abc",
  "https://127.0.0.1/abc",
  "https://[::1]/abc",
  `https://fcm.googleapis.com/${"a".repeat(2048)}`,
])("endpoint %# is refused", (endpoint) => {
  expect(isPushEndpoint(endpoint, PUSH_SERVICES)).toBe(false);
});

test("an operator's hosts take the place of the usual ones, port and all", () => {
  const endpoints = [
    "https://push.example:8443/a",
    "https://push.example/a",
    "http://push.example:8443/a",
    "https://web.push.apple.com/a",
  ];
  expect(endpoints.map((one) => isPushEndpoint(one, ["push.example:8443"]))).toEqual([true, false, false, false]);
});

test.each([
  [201, null, 1, { outcome: "sent" }],
  [404, null, 1, { outcome: "gone" }],
  [410, null, 1, { outcome: "gone" }],
  [307, null, 1, { outcome: "refused" }],
  [413, null, 1, { outcome: "refused" }],
  [429, "120", 1, { outcome: "later", at: 120_000 }],
  [429, "Thu, 01 Jan 1970 00:05:00 GMT", 1, { outcome: "later", at: 300_000 }],
  [429, "soon", 1, { outcome: "later", at: 2000 }],
  [500, null, 3, { outcome: "later", at: 8000 }],
  [null, null, 40, { outcome: "later", at: 3_600_000 }],
])("status %s with Retry-After %s, at try %i", (status, retryAfter, tries, delivery) => {
  const headers = new Headers(retryAfter ? { "retry-after": retryAfter } : {});
  expect(deliveryOf(status && { status, headers }, tries, 0)).toEqual(delivery);
});
