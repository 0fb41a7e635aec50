export { disclose } from "./match.js";
