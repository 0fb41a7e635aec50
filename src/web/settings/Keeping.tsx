import { X } from "lucide-react";
import type { ReactNode } from "react";
import { latestGame, useArchive } from "../storage/archive.js";
import { useKeptForGood } from "../storage/keeping.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";

/** Only Apple's browsers have this. It is true of an app that was opened from the Home Screen. */
const { standalone } = navigator as { standalone?: boolean };

const ADVICE = {
  apart:
    "This app keeps its games apart from Safari's. To bring those here, open Underpar in Safari and Export them in Settings, then Import them here. Links open in Safari, so join a table here by its code.",
  sevenDays:
    "Safari clears a site's games after seven days without a visit. To keep them, Export them in Settings, choose Share and then Add to Home Screen, and Import them in that app.",
  mayClear: "This browser may clear your games when it is short of room. Export them in Settings to keep a copy.",
};

/** Safari has rules of its own, which hold whatever it has agreed to keep. */
const safari = standalone === undefined ? undefined : standalone ? "apart" : "sevenDays";
export const SAFARI_ADVICE = safari && ADVICE[safari];

/** The advice, once: when there is a game to lose, or when a Home Screen app starts empty. */
export function KeepingNote(): ReactNode {
  const kept = useKeptForGood();
  const advice = safari ?? (kept === false && "mayClear");
  const read = useSettings((settings) => settings.adviceRead === advice);
  const latest = useArchive(latestGame);
  if (!advice || read || (standalone ? latest !== null : !latest)) return null;
  return (
    <aside className="keeping small" aria-label="Keeping your games">
      <p>{ADVICE[advice]}</p>
      <Button kind="icon" icon={X} onClick={() => useSettings.setState({ adviceRead: advice })}>
        Got it
      </Button>
    </aside>
  );
}
