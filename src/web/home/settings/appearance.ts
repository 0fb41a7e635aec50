import { pace, useSettings } from "../../base/storage/settings.js";

/** Puts the settings that style sheets follow on the root element, and keeps them there. */
export function followAppearance(): void {
  const root = document.documentElement;
  const apply = (): void => {
    const { theme, felt, back, fourColours, leftHanded } = useSettings.getState();
    Object.assign(root.dataset, { theme, felt, back, fourColours, leftHanded });
    root.style.setProperty("--pace", String(pace()));
    // A phone's browser paints its own bars in this colour.
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  };
  apply();
  useSettings.subscribe(apply);
}
