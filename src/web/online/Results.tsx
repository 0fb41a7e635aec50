import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { unwrap } from "../../cards/result.js";
import { GAMES } from "../../games.js";
import { replay } from "../../match/record.js";
import { viewOf } from "../../match/view.js";
import { lineupOf } from "../match/lineup.js";
import { verdict } from "../match/outcome.js";
import { Result } from "../match/Result.js";
import { paths } from "../paths.js";
import { archive } from "../storage/archive.js";
import type { FinishedMatch } from "../storage/formats.js";
import { tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { useVisible } from "./attention.js";
import { isPassing } from "./connection.js";
import type { Room } from "./useRoom.js";

/** What an online match goes by in the records. */
export const matchId = (code: string, match: number): string => `room-${code}-${match}`;

/**
 * Puts each match that this browser played in its records. The ticket names the match until its result has been
 * seen, so one that ended while its player was away is shown here, however the table has moved on.
 */
export function Results({ room }: { readonly room: Room }): ReactNode {
  const { code, key, table, ask } = room;
  const awaiting = tickets.use(() => tickets.find(code)?.awaiting);
  const [result, setResult] = useState<{ readonly match: number; readonly game: FinishedMatch }>();
  const visible = useVisible();

  const current = table.view ? table.match : undefined;
  const finished = table.view?.phase === "finished";
  const seated = table.seat !== null;
  const match = awaiting ?? (seated ? current : undefined);
  const due = match !== current || finished ? match : undefined;

  useEffect(() => {
    if (due === undefined) key.amend({ awaiting: seated ? current : undefined });
  }, [due, seated, current, key]);

  const record = useEffectEvent(async (match: number): Promise<void> => {
    const answer = await ask("record", { match, token: key.token });
    if (!answer.ok && isPassing(answer)) return;
    if (!answer.ok || answer.seat === null) return key.amend({ awaiting: undefined });
    const { record, seat, players, totals, finishedAt } = answer;
    const assisted = tickets.find(code)?.coached === match;
    const game = {
      id: matchId(code, match),
      game: answer.game,
      record,
      seat,
      players: [...players],
      totals: [...totals],
      finishedAt,
      assisted,
    };
    archive([game]);
    setResult({ match, game });
  });
  useEffect(() => {
    if (due !== undefined) void record(due);
  }, [due]);

  const unseen = awaiting !== undefined && result?.match === awaiting;
  const onTable = awaiting === current;
  useEffect(() => {
    if (unseen && onTable && visible) key.amend({ awaiting: undefined });
  }, [unseen, onTable, visible, key]);

  return unseen && !onTable && <Missed game={result.game} onClose={() => key.amend({ awaiting: undefined })} />;
}

function Missed({ game, onClose }: { readonly game: FinishedMatch; readonly onClose: () => void }): ReactNode {
  const [view] = useState(() => viewOf(GAMES[game.game], unwrap(replay(GAMES[game.game], game.record)), game.seat));
  const lineup = lineupOf(game.players, game.seat);
  return (
    <Dialog title={verdict(view, lineup)} onClose={onClose} wide>
      <p className="soft">This match ended while you were away. It is in your records.</p>
      <div className="result stack">
        <Result scores={view} lineup={lineup} />
      </div>
      <div className="actions">
        <Button kind="primary" onClick={onClose}>
          Back to the table
        </Button>
        <Button to={paths.matchReview(game.game, game.id)} onClick={onClose}>
          Review
        </Button>
      </div>
    </Dialog>
  );
}
