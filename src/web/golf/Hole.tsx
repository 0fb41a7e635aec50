import { BookOpen, Lightbulb, Menu, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useDeferredValue, useLayoutEffect, useMemo, useState } from "react";
import { cardsLeft, DRAW, type Move, outcome, PLAYS, type Position, play } from "../../golf/rules.js";
import { SettingsDialog } from "../settings/SettingsDialog.js";
import { type GolfGame, positionsOf } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { Confetti } from "../table/Confetti.js";
import { ARROWS, useKeys } from "../table/keys.js";
import { Caption, type Message, Screen } from "../table/Screen.js";
import { sounds } from "../table/sound.js";
import { shake } from "../table/travel.js";
import { Button } from "../ui/Button.js";
import { useKept } from "../ui/useKept.js";
import { Board } from "./Board.js";
import { GolfMenu } from "./GolfMenu.js";
import { GolfRules } from "./GolfRules.js";
import { rewound, withMove } from "./game.js";
import { lesson } from "./guide.js";
import { spotOf } from "./journeys.js";
import { Result } from "./Result.js";
import { Signal, useLastWinnable } from "./signal.js";
import { Unseen } from "./Unseen.js";
import { useHint } from "./useHint.js";
import { announce, prompt } from "./words.js";
import "./golf.css";

/** What a single deal, the daily deal and a round each bring to a hole. */
export interface Occasion {
  readonly title: string;
  readonly subtitle: string;
  /** The last of the tools, far from Undo. */
  readonly tool: ReactNode;
  /** Said before the first move. */
  readonly greeting?: Message;
  /** More for the menu. */
  readonly menu?: (close: () => void) => ReactNode;
  /** The result's title, if there is bigger news than the hole's. */
  readonly headline?: string;
  /** More for the result, and the way on from it. */
  readonly summary?: ReactNode;
  readonly onward: ReactNode;
}

interface Props extends Occasion {
  readonly game: GolfGame;
  readonly onChange: (game: GolfGame) => void;
}

/** One hole of Golf, in play. Give each game its own, by key. */
export function Hole({ game, onChange, ...occasion }: Props): ReactNode {
  const { rules, deal, moves, undone, guided = false } = game;
  const settings = useSettings();
  const positions = useMemo(() => positionsOf({ rules, deal }, moves), [rules, deal, moves]);
  const position = positions[moves.length];
  const over = outcome(position) !== "playing";
  // The last card sets out before the result is drawn.
  const ended = useDeferredValue(over) && over;

  const [dialog, setDialog] = useKept<"menu" | "rules" | "settings" | null>("dialog", null);
  const [resultClosed, setResultClosed] = useState<Position>();
  const [refusal, setRefusal] = useState<{ of: Position; text: string }>();
  const hint = useHint(position, moves, guided && !over);
  const lastWinnable = useLastWinnable(settings.signal ? positions : null);
  const winnable = lastWinnable === undefined ? undefined : lastWinnable === moves.length;

  const aided = !over && (settings.signal || guided);
  useLayoutEffect(() => {
    if (aided && !game.assisted) onChange({ ...game, assisted: true });
  }, [aided, game, onChange]);

  const move = (move: Move): void => {
    const next = play(position, move);
    if (next.ok) {
      onChange(withMove(game, move));
      if (outcome(next.value) === "won") sounds.win();
      else if (move === DRAW) sounds.card();
      else sounds.run(moves.length - moves.lastIndexOf(DRAW));
    } else {
      setRefusal({ of: position, text: next.message });
      sounds.refusal();
      if (move !== DRAW) shake(spotOf(Number(move) - 1, position.columns[Number(move) - 1].length - 1));
    }
  };
  const rewind = (length: number): void => {
    if (moves) onChange(rewound(game, length));
  };
  const undo = (): void => rewind(moves.length - 1);
  const redo = (): void => {
    if (undone) move(undone[0] as Move);
  };
  const askHint = (): void => {
    if (over) return;
    onChange({ ...game, assisted: true });
    setRefusal(undefined);
    hint.ask();
  };
  useKeys({
    ...ARROWS,
    ...Object.fromEntries([...PLAYS, DRAW].map((key) => [key, () => move(key as Move)])),
    ...{ u: undo, "mod+z": undo, r: redo, "mod+y": redo, "mod+shift+z": redo },
    ...{ h: askHint, m: () => setDialog("menu"), "?": () => setDialog("rules") },
  });

  function message(): Message {
    if (over) return { text: prompt(position), action: { name: "Result", run: () => setResultClosed(undefined) } };
    if (refusal?.of === position) return { text: refusal.text, tone: "advice" };
    if (hint.text) return { text: hint.text, tone: "advice" };
    if (lastWinnable !== undefined && lastWinnable >= 0 && !winnable) {
      return {
        text: "This game can no longer be won.",
        tone: "warning",
        action: { name: "Go back", run: () => rewind(lastWinnable) },
      };
    }
    if (guided) {
      const skip = { name: "Skip guide", run: () => onChange({ ...game, guided: false }) };
      return { text: lesson(position, moves, hint.line), tone: "advice", action: skip };
    }
    return (!moves && occasion.greeting) || { text: prompt(position) };
  }

  const close = (): void => setDialog(null);
  return (
    <Screen
      title={occasion.title}
      subtitle={occasion.subtitle}
      aside={
        <>
          {settings.signal && <Signal winnable={winnable} />}
          <p className="cards-left">
            <b>{cardsLeft(position)}</b> <small>left</small>
          </p>
          <Button kind="icon" icon={Menu} onClick={() => setDialog("menu")}>
            Menu
          </Button>
        </>
      }
      tools={
        <>
          <Button kind="tool" icon={Undo2} disabled={!moves} onClick={undo}>
            Undo
          </Button>
          <Button kind="tool" icon={Redo2} disabled={!undone} onClick={redo}>
            Redo
          </Button>
          <Button kind="tool" icon={Lightbulb} disabled={over} onClick={askHint}>
            Hint
          </Button>
          <Button kind="tool" icon={BookOpen} onClick={() => setDialog("rules")}>
            Rules
          </Button>
          {occasion.tool}
        </>
      }
    >
      <Board positions={positions} onMove={move} advice={hint.line} />
      {settings.unseen && <Unseen stock={position.stock} />}
      <Caption {...message()} spoken={announce(position)} />
      {ended && outcome(position) === "won" && <Confetti />}
      {ended && resultClosed !== position && (
        <Result {...{ game, positions, occasion }} onRewind={rewind} onClose={() => setResultClosed(position)} />
      )}
      {dialog === "menu" && (
        <GolfMenu
          game={game}
          onRestart={() => rewind(0)}
          onGuide={guided || over ? undefined : () => onChange({ ...game, guided: true })}
          onSettings={() => setDialog("settings")}
          onClose={close}
        >
          {occasion.menu?.(close)}
        </GolfMenu>
      )}
      {dialog === "rules" && <GolfRules rules={rules} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </Screen>
  );
}
