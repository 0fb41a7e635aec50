import { renderUnicodeCompact } from "uqr";
import { isEveryAddress, type Urls } from "./addresses.js";

const NO_NETWORK = "This computer is on no network, so phones cannot reach it. Join a Wi-Fi, and start it again.";
const NOT_ASKED =
  "Only this computer can reach it. To play from a phone on the same Wi-Fi, start it with --host 0.0.0.0\n(npm start -- --host 0.0.0.0).";

/**
 * What the server prints when it is ready. Programs read the first URL in it.
 * The QR code's blocks are its light squares, so on a light terminal it is a negative unless drawn `whiteOnBlack`.
 */
export function welcome({ local, network }: Urls, host: string, whiteOnBlack: (line: string) => string): string {
  const ready = `Underpar is at ${local}`;
  if (network.length === 0) return `${ready}\n${isEveryAddress(host) ? NO_NETWORK : NOT_ASKED}`;
  const code = renderUnicodeCompact(network[0], { border: 2 }).replace(/.+/g, (line) => whiteOnBlack(line));
  return `${ready}\nFrom a phone on the same network, open ${network.join(" or ")}\n\n${code}`;
}
