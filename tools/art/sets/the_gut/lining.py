"""Honeycomb tripe, coils of bowel, the low ground, and the ribs that the heart stands on."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image
from scipy import spatial

from art.anatomy import curve
from art.fields import Field, polygon_depth, ramp
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#78544c", "#402c2c", "#a08068")
DISC_RADIUS = 48


def honeycomb(s: Surface, across: int, down: int) -> Field:
    """From 0 on the walls of a sagging honeycomb to about 1 in the middle of each cell."""
    cell = np.array(s.size) / (across, down)
    middles = np.array([(column + row % 2 / 2, row) for row in range(down) for column in range(across)])
    middles = (middles + s.dice.uniform(-0.2, 0.2, middles.shape)) * cell % s.size
    points = np.dstack([s.x + s.noise(50, 2) * 2.4, s.y + s.noise(50, 2) * 2]) % s.size
    gaps = spatial.cKDTree(middles, boxsize=s.size).query(points, 4)[0].astype(np.float32)
    # A soft minimum rounds the corners.
    nearness = np.exp((gaps[..., :1] - gaps[..., 1:]) / 7).sum(axis=2)
    return np.clip(-np.log(nearness) * 7 / 24, 0, 1)


def floor() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 201, floors.SCALE)
    hollow = s.blur(honeycomb(s, 5, 6), 0.8)
    _, pimple = s.cells(1300, 0.4)
    s.paint(1, s.mottled("#386860", "#305c58", 60), 0.5)
    s.paint(ramp(0.15, 1, hollow) * 0.55, "#1c4044", 0.2)
    s.paint(ramp(0.3, 0, hollow) * 0.6, s.mottled("#80706c", "#4c7464", 90), 0.7)
    s.paint(ramp(0.09, 0, abs(s.noise(34, 3))) * 0.3, "#583044")
    s.height += 3 * (1 - ramp(0, 0.65, hollow)) + ramp(3, 0, pimple) * hollow * 0.4 + s.noise(70, 2) * 0.8
    return s.render(shadow=0.3)


def coping(northward: bool) -> Image.Image:
    """One more run of bowel, along the top of every wall."""
    size = (walls.SHORT_LENGTH, walls.THICKNESS)
    s = Surface(*(size[::-1] if northward else size), 212, walls.SCALE)
    along, across = (s.y, s.x - walls.THICKNESS / 2) if northward else (s.x, s.y - walls.THICKNESS / 2)
    pouch = np.abs(np.sin((along + across**2 * 0.03) * pi * 3 / walls.SHORT_LENGTH))
    s.paint(1, "#10100e")
    s.tube(across, 8 + 2.6 * np.sqrt(pouch), 0, s.mottled("#c09078", "#9c6860",
                                                          12) * (0.6 + 0.4 * ramp(0, 0.5, pouch))[..., None], 0.8)
    return s.render()


def wall() -> Image.Image:
    """Three runs of bowel, over a skirt of villi."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 202, walls.SCALE)
    s.paint(1, "#10201e")
    s.height -= 6
    for row, (y, radius, waves) in enumerate(((10, 13, 2), (33, 12, 3), (56, 13, 2))):
        middle = y + 4 * np.sin(s.x * waves * pi / 128 + row * 2.1)
        pouch = np.abs(np.sin((s.x + (s.y - middle) ** 2 * 0.03) * pi / 21.333 + row))
        skin = s.mottled("#e4b494", "#c08878", 16) * (0.62 + 0.38 * ramp(0, 0.5, pouch))[..., None]
        s.tube(s.y - middle, radius * (0.78 + 0.22 * np.sqrt(pouch)), -4, skin, 0.8)
    s.paint(ramp(0.1, 0, abs(s.noise(26, 3))) * 0.45, "#388078")
    for shift, tint in ((0, "#984850"), (4, "#d07870")):
        tip = 67 + shift + 7 * s.per_cell((s.x + shift) % walls.LENGTH // 8, s.y * 0)
        s.tube(np.hypot(repeat(s.x + shift, 8), np.minimum(s.y - tip, 0)), 3.2, 7 + shift / 2, tint, 0.6)
    return walls.grounded(s)


def sump_lip() -> Image.Image:
    s = centred(120, 120, 203, 2)
    edge = s.radius - DISC_RADIUS - 2.6 * np.sin(s.angle * 5 + s.noise(30, 1)) - s.noise(12, 2) * 0.9
    s.paint(1, "#142020", 0)
    s.paint(inside(edge, 0.8), s.mottled("#946c64", "#705858", 9), 0)
    s.paint(ramp(-4, 0, edge) * 0.45, "#302830")
    return s.render(ramp(2.5, 0, edge))


def sump_bank() -> Image.Image:
    s = centred(108, 108, 204, 2)
    s.paint(1, "#101c14", 0)
    return s.render(inside(s.radius - DISC_RADIUS + 1.5 + s.noise(22, 2) * 1.5, 0.8))


def sump_bed() -> Image.Image:
    s = centred(108, 108, 205, 2)
    s.paint(1, s.mottled("#50502c", "#404428", 14), 0)
    s.paint(ramp(1.1, 0.2, s.cells(60, 1)[0]) * 0.5, "#242c1c")
    return s.render(ramp(DISC_RADIUS + 1, DISC_RADIUS - 9, s.radius))


def ulcer() -> Image.Image:
    s = centred(60, 72, 206, 3)
    s.paint(1, s.mottled("#886460", "#60585c", 6), 0.5)
    s.height += ramp(20, 11, s.radius) * 3 - ramp(9, 2, s.radius) * 6 + np.sin(s.angle * 11) * ramp(20, 8,
                                                                                                    s.radius) * 0.5
    s.paint(ramp(7, 3, s.radius), "#0c1c18")
    return s.render(ramp(23, 15, s.radius))


def lost_tiles() -> Image.Image:
    """A scrap of the old floor, not yet grown over."""
    s = centred(108, 96, 207, 3)
    edge = np.hypot(s.x / 1.3, s.y) - 26 + s.noise(18, 2) * 3
    s.paint(1, "#1c2c28", 0)
    tone = (0.8 + 0.3 * s.per_cell(s.x // 18, s.y // 18))[..., None]
    s.slab(box(repeat(s.x, 18), repeat(s.y, 18), 8.2, 8.2, 1), 0, s.mottled("#687870", "#54645c", 9) * tone, 0.8)
    s.paint(ramp(-9, 0, edge) * 0.6, "#142824")
    s.tube(edge - 2, 3.4, 0.6, s.mottled("#706460", "#50665c", 9))
    return s.render(ramp(8, 4, edge))


def lost_sign() -> Image.Image:
    """It warned of a wet floor."""
    s = centred(72, 72, 208, 3)
    edge = -polygon_depth(s.x, s.y, [(3, -22), (23, 19), (-22, 15)]) - 2
    s.slab(edge, 0, s.mottled("#8c8440", "#60683c", 9), 1)
    mark = np.minimum(stroke(s.x, s.y, [(2, -7), (1.4, 3)]) - 2, np.hypot(s.x - 1, s.y - 9.5) - 2.2)
    s.paint(inside(np.minimum(mark, abs(edge + 4) - 1)) * 0.85, "#1c241c")
    return floors.sunk(s, edge)


def ribcage() -> Image.Image:
    """The chest that the heart has climbed out of, spread open and half grown over."""
    s = centred(arenas.SIZE, arenas.SIZE, 209, arenas.SCALE)
    x, y = abs(s.x), s.y
    bone = s.mottled("#c8c4a0", "#a0a888", 24)
    chest = np.hypot(x / (1 + y / 700), y * 0.9) - 150 + s.noise(30, 2) * 4
    s.paint(1, s.mottled("#50343c", "#3c2c38", 26), 0.3)
    s.height += s.noise(14, 2) * 0.4
    for root, reach, droop in ((-138, 92, 22), (-92, 140, 30), (-44, 172, 40), (6, 188, 50), (56, 178, 58),
                               (104, 136, 52)):
        path = curve([(10, root), (reach * 0.42, root - 14), (reach * 0.8, root - 2), (reach, root + droop)], 4)
        rib = stroke(x, y, [(point[0], point[1]) for point in path])
        girth = 11 - 5.5 * ramp(0.5, 1.05, x / reach)
        s.paint(ramp(9, 0, rib - girth) * 0.7, "#201820", 0)
        s.slab(rib - girth, 0.5, bone, 5, 0.1)
    joint = repeat(y - 1, 24)
    spine = np.maximum(box(x * (1 + y / 900), joint, 17, 10.5, 6), abs(y - 1) - 168)
    s.slab(spine, 4, bone, 4, 0.1)
    s.slab(np.maximum(box(x, joint, 3.5, 7, 3), abs(y - 1) - 168), 7, bone, 3, 0.1)
    s.paint(ramp(0.7, 1.7, s.noise(26, 3)) * 0.5, "#4c7464")
    return s.render(np.maximum(s.blur(s.cover, 0.4), ramp(22, -14, chest) * 0.9))
