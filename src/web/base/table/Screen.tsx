import { t } from "@lingui/core/macro";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Heading } from "../ui/Heading.js";
import { tuneUp } from "./sound.js";
import "./screen.css";

interface Props {
  readonly title: string;
  readonly subtitle: string;
  /** The tab's title, if it is not the screen's. */
  readonly tab?: string;
  /** Where the arrow leads, if not home. */
  readonly onBack?: () => void;
  /** At the far end of the title. */
  readonly aside?: ReactNode;
  /** Under the table, or beside it on a short screen. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A screen with cards on it. It fills the window, and does not scroll. */
export function Screen({ title, subtitle, tab, onBack, aside, tools, children }: Props): ReactNode {
  useEffect(() => void requestAnimationFrame(() => setTimeout(tuneUp)), []);
  return (
    <main className="screen felt">
      <header>
        <Button kind="icon" icon={ArrowLeft} to={onBack ? undefined : "/"} onClick={onBack}>
          {onBack ? t`Back` : t`Home`}
        </Button>
        <hgroup>
          <Heading tab={tab}>{title}</Heading>
          <p className="soft">{subtitle}</p>
        </hgroup>
        {aside}
      </header>
      <div className="stage">{children}</div>
      {tools && <footer>{tools}</footer>}
    </main>
  );
}

/** The space that a board has to fill. */
export function BoardArea({ children }: { readonly children?: ReactNode }): ReactNode {
  return <div className="table">{children}</div>;
}

export interface Message {
  readonly text: string;
  /** Advice is on paper, and a warning is in the accent. */
  readonly tone?: "advice" | "warning";
  readonly action?: { readonly name: string; readonly run: () => void };
}

interface CaptionProps extends Message {
  /** A screen reader hears this first: what the eye sees happen. */
  readonly spoken?: string;
  /** A warning that stays, whatever else is said. */
  readonly alarm?: string;
  /** It keeps room for long messages. */
  readonly roomy?: boolean;
  /** A button before the words. It has that side to itself, so no second tap on another button can reach it. */
  readonly lead?: ReactNode;
  /** Another button, after the words. */
  readonly children?: ReactNode;
}

/** Lets Tab reach words while they scroll, which Safari does not do by itself. */
function useTabStopIfScrolling(): RefObject<HTMLParagraphElement | null> {
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => {
      if (target.scrollHeight > target.clientHeight + 1) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    });
    if (words.current) observer.observe(words.current);
    return () => observer.disconnect();
  }, []);
  return words;
}

/** What the table says. */
export function Caption({ text, spoken, alarm, roomy, action, lead, children, ...message }: CaptionProps): ReactNode {
  const { tone = alarm && "warning" } = message;
  const words = useTabStopIfScrolling();
  return (
    <div className={classes("caption", roomy && "roomy")}>
      <div className={classes(tone, tone === "advice" && "paper")}>
        {lead}
        <p role="status" ref={words}>
          <span className="unseen">{spoken} </span>
          {alarm && <b className="alarm">{alarm} </b>}
          {text}
        </p>
        <div className="answers">
          {children}
          {action && (
            <Button kind={tone ? "slim" : "slim primary"} onClick={action.run}>
              {action.name}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
