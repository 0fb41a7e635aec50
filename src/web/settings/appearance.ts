import { pace, useSettings } from "../storage/settings.js";

/** Puts the settings that style sheets follow on the root element, and keeps them there. */
export function followAppearance(): void {
  const apply = (): void => {
    const { theme, fourColours, leftHanded } = useSettings.getState();
    Object.assign(document.documentElement.dataset, { theme, fourColours, leftHanded });
    document.documentElement.style.setProperty("--pace", String(pace()));
  };
  apply();
  useSettings.subscribe(apply);
}
