"""Gore Crown: a king who is nothing but a brain, a mouth and a train of guts."""
from __future__ import annotations

from math import pi, sin, tau

from art.anatomy import rivets
from art.fields import polar
from art.materials import BONE, EMBER, GUT, MEAT, Material
from art.relief import Relief

from .boss import Boss
from .kit import AMBER, RAGE, WHITE_HOT, around, entrail, folds, lidded_eye, mouth, shambles, skull, symmetric

GOLD = Material("#ffd458", "#b87c1c", 1.0, 0.03, 3, stained=0.14, stain="#7a1010")
BRAIN = Material("#f0a49c", "#c06870", 1.0, 0.05, 3, stained=0.2, veins=0.25, stain="#8a1424")
RUBY = Material("#ff3030", "#900818", 1.0, 0.0, glow=0.4)
EMERALD = Material("#50f0a0", "#10804c", 1.0, 0.0, glow=0.4)
boss = Boss("gore_crown", glow="#ffb830")


def point(r: Relief, height: float, jewel: Material) -> None:
    """One of the crown's points, rising toward -y."""
    r.plate(symmetric([(0, -height), (4.2, -height * 0.68), (2.6, -height * 0.5), (5, -height * 0.2), (10, 0)]), 0,
            GOLD, 3)
    r.blob(0, -height, 0.5, 2.2, 2.2, GOLD)
    r.blob(0, -height * 0.22, 2.2, 2.4, 3.1, jewel, depth=1.6)


@boss.part(108)
def tentacle(r: Relief) -> None:
    entrail(r, 46, 8, 5)
    r.limb([(43, -4, 0, 2.4), (52, -2, 0, 0.2)], BONE)


@boss.part(96, enrages=True)
def body(r: Relief, hot: bool) -> None:
    folds(r, 42, 42, 90, 2.9, MEAT if hot else BRAIN)


@boss.part(128, enrages=True)
def crown(r: Relief, hot: bool) -> None:
    for _ in around(r, 8):
        with r.at(30, 0, 0, pi / 2):
            point(r, 28, WHITE_HOT if hot else RUBY)
    r.ring(0, 0, 1, 28.5, 3.4, GOLD)
    r.ring(0, 0, 3, 25.5, 1.2, GOLD)
    for _ in around(r, 8, tau / 16):
        with r.at(30, 0, 4.5, -pi / 2, 0.4):
            skull(r, RAGE if hot else None)


def face(r: Relief, hot: bool, gape: float) -> None:
    r.blob(0, 7, -2, 17, 8 + gape, GUT, 1, depth=4)
    with r.at(0, 8, 2):
        mouth(r, 14, 3 + gape, 9, throat=EMBER if gape > 3 else MEAT)
    for x, y, radius in ((0, -12, 7), (-12.5, -6, 4.6), (12.5, -6, 4.6)):
        with r.at(x, y - gape * 0.3, 3):
            lidded_eye(r, radius, GUT, RAGE if hot else AMBER)


boss.head(face, 56, 8, 0)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 56, 2, BRAIN)
    with r.at(-14, 10):
        folds(r, 22, 17, 24, 2.6, BRAIN)
    with r.at(16, -12, 2, 0.3, 0.62):
        crown(r, False)
    with r.at(-30, -22, 0):
        lidded_eye(r, 6, GUT, BONE)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for i, angle in enumerate((-0.35, 0.2, 0.7, 1.2)):
            with r.at(*polar(46, angle, 0, 30), -12, angle):
                entrail(r, 88 - i * 7, 17, 13 * (-1) ** i)
    with r.at(0, 22, 0, scale=2):
        folds(r, 42, 39, 96, 2.8, BRAIN)
    with r.at(0, 38, 44, scale=2.7):
        face(r, False, 6)
    with r.at(-4, -26, 46, -0.1, 2.3):
        for i in (-2, 2, -1, 1, 0):
            with r.at(i * 13.5, -5 - i * i * 0.6, -abs(i), i * 0.17):
                point(r, 38 - abs(i) * 4, EMERALD if i % 2 else RUBY)
        for rise in (0, -6.5, -3.2):
            r.limb([(x, rise - x * x / 420, 4 - abs(x) / 12, 3 if rise == -3.2 else 1.7) for x in range(-36, 37, 6)],
                   GOLD)
        rivets(r, [(x, -3.2 - x * x / 420) for x in (-30, -10, 10, 30)], 2, RUBY)
        for x in (-20, 0, 20):
            with r.at(x, -4 + sin(x) * 0.2, 7, scale=0.42):
                skull(r, RAGE)
