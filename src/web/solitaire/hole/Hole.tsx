import { t } from "@lingui/core/macro";
import { BookOpen, ClipboardList, History, Lightbulb, Menu, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from "react";
import { DRAW, outcome } from "../../../golf/rules.js";
import { isNumbered, isOrderKnown, positionsOf, turnedIn } from "../../base/storage/dealt.js";
import type { GolfGame } from "../../base/storage/formats.js";
import { useMetBefore } from "../../base/storage/recording.js";
import { useSettings } from "../../base/storage/settings.js";
import { useKeys } from "../../base/table/keys.js";
import type { Message } from "../../base/table/Screen.js";
import { sounds } from "../../base/table/sound.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { SettingsDialog } from "../../base/ui/SettingsDialog.js";
import { useKept } from "../../base/ui/useKept.js";
import { type CardProps, CourseCard } from "../challenge/CourseCard.js";
import { challengeFrom, useRivals } from "../challenge/rivals.js";
import { ShareCourse } from "../challenge/ShareCourse.js";
import { keepReview, useReviewAhead } from "../review/reviewer.js";
import { GolfMenu } from "./GolfMenu.js";
import { GolfRules } from "./GolfRules.js";
import { leapt, mayRename, mustAsk, redone, takenBack, withMove, withRenamed, withTurned } from "./game.js";
import { lesson } from "./guide.js";
import { HoleScreen } from "./HoleScreen.js";
import { Result } from "./Result.js";
import { Signal, useLastWinnable } from "./signal.js";
import { Turning } from "./Turning.js";
import { Unseen } from "./Unseen.js";
import { useHint } from "./useHint.js";

/** A game, and what a single deal, the daily deal and a round each bring to it. */
interface Props {
  readonly game: GolfGame;
  readonly onChange: (game: GolfGame) => void;
  readonly title: string;
  readonly subtitle: string;
  /** Where the arrow leads, if not home. */
  readonly onBack?: () => void;
  /** The last of the tools, far from Undo. */
  readonly tool: ReactNode;
  /** Said before the first move. */
  readonly greeting?: Message;
  /** More for the menu. */
  readonly menu?: (close: () => void) => ReactNode;
  /** The result's title and its first line, if there is bigger news than the hole's. */
  readonly headline?: string;
  readonly lead?: ReactNode;
  /** More for the result, and the way on from it. */
  readonly summary?: ReactNode;
  readonly onward: ReactNode;
  /** What Share sends, if it is more than this hole. */
  readonly share?: CardProps;
}

/** One hole of Golf in play, with every aid. Give each game its own, by key. */
export function Hole({ game, onChange, ...occasion }: Props): ReactNode {
  const { rules, deal, moves, undone, guided = false } = game;
  const settings = useSettings();
  const positions = useMemo(() => positionsOf({ rules, deal }, moves), [rules, deal, moves]);
  const position = positions[moves.length];
  const over = outcome(position) !== "playing";

  const [dialog, setDialog] = useKept<"menu" | "rules" | "settings" | "scorecard" | "turning" | "renaming" | null>(
    "dialog",
    null,
  );
  const [resultClosed, setResultClosed] = useKept(`result closed ${game.id}`, false);
  const hint = useHint(position, moves, settings.playToWin ? "win" : "score", guided && !over);
  const signal = settings.signal && isOrderKnown(game);
  const lastWinnable = useLastWinnable(signal ? positions : null, moves);
  const winnable = lastWinnable === undefined ? undefined : lastWinnable === moves.length;

  const met = useMetBefore(game);
  const aided = !over && (signal || guided || met);
  useLayoutEffect(() => {
    if (aided && !game.assisted) onChange({ ...game, assisted: true });
  }, [aided, game, onChange]);

  useReviewAhead(game, !over);
  useEffect(() => {
    if (game.result) void keepReview(game.result);
  }, [game.result]);

  // A round has its own card, and a second try or a face-down deal cannot be played again by anyone else.
  const alone = !game.round && !game.practice && turnedIn(game) === undefined;
  const course = { rules, deal, holes: 1, day: game.daily?.day } as const;
  const played = game.result ? [game.result] : [];
  const card = { course, played, rivals: useRivals(course, played) };
  const challenged = alone && card.rivals.length > 0;

  const move = (move: string): void =>
    move === DRAW && mustAsk(game) ? setDialog("turning") : onChange(withMove(game, move));
  const goBackTo = (earlier: GolfGame): void => {
    if (!moves) return;
    setResultClosed(false);
    onChange(earlier);
  };
  const rewind = (length: number): void => goBackTo(leapt(game, length));
  const undo = (): void => goBackTo(takenBack(game));
  const redo = (): void => {
    if (!undone) return;
    onChange(redone(game));
    sounds.card();
  };
  const askHint = (): void => {
    if (over) return;
    onChange({ ...game, assisted: true });
    hint.ask();
  };
  useKeys({
    ...{ u: undo, "mod+z": undo, r: redo, "mod+y": redo, "mod+shift+z": redo },
    ...{ h: askHint, m: () => setDialog("menu"), "?": () => setDialog("rules") },
  });

  const goBack = winnable === false && lastWinnable !== -1 ? (): void => rewind(lastWinnable as number) : undefined;
  function message(): Partial<Message> | undefined {
    if (over) return { action: { name: t`Result`, run: () => setResultClosed(false) } };
    const action = goBack && { name: t`Go back`, run: goBack };
    if (hint.text) return { text: hint.text, tone: "advice", action };
    if (action) return { text: t`You cannot win from here.`, tone: "warning", action };
    if (guided) {
      const skip = { name: t`Skip guide`, run: () => onChange({ ...game, guided: false }) };
      return { text: lesson(position, moves, hint.line), tone: "advice", action: skip };
    }
    if (mayRename(game)) return { action: { name: t`Wrong card?`, run: () => setDialog("renaming") } };
    return moves ? undefined : (challenged && !game.result && challengeFrom(card.rivals)) || occasion.greeting;
  }

  const renaming = dialog === "renaming" && mayRename(game);
  const close = (): void => setDialog(null);
  return (
    <HoleScreen
      title={occasion.title}
      subtitle={occasion.subtitle}
      onBack={occasion.onBack}
      positions={positions}
      onMove={move}
      advice={hint.line}
      message={{ ...message(), id: hint.id }}
      status={signal && <Signal winnable={winnable} />}
      aside={
        <>
          {challenged && (
            <Button kind="icon" icon={ClipboardList} onClick={() => setDialog("scorecard")}>{t`Scorecard`}</Button>
          )}
          <Button kind="icon" icon={Menu} onClick={() => setDialog("menu")}>{t`Menu`}</Button>
        </>
      }
      tools={
        <>
          <Button kind="tool" icon={Undo2} disabled={!moves} onClick={undo}>{t`Undo`}</Button>
          <Button kind="tool" icon={Redo2} disabled={!undone} onClick={redo}>{t`Redo`}</Button>
          <Button kind="tool" icon={Lightbulb} disabled={over} onClick={askHint}>{t`Hint`}</Button>
          <Button kind="tool" icon={BookOpen} onClick={() => setDialog("rules")}>{t`Rules`}</Button>
          {occasion.tool}
        </>
      }
      result={
        !resultClosed && (
          <Result
            hole={game}
            first={game.result}
            headline={occasion.headline}
            lead={occasion.lead}
            offerWinnable={alone && !challenged && isNumbered(game)}
            onward={occasion.onward}
            more={
              <>
                {goBack && <Button kind="slim" icon={History} onClick={goBack}>{t`Go back`}</Button>}
                <ShareCourse {...(occasion.share ?? card)} />
              </>
            }
            onClose={() => setResultClosed(true)}
          >
            {challenged && <CourseCard {...card} />}
            {occasion.summary}
          </Result>
        )
      }
    >
      {settings.unseen && <Unseen stock={position.stock} />}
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
      {dialog === "scorecard" && (
        <Dialog title={t`Scorecard`} onClose={close}>
          <CourseCard {...card} />
          {game.result && <ShareCourse {...card} />}
        </Dialog>
      )}
      {((dialog === "turning" && mustAsk(game)) || renaming) && (
        <Turning
          cards={positions[moves.length - Number(renaming)].stock}
          onTurn={(card) => {
            close();
            onChange((renaming ? withRenamed : withTurned)(game, card));
          }}
          onClose={close}
        />
      )}
      {dialog === "rules" && <GolfRules rules={rules} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </HoleScreen>
  );
}
