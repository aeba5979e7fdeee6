"""How the parts stack up in each build. Heights are from the underside of the base."""

from dataclasses import dataclass

from hardware import dimensions as d

INSIDE = d.DISC - 2 * d.WALL
BOARDS = d.FLOOR + d.POST_HEIGHT  # the underside of the Pico and of the sensor
MAGNET_FACE = BOARDS + d.SENSOR_THICKNESS + d.CHIP[2] + d.MAGNET_GAP
HOUSING_HEIGHT = 2 * d.BEARING_WIDTH + d.BEARING_SPACING
STACK_HEIGHT = d.WEIGHT_COUNT * d.WEIGHT[1]
USB_AXIS = BOARDS + d.PICO[2] + d.USB_SOCKET[2] / 2
# From the top of the flywheel's disc to the underside of the dial, and to that of the pointer.
BRAKE_ROOM = d.FELT[2] + d.BRAKE_THICKNESS + STACK_HEIGHT + d.HEADROOM
HUB_HEIGHT = BRAKE_ROOM + d.DIAL_THICKNESS + d.POINTER_GAP
KEY_HEIGHT = d.POINTER_HEIGHT - d.KEY_TRAVEL  # short, so that the screw presses on the pointer and not the key
GRUB_HEIGHT = d.SOCKET_DEPTH - 2.4  # above the flywheel's underside


@dataclass(frozen=True)
class Build:
    name: str
    plate: float
    flywheel: float
    flywheel_thickness: float
    shaft: float  # that the flywheel is on
    weights: int  # on the brake, to start with

    @property
    def felt(self) -> float:
        return self.flywheel + self.flywheel_thickness

    @property
    def brake(self) -> float:
        return self.felt + d.FELT[2]

    @property
    def dial(self) -> float:
        return self.felt + BRAKE_ROOM

    @property
    def dial_screws(self) -> float:
        return self.dial + (d.DIAL_THICKNESS - d.ENGRAVING) / 2

    @property
    def pointer(self) -> float:
        return self.felt + HUB_HEIGHT

    @property
    def rim(self) -> float:
        return self.dial + d.DIAL_THICKNESS + d.RIM_HEIGHT


AS5600 = Build(
    "as5600",
    plate=d.BEARING_HEIGHT,
    flywheel=d.BEARING_HEIGHT + HOUSING_HEIGHT + d.COLLAR_HEIGHT,
    flywheel_thickness=d.FLYWHEEL_THICKNESS,
    shaft=d.BEARING_BORE,
    weights=3,
)
_ENCODER_FACE = d.FLOOR + d.LOOSE_FIT + d.ENCODER_LENGTH
ENCODER = Build(
    "encoder",
    plate=_ENCODER_FACE,
    flywheel=_ENCODER_FACE + d.ENCODER_BOSS_HEIGHT + d.ENCODER_SHAFT_LENGTH - d.SOCKET_DEPTH,
    flywheel_thickness=d.ENCODER_FLYWHEEL_THICKNESS,
    shaft=d.SHAFT,
    weights=0,
)
BUILDS = (AS5600, ENCODER)
