// Times the firmware's loop from outside. Sampler.take calls ticks_add, then ticks_us before and after its sleep.
import { clock, intercept, modulo, options, peripheral, registers, stall } from './chip.mjs';
import { isMoving } from './pointer.mjs';

export const TICKS_ADD = options.symbols.time_ticks_add;
export const TICKS_US = options.symbols.time_ticks_us;
export const beat = { passes: [], count: 0 };

const TICKS_PERIOD = 2 ** 30;
const smallInteger = (word) => word >> 1;
let due = 0;
let readingsOfTheClock = Infinity; // since ticks_add
let pass = null;

export function enterTicksAdd() {
  due = smallInteger(registers[0]) + smallInteger(registers[1]);
  readingsOfTheClock = 0;
  beat.count++;
}

export function enterTicksUs() {
  const now = clock.micros;
  readingsOfTheClock++;
  if (readingsOfTheClock === 1 && pass) beat.passes.push([now - pass.began, pass.late, pass.moving]);
  if (readingsOfTheClock === 2) {
    const late = modulo(now - due + TICKS_PERIOD / 2, TICKS_PERIOD) - TICKS_PERIOD / 2;
    pass = { began: now, late, moving: isMoving() };
  }
}

// For speed only: skips most of sleep_us's busy wait.
const TIMER_LOW = 0x28;
let polls = 0;
let polledAt = 0;
intercept(peripheral(0x40054, 0x400b0), {
  read(offset) {
    if (offset !== TIMER_LOW) return;
    polls = clock.nanos - polledAt < 400 ? polls + 1 : 0;
    polledAt = clock.nanos;
    const left = modulo(due - clock.micros, TICKS_PERIOD);
    if (polls > 6 && readingsOfTheClock === 1 && left < 5000) stall.nanos += left * 1000;
  },
});
