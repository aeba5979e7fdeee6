// An encoder or a KY-040 knob, and the pins that are left open. The PIO is run only around edges and reads:
// between them it would loop with a full queue.
import { GPIOPinState } from 'rp2350js';
import { CYCLE_NANOS, chip, clock, intercept, modulo, options } from './chip.mjs';
import { degreesAt } from './pointer.mjs';

const [ENCODER, KNOB] = [[2, 3], [26, 27, 28]];
const isKnob = options.sensor === 'knob';
const wired = { encoder: ENCODER, knob: KNOB.slice(0, 2) }[options.sensor] ?? [];
const edgesPerTurn = 4 * (isKnob ? 20 : options.pulses);
const [pio] = chip.pio;

const edgeNow = () => Math.round((degreesAt(clock.nanos) / 360) * edgesPerTurn);
let edge = edgeNow();
let pioRanAt = 0;

function runPio(cycles) {
  for (let cycle = 0; cycle < cycles; cycle++) pio.step();
}

function setPins(atEdge) {
  const place = modulo(atEdge, 4);
  const closed = place ^ (place >> 1);
  wired.forEach((pin, index) => chip.gpio[pin].setInputValue(!((closed >> index) & 1)));
}

function showEdge(atEdge) {
  setPins(atEdge);
  runPio(24);
}

export function catchUp() {
  if (!wired.length) return;
  runPio(Math.min(48, (clock.nanos - pioRanAt) / CYCLE_NANOS));
  pioRanAt = clock.nanos;
  const target = edgeNow();
  while (edge !== target) {
    const next = edge + Math.sign(target - edge);
    if (isKnob) [next, edge, next, edge].forEach(showEdge); // its contacts bounce
    showEdge(next);
    edge = next;
  }
}

for (const number of [...ENCODER, ...KNOB].filter((number) => !wired.includes(number))) {
  const pin = chip.gpio[number];
  pin.addListener((state) => pin.setInputValue(state === GPIOPinState.InputPullUp));
}
setPins(edge);
intercept(pio, { read: catchUp });
