// What an organiser does before, during and after an evening.
import { t } from "@lingui/core/macro";
import { Bot, Coffee, Flag, ListChecks, ListOrdered, Presentation, Undo2, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Evening } from "../../../protocol/club.js";
import { GAP } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Choice } from "../../base/ui/fields.js";
import { Face } from "../../matches/play/Face.js";
import { MatchOptions } from "../../matches/play/MatchOptions.js";
import { tableName } from "../online/InClub.js";
import { Invitation, LinkCard } from "../online/Invitation.js";
import { GAME_OPTIONS, usualMatch } from "../online/Lobby.js";
import { memberOf } from "../online/membership.js";
import { Confirm, Section } from "./parts.js";
import { type ClubProps, type DialogProps, useGranted } from "./useClub.js";
import { countCheckedIn, namesOf } from "./words.js";

interface Props extends ClubProps {
  readonly evening: Evening;
}

/** Short rounds let people meet more of the others. */
const USUAL_HOLES = 3;

export function NewEvening({ club: { code, membership, ensure }, onClose }: DialogProps): ReactNode {
  const [match, setMatch] = useState(() => {
    const { game, rules, holes } = membership.page.evening ?? { ...usualMatch("family"), holes: USUAL_HOLES };
    return { game, rules, holes };
  });
  const open = async (): Promise<void> => {
    if (!(await ensure("openEvening", match, "evening-on")).ok) return;
    onClose();
    navigate(paths.club(code, "evening"));
  };
  return (
    <Dialog title={t`Hold an evening`} onClose={onClose}>
      <p className="soft">{t`Each round seats everyone at tables of about four, for one match. There is one leaderboard.`}</p>
      <Choice
        label={t`Game`}
        options={GAME_OPTIONS}
        value={match.game}
        onChange={(game) => setMatch({ ...usualMatch(game), holes: match.holes })}
      />
      <MatchOptions {...match} players={[]} onChange={(change) => setMatch({ ...match, ...change })} />
      <div className="actions">
        <Button kind="primary" onClick={open}>{t`Open the evening`}</Button>
      </div>
    </Dialog>
  );
}

export function NextRound({ club: { ask }, evening }: Props): ReactNode {
  const round = evening.round + 1;
  return <Button kind="primary" onClick={() => ask("nextRound", { round })}>{t`Start round ${round}`}</Button>;
}

/** The tables that are still playing, and whom each waits for. */
export function TablesInPlay({ club: { membership, progress, ask }, evening: { tables, holes } }: Props): ReactNode {
  const { page } = membership;
  if (tables.every(({ finished }) => finished)) return null;
  return (
    <Section title={t`Still playing`}>
      <ul className="club-list">
        {tables.map(({ room, members, finished }, i) => {
          const {
            hole = 1,
            waitingFor = [],
            away = [],
            covered = [],
          } = progress.find((table) => table.room === room) ?? {};
          const slow = waitingFor.filter((id) => !covered.includes(id));
          const notes = [
            slow.length > 0 ? t`Waiting for ${{ names: namesOf(page, slow) }}.` : undefined,
            away.length > 0 && t`Away: ${{ names: namesOf(page, away) }}.`,
            covered.length > 0 && t`A computer plays for ${{ names: namesOf(page, covered) }}.`,
          ].filter(Boolean);
          return (
            !finished && (
              <li key={room} className="line">
                <span>
                  <b>{`${tableName(i)} · ${t`Hole ${hole} of ${holes}`}`}</b>{" "}
                  <small className="soft small">{notes.join(" ") || namesOf(page, members)}</small>
                </span>
                <CoverButton
                  name={tableName(i)}
                  members={members.map((id) => memberOf(page, id))}
                  covered={covered}
                  onCover={(id) => ask("playFor", { room, id })}
                />
              </li>
            )
          );
        })}
      </ul>
    </Section>
  );
}

interface CoverProps {
  readonly name: string;
  readonly members: readonly { readonly id: number; readonly name: string }[];
  readonly covered: readonly number[];
  readonly onCover: (id: number) => Promise<{ readonly ok: boolean }>;
}

/** It asks for whom, since the turn may pass on while the organiser reaches for the button. */
function CoverButton({ name, members, covered, onCover }: CoverProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="icon" icon={Bot} onClick={() => setOpen(true)}>{t`${{ table: name }}: let a computer play`}</Button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <p className="soft">{t`A computer plays until they are back. If it makes most of their moves, they rank last at the table.`}</p>
          <div className="menu">
            {members.map(({ id, name }) => (
              <Button
                key={id}
                icon={Bot}
                disabled={covered.includes(id)}
                onClick={async () => (await onCover(id)).ok && setOpen(false)}
              >
                {t`Let a computer play for ${name}`}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function EveningTools({ club, evening }: Props): ReactNode {
  const { ask } = club;
  const { ended, round, tables } = evening;
  const [dialog, setDialog] = useState<"screen" | "players" | "end">();
  const close = (): void => setDialog(undefined);
  const between = tables.every(({ finished }) => finished);
  return (
    <Section title={t`You are an organiser`}>
      <div className="menu">
        <Button icon={Presentation} onClick={() => setDialog("screen")}>{t`Big screen`}</Button>
        {!ended && <Button icon={ListChecks} onClick={() => setDialog("players")}>{t`Who is checked in`}</Button>}
        {!ended && between && round > 0 && (
          <Button icon={ListOrdered} onClick={() => ask("nextRound", { round: round + 1, byStanding: true })}>
            {t`Start a round with the leaders together`}
          </Button>
        )}
        {!ended && <Button icon={Flag} onClick={() => setDialog("end")}>{t`End the evening`}</Button>}
      </div>
      {dialog === "screen" && <ScreenLink club={club} onClose={close} />}
      {dialog === "players" && <CheckedIn club={club} evening={evening} onClose={close} />}
      {dialog === "end" && (
        <Confirm
          title={t`End the evening?`}
          action={t`End the evening`}
          onConfirm={() => ask("endEvening", {})}
          onClose={close}
        >
          {between ? t`Everyone will see the podium and the final standings.` : t`Some tables are still playing.`}
        </Confirm>
      )}
    </Section>
  );
}

function ScreenLink({ club: { code, ask }, onClose }: DialogProps): ReactNode {
  const token = useGranted(ask, "openScreen", {})?.token;
  const path = token && paths.club(code, "screen", token);
  return (
    <Dialog title={t`Big screen`} onClose={onClose}>
      {path && (
        <>
          <LinkCard label={t`Link to the big screen`} path={path}>
            <b>{t`Open this link on the big screen.`}</b>
            {GAP}
            <span className="soft small">{t`Whoever has it can see the names and standings of your evenings.`}</span>
          </LinkCard>
          <div className="actions">
            <Button kind="primary" to={path}>{t`Show it on this device`}</Button>
            <Button
              onClick={async () => (await ask("closeScreens", {})).ok && onClose()}
            >{t`Close all big screens`}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function CheckedIn({ club: { code, membership, ask }, evening, onClose }: Props & DialogProps): ReactNode {
  return (
    <Dialog title={countCheckedIn(evening)} onClose={onClose}>
      <Invitation label={t`Club code`} code={code} path={paths.club(code, "check-in")} />
      <ul className="players">
        {evening.checkedIn.map((id) => {
          const { name, face } = memberOf(membership.page, id);
          const resting = evening.sittingOut.includes(id);
          return (
            <li key={id}>
              <Face name={name} face={face} level={null} />
              <p className="who">
                <b>{name}</b> {resting && <small className="soft small">{t`Sits out the next round`}</small>}
              </p>
              <Button
                kind="icon"
                icon={resting ? Undo2 : Coffee}
                onClick={() => ask(resting ? "checkIn" : "sitOut", { id })}
              >
                {resting ? t`Let ${name} play the next round` : t`Let ${name} sit out the next round`}
              </Button>
              <Button
                kind="icon"
                icon={UserX}
                onClick={() => ask("checkOut", { id })}
              >{t`Take ${name} out of the evening`}</Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
