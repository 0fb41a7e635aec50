import { t } from "@lingui/core/macro";
import { Award } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { milestonesOf } from "../../base/bests/milestones.js";
import type { Summary } from "../../base/storage/database.js";
import { Fold } from "../../base/ui/Fold.js";
import { formatDate } from "./words.js";

interface Props {
  readonly game: Summary["game"];
  /** All that was played of it, in any preset. */
  readonly played: readonly Summary[];
}

export function MilestoneList({ game, played }: Props): ReactNode {
  const milestones = useMemo(() => milestonesOf(game, played), [game, played]);
  const [reached, all] = [milestones.filter(({ game }) => game).length, milestones.length];
  const next = milestones.find(({ game }) => !game)?.name;
  return (
    <section className="milestones panel">
      <Fold label={t`Milestones: ${reached} of ${all}`} note={next && t`Next: ${next}`}>
        <ul>
          {milestones.map(({ name, game }) => (
            <li key={name} className={game && "reached"}>
              <Award aria-hidden />
              <p>
                {name} <small className="soft small">{game ? formatDate(game.finishedAt) : t`Not yet`}</small>
              </p>
            </li>
          ))}
        </ul>
        <p className="soft small">{t`Assisted games do not count for scores, runs or wins.`}</p>
      </Fold>
    </section>
  );
}
