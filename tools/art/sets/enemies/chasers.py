"""The enemies that come straight at you: Shambler, Runner, Splitter, Mini and Exploder."""
from __future__ import annotations

from dataclasses import replace
from math import cos, pi, sin, tau

from art.anatomy import curve, draped, eye, hook, rivets, spike, stitches
from art.fields import polar
from art.materials import (BONE, CHROME, EMBER, FAT, GULLET, GUT, HORN, IRON, MEAT, MUSCLE, PALE, ROPE, SKIN, STEEL,
                           TOOTH, Material)
from art.relief import Relief

from .body import Pose, clawed_hand, glare, jaws, jointed, trotter

CORPSE_SKIN = replace(PALE, light="#ccbcd8", dark="#9c8cb0", veins=0.2, stained=0.05, flesh=0.3)
SACKING = Material("#6a5c48", "#3e3428", 0.05, 0.14, 1, stained=0.16)
FLAYED = replace(MUSCLE, light="#f8603c", dark="#b42420")
TALLOW = replace(FAT, light="#e8cc84", dark="#c8a060", grain=3, bump=0.05, stained=0.04, veins=0.2, flesh=0.6)
PIGLET = replace(SKIN, light="#ffb8b0", dark="#e88488", gloss=0.55, veins=0.2, stain="#b03848", stained=0.0)
SNOUT = PIGLET.tinted("#f89490", "#d86068")
BLOAT = Material("#ff9c2c", "#d8501c", 0.9, 0.08, 2.2, stain="#fff0a0", veins=0.9, glow=0.3, patch=5, flesh=0.8)


def shambler(pose: Pose) -> Relief:
    r = Relief(84, 76, seed=3)
    for side in r.mirrored():
        step = pose.stride() * side
        foot = pose.pick((-20 - 5 * step, 8), (-20, 10), (-25, 7), (-25, 13 + 4 * side))
        heading = jointed(r, (-10, 6, 0, 5), (*foot, -1, 2.5), -2, CORPSE_SKIN)
        r.blob(*polar(1.5, heading, *foot), -1, 4, 2.9, CORPSE_SKIN, 1, angle=heading)
    r.blob(-12, 0, 1, 7, 11.5, SACKING, lumpy=0.1, depth=7)
    with r.at(2.5 * pose.strike - 2 * pose.wind, 0, 0, pose.stride() * 0.1):
        for side in r.mirrored():
            bulk, swing = 1 + 0.17 * side, pose.stride(pi) * side
            wrist = pose.pick((18 + 4 * swing + side * 2, 14 - swing), (6, 25), (25, 8), (6 * side + 4, 26))
            heading = jointed(r, (0, 12, 7, 5.4 * bulk), (*wrist, 6, 2.3 * bulk), 4.5, CORPSE_SKIN, 2)
            clawed_hand(r, wrist, 6, heading * 0.7, bulk, CORPSE_SKIN, 0.42 + 0.2 * pose.wind)
            r.splatter(wrist[0] + 4, wrist[1], 8, amount=0.6)
        r.blob(-6, 0, 3, 10.5, 11, CORPSE_SKIN, 2)
        for side in r.mirrored():
            r.blob(-1, 7.5, 6, 9, 8 + side * 0.7, CORPSE_SKIN, 2)
            r.groove(curve([(-7, 11), (-2, 10.5), (4, 12.5)]), 1.3, 0.8)
        r.carve(-6, 0, 9.5, 7, 2.6, MEAT.tinted("#901c28", "#500c18"), lumpy=0.1)
        for _ in r.mirrored():
            for x, reach in ((-11.5, 5.6), (-6.8, 7.6), (-2.1, 7.4)):
                z = r.top(x, 2)
                r.limb([(x, 0, z, 1.1), (x + 0.3, reach * 0.55, z + 0.6, 1.05), (x + 2.2, reach, z + 0.6, 0.45)], BONE)
        for x, y, z, _ in draped(r, [(-14.5 + i * 3.3, 0) for i in range(6)], 0):
            r.blob(x, y, z - 0.6, 1.7, 2.2, BONE)
        stitches(r, [(-4, 13), (1, 14), (5, 18)], 2.4, 1.7)
        hook(r, -15, -20, 13, 16, 0.4)
        with r.at(9.5 + 2 * pose.strike, pose.stride(1) * 1.3, 13, pose.stride(0.6) * 0.2 + 0.7 * pose.dead):
            r.blob(4.5, 0, 0, 6, 5, CORPSE_SKIN)
            r.blob(-0.5, 0, 0, 7.6, 7.2, CORPSE_SKIN, 1.5)
            r.carve(-4.4, -2, 2.8, 3.4, 0.6, GUT, lumpy=0.15)
            for side in r.mirrored():
                glare(r, 1, 3.2, 1.55 + side * 0.2, "#ffb020")
                r.limb(draped(r, [(-0.2, 0.8), (-1.8, 4.8)], 1.0, -0.5), CORPSE_SKIN, 0.6)
            jaws(r, 6.6, 0, 2.2 + 1.2 * max(pose.wind, pose.strike), 3.6, 4, MEAT)
    return r


def runner(pose: Pose) -> Relief:
    r = Relief(84, 60, seed=4)
    stretch = pose.stride() * 1.3 - 3 * pose.wind + 3 * pose.strike
    r.limb(curve([(-14, 0, 4, 2.2), *((-19 - i * 4.5, sin(pose.phase - i * 1.2) * (1 + i), 4, 1.8 - i * 0.45)
                                      for i in range(4))], 3), BONE, ribs=2)
    for side in r.mirrored():
        lag = side * 0.5
        hind = pose.pick((-15 - 9 * pose.stride(lag), 13), (-7, 15), (-27, 10), (-18 + 4 * side, 19))
        jointed(r, (-9 - stretch, 6, 3, 5.6), (*hind, 0, 1.6), -4, FLAYED)
        fore = pose.pick((11 + 9 * pose.stride(lag + 0.4), 13.5), (8, 17), (25, 10), (8 + 6 * side, 20))
        jointed(r, (3 + stretch, 7, 4, 4.8), (*fore, 1, 1.6), 4, FLAYED)
        for paw, heading in ((hind, 1.9), (fore, 0.15)):
            for toe in (-0.6, 0, 0.6):
                spike(r, *paw, 1.5, 5, heading + toe, 1.15)
    r.limb([(-10 - stretch, 0, 4, 7), (-4, 0, 5, 6), (3 + stretch, 0, 5, 9), (10 + stretch, 0, 7, 5)], FLAYED, 1.5)
    for _ in r.mirrored():
        for x in (-2, 1.2, 4.4):
            r.groove(curve([(x + stretch, 1), (x + stretch - 0.4, 5), (x + stretch - 2.4, 8)]), 0.8, -1, BONE)
        r.groove([(-13 - stretch, 3), (-7 - stretch, 6)], 0.6, -0.4, FAT)
    for x, y, z, _ in draped(r, [(8 - i * 3.8, 0) for i in range(6)], 0):
        spike(r, x, y, z, 5, pi, 1.7)
    with r.at(12 + stretch, 0, 12, pose.stride(1) * 0.08 - 0.8 * pose.dead):
        gape = 0.14 + 0.3 * max(pose.wind, pose.strike, pose.dead)
        r.limb(curve([(4, 0, -2, 2), (12, pose.stride(2), -2, 1.8), (17, 2.5 * pose.stride(1), -2, 1.0)]), GUT)
        for _ in r.mirrored():
            spike(r, -2, 4, 0, 9, 2.2, 2, HORN, 0.7)
            with r.at(1, 2.4, -1.5, gape):
                r.limb([(0, 0.6, 0, 2.4), (11, 0, 0, 1.3)], BONE)
                spike(r, 9, 0.5, 0.5, 6.5, 1.0, 1.3, TOOTH, -1.3)
        r.limb([(0, 0, 0, 6), (6, 0, 1, 3.6), (12, 0, 1, 2.3)], BONE)
        r.groove([(-4, 0), (7, 0)], 0.6, 0.6)
        r.splatter(12, 0, 6, amount=0.45)
        for _ in r.mirrored():
            glare(r, 2.2, 3, 1.35, "#ffe040", 0.9)
            r.carve(12, 0.9, 1.2, 0.55, 1, GULLET)
    return r


def _pig_face(r: Relief, x: float, size: float, skin: Material) -> None:
    with r.at(x, 0, r.top(x, 0), scale=size):
        r.blob(0, 0, 0, 2.8, 3.9, SNOUT, 0.8, depth=2.2)
        for _ in r.mirrored():
            r.carve(0.3, 1.5, 1.2, 0.85, 1.5, GULLET)
            r.limb(draped(r, [(-3.4, 1.4), (-6.4, 6)], 1.1, -0.3), skin, 0.8)


def splitter(pose: Pose) -> Relief:
    r = Relief(68, 80, seed=6)
    apart = 10.5 + pose.stride(pose.phase) * 0.6 + 3 * pose.wind + 6 * pose.dead
    for x in (-8, -3, 2, 7):
        r.limb([(x, -apart, 5, 3), (x + 1, 0, 5, 1.4), (x, apart, 5, 3)], MUSCLE)
    for side in r.mirrored():
        step = pose.stride() * side
        with r.at(step * 2 + 4 * pose.strike - 1, apart, 0, 0.2 + step * 0.1 + 0.25 * pose.wind - 0.3 * pose.strike):
            for x, swing in ((-9, -step), (5, step)):
                foot = (x + swing * 4, 14)
                r.limb([(x, 7, 0, 4.6), (*foot, 0, 2.5)], TALLOW)
                trotter(r, foot, 1, 1.3 - swing * 0.5, 1.1, HORN)
            r.limb(curve([(-16, 0, 4, 1.4), (-21, 1, 4, 1.2), (-22, 5, 4, 1), (-19, 4.5, 5, 0.6)]), SNOUT)
            for x, length, girth in ((-8, 10, 11), (-1, 9, 12.4), (8, 10, 10)):
                r.blob(x, 0, 2, length, girth, TALLOW, 0.7)
            r.spot(-8, 4, 4.5, 3.5, "#7c5034", 0.6, 0.5)
            for ear in (-1, 1):
                r.plate([(5, ear * 4), (4, ear * 9.5), (-3, ear * 10.5), (0.5, ear * 5)], 11.5, SNOUT, 1.6, puff=1.4)
                eye(r, 8, ear * 4.2, 2.3 + 0.5 * ear * side, "#d82818")
                spike(r, 15, ear * 5, 5, 8, ear * 0.7, 1.7, TOOTH, -ear * 1.2)
            r.carve(17, 0, 3, 5.5, 3, GULLET)
            _pig_face(r, 13.4 - pose.strike, 1, TALLOW)
    if not pose.dead:
        r.stroke([(-15, 0), (12, 0)], 2.2, "#a01420", 0.85, 1)
        for index, x in enumerate(range(-14, 2, 5)):
            lean = 0.8 if index % 2 else -0.8
            r.limb(draped(r, [(x - lean, 7 - apart), (x + lean, apart - 7)], 0.8, 0.6), CHROME)
    return r


def mini(pose: Pose) -> Relief:
    r = Relief(64, 56, seed=8)
    hop = pose.stride(pose.phase) * 0.05 - 0.14 * pose.wind + 0.16 * pose.strike
    for side in r.mirrored():
        for x, swing in ((-6, pose.stride() * side), (3, -pose.stride() * side)):
            foot = (x + swing * 4, 12.5 + 2 * pose.dead)
            r.limb([(x, 7, 0, 3.4), (*foot, 0, 1.9)], PIGLET)
            trotter(r, foot, 0.5, 1.4 - swing * 0.6, 0.85, HORN)
    wag = pose.stride(1) * 2
    r.limb(curve([(-10, 0, 3, 1.9), (-16, wag - 1, 3, 1.5), (-20, wag + 2, 3, 1.3), (-17, wag + 5, 4, 1.1),
                  (-16, wag + 1.5, 6, 0.7)]), GUT)
    with r.at(angle=pose.stride() * 0.12, stretch=(1 + hop, 1 - hop)):
        r.blob(0, 0, 1, 13.5, 12, PIGLET, 1, depth=9)
        stitches(r, curve([(-9, -6), (-10.5, 0), (-9, 6)]), 2.6, 1.5)
        for _ in r.mirrored():
            flap = 1.5 * pose.stride(pose.phase)
            r.plate([(2, 6.5), (0, 15), (-12 + flap, 22), (-10, 12), (-6, 6)], 8, PIGLET, 1.6, puff=1.4)
            r.carve(-5, 14, 5, 1.8, 1, GUT, 2.2)
        jaws(r, 7.4, 0, 3 + 0.7 * pose.stride(pose.phase) + 1.4 * max(pose.wind, pose.strike), 7, 5, SNOUT)
        eye(r, -2, 0, 4.6, "#48b0d8", lid=PIGLET)
    return r


def exploder(pose: Pose) -> Relief:
    r = Relief(68, 64, seed=9)
    heat = max(pose.wind * 0.7, pose.strike)
    hide = replace(BLOAT, glow=0.3 + 0.55 * heat, light="#ffe070" if heat > 0.5 else BLOAT.light)
    for side in r.mirrored():
        foot = (-9 - 8 * pose.stride() * side, 11)
        r.limb([(-3, 7, -3, 4), (*foot, -3, 2.4), (foot[0] + 3, 13, -3, 2.6)], SKIN)
    with r.at(angle=pose.stride() * 0.14, scale=1 + 0.03 * pose.stride(pose.phase) + 0.16 * heat):
        for i in range(8):
            turn = (i + 0.5) * tau / 8
            r.limb([(*polar(13, turn), 3, 2.5), (*polar(21.5, turn), 3, 0.3)], STEEL)
        r.blob(0, 0, 0, 15, 15, hide, depth=12)
        for i in range(6):
            r.blob(*polar(8.5, i * tau / 6), 3.5, 6.6, 6.6, hide, 1)
        r.ring(0, 0, 4, 14.6, 1.5, IRON)
        r.groove(curve([(-2, -14), (-3.5, -7), (-4, 0), (-3.5, 7), (-2, 14)]), 1.7, -1.1, IRON)
        r.groove([(-14, 0), (-4, 0)], 1.7, -1.1, IRON)
        rivets(r, [(-3, -10), (-3.8, -5), (-3.8, 5), (-3, 10)], 0.8)
        for _ in r.mirrored():
            eye(r, 2.6, 4.6, 2.7 + heat * 0.6, "#201010", (0.3, 0.1))
        r.carve(9.4, 0, 2.4 + heat, 6, 2, GULLET)
        r.spot(9.4, 0, 1.4 + heat, 4.6, "#fff0a0", glow=1)
        for y in (-3.6, -1.2, 1.2, 3.6):
            r.limb([(6.4, y, r.top(5.6, y), 0.55), (12.4, y, r.top(12.8, y) + 1, 0.55)], HORN)
        r.disc(-5, 0, 14, 3.2, IRON)
        if not pose.dead:
            tip = (-24 + 12 * heat, 3 * pose.stride(1))
            r.limb(curve([(-5, 0, 15, 1.3), ((tip[0] - 5) / 2, -2, 16, 1.2), (*tip, 16, 1.1)]), ROPE, ribs=1.4)
            r.plate([polar(1.6 if i % 2 else 4 + cos(i * 2.1 + pose.phase), i * tau / 12 + pose.phase, *tip)
                     for i in range(12)], 18, EMBER.tinted("#fffbd0", "#ffd040"))
    return r
