// A Pico under rp2350js, with a pointer, a sensor, and USB serial on a pty. ../pico.py starts it, and names its options.
// Each line of standard input is an order in JSON, such as ["run", 0.5], and gets one line of JSON back.
import fs from 'node:fs';
import readline from 'node:readline';
import { CYCLE_NANOS, PC, chip, clock, core, options, registers, stall } from './chip.mjs';
import './decoder.mjs';
import { as5600 } from './as5600.mjs';
import { TICKS_ADD, TICKS_US, beat, enterTicksAdd, enterTicksUs } from './beat.mjs';
import { enterRom } from './flash.mjs';
import { move, stopNanos } from './pointer.mjs';
import { catchUp } from './quadrature.mjs';
import { serveUsb, usb } from './usb.mjs';

const ROM_END = 0x8000;
const PAUSE_NANOS = 250e6; // between the hand's motions
const PATIENCE_NANOS = 30e9;

function run(nanos) {
  const end = clock.nanos + nanos;
  while (clock.nanosCounter < end) {
    if (core.waiting) {
      clock.tick(Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : nanos, end - clock.nanos));
      continue;
    }
    const address = registers[PC];
    if (address < ROM_END) enterRom(address);
    else if (address === TICKS_US) enterTicksUs();
    else if (address === TICKS_ADD) enterTicksAdd();
    const spent = core.executeInstruction() * CYCLE_NANOS + stall.nanos;
    stall.nanos = 0;
    clock.tick(spent);
  }
}

let awaited = null;

/** Gives true once the condition holds, or false if it has not for a long time. */
function until(condition) {
  const { promise, resolve } = Promise.withResolvers();
  awaited = { condition, resolve, deadline: clock.nanos + PATIENCE_NANOS };
  return promise;
}

let motionsToMake = [];
const stopsAt = [];

const orders = {
  run(seconds) {
    const end = clock.nanos + seconds * 1e9;
    return until(() => clock.nanos >= end);
  },
  untilSampling() {
    const before = beat.count;
    return until(() => beat.count > before + 20);
  },
  untilAsked: () => until(() => usb.request),
  move,
  /** Each is made once the host wants a spin. */
  hand(motions) {
    motionsToMake = motions;
    stopsAt.length = usb.verdictsAt.length = 0;
  },
  delays: () => stopsAt.map((stop, index) => usb.verdictsAt[index] - stop),
  passes: () => beat.passes.splice(0),
  as5600: (state) => Object.assign(as5600, state),
  deaf(deaf) {
    usb.deaf = deaf;
  },
  save: (path) => fs.writeFileSync(path, chip.flash.subarray(0, 4 << 20)),
};

const clockFile = fs.openSync(options.clock, 'r+');

function live() {
  const began = performance.now();
  for (let millisecond = 0; millisecond < 4; millisecond++) {
    run(1e6);
    serveUsb();
  }
  catchUp();
  const lastWasAnswered = usb.verdictsAt.length >= stopsAt.length;
  if (motionsToMake.length && usb.request && lastWasAnswered && clock.nanos > stopNanos() + PAUSE_NANOS) {
    move(motionsToMake.shift());
    stopsAt.push(stopNanos() / 1e6);
  }
  if (awaited?.condition()) awaited.resolve(true);
  else if (clock.nanos > awaited?.deadline) awaited.resolve(false);
  fs.writeSync(clockFile, Float64Array.of(clock.nanos / 1e9), 0, 8, 0);
  // The board never gets far ahead of the wall, or the host would seem to have gone to sleep.
  if (performance.now() - began < 3) setTimeout(live, 3);
  else setImmediate(live);
}

live();
for await (const line of readline.createInterface({ input: process.stdin })) {
  const [name, ...args] = JSON.parse(line);
  console.log(JSON.stringify((await orders[name](...args)) ?? null));
}
process.exit();
