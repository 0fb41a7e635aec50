// The patterns of the card backs. They reach the page as bitmaps, since gradients and SVG are both slow to paint.
import { PNG } from "pngjs";
import type { Plugin } from "vite";

const MODULE = "virtual:backs.css";
/** The pixels across a tile, and the samples across a pixel. */
const [PIXELS, SAMPLES] = [56, 3];

/** One tile of a pattern, which repeats. */
interface Pattern {
  /** In widths of a card. */
  readonly width: number;
  readonly height: number;
  /** How much white lies over the back's colour, from 0 to 1. The tile runs from 0 to 1 both ways. */
  white(x: number, y: number): number;
}

const fromWhole = (number: number): number => Math.abs(number - Math.round(number));
const toDiagonals = (x: number, y: number): number => Math.min(fromWhole(x + y), fromWhole(x - y));

const PATTERNS: Readonly<Record<string, Pattern>> = {
  lattice: { width: 0.173, height: 0.3, white: (x, y) => (toDiagonals(x, y) < 0.045 ? 0.42 : 0) },
  argyle: {
    width: 0.3,
    height: 0.44,
    white: (x, y) => (toDiagonals(x, y) < 0.025 ? 0.55 : fromWhole(x) + fromWhole(y) < 0.5 ? 0 : 0.2),
  },
  // The dimples of a golf ball.
  dimples: {
    width: 0.18,
    height: 0.312,
    white(x, y) {
      const toCentre = (shift: number): number => Math.hypot(fromWhole(x + shift), Math.sqrt(3) * fromWhole(y + shift));
      const distance = Math.min(toCentre(0), toCentre(0.5));
      return distance < 0.27 ? 0.14 : distance < 0.35 ? 0.45 : 0;
    },
  },
  // Rows of rings, each of which covers the row above it.
  waves: {
    width: 0.3,
    height: 0.18,
    white(x, y) {
      for (let row = 4; ; row--) {
        const distance = Math.hypot(fromWhole(x + row / 2), 0.6 * (y - row / 2));
        if (distance < 0.5) return fromWhole(5 * distance + 0.35) < 0.16 ? 0.45 : 0;
      }
    },
  },
};

function bitmapOf(pattern: Pattern): Buffer {
  const [width, height] = [PIXELS, Math.round((PIXELS * pattern.height) / pattern.width)];
  const png = new PNG({ width, height });
  const within = Array.from({ length: SAMPLES }, (_, i) => (i + 0.5) / SAMPLES);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const samples = within.flatMap((dy) => within.map((dx) => pattern.white((x + dx) / width, (y + dy) / height)));
      const white = samples.reduce((total, sample) => total + sample) / samples.length;
      png.data.set([255, 255, 255, Math.round(255 * white)], 4 * (y * width + x));
    }
  }
  return PNG.sync.write(png, { colorType: 4, filterType: 0 });
}

/** A sample in Settings shows its own back, so its rule outranks the page's. */
const ruleOf = ([name, pattern]: [string, Pattern]): string =>
  `[data-back="${name}"] :is(.back, .reverse), .sample[data-back="${name}"] .back {
    background-image: url("data:image/png;base64,${bitmapOf(pattern).toString("base64")}");
    background-size: ${pattern.width}em ${pattern.height}em;
  }`;

/** Gives the app a style sheet with every pattern. Their colours are in tokens.css. */
export function backs(): Plugin {
  return {
    name: "backs",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? Object.entries(PATTERNS).map(ruleOf).join("\n") : null),
  };
}
