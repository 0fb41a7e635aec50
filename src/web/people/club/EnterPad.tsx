import { t } from "@lingui/core/macro";
import { ClipboardList } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../../cards/words.js";
import { formatDate, formatList, locale } from "../../base/language/formats.js";
import { nameOfGame } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import type { Pad } from "../../base/storage/formats.js";
import { pads } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { Complaint, Select } from "../../base/ui/fields.js";
import { Way } from "../../base/ui/Way.js";
import { standingOf } from "../../matches/pad/pad.js";
import { lineupOf } from "../../matches/play/lineup.js";
import { InnerPage } from "./parts.js";
import type { ClubProps } from "./useClub.js";

const { compare } = new Intl.Collator(locale(), { sensitivity: "base" });

const namesOn = ({ players }: Pad): string[] => lineupOf(players, null).players.map(({ name }) => name);

/** Makes a finished score pad of this device into one of the season's results. */
export function EnterPad({ club, chosen }: ClubProps & { readonly chosen?: string }): ReactNode {
  const finished = pads.use().filter(({ played, holes }) => played.length === holes);
  const pad = finished.find(({ id }) => id === chosen);
  return (
    <InnerPage club={club} title={t`Add a result`}>
      {pad ? (
        <WhoPlayed club={club} pad={pad} />
      ) : (
        <>
          <p>
            {finished.length > 0
              ? t`Choose a finished score pad.`
              : t`When you play with real cards, keep the score on a pad. When it is finished, you can add it to the season.`}
          </p>
          <ul className="club-list ways-on">
            {finished.map((pad) => (
              <li key={pad.id}>
                <Way
                  icon={ClipboardList}
                  name={formatList(namesOn(pad))}
                  note={`${nameOfGame(pad.game)} · ${formatDate(pad.changedAt)}`}
                  to={paths.club(club.code, "pad", pad.id)}
                />
              </li>
            ))}
          </ul>
          <div className="actions">
            <Button kind={finished.length > 0 ? undefined : "primary"} to={paths.pad()}>{t`Start a score pad`}</Button>
          </div>
        </>
      )}
    </InnerPage>
  );
}

function WhoPlayed({ club: { code, membership, ask }, pad }: ClubProps & { readonly pad: Pad }): ReactNode {
  const members = membership.page.members.filter(({ gone }) => !gone).sort((a, b) => compare(a.name, b.name));
  const names = namesOn(pad);
  const { totals } = standingOf(pad);
  const [ids, setIds] = useState(() =>
    names.map((name) => members.find((member) => compare(member.name, name) === 0)?.id ?? null),
  );
  const [complaint, setComplaint] = useState<string>();
  const options = [{ value: null, name: t`Not a member` }, ...members.map(({ id, name }) => ({ value: id, name }))];

  const add = async (): Promise<void> => {
    const scores = ids.flatMap((id, seat) => (id === null ? [] : { id, score: totals[seat] }));
    if (new Set(scores.map(({ id }) => id)).size < scores.length) return setComplaint(t`Choose each member only once.`);
    if (scores.length < 2) return setComplaint(t`A game counts when two or more members play in it.`);
    setComplaint(undefined);
    if ((await ask("enterResult", { pad: pad.id, game: pad.game, scores })).ok) navigate(paths.club(code));
  };

  return (
    <>
      <p>{t`Which member is each player?`}</p>
      <ul className="players">
        {names.map((name, seat) => (
          <li key={seat}>
            <p className="who">
              <b>{name}</b> <small className="soft small">{t`Scored ${{ score: formatScore(totals[seat]) }}`}</small>
            </p>
            <Select<number | null>
              label={name}
              options={options}
              value={ids[seat]}
              onChange={(id) => setIds(ids.with(seat, id))}
            />
          </li>
        ))}
      </ul>
      <p className="soft small">{t`If you add the same pad again, its result is corrected.`}</p>
      <Complaint>{complaint}</Complaint>
      <div className="actions">
        <Button kind="primary" onClick={add}>{t`Add to the season`}</Button>
      </div>
    </>
  );
}
