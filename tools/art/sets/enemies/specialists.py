"""The enemies with a trick: Spitter, Censer, Bulwark, Flenserling, Choirmaster and Brood Sac."""
from __future__ import annotations

from dataclasses import replace
from math import pi, radians, sin, tau
from random import Random

from art.anatomy import chain, curve, draped, eye, maw, rivets, spike, stitches
from art.fields import Point, polar
from art.materials import (BILE, BONE, BRASS, CHROME, CLOTH, COPPER, EMBER, GULLET, GUT, HORN, IRON, LEATHER, MEAT,
                           MUSCLE, PALE, SICK, SKIN, STEEL, VOID, Material)
from art.relief import Relief

from .body import Pose, clawed_hand, glare, jaws, jointed, trotter

TOAD = replace(SICK, light="#9cc050", dark="#588034", stain="#2c4018", stained=0.12, veins=0.4, flesh=0.0)
VERDIGRIS = replace(CLOTH, light="#44b4a4", dark="#24746e", stain="#143838")
COALS = EMBER.tinted("#90ffd8", "#20d0a0")
BRONZE = COPPER.tinted("#6c5434", "#382c24")
OX_HIDE = replace(SKIN, light="#b8b4b0", dark="#84808c", bump=0.1, veins=0.3, stained=0.05, flesh=0.3)
FROSTBITTEN = replace(PALE, light="#b8ecff", dark="#68b0ec", stain="#243070", stained=0.0, flesh=0.0)
PELT = replace(LEATHER, light="#58a8f8", dark="#3068d0", fibre=0.6)
CASSOCK = replace(CLOTH, light="#8c68e0", dark="#5438a4", stained=0.0, gloss=0.15)
PORCELAIN = Material("#fffaf0", "#e4dcd4", 0.9, 0.0, stain="#584848", veins=0.4, patch=4)
CAUL = replace(SICK, light="#c87458", dark="#843c38", gloss=0.9, stain="#48101c", stained=0.1)
YOLK = Material("#e4c88c", "#bc905c", 1.0, 0.01, 3, stain="#902828", veins=0.6, glow=0.15, patch=3.5)

SHIELD_STEEL = replace(STEEL, light="#d4e0ec", dark="#a4b4c4", stained=0.0, metal=0.4)
SHIELD_HALF_ARC = radians(70)


def spitter(pose: Pose) -> Relief:
    r, dice = Relief(76, 68, seed=2), Random(4)
    swell = 1 + 0.2 * pose.wind - 0.14 * pose.strike
    for side in r.mirrored():
        for i, (x, splay) in enumerate(((-12, -6), (-3, 0), (6, 6))):
            step = 4 * pose.stride(i * pi + side * pi / 2)
            knee = (x + splay * 0.7 + step, 20 - 4 * pose.dead)
            r.limb([(x, 9, 1, 4.2), (*knee, 3, 2.3)], TOAD, 2)
            spike(r, *knee, 3, 8, 1.3 - splay * 0.09 - step * 0.08, 2.1, HORN, -0.6 - 2 * pose.dead)
    with r.at(-2 * pose.wind, angle=pose.stride() * 0.05):
        for x, radius in ((-9, 15.5 * swell), (-1, 14 * swell), (6, 11)):
            r.blob(x, 0, 3, radius * 0.85, radius, TOAD, 1.0)
        for _ in range(22):
            wart = polar(dice.uniform(7, 12), dice.uniform(0, tau), -2)
            r.blob(*wart, r.top(*wart) - 0.5, 1.1, 1.1, TOAD, 0.6)
        sacs = ((-13, -6, 5.4), (-12, 6.5, 4.8), (-4, 0.5, 4.8), (-4, -9, 3), (-19, 1, 2.8), (-3, 9.5, 2.6))
        bile = replace(BILE, glow=0.35 + 0.55 * pose.wind, veins=0.5, patch=3, stain="#4c8014")
        for x, y, z, size in [(x, y, r.top(x, y), size) for x, y, size in sacs]:
            size = size * swell + 0.3 * pose.stride(x)
            r.ring(x, y, z - 1.6, size, 1.1, TOAD, 1)
            r.blob(x, y, z - 1.5, size, size, bile)
        mouth = 18 - 4 * pose.wind + 6 * pose.strike
        r.limb([(7, 0, 7, 7 + 2.5 * pose.wind), (mouth - 3, 0, 9, 4.4), (mouth, 0, 10, 5.8)], TOAD, 1.5, ribs=2.6)
        maw(r, mouth + 0.5, 0, 4.6 - 1.4 * pose.wind + pose.strike, 9, GUT, 0.6)
        r.spot(mouth + 0.5, 0, 2, 2, "#d8ff50", glow=1)
        r.limb([(mouth + 4, 1, 13, 1.2), (mouth + 8, 1.5 + pose.stride(), 12, 0.7),
                (mouth + 9.5, 2 + pose.stride(), 12, 1.3)], BILE)
        for _ in r.mirrored():
            eye(r, 6.5, 6.6, 2.9, "#ff7818", slit=True, lid=TOAD)
    return r


def _robe(r: Relief, radius: float, folds: int, phase: float, cloth: Material, ragged: float) -> None:
    """A cone of cloth seen from above, its hem trailing behind."""
    r.blob(-1, 0, 0, radius * 0.9, radius * 0.9, cloth, depth=8)
    for i in range(folds):
        turn = (i + 0.5) * tau / folds
        sway = turn + 0.1 * sin(phase + i * 1.7)
        reach = radius - 2 + ragged * (i % 2) + 3 * sin(turn / 2) ** 4
        r.limb([(*polar(5, turn), 8, 2), (*polar(reach * 0.75, sway), 2.5, 3.6),
                (*polar(reach, sway), 0, 3.4 - ragged * 0.55)], cloth, 1)


def _thurible(r: Relief, at: Point, z: float, radius: float, vents: int, heat: float) -> None:
    with r.at(*at, z, scale=radius / 10):
        r.blob(0, 0, 0, 10, 10, BRONZE, depth=8)
        r.ring(0, 0, 1.5, 10, 1.3, BRASS)
        for i in range(vents):
            r.carve(*polar(6, i * tau / vents), 2.5 + heat * 0.6, 7 / vents + heat * 0.5, 0.8, COALS, i * tau / vents)
        r.blob(0, 0, 8, 2.4, 2.4, BRASS)


def censer(pose: Pose) -> Relief:
    r = Relief(80, seed=11)
    _robe(r, 18, 14, pose.phase, VERDIGRIS, 4)
    heat = max(pose.wind, pose.strike)
    for i in range(3):
        turn = pi + (i - 1) * (tau / 3 - 0.5 * pose.wind + 0.55 * pose.strike) + 0.3 * pose.stride(i * 0.8)
        pot = polar(25 + 4 * heat, turn)
        chain(r, [polar(8, turn), pot], 10, 2.8, BRASS)
        _thurible(r, pot, 10, 5.2 + heat, 5, heat)
    _thurible(r, (-3, 0), 12, 9.5, 8, heat)
    with r.at(10, 0, 14, pose.stride() * 0.12):
        r.limb([(-1, 0, 0, 6.6), (3, 0, 0, 5.8)], VERDIGRIS)
        r.carve(3.4, 0, 4.4, 4.6, 4, VOID)
        r.limb([(2, 0, 2, 3.9), (7, 0, 3, 2.4), (15, 0, 2, 0.3)], BONE)
        r.groove([(7, 0), (14, 0)], 0.35, 0.4, GULLET)
        for _ in r.mirrored():
            glare(r, 2.8, 2.1, 1.15, "#60ffd0")
    return r


def _shield(r: Relief) -> None:
    staves = 5
    for i in range(staves):
        half = SHIELD_HALF_ARC / staves
        with r.at(angle=(2 * i + 1 - staves) * half):
            spike(r, 26, 0, 15, 9 if i % 2 == 0 else 6, 0, 2.4, CHROME)
            with r.at(16, 0, 19, tilt=(-0.2, 0)):
                r.plate([polar(reach, side * half * 0.98, -16) for reach, side in
                         ((16.5, -1), (28, -1), (28, 1), (16.5, 1))], 0, SHIELD_STEEL, 1.1)
                r.fill([(1, -4), (4.6, -4.8), (4.6, 4.8), (1, 4)], "#f0c020", 0.95)
                for y in (-3.6, 0.6):
                    r.fill([(1, y), (4.6, y + 1.6), (4.6, y + 3.7), (1, y + 2.1)], "#18141a", 0.95)
                rivets(r, [(9, -3.8), (9, 3.8)], 1.1, IRON)
    r.splatter(25, 7, 6, amount=0.3)


def bulwark(pose: Pose) -> Relief:
    r = Relief(84, 76, seed=13)
    for side in r.mirrored():
        foot = pose.pick((-16 - 5 * pose.stride() * side, 13), (-17, 15), (-23, 12), (-20, 19))
        r.limb([(-8, 9, 0, 7.5), (*foot, 0, 4.6)], OX_HIDE)
        trotter(r, (foot[0] - 2, foot[1]), 1, 2.8, 1.7, HORN)
    with r.at(angle=pose.stride() * 0.07):
        r.blob(-5, 0, 2, 17, 17, OX_HIDE, 2, depth=12)
        for _ in r.mirrored():
            jointed(r, (-2, 15, 8, 7.5), (15, 13, 9, 4), 4, OX_HIDE)
            r.blob(-1, 16, 12, 7.5, 6, IRON, depth=5, angle=0.3)
            rivets(r, [(-5, 15.5), (-1, 18.5), (3, 17)], 0.9)
            r.groove([(-1, 10), (-9, 11), (-17, 9)], 1.6, -0.9, LEATHER)
        r.carve(-11, 0, 9.5, 7.4, 2, MEAT, lumpy=0.1)
        throb = 4.6 + 0.5 * pose.stride(pose.phase)
        r.blob(-12, 0, r.top(-12, 0) - 1, throb + 1, throb, replace(MEAT, light="#ff6848", glow=0.45))
        for _ in r.mirrored():
            for x in (-16, -12, -8):
                spike(r, x, 7, r.top(x, 7), 4, -pi / 2, 1.1)
        with r.at(5, 0, 15):
            for _ in r.mirrored():
                spike(r, -1, 4.5, 2, 12, 1.5, 2.3, BONE, -1.5)
            r.blob(0, 0, 0, 7.5, 6.6, IRON)
            r.groove([(-7, 0), (1, 0)], 1.1, -1, STEEL)
            for _ in r.mirrored():
                glare(r, 3.2, 2.7, 1.2, "#ff5030", 0.4)
    with r.at(4 * pose.strike - 3 * pose.wind + 3 * pose.dead, angle=0.5 * pose.dead):
        _shield(r)
    return r


def flenserling(pose: Pose) -> Relief:
    r = Relief(92, 100, seed=15)
    for i in range(-2, 3):
        wave = [(-4 - j * (7.5 - abs(i)), i * (3.4 + j * 0.9) + j * sin(pose.phase - j + i), 3 - j - abs(i), width)
                for j, width in enumerate((4, 4, 2.6, 0.3))]
        r.limb(curve(wave, 3), PELT, flat=0.6)
    for side in r.mirrored():
        step = pose.stride() * side
        elbow = pose.pick((1 + step * 2, 19), (-6, 19), (12, 16), (-2, 19))
        r.limb([(1, 7, 6, 3.6), (*elbow, 6, 1.9)], FROSTBITTEN)
        spike(r, *elbow, 6, 6, 2.3, 1.7)
        swing = 0.1 + step * 0.14 + 0.85 * pose.wind - 0.55 * pose.strike + (0.6 + 0.5 * side) * pose.dead
        with r.at(*elbow, 8 + side, swing):
            r.plate([*curve([(3, 2), (13, 3), (23, -1), (30, -10)], 3), *curve([(29, -9.6), (21, -5), (12, -3),
                                                                               (3, -2)], 3)], 0, CHROME, 2.2)
            r.splatter(23, -4, 7, amount=0.5)
            r.limb([(0, 0, 0, 2.3), (6, 0, 0.5, 2.2)], FROSTBITTEN, ribs=1.5)
    r.limb([(-10, 0, 4, 4), (-1, 0, 5, 8)], FROSTBITTEN, 1)
    for _ in r.mirrored():
        r.blob(0, 6, 7, 5.5, 4.6, FROSTBITTEN, 1, angle=0.6)
        for rib in (-10, -7, -4):
            r.groove([(rib, 1.2), (rib - 1.4, 5.6)], 1.0, 0.9)
    for x, y, z, _ in draped(r, [(1 - i * 3.2, 0) for i in range(5)], 0):
        spike(r, x, y, z - 0.4, 4, pi, 1.3)
    with r.at(8 + 3 * pose.strike - 2 * pose.wind, 0, 13, pose.stride() * -0.15):
        for _ in r.mirrored():
            spike(r, -1, 4, 0, 9, 2.3, 2, FROSTBITTEN, 0.3)
        r.limb([(0, 0, 0, 6), (6, 0, 0, 3.6)], FROSTBITTEN)
        jaws(r, 5.6, 0, 1.5 + pose.strike, 3, 4, PELT)
        for _ in r.mirrored():
            glare(r, 0.8, 2.9, 1.4, "#e0ffff", 0.8)
    return r


def choirmaster(pose: Pose) -> Relief:
    r = Relief(88, 76, seed=17)
    song = max(pose.wind, pose.strike, 0.3 + 0.3 * pose.stride(pose.phase))
    _robe(r, 17, 12, pose.phase, CASSOCK, 0)
    for i in range(-2, 3):
        if pose.dead and i % 2:
            continue
        length = 36 - abs(i) * 2.6 + 1.2 * pose.stride(i * 1.3) + 2 * pose.wind
        with r.at(0, 0, 10 - abs(i) * 0.6, pi + i * 0.46):
            r.rod((6, 0, 0, 1.5), (length, 0, 2, 2.8), BRASS)
            r.carve(length - 7.5, 0, 0.9, 1.5, 1, VOID)
            r.ring(length, 0, 4, 1.4, 0.7, BRASS, ry=2.6)
            r.spot(length, 0, 0.9, 2, "#20101c")
    for side in r.mirrored():
        beat = pose.stride() * side
        wrist = pose.pick((13 + 3 * beat, 17 - 2 * beat), (3, 24), (20, 12), (4, 23))
        r.limb([(0, 8, 10, 4.2), (wrist[0] - 3, wrist[1] - 1.5, 10, 4.8)], CASSOCK, 1)
        r.ring(wrist[0] - 2, wrist[1] - 1, 13, 1.4, 0.8, BRASS, ry=4, angle=0.6)
        if side > 0:
            r.limb([(*wrist, 15, 1), (*polar(16, beat * 0.6 - 0.3, *wrist), 15, 0.5)], BONE)
        clawed_hand(r, wrist, 14, 0.4, 0.68, PALE, 0.55 if side < 0 else 0.2)
    for i in range(18):
        r.limb([(*polar(5, i * tau / 18, 3), 17, 1), (*polar(9.6, i * tau / 18, 3), 15.5, 1.7)],
               CASSOCK.tinted("#d8c8ff", "#a890e8"))
    with r.at(4, 0, 18, pose.stride() * 0.14):
        r.blob(0.5, 0, 0, 8.2, 6.2, PORCELAIN, depth=5)
        r.carve(4.2, 0, 2 + song * 1.4, 1.8 + song * 0.8, 3, VOID)
        r.spot(4.2, 0, 0.8 + song, 0.7 + song * 0.6, "#b8a0ff", glow=1)
        for _ in r.mirrored():
            r.stroke([(-1.6, 2.9), (3, 4.2)], 0.45, "#a01020")
            r.carve(-2, 2.7, 1.3, 1.8, 1.5, VOID, -0.5)
    return r


def brood_sac(pose: Pose) -> Relief:
    r, dice = Relief(80, seed=19), Random(3)
    for i in range(9):
        turn, curl = (i + 0.5) * tau / 9, 0.16 * pose.stride(i * 2.1) + dice.uniform(-0.15, 0.15)
        r.limb(curve([(*polar(16, turn), 0, 4.4), (*polar(24, turn + curl * 0.4), 0, 2.6),
                      (*polar(29, turn - curl * 0.6), 0, 1.5), (*polar(32, turn + curl * 1.5), 0, 0.4)], 3),
               MUSCLE.tinted("#e08858", "#9c4430"), ribs=2.2)
    with r.at(scale=1 + 0.025 * pose.stride() + 0.1 * pose.wind - 0.06 * pose.strike):
        r.blob(0, 0, 0, 21, 21, CAUL, 2, depth=11, lumpy=0.05)
        eggs = [(-2, 0, 8), *((*polar(14, 0.95 + i * 0.875), 5.4 + 0.9 * (i % 2)) for i in range(6))]
        for x, y, z, size in [(x, y, r.top(x, y), size) for x, y, size in eggs]:
            size += 0.35 * pose.stride(x + y)
            r.ring(x, y, z - 0.6, size, 1.3, CAUL, 1.5)
            if pose.dead:
                r.carve(x, y, size - 1, size - 1, 4, GULLET)
                continue
            r.blob(x, y, z - 1, size, size, YOLK, depth=size * 0.8)
            with r.at(x, y, 0, x + y + 0.3 * pose.stride(y), size / 6):
                r.stroke(curve([(1.5, -1.6), (-1.6, -1.8), (-2.4, 1), (0.2, 2.8)]), 1.1, "#84242c", 0.8, 1)
                r.spot(1.4, -0.8, 2.3, 2.1, "#84242c", 0.9, 0.4, 1)
                r.spot(1.9, -0.6, 0.85, 0.85, "#180408", gloss=1)
        stitches(r, [(7, -7), (11, -12)], 2, 1.3)
        maw(r, 14.5, 0, 4.8 + 1.2 * pose.wind + 2.2 * pose.strike, 10, GUT, 0.2 + 0.5 * max(pose.wind, pose.strike))
    return r
