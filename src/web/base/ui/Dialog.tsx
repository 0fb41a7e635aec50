import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./Button.js";
import { classes } from "./classes.js";
import { useBackToClose } from "./visits.js";
import "./dialog.css";

/** News that a dialog must not hide, such as a lost connection. Every dialog shows it under its title. */
export const DialogBanner = createContext<ReactNode>(null);

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
  readonly wide?: boolean;
  /** It fades in after a moment, so that the last cards are seen to land. */
  readonly late?: boolean;
}

/** A sheet of paper over the screen, open for as long as it is rendered. Focus starts on its main action. */
export function Dialog({ title, onClose, children, wide, late }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const onBackdrop = useRef(false);
  useBackToClose(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const title = dialog.querySelector("h2");
    const focusAction = (): void => {
      if (document.activeElement === title)
        dialog.querySelector<HTMLElement>(".actions > .primary")?.focus({ preventScroll: true });
    };
    dialog.showModal();
    title?.focus();
    // Until it can be seen, one Enter too many must not answer it.
    if (late) void Promise.allSettled(dialog.getAnimations().map(({ finished }) => finished)).then(focusAction);
    else focusAction();
    // Closing it before it is removed hands the focus back.
    return () => dialog.close();
  }, [late]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the key for a click on the backdrop is Escape, which `onCancel` hears
    <dialog
      ref={ref}
      className={classes("dialog paper", wide && "wide", late && "late")}
      aria-labelledby={heading}
      onCancel={(event) => event.target === ref.current && onClose()}
      onPointerDown={(event) => {
        onBackdrop.current = event.target === ref.current;
      }}
      onClick={(event) => event.target === ref.current && onBackdrop.current && !late && onClose()}
    >
      <header>
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button kind="icon" icon={X} onClick={onClose}>
          {t`Close`}
        </Button>
        {use(DialogBanner)}
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}
