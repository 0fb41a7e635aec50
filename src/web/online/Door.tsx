import { Globe, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { allOf } from "../../cards/words.js";
import { GAMES, type GameName } from "../../games.js";
import { formatCode } from "../../protocol/code.js";
import type { Person } from "../../protocol/messages.js";
import { paths } from "../paths.js";
import { entries, tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Page } from "../ui/Page.js";
import { usualMatch } from "./Lobby.js";
import { CodeForm, NameForm } from "./TextForm.js";
import { Trouble } from "./Trouble.js";
import { useErrand } from "./useErrand.js";

/** The way in: make a table, go to one, or hold a contest. */
export function Door({ game }: { readonly game: GameName }): ReactNode {
  const { ask, ...trouble } = useErrand();
  const tables = tickets.use().filter(({ dead }) => !dead);
  const contests = entries.use().filter(({ dead }) => !dead);

  const create = async (person: Person): Promise<void> => {
    const answer = await ask("create", { ...person, ...usualMatch(game) });
    if (!answer.ok) return;
    tickets.put({ room: answer.room, token: answer.token });
    navigate(paths.room(answer.room));
  };

  return (
    <Page title="Play with friends">
      <Trouble of={trouble} />
      <section className="field">
        <h2>A table for {GAMES[game].title}</h2>
        <p className="soft">You get a link to send. Nobody needs an account, and computers can fill the empty seats.</p>
        <NameForm action="Make a table" onSubmit={create} />
      </section>
      <section className="ruled field">
        <h2>Join a table or a contest</h2>
        <CodeForm />
      </section>
      <section className="ruled field">
        <h2>For a club or an office</h2>
        <p className="soft">Everyone plays the same holes of Golf Solitaire, with a live leaderboard.</p>
        <Button icon={Trophy} to={paths.newContest}>
          Hold a contest
        </Button>
      </section>
      {tables.length + contests.length > 0 && (
        <section className="ruled field">
          <h2>Go back to</h2>
          <div className="menu">
            {tables.map(({ room, players = [] }) => (
              <Button key={room} icon={Globe} to={paths.room(room)}>
                {`${formatCode(room)} · ${allOf(players)}`}
              </Button>
            ))}
            {contests.map(({ contest, title }) => (
              <Button key={contest} icon={Trophy} to={paths.contest(contest)}>
                {title}
              </Button>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
