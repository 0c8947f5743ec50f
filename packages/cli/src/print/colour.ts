import picocolors from "picocolors";

const wanted = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Plain unless stdout is a terminal. The library's own test would also colour a pipe under CI. */
export const colour = picocolors.createColors(wanted);
