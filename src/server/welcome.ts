import { renderUnicodeCompact } from "uqr";
import type { Urls } from "./addresses.js";

/** What the server prints when it is ready. Programs read the first URL in it. */
export function welcome({ local, network }: Urls): string {
  const phones =
    network.length === 0
      ? "Only this computer can reach it. To play from a phone on the same Wi-Fi, start it with --host 0.0.0.0\n(npm start -- --host 0.0.0.0)."
      : `From a phone on the same network, open ${network.join(" or ")}\n\n${renderUnicodeCompact(network[0], { border: 2 })}`;
  return `Underpar is at ${local}\n${phones}`;
}
