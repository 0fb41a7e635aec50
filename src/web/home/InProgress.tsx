import { t } from "@lingui/core/macro";
import { EyeOff, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../base/ui/Button.js";
import { Dialog } from "../base/ui/Dialog.js";
import { Way } from "../base/ui/Way.js";
import type { Unfinished } from "./unfinished.js";

/** As many rows as leave all three games in view. */
const MOST = matchMedia("(width < 42rem) and (height < 44rem)").matches ? 2 : 3;

/** The rows above the tiles: the first few of these games, and always the one that was played last. */
export function FirstInProgress({ games }: { readonly games: readonly Unfinished[] }): ReactNode {
  if (games.length === 0) return null;
  const latest = games.reduce((latest, game) => (game.at > latest.at ? game : latest));
  const others = games.filter((game) => game !== latest).slice(0, MOST - 1);
  return (
    <ul className="rows" aria-label={t`Games to continue`}>
      {games
        .filter((game) => game === latest || others.includes(game))
        .map(({ key, ...game }) => (
          <li key={key}>
            <Way {...game} />
          </li>
        ))}
    </ul>
  );
}

/** Everything that has been begun and not finished. Each can be taken off the list, and put back. */
export function AllInProgress({
  games,
  onClose,
}: {
  readonly games: readonly Unfinished[];
  readonly onClose: () => void;
}): ReactNode {
  const [gone, setGone] = useState<{ news: string; undo: () => void }>();
  const remove = ({ name, hides, discard }: Unfinished): void =>
    setGone({
      news: hides ? t`Hidden: ${name}. You can still find it under Join.` : t`Discarded: ${name}.`,
      undo: discard(),
    });
  const undo = (): void => {
    gone?.undo();
    setGone(undefined);
  };
  return (
    <Dialog title={t`Games in progress`} onClose={onClose}>
      <ul className="all-games">
        {games.map((game) => {
          const { key, icon, name, note, to, hides } = game;
          return (
            <li key={key}>
              <Way {...{ icon, name, note, to }} />
              <Button kind="icon" icon={hides ? EyeOff : Trash2} onClick={() => remove(game)}>
                {hides ? t`Hide: ${name}` : t`Discard: ${name}`}
              </Button>
            </li>
          );
        })}
      </ul>
      <div className={gone ? "actions discarded" : "unseen"}>
        <p role="status" className="small">
          {gone?.news}
        </p>
        {gone && <Button kind="slim" onClick={undo}>{t`Put it back`}</Button>}
      </div>
    </Dialog>
  );
}
