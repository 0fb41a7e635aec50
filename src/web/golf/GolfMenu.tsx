import { RotateCcw, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { linkTo, paths } from "../paths.js";
import type { GolfGame } from "../storage/formats.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { ShareBox } from "../ui/ShareBox.js";

interface Props {
  readonly game: GolfGame;
  readonly onRestart: () => void;
  readonly onSettings: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function GolfMenu({ game, onRestart, onSettings, onClose, children }: Props): ReactNode {
  const restart = (): void => {
    onRestart();
    onClose();
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="menu">
        <Button icon={RotateCcw} disabled={!game.moves} onClick={restart}>
          Restart this deal
        </Button>
        <Button icon={Settings} onClick={onSettings}>
          Settings
        </Button>
      </div>
      {children}
      <ShareBox label="Link to this deal" text={linkTo(paths.deal({ ...game, practice: false }))} />
    </Dialog>
  );
}
