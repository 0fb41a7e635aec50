import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { count } from "../../cards/words.js";
import { DEFAULT_LEVEL } from "../../hangten/bots/levels.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../hangten/match.js";
import { PRESETS } from "../../hangten/presets.js";
import type { Health } from "../../protocol/messages.js";
import { MatchOptions } from "../hangten/MatchOptions.js";
import { presetNote } from "../hangten/words.js";
import { tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Complaint } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { HouseRules } from "./HouseRules.js";
import { Invitation } from "./Invitation.js";
import { Seats } from "./Seats.js";
import { NameForm } from "./TextForm.js";
import type { Room } from "./useRoom.js";

/** Gives up the seat for good. */
export async function leave({ code, ask }: Room): Promise<void> {
  if (!(await ask("leave", {}))?.ok) return;
  tickets.remove(({ room }) => room === code);
  navigate("/");
}

export function Lobby({ room, network }: { readonly room: Room; readonly network: Health["network"] }): ReactNode {
  const { code, table, presence, isHost, ask } = room;
  const { rules, holes } = table.settings;
  const seated = table.seat !== null;
  const full = table.seats.length === MAX_PLAYERS;
  const missing = MIN_PLAYERS - table.seats.length;
  const host = table.seats[presence.host ?? -1]?.name ?? "the host";

  return (
    <Page title={seated ? "Your table" : "Join the table"}>
      {seated ? (
        <Invitation code={code} network={network} />
      ) : (
        <NameForm action="Take a seat" onSubmit={(name) => ask("join", { room: code, name })} />
      )}
      <Complaint>{room.live ? room.complaint : "The connection has dropped. Reconnecting…"}</Complaint>
      <Seats room={room} />
      {isHost ? (
        <>
          <div className="actions">
            <Button icon={Plus} disabled={full} onClick={() => ask("addBot", { level: DEFAULT_LEVEL })}>
              Add a computer
            </Button>
            <Button kind="primary" disabled={missing > 0} onClick={() => ask("start", {})}>
              {missing > 0 ? `Needs ${missing} more` : "Start the match"}
            </Button>
          </div>
          <MatchOptions rules={rules} holes={holes} onChange={(change) => ask("configure", change)} />
          <HouseRules room={room} />
        </>
      ) : (
        <p className="panel" role="status">
          <b>{`${count(holes, "hole")} of ${PRESETS[rules].name} Hang Ten.`}</b> {presetNote(rules)}{" "}
          {seated && `Waiting for ${host} to start.`}
        </p>
      )}
      {seated && <Button onClick={() => leave(room)}>Leave the table</Button>}
    </Page>
  );
}
