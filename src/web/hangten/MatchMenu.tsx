import { BookOpen, Footprints, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";

interface Props {
  readonly onRules: () => void;
  /** Given while the guide could be turned on. */
  readonly onGuide?: () => void;
  readonly onSettings: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function MatchMenu({ onRules, onGuide, onSettings, onClose, children }: Props): ReactNode {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="menu">
        <Button icon={BookOpen} onClick={onRules}>
          Rules
        </Button>
        {onGuide && (
          <Button icon={Footprints} onClick={onGuide}>
            Guide me through this hole
          </Button>
        )}
        <Button icon={Settings} onClick={onSettings}>
          Settings
        </Button>
      </div>
      {children}
    </Dialog>
  );
}
