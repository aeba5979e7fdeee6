"""Runs under the real MicroPython: `micropython micropython_board.py FIRMWARE SENSOR`.

It fakes the Pico's hardware, then runs FIRMWARE/main.py unchanged. Whenever the host wants a spin, the sensor
plays the next line of spins.txt. The heap is locked from the first sample on, so any allocation is a crash,
unless SENSOR ends in `-unlocked`.
"""

import os as real_os
import sys
import time

import micropython

FIRMWARE, SENSOR = sys.argv[1:3]
PERIOD = 1 << 30
with open("spins.txt") as file:
    SPINS = [[int(step) for step in line.split()] for line in file]
real_sleep_us = time.sleep_us
main = {"__name__": "__main__"}


class Clock:
    """The Pico's ticks, two seconds from their wrap. Spins run at ten times their speed."""

    def __init__(self):
        self.now = PERIOD - 2_000_000

    def ticks_us(self):
        return self.now

    def ticks_add(self, ticks, delta):
        assert 0 <= ticks < PERIOD
        return (ticks + delta) % PERIOD

    def ticks_diff(self, end, start):
        assert 0 <= end < PERIOD
        assert 0 <= start < PERIOD
        return (end - start + PERIOD // 2) % PERIOD - PERIOD // 2

    def sleep_us(self, us):
        self.now = (self.now + us) % PERIOD
        real_sleep_us(us // 10 if pointer.steps else us)

    def sleep_ms(self, ms):
        self.sleep_us(1000 * ms)


class Pointer:
    def __init__(self):
        self.position = self.spins = self.index = 0
        self.steps = None
        self.locked = SENSOR.endswith("-unlocked")

    def move(self):
        disc = main["disc"]
        if not self.locked:
            self.locked = True
            micropython.heap_lock()
        if self.steps:
            self.position += self.steps[self.index]
            self.index += 1
            if self.index == len(self.steps):
                self.steps = None
        elif disc.request and not disc.judge.moving:
            self.steps, self.index = SPINS[self.spins % len(SPINS)], 0
            self.spins += 1
        return self.position


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN = range(4)
    board = None

    def __init__(self, _name, _mode=None, pull=None, value=None):
        self.pull = pull

    def value(self, _lit=None):
        return self.pull == Pin.PULL_UP


class I2C:
    def __init__(self, *_, **__):
        pass

    def readfrom_mem_into(self, _address, register, buffer):
        if not SENSOR.startswith("as5600"):
            raise OSError(5)
        if register == 0x0C:
            counts = pointer.move() % 4096
            buffer[0] = counts >> 8
            buffer[1] = counts & 255
        else:
            buffer[0] = 0x20 if register == 0x0B else 64


class StateMachine:
    def __init__(self, *_, **__):
        pass

    def active(self, _):
        pass

    def get(self, counts):
        counts[4] = pointer.move() * 2400 // 4096 & 0xFFFF


class machine:
    Pin, I2C = Pin, I2C

    def unique_id():
        return bytes(8)


class os:
    rename, urandom = real_os.rename, real_os.urandom

    def dupterm(_):
        pass


class rp2:
    StateMachine = StateMachine

    class PIO:
        SHIFT_LEFT, SHIFT_RIGHT = range(2)

    def asm_pio(**_):
        return id


pointer = Pointer()
sys.modules.update({"time": Clock(), "machine": machine, "os": os, "rp2": rp2})
sys.path.insert(0, FIRMWARE)
if __name__ == "__main__":
    with open(FIRMWARE + "/main.py") as file:
        exec(file.read(), main)
