import { BookOpen, ClipboardList, Lightbulb, Menu } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { PLACES } from "../../hangten/layout.js";
import { winners } from "../../hangten/match.js";
import type { Move, Source } from "../../hangten/move.js";
import { PRESETS } from "../../hangten/presets.js";
import type { View } from "../../hangten/view.js";
import { lesson } from "../hangten/guide.js";
import { HangTenRules } from "../hangten/HangTenRules.js";
import { announce, prompt, verdict } from "../hangten/words.js";
import { SettingsDialog } from "../settings/SettingsDialog.js";
import type { Player } from "../storage/formats.js";
import { pace } from "../storage/settings.js";
import { Confetti } from "../table/Confetti.js";
import { ARROWS, useKeys } from "../table/keys.js";
import { Caption, type Message, Screen } from "../table/Screen.js";
import { sounds } from "../table/sound.js";
import { TableMenu } from "../table/TableMenu.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { useKept } from "../ui/useKept.js";
import { Board } from "./Board.js";
import { spotsOf } from "./journeys.js";
import { MatchCard } from "./MatchCard.js";
import { useCoach } from "./useCoach.js";
import { useControls } from "./useControls.js";

/** How long the turned-up cards are left in sight before the scorecard comes. */
const SHOWDOWN = 2400;

type Sheet = "menu" | "rules" | "settings" | "scorecard";

interface Props {
  /** Tells this match from the one before it. */
  readonly id: string | number;
  readonly view: View;
  readonly players: readonly Player[];
  /** What sentences and the scorecard call them, if not their names. */
  readonly called?: readonly Player[];
  readonly onMoves: (moves: Move[]) => void;
  /** Called when the coach is asked. Without it there is no coach. */
  readonly onCoach?: () => void;
  /** Given where there is a guide to turn on and off. */
  readonly guide?: { readonly on: boolean; readonly turn: (on: boolean) => void };
  /** A word for each seat's plate. */
  readonly notes?: readonly (string | undefined)[];
  /** Said in place of anything else. */
  readonly news?: Message;
  readonly tab?: string;
  /** Whether a seat's win is this screen's to celebrate. */
  readonly isOurs: (seat: number) => boolean;
  readonly menu: ReactNode;
  /** Something in the menu that is worth a button while others move. */
  readonly nudge?: string;
  /** What can be done under the scorecard, besides dealing the next hole. */
  readonly onward: ReactNode;
}

/** A match in play, here or online: only the source of its views differs. Give each match its own, by key. */
export function MatchScreen({ view, players, called = players, onMoves, onCoach, guide, ...extras }: Props): ReactNode {
  const { shown, controls, refusal } = useControls(view, onMoves);
  const coach = useCoach(shown, guide?.on === true);
  const [dialog, setDialog] = useKept<Sheet | null>(`dialog ${extras.id}`, null);
  const close = (): void => setDialog(null);
  const openScorecard = (): void => setDialog("scorecard");

  const scored = view.turn === null;
  const won = view.phase === "finished" && winners(view.totals).some(extras.isOurs);
  // A layout effect, so that the scorecard goes with the new deal, and takes none of its first keys.
  useLayoutEffect(() => {
    if (!scored) return;
    const timer = setTimeout(() => setDialog((open) => open ?? "scorecard"), SHOWDOWN * pace());
    return () => {
      clearTimeout(timer);
      setDialog((open) => (open === "scorecard" ? null : open));
    };
  }, [scored, setDialog]);

  const spoken = announce(shown, called);
  useEffect(() => {
    if (spoken) (won ? sounds.win : sounds.card)();
  }, [spoken, won]);

  const askCoach = (): void => {
    if (!onCoach || !coach.ask) return;
    onCoach();
    coach.ask();
  };
  const next = view.legal.includes("next") ? (): void => onMoves(["next"]) : undefined;
  const nextPile = (): void => {
    const piles = view.legal.filter((move): move is Source => move.startsWith("take"));
    if (piles.length > 0) controls.tapSource(piles[(piles.indexOf(shown.source as Source) + 1) % piles.length]);
  };
  useKeys({
    ...ARROWS,
    ...Object.fromEntries(PLACES.map((place) => [place % 10, () => controls.tapPlace(place)])),
    ...{ d: () => controls.tapSource("deck"), c: () => controls.tapSource("centre"), p: nextPile },
    ...{ x: controls.discard, escape: controls.putBack, n: next, h: askCoach },
    ...{ s: openScorecard, m: () => setDialog("menu"), "?": () => setDialog("rules") },
  });

  function message(): Message {
    const nudge = extras.nudge && !coach.ask ? { name: extras.nudge, run: () => setDialog("menu") } : undefined;
    if (extras.news) return { action: nudge, ...extras.news };
    if (refusal) return { text: refusal, tone: "advice" };
    const said = prompt(shown, called);
    if (scored)
      return { ...said, action: next ? { name: "Next hole", run: next } : { name: "Scorecard", run: openScorecard } };
    if (guide?.on) {
      const text = (coach.ask && (lesson(shown) ?? coach.advice?.reason)) ?? said.text;
      return { text, tone: "advice", action: { name: "Skip guide", run: () => guide.turn(false) } };
    }
    const action = controls.putBack ? { name: "Put back", run: controls.putBack } : nudge;
    return coach.advice ? { text: coach.advice.reason, tone: "advice", action } : { ...said, action };
  }

  const near = view.seat ?? 0;
  const advised = coach.advice && spotsOf(coach.advice.move, near);
  return (
    <Screen
      title="Hang Ten"
      subtitle={`Hole ${view.hole} of ${view.holes} · ${view.seat === null ? "watching" : PRESETS[view.rules].name}`}
      tab={extras.tab}
      aside={
        <>
          {onCoach && (
            <Button kind="icon" icon={Lightbulb} disabled={!coach.ask} onClick={askCoach}>
              Coach
            </Button>
          )}
          <Button kind="icon" icon={ClipboardList} onClick={openScorecard}>
            Scorecard
          </Button>
          <Button kind="icon" icon={Menu} onClick={() => setDialog("menu")}>
            Menu
          </Button>
        </>
      }
    >
      <Board
        view={shown}
        players={players}
        near={near}
        notes={extras.notes}
        controls={view.seat === null ? undefined : { ...controls, advised }}
      />
      <Caption {...message()} spoken={spoken} />
      {won && <Confetti />}
      {dialog === "scorecard" && (
        <Dialog title={scored ? verdict(view, called) : "Scorecard"} onClose={close} wide>
          <MatchCard view={view} players={called} />
          {scored && (
            <div className="actions">
              {next && (
                <Button kind="primary" onClick={next}>
                  Next hole
                </Button>
              )}
              {extras.onward}
              <Button onClick={close}>See the cards</Button>
            </div>
          )}
        </Dialog>
      )}
      {dialog === "menu" && (
        <TableMenu
          first={
            <Button icon={BookOpen} onClick={() => setDialog("rules")}>
              Rules
            </Button>
          }
          onGuide={guide && !guide.on && !scored ? () => guide.turn(true) : undefined}
          onSettings={() => setDialog("settings")}
          onClose={close}
        >
          {extras.menu}
        </TableMenu>
      )}
      {dialog === "rules" && <HangTenRules rules={view.rules} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </Screen>
  );
}
