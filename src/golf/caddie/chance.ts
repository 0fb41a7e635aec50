export { formatChance, percent } from "./words.js";
