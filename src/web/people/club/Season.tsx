import { t } from "@lingui/core/macro";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type PastSeason, SEASON_GAMES, type SeasonGame } from "../../../protocol/club.js";
import { formatDate, formatList } from "../../base/language/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice } from "../../base/ui/fields.js";
import { useKept } from "../../base/ui/useKept.js";
import { memberOf } from "../online/membership.js";
import { downloadResults, downloadStandings } from "./files.js";
import { InnerPage, Section } from "./parts.js";
import { ResultList } from "./ResultList.js";
import { Standings } from "./Standings.js";
import { type ClubProps, useGranted } from "./useClub.js";
import { nameOfSeasonGame, seasonName } from "./words.js";

const GAMES = SEASON_GAMES.map((value) => ({ value, name: nameOfSeasonGame(value) }));

/** So many leaders are listed at first, with the reader. */
const LEADERS = 10;
/** Results are shown so many at a time. */
const RESULTS = 10;

interface Props extends ClubProps {
  readonly season: number;
  readonly game: SeasonGame;
}

/** The whole of this season, or of a past one. */
export function Season({ club }: ClubProps): ReactNode {
  const { page, id } = club.membership;
  const [past, setPast] = useKept<number | null>("season", null);
  const [game, setGame] = useKept<SeasonGame>("game", page.results.at(0)?.game ?? "family");
  const [all, showAll] = useKept("all", false);
  const season = past ?? page.season.number;
  const tallies = useGranted(club.ask, "season", { game, season }, page.standings)?.members.filter(
    ({ played }) => played,
  );
  const open = (number: number | null): void => {
    setPast(number);
    scrollTo(0, 0);
  };

  return (
    <InnerPage club={club} title={seasonName(season)}>
      {past !== null && <Button onClick={() => open(null)}>{t`Back to this season`}</Button>}
      <Choice label={t`Game`} options={GAMES} value={game} onChange={setGame} />
      {tallies?.length === 0 && <p className="soft">{t`This game has no results in this season.`}</p>}
      {tallies && tallies.length > 0 && (
        <>
          <Standings
            page={page}
            tallies={tallies}
            own={id}
            show={(tally, i) => all || i < LEADERS || tally.id === id}
          />
          {!all && tallies.length > LEADERS && (
            <Button onClick={() => showAll(true)}>{t`Show all ${{ count: tallies.length }}`}</Button>
          )}
          <p className="soft small">{t`Beat every other member in a game, and you get 10 points. Beat half of them, and you get 5.`}</p>
          <OwnRecord club={club} season={season} game={game} />
        </>
      )}
      <Results key={season} club={club} season={season} />
      {page.season.number > 1 && (
        <Section title={t`Past seasons`}>
          <PastSeasons key={page.season.number} club={club} onOpen={open} />
        </Section>
      )}
      <div className="ruled menu">
        <Button icon={Download} onClick={() => downloadStandings(club, season)}>{t`Download the standings`}</Button>
        <Button icon={Download} onClick={() => downloadResults(club, season)}>{t`Download the results`}</Button>
      </div>
    </InnerPage>
  );
}

function OwnRecord({ club: { membership, ask }, season, game }: Props): ReactNode {
  const { page } = membership;
  const records = useGranted(ask, "headToHead", { game, season }, page.standings)?.records ?? [];
  if (records.length === 0) return null;
  return (
    <Fold label={t`Your record against each member`}>
      <ul className="club-list">
        {records.map(({ id, won, tied, lost }) => (
          <li key={id} className="line">
            <span>
              <b>{memberOf(page, id).name}</b>{" "}
              <small className="soft small">{t`You won ${won}, tied ${tied} and lost ${lost}.`}</small>
            </span>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

/** The results with ids below `before`. The server gives them in pages, and each page shows the next when asked. */
function Results({ club, season, before }: Omit<Props, "game"> & { readonly before?: number }): ReactNode {
  const { page } = club.membership;
  const [count, setCount] = useState(RESULTS);
  const { results = [], more } = useGranted(club.ask, "results", { season, before }, page.standings) ?? {};
  if (results.length === 0) return null;
  const list = (
    <>
      <ResultList club={club} results={results.slice(0, count)} strikes={season === page.season.number} />
      {count > results.length
        ? more && <Results club={club} season={season} before={results.at(-1)?.id} />
        : (more || count < results.length) && (
            <Button onClick={() => setCount(count + RESULTS)}>{t`Show earlier results`}</Button>
          )}
    </>
  );
  return before === undefined ? <Section title={t`Results`}>{list}</Section> : list;
}

function winnersNote({ winners }: PastSeason): string {
  const lines = SEASON_GAMES.filter((game) => winners[game].length > 0).map(
    (game) => t`${{ game: nameOfSeasonGame(game) }}: ${{ names: formatList(winners[game].map(({ name }) => name)) }}`,
  );
  return lines.join(" · ") || t`No results`;
}

function PastSeasons({
  club,
  before,
  onOpen,
}: ClubProps & { readonly before?: number; readonly onOpen: (season: number) => void }): ReactNode {
  const seasons = useGranted(club.ask, "pastSeasons", { before })?.seasons ?? [];
  const [earlier, showEarlier] = useState(false);
  const earliest = seasons.at(-1)?.number ?? 1;
  return (
    <>
      <ul className="club-list">
        {seasons.map((season) => (
          <li key={season.number}>
            <button type="button" className="line" onClick={() => onOpen(season.number)}>
              <span>
                <b>{seasonName(season.number)}</b> <small className="soft small">{winnersNote(season)}</small>
              </span>
              <span className="soft small">{formatDate(season.ended, { month: "short", year: "numeric" })}</span>
            </button>
          </li>
        ))}
      </ul>
      {earlier && <PastSeasons club={club} before={earliest} onOpen={onOpen} />}
      {!earlier && earliest > 1 && <Button onClick={() => showEarlier(true)}>{t`Show earlier seasons`}</Button>}
    </>
  );
}
