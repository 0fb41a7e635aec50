import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useState } from "react";
import { CLUB_DAYS } from "../../../protocol/limits.js";
import type { Retention } from "../../../protocol/page.js";
import { Fold } from "../../base/ui/Fold.js";

const linesOf = ({ days, syncDays, inMemory, logsAddresses }: Retention): (string | false)[] => [
  t`There are no accounts, and nothing tracks you. Games that you play on this device stay on it.`,
  plural(days, {
    one: "For an online table or contest, the server keeps the names, the cards and the moves. It deletes them # day after the last move or the closing time.",
    other:
      "For an online table or contest, the server keeps the names, the cards and the moves. It deletes them # days after the last move or the closing time.",
  }),
  plural(CLUB_DAYS, {
    one: "For a club, it keeps the members' names and results. It deletes them after # day without use.",
    other: "For a club, it keeps the members' names and results. It deletes them after # days without use.",
  }),
  t`If you turn on notifications, it also keeps an address for sending them to your device.`,
  syncDays !== null &&
    plural(syncDays, {
      one: "If you link devices, it keeps an encrypted copy of your games, which it cannot read. It deletes the copy after # day without use.",
      other:
        "If you link devices, it keeps an encrypted copy of your games, which it cannot read. It deletes the copy after # days without use.",
    }),
  inMemory && t`This server also forgets everything when it stops.`,
  logsAddresses && t`This server writes your network address in its log.`,
  t`The person who runs the server may keep back-ups.`,
];

const UNREACHABLE = [t`The server cannot be reached. Try again later.`];

/** What this server stores and for how long, as its own settings have it. */
export function ServerKeeps(): ReactNode {
  const [lines, setLines] = useState<(string | false)[]>([]);
  useEffect(() => {
    fetch("retention")
      .then(async (response) => (response.ok ? linesOf(await response.json()) : UNREACHABLE))
      .catch(() => UNREACHABLE)
      .then(setLines);
  }, []);
  return (
    <div className="folded">
      <Fold label={t`What the server keeps`}>
        {lines.map(
          (line) =>
            line && (
              <p key={line} className="soft small">
                {line}
              </p>
            ),
        )}
      </Fold>
    </div>
  );
}
