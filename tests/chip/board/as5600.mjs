// An AS5600 on I2C0: a result every 150 µs, a filter that settles in 2.2 ms, a magnet off centre, and noise.
import { BasePeripheral } from 'rp2350js';
import { CYCLE_NANOS, chip, clock, isPico2, modulo, options, random, stall } from './chip.mjs';
import { degreesAt } from './pointer.mjs';

const ADDRESS = 0x36;
const [STATUS, RAW_ANGLE, GAIN] = [0x0b, 0x0c, 0x1a];
export const as5600 = { wired: options.sensor === 'as5600', status: 0x20, gain: 64, misreads: 0, writes: 0 };

const gauss = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function rawAngle() {
  if (random() < as5600.misreads) return Math.floor(random() * 4096);
  const seenAt = clock.nanos - (clock.nanos % 150e3) - 1.1e6;
  const degrees = 133 - degreesAt(seenAt); // seen from below, so anticlockwise
  const radians = (degrees * Math.PI) / 180;
  const error = 0.4 * Math.sin(radians) + 0.3 * Math.sin(2 * radians + 1) + 0.05 * gauss();
  return modulo(Math.round(((degrees + error) / 360) * 4096), 4096);
}

let register = 0;
let loopsOnAngle = false; // a read that begins at RAW ANGLE stays on its two bytes
let latched = 0;

function readNextRegister() {
  const at = register;
  register = loopsOnAngle && at === RAW_ANGLE + 1 ? RAW_ANGLE : at + 1;
  if (at === RAW_ANGLE) latched = rawAngle();
  const values = {
    [STATUS]: as5600.status | 0x07,
    [RAW_ANGLE]: latched >> 8,
    [RAW_ANGLE + 1]: latched & 255,
    [GAIN]: as5600.gain,
  };
  return values[at] ?? 0;
}

const IC = {
  TARGET: 0x04, DATA: 0x10, HIGH_COUNT: 0x1c, LOW_COUNT: 0x20, INTERRUPTS: 0x34, CLEAR_ABORT: 0x54, CLEAR_STOP: 0x60,
  ENABLE: 0x6c, RECEIVED: 0x78, ABORT_SOURCE: 0x80, SPIKE_LENGTH: 0xa0,
};
const [READ, STOP, RESTART] = [0x100, 0x200, 0x400];

/** The library's own controller takes no time on the bus, and hangs when nothing answers. */
class I2C extends BasePeripheral {
  #written = {};
  #received = [];
  #aborted = false;
  #open = false;
  #stopped = false;
  #busyUntil = 0;

  writeUint32(offset, value) {
    this.#written[offset] = value;
    if (offset === IC.ENABLE && !(value & 1)) this.#received = [];
    if (offset === IC.DATA) this.#transfer(value);
  }

  #transfer(command) {
    const written = this.#written;
    const starts = !this.#open || command & RESTART;
    const answers = as5600.wired && written[IC.TARGET] === ADDRESS;
    const bits = (starts ? 10 : 0) + (answers ? 9 : 0) + (command & STOP ? 1 : 0);
    const bitCycles = written[IC.HIGH_COUNT] + written[IC.LOW_COUNT] + written[IC.SPIKE_LENGTH] + 8;
    this.#busyUntil = clock.nanos + bits * (bitCycles * CYCLE_NANOS + 100);
    this.#open = answers && !(command & STOP);
    this.#stopped = !this.#open;
    if (!answers) {
      this.#aborted = true;
    } else if (command & READ) {
      this.#received.push(readNextRegister());
    } else if (starts) {
      register = command & 255;
      loopsOnAngle = register === RAW_ANGLE;
    } else {
      as5600.writes++;
    }
  }

  readUint32(offset) {
    if (clock.nanos < this.#busyUntil) {
      stall.nanos += this.#busyUntil - clock.nanos; // the program would only poll meanwhile
      return 0;
    }
    const aborted = +this.#aborted;
    switch (offset) {
      case IC.DATA:
        return this.#received.shift() ?? 0;
      case IC.INTERRUPTS:
        return 0x10 | (this.#stopped << 9) | (aborted << 6);
      case IC.CLEAR_ABORT:
        this.#aborted = false;
        return aborted;
      case IC.CLEAR_STOP:
        this.#stopped = false;
        return 0;
      case IC.RECEIVED:
        return this.#received.length;
      case IC.ABORT_SOURCE:
        return aborted;
      default:
        return this.#written[offset] ?? 0;
    }
  }
}
chip.peripherals[isPico2 ? 0x40090 : 0x40044] = new I2C(chip, 'I2C0');
