import { plural, t } from "@lingui/core/macro";
import { Fragment, type ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import type { AnyView } from "../../../games.js";
import type { Recap } from "../../../protocol/table.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Fold } from "../../base/ui/Fold.js";
import { Face } from "../../matches/play/Face.js";
import type { Lineup } from "../../matches/play/lineup.js";
import { verdict } from "../../matches/play/outcome.js";
import { Cards } from "../../matches/play/Seat.js";
import { turnInFull } from "../../matches/play/words.js";

/** More turns than this are folded away if their hole has ended, so that its cards are in sight. */
const FEW = 3;

interface Props {
  readonly recap: Recap;
  readonly lineup: Lineup;
  readonly onClose: () => void;
}

/** What a player missed, in the order that it happened: each hole's turns, and then how that hole ended. */
export function RecapDialog({ recap: { turns, holes }, lineup, onClose }: Props): ReactNode {
  const numbers = [...new Set([...holes, ...turns].map(({ hole }) => hole))].sort((a, b) => a - b);
  return (
    <Dialog title={t`While you were away`} onClose={onClose} wide={holes.length > 0}>
      {numbers.map((hole) => {
        const ended = holes.find((view) => view.hole === hole);
        const missed = turns.filter((turn) => turn.hole === hole);
        const list = <MissedTurns turns={missed} lineup={lineup} />;
        return (
          <Fragment key={hole}>
            {(numbers.length > 1 || ended) && <h3 className="label">{t`Hole ${hole}`}</h3>}
            {ended && missed.length > FEW ? (
              <Fold label={plural(missed.length, { one: "# turn", other: "# turns" })}>{list}</Fold>
            ) : (
              list
            )}
            {ended && <EndedHole view={ended} lineup={lineup} />}
          </Fragment>
        );
      })}
      <div className="actions">
        <Button kind="primary" onClick={onClose}>{t`Back to the table`}</Button>
      </div>
    </Dialog>
  );
}

function MissedTurns({ turns, lineup }: Pick<Recap, "turns"> & Pick<Props, "lineup">): ReactNode {
  if (turns.length === 0) return null;
  const nameFor = ({ seat, standIn }: Recap["turns"][number]): string => {
    const { name } = lineup.players[seat];
    if (!standIn) return name;
    return seat === lineup.you ? t`A computer played for you` : t`A computer played for ${name}`;
  };
  return (
    <ol className="players turns">
      {turns.map((turn, i) => (
        <li key={i}>
          <Face {...lineup.players[turn.seat]} />
          <p className="who">
            <b>{nameFor(turn)}</b> <span>{turnInFull(turn, lineup)}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** Everyone's cards and score, the lowest first. */
function EndedHole({ view, lineup }: { readonly view: AnyView } & Pick<Props, "lineup">): ReactNode {
  const { game, rules, layouts, scorecard, totals } = view;
  const scores = scorecard[scorecard.length - 1];
  const order = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
  return (
    <section className="field">
      <p>
        <b>{verdict(view, lineup)}</b>
      </p>
      <ol className="ended-hole">
        {order.map((seat) => (
          <li key={seat} className="felt spread">
            <p>
              <bdi>{lineup.players[seat].name}</bdi> <b>{formatScore(scores[seat])}</b>{" "}
              {view.hole > 1 && <small className="soft">{t`total ${{ score: formatScore(totals[seat]) }}`}</small>}
            </p>
            <Cards game={game} rules={rules} layout={layouts[seat]} />
          </li>
        ))}
      </ol>
    </section>
  );
}
