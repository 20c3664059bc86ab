"""The parts of cattle, for those in the stalls and those that run."""
from __future__ import annotations

from dataclasses import dataclass

from art.anatomy import curve
from art.figure.face import eye
from art.figure.parts import IVORY, flesh
from art.figure.rig import INK, Figure
from art.materials import BONE, BRASS, VOID, Material
from art.relief import Relief

MUZZLE = flesh("#f8b0a0", "#e08880")


@dataclass(frozen=True)
class Coat:
    hide: Material
    marks: Material

    def mark(self, r: Relief, *patches: tuple[float, float, float]) -> None:
        for x, y, radius in patches:
            r.spot(x, y, radius, radius * 0.75, self.marks.light)
            r.spot(x + radius * 0.5, y + radius * 0.5, radius * 0.6, radius * 0.6, self.marks.light)


def pelt(light: str, dark: str) -> Material:
    return Material(light, dark, 0.15, 0.04, 3, "#5c3018", stained=0.06)


COATS = (Coat(pelt("#ece4d8", "#ccc0b4"), pelt("#3c3440", "#2c2430")),
         Coat(pelt("#b86430", "#94481f"), pelt("#ecdcc4", "#ccb89c")),
         Coat(pelt("#6c5c60", "#54464c"), pelt("#3c3038", "#2c242c")))


def horn(r: Relief, x: float, y: float, z: float, hand: float) -> None:
    r.limb(curve([(x, y, z, 2.8), (x + hand * 7, y - 2.5, z, 2.3), (x + hand * 11, y - 10, z, 0.6)]), IVORY)


def cow_face(f: Figure, coat: Coat) -> None:
    """From the front, and frightened."""
    for hand in (-1, 1):
        horn(f, hand * 7, -8, 1, hand)
        f.blob(hand * 13, -2, 1, 5, 2.8, coat.marks, angle=hand * 0.3)
    f.blob(0, -1, 2, 11, 11, coat.hide, depth=6)
    coat.mark(f, (-3, -9, 4))
    f.blob(0, 8, 6, 8.6, 6, MUZZLE, depth=4)
    for hand in (-1, 1):
        f.spot(hand * 3.4, 7, 1.4, 1.8, INK)
        eye(f, hand * 5, -2, 3.7, 4.1, -0.35 * hand, lid=0.05, iris="#e02818", pupil=0.26, look=(0, 0.1))
    f.ring(0, 13, 10, 2.8, 0.8, BRASS)


def steer_skull(r: Relief) -> None:
    for hand in (-1, 1):
        r.limb(curve([(hand * 5, -6, 0, 2.8), (hand * 14, -6, 0, 2.3), (hand * 20, -14, 0, 0.6)]), IVORY)
    r.plate(curve([(0, -9), (8, -7), (8, 1), (4, 8), (3, 14), (-3, 14), (-4, 8), (-8, 1), (-8, -7)], closed=True), 1,
            BONE, 4, puff=3)
    for hand in (-1, 1):
        r.carve(hand * 4.2, -1, 2.4, 2.8, 2, VOID)
        r.carve(hand * 1.3, 10, 0.8, 2.2, 1, VOID)
