"""An emulated Disc and the host's end of the protocol, stepped together with no threads and no real time."""

from loup_garou.disc.conversation import Conversation
from loup_garou.emulator import physics
from loup_garou.emulator.options import Options
from loup_garou.emulator.rig import Rig


class Bench:
    def __init__(self, mounting=None, **options):
        self.rig = Rig(Options(**{"seed": 1, "hand": False} | options), mounting)
        self.usb = self.rig.pico.usb
        self.usb.open = True
        self.host = Conversation()
        self.request = 1
        self.run_until(lambda: self.host.connected)

    def step(self):
        self.rig.step()
        if data := self.usb.take():
            self.host.hear(data)
        self.usb.to_board += self.host.say(self.request, live=False)

    def run(self, seconds):
        for _ in range(round(seconds / physics.STEP)):
            self.step()

    def run_until(self, condition):
        for _ in range(100_000):
            if condition():
                return
            self.step()
        raise AssertionError("it never happened")

    def finish(self):
        """The verdicts up to when the pointer and the board are both at rest."""
        self.run_until(lambda: not self.rig.moving)
        self.run(0.2)
        verdicts = [verdict for _, verdict in self.host.verdicts]
        self.host.verdicts.clear()
        return verdicts

    def spin(self, speed=None):
        self.rig.flick(speed)
        return self.finish()

    @property
    def true_face(self):
        return int(self.rig.pointer.degrees % 360 // 60) + 1
