import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { GameName } from "../../../games.js";
import { paths } from "../../base/paths.js";
import { choosePlace } from "../../base/storage/places.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Choice, Toggle } from "../../base/ui/fields.js";
import { PACE, PACES, USUAL_SLOW_TURN } from "../online/HostSettings.js";
import { GAME_OPTIONS, usualMatch } from "../online/Lobby.js";
import { memberOf } from "../online/membership.js";
import { thisDevice, turnPush, usePush, useSubscription } from "../online/push.js";
import type { ClubProps, DialogProps } from "./useClub.js";

/** It asks only for what the other members are told. The rest is chosen at the table. */
export function NewTable({ club: { code, membership, ask }, onClose }: DialogProps): ReactNode {
  const { page, id } = membership;
  const [game, setGame] = useState<GameName>(
    () => page.results.flatMap(({ game }) => (game === "golf" ? [] : game)).at(0) ?? "family",
  );
  const [slow, setSlow] = useState(false);
  const [busy, setBusy] = useState(false);
  const create = async (): Promise<void> => {
    const { name, face } = memberOf(page, id);
    setBusy(true);
    const answer = await ask("create", {
      name,
      face,
      club: code,
      ...usualMatch(game),
      slow: slow ? USUAL_SLOW_TURN : null,
    });
    setBusy(false);
    if (!answer.ok) return;
    choosePlace({ venue: "room", code: answer.room, token: answer.token }, { state: "held", club: code });
    onClose();
    navigate(paths.room(answer.room));
  };
  return (
    <Dialog title={t`Start a table`} onClose={onClose}>
      <Choice label={t`Game`} options={GAME_OPTIONS} value={game} onChange={setGame} />
      <Choice
        label={PACE}
        options={PACES}
        value={slow}
        onChange={setSlow}
        note={slow ? t`Everyone plays their turn when they like, over days.` : t`Everyone plays at the same time.`}
      />
      <div className="actions">
        <Button kind="primary" disabled={busy} onClick={create}>{t`Make a table`}</Button>
      </div>
    </Dialog>
  );
}

/** The switch for a push when a member starts a table. The wish is stored with the membership, so linked devices share it. */
export function TableNews({ club: { keys, place, membership, askQuietly: ask } }: ClubProps): ReactNode {
  const { on, possible, problem } = usePush();
  const wanted = place?.notify;
  useSubscription(ask, "subscribeClub", wanted ? membership.token : undefined);
  useEffect(() => {
    if (!on || wanted !== false) return;
    void thisDevice(ask).then((device) => device && ask("unsubscribeClub", { endpoint: device.subscription.endpoint }));
  }, [on, wanted, ask]);
  const change = (notify: boolean): void => {
    keys.amend({ notify });
    if (notify) void turnPush(true);
  };
  // The reason that there can be none is given only to someone who asks.
  return (
    <Toggle
      label={t`Notify me of new tables`}
      note={wanted ? problem : undefined}
      on={on && wanted === true}
      onChange={possible ? change : () => keys.amend({ notify: true })}
    />
  );
}
