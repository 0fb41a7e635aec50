import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { LanguagePicker } from "../../base/language/LanguagePicker.js";
import { HAS_SERVER } from "../../base/server.js";
import { type Settings as Chosen, useSettings } from "../../base/storage/settings.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice, optionsOf, Toggle } from "../../base/ui/fields.js";
import { Backup } from "./Backup.js";
import { Looks } from "./Looks.js";
import { ServerKeeps } from "./ServerKeeps.js";
import "./settings.css";

type Switch = { [Name in keyof Chosen]: Chosen[Name] extends boolean ? Name : never }[keyof Chosen];

const THEMES = optionsOf<Chosen["theme"]>({
  system: t({ message: "Automatic", comment: "The theme that follows the device's light or dark mode" }),
  light: t({ message: "Light", context: "theme" }),
  dark: t({ message: "Dark", context: "theme" }),
});
const SPEEDS = optionsOf<Chosen["speed"]>({ relaxed: t`Slow`, normal: t`Normal`, quick: t`Fast`, instant: t`Instant` });

/** What most people want comes first, and the rest is folded away. */
export default function Settings(): ReactNode {
  const settings = useSettings();
  const set = useSettings.setState;
  const toggle = (name: Switch, label: string, note?: string): ReactNode => (
    <Toggle label={label} note={note} on={settings[name]} onChange={(on) => set({ [name]: on })} />
  );
  return (
    <>
      <div className="switches">
        <div className="setting">
          <b aria-hidden="true">{t`Language`}</b>
          <LanguagePicker />
        </div>
        {toggle("sound", t`Sound`)}
      </div>
      <Looks />
      <Choice label={t`Theme`} options={THEMES} value={settings.theme} onChange={(theme) => set({ theme })} />
      <Choice label={t`Speed of play`} options={SPEEDS} value={settings.speed} onChange={(speed) => set({ speed })} />
      <div className="folded">
        <Fold label={t`More settings`} note={t`Easier reading, keys, and help in each game`}>
          <div className="switches">
            {toggle("fourColours", t`Four-colour deck`, t`Each suit has its own colour.`)}
            {toggle("leftHanded", t`Left-handed layout`)}
            {toggle("keys", t`Single-key shortcuts`, t`Turn them off if you type by voice.`)}
          </div>
          <section className="switches">
            <h3 className="label">{t`Golf Solitaire`}</h3>
            {toggle("rings", t`Mark the cards that I can play`)}
            {toggle("unseen", t`Show the cards left in the stock`, t`You see how many of each rank are left.`)}
            {toggle(
              "signal",
              t`Show if I can still win`,
              t`This looks at the order of the stock, so your games count as assisted.`,
            )}
            {toggle(
              "winnableOnly",
              t`Winnable deals only`,
              t`You can win every new deal. This does not change rounds.`,
            )}
            {toggle(
              "playToWin",
              t`Hints play to win`,
              t`Hints give the best chance to clear the table, instead of the lowest score.`,
            )}
          </section>
          <section className="switches">
            <h3 className="label">{t`Hang Ten and Family Golf`}</h3>
            {toggle("largeCards", t`Large cards`, t`Your cards are larger. Tap another player to see their cards.`)}
            {toggle(
              "remember",
              t`Show what I have seen`,
              t`In four-card Family Golf, you do not have to remember your cards.`,
            )}
          </section>
        </Fold>
      </div>
      <Backup />
      {HAS_SERVER && <ServerKeeps />}
    </>
  );
}
