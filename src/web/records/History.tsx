import { ChartLine, Play } from "lucide-react";
import type { ReactNode } from "react";
import { count, formatScore } from "../../cards/words.js";
import { formatDay } from "../daily/days.js";
import { markOf } from "../golf/words.js";
import { paths } from "../paths.js";
import type { Summary } from "../storage/database.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { useKept } from "../ui/useKept.js";
import { isWin } from "./summary.js";
import { formatDate } from "./words.js";

const PAGE = 25;

/** Past games, the latest first. */
export function History({ games }: { readonly games: readonly Summary[] }): ReactNode {
  const [shown, setShown] = useKept("shown", PAGE);
  return (
    <section className="field">
      <h2 className="label">Past games</h2>
      <ol className="history">
        {games
          .slice(-shown)
          .reverse()
          .map((game) => (
            <Entry key={game.id} game={game} />
          ))}
      </ol>
      {games.length > PAGE && (
        <Button disabled={shown >= games.length} onClick={() => setShown(2 * shown)}>
          Show more
        </Button>
      )}
    </section>
  );
}

function nameOf(game: Summary): string {
  if (game.game !== "golf") return `${count(game.holes, "hole")}, ${game.players.length} players`;
  return game.daily ? `Daily, ${formatDay(game.daily.day, { dateStyle: "medium" })}` : `Deal ${game.deal}`;
}

function Entry({ game }: { readonly game: Summary }): ReactNode {
  const golf = game.game === "golf";
  const notes = [
    isWin(game) ? "Won" : "Lost",
    formatDate(game.finishedAt),
    golf && game.round && "in a round",
    game.assisted && "assisted",
  ];
  return (
    <li>
      <span className={classes("mark", golf ? markOf(game.score) : isWin(game) && "circle")}>
        {formatScore(golf ? game.score : game.totals[game.seat ?? 0])}
      </span>
      <p>
        <b>{nameOf(game)}</b> <small className="soft small">{notes.filter(Boolean).join(" · ")}</small>
      </p>
      {golf && (
        <Button kind="icon" icon={ChartLine} to={paths.review(game, game.moves)}>
          {`Review: ${nameOf(game)}`}
        </Button>
      )}
      <Button kind="icon" icon={Play} to={golf ? paths.replay(game, game.moves) : paths.matchReplay(game.id)}>
        {`Replay: ${nameOf(game)}`}
      </Button>
    </li>
  );
}
