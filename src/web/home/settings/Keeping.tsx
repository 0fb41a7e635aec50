import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { HAS_SERVER } from "../../base/server.js";
import { latestGame, useArchive } from "../../base/storage/archive.js";
import { useKeptForGood } from "../../base/storage/keeping.js";
import { isLinked } from "../../base/storage/linked.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";

/** Only Apple's browsers have this. It is true of an app that was opened from the Home Screen. */
const { standalone } = navigator as { standalone?: boolean };

const WITH_LINKING = {
  apart: t`This app doesn't share its games with Safari. To get them, open Underpar in Safari, choose Linked devices in Settings, and type its code here. Links open in Safari, so join tables here by their code.`,
  sevenDays: t`Safari deletes your games after seven days without a visit. To keep them, choose Linked devices in Settings and write down your code, or export them.`,
  mayClear: t`This browser may delete your games when it runs out of space. To keep a copy, link your devices or export your games in Settings.`,
};

const WITH_FILES = {
  apart: t`This app doesn't share its games with Safari. To get them, open Underpar in Safari and export them in Settings. Then import them here.`,
  sevenDays: t`Safari deletes your games after seven days without a visit. To keep a copy, export them in Settings.`,
  mayClear: t`This browser may delete your games when it runs out of space. To keep a copy, export them in Settings.`,
};

const ADVICE = HAS_SERVER ? WITH_LINKING : WITH_FILES;

/** Safari has rules of its own, which hold whatever it has agreed to keep. */
const safari = standalone === undefined ? undefined : standalone ? "apart" : "sevenDays";
export const SAFARI_ADVICE = safari && ADVICE[safari];

/** The advice, once: when there is a game to lose, or when a Home Screen app starts empty. */
export function KeepingNote(): ReactNode {
  const kept = useKeptForGood();
  const advice = safari ?? (kept === false && "mayClear");
  const read = useSettings((settings) => settings.adviceRead === advice);
  const latest = useArchive(latestGame);
  if (!advice || read || isLinked() || (standalone ? latest !== null : !latest)) return null;
  return (
    <aside className="keeping small" aria-label={t`Keeping your games`}>
      <p>{ADVICE[advice]}</p>
      <Button kind="icon" icon={X} onClick={() => useSettings.setState({ adviceRead: advice })}>
        {t`Got it`}
      </Button>
    </aside>
  );
}
