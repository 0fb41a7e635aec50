import picocolors from "picocolors";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

const wanted = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : process.stdout.isTTY === true && TERM !== "dumb";

/** Colours only a terminal. The library's own default also colours a pipe, under CI or on Windows. */
export const colours = picocolors.createColors(wanted && !NO_COLOR);
