import { type ReactNode, useId, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { PRESETS, RULES, type Rules } from "../../golf/presets.js";
import { ROUND_HOLES } from "../../golf/round.js";
import type { Standings } from "../../protocol/contest.js";
import { MAX_CONTEST_HOLES, MAX_ENTRANTS } from "../../protocol/limits.js";
import type { Person } from "../../protocol/messages.js";
import { parseTitle } from "../../protocol/name.js";
import { CodeForm, NameForm } from "../online/TextForm.js";
import { Trouble } from "../online/Trouble.js";
import { useErrand } from "../online/useErrand.js";
import { paths } from "../paths.js";
import { useSettings } from "../storage/settings.js";
import { entries } from "../storage/shelves.js";
import { Choice, Complaint, named, Select } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { storedEntry } from "./useContest.js";
import { formatTime } from "./words.js";

const UNTITLED = "Golf contest";
const HOUR = 3_600_000;
const LENGTHS = [
  { value: 3 * HOUR, name: "3 hours" },
  { value: 24 * HOUR, name: "A day" },
  { value: 7 * 24 * HOUR, name: "A week" },
  { value: null, name: "Until…" },
];
const HOLES = named(Array.from({ length: MAX_CONTEST_HOLES }, (_, i) => i + 1));
const PRESET_OPTIONS = RULES.map((value) => ({ value, name: PRESETS[value].name }));

/** A time as a `datetime-local` field has it. */
const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** The organiser's form. It starts from the settings of a contest `like` it, if one is given. */
export function OpenContest({ like }: { readonly like?: Standings }): ReactNode {
  const id = useId();
  const { ask, ...trouble } = useErrand();
  const planned = like ? like.due - like.opened : 7 * 24 * HOUR;
  const [title, setTitle] = useState(like?.title ?? "");
  const [rules, setRules] = useState<Rules>(like?.rules ?? useSettings.getState().golfRules);
  const [holes, setHoles] = useState(like?.holes ?? ROUND_HOLES);
  const [length, setLength] = useState(
    LENGTHS.find(({ value }) => value && Math.abs(value - planned) < HOUR / 4)?.value ?? null,
  );
  const [until, setUntil] = useState(() => localTime(Date.now() + planned));
  const [complaint, setComplaint] = useState<string>();
  const closing = (): number => (length === null ? new Date(until).getTime() : Date.now() + length);

  const open = async (person: Person): Promise<void> => {
    const parsed = parseTitle(title.trim() || UNTITLED);
    const closes = closing();
    const fault = !parsed.ok
      ? parsed.message
      : closes > Date.now()
        ? undefined
        : "Choose a closing time that is still to come.";
    setComplaint(fault);
    if (!parsed.ok || fault) return;
    const answer = await ask("openContest", { ...person, title: parsed.value, rules, holes, closes });
    if (!answer.ok) return;
    entries.put(storedEntry(answer));
    navigate(paths.contest(answer.contest), { replace: true });
  };

  return (
    <Page title="Hold a contest">
      <Trouble of={trouble} />
      <p className="soft">
        Up to {MAX_ENTRANTS} people play the same holes of Golf Solitaire, when they like. The server deals, and there
        is no undo and no hint.
      </p>
      <div className="field">
        <label className="label" htmlFor={id}>
          Title
        </label>
        <input
          id={id}
          className="input"
          placeholder={UNTITLED}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
      </div>
      <div className="pair">
        <div className="field">
          <span className="label" aria-hidden>
            Preset
          </span>
          <Select label="Preset" options={PRESET_OPTIONS} value={rules} onChange={setRules} />
        </div>
        <div className="field">
          <span className="label" aria-hidden>
            Holes
          </span>
          <Select label="Holes" options={HOLES} value={holes} onChange={setHoles} />
        </div>
      </div>
      <Choice
        label="Open for"
        options={LENGTHS}
        value={length}
        onChange={setLength}
        note={length === null ? undefined : `It closes ${formatTime(closing())}, or when you close it.`}
      />
      {length === null && (
        <input
          className="input"
          type="datetime-local"
          aria-label="Closing time"
          value={until}
          onChange={(event) => setUntil(event.target.value)}
        />
      )}
      <NameForm action="Open the contest" onSubmit={open} />
      <Complaint>{complaint}</Complaint>
      {!like && (
        <section className="ruled field">
          <h2>Or enter one</h2>
          <CodeForm />
        </section>
      )}
    </Page>
  );
}
