import { Footprints, RotateCcw, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { linkTo, paths } from "../paths.js";
import type { GolfGame } from "../storage/formats.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { ShareBox } from "../ui/ShareBox.js";

interface Props {
  readonly game: GolfGame;
  readonly onRestart: () => void;
  /** Given while the guide could be turned on. */
  readonly onGuide?: () => void;
  readonly onSettings: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function GolfMenu({ game, onRestart, onGuide, onSettings, onClose, children }: Props): ReactNode {
  const thenClose = (act: () => void) => (): void => {
    act();
    onClose();
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="menu">
        <Button icon={RotateCcw} disabled={!game.moves} onClick={thenClose(onRestart)}>
          Restart this deal
        </Button>
        {onGuide && (
          <Button icon={Footprints} onClick={thenClose(onGuide)}>
            Guide me through this hole
          </Button>
        )}
        <Button icon={Settings} onClick={onSettings}>
          Settings
        </Button>
      </div>
      {children}
      <ShareBox label="Link to this deal" text={linkTo(paths.deal({ ...game, practice: false }))} />
    </Dialog>
  );
}
