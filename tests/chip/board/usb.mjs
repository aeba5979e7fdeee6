// USB serial, on a pty. DTR follows whether anyone has the pty open, and a full pty leaves the board's data waiting.
import fs from 'node:fs';
import { USBCDC } from 'rp2350js';
import { chip, milliseconds, options } from './chip.mjs';

export const usb = {
  deaf: false, // the host has the port open, but does not read it
  request: 0, // the spin that the host wants
  verdictsAt: [],
};

const cdc = new USBCDC(chip.usbCtrl);
const inbox = Buffer.alloc(64);
let readyAt = Infinity;
let isOpen = false;
let unsent = Buffer.alloc(0);
let heldTransfer = null;
let fromHost = '';
let fromBoard = '';

const setControlLines = cdc.cdcSetControlLineState.bind(cdc);
cdc.cdcSetControlLineState = () => setControlLines(0);
cdc.onDeviceConnected = () => {
  readyAt = milliseconds() + 2;
};

const isTaking = () => isOpen && !usb.deaf && !unsent.length;
const transfer = chip.usbCtrl.DPRAMUpdated.bind(chip.usbCtrl);
chip.usbCtrl.DPRAMUpdated = (offset, value) => {
  const offersData = offset === 0x80 + 8 * cdc.inEndpoint && value & 0x400;
  if (offersData && !isTaking()) heldTransfer = [offset, value];
  else transfer(offset, value);
};

cdc.onSerialData = (data) => {
  unsent = Buffer.concat([unsent, data]);
  const lines = (fromBoard + Buffer.from(data).toString('latin1')).split('\n');
  fromBoard = lines.pop();
  for (const verdict of lines.filter((line) => line.startsWith('$V'))) {
    usb.verdictsAt.push(milliseconds());
    const face = verdict.split(',')[6];
    if (face !== '0') usb.request = 0;
  }
};

/** Returns whether the pty is open. */
function passOnInput() {
  if (cdc.txFIFO.itemCount >= 256) return true;
  let data;
  try {
    data = inbox.subarray(0, fs.readSync(options.pty, inbox));
  } catch (error) {
    return error.code === 'EAGAIN';
  }
  fromHost = (fromHost + data.toString('latin1')).slice(-80);
  const lastPing = [...fromHost.matchAll(/\$P,\d+,(\d+),/g)].at(-1);
  usb.request = Number(lastPing?.[1] ?? 0);
  for (const byte of data.subarray(0, -1)) cdc.txFIFO.push(byte);
  cdc.sendSerialByte(data.at(-1)); // which also tells the board
  return true;
}

function passOnOutput() {
  try {
    unsent = unsent.subarray(isOpen ? fs.writeSync(options.pty, unsent) : unsent.length);
  } catch {
    // The pty is full.
  }
}

export function serveUsb() {
  if (milliseconds() < readyAt) return;
  const wasOpen = isOpen;
  isOpen = passOnInput();
  if (isOpen !== wasOpen) {
    setControlLines(isOpen ? 3 : 0);
    usb.request = 0;
    fromHost = '';
  }
  if (unsent.length) passOnOutput();
  if (heldTransfer && isTaking()) {
    const held = heldTransfer;
    heldTransfer = null;
    transfer(...held);
  }
}
