// The flash chip: the time that its cache's misses take, erasing and programming, and its unique id.
import { CYCLE_NANOS, PC, chip, core, intercept, isPico2, registers, stall } from './chip.mjs';

// The RP2040's cache is 16 KB, in two ways, with lines of 8 bytes. The RP2350's is not modelled.
const MISS_NANOS = 60 * CYCLE_NANOS;
const tags = new Int32Array(2048).fill(-1);

function fetchThroughCache(address) {
  const line = address >>> 3;
  const set = (line & 1023) << 1;
  if (tags[set] === line) return;
  if (tags[set + 1] !== line) stall.nanos += MISS_NANOS;
  tags[set + 1] = tags[set];
  tags[set] = line;
}

const isRam = (address) => address >>> 18 === 0x800;
const isFlash = (address) => address >>> 24 === 0x10;

function hardFault(address) {
  throw Error(`unaligned access to ${address.toString(16)} at ${registers[PC].toString(16)}`);
}

if (!isPico2) {
  const [flash16, ram16] = [chip.flash, chip.sram].map(({ buffer }) => new Uint16Array(buffer));
  const [flash32, ram32] = [chip.flash, chip.sram].map(({ buffer }) => new Uint32Array(buffer));
  core.readUint32 = (address) => {
    if (address & 3) hardFault(address);
    if (isRam(address)) return ram32[(address & 0x3ffff) >> 2];
    if (!isFlash(address)) return chip.readUint32(address);
    fetchThroughCache(address);
    return flash32[(address & 0xffffff) >> 2];
  };
  core.readUint16 = (address) => {
    if (address & 1) hardFault(address);
    if (isRam(address)) return ram16[(address & 0x3ffff) >> 1];
    if (!isFlash(address)) return chip.readUint16(address);
    fetchThroughCache(address);
    return flash16[(address & 0xffffff) >> 1];
  };
  core.readUint8 = (address) => {
    if (isFlash(address)) fetchThroughCache(address);
    return chip.readUint8(address);
  };
  core.writeUint32 = (address, value) => {
    if (address & 3) hardFault(address);
    if (isRam(address)) ram32[(address & 0x3ffff) >> 2] = value;
    else chip.writeUint32(address, value);
  };
}

function romFunction(name) {
  const rom = new Uint16Array(chip.bootrom.buffer);
  const code = name.charCodeAt(0) | (name.charCodeAt(1) << 8);
  const ones = (flags) => flags.toString(2).replaceAll('0', '').length;
  const FOR_ARM = 4; // an RP2350's entry has flags, and an address for each that is set
  for (let at = rom[0x14 / 2] / 2; rom[at]; at += isPico2 ? 2 + ones(rom[at + 1]) : 2) {
    if (rom[at] !== code) continue;
    if (!isPico2) return rom[at + 1] & ~1;
    if (rom[at + 1] & FOR_ARM) return rom[at + 2 + ones(rom[at + 1] & 3)] & ~1;
  }
  throw Error(`no ROM function ${name}`);
}

const [ERASE, PROGRAM, FLUSH] = ['RE', 'RP', 'FC'].map(romFunction);

/** Carries out the boot ROM's work on the flash, in a W25Q16's usual times. */
export function enterRom(address) {
  if (address === FLUSH) tags.fill(-1);
  if (address === ERASE) {
    const [start, length] = registers;
    chip.flash.fill(0xff, start, start + length);
    stall.nanos += (length / 4096) * 45e6;
  } else if (address === PROGRAM) {
    const [start, source, length] = registers;
    for (let index = 0; index < length; index++) chip.flash[start + index] &= chip.readUint8(source + index);
    stall.nanos += (length / 256) * 0.4e6;
  } else {
    return;
  }
  registers[PC] = registers[14] & ~1;
}

// With no id, the board would pass for the product's own emulator.
if (isPico2) {
  chip.otp.fuse?.set([0x1234, 0x5678, 0x9abc, 0xdef0]);
} else {
  const DATA = 0x60;
  const READ_ID = 0x4b;
  let bytesLeft = 0;
  intercept(chip.peripherals[0x18000], {
    read: (offset) => (offset === DATA && bytesLeft ? 0xe0 + bytesLeft-- : null),
    write(offset, value) {
      if (offset === DATA && value === READ_ID) bytesLeft = 13;
    },
  });
}
