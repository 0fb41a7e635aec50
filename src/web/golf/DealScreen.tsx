import { Shuffle } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { PRESETS } from "../../golf/presets.js";
import { paths } from "../paths.js";
import { dealKey, deals } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { DealPicker } from "./DealPicker.js";
import { type Dealt, dealAnother, isOver, newGame } from "./game.js";
import { Hole } from "./Hole.js";

/** Brings a deal to the front of the shelf. One that was finished, and has since been left, is dealt afresh. */
function open(dealt: Dealt): void {
  const shelved = deals.find(dealKey(dealt));
  if (shelved && shelved === deals.use.getState()[0]) return;
  deals.put(shelved && !isOver(shelved) ? shelved : newGame(dealt));
}

export function DealScreen({ rules, deal }: Dealt): ReactNode {
  const shelf = deals.use();
  const game = shelf.find((game) => dealKey(game) === dealKey({ rules, deal }));
  const missing = !game;
  // biome-ignore lint/correctness/useExhaustiveDependencies: other tabs may push this deal off the shelf
  useLayoutEffect(() => open({ rules, deal }), [rules, deal, missing]);
  if (!game) return null;

  const left = shelf[0] === game && shelf[1]?.moves && !isOver(shelf[1]) ? shelf[1] : undefined;
  const another = (): void => void dealAnother(rules);
  return (
    <Hole
      key={game.id}
      game={game}
      onChange={deals.put}
      title={PRESETS[rules].name}
      subtitle={`Deal ${deal}${game.practice ? " · practice" : ""}`}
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
        <Button kind="primary" onClick={another}>
          New deal
        </Button>
      }
    />
  );
}
