import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Standing, Standings } from "../../protocol/contest.js";
import { Face } from "../match/Face.js";
import { classes } from "../ui/classes.js";
import { formatToPar, isTied } from "./words.js";

interface Props {
  readonly standings: Standings;
  /** The rows to show, if not all. */
  readonly entrants?: readonly Standing[];
  /** The reader's id. */
  readonly own?: number;
  /** What can be done to an entrant. */
  readonly action?: (entrant: Standing) => ReactNode;
}

export function Leaderboard({ standings, entrants = standings.entrants, own, action }: Props): ReactNode {
  return (
    <table className="leaderboard">
      <caption className="unseen">{t`Leaderboard`}</caption>
      <thead>
        <tr>
          <th scope="col">{t`Place`}</th>
          <th scope="col">{t`Name`}</th>
          <th scope="col">{t`To par`}</th>
          <th scope="col">{t`Holes`}</th>
          {action && (
            <th scope="col">
              <span className="unseen">{t`Remove`}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {entrants.map((entrant) => {
          const { id, name, face, place, toPar, scores } = entrant;
          return (
            <tr key={id} className={classes(place === 1 && "leader")} aria-current={id === own || undefined}>
              <td>{place === null ? "–" : `${isTied(standings, entrant) ? "T" : ""}${place}`}</td>
              <th scope="row">
                <div>
                  <Face name={name} face={face} level={null} />
                  <bdi>{name}</bdi>
                </div>
              </th>
              <td className={classes("to-par", toPar < 0 && "under-par")}>
                {place === null ? "–" : formatToPar(toPar)}
              </td>
              <td className={classes(scores.length === standings.holes && "complete")}>{scores.length}</td>
              {action && <td>{action(entrant)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
