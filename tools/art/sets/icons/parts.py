"""Pieces that several icons are assembled from. Each is drawn about the origin unless it takes a place."""
from __future__ import annotations

from math import atan2, cos, degrees, hypot, radians, sin

from art.fields import Point
from art.materials import Material

from . import palette as m
from .sketch import Path, Sketch, spaced


def polar(radius: float, turn: float) -> Point:
    return radius * cos(radians(turn)), radius * sin(radians(turn))


def spiral(inner: float, outer: float, turns: float) -> list[Point]:
    steps = int(turns * 8)
    return [polar(inner + (outer - inner) * i / steps, i * 45) for i in range(steps + 1)]


def bone(s: Sketch, ax: float, ay: float, bx: float, by: float, r: float, material: Material = m.BONE) -> None:
    half = hypot(bx - ax, by - ay) / 2
    with s.at((ax + bx) / 2, (ay + by) / 2, degrees(atan2(by - ay, bx - ax))):
        s.tube([(-half, 0, r * 1.3), (0, 0, r * 0.9), (half, 0, r * 1.3)], material)
        for end in (-half, half):
            for side in (-r, r):
                s.ball(end, side, r * 1.25, material, melt=True)


def skull(s: Sketch, material: Material = m.BONE, eyes: Material | None = None) -> None:
    s.puff("0,-11 7,-9 10,-2 9,4 6,6 5,10 0,10.5 -5,10 -6,6 -9,4 -10,-2 -7,-9", material)
    for _ in s.mirrored():
        s.pit(4.2, 0, 3, m.VOID, ry=2.8)
        if eyes:
            s.dot(4, 0.2, 1.6, eyes)
        s.line("2.6,7.5 2.6,11", m.VOID, 0.4)
    s.patch("0,2.5 1.7,5.8 -1.7,5.8", m.VOID)
    s.line("0,7.5 0,11", m.VOID, 0.4)


def eye(s: Sketch, x: float, y: float, r: float, iris: Material = m.BLUE) -> None:
    s.ball(x, y, r, m.WHITE)
    s.dot(x + r * 0.1, y, r * 0.58, iris)
    s.dot(x + r * 0.1, y, r * 0.3, m.VOID)


def flame(s: Sketch, x: float, y: float, size: float, turn: float = 0,
          outer: Material = m.FIRE, core: Material = m.SPARK) -> None:
    """Stands on (x, y) and is `size` tall."""
    with s.at(x, y, turn, size / 20):
        s.puff("0,0 -6,-2 -7.5,-7 -6,-14 -6,-14 -3,-10 -2,-15 2,-21 2,-21 3,-14 4,-11 7,-15 7,-15 7.5,-7 5.5,-2", outer)
        s.line("0,-4,3.2 -0.3,-7,2.4 0.8,-13,0.3", core)


def drop(s: Sketch, x: float, y: float, r: float, material: Material = m.BLOOD, turn: float = 0) -> None:
    with s.at(x, y, turn, r):
        s.tube("0,0,1 0,-1.1,0.5 0,-2.1,0.08", material)


def heart(s: Sketch, material: Material = m.BLOOD) -> None:
    s.puff("0,-5 0,-5 3,-9 8,-9 11,-4 9,2 0,11 0,11 -9,2 -11,-4 -8,-9 -3,-9", material)


def organ_heart(s: Sketch, material: Material, vessels: Material) -> None:
    for path, x, y in (("-4,-3 -6,-8 -8,-11", -8, -11), ("0,-3 0,-9 1,-13", 1, -13), ("4,-3 6,-7 9,-9", 9, -9)):
        s.tube(path, vessels, 2.2)
        s.pit(x, y, 1.2, m.VOID)
    s.puff("-1,-5 5,-7 10,-2 9,6 3,14 -3,11 -9,4 -9,-3 -5,-6", material)
    s.tube("-1,-5,1 1,1,0.9 0,6,0.7 2,11,0.4", vessels)
    s.tube("1,1,0.7 5,3,0.6 6,6,0.3", vessels)


def stomach(s: Sketch, material: Material) -> None:
    s.tube("-3,-14,2.2 -2,-9,2.4 2,-5,4", material)
    s.tube("5,-3,7.5 5,3,8 -1,7,6 -8,5,3 -12,6,2.3 -13,11,2.2", material, melt=True)


def star(s: Sketch, x: float, y: float, r: float, points: int, material: Material, waist: float = 0.45) -> None:
    with s.at(x, y, -90):
        s.slab([polar(r * (waist if i % 2 else 1), i * 180 / points) for i in range(points * 2)], material, r)


def gear(s: Sketch, x: float, y: float, r: float, teeth: int, material: Material) -> None:
    tooth = ((0, 0.76), (0.14, 1), (0.46, 1), (0.6, 0.76))
    with s.at(x, y):
        s.slab([polar(r * k, (i + t) * 360 / teeth) for i in range(teeth) for t, k in tooth], material)
    s.pit(x, y, r * 0.28, m.VOID)


def sawblade(s: Sketch, x: float, y: float, r: float, teeth: int = 10) -> None:
    tooth = ((0, 0.72), (0.3, 0.9), (0.95, 1), (0.8, 0.74))
    with s.at(x, y):
        s.slab([polar(r * k, (i + t) * 360 / teeth) for i in range(teeth) for t, k in tooth], m.STEEL, r * 0.12)
    s.ball(x, y, r * 0.26, m.BRASS)


def lightning(s: Sketch, x: float, y: float, size: float, turn: float = 0, material: Material = m.SPARK) -> None:
    with s.at(x, y, turn, size / 20):
        s.slab("1,-10 6,-10 2,-2.5 6.5,-2.5 -4,11 -1,1.5 -5.5,1.5", material)


def chain(s: Sketch, path: Path, links: int, r: float, material: Material = m.STEEL) -> None:
    places = spaced(path, links)
    for x, y, turn in places[::2]:
        with s.at(x, y, turn):
            s.hoop(0, 0, r * 1.4, r * 0.38, material, ry=r * 0.9)
    for x, y, turn in places[1::2]:
        with s.at(x, y, turn):
            s.tube([(-r * 1.2, 0), (r * 1.2, 0)], material, r * 0.42)


def stitches(s: Sketch, path: Path, count: int, thread: Material = m.VOID, reach: float = 1.7) -> None:
    s.line(path, m.CLOT, reach * 0.28)
    for x, y, turn in spaced(path, count):
        with s.at(x, y, turn):
            s.line([(0, -reach), (0, reach)], thread, reach * 0.28)


def fangs(s: Sketch, path: Path, count: int, length: float, r: float, material: Material = m.WHITE) -> None:
    """Spikes on the right-hand side of the path; a negative length puts them on the left."""
    for x, y, turn in spaced(path, count):
        with s.at(x, y, turn):
            s.tube([(0, 0, r), (0, length, r * 0.15)], material)


def beads(s: Sketch, path: Path, count: int, r: float, material: Material) -> None:
    for x, y, _ in spaced(path, count):
        s.ball(x, y, r, material)


def bands(s: Sketch, path: Path, count: int, reach: float, r: float, material: Material) -> None:
    """Bars across the path: ribs, bindings, segments."""
    for x, y, turn in spaced(path, count):
        with s.at(x, y, turn):
            s.tube([(0, -reach), (reach * 0.15, 0), (0, reach)], material, r)


def spine(s: Sketch, path: Path, count: int, r: float) -> None:
    for x, y, turn in spaced(path, count):
        with s.at(x, y, turn, r):
            s.tube("-0.5,-1.9,0.2 0,-0.8,0.45 0,0.8,0.45 -0.5,1.9,0.2", m.BONE)
            s.ball(0, 0, 0.75, m.BONE, ry=1, melt=True)


def crystal(s: Sketch, x: float, y: float, length: float, turn: float, material: Material = m.ICE) -> None:
    with s.at(x, y, turn, length / 10):
        s.slab("-1.2,0 -2.2,-6.5 0,-10 2.2,-6.5 1.2,0", material, 3)


def snowflake(s: Sketch, x: float, y: float, r: float, material: Material = m.WHITE) -> None:
    with s.at(x, y, 0, r / 10):
        for _ in s.around(6):
            for arm in ("0,0 0,-10", "-2.8,-8 0,-5.4", "2.8,-8 0,-5.4"):
                s.line(arm, material, 0.9)


def casing(s: Sketch, r: float = 4, material: Material = m.BRASS) -> None:
    """An upright cartridge case with its mouth at the origin."""
    s.drum(0, 0, 0, 13, r, material)
    s.drum(0, 12.5, 0, 14.5, r + 0.7, material)


def handle(s: Sketch, ax: float, bx: float, r: float, material: Material = m.WOOD) -> None:
    s.tube([(ax, 0, r * 1.1), (bx, 0, r * 0.9)], material)
    for t in (0.2, 0.7):
        s.dot(ax + (bx - ax) * t, 0, r * 0.36, m.BRASS)


def knife(s: Sketch, grip: Material = m.WOOD, blade: Material = m.STEEL) -> None:
    s.slab("-4,-2.6 9,-2.6 16,-2 12,1.6 6,3.6 -4,3.8", blade, 1.6)
    handle(s, -14, -5, 2, grip)
    s.tube("-4,-3.2 -4,4.2", m.BRASS, 1)


def cleaver(s: Sketch, grip: Material = m.WOOD, blade: Material = m.STEEL) -> None:
    handle(s, -16, -3, 2, grip)
    s.slab("-4,-2.4 14,-3.4 15,3 14,10 5,10.4 -4,9", blade, 0.8)
    s.patch("-4,6.6 5,7.8 15,7.4 15,11 -4,11", m.EDGE)
    s.gore(10, 9, 8)
    s.pit(11, 0, 1.3, m.VOID)


def hook(s: Sketch, material: Material = m.STEEL) -> None:
    """Hangs from the origin."""
    s.hoop(0, 0, 2.3, 1, material)
    s.tube("0,3,1.6 0,7,1.7 4,12,2 4,18,2.1 -2,21,2 -7,17,1.5 -7.5,10,0.2", material)


def hand(s: Sketch, material: Material) -> None:
    s.tube("0,13,3.8 0,7,4", material)
    s.ball(0, 3, 6.4, material, melt=True)
    for finger in ("-4,5,2.6 -8,2,2 -11,-2,1.6", "-4,0,2 -5.5,-6,1.8 -6,-10,1.5", "-1,-1,2 -1.2,-7,1.8 -1,-13,1.5",
                   "2,-1,2 3,-7,1.8 4,-11.5,1.5", "4.5,1,1.9 7,-3,1.6 8.6,-7,1.4"):
        s.tube(finger, material, melt=True)


def fist(s: Sketch, material: Material) -> None:
    s.tube("0,12,4.6 0,6,5", material)
    s.puff("-8,-5 8,-5 8.5,3 4,9 -4,9 -8.5,3", material, melt=True)
    for x, top in ((6.4, -6), (2.2, -7.6), (-2.1, -8.4), (-6.3, -7.6)):
        s.tube([(x, top), (x * 0.92, -1.5)], material, 2.2)
    s.tube("-7.5,5,2.7 -5,2.6,2.4 1,2.4,2", material)


def jar(s: Sketch, filling: Material, lid: Material = m.BRASS) -> None:
    s.puff("-6,-10 6,-10 7,-8 10,-5 10,11 7,14 -7,14 -10,11 -10,-5 -7,-8", m.GLASS)
    s.patch("-8.8,-4 8.8,-4 9,10 6.5,12.6 -6.5,12.6 -9,10", filling)
    s.drum(0, -13.5, 0, -9, 7.8, lid)
    s.line("-7,-5 -7.6,0 -7.4,6", m.EDGE, 0.6)


def grub(s: Sketch, path: Path, r: float, material: Material = m.FAT) -> None:
    places = spaced(path, 6)
    for (x, y, _), girth in zip(places, (0.6, 0.85, 1, 1, 0.95, 0.8)):
        s.ball(x, y, r * girth, material, melt=girth > 0.6)
    s.dot(places[-1][0], places[-1][1], r * 0.42, m.VOID)


def wing(s: Sketch, material: Material) -> None:
    """Spreads up and to the right of the origin."""
    for tip in ("9,2", "13,-2", "15,-7", "15,-13"):
        s.tube(f"1,-2,2.2 {tip},1.2", material)
    s.tube("0,0,2.4 3,-6,2.4 9,-10,1.6", material)


def shield(s: Sketch, rim: Material, face: Material) -> None:
    outline = "0,-14 0,-14 6,-11.5 12,-11 12,-11 11.5,1 7,9 0,15 0,15 -7,9 -11.5,1 -12,-11 -12,-11 -6,-11.5"
    s.puff(outline, rim, depth=0.25)
    with s.at(size=0.78):
        s.puff(outline, face, depth=0.45)


def arrow_arc(s: Sketch, r: float, start: float, end: float, width: float, material: Material) -> None:
    s.hoop(0, 0, r, width, material, arc=(start, end))
    with s.at(*polar(r, end), end + 90, width):
        s.slab("-0.3,-2.3 3,0.3 -0.3,2.3", material)


def dial(s: Sketch, x: float, y: float, r: float, rim: Material, face: Material = m.WHITE) -> None:
    with s.at(x, y, 0, r / 10):
        s.disc(0, 0, 10, face)
        s.hoop(0, 0, 10, 1.6, rim)
        for _ in s.around(8):
            s.line("0,-6.4 0,-7.6", m.VOID, 0.5)
        s.line("-3,-2 0,0", m.VOID, 0.9)
        s.line("0,0,1 4,-5,0.5", m.RED)


def die(s: Sketch, material: Material = m.BONE, pips: Material = m.CLOT) -> None:
    s.slab("0,-10 9,-5.5 9,5 0,10 -9,5 -9,-5.5", material)
    s.slab("0,-10 9,-5.5 0,-1 -9,-5.5", m.WHITE, 0.5)
    s.line("0,-1 0,10", m.LEATHER, 0.35)
    s.dot(0, -5.5, 2.2, pips, ry=1.4)
    for x, y in ((-6.3, -0.6), (-2.8, 5), (2.6, 5.6), (4.6, 2.2), (6.6, -1.2)):
        s.dot(x, y, 1.3, pips)
