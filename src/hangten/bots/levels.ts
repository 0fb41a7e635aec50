export { DEFAULT_LEVEL, LEVELS, type Level, parseLevel } from "../../match/seats.js";
