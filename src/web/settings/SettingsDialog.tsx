import type { ReactNode } from "react";
import { type Settings, SPEEDS, THEMES, useSettings } from "../storage/settings.js";
import { Dialog } from "../ui/Dialog.js";
import { Choice, named, Toggle } from "../ui/fields.js";
import { Backup } from "./Backup.js";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const settings = useSettings();
  const set = useSettings.setState;
  const toggle = (name: Switch, label: string, note?: string): ReactNode => (
    <Toggle label={label} note={note} on={settings[name]} onChange={(on) => set({ [name]: on })} />
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice label="Theme" options={named(THEMES)} value={settings.theme} onChange={(theme) => set({ theme })} />
      <Choice
        label="Speed of cards and computers"
        options={named(SPEEDS)}
        value={settings.speed}
        onChange={(speed) => set({ speed })}
      />
      <div>
        {toggle("fourColours", "Four-colour deck")}
        {toggle("leftHanded", "Left-handed layout")}
        {toggle("sound", "Sound")}
        {toggle("keys", "Single-key shortcuts")}
      </div>
      <section className="stack">
        <h3 className="label">Aids for Golf</h3>
        {toggle("rings", "Rings on playable cards")}
        {toggle("playToWin", "Hints play to win", "For the best chance to clear the table, not the lowest score.")}
        {toggle(
          "winnableOnly",
          "Winnable deals only",
          "Each new deal can be won. Rounds take their deals as they come.",
        )}
        {toggle(
          "signal",
          "Live signal",
          "Says if the game can still be won. It knows the order of the stock, so games count as assisted.",
        )}
        {toggle("unseen", "Unseen cards", "How many of each rank are still in the stock.")}
      </section>
      <section className="stack">
        <h3 className="label">Aids for matches</h3>
        {toggle("largeCards", "Large cards", "Yours, and those that you can take. Tap a rival to see theirs.")}
        {toggle("remember", "Show what I have seen", "In four-card Family Golf, so that you need not remember.")}
      </section>
      <Backup />
    </Dialog>
  );
}
