import type { ReactNode } from "react";
import { encode } from "uqr";
import { formatCode } from "../../protocol/code.js";
import type { Health } from "../../protocol/messages.js";
import { linkTo, paths } from "../paths.js";
import { ShareBox } from "../ui/ShareBox.js";

/** A table as a code to say, a picture to scan and a link to send. On the server's own machine, `network` is its address for phones. */
export function Invitation({
  code,
  network,
}: {
  readonly code: string;
  readonly network: Health["network"];
}): ReactNode {
  const link = linkTo(paths.room(code), network ?? undefined);
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <section className="invitation panel" aria-label="Invite friends">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
        <path d={squares.join("")} />
      </svg>
      <p>
        <span className="label">Table code</span> <b>{formatCode(code)}</b>{" "}
        <span className="soft small">Say it, scan it or send the link.</span>
      </p>
      <ShareBox label="Link" text={link} />
      {network === null && (
        <p className="soft small">
          Only this computer can reach this server. For phones on your Wi-Fi, start it again with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}
