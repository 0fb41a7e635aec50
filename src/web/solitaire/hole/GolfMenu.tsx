import { t } from "@lingui/core/macro";
import { Eraser, PencilLine, RotateCcw, Target } from "lucide-react";
import type { ReactNode } from "react";
import { linkTo, paths } from "../../base/paths.js";
import { isNumbered } from "../../base/storage/dealt.js";
import type { GolfGame } from "../../base/storage/formats.js";
import { type MenuProps, TableMenu } from "../../base/table/TableMenu.js";
import { Button } from "../../base/ui/Button.js";
import { ShareBox } from "../../base/ui/ShareBox.js";

interface Props extends MenuProps {
  readonly game: GolfGame;
  readonly onRestart: () => void;
}

export function GolfMenu({ game, onRestart, children, ...menu }: Props): ReactNode {
  const restart = (): void => {
    onRestart();
    menu.onClose();
  };
  return (
    <TableMenu
      {...menu}
      first={
        <>
          <Button icon={RotateCcw} disabled={!game.moves} onClick={restart}>{t`Restart this deal`}</Button>
          {!isNumbered(game) && !game.practice && (
            <Button icon={Eraser} to={paths.correct(game)} onClick={menu.onClose}>{t`Correct a card`}</Button>
          )}
          <Button icon={Target} to={paths.practice} onClick={menu.onClose}>{t`Learn from your mistakes`}</Button>
          <Button icon={PencilLine} to={paths.enter} onClick={menu.onClose}>{t`Enter a deal`}</Button>
        </>
      }
    >
      {children}
      <ShareBox label={t`Link to this deal`} text={linkTo(paths.deal({ ...game, practice: false }))} />
    </TableMenu>
  );
}
