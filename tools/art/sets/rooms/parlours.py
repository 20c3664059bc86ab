"""What sets a special room apart: its floor, its centrepiece and its staff."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from .dressing import HIDE, skull
from .floors import scratches, sunk, worn_paint
from .ironwork import brass, hazard, iron, rivets, weather
from art.anatomy import curve, eye, spike, stitches
from art.fields import mix, polygon_depth, ramp
from art.materials import BRASS, CLOTH, ENAMEL, FAT, GULLET, GUT, HORN, TOOTH
from art.relief import Relief
from art.surface import Surface, box, centred, inside, repeat, stroke

PIG = ((-148, -4), (-132, -14), (-112, -34), (-116, -56), (-92, -46), (-50, -58), (10, -62), (70, -58), (116, -40),
       (132, -6), (124, 26), (118, 46), (119, 68), (102, 68), (90, 46), (70, 40), (10, 48), (-40, 44), (-50, 52),
       (-52, 68), (-69, 68), (-73, 46), (-86, 32), (-116, 28), (-134, 18), (-148, 16))


def shop_floor() -> Image.Image:
    """Chequered tiles under sawdust."""
    s = Surface(128, 96, 15, 3)
    column, row = s.x // 32, s.y // 24
    edge = box(repeat(s.x, 32), repeat(s.y, 24), 15.6, 11.6, 1)
    glaze = mix(s.mottled("#8c8474", "#787062", 24), s.mottled("#54302c", "#442624", 24), (column + row) % 2)
    s.paint(1, "#241c18")
    s.slab(edge, 0, glaze * (0.92 + 0.12 * s.per_cell(column, row))[..., None], 0.8, 0.25)
    s.paint(ramp(1.9, 2.3, s.noise(1.6, 1) + s.noise(40, 2) * 0.5) * 0.4, "#a48858", 0)
    s.paint(scratches(s, 0.2), "#b0a894")
    return s.render()


def pig_chart() -> Image.Image:
    """A butcher's chart of cuts, with the middle left clear for the floor's number."""
    s = centred(320, 150, 32, scale=2)
    body = inside(-polygon_depth(s.x, s.y, curve(PIG, 3, closed=True)), 0.4)
    tail = [(126, -24), *((143 + 9 * np.cos(turn) + turn, -34 + 8 * np.sin(turn)) for turn in np.linspace(2, -4.6, 12))]
    seams = np.minimum(abs(s.x + 92 + s.y**2 / 260), abs(s.x - 98 + s.y**2 / 260))
    dashes = inside(seams - 1.2, 0.4) * inside(abs(repeat(s.y, 11)) - 3.4, 0.4)
    dashes += inside(abs(s.y - 31) - 1.2, 0.4) * inside(abs(repeat(s.x, 11)) - 3.4, 0.4) * (abs(s.x) < 92)
    dead_eye = inside(stroke(abs(s.x + 116), abs(s.y + 9), [(0, 0), (4, 4)]) - 1.3, 0.4)
    nostril = inside(box(s.x + 142, s.y - 5, 1.4, 3.4, 1.4), 0.4)
    paint = np.maximum(body * (1 - np.clip(dashes + dead_eye + nostril, 0, 1)), inside(stroke(s.x, s.y, tail) - 2, 0.4))
    s.paint(1, "#e0cca8", 0)
    return s.render(paint * (0.6 + 0.4 * ramp(-2.0, -0.6, s.noise(7, 4, roughness=0.8))))


def lift() -> Image.Image:
    """The platform that the butcher came down on, flush with the floor."""
    s = centred(132, 132, 33)
    edge = np.maximum(box(s.x, s.y, 56, 56), (abs(s.x) + abs(s.y)) * 0.707 - 60)
    s.slab(edge, 0, iron(s) * 1.2, 1.2)
    hazard(s, inside(abs(edge + 5.5) - 3.5), "#a88428")
    s.lay(inside(edge + 10.5), -1, "#0c0a0a", 0)
    s.slab(edge + 12, 0, s.mottled("#5c646c", "#444a52", 14), 1, 0.3)
    s.lay(inside(np.maximum(box(repeat(s.x, 7), repeat(s.y, 14), 1.2, 4.6, 1.2), edge + 21)), 0.2, "#24282c", 0)
    rivets(s, edge + 16, repeat(s.angle, pi / 8) * 42, 0.4)
    weather(s, 0.3)
    return sunk(s, edge, 8)


def medallion() -> Image.Image:
    """A brass star let into the floor of an item room."""
    s = centred(360, 200, 34, scale=2)
    y = s.y * 1.85
    radius, angle = np.hypot(s.x, y), np.arctan2(y, s.x)
    s.slab((radius - 170) / 1.4, 0, s.mottled("#2c4c4c", "#1c3034", 16), 1, 0.3)
    s.paint(inside(abs(s.noise(30, 4)) - 0.03, 0.06) * 0.3, "#6c9490")
    for offset, length in ((0, 96), (pi / 8, 134)):
        ray = repeat(angle + offset, pi / 4)
        point = radius * (abs(np.sin(ray)) + np.cos(ray) * 0.2) - length * 0.2
        s.lay(inside(point, 0.4), 0.7, brass(s) * np.where(ray < 0, 0.75, 0.48)[..., None], 0.2)
    s.slab((radius - 20) / 1.4, 1, "#681c1c", 1, 0.5)
    for ring, width in ((166, 3.4), (142, 1.5), (20, 2.4)):
        s.slab((abs(radius - ring) - width) / 1.4, 0.7, brass(s) * 0.8, 0.6, 0.5)
    s.tube(np.hypot((radius - 153) / 1.4, repeat(angle, pi / 16) * 120), 2.2, 0.6, brass(s) * 0.8, 0.6)
    return sunk(s, (radius - 170) / 1.4, 6)


def blood_ring() -> Image.Image:
    """Daubed on the floor of the Block, with gutters that run in to a drain."""
    s = centred(280, 280, 35, scale=2)
    wobble = s.noise(9, 2) * 0.9
    rings = np.minimum(abs(s.radius - 124 + wobble) - 3.4, abs(s.radius - 100 + wobble) - 1.6)
    tallies = np.maximum(abs(repeat(s.angle + s.radius / 900, pi / 30)) * 112 - 1.3 + wobble * 0.5,
                         abs(s.radius - 111) - 6 + (s.angle // (pi / 30) % 5 == 0) * 9)
    runs = np.maximum(abs(repeat(s.angle, pi / 4)) * s.radius - 2 + wobble * 1.4, s.radius - 100)
    daub = inside(np.minimum.reduce([rings, tallies, runs, s.radius - 27 + s.noise(12) * 3]), 0.4)
    s.paint(1, s.mottled("#8c1418", "#48080e", 9), 0.8)
    s.height += s.blur(daub, 0.6) * 0.9
    s.slab(s.radius - 16, 1, iron(s), 1.2, 0.4)
    s.lay(inside(np.maximum(abs(repeat(s.x + 2.2, 4.4)) - 1, s.radius - 12)), 0.6, "#200408", 0)
    return s.render(daub * 0.92, 0)


def tally_marks() -> Image.Image:
    """Somebody hid here for a long time."""
    s = centred(120, 60, 36, scale=3)
    x, y = repeat(s.x + s.noise(14, 1) * 0.7, 30), repeat(s.y + s.noise(20, 1) * 1.5, 30)
    marks = np.minimum(np.maximum(abs(repeat(x, 5)), np.maximum(abs(x) - 9, abs(y) - 9)),
                       stroke(x, y, [(-11, 6), (11, -6)]))
    return worn_paint(s, inside(marks - 0.8, 0.3) * ((s.x < 22) | (s.y < 0)), "#e8e4d8", 0.6)


def candles() -> Image.Image:
    """Tallow stubs. The game lights the wick of the tallest, 20 above the middle."""
    s = centred(36, 48, 37)
    wax = s.mottled("#f0dcb0", "#c0a078", 3, 4)
    s.slab(np.hypot(s.x, (s.y - 5) * 1.8) - 12 + s.noise(6, 1) * 1.4, 0, wax * 0.6, 1.5, 0.5)
    for x, top, foot, z in ((0, -14, 2, 1), (-7, -2, 5, 4), (6, 1, 7, 5)):
        s.tube(stroke(s.x, s.y, [(x, top), (x, foot)]), 3.4, z, wax, 0.4)
        s.emit(inside(abs(s.x - x) - 3.4) * ramp(8, 0, abs(s.y - top)) * s.cover * 0.5, "#ff9838")
        s.tube(stroke(s.x, s.y, [(x, top - 4), (x, top - 1)]), 0.6, z + 4, "#201410")
    return s.cut_out(0.6)


def skull_heap() -> Relief:
    r = Relief(64, 48, seed=9)
    for x, y, z, lean in ((-6, -9, 0, 0.3), (9, -6, 1, -0.4), (-15, 5, 3, -0.5), (16, 8, 3, 0.7), (0, 8, 6, 0.1)):
        with r.at(x, y, z, lean):
            skull(r)
    return r


def clerk() -> Relief:
    """A pig who sells pork, and has been sampled."""
    r = Relief(72, 72, seed=10)
    r.blob(0, 22, 0, 22, 13, CLOTH, depth=8)
    for _ in r.mirrored(across_x=True):
        r.limb([(18, 16, 2, 6), (26, 26, 5, 5), (15, 30, 9, 3.8)], HIDE, 1)
        r.blob(11.5, 30, 10, 3.4, 3, HORN)
        r.plate(curve([(7, -14), (17, -19), (24, -9), (21, -2), (14, -6)], closed=True), 8, HIDE, 3, puff=2)
        r.blob(8.5, 5, 9, 8, 7.5, HIDE, 2)
    r.blob(0, -2, 9, 14.5, 13.5, HIDE, 2)
    r.carve(0, 9.5, 7.5, 2.6, 3, GULLET)
    r.blob(0, 2, 20, 7, 5, GUT, depth=5)
    for _ in r.mirrored(across_x=True):
        r.carve(2.7, 2, 1.3, 2, 2, GULLET)
        spike(r, 7, 10, 20, 7, -1.2, 1.5, TOOTH)
        r.plate([(0, 16), (7, 13), (7, 20)], 16, ENAMEL)
    eye(r, -6.5, -5.5, 3.6, "#50a048", (0.1, 0.25), lid=HIDE)
    r.disc(6.5, -5.5, 21, 4.2, BRASS, hole=3.1)
    eye(r, 6.5, -5.5, 3.1, "#50a048", (-0.1, 0.25))
    stitches(r, [(-14, 1), (-10, 4), (-11, 9)])
    r.box(0, -17, 19, 10, 4.6, CLOTH.clean(), corner=2, angle=-0.12, puff=1.5)
    r.stroke([(-9, -13.6), (10, -15.8)], 0.9, "#c02424")
    r.blob(0, 16.5, 17, 1.8, 1.8, FAT)
    return r
