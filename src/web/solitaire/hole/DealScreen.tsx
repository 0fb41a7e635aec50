import { t } from "@lingui/core/macro";
import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { paths } from "../../base/paths.js";
import { type Dealt, isSecondTry } from "../../base/storage/dealt.js";
import type { GolfGame } from "../../base/storage/formats.js";
import { dealKey, deals, holeProgress } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { goBack } from "../../base/ui/visits.js";
import { DealPicker } from "./DealPicker.js";
import { dealAnother, isOver } from "./game.js";
import { Hole } from "./Hole.js";
import { saveDeal, useDeal } from "./open.js";
import { dealName, presetName } from "./words.js";

export default function DealScreen(link: Dealt): ReactNode {
  const shelf = deals.use();
  const game = useDeal(link);
  if (!game) return null;

  const { rules, practice } = game;
  const secondTry = isSecondTry(game);
  // A face-down deal gains a card as each is turned, and its link changes with it.
  const save = (changed: GolfGame): void => {
    const saved = saveDeal(changed);
    if (dealKey(saved) !== dealKey(game)) navigate(paths.deal(saved), { replace: true });
  };
  const previous = shelf.find((other) => other !== game && !isSecondTry(other) && holeProgress(other) !== "untouched");
  const left = previous && !isOver(previous) ? previous : undefined;
  const another = (): void => void dealAnother(rules);
  return (
    <Hole
      key={game.id}
      game={game}
      onChange={save}
      title={presetName(rules)}
      subtitle={practice ? `${dealName(game)} · ${t`Practice`}` : dealName(game)}
      onBack={secondTry ? goBack : undefined}
      greeting={
        left && {
          text: t`You have another game in progress.`,
          action: { name: t`Open it`, run: () => navigate(paths.deal(left)) },
        }
      }
      menu={(close) => <DealPicker current={rules} onPicked={close} />}
      tool={<Button kind="tool" icon={Shuffle} onClick={another}>{t`New deal`}</Button>}
      onward={
        <Button kind="primary" onClick={secondTry ? goBack : another}>
          {secondTry ? t`End practice` : t`New deal`}
        </Button>
      }
    />
  );
}
