"""The frames of use, and the materials and parts that several weapons share."""
from __future__ import annotations

from dataclasses import replace
from enum import IntEnum

from art.anatomy import curve
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons.sketch import Path, Sketch, points

# With the ink, a muzzle drawn here ends where shots start.
LONG_MUZZLE = 45
SHORT_MUZZLE = 35

WOOD = replace(m.WOOD, light="#dc9850", dark="#a86430", fibre=0.45, bump=0.015, grain=3, gloss=0.4, glow=0.1)
WALNUT = WOOD.tinted("#b86838", "#884424")
STEEL = replace(m.STEEL, light="#dce6ee", dark="#b8c6d2", fibre=0.03, bump=0.004, glow=0.16)
EDGE = replace(m.EDGE, glow=0.5)
BLUED = replace(STEEL, light="#8898b0", dark="#687894")
BRASS = replace(m.GOLD, bump=0.004, glow=0.08)
COPPER = replace(m.COPPER, light="#ffa060", dark="#e07840", bump=0.004, glow=0.08)
RUST = Material("#ec8c40", "#c4642c", 0.35, 0.03, 3, stain="#8c4020", stained=0.12, patch=3, glow=0.12)
BONE = replace(m.BONE, light="#fffae6", dark="#f0e0b8", fibre=0.05, bump=0.012, glow=0.16)
MEAT = replace(m.MEAT, light="#fc5050", dark="#d02838", fibre=0.4, bump=0.02, glow=0.12)
GUT = replace(m.BRAIN, veins=0.0, bump=0.015, glow=0.12)
BLOOD = replace(m.RUBY, light="#ff2838", dark="#e01428", glow=0.45)
RED = replace(m.RED, bump=0.006, glow=0.2)
SLOT = Material("#2c1418", "#1c0c10", 0.0, 0.0)
GORE = "#c40e1c"


class Action(IntEnum):
    """Indexes a triple of values: one at rest, one as the blow or shot goes, and one just after."""
    REST = 0
    STRIKE = 1
    RECOVER = 2


def trigger(s: Sketch, metal: Material = STEEL) -> None:
    s.hoop(6, 4.6, 3.6, 0.9, metal)


def grip(s: Sketch, material: Material, butt: Material = BRASS) -> None:
    trigger(s)
    s.puff("-2.5,0 4.5,0 3.5,6 2,13 2,13 -5.6,12 -5.6,12 -3.6,6", material)
    s.tube("-5.4,12.4 1.8,13.4", butt, 1.4)


def stock(s: Sketch, material: Material) -> None:
    trigger(s, BRASS)
    s.puff("-7.6,-1.5 -7.6,-1.5 -2,-1 4,-4 4,-4 8,-4 8,3 3,5.5 0,9.5 -7.6,11.6 -7.6,11.6", material, depth=0.6)
    s.tube("-7.5,-1.2 -7.5,11.2", BRASS, 1.3)


def band(s: Sketch, x: float, radius: float, material: Material = BRASS, width: float = 3, y: float = 0) -> None:
    s.drum(x - width / 2, y, x + width / 2, y, radius, material)


def studs(s: Sketch, places: Path, radius: float = 1.1, material: Material = BRASS) -> None:
    for x, y in points(places):
        s.ball(x, y, radius, material)


def gleam(s: Sketch, path: Path, width: float = 0.6, opacity: float = 0.85) -> None:
    s.relief.stroke(points(path), width, "#ffffff", opacity, glow=1)


def smear(s: Sketch, outline: Path) -> None:
    """Blood as one bold shape, since a splatter turns to noise at 1x."""
    s.relief.fill(rounded(outline), GORE, gloss=0.9, glow=0.1)


def rounded(outline: Path) -> list[tuple[float, ...]]:
    return curve(points(outline), 5, closed=True)
