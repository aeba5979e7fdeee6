"""The table of dimensions, in millimetres and degrees. Round things are given by diameter.

Each line names its source:
    standard   the nominal size of a standard part
    datasheet  the AS5600's, version 1-06
    reported   found in other makers' published models and notes; check yours
    estimate   a guess at a part that varies; measure yours
    fit        depends on the printer; set it from the fit test
    design     a choice
"""

# Fits: added to a hole's diameter, or taken off a shaft's
BEARING_FIT = 0.15  # fit: a bearing goes in by thumb and stays
JOURNAL_FIT = 0.05  # fit: the spindle goes through a bearing by hand, without rocking
MAGNET_FIT = 0.15  # fit: the magnet goes in by thumb
SOCKET_FIT = 0.15  # fit: the flywheel slides onto its shaft, without rocking
PEG_FIT = 0.15  # fit: the sensor's board drops over its pegs, without play
SPIGOT_FIT = 0.15  # fit: a plate drops between its pillars, and the dial into the base
LOOSE_FIT = 0.6  # design: for what must never bind
FIT_STEP = 0.1  # design: between the fit test's columns, and so between a part's variants
SEAM_GROOVE = 0.6  # design: depth of the notch in a fitted surface, where the slicer puts its seam

# AS5600 breakout and magnet
SENSOR_BOARD = 23.0  # reported: the common square module, with its chip in the middle
SENSOR_THICKNESS = 1.6  # estimate: ordinary circuit board
SENSOR_HOLE_PITCH = (16.0, 16.0)  # reported: between centres; some are 15.5
SENSOR_HOLE = 3.0  # reported: some are larger
CHIP = (4.9, 3.9, 1.6)  # standard: SOIC-8, 1.35 to 1.75 high
MAGNET = 6.0  # datasheet: diametrically magnetised
MAGNET_THICKNESS = 2.5  # standard: the usual one of that diameter
MAGNET_GAP = 1.0  # datasheet: 0.5 to 3 above the chip; changes only the spindle
DIE_DEPTH = 0.5  # estimate: of the sensing elements, below the chip's top

# Bearings
BEARING_BORE = 8.0  # standard: 688
BEARING = 16.0  # standard: 688
BEARING_WIDTH = 5.0  # standard: 688ZZ
INNER_RING = 10.0  # estimate: the widest shoulder that clears the shield
OUTER_RING = 14.4  # estimate: the narrowest ledge that clears the shield
BEARING_SPACING = 3.0  # design: the ledge between the two
BEARING_HEIGHT = 25.4  # design: above the base's underside, which keeps their steel away from the magnet
END_FLOAT = 0.3  # design: so that nothing can preload the bearings
COLLAR_HEIGHT = 1.6  # design: lifts the flywheel clear of the outer ring

# Optical encoder
ENCODER = 38.0  # reported: LPD3806 and its like
ENCODER_LENGTH = 35.5  # reported: the body, without boss or shaft
ENCODER_BOSS = 20.0  # reported: it centres the encoder
ENCODER_BOSS_HEIGHT = 5.0  # reported: above the face
ENCODER_SHAFT_LENGTH = 13.0  # reported: above the boss; some are 15
ENCODER_BOLT_CIRCLES = (30.0, 28.0)  # reported: three M3 holes on one or the other
ENCODER_THREAD_DEPTH = 5.0  # estimate: a longer screw could reach the works
ENCODER_GROMMET = (8.0, 10.0)  # estimate: diameter and length of the side cable's sleeve
SHAFT = 6.0  # reported: the encoder's
SHAFT_FLAT = 0.5  # estimate: depth of the flat
SHAFT_FLAT_LENGTH = 10.0  # estimate: from the tip

# Raspberry Pi Pico
PICO = (21.0, 51.0, 1.0)  # reported: several models agree
PICO_HOLE_PITCH = (11.4, 47.0)  # reported: several models agree
PICO_HOLE = 2.1  # reported: several models agree
USB_SOCKET = (7.6, 5.5, 2.8)  # reported: micro-B, behind its flared mouth
USB_OVERHANG = 1.3  # reported: past the board's end
USB_PLUG = (12.0, 24.0, 8.0)  # estimate: the moulding of a fat plug
PICO_CENTRE = (30.5, 12.5)  # design: clear of the encoder, with the socket near the wall

# Screws, which cut their own thread in the plastic
M3_PILOT = 2.6  # fit: a screw bites without splitting the part
M3_CLEARANCE = 3.4  # standard: medium
M3_HEAD = 6.0  # standard: the widest countersunk head
M3_LENGTH = 8.0  # design: plate, dial and pointer
ENCODER_SCREW_LENGTH = 6.0  # design: short of the thread's end
GRUB_LENGTH = 4.0  # design: sinks into the hub
M2_PILOT = 1.7  # fit: a screw bites without splitting the part
M2_HEAD = 3.8  # standard: cheese or cap head; a wider one hits the USB socket
M2_LENGTH = 5.0  # design: for the Pico
WASHER = (9.0, 0.8)  # standard: M3, wide

# Base
DISC = 120.0  # design: across the base
WALL = 2.4  # design: six lines of a 0.4 nozzle
FLOOR = 2.0  # design: ten layers
POST_HEIGHT = 3.6  # design: room for solder joints under both boards
PLATE = 66.0  # design: carries the bearings or the encoder
PLATE_THICKNESS = 3.0  # design: sinks a screw's head
PILLAR_CIRCLE = 56.0  # design: keeps the screws far from the magnet
PILLAR_ANGLES = (70.0, 190.0, 310.0)  # design: clear of the Pico
DIAL_SCREW_ANGLES = (10.0, 160.0)  # design: uneven, so the dial fits one way only
PLINTH = (144.0, 3.0)  # design: the step round the base, which puts the feet further out
FOOT = (10.0, 3.0)  # estimate: a stick-on rubber foot
FOOT_COUNT = 6  # design: with four, it tips sooner between two of them
BALLAST = (74.0, 26.0)  # design: inside and height of the clay that lines the wall
BALLAST_ANGLES = (80.0, 335.0)  # design: clear of the Pico and its plug

# Dial and pointer
DIAL_THICKNESS = 6.4  # design: takes a screw in its edge, below the engraving
RIM_HEIGHT = 1.6  # design: of the wall, above the dial
ENGRAVING = 0.8  # design: four layers
LINE_WIDTH = 1.0  # design: about a degree wide at the pointer's tip
DIGIT_HEIGHT = 14.0  # design: as in the window, a little larger
DIGIT_CIRCLE = 85.0  # design: as in the window
POINTER_LENGTH = 35.0  # design: from the axis to the tip; the tail is computed to balance it
POINTER_WIDTH = 10.0  # design: at the hub
POINTER_HEIGHT = 6.0  # design: enough to catch a fingernail
POINTER_GAP = 1.6  # design: above the dial
KEY = 10.0  # design: the tapered stub that the pointer wedges onto, at the pointer's underside
KEY_FLAT = 1.3  # design: depth of its flats
KEY_FLAT_ANGLES = (45.0, 180.0, 315.0)  # design: three always seat together; uneven, so it fits one way only
KEY_TAPER = 10.0  # design: of each side, from the axis
KEY_TRAVEL = 0.8  # design: how far a loose pointer can sink to find its seat

# Flywheel and brake
FLYWHEEL = 105.0  # design: the widest that passes the dial's corbels
FLYWHEEL_THICKNESS = 3.2  # design: from the torque budget
ENCODER_FLYWHEEL_THICKNESS = 7.2  # design: an encoder has twice the friction
HUB = 16.0  # design: holds the grub screw
SOCKET_DEPTH = 11.6  # design: leaves the flywheel clear of the encoder's boss
FELT = (30.0, 46.0, 2.0)  # design: inside, outside, thickness
BRAKE_THICKNESS = 1.2  # design: light, but stiff enough to lie flat
BRAKE_ARM = 4.0  # design: width
WEIGHT = (55.0, 0.6)  # design: outside and thickness; one adds about a sixth to the drag
WEIGHT_COUNT = 6  # design: the most that fit
HEADROOM = 1.2  # design: from a full stack of weights up to the dial
