// An endpoint is a stranger's text, and the server will post to it. So it may name only a known push service.

/** Those of Chrome and its relatives, Firefox, Safari and Edge. A leading dot stands for any name under that one. */
export const PUSH_SERVICES = [
  "fcm.googleapis.com:443",
  "updates.push.services.mozilla.com:443",
  ".push.apple.com:443",
  ".notify.windows.com:443",
];

const MAX_ENDPOINT_LENGTH = 2048;

/** The host of an https URL as `HOST:PORT`, unless the text is something else or has a user or a password. */
export function httpsHostOf(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, username, password, hostname, port } = new URL(text);
  return protocol === "https:" && !username && !password ? `${hostname}:${port || 443}` : undefined;
}

/** It reads the text with the same parser as `fetch`, so the two cannot disagree on the host. */
export function isPushEndpoint(endpoint: string, services: readonly string[]): boolean {
  const host = endpoint.length <= MAX_ENDPOINT_LENGTH && httpsHostOf(endpoint);
  return !!host && services.some((service) => (service.startsWith(".") ? host.endsWith(service) : host === service));
}
