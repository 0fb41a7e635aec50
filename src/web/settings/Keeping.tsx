import { X } from "lucide-react";
import type { ReactNode } from "react";
import { latestGame, useArchive } from "../storage/archive.js";
import { useKeptForGood } from "../storage/keeping.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";

/** Only Apple's browsers have this. It is true of an app that was opened from the Home Screen. */
const { standalone } = navigator as { standalone?: boolean };

const APART =
  "This app keeps its games apart from Safari's. To bring those here, open Underpar in Safari and Export them in Settings, then Import them here. Links open in Safari, so join a table here by its code.";
const SEVEN_DAYS =
  "Safari clears a site's games after seven days without a visit. To keep them, Export them in Settings, choose Share and then Add to Home Screen, and Import them in that app.";
const MAY_CLEAR = "This browser may clear your games when it is short of room. Export them in Settings to keep a copy.";

/** Safari's own rules, which hold whatever it has agreed to keep. */
export const SAFARI_ADVICE = standalone === undefined ? undefined : standalone ? APART : SEVEN_DAYS;

/** The advice, once: when there is a game to lose, or when a Home Screen app starts empty. */
export function KeepingNote(): ReactNode {
  const kept = useKeptForGood();
  const advice = SAFARI_ADVICE ?? (kept === false && MAY_CLEAR);
  const read = useSettings((settings) => settings.keepingRead);
  const latest = useArchive(latestGame);
  if (!advice || read || (standalone ? latest !== null : !latest)) return null;
  return (
    <aside className="keeping small" aria-label="Keeping your games">
      <p>{advice}</p>
      <Button kind="icon" icon={X} onClick={() => useSettings.setState({ keepingRead: true })}>
        Got it
      </Button>
    </aside>
  );
}
