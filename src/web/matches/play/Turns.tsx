import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { AnyView } from "../../../games.js";
import { historyOf } from "../../../match/history.js";
import type { Layout } from "../../../match/hole.js";
import type { Seat } from "../../../match/seats.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Face } from "./Face.js";
import { type Lineup, subjectOf } from "./lineup.js";
import { Cards } from "./Seat.js";
import { turnInFull } from "./words.js";
import "./players.css";

interface Props {
  readonly view: AnyView;
  readonly lineup: Lineup;
}

/** This hole's turns, the latest first: everyone's, or one seat's. */
export function Turns({ view, lineup, seat }: Props & { readonly seat?: Seat }): ReactNode {
  const turns = historyOf(view).filter((turn) => seat === undefined || turn.seat === seat);
  if (turns.length === 0) return <p className="soft">{t`No turns yet.`}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keys must be able to do that
    <ol className="players turns" reversed tabIndex={0} aria-label={t`Turns, newest first`}>
      {turns.reverse().map((turn, i) => (
        <li key={turns.length - i}>
          <Face {...lineup.players[turn.seat]} />
          <p className="who">
            {seat === undefined && <b>{lineup.players[turn.seat].name}</b>} <span>{turnInFull(turn, lineup)}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** A rival's layout at full size, and how it came to be so. */
export function CloseUp(props: Props & { seat: Seat; seen?: Layout; onClose: () => void }): ReactNode {
  const { view, lineup, seat, seen, onClose } = props;
  const { you, name } = subjectOf(lineup, seat);
  return (
    <Dialog title={you ? t`Your cards` : t`${name}'s cards`} onClose={onClose}>
      <div className="felt spread">
        <Cards game={view.game} rules={view.rules} layout={view.layouts[seat]} seen={seen} />
      </div>
      <Turns view={view} lineup={lineup} seat={seat} />
    </Dialog>
  );
}
