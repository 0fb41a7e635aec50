import { t } from "@lingui/core/macro";
import { type ReactNode, useId, useMemo } from "react";
import { sum } from "../../../cards/statistics.js";
import { formatDay } from "../../base/days.js";
import { GAP, joinSentences } from "../../base/language/say.js";
import { linkTo, paths } from "../../base/paths.js";
import { isNumbered, turnedIn } from "../../base/storage/dealt.js";
import { useSettings } from "../../base/storage/settings.js";
import { NameInput } from "../../base/ui/NameInput.js";
import { ShareBox } from "../../base/ui/ShareBox.js";
import { DailyShare } from "../daily/DailyShare.js";
import { presetName } from "../hole/words.js";
import type { CardProps } from "./CourseCard.js";
import { type Course, rowOf } from "./course.js";
import { formatChallenge, MAX_ROWS } from "./link.js";

/** A finished course is sent as a challenge, unless its stock was face down. Of any other, only the cards are sent. */
export default function CourseLinks(card: CardProps): ReactNode {
  const { course, played } = card;
  const finished = played.length === course.holes && turnedIn(course) === undefined;
  return (
    <>
      {finished && course.day && <DailyShare day={course.day} result={played[0]} />}
      {finished ? (
        <Challenge {...card} />
      ) : course.holes > 1 ? (
        <ShareBox label={t`Link to these nine deals`} text={linkTo(paths.round(course))} />
      ) : (
        <ShareBox label={t`Link to this deal`} text={linkTo(paths.deal(course))} />
      )}
    </>
  );
}

/** A link with the player's row, and the others that their card has gathered. */
function Challenge({ course, played, rivals }: CardProps): ReactNode {
  const field = useId();
  const name = useSettings((settings) => settings.name);
  const link = useMemo(() => {
    const best = rivals.toSorted((a, b) => sum(a.scores) - sum(b.scores)).slice(0, MAX_ROWS - 1);
    const rows = [rowOf(name, played), ...rivals.filter((rival) => best.includes(rival)).map(({ row }) => row)];
    return linkTo(paths.challenge(formatChallenge({ course, rows })));
  }, [course, played, rivals, name]);
  const challenge = name ? t`${name} challenges you in Underpar.` : t`A friend challenges you in Underpar.`;

  return (
    <>
      <h3>{rivals.length > 0 ? t`Send your reply` : t`Challenge a friend`}</h3>
      <p className="small">
        {t`The link has your name and your moves. Your friend plays the same cards, and then sees your score.`}
        {GAP}
        {rivals.length >= MAX_ROWS
          ? t`It also has the best seven other players on your scorecard.`
          : rivals.length > 0 && t`It also has the other players on your scorecard.`}
      </p>
      <div className="field">
        <label className="label" htmlFor={field}>{t`Your name`}</label>
        <NameInput
          id={field}
          autoComplete="nickname"
          value={name}
          onChange={(name) => useSettings.setState({ name })}
        />
      </div>
      <ShareBox label={t`Your challenge`} text={`${joinSentences(challenge, invitation(course))}\n${link}`} />
    </>
  );
}

function invitation({ rules, deal, holes, day }: Course): string {
  if (day) return t`Play the daily deal for ${{ date: formatDay(day) }}.`;
  const game = presetName(rules);
  if (holes > 1) return t`Play a round of ${game}.`;
  return isNumbered({ deal }) ? t`Play deal ${deal} of ${game}.` : t`Play a hole of ${game}.`;
}
