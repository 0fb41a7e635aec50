/** When what had the focus is removed, be it a button or a whole screen, the nearest heading takes it. */
export function keepFocus(app: HTMLElement): void {
  new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    (app.querySelector<HTMLElement>("dialog[open] h2") ?? app.querySelector("h1"))?.focus({ preventScroll: true });
  }).observe(app, { childList: true, subtree: true });
}
