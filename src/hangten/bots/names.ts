export { COMPUTER_NAMES } from "../../match/seats.js";
