import { t } from "@lingui/core/macro";
import { Footprints, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";

export interface MenuProps {
  /** Given while the guide could be turned on. */
  readonly onGuide?: () => void;
  readonly onSettings: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The menu of either game. `first` is the game's own button, above those that both have. */
export function TableMenu({
  first,
  onGuide,
  onSettings,
  onClose,
  children,
}: MenuProps & { readonly first: ReactNode }): ReactNode {
  const guide = (): void => {
    onGuide?.();
    onClose();
  };
  return (
    <Dialog title={t`Menu`} onClose={onClose}>
      <div className="menu">
        {first}
        {onGuide && (
          <Button icon={Footprints} onClick={guide}>
            {t`Guide me through this hole`}
          </Button>
        )}
        <Button icon={Settings} onClick={onSettings}>
          {t`Settings`}
        </Button>
      </div>
      {children}
    </Dialog>
  );
}
