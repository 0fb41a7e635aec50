import { PNG } from "pngjs";

const [ACROSS, DOWN] = [24, 24];
/** Of 255. Another card, or other words, in the same place change a cell by less. */
const VISIBLE = 70;

/** The mean colour of each cell of a coarse grid, which blurs away how an engine draws its type. */
function cellsOf(screenshot) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const cells = Array.from({ length: ACROSS * DOWN }, () => [0, 0, 0]);
  const share = (ACROSS * DOWN) / (width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[Math.floor((y * DOWN) / height) * ACROSS + Math.floor((x * ACROSS) / width)];
      for (let channel = 0; channel < 3; channel++) cell[channel] += data[4 * (y * width + x) + channel] * share;
    }
  }
  return cells;
}

/** The share of the screen, from 0 to 1, that is plainly another colour in two screenshots. */
export function difference(...screenshots) {
  const [a, b] = screenshots.map(cellsOf);
  const differs = (cell, i) => cell.some((level, channel) => Math.abs(level - b[i][channel]) > VISIBLE);
  return a.filter(differs).length / a.length;
}
