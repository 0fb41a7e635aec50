import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { ClubPage, NamedTally, Tally } from "../../../protocol/club.js";
import { Face } from "../../matches/play/Face.js";
import { Ranking } from "../contest/Ranking.js";
import { memberOf } from "../online/membership.js";
import { formatPoints } from "./words.js";

interface Props {
  readonly page: Pick<ClubPage, "members">;
  /** Best first. */
  readonly tallies: readonly (Tally | NamedTally)[];
  /** The reader's id. */
  readonly own?: number;
  /** Picks the rows to show, if not all. */
  readonly show?: (tally: Tally, index: number) => boolean;
}

const POINTS = { heading: t`Points`, cell: ({ points }: Tally) => formatPoints(points), look: () => "main-figure" };
const COLUMNS = [
  POINTS,
  {
    heading: t({ message: "Played", comment: "A narrow column: how many games" }),
    cell: ({ played }: Tally) => played,
  },
  { heading: t({ message: "Wins", comment: "A narrow column" }), cell: ({ wins }: Tally) => wins },
];

/** The leaderboard of a season or an evening. A `brief` one has only the points. */
export function Standings({
  page,
  tallies,
  own,
  show = () => true,
  brief,
}: Props & { readonly brief?: boolean }): ReactNode {
  const rows = tallies.filter(show).map((tally) => ({ ...memberOf(page, tally.id), ...tally }));
  return <Ranking caption={t`Standings`} field={tallies} rows={rows} columns={brief ? [POINTS] : COLUMNS} own={own} />;
}

/** Those who tie share a step. */
export function Podium({ page, tallies }: Props): ReactNode {
  return (
    <ol className="club-podium" aria-label={t`Podium`}>
      {[1, 2, 3].map((place) => {
        const placed = tallies.filter((tally) => tally.place === place);
        return (
          placed.length > 0 && (
            <li key={place} data-place={place}>
              {placed.map(({ id }) => {
                const { name, face } = memberOf(page, id);
                return (
                  <p key={id} className={placed.length > 1 ? "shared" : undefined}>
                    <Face name={name} face={face} level={null} /> <bdi>{name}</bdi>
                  </p>
                );
              })}
              <div>
                <b>{place}</b> <small>{formatPoints(placed[0].points)}</small>
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
