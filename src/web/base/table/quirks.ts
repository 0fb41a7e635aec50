// Two things that an engine does to cards, which no style sheet can ask about. Each is measured here, for card.css.
const { style: root, dataset } = document.documentElement;
const probe = document.body.appendChild(document.createElement("div"));
probe.style.cssText = "position: fixed; width: 10vw; font-size: 10vw; color-scheme: only light; color: Canvas";

// Chromium's forced dark mode overrules `only light` unless the system is dark too.
if (getComputedStyle(probe).color !== "rgb(255, 255, 255)" && !matchMedia("(forced-colors: active)").matches) {
  dataset.forcedDark = "";
}

// WebKit applies the page's zoom twice to a font's size in container or viewport units. Elsewhere this error is 1.
new ResizeObserver(() => {
  const { fontSize, width } = getComputedStyle(probe);
  const error = Number.parseFloat(fontSize) / Number.parseFloat(width);
  if (Number.isFinite(error)) root.setProperty("--font-zoom", error.toFixed(2));
}).observe(probe);
