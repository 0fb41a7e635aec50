import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { ROUND_HOLES } from "../../../golf/round.js";
import type { WeeklySettings } from "../../../protocol/club.js";
import { formatDate, locale } from "../../base/language/formats.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Toggle } from "../../base/ui/fields.js";
import { CourseFields, LabelledSelect, TitleField } from "../contest/terms.js";
import { formatTime } from "../contest/words.js";
import type { DialogProps } from "./useClub.js";

const UNTITLED = t`Weekly contest`;

/** 1 January 2023 was a Sunday. */
const DAYS = [1, 2, 3, 4, 5, 6, 0].map((value) => ({
  value,
  name: formatDate(new Date(2023, 0, 1 + value), { weekday: "long" }),
}));

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** "Central European Time". */
const nameOfZone = (timeZone: string): string =>
  new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: "longGeneric" })
    .formatToParts()
    .find(({ type }) => type === "timeZoneName")?.value ?? timeZone;

export function WeeklyDialog({ club: { membership, ask }, onClose }: DialogProps): ReactNode {
  const { weekly, contests } = membership.page;
  const [settings, setSettings] = useState<WeeklySettings>(() => ({
    title: weekly?.title ?? "",
    rules: weekly?.rules ?? useSettings.getState().golfRules,
    holes: weekly?.holes ?? ROUND_HOLES,
    day: weekly?.day ?? 1,
    timeZone: weekly?.timeZone ?? OWN_ZONE,
  }));
  // The club's zone is that of the device that set it up. An organiser who is somewhere else can change it to theirs.
  const zones = [weekly?.timeZone ?? OWN_ZONE, OWN_ZONE].map((value) => ({ value, name: nameOfZone(value) }));
  const [startNow, setStartNow] = useState(!weekly?.next);
  const isOpen = contests.some(({ week }) => week);
  const change = (to: Partial<WeeklySettings>): void => setSettings({ ...settings, ...to });
  const send = async (weekly: WeeklySettings | null): Promise<void> => {
    if ((await ask("setWeekly", { weekly, startNow: weekly !== null && startNow && !isOpen })).ok) onClose();
  };

  return (
    <Dialog title={t`Weekly contest`} onClose={onClose}>
      <p className="soft">
        {!weekly
          ? t`A new contest of Golf Solitaire opens every week, with a number after its title.`
          : weekly.next === null
            ? t`It has stopped, because nobody played for a month. Save to start it again.`
            : t`The next weekly contest opens ${{ time: formatTime(weekly.next) }}.`}
      </p>
      <TitleField value={settings.title} onChange={(title) => change({ title })} placeholder={UNTITLED} />
      <CourseFields value={settings} onChange={change} />
      <LabelledSelect
        label={t`Day of the week`}
        options={DAYS}
        value={settings.day}
        onChange={(day) => change({ day })}
      />
      {zones[0].name === zones[1].name ? (
        <p className="soft small">{t`Time zone: ${{ zone: zones[0].name }}`}</p>
      ) : (
        <LabelledSelect
          label={t`Time zone`}
          options={zones}
          value={settings.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
      )}
      {!isOpen && <Toggle label={t`Open one now`} on={startNow} onChange={setStartNow} />}
      <div className="actions">
        <Button
          kind="primary"
          onClick={() => send({ ...settings, title: settings.title.trim() || UNTITLED })}
        >{t`Save`}</Button>
        {weekly && <Button onClick={() => send(null)}>{t`Stop the weekly contest`}</Button>}
      </div>
    </Dialog>
  );
}
