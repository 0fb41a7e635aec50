import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Complaint } from "../../base/ui/fields.js";
import { joinLink, playerOf } from "./actions.js";
import { useDevices } from "./link.js";
import type { Trouble } from "./server.js";
import { TROUBLES } from "./words.js";

/** What is wrong with the code itself. */
const BAD_CODES: Readonly<Partial<Record<Trouble | "no-copy", string>>> = {
  "no-copy": t`This server has no games for that code. Check each letter. If the code is right, open Underpar on a linked device and try again.`,
  erased: t`That code no longer works, because its games were erased from the server.`,
  "shut-out": t`That code has been replaced. Use the new code, from the device that made it.`,
};

/** The code leaves the address, and the browser's history. */
const leave = (): void => navigate(paths.devices(), { replace: true });

/** Names the player whose code this is, and asks before anything is shared. Its children let the code be corrected. */
export function Joining({ code, children }: { readonly code: string; readonly children: ReactNode }): ReactNode {
  const isLinked = useDevices(({ link }) => link !== undefined);
  const [player, setPlayer] = useState<Awaited<ReturnType<typeof playerOf>>>();
  const [trouble, setTrouble] = useState<Trouble>();
  useEffect(() => {
    if (player) return;
    const asking = new AbortController();
    void playerOf(code, asking.signal).then((player) => asking.signal.aborted || setPlayer(player));
    return () => asking.abort();
  }, [code, player]);

  if (!player) return <p role="status">{t`Looking for your games…`}</p>;
  if (!player.ok) {
    return (
      <>
        <Complaint>{BAD_CODES[player.code] ?? TROUBLES[player.code as Trouble]}</Complaint>
        {children}
        <div className="actions">
          <Button onClick={leave}>{t`Cancel`}</Button>
          <Button onClick={() => setPlayer(undefined)}>{t`Try again`}</Button>
        </div>
      </>
    );
  }

  const { name } = player.value;
  const join = (): void => {
    const trouble = joinLink(code, player.value);
    if (trouble) setTrouble(trouble);
    else leave();
  };
  return (
    <>
      <h2>{name ? t`Are you ${name}?` : t`Is this your code?`}</h2>
      {!name && <p>{t`It belongs to a player who hasn't chosen a name.`}</p>}
      <p>{t`If you link, this device and the other ones get each other's games, records and seats. Unlinking doesn't take them back, so link only your own devices.`}</p>
      {isLinked && <p>{t`This device is linked with another code now. It will stop using that one.`}</p>}
      <Complaint>{trouble && TROUBLES[trouble]}</Complaint>
      <div className="actions">
        <Button onClick={leave}>{t`Cancel`}</Button>
        <Button kind="primary" onClick={join}>{t`Link this device`}</Button>
      </div>
    </>
  );
}
