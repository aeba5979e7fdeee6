"""The few shapes that the parts are made of. Round ones stand on the z axis."""

from collections.abc import Iterable

from build123d import Align, Axis, Box, Cylinder, Part, Plane, Polygon, Pos, Rot, extrude, revolve
from manifold3d import Manifold, Mesh  # type: ignore[import-not-found]
from trimesh import Trimesh

from hardware import dimensions as d

ON_FLOOR = (Align.CENTER, Align.CENTER, Align.MIN)
LEAD_IN = 0.4  # a chamfer that guides a part in, and swallows the first layer's bulge
THIRDS = (0.0, 120.0, 240.0)


def rod(diameter: float, height: float, z: float = 0) -> Part:
    return Pos(Z=z) * Cylinder(diameter / 2, height, align=ON_FLOOR)


def ring(inside: float, outside: float, height: float, z: float = 0) -> Part:
    return turned((inside, z), (outside, z), (outside, z + height), (inside, z + height))


def block(x: float, y: float, height: float, z: float = 0) -> Part:
    return Pos(Z=z) * Box(x, y, height, align=ON_FLOOR)


def turned(*outline: tuple[float, float]) -> Part:
    """Revolve a closed outline of (diameter, z) points."""
    return revolve(Plane.XZ * Polygon(*[(diameter / 2, z) for diameter, z in outline], align=None), Axis.Z)


def lathed(*side: tuple[float, float]) -> Part:
    """A solid of revolution, from the (diameter, z) points of its side."""
    return turned((0, side[0][1]), *side, (0, side[-1][1]))


def rib(width: float, *outline: tuple[float, float]) -> Part:
    """An outline of (x, z) points, given a width along y."""
    return extrude(Plane.XZ * Polygon(*outline, align=None), width / 2, both=True)


def socket(diameter: float, depth: float) -> Part:
    """A blind hole up from the bed, with a conical roof that prints unsupported."""
    return lathed((diameter + 2 * LEAD_IN, 0), (diameter, LEAD_IN), (diameter, depth), (1, depth + (diameter - 1) / 2))


def seam_groove(diameter: float, height: float, z: float = 0) -> Part:
    """A notch along the +y side of a shaft or a bore. An aligned seam goes into it, and so stays off the fit."""
    side = d.SEAM_GROOVE * 2**0.5
    return Pos(Y=diameter / 2) * Rot(Z=45) * block(side, side, height, z)


def countersink(depth: float) -> Part:
    """The hole for a countersunk M3 screw, down from z = 0."""
    head = d.M3_HEAD + 0.2
    return lathed((d.M3_CLEARANCE, -depth), (d.M3_CLEARANCE, (d.M3_CLEARANCE - head) / 2), (head, 0))


def flatted(shaft: Part, flat_at: float, above: float = 0) -> Part:
    """Cut a flat on a shaft's +x side."""
    return shaft - Pos(X=flat_at + 10) * block(20, 20, 100, above)


def outward(shape: Part, radius: float, z: float) -> Part:
    """Lay a shape down so that its z axis points along +x, with its origin at that radius and height."""
    return Pos(radius, 0, z) * Rot(Y=90) * shape


def around(shape: Part, angles: Iterable[float], circle: float = 0) -> list[Part]:
    return [Rot(Z=angle) * Pos(X=circle / 2) * shape for angle in angles]


def corners(shape: Part, pitch: tuple[float, float]) -> list[Part]:
    return [Pos(x * pitch[0] / 2, y * pitch[1] / 2) * shape for x in (-1, 1) for y in (-1, 1)]


def mesh(shape: Part) -> Trimesh:
    """Fine enough to show no facets, then thinned where that moves the surface by under 0.005 mm."""
    vertices, triangles = shape.tessellate(tolerance=0.02, angular_tolerance=0.1)
    thinned = manifold(Trimesh([tuple(vertex) for vertex in vertices], triangles)).simplify(0.005).to_mesh()
    return Trimesh(thinned.vert_properties, thinned.tri_verts)


def manifold(surface: Trimesh) -> Manifold:
    solid = Manifold(Mesh(surface.vertices.astype("float32"), surface.faces.astype("uint32")))
    if solid.is_empty():
        raise ValueError(f"the surface is not watertight: {solid.status()}")
    return solid
