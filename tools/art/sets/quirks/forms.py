"""What each set makes of a butcher: a head, a trunk and arms, joined as his own are. He keeps his legs and a cap."""
from __future__ import annotations

from collections.abc import Iterator

from art.anatomy import bone, rivets, spike
from art.figure.face import eye, mouth
from art.figure.parts import DARK_IRON, GILT, HIDE, HOOF, IVORY, cloth, flesh, metal
from art.figure.rig import INK, Figure
from art.materials import EMBER, FAT, GULLET, Material
from art.sets.butchers.puppet import Puppet
from art.sets.butchers.wardrobe import LINEN, TWILL
from art.sprite import Sprite

from .familiars import PINK, SHELL, TONGUE, WING

BRISTLE = Material("#c88870", "#a06454", 0.1, 0.14, 0.9, flesh=0.6)
MANE = BRISTLE.tinted("#704028", "#502818")
CHITIN = Material("#58d0b0", "#38a098", 1, 0.02)
FACETS = Material("#ff7040", "#e84828", 1, 0.25, 0.7, glow=0.3)
PALLOR = flesh("#f0f0ff", "#d0d4f0").clean()
CAPE = cloth("#585080", "#403860").clean()
LINING = cloth("#f83830", "#d02020").clean()
SLICK = Material("#484058", "#282438", 1, 0.01)
COPPER = metal("#ffb070", "#e08848").clean()
WARTS = Material("#ffc838", "#f09828", 0.9, 0.12, 1.4)  # a green toad would pass for a Spitter
BELLY = WARTS.tinted("#fff4b8", "#f0e090")


def _cap(f: Figure, x: float, y: float, tilt: float = -0.15) -> None:
    with f.at(x, y - 3 * f.pose.hurt, 12, tilt, 0.62):
        f.plate([(-13, 1), (-12, -8), (-3, -13), (11, -10), (12.5, 1), (0, -0.4)], 0, LINEN, 4, puff=2.5)
        f.stroke([(-12.4, -2), (0, -3.4), (12, -2)], 1.6, "#e02024", glow=0.3)
        f.pin("crown", 0, -9)


def _apron(f: Figure) -> None:
    if f.pose.back:
        f.groove([(-17, 10), (0, 12), (17, 10)], 1.6, -0.8, LINEN)
    else:
        f.plate([(-11, 9), (13, 9), (12, 18), (1, 20), (-10, 18)], 8, LINEN, 3, puff=2)
        f.splatter(4, 14, 6, "#c81020")


def host_head(f: Figure) -> None:
    for side in (-1, 1):
        f.tube([(side * 4, -9, 0.9), (side * 9, -18, 0.8), (side * 14, -19, 1.4)], -2, HOOF)
    f.blob(1, 1, 0, 12, 11.5, CHITIN, depth=8)
    for x, size in ((-7.0, 7.6), (10.0, 6.4)):
        f.blob(x, -2, -3 if f.pose.back else 5, size, (size + 1.4) * (0.75 if f.pose.hurt else 1), FACETS)
    if not f.pose.back:
        f.tube([(3, 5, 2.6), (4, 11, 1.8), (7 + 3 * f.pose.glad, 14, 3)], 8, PINK, ribs=2)
    _cap(f, 1, -9)


def host_torso(f: Figure) -> None:
    for side in (-1, 1):
        f.blob(side * 17, -4, 12 if f.pose.back else -6, 13, 6, WING, depth=1, angle=-side * 0.75)
    f.blob(0, 4, 0, 16.5, 14, SHELL, depth=8)
    for x, y in ((-8, 2), (7, 0), (0, 5)):
        f.carve(x, y, 3, 2.6, 2, GULLET)
        f.tube([(x, y, 1.5), (x + 1.5, y - 2.6, 1.6)], 9, FAT)
    _apron(f)


def boar_head(f: Figure) -> None:
    for x, lean in ((-9.0, -4), (9, 4)):
        f.plate([(x - 4.6, -5), (x + lean * 1.6, -17), (x + 4.6, -6)], 1, BRISTLE, 2, puff=1)
    f.blob(0, 1, 0, 14, 12.5, BRISTLE, depth=8)
    if f.pose.back:
        for y in (-6, -1, 4, 9):
            spike(f, 0, y, 8, 7, 1.57, 3.4, MANE)
    else:
        for x, scowl in ((-2.4, 0.5), (8, -0.5)):
            eye(f, x, -3, 3, 3, scowl, iris="#e04020", pupil=0.36)
        mouth(f, 4, 9, 8, 4 if f.pose.hurt or f.pose.glad else 2, teeth=0)
        f.blob(6, 4, 8, 7, 5, PINK)
        for x in (4, 9):
            f.spot(x, 4, 1.3, 2, INK)
    for x, bend in ((-5, 0.9), (14, -0.9)):
        spike(f, x, 10, -2 if f.pose.back else 11, 13, -1.57 - bend * 0.9, 2.6, IVORY, bend)
    _cap(f, -1, -10)


def boar_torso(f: Figure) -> None:
    for x in (-15, -10, 10, 15):
        spike(f, x, -2, -2, 10, -1.57 + x * 0.06, 3.4, MANE)
    f.blob(0, 4, 0, 19, 14.5, BRISTLE, depth=8)
    if not f.pose.back:
        f.blob(2, 5, 5, 10, 8, PINK, depth=4)
    _apron(f)


def bones_head(f: Figure) -> None:
    f.box(2, 9 + 2 * (f.pose.hurt or f.pose.glad), -1, 7.6, 4.4, IVORY, 2.4, 3)
    f.blob(0, -1.5, 0, 13, 11.5, IVORY, depth=8)
    f.stroke([(-9, -7), (-6, -4), (-8, -1)], 0.4, INK)
    if not f.pose.back:
        for x, size in ((-1.6, 4.2), (8, 3.4)):
            f.spot(x, -0.5, size, size * (0.45 if f.pose.blink or f.pose.hurt else 1.1), INK, gloss=0)
            f.spot(x + 0.6, -0.4, 1.3, 1.3, "#50ffe0", glow=1)
        f.fill([(3.6, 3), (5.2, 6), (2, 6)], INK)
        mouth(f, 3, 8, 6.4, 3.6, teeth=5, blunt=True, fang=2)
    _cap(f, -2, -10, -0.3)


def bones_torso(f: Figure) -> None:
    f.blob(0, 3, -4, 12, 10, GULLET, depth=2)
    f.limb([(1, -7, 2, 2.2), (1, 14, 2, 2.2)], IVORY, ribs=2.5)
    for y, reach in ((-2.0, 14), (2.6, 14), (7.2, 11)):
        f.tube([(1 - reach, y - 1, 1.5), (1 - reach * 0.6, y + 1.6, 1.6), (1, y, 1.4), (1 + reach * 0.6, y + 1.6, 1.6),
                (1 + reach, y - 1, 1.5)], 4, IVORY)
    bone(f, (-12, -5), (13, -5), 3, 1.7, IVORY)
    with f.at(0, 4, scale=0.85):
        _apron(f)


def night_head(f: Figure) -> None:
    for side in (-1, 1):
        f.plate([(side * 10, -3), (side * 20, -8), (side * 12, 6)], 1, PALLOR, 1.5)
    f.blob(0.5, 1, 0, 12, 12.5, SLICK if f.pose.back else PALLOR, depth=8)
    if not f.pose.back:
        f.fill([(-13, 2), (-12, -12), (13, -12), (13, -3), (9, -7), (3, -3), (-4, -7), (-9, -4)], "#302840", gloss=1)
        for x, scowl in ((-1.8, 0.45), (8, -0.45)):
            eye(f, x, 0, 3.2, 3, scowl, white="#ffe860", iris="#e01818", pupil=0.3)
        mouth(f, 3, 6.4, 6, 4.6 if f.pose.hurt or f.pose.glad else 2.6, smile=1.4, teeth=0)
        for x in (-0.4, 6.4):
            f.plate([(x - 1.5, 6), (x + 1.5, 6), (x, 12)], 8, LINEN, 0.5)
    _cap(f, -1, -10)


def night_torso(f: Figure) -> None:
    cloak = CAPE if f.pose.back else LINING
    for _ in f.mirrored(across_x=True):
        f.plate([(0, -6), (21, -18), (16, -3), (25, 19), (17, 16), (11, 21), (0, 17)], -3, cloak, 2, puff=1.5)
    f.blob(0, 4, 0, 14, 13, CAPE, depth=7)
    if not f.pose.back:
        f.plate([(-5, -6), (9, -6), (2, 10)], 7, LINEN, 1.5)
        f.blob(2, 3, 9, 2.4, 2.4, GILT)
        _apron(f)


def boiler_head(f: Figure) -> None:
    f.rod((-7, -8, -1, 3), (-8, -21, -1, 3.8), DARK_IRON)
    f.box(0, 1, 0, 12.5, 11.5, COPPER, 5, 6, puff=2)
    rivets(f, [(-10, y) for y in (-4, 1, 6)], 1.1)
    if f.pose.back:
        f.ring(1, 1, 7, 5, 1.3, LINING)
    else:
        for x, size in ((-1.6, 4.2), (8.4, 3.2)):
            f.ring(x, -2, 7, size, 1.1, GILT)
            eye(f, x, -2, size - 1, size - 1, lid=0, pupil=0.4)
        f.box(3.4, 7, 7, 7, 2.8 + f.pose.hurt, EMBER, 0.6, 1)
        for x in (-0.6, 3.4, 7.4):
            f.stroke([(x, 4), (x, 10)], 0.7, INK)
    _cap(f, 4, -9, 0.15)


def boiler_torso(f: Figure) -> None:
    f.box(0, 5, 0, 17.5, 13, metal("#b8c4d0", "#94a0b0"), 6, 7, puff=2)
    for y in (-1, 15):
        f.groove([(-17, y), (0, y + 1.6), (17, y)], 1.2, -0.8, COPPER)
    if not f.pose.back:
        f.ring(2, 8, 8, 6.4, 1.4, DARK_IRON)
        f.blob(2, 8, 7, 5.6, 5.6, EMBER, depth=1)
        for x in (0, 4):
            f.stroke([(x, 3), (x, 13)], 0.7, INK)


def toad_head(f: Figure) -> None:
    for x in (-7, 9):
        f.blob(x, -7, 0 if f.pose.back else 4, 5.8, 6, WARTS)
    f.blob(1, 3, 0, 16.5, 10.5, WARTS, 1.5, depth=8)
    if not f.pose.back:
        f.spot(3, 10, 11, 3, "#fff4b8", glow=0.6)
        for x in (-7, 9):
            eye(f, x + 0.6, -7.4, 3.8, 3.8, lid=0.26, iris="#30b8a0", pupil=0.4)
        mouth(f, 2.6, 4, 12.5, 6 if f.pose.hurt or f.pose.glad else 1.8, smile=1.4, teeth=0)
        f.tube([(9, 5, 1.7), (11, 9, 1.9), (10, 12, 2.2)], 9, TONGUE)
    _cap(f, 0, -9)


def toad_torso(f: Figure) -> None:
    f.blob(0, 5, 0, 19.5, 14, WARTS, depth=8)
    for x, y in ((-14, 3), (-11, 9), (15, 4)):
        f.blob(x, y, f.top(x, y), 1.8, 1.8, BELLY)
    if not f.pose.back:
        f.blob(2, 6, 5, 11, 9, BELLY, depth=4)
    _apron(f)


FORMS = {
    "the_host": Puppet(host_head, host_torso, CHITIN, CHITIN, CHITIN, TWILL, HOOF, 3.8),
    "the_boar": Puppet(boar_head, boar_torso, BRISTLE, BRISTLE, HOOF, TWILL, HOOF, 6.2),
    "bag_of_bones": Puppet(bones_head, bones_torso, IVORY, IVORY, IVORY, TWILL, HOOF, 2.8),
    "night_shift": Puppet(night_head, night_torso, CAPE, CAPE, PALLOR, TWILL, HOOF, 4.6),
    "the_boiler": Puppet(boiler_head, boiler_torso, COPPER, DARK_IRON, HIDE, TWILL, HOOF, 5),
    "the_toad": Puppet(toad_head, toad_torso, WARTS, WARTS, BELLY, TWILL, HOOF, 4.8),
}


def form_sprites() -> Iterator[Sprite]:
    for form, puppet in FORMS.items():
        yield from (sprite for sprite in puppet.sprites(f"form/{form}")
                    if "/legs" not in sprite.name and "/death" not in sprite.name)
