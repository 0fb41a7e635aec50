import { Swords } from "lucide-react";
import { type ReactNode, useId, useMemo } from "react";
import { sum } from "../../cards/statistics.js";
import { PRESETS } from "../../golf/presets.js";
import { formatDay } from "../daily/days.js";
import { isNumbered } from "../golf/dealt.js";
import { linkTo, paths } from "../paths.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { NameInput } from "../ui/NameInput.js";
import { ShareBox } from "../ui/ShareBox.js";
import { useKept } from "../ui/useKept.js";
import type { CardProps } from "./CourseCard.js";
import { type Course, rowOf } from "./course.js";
import { formatChallenge, MAX_ROWS } from "./link.js";

/** The button that sends a finished course on, with the player's row and the others that it has gathered. */
export function Send(card: CardProps): ReactNode {
  const [open, setOpen] = useKept("send", false);
  const title = card.rivals.length > 0 ? "Send your reply" : "Challenge a friend";
  return (
    <>
      <Button icon={Swords} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Letter {...card} />
        </Dialog>
      )}
    </>
  );
}

function Letter({ course, played, rivals }: CardProps): ReactNode {
  const field = useId();
  const name = useSettings((settings) => settings.name);

  const link = useMemo(() => {
    const best = rivals.toSorted((a, b) => sum(a.scores) - sum(b.scores)).slice(0, MAX_ROWS - 1);
    const rows = [rowOf(name, played), ...rivals.filter((rival) => best.includes(rival)).map(({ row }) => row)];
    return linkTo(paths.challenge(formatChallenge({ course, rows })));
  }, [course, played, rivals, name]);

  return (
    <>
      <p>
        The link carries your name and your moves
        {rivals.length > 0 &&
          `, with ${rivals.length < MAX_ROWS ? "the other rows" : "the best seven other rows"} of your card`}
        . A friend sees each score once they have played that hole.
      </p>
      <div className="field">
        <label className="label" htmlFor={field}>
          Your name
        </label>
        <NameInput
          id={field}
          autoComplete="nickname"
          value={name}
          onChange={(name) => useSettings.setState({ name })}
        />
      </div>
      <ShareBox
        label="Your challenge"
        text={`${name || "A friend"} challenges you at Underpar: ${courseName(course)}.\n${link}`}
      />
    </>
  );
}

function courseName(course: Course): string {
  if (course.day) return `the daily deal of ${formatDay(course.day)}`;
  const { name } = PRESETS[course.rules];
  if (course.holes > 1) return `a round of ${name}`;
  return isNumbered(course) ? `${name}, deal ${course.deal}` : `a hole of ${name}`;
}
