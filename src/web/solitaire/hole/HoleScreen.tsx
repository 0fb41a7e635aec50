import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { cardsLeft, DRAW, type Move, outcome, PLAYS, type Position, play } from "../../../golf/rules.js";
import { Celebration } from "../../base/table/Celebration.js";
import { ARROWS, useKeys } from "../../base/table/keys.js";
import { Caption, type Message, Screen } from "../../base/table/Screen.js";
import { sounds } from "../../base/table/sound.js";
import { setOut, shake } from "../../base/table/travel.js";
import { Board } from "./Board.js";
import { spotOf } from "./journeys.js";
import { runLength } from "./Run.js";
import { announce, prompt } from "./words.js";
import "./golf.css";

interface Props {
  readonly title: string;
  readonly subtitle: string;
  readonly onBack?: () => void;
  /** The hole so far. Of the stock, only its size is shown. */
  readonly positions: readonly Position[];
  /** Hears only legal moves. Without it, the board is only looked at. */
  readonly onMove?: (move: Move) => void;
  /** A line to point out. */
  readonly advice?: string;
  /** Said in place of what there is to do. A refused tap outranks its text, until a new one comes. */
  readonly message?: Partial<Message> & { readonly id?: unknown };
  /** Before and after the count of cards. */
  readonly status?: ReactNode;
  readonly aside?: ReactNode;
  readonly tools?: ReactNode;
  /** Shown once the hole is over. */
  readonly result?: ReactNode;
  /** Under the board. */
  readonly children?: ReactNode;
}

/** A hole of Golf that answers to taps and keys. It brings no aids. */
export function HoleScreen(props: Props): ReactNode {
  const { positions, onMove, advice, message, status, aside, result, children, ...screen } = props;
  const position = positions[positions.length - 1];
  const over = outcome(position) !== "playing";
  const [refusal, setRefusal] = useState<{ of: Position; over: unknown; text: string }>();

  const move = (move: Move): void => {
    if (!onMove) return;
    const next = play(position, move);
    const column = Number(move) - 1;
    const from = move === DRAW ? "stock" : spotOf(column, position.columns[column].length - 1);
    if (next.ok) {
      setOut({ from, to: "foundation", turns: move === DRAW });
      onMove(move);
      if (outcome(next.value) === "won") sounds.win();
      else if (move === DRAW) sounds.card();
      else sounds.run(runLength(positions) + 1);
    } else {
      setRefusal({ of: position, over: message?.id, text: next.message });
      sounds.refusal();
      if (move !== DRAW) shake(from);
    }
  };
  useKeys({ ...ARROWS, ...Object.fromEntries([...PLAYS, DRAW].map((key) => [key, () => move(key as Move)])) });

  const refused = !over && refusal?.of === position && refusal.over === message?.id;
  return (
    <Screen
      {...screen}
      aside={
        <>
          {status}
          <p className="cards-left">
            <b>{cardsLeft(position)}</b> <small>{t({ message: "left", context: "under a number of cards" })}</small>
          </p>
          {aside}
        </>
      }
    >
      <Board positions={positions} onMove={onMove && move} advice={advice} />
      {children}
      <Caption
        text={refused ? refusal.text : (message?.text ?? prompt(position))}
        tone={refused ? "advice" : message?.tone}
        action={message?.action}
        spoken={announce(position)}
      />
      <Celebration won={outcome(position) === "won"} cards={positions.flatMap(({ foundation }) => foundation ?? [])}>
        {over && result}
      </Celebration>
    </Screen>
  );
}
