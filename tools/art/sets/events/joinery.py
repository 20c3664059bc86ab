"""What the events' furniture is built from. The origin is the middle of the footing, and up is -y."""
from __future__ import annotations

from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons.sketch import Sketch
from art.sets.rooms.model import letter

INK = "#1c1214"


def painted_steel(light: str, dark: str) -> Material:
    return Material(light, dark, 0.35, 0.02, 5, stain="#4c2418", stained=0.1, patch=5)


GREEN = painted_steel("#6cac90", "#488068")
RED = painted_steel("#e04034", "#a82420")
BLUE = painted_steel("#5c90c8", "#38609c")
CREAM = painted_steel("#f4ecd4", "#d0c4a4")
YELLOW = painted_steel("#f8cc38", "#d8a020")
DARK = painted_steel("#484c58", "#2c2c38")
INSIDE = Material("#241c20", "#140e12", 0.1, 0.02)
DIAL = Material("#fff8e4", "#f0e4c4", 0.2, 0.0, glow=0.45)


def _lighter(colour: str) -> str:
    return "#" + "".join(f"{min(255, int(int(colour[at:at + 2], 16) * 1.2) + 22):02x}" for at in (1, 3, 5))


def block(s: Sketch, left: float, top: float, right: float, foot: float, depth: float, material: Material) -> None:
    """A box by its front, with `depth` of its top showing above that."""
    s.box(left, top - depth, right, top + 1, material.tinted(_lighter(material.light), material.light), 1)
    s.box(left, top, right, foot, material, 1.2)
    s.relief.fill([(left, top), (right, top), (right, foot), (left, foot)], "#180c18", 0.22)
    s.relief.stroke([(left + 1, top - 0.6), (right - 1, top - 0.6)], 0.6, "#fff8e8", 0.6)
    s.relief.stroke([(left, top + 0.9), (right, top + 0.9)], 0.8, "#180c18", 0.5)


def base(s: Sketch, radius: float, material: Material = m.IRON, y: float = 6) -> None:
    """A round foot."""
    s.disc(0, y + 3, radius, DARK, ry=radius * 0.55)
    s.disc(0, y, radius, material, ry=radius * 0.55)


def feet(s: Sketch, reach: float, y: float) -> None:
    for _ in s.mirrored():
        s.box(reach - 8, y - 4, reach, y + 3, DARK)


def words(s: Sketch, text: str, x: float, y: float, width: float, colour: str = INK) -> None:
    letter(s.relief, text, x, y, width, colour)


def plaque(s: Sketch, text: str, x: float, y: float, width: float, height: float = 11, colour: str = "#a01c18") -> None:
    s.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2, DIAL, 0.6)
    words(s, text, x, y, min(width - 4, (height - 3) * 0.56 * len(text)), colour)


def rivets(s: Sketch, places: str, radius: float = 1.1) -> None:
    for place in places.split():
        x, y = map(float, place.split(","))
        s.ball(x, y, radius, m.STEEL)


def dial(s: Sketch, x: float, y: float, radius: float, rim: Material) -> None:
    """With no hand: the game turns one."""
    with s.at(x, y):
        s.disc(0, 0, radius + 3, rim)
        s.disc(0, 0, radius, DIAL)
        for _ in s.around(12):
            s.line([(0, -radius + 1.5), (0, -radius + 4)], m.VOID, 0.6)
        s.hoop(0, 0, radius + 0.6, 1.3, m.GOLD)


def ham(s: Sketch) -> None:
    """Lying on the origin, some 40 long."""
    s.tube("8,-11,3 20,-16,2.4", m.BONE)
    s.ball(21, -19, 3, m.BONE)
    s.ball(23, -14, 3, m.BONE)
    s.puff("-15,-20 -4,-22 8,-17 13,-12 9,-5 -3,1 -15,0 -20,-10", m.SAUSAGE)
    s.disc(-14, -10, 7, m.FAT, ry=10.5)
    s.dot(-14, -10, 5.2, m.MEAT, ry=8.4)
    s.dot(-14, -10, 1.8, m.BONE, ry=2.4)


def candle(s: Sketch, x: float, y: float, height: float) -> None:
    s.disc(x, y, 5, m.FAT, ry=2.4)
    s.drum(x, y, x, y - height, 2.8, m.FAT)
    s.tube([(x, y - height - 3, 2.2), (x + 0.4, y - height - 9, 0.3)], m.SPARK)
