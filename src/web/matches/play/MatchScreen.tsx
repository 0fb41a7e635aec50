import { t } from "@lingui/core/macro";
import { BookOpen, ClipboardList, History, Lightbulb, Menu } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { AnyMove, AnyView } from "../../../games.js";
import { historyOf } from "../../../match/history.js";
import { type Seat, winners } from "../../../match/seats.js";
import { PersonalBests } from "../../base/bests/PersonalBests.js";
import { nameOfGame } from "../../base/language/names.js";
import { joinSentences, say } from "../../base/language/say.js";
import type { Player } from "../../base/storage/formats.js";
import { pace } from "../../base/storage/settings.js";
import { Celebration } from "../../base/table/Celebration.js";
import { ARROWS, useKeys } from "../../base/table/keys.js";
import { Caption, type Message, Screen } from "../../base/table/Screen.js";
import { sounds } from "../../base/table/sound.js";
import { TableMenu } from "../../base/table/TableMenu.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { SettingsDialog } from "../../base/ui/SettingsDialog.js";
import { useKept } from "../../base/ui/useKept.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "./Board.js";
import { presetName, UI } from "./games.js";
import { SHOWDOWN, spotsOf } from "./journeys.js";
import { lineupOf } from "./lineup.js";
import { RulesDialog } from "./MatchOptions.js";
import { highlight, isOver, verdict } from "./outcome.js";
import { Result } from "./Result.js";
import { ShareMatch } from "./ShareMatch.js";
import { Turns } from "./Turns.js";
import { useControls } from "./useControls.js";
import { useHint } from "./useHint.js";
import { useLook } from "./useLook.js";
import { announce, lastTurns, prompt } from "./words.js";

/** How long the verdict stands among the cards before the scorecard comes. After a win, the celebration holds it back. */
const VERDICT = 1300;

type Sheet = "menu" | "rules" | "settings" | "scorecard" | "turns";

interface Props {
  /** Tells this match from every other. Once it is finished, the records have it under this id. */
  readonly id: string;
  /** In place of the game's name. */
  readonly title?: string;
  readonly view: AnyView;
  readonly players: readonly Player[];
  /** Several people play on this device, so each is called by name. */
  readonly shared?: boolean;
  /** The seat that is called "you", if that is not the view's. */
  readonly you?: Seat | null;
  /** The device is on its way to this seat's person. With `ready`, it waits for them to say so, at their seat once the table has turned to it. */
  readonly handOver?: { readonly to: Seat; readonly ready?: () => void; readonly turned?: boolean };
  readonly onMoves: (moves: AnyMove[]) => void;
  /** The match is on this device, so a move is made as soon as it is sent. */
  readonly local?: boolean;
  /** Called when a hint is asked for. Without it there are no hints, and the guide gives no advice. */
  readonly onHint?: () => void;
  /** Given where there is a guide to turn on and off. */
  readonly guide?: { readonly on: boolean; readonly turn: (on: boolean) => void };
  /** For each seat: a word for its plate, and something to lay over it, such as a clock. A seat is positioned. */
  readonly notes?: readonly (string | undefined)[];
  readonly overlays?: readonly ReactNode[];
  /** Said in place of the prompt. */
  readonly news?: Message;
  readonly tab?: string;
  /** A second try at one hole: no other follows it, and nothing need be remembered. */
  readonly practice?: boolean;
  /** One more button by the title. */
  readonly aside?: ReactNode;
  readonly menu?: ReactNode;
  /** Something in the menu that is worth a button while others move. */
  readonly nudge?: string;
  /** Something else to do while others move. */
  readonly meanwhile?: Message["action"];
  /** A dialog that comes before the scorecard. */
  readonly cover?: ReactNode;
  /** Only a computer has played for this seat in this hole, so its player's look is still to come. */
  readonly unplayed?: boolean;
  /** Under the scorecard, between holes and at the end: what is to be read, and what can be done. */
  readonly summary?: ReactNode;
  readonly onward: ReactNode;
  /** Whatever makes the computers' moves. It is left out while the player has their look. */
  readonly computers?: ReactNode;
}

/** A match in play, here or online: only the source of its views differs. Give each match its own, by key. */
export function MatchScreen({ view, players, shared, handOver, onMoves, onHint, guide, ...extras }: Props): ReactNode {
  const { game, rules } = view;
  const { you = shared ? null : view.seat } = extras;
  const lineup = useMemo(() => lineupOf(players, you), [players, you]);
  const { seen, endLook } = useLook(extras.id, view, extras);
  const pause = interlude();
  const { shown, choosing, controls, marks, refusal } = useControls(view, onMoves, pause?.text, extras.local);
  const hint = useHint(choosing, lineup, onHint !== undefined && !pause, guide?.on === true);
  const [dialog, setDialog] = useKept<Sheet | null>(`dialog ${extras.id}`, null);
  const open = (sheet: Sheet) => (): void => setDialog(sheet);
  const close = (): void => setDialog(null);

  const scored = view.turn === null;
  const scores = { ...view, practice: extras.practice };
  const turning = useShowdown(view);
  const told = scored && !turning;
  const isOurs = (seat: Seat): boolean => (shared ? !players[seat].level : seat === you);
  const won = told && isOver(scores) && winners(view.totals).some(isOurs);
  // A layout effect, so that the scorecard goes with the new deal, and takes none of its first keys.
  useLayoutEffect(() => {
    if (!told) return;
    const timer = setTimeout(() => setDialog((open) => open ?? "scorecard"), won ? 0 : VERDICT * pace());
    return () => {
      clearTimeout(timer);
      setDialog((open) => (open === "scorecard" ? null : open));
    };
  }, [told, won, setDialog]);

  const spoken = announce(shown, lineup);
  useEffect(() => {
    if (spoken) (won ? sounds.win : sounds.card)();
  }, [spoken, won]);

  const askHint = (): void => {
    if (!hint.ask) return;
    onHint?.();
    hint.ask();
  };
  const legal: readonly AnyMove[] = pause || (scored && extras.practice) ? [] : view.legal;
  /** A move that has no card to tap. */
  const spokenMove = (move: AnyMove): (() => void) | undefined =>
    legal.includes(move) && !controls.putBack ? () => onMoves([move]) : undefined;
  const [next, knock, pass] = [spokenMove("next"), spokenMove("knock"), spokenMove("pass")];
  const nextPile = (): void => {
    const piles = legal.filter((move) => move === "pile" || move.startsWith("take"));
    if (piles.length > 0) controls.tapPile(piles[(piles.indexOf(shown.source as AnyMove) + 1) % piles.length]);
  };
  useKeys({
    ...ARROWS,
    ...Object.fromEntries(view.layouts[0].map((_, i) => [(i + 1) % 10, () => controls.tapPlace(i + 1)])),
    ...{ d: () => controls.tapPile("deck"), c: () => controls.tapPile(UI[game].upcard), p: nextPile },
    ...{
      x: pass ?? controls.discard,
      k: knock,
      escape: controls.putBack,
      n: next ?? handOver?.ready ?? endLook,
      h: askHint,
    },
    ...{ s: open("scorecard"), t: open("turns"), m: open("menu"), "?": open("rules") },
  });

  /** What must happen before this seat plays on. */
  function interlude(): Message | undefined {
    if (handOver) {
      const { name } = lineup.players[handOver.to];
      return { text: handOver.ready ? t`Pass to ${name}. Nobody else may look.` : t`Pass to ${name}.` };
    }
    const text = t`Remember your two cards. You will not see them again.`;
    return endLook && { text, tone: "advice", action: { name: t`Hide them`, run: endLook } };
  }

  function message(): Message {
    const offer = extras.nudge ? { name: extras.nudge, run: open("menu") } : extras.meanwhile;
    const nudge = legal.length === 0 ? offer : undefined;
    if (turning) return { text: t`Turning up the last cards…` };
    if (view.turn === null) {
      const action = next ? { name: t`Next hole`, run: next } : { name: t`Scorecard`, run: open("scorecard") };
      return { text: verdict(scores, lineup), ...extras.news, action };
    }
    if (pause) return pause;
    if (extras.news) return { action: nudge, ...extras.news };
    if (refusal) return { text: refusal, tone: "advice" };
    const text = prompt(shown, view.turn, lineup);
    const advice = hint.advice && say(hint.advice.sentence);
    if (guide?.on) {
      const turns = historyOf(view).filter(({ seat }) => seat === view.seat).length;
      const lesson = legal.length > 0 ? UI[game].lesson(shown, turns) : undefined;
      const pointer = lesson && advice && turns === 0 && shown.phase === "draw" && t`Try the marked one.`;
      return {
        text: joinSentences(lesson ?? advice ?? text, pointer),
        tone: "advice",
        action: nudge && extras.meanwhile,
      };
    }
    const action = controls.putBack ? { name: t`Put back`, run: controls.putBack } : nudge;
    return advice ? { text: advice, tone: "advice", action } : { text, action };
  }

  const said = message();
  const near = view.seat ?? 0;
  const kind = extras.practice ? t`Second try` : view.seat === null ? t`Watching` : presetName(game, rules);
  const good = scored ? highlight(scores, lineup) : undefined;
  // Knock, Ready and Hide them follow one another, so each has a place of its own.
  const ready = handOver?.turned && (
    <div className="ready">
      <Button kind="primary" onClick={handOver.ready}>
        {t`Ready`}
      </Button>
    </div>
  );
  const overlays = ready ? players.map((_, seat) => seat === near && ready) : extras.overlays;
  return (
    <Screen
      title={extras.title ?? nameOfGame(game)}
      subtitle={`${t`Hole ${{ hole: view.hole }} of ${{ holes: view.holes }}`} · ${kind}`}
      tab={extras.tab}
      onBack={extras.practice ? goBack : undefined}
      aside={
        <>
          {extras.aside}
          {onHint && (
            <Button kind="icon" icon={Lightbulb} disabled={!hint.ask} onClick={askHint}>
              {t`Hint`}
            </Button>
          )}
          <Button kind="icon" icon={History} onClick={open("turns")}>
            {t`Turns`}
          </Button>
          <Button kind="icon" icon={ClipboardList} onClick={open("scorecard")}>
            {t`Scorecard`}
          </Button>
          <Button kind="icon" icon={Menu} onClick={open("menu")}>
            {t`Menu`}
          </Button>
        </>
      }
    >
      <Board
        {...{ view: shown, lineup, near, seen, turning, notes: extras.notes, overlays }}
        marks={{ ...marks, advised: hint.advice && spotsOf(game, hint.advice.move, near) }}
        controls={view.seat === null ? undefined : controls}
      />
      <Caption
        {...said}
        alarm={lastTurns(view, lineup)}
        spoken={spoken === said.text ? undefined : spoken}
        roomy={guide?.on}
        lead={
          (knock ?? pass) && (
            <Button kind="slim primary" onClick={knock ?? pass}>
              {knock ? t`Knock` : t({ message: "Pass", comment: "A button: do not turn up a card" })}
            </Button>
          )
        }
      >
        {guide?.on && !scored && (
          <Button kind="slim" onClick={() => guide.turn(false)}>
            {t`Skip guide`}
          </Button>
        )}
      </Caption>
      {!endLook && extras.computers}
      <Celebration won={won} cards={view.layouts.flat().filter((card) => card !== null)}>
        {dialog === "scorecard" && !extras.cover && (
          <Dialog title={good ?? (scored ? verdict(scores, lineup) : t`Scorecard`)} onClose={close} wide late={won}>
            <div className={scored ? "result stack" : "stack"}>
              {good && <p className="soft">{verdict(scores, lineup)}</p>}
              <Result scores={scores} lineup={lineup} />
              {isOver(scores) && <PersonalBests game={game} id={extras.id} />}
              {scored && extras.summary}
            </div>
            {scored && (
              <div className="actions">
                {next && (
                  <Button kind="primary" onClick={next}>
                    {t`Next hole`}
                  </Button>
                )}
                {extras.onward}
                {isOver(scores) && <ShareMatch {...{ view, players, you }} />}
              </div>
            )}
          </Dialog>
        )}
      </Celebration>
      {dialog === "turns" && (
        <Dialog title={t`Turns in this hole`} onClose={close}>
          <Turns view={view} lineup={lineup} />
        </Dialog>
      )}
      {dialog === "menu" && (
        <TableMenu
          first={
            <Button icon={BookOpen} onClick={open("rules")}>
              {t`Rules`}
            </Button>
          }
          onGuide={guide && !guide.on && !scored ? () => guide.turn(true) : undefined}
          onSettings={open("settings")}
          onClose={close}
        >
          {extras.menu}
        </TableMenu>
      )}
      {dialog === "rules" && <RulesDialog game={game} rules={rules} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {extras.cover}
    </Screen>
  );
}

/** Whether the last cards of a hole are still being turned. A hole that was over when the screen opened has none. */
function useShowdown({ hole, turn }: AnyView): boolean {
  const [settled, setSettled] = useState(turn === null ? hole : 0);
  const turning = turn === null && settled !== hole && pace() > 0;
  useEffect(() => {
    if (!turning) return;
    const timer = setTimeout(() => setSettled(hole), SHOWDOWN * pace());
    return () => clearTimeout(timer);
  }, [turning, hole]);
  return turning;
}
