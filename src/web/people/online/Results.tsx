import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { unwrap } from "../../../cards/result.js";
import { GAMES } from "../../../games.js";
import { replay } from "../../../match/record.js";
import { viewOf } from "../../../match/view.js";
import { paths } from "../../base/paths.js";
import { archive } from "../../base/storage/archive.js";
import type { FinishedMatch, Player } from "../../base/storage/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { lineupOf } from "../../matches/play/lineup.js";
import { verdict } from "../../matches/play/outcome.js";
import { Result } from "../../matches/play/Result.js";
import { isPassing } from "./connection.js";
import { useVisible } from "./looking.js";
import type { Room } from "./useRoom.js";

/** What an online match goes by in the records. */
export const matchId = (code: string, match: number): string => `room-${code}-${match}`;

interface Ended {
  readonly game: FinishedMatch;
  /** For each seat, whether a computer made most of its person's moves. */
  readonly stoodIn: readonly boolean[];
}

export const STOOD_IN = t`A computer played most of this match for you, so it counts as assisted and not as a win.`;

/** A result names the stand-in, and not the person, where it made most of the moves. */
export const creditStandIns = (players: readonly (Player & { readonly stoodIn?: boolean })[]): Player[] =>
  players.map((player) => (player.stoodIn ? { ...player, name: t`${{ name: player.name }}'s computer` } : player));

/**
 * Puts each match that this browser played in its records. The stored key names the match until its result has been
 * seen, so one that ended while its player was away is shown here, however the table has moved on.
 */
export function Results({ room }: { readonly room: Room }): ReactNode {
  const { code, keys, place, table, ask } = room;
  const awaiting = place?.awaiting;
  const [result, setResult] = useState<Ended & { readonly match: number }>();
  const visible = useVisible();

  const current = table.view ? table.match : undefined;
  const finished = table.view?.phase === "finished";
  const seated = table.seat !== null;
  const match = awaiting ?? (seated ? current : undefined);
  const due = match !== current || finished ? match : undefined;

  useEffect(() => {
    if (due === undefined) keys.amend({ awaiting: seated ? current : undefined });
  }, [due, seated, current, keys]);

  const record = useEffectEvent(async (match: number): Promise<void> => {
    const answer = await ask("record", { match, token: keys.token });
    if (!answer.ok && isPassing(answer)) return;
    if (!answer.ok || answer.seat === null) return keys.amend({ awaiting: undefined });
    const { record, seat, players, totals, finishedAt, stoodIn } = answer;
    const game = {
      id: matchId(code, match),
      game: answer.game,
      record,
      seat,
      players: [...players],
      totals: [...totals],
      finishedAt,
      assisted: stoodIn[seat] || keys.place?.coached === match,
      ...(stoodIn[seat] && { stoodIn: true }),
    };
    archive([game]);
    setResult({ match, game, stoodIn });
  });
  useEffect(() => {
    if (due !== undefined) void record(due);
  }, [due]);

  const unseen = awaiting !== undefined && result?.match === awaiting;
  const onTable = awaiting === current;
  useEffect(() => {
    if (unseen && onTable && visible) keys.amend({ awaiting: undefined });
  }, [unseen, onTable, visible, keys]);

  return unseen && !onTable && <Missed {...result} onClose={() => keys.amend({ awaiting: undefined })} />;
}

function Missed({ game, stoodIn, onClose }: Ended & { readonly onClose: () => void }): ReactNode {
  const [view] = useState(() => viewOf(GAMES[game.game], unwrap(replay(GAMES[game.game], game.record)), game.seat));
  const players = creditStandIns(game.players.map((player, seat) => ({ ...player, stoodIn: stoodIn[seat] })));
  const lineup = lineupOf(players, game.stoodIn ? null : game.seat);
  return (
    <Dialog title={verdict(view, lineup)} onClose={onClose} wide>
      <p className="soft">{t`This match ended while you were away. It is in your records.`}</p>
      {game.stoodIn && <p className="soft">{STOOD_IN}</p>}
      <div className="result stack">
        <Result scores={view} lineup={lineup} />
      </div>
      <div className="actions">
        <Button kind="primary" onClick={onClose}>{t`Back to the table`}</Button>
        <Button to={paths.matchReview(game.game, game.id)} onClick={onClose}>{t`Review`}</Button>
      </div>
    </Dialog>
  );
}
