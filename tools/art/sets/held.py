"""The sixteen weapons as they are held: seen from above, pointing along +x, with the origin at the right hand.

Each is sculpted at rest (`action` 0) and in two frames of use (1 and 2).
"""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import pi, sin, tau

from art.anatomy import bone, chain, curve, eye, hook, maw, rivets, saw_outline, spike
from art.fields import polar
from art.materials import (BILE, BLOOD, BONE, BRASS, CHROME, COPPER, EMBER, ENAMEL, FAT, FROST, GULLET, GUNMETAL, GUT,
                           IRON, LEATHER, MEAT, MUSCLE, ROPE, RUBBER, STEEL, VOID, WOOD)
from art.relief import Relief
from art.sprite import Sprite, sculpted

# From the grip to the muzzle. The game holds each grip so that the muzzle falls where shots start.
LONG_GUN = 45
PISTOL = 37
GRIP_X = -24  # where the grip lies on the canvas

BLADE = replace(STEEL, light="#dce4ea", dark="#a8b4be", stained=0.0)
NERVE = replace(FROST, light="#c0ffff", dark="#30c0f0", glow=0.9)


def _stock(r: Relief) -> None:
    r.limb([(-7, 0, 0, 3.2), (0, 0, 0, 2.4), (14, 0, 0, 3)], WOOD)


def _bands(r: Relief, places: tuple[float, ...], radius: float, z: float = 2) -> None:
    for x in places:
        r.rod((x - 1, 0, z, radius), (x + 1, 0, z, radius), BRASS)


def bone_popper(r: Relief, action: int) -> None:
    r.limb([(-3, 0, 0, 2.6), (6, 0, 0, 2.6)], LEATHER, ribs=1.5)
    bone(r, (14, 0), (PISTOL - 3.4, 0), 2, 2.7)
    r.rod((5, 0, 3, 4.6), (15, 0, 3, 4.6), GUNMETAL)
    for y in (-2.6, 0, 2.6):
        r.groove([(7, y + action * 0.6), (13, y + action * 0.6)], 0.7, 0.6, BRASS)
    _bands(r, (21, 27), 3.3)
    r.carve(PISTOL - 1, 0, 1.4, 1.8, 2, EMBER if action == 1 else GULLET)
    spike(r, 5, 0, 7, 3 if action else 5.5, pi, 1.3, CHROME)


def ribcage_repeater(r: Relief, action: int) -> None:
    _stock(r)
    for y in (-2.2, 2.2, 0):
        r.rod((22, y, 2 - abs(y) / 2, 1.5), (LONG_GUN - (2 if action and (action == 1) == (y == 0) else 0), y,
                                             2 - abs(y) / 2, 1.5), BLADE)
    _bands(r, (38,), 4.2, 1)
    r.limb([(9, 0, 1, 5), (18, 0, 1, 6), (28, 0, 1, 3.6)], MEAT)
    for _ in r.mirrored():
        for x, reach in ((8, 6.5), (12.5, 8.5), (17, 9), (21.5, 8), (26, 6)):
            r.limb(curve([(x, 0, 7, 1.2), (x + 0.5, reach * 0.7, 6, 1.2), (x + 3.5, reach + action % 2, 2, 0.6)], 3),
                   BONE)
    r.limb([(5, 0, 7.5, 1.8), (30, 0, 7, 1.4)], BONE, ribs=2.2)


def marrow_scatter(r: Relief, action: int) -> None:
    _stock(r)
    for _ in r.mirrored():
        r.limb([(14, 2.8, 2, 3), (30, 2.9, 2, 2.6), (LONG_GUN - 4, 4, 2, 4)], BONE)
        r.carve(LONG_GUN - 2.4, 4, 1.6, 2.6, 1.5, EMBER if action == 1 else MEAT)
        spike(r, 7, 2.6, 7, 5, 2.8, 1.2, CHROME)
    r.box(10, 0, 4, 5, 5.6, IRON, 1.5, 1.5)
    rivets(r, [(10, -3), (10, 3)])
    r.box(26 - action * 2.5, 0, 4.5, 4.4, 6.4, LEATHER, 2, 1.5, puff=1.5)
    r.groove([(26 - action * 2.5, -6), (26 - action * 2.5, 6)], 0.7, -0.5, BRASS)


def cleaver_cadence(r: Relief, action: int) -> None:
    r.limb([(-6, 0, 0, 2.6), (12, 0, 0, 2.2)], WOOD)
    rivets(r, [(-5, 0), (7, 0)])
    r.plate([(11, 3), (47, 4), (49, -16), (32, -17.5), (14, -15), (14, -4), (11, -2)], 1, BLADE, 1)
    r.fill([(14, -15), (32, -17.5), (49, -16), (48.6, -12.4), (32, -13.8), (14, -11.6)], "#ffffff", 0.9, 1)
    r.stroke([(12, 2), (46, 3)], 1.2, "#586068")
    r.splatter(36, -14, 9 + action * 3, "#b8101c")
    r.hole(42.5, -1.5, 2.3)
    _bands(r, (11,), 3, 0.6)


def sawblade_launcher(r: Relief, action: int) -> None:
    _stock(r)
    for _ in r.mirrored():
        r.plate([(10, 2), (20, 3), (LONG_GUN, 3.5), (LONG_GUN - 2, 7), (16, 7.5)], 0, GUNMETAL)
    with r.at(31 - (0, 12, 6)[action], 0, 2, action * 0.2):
        r.plate(saw_outline(12, 11, 0.26), 0, BLADE, 1.2)
        r.splatter(7, 5, 6)
    r.box(13, 0, 5, 8, 5, ENAMEL.tinted("#f4a820", "#d07c14"), 1.5, 2)
    for x in (9, 12, 15):
        r.groove([(x, -2.6), (x, 2.6)], 0.7, 0.6, VOID)
    r.limb([(19, 0, 5, 2), (31, 0, 5, 1.6)], IRON)
    r.disc(31, 0, 6, 2.6, BRASS)


def hemophage(r: Relief, action: int) -> None:
    _stock(r)
    r.rod((30, 0, 2, 1.5), (LONG_GUN + 1, 0, 2, 0.6), CHROME)
    r.rod((9 + action * 2, 0, 1, 4.2), (29, 0, 1, 4.2), replace(BLOOD, light="#f82030", dark="#b00c1c", glow=0.45))
    r.glass((11, 0, 2, 5.2), (27, 0, 2, 5.2), opacity=0.08)
    for x in (7, 30):
        r.rod((x - 2, 0, 3, 5.6), (x + 2, 0, 3, 5.6), CHROME)
    for _ in r.mirrored():
        r.limb(curve([(4, 3, 2, 1.2), (11, 8, 2, 2.3 + action % 2 * 0.6), (23, 8, 2, 2.5), (33, 5, 2, 1.5)]),
               MUSCLE.tinted("#8c3450", "#481428"), ribs=1.6)
        spike(r, 33, 4.6, 3, 7, 0, 1.3, bend=-0.6)


def eye_ballista(r: Relief, action: int) -> None:
    r.limb([(-7, 0, 0, 3), (LONG_GUN - 3, 0, 0, 2.6)], WOOD)
    tip = (24 + action % 2 * 4, 17)
    for _ in r.mirrored():
        r.limb([(*tip, 3, 0.6), ((12, 29, 20)[action], 0, 4, 0.6)], GUT)
        r.limb(curve([(38, 1, 2, 2.5), (35, 9, 2, 2.1), (*tip, 2, 1.2)]), BONE)
        spike(r, 36, 7, 2, 6, 0.5, 1.3)
    _bands(r, (7, 38), 3.6, 1.5)
    if action != 1:
        r.limb(curve([(11, 0, 4, 0.8), (16, 1.4, 4, 1.2), (22, 0, 4, 2)]), MUSCLE)
        eye(r, 26, 0, 5.4, "#38c060", (0.35, 0), z=4)


def bile_blunderbuss(r: Relief, action: int) -> None:
    _stock(r)
    r.limb([(12, 0, 1, 3), (30, 0, 1, 3.2)], COPPER)
    for (x, radius), (far_x, far_radius) in (((29, 3.2), (38, 5)), ((37.5, 4.8), (LONG_GUN - 1, 9))):
        r.rod((x, 0, 1, radius), (far_x, 0, 1, far_radius), COPPER)
    r.blob(LONG_GUN - 1.5, 0, 9, 1.8, 8, BILE)
    r.ring(LONG_GUN - 1.5, 0, 9.5, 2.2, 0.8, BRASS, ry=8.6)
    r.blob(16, 0, 4, 9, 7.5 - action * 0.7, replace(BILE, veins=0.7, stain="#38701c", patch=3, glow=0.4), lumpy=0.08)
    for x in (12.5, 19.5):
        r.groove([(x, -6.6), (x, 6.6)], 1, -0.5, LEATHER)


def gut_hook(r: Relief, action: int) -> None:
    _stock(r)
    r.rod((12, 0, 1, 3.6), (29, 0, 1, 3.2), GUNMETAL)
    _bands(r, (28,), 4, 1)
    r.rod((12, -7, 3, 4.6), (12, 7, 3, 4.6), GUT, ribs=2)
    for _ in r.mirrored():
        r.rod((12, 6.5, 3, 6), (12, 8.5, 3, 6), IRON)
    chain(r, [(16, 0), (24, 0)], 6, 2.6, CHROME)
    if not action:
        hook(r, 24, -1, 6, 20, -0.12, BLADE)
        r.splatter(39, 6, 5)


def flesh_masher(r: Relief, action: int) -> None:
    _stock(r)
    r.rod((8, 0, 0, 6), (38, 0, 0, 7.4), BLADE)
    r.rod((35, 0, 0, 8.8), (41, 0, 0, 8.8), IRON, ribs=2)
    for i, y in enumerate((-5.4, -2.7, 0, 2.7, 5.4)):
        r.limb([(41, y, 3, 1.4), (LONG_GUN - 1 + sin(i * 2.2 + action * 2) * 1.5, y * 1.15, 3, 1.2)], MEAT)
    r.disc(22, 0, 8, 8.4, CHROME, 1.5, 5.6)
    r.blob(22, 0, 7, 6, 6, MEAT, depth=4 - action, lumpy=0.2)
    crank = 11 + (5, -4, 0)[action]
    r.limb([(11, 5, 2, 1.2), (11, 10, 2, 1.2), (crank, 10, 2, 1.2)], IRON)
    r.limb([(crank, 10, 3, 1.6), (crank, 14, 3, 1.9)], WOOD)


def trap_queen(r: Relief, action: int) -> None:
    _stock(r)
    r.box(18, 0, 2, 12, 3.6, ENAMEL.tinted("#6c8448", "#44582c"), 1.2, 1.5)
    r.rod((8, 0, 4, 2.4), (22 + action * 3, 0, 4, 2.4), CHROME, ribs=1.6 + action * 0.4)
    r.limb([(26, 0, 1, 1.6), (LONG_GUN - 2, 0, 1, 1.6)], IRON)
    if action != 1:
        for i in range(12):
            turn = (i + 0.5) * tau / 12
            r.limb([(*polar(9.5, turn, 34), 4, 1.7), (*polar(4.6, turn, 34), 5, 0.2)], CHROME)
        r.ring(34, 0, 5, 10, 1.4, STEEL)
        r.disc(34, 0, 4, 3, BRASS)
        rivets(r, [(24, 0), (44, 0)], 1.6)


def red_right_hand(r: Relief, action: int) -> None:
    for _ in r.mirrored():
        for i in range(8):
            x = 19 + i * 4.6 + action * 1.5
            r.plate([(x, 4), (x + 3.6, 7.6), (x + 3.8, 4)], 0, CHROME, 0.6)
    for turn in (-0.9, 0, 0.9):
        spike(r, *polar(4, turn, 55), 0, 4, turn + action * 0.3, 1.6, CHROME)
    r.box(36, 0, 1, 24, 5, BLADE, 1, 5)
    r.groove([(20, 0), (54, 0)], 1, 0.5, GUNMETAL)
    r.splatter(50, 0, 11 + action, "#b8101c")
    r.ring(0, 0, 2, 5.6, 1.4, RUBBER)
    r.box(11, 0, 3, 9, 7.5, ENAMEL.clean(), 3, 3, puff=3)
    for y in (-4.5, -1.5, 1.5, 4.5):
        r.limb([(14, y, 6, 1.7), (20, y, 5.5, 1.6), (24 - abs(y) * 0.4, y, 3, 1.3)], ENAMEL.clean())
    r.disc(8, 0, 6.5, 4, GUNMETAL)
    r.disc(8, 0, 7.5, 1.6, BRASS)


def the_cauterizer(r: Relief, action: int) -> None:
    r.limb(curve([(-10, -5, 0, 1.6), (-7, 0, 0, 1.6), (4, 0, 0, 1.8)]), RUBBER, ribs=1.3)
    r.rod((2, 0, 1, 2.6), (32, 0, 1, 2.2), BRASS)
    r.limb([(9, 5, 2, 4.2), (20, 5, 2, 4.2)], ENAMEL)
    r.groove([(14.5, 1), (14.5, 9)], 1, -0.4, CHROME)
    r.rod((27, 0, 2, 3.8), (LONG_GUN - 2, 0, 2, 5.2), GUNMETAL)
    for x in (31, 35, 39):
        for y in (-2, 2):
            r.carve(x, y, 1.2, 0.9 + action * 0.15, 0.5, EMBER)
    r.disc(11, -4, 5, 3, BRASS)
    r.spot(11, -4, 2.1, 2.1, "#fff8e8")
    r.stroke([(11, -4), polar(1.9, action - 2, 11, -4)], 0.4, "#c01010")
    r.limb([(LONG_GUN - 2, 0, 4, 2 + action * 0.6), (LONG_GUN + 2, 0, 4, 0.3)], EMBER if action else NERVE)


def the_tenderizer(r: Relief, action: int) -> None:
    r.limb([(-7, 0, 0, 2.4), (36, 0, 0, 2.2)], WOOD)
    r.rod((-5, 0, 0.2, 2.8), (12, 0, 0.2, 2.8), LEATHER, ribs=1.8)
    for _ in r.mirrored():
        for x in (29, 33.6, 38.4, 43):
            r.limb([(x, 12, 3, 2.4), (x, 17.5, 3, 0.2)], CHROME)
    r.box(36, 0, 5, 9.5, 13, BLADE, 2.6, 1.5)
    for y in (-7.5, 7.5):
        r.groove([(27, y), (45, y)], 1.3, -0.7, BRASS)
    for x in (32.5, 39.5):
        for y in (-3, 3):
            r.box(x, y, 7, 2.9, 2.7, CHROME, 3)
    r.splatter(39, 13, 8 + action * 2)


def spinal_tap(r: Relief, action: int) -> None:
    _stock(r)
    r.rod((6, 0, 1, 2.4 + action * 0.5), (LONG_GUN - 1, 0, 1, 1.4 + action * 0.6), NERVE)
    for i in range(6):
        x, size = 9 + i * 5.4, 4.4 - i * 0.25
        r.blob(x, 0, 2.5, 1.9, size, BONE, depth=3.4)
        for _ in r.mirrored():
            spike(r, x, size - 1, 2, 5 + action, 1.9 - action * 0.3, 1.4)
    for _ in r.mirrored():
        r.limb([(37, 2.5, 3, 1.3), (40, 4.6, 3, 1.2), (LONG_GUN, 3, 3, 0.5)], COPPER)
    r.rod((2, 0, 3, 4), (6.5, 0, 3, 4.6), BRASS)


def swarm_jar(r: Relief, action: int) -> None:
    r.ring(3, 0, 0, 4.5, 1.2, ROPE)
    r.box(19, 0, -2, 11, 8.4, MEAT.tinted("#6c5c24", "#38300c"), 3, 5)
    for i in range(9):
        x, y, turn = 12 + i % 3 * 6.4, (i // 3 - 1) * 4.8, i * 2.4 + action
        r.limb([(*polar(-2.2, turn, x, y), 1, 1.2), (*polar(0.8, turn + 1.5, x, y), 1.5, 1.7),
                (*polar(2.2, turn, x, y), 1, 1)], replace(FAT, glow=0.3), ribs=1.1)
    r.pane(curve([(7, -7), (18, -10), (29, -8.5), (32, 0), (29, 8.5), (18, 10), (7, 7)], 3, True), 3, "#c8e8b0", 0.1)
    r.rod((30, 0, 3, 7), (PISTOL - 2, 0, 3, 7), BRASS, ribs=1.7)
    maw(r, PISTOL - 4.5, 0, 1.6 + action * 0.4, 5, IRON)


WEAPONS = (bone_popper, ribcage_repeater, marrow_scatter, cleaver_cadence, sawblade_launcher, hemophage, eye_ballista,
           bile_blunderbuss, gut_hook, flesh_masher, trap_queen, red_right_hand, the_cauterizer, the_tenderizer,
           spinal_tap, swarm_jar)


def held(weapon: Callable[[Relief, int], None], action: int) -> Relief:
    r = Relief(84, 44, seed=21, shadow=0.4)
    with r.at(GRIP_X):
        weapon(r, action)
    return r


def sprites() -> Iterator[Sprite]:
    for weapon in WEAPONS:
        for action, suffix in enumerate(("", "/use_0", "/use_1")):
            yield sculpted(f"held/{weapon.__name__}{suffix}", held, weapon, action, origin=(GRIP_X, 0))
