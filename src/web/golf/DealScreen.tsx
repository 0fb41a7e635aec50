import { Shuffle } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { PRESETS } from "../../golf/presets.js";
import { COLUMN_HEIGHT, COLUMNS, cardsLeft } from "../../golf/rules.js";
import { paths } from "../paths.js";
import type { GolfGame } from "../storage/formats.js";
import { dealKey, deals, holeProgress } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { goBack, keep, recall, useVisit } from "../ui/visits.js";
import { DealPicker } from "./DealPicker.js";
import { type Dealt, dealName, startOf } from "./dealt.js";
import { dealAnother, isOver, newGame } from "./game.js";
import { Hole } from "./Hole.js";

/**
 * Brings a deal to the front of the shelf. A finished one is dealt afresh, as assisted since its stock is known,
 * unless it is the latest game or this is a reload or a step back in the browser's history.
 */
function open(dealt: Dealt): void {
  const visit = useVisit.getState();
  const shelved = deals.find(dealKey(dealt));
  const resumed =
    shelved && (!isOver(shelved) || shelved === deals.use.getState()[0] || shelved.id === recall(visit, "game"));
  const game = resumed ? shelved : { ...newGame(dealt), assisted: shelved !== undefined };
  deals.put(game);
  keep(visit, "game", game.id);
}

/** A face-down deal gains a card as each is turned, so its key and its link change with it. */
function shelve(game: GolfGame): void {
  const renamed = (other: GolfGame): boolean => other.id === game.id && other.deal !== game.deal;
  deals.put(game);
  if (!deals.use.getState().some(renamed)) return;
  deals.remove(renamed);
  navigate(paths.deal(game), { replace: true });
}

/** A board from the middle of a game is played as practice, since its score is no hole's. */
export const DealScreen = ({ rules, deal, practice }: Dealt): ReactNode => (
  <Deal
    rules={rules}
    deal={deal}
    practice={practice || cardsLeft(startOf({ rules, deal })) < COLUMNS * COLUMN_HEIGHT || undefined}
  />
);

function Deal({ rules, deal, practice }: Dealt): ReactNode {
  const shelf = deals.use();
  const game = shelf.find((game) => dealKey(game) === dealKey({ rules, deal, practice }));
  const missing = !game;
  // biome-ignore lint/correctness/useExhaustiveDependencies: other tabs may push this deal off the shelf
  useLayoutEffect(() => open({ rules, deal, practice }), [rules, deal, practice, missing]);
  if (!game) return null;

  const previous = shelf.find((other) => other !== game && holeProgress(other) !== "untouched");
  const left = previous && !isOver(previous) ? previous : undefined;
  const another = (): void => void dealAnother(rules);
  return (
    <Hole
      key={game.id}
      game={game}
      onChange={shelve}
      title={PRESETS[rules].name}
      subtitle={`${dealName(game)}${practice ? " · practice" : ""}`}
      onBack={practice ? goBack : undefined}
      greeting={
        left && {
          text: "You left a game unfinished.",
          action: { name: "Back to it", run: () => navigate(paths.deal(left)) },
        }
      }
      menu={(close) => <DealPicker current={rules} onPicked={close} />}
      tool={
        <Button kind="tool" icon={Shuffle} onClick={another}>
          New deal
        </Button>
      }
      onward={
        <Button kind="primary" onClick={practice ? goBack : another}>
          {practice ? "End practice" : "New deal"}
        </Button>
      }
    />
  );
}
