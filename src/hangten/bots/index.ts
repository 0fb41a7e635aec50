export { type Advice, BOTS, coach } from "../index.js";
