export { replay } from "./match.js";
