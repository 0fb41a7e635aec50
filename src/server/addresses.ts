import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import proxyAddress from "@fastify/proxy-addr";
import { normalizeIP } from "@fastify/rate-limit";
import { RefusalError, refuse } from "../cards/result.js";
import { quote } from "../cards/words.js";

const inLoopback = proxyAddress.compile("loopback");
const isLoopback = (address = ""): boolean => inLoopback(address, 0);

const urlOf = (address: string, port: number): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

export const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";

export interface Urls {
  /** For a browser on this machine. */
  readonly local: string;
  /** For other devices, likeliest first. */
  readonly network: readonly string[];
}

export function urlsOf({ address, port }: AddressInfo): Urls {
  if (!isEveryAddress(address)) {
    return { local: urlOf(address, port), network: isLoopback(address) ? [] : [urlOf(address, port)] };
  }
  // Homes are nearly all on 192.168 or 10, and containers and private tunnels seldom are.
  const rank = (address: string): number => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);
  const network = Object.values(networkInterfaces())
    .flatMap((interfaces = []) => interfaces.filter(({ family, internal }) => family === "IPv4" && !internal))
    .toSorted((a, b) => rank(a.address) - rank(b.address))
    .map(({ address }) => urlOf(address, port));
  return { local: urlOf("127.0.0.1", port), network };
}

/** Whether a request is from a browser on this machine, and not through a proxy on it. */
export const fromThisMachine = ({ socket, headers }: IncomingMessage): boolean =>
  isLoopback(socket.remoteAddress) && !headers["x-forwarded-for"] && !headers.forwarded;

/** Some balancers write the client's port too, which would make each connection an address of its own. */
const withoutPort = (address: string): string => address.replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, "$1$2");

/** Says whose limits a request counts against. `X-Forwarded-For` is believed only as far as `proxies` wrote it. */
export function addressReader(proxies: readonly string[]): (request: IncomingMessage) => string {
  for (const proxy of proxies) {
    try {
      proxyAddress.compile(proxy);
    } catch {
      const message = `${quote(proxy)} is not a proxy's address. Give an IP address, a CIDR range or "loopback".`;
      throw new RefusalError(refuse("bad-proxy", message));
    }
  }
  const trusted = proxyAddress.compile([...proxies]);
  // One home has a whole IPv6 /64, so that counts as one address. A socket that has closed has none.
  return (request) => normalizeIP(withoutPort(proxyAddress(request, trusted) ?? ""));
}
