// The RP2040 or RP2350 of rp2350js, and what the other parts need to hook into it.
import fs from 'node:fs';
import { RP2040, RP2350 } from 'rp2350js';

export const options = JSON.parse(process.argv[2]);
export const isPico2 = options.board === 'RPI_PICO2';
export const chip = isPico2 ? new RP2350({ coreArch: 'arm' }) : new RP2040();
export const { clock } = chip;
export const [core] = chip.core;
export const registers = isPico2 ? core.regs.r : core.registers;
export const PC = 15;
export const CYCLE_NANOS = isPico2 ? 1000 / 150 : 8;
export const stall = { nanos: 0 }; // to be added after the present instruction

export const milliseconds = () => clock.nanos / 1e6;
export const modulo = (number, base) => ((number % base) + base) % base;
export const peripheral = (onPico, onPico2) => chip.peripherals[isPico2 ? onPico2 : onPico];

let seed = 1;
export function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

/** `read` answers for the registers that it knows, and `write` overhears. */
export function intercept(device, { read, write }) {
  const ownRead = device.readUint32.bind(device);
  const ownWrite = device.writeUint32.bind(device);
  if (read) device.readUint32 = (offset) => read(offset) ?? ownRead(offset);
  if (write) {
    device.writeUint32 = (offset, value) => {
      write(offset, value);
      ownWrite(offset, value);
    };
  }
}

const ignore = () => {};
chip.logger = { debug: ignore, info: ignore, warn: ignore, error: (_, text) => console.error('emulator:', text) };
chip.flash.set(fs.readFileSync(options.flash));
chip.reset();
if (!isPico2) registers[PC] = 0x10000000; // straight to the second stage, which the ROM would fetch over SPI

// The ring oscillator's random bit is biased, as a real one's is.
const RANDOM_BIT = isPico2 ? 0x20 : 0x1c;
intercept(peripheral(0x40060, 0x400e8), { read: (offset) => (offset === RANDOM_BIT ? +(Math.random() < 0.6) : null) });

// Core 1 is not run. A soft reset powers it off and on, and waits for its 0.
const FORCE_OFF = 4;
let forcedOff = 0;
intercept(peripheral(0x40010, 0x40018), {
  read: (offset) => (offset === FORCE_OFF ? forcedOff : null),
  write(offset, value) {
    if (offset !== FORCE_OFF) return;
    if (forcedOff && !value) chip.sio.sioCore[0].rxFIFO.push(0);
    forcedOff = value;
  },
});
