import { Award } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { useArchive } from "../storage/archive.js";
import type { Finished } from "../storage/formats.js";
import "./bests.css";

type Props = Pick<Finished, "game" | "id">;

/** The code is fetched when the first game ends. If that fails, the result is shown without its news. */
const fetchNews = ({ game, id }: Props): Promise<string[]> =>
  Promise.all([import("./news.js"), import("./played.js")]).then(
    async ([{ newsOf }, { allPlayed }]) => newsOf(id, await allPlayed(game)),
    () => [],
  );

/** The personal bests and milestones of a finished game, for its result. With none, it takes no room. */
export function PersonalBests({ game, id }: Props): ReactNode {
  const news = useArchive(useCallback(() => fetchNews({ game, id }), [game, id])) ?? [];
  return (
    <div className={news.length > 0 ? "bests" : "unseen"} aria-live="polite">
      {news.map((line) => (
        <p key={line}>
          <Award aria-hidden /> {line}
        </p>
      ))}
    </div>
  );
}
