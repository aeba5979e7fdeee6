// The pointer follows motions that the tests work out: each is a list of degrees, one every 5 ms.
import { clock, options } from './chip.mjs';

const STEP_NANOS = 5e6;
let motion = [options.degrees];
let began = 0;

export function move(degrees) {
  motion = degrees;
  began = clock.nanos;
}

/** When the present motion ends, or the last one did. */
export const stopNanos = () => began + (motion.length - 1) * STEP_NANOS;
export const isMoving = () => clock.nanos < stopNanos();

export function degreesAt(nanos) {
  const steps = Math.max(0, nanos - began) / STEP_NANOS;
  const step = Math.floor(steps);
  if (step >= motion.length - 1) return motion.at(-1);
  return motion[step] + (motion[step + 1] - motion[step]) * (steps - step);
}
