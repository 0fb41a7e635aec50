import { t } from "@lingui/core/macro";
import { History, Tag } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { accept } from "../../../cards/result.js";
import { formatScore } from "../../../cards/words.js";
import { winners } from "../../../match/seats.js";
import { MAX_TITLE_LENGTH } from "../../../protocol/limits.js";
import type { MatchResult } from "../../../protocol/messages.js";
import { formatDate } from "../../base/language/formats.js";
import { nameOfGame } from "../../base/language/names.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { creditStandIns } from "./Results.js";
import { TextForm } from "./TextForm.js";
import { isHost, type Room } from "./useRoom.js";

interface Props {
  readonly room: Room;
  readonly onClose: () => void;
}

/** The buttons for a table's name and its past matches. */
export function TableOptions({ room }: Pick<Props, "room">): ReactNode {
  const { match, view, settings } = room.table;
  const [dialog, setDialog] = useState<"name" | "past">();
  const close = (): void => setDialog(undefined);
  const hasPast = match > (view && view.phase !== "finished" ? 1 : 0);
  return (
    <>
      {isHost(room) && (
        <Button icon={Tag} onClick={() => setDialog("name")}>
          {settings.title === null ? t`Name this table` : t`Rename this table`}
        </Button>
      )}
      {hasPast && <Button icon={History} onClick={() => setDialog("past")}>{t`Past matches`}</Button>}
      {dialog === "name" && <Naming room={room} onClose={close} />}
      {dialog === "past" && <PastMatches room={room} onClose={close} />}
    </>
  );
}

/** An empty name takes the name away. */
function Naming({ room: { table, ask }, onClose }: Props): ReactNode {
  const [before] = useState(table.settings.title ?? "");
  const save = async (title: string): Promise<void> => {
    if ((await ask("configure", { title: title.trim() || null })).ok) onClose();
  };
  return (
    <Dialog title={t`Name this table`} onClose={onClose}>
      <TextForm
        label={t`Table name`}
        action={t`Save`}
        input={(field) => (
          <input className="input" {...field} defaultValue={before} maxLength={MAX_TITLE_LENGTH} autoComplete="off" />
        )}
        parse={accept}
        primary
        onSubmit={save}
      />
    </Dialog>
  );
}

type PastMatch = Omit<MatchResult, "record" | "seat">;

function PastMatches({ room: { ask }, onClose }: Props): ReactNode {
  const [matches, setMatches] = useState<readonly PastMatch[]>([]);
  const [before, setBefore] = useState<number>();
  useEffect(() => {
    void ask("pastMatches", { before }).then(
      (answer) => answer.ok && setMatches((later) => [...later, ...answer.matches]),
    );
  }, [ask, before]);
  const earliest = matches.at(-1)?.match ?? 1;
  return (
    <Dialog title={t`Past matches`} onClose={onClose}>
      <ol className="past-matches">
        {matches.map((match) => (
          <li key={match.match}>
            <p className="soft small">
              {[t`Match ${{ number: match.match }}`, nameOfGame(match.game), formatDate(match.finishedAt)].join(" · ")}
            </p>
            <Totals {...match} />
          </li>
        ))}
      </ol>
      {earliest > 1 && earliest !== before && (
        <Button onClick={() => setBefore(earliest)}>{t`Show earlier matches`}</Button>
      )}
    </Dialog>
  );
}

/** The lowest first. */
function Totals({ players, totals, stoodIn }: PastMatch): ReactNode {
  const named = creditStandIns(players.map((player, seat) => ({ ...player, stoodIn: stoodIn[seat] })));
  return (
    <ol className="row">
      {[...totals.keys()]
        .sort((a, b) => totals[a] - totals[b])
        .map((seat) => (
          <li key={seat} className={winners(totals).includes(seat) ? "winner" : undefined}>
            <bdi>{named[seat].name}</bdi> <b>{formatScore(totals[seat])}</b>
          </li>
        ))}
    </ol>
  );
}
