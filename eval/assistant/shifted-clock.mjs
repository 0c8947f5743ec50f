// Preloaded into the gateway, so that days pass in minutes: `Date` runs ahead by the milliseconds in a shared file.
import { openSync, readSync } from "node:fs";

const file = openSync(String(process.env.CLOCK_SHIFT_FILE), "r");
const shift = new Float64Array(1);
const SystemDate = Date;

function now() {
  readSync(file, shift, 0, shift.byteLength, 0);
  return SystemDate.now() + (shift[0] ?? 0);
}

/** @param {unknown[]} given */
function ShiftedDate(...given) {
  return new.target
    ? Reflect.construct(SystemDate, given.length > 0 ? given : [now()], new.target)
    : String(new Date());
}

Object.setPrototypeOf(Object.assign(ShiftedDate, { now, prototype: SystemDate.prototype }), SystemDate);
Object.assign(globalThis, { Date: ShiftedDate });
