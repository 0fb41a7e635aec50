import { plural, t } from "@lingui/core/macro";
import type { ClubPage, ClubResult, Evening, SeasonGame } from "../../../protocol/club.js";
import { formatList, formatNumber } from "../../base/language/formats.js";
import { nameOfGame } from "../../base/language/names.js";
import { memberOf } from "../online/membership.js";

export const nameOfSeasonGame = (game: SeasonGame): string => (game === "golf" ? t`Golf Solitaire` : nameOfGame(game));

export const formatPoints = (points: number): string => formatNumber(points, 1);

export const countHoles = (holes: number): string => plural(holes, { one: "# hole", other: "# holes" });

export const countMembers = (count: number): string => plural(count, { one: "# member", other: "# members" });

export const seasonName = (number: number): string => t`Season ${number}`;

export const namesOf = (page: Pick<ClubPage, "members">, ids: readonly number[]): string =>
  formatList(ids.map((id) => memberOf(page, id).name));

export const EVENING = t({ message: "Club evening", comment: "A meeting with several tables and one leaderboard" });

export const countCheckedIn = ({ checkedIn }: Evening): string =>
  plural(checkedIn.length, { one: "# player checked in", other: "# players checked in" });

/** The game, and how far the evening has come. */
export function eveningNote({ game, holes, round, ended }: Evening): string {
  const stage = ended
    ? t`Final standings`
    : round > 0
      ? t({ message: `Round ${round}`, context: "of a club evening" })
      : t`Not started yet`;
  return [nameOfGame(game), countHoles(holes), stage].join(" · ");
}

export function winnersOf(page: ClubPage, { finishes }: ClubResult): string {
  const winners = finishes.filter(({ place }) => place === 1).map(({ id }) => id);
  const names = namesOf(page, winners);
  return winners.length === 1 ? t`${{ name: names }} won` : t`${names} shared the win`;
}

export function kindOf({ contest, pad }: ClubResult): string {
  if (contest !== undefined) return t`Contest`;
  return pad === undefined ? t({ message: "Match", context: "a game of several holes" }) : t`Score pad`;
}
