import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { formatCode } from "../../protocol/code.js";
import { paths } from "../paths.js";
import { useSettings } from "../storage/settings.js";
import { tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Complaint } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { connect, request } from "./connection.js";
import { CodeForm, NameForm } from "./TextForm.js";

/** The way in: make a table, or go to one. */
export function Door(): ReactNode {
  const [complaint, setComplaint] = useState<string>();
  const mine = tickets.use();

  const create = async (name: string): Promise<void> => {
    const { rules, holes } = useSettings.getState().hangten as { rules: "standard"; holes: number };
    const connection = connect();
    const answer = await request(connection, "create", { name, rules, holes });
    connection.disconnect();
    if (!answer.ok) return setComplaint(answer.message);
    tickets.put({ room: answer.room, token: answer.token });
    navigate(paths.room(answer.room));
  };

  return (
    <Page title="Play with friends">
      <section className="stack">
        <h2>Make a table</h2>
        <p className="soft">You get a link to send. Nobody needs an account, and computers can fill the empty seats.</p>
        <NameForm action="Make a table" onSubmit={create} />
        <Complaint>{complaint}</Complaint>
      </section>
      <section className="stack">
        <h2>Or join one</h2>
        <CodeForm />
      </section>
      {mine.length > 0 && (
        <section className="stack">
          <h2>Your tables</h2>
          <div className="row">
            {mine.map(({ room }) => (
              <Button key={room} to={paths.room(room)}>
                {formatCode(room)}
              </Button>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
