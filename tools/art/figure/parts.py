"""Stuffs that stay clean at 1x, and hands and feet to put on the rig's limbs."""
from __future__ import annotations

from functools import partial

from art.anatomy import spike
from art.fields import polar
from art.materials import Material

from .rig import INK, Extremity, Figure


def flesh(light: str, dark: str, gloss: float = 0.3) -> Material:
    return Material(light, dark, gloss, 0.05, 2.6, "#7c1424", stained=0.07, veins=0.22, flesh=0.7, patch=6)


def cloth(light: str, dark: str) -> Material:
    return Material(light, dark, 0.03, 0.055, 2.4, "#2c1014", stained=0.08)


def metal(light: str, dark: str) -> Material:
    return Material(light, dark, 0.7, 0.015, 3, "#6c2c18", stained=0.1, metal=0.55)


IVORY = Material("#f8f0d8", "#d4bc90", 0.3, 0.035, 2, "#6a3018", stained=0.05)
HOOF = Material("#74606a", "#54424c", 0.6, 0.0)
HIDE = Material("#94562c", "#74401f", 0.25, 0.02, 3)
BLADE = metal("#e4eef4", "#b4c2d0")
DARK_IRON = metal("#78848e", "#58626e")
GILT = metal("#ffd058", "#e0a030")


def _shoe(material: Material, size: float, f: Figure) -> None:
    with f.at(scale=size):
        f.lump([(-3.4, -2), (1, -2.2), (5.6, -0.8), (6.2, 2.4), (1, 2.8), (-3.6, 2.6)], 1, material, 2)


def _trotter(material: Material, size: float, f: Figure) -> None:
    with f.at(scale=size):
        f.plate([(-2.8, -0.8), (2.8, -0.8), (4, 2.8), (-3.2, 2.8)], 1.6, material, 1.4, puff=1)
        f.stroke([(1, 0.6), (1.3, 3)], 0.4, INK)


def _claws(skin: Material, nails: Material, size: float, spread: float, f: Figure) -> None:
    with f.at(scale=size):
        for finger in (-1, 0, 1):
            knuckle = polar(4.6, finger * spread)
            f.limb([(0, 0, 0, 2), (*knuckle, 0.3, 1.4)], skin)
            spike(f, *knuckle, 0.3, 4, finger * spread + 0.2, 1.3, nails, 0.6)
        f.blob(0.8, 0, 0.4, 3.3, 3.1, skin, 1, depth=2.2)


def _fist(material: Material, size: float, f: Figure) -> None:
    with f.at(scale=size):
        f.blob(0.5, 0, 0, 4.2, 4, material, depth=3.4)
        f.blob(0.6, -2.6, 1.6, 2.6, 1.6, material, 0.6)
        for y in (-0.4, 1.7):
            f.stroke([(2, y), (4.4, y * 1.1)], 0.3, INK, 0.7)


def shoe(material: Material, size: float = 1) -> Extremity:
    return partial(_shoe, material, size)


def trotter(size: float = 1, material: Material = HOOF) -> Extremity:
    return partial(_trotter, material, size)


def claws(skin: Material, nails: Material = IVORY, size: float = 1, spread: float = 0.6) -> Extremity:
    return partial(_claws, skin, nails, size, spread)


def fist(material: Material, size: float = 1) -> Extremity:
    return partial(_fist, material, size)
