"""The events that are not machines."""
from __future__ import annotations

from art import materials as base_materials
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

from .joinery import BLUE, DARK, DIAL, GREEN, INSIDE, base, block, candle, feet, plaque, words

BELLS = (m.RED, m.GOLD, m.GREEN, m.BLUE)
FUR = m.TAN.tinted("#e0b078", "#b07c48")
BLANKET = m.CLOTH.tinted("#7890b8", "#506890")


def idol(s: Sketch, awake: bool = True) -> None:
    s.drum(0, -20, 0, -60, 4, m.WOOD)
    s.puff("-10,-58 10,-58 24,-44 26,-20 14,-26 6,-16 -4,-24 -14,-16 -26,-22 -24,-44", m.RAVEN, depth=0.4)
    block(s, -29, -2, 29, 17, 20, m.STONE)
    s.box(-13, -20, 13, 13, m.CLOT, 0.5)
    words(s, "BLAME", 0, 5, 22, "#f0c860")
    with s.at(0, -64):
        for _ in s.mirrored():
            s.tube("6,-10,5 14,-23,5.4 27,-24,4.8 33,-12,3.8 27,-2,2.6 21,-6,0.6", m.TAN)
            p.bands(s, "10,-18 20,-25 31,-19 31,-6", 6, 4.4, 0.5, m.LEATHER)
        s.tube("0,20,4 1,27,3 -1,34,0.3", m.GHOST)
        s.puff("0,-15 11,-12 14,-2 9,8 6,21 0,24 -6,21 -9,8 -14,-2 -11,-12", m.BONE)
        for _ in s.mirrored():
            s.pit(6.6, -2, 4.6, m.VOID, ry=4)
            if awake:
                s.dot(6.6, -2, 3.2, m.ACID, ry=2.8)
                s.line("4.6,-2 8.6,-2", m.VOID, 0.7)
            s.line("2,14 2.6,18", m.VOID, 0.9)
        s.line("0,-12 0,-6", m.BLOOD, 1)
    for x, height in ((-23, 14), (23, 10)):
        if awake:
            candle(s, x, -8, height)
        else:
            s.disc(x, -8, 5.6, m.FAT, ry=3)


def cage_back(s: Sketch) -> None:
    s.box(-32, -56, 32, 14, INSIDE, 0.4)
    for x in range(-24, 25, 8):
        s.line([(x, -54), (x, -8)], DARK, 1)
    s.puff("-31,12 -28,-8 -8,-11 14,-8 30,-10 31,12", m.BURLAP, depth=0.2)


def stray(s: Sketch, wag: int = 0) -> None:
    s.tube([(13, 0, 2.6), (21, -4, 2.4), (27 - 7 * wag, -13 - 3 * wag, 1)], FUR)
    s.puff("-8,-20 6,-20 15,-6 15,6 -12,6 -13,-8", FUR)
    s.dot(-3, -5, 6, m.WHITE, ry=9)
    for x in (-8, 2):
        s.tube([(x, -6, 3), (x, 5, 3.4)], FUR)
    s.rod("-10,-15 5,-15", m.TEAL, 2)
    with s.at(-3, -27, 10 * wag - 6):
        s.ball(0, 0, 13, FUR, ry=11.5)
        s.dot(6, -3, 5.6, m.LEATHER)
        for _ in s.mirrored():
            s.puff("8,-10 14,-9 18,2 15,7 11,0", m.LEATHER)
            s.ball(5.4, -2.6, 3.8, m.WHITE)
            s.dot(5, -2.2, 2.7, m.VOID)
            s.dot(4.2, -3.4, 1, m.WHITE)
        s.tube([(0, 8, 2.4), (1, 11 + 2 * wag, 2.4)], m.TONGUE)
        s.ball(0, 4.6, 6.4, m.WHITE, ry=4.2)
        s.ball(0, 2.8, 2.6, m.VOID, ry=1.9)


def cage(s: Sketch, is_open: bool = False) -> None:
    for x in (-31, 31) if is_open else (-31, -20, -9.5, 9.5, 20, 31):
        s.drum(x, -50, x, 14, 2.4 if abs(x) == 31 else 1.2, m.STEEL)
    block(s, -35, -53, 35, -48, 18, m.IRON)
    s.box(-35, 11, 35, 19, m.IRON)
    plaque(s, "STRAY", 0, -60, 32, 12)
    if is_open:
        for x, drop in ((-37, 3), (-43, 6), (-49, 9)):
            s.drum(x, -48 + drop, x, 12 + drop, 1.3, m.STEEL)
        for y in (-48, 12):
            s.rod([(-32, y), (-49, y + 9)], m.STEEL, 1.6)
    else:
        s.hoop(21, -10, 4, 1.2, m.STEEL)
        s.box(15, -9, 27, 2, m.GOLD, 1.4)
        s.line("21,-5,1.3 21,-1,0.6", m.VOID)


def meter(s: Sketch) -> None:
    base(s, 13)
    s.drum(0, 5, 0, -30, 3, m.IRON)
    s.puff("-13,-56 -8,-65 8,-65 13,-56 12,-36 5,-24 -5,-24 -12,-36", BLUE, depth=0.5)
    s.disc(0, -52, 10, DIAL, ry=8)
    words(s, "FINE", 0, -52, 15, "#b01818")
    s.line("0,-39 0,-32", m.VOID, 1.2)


def bell_frame(s: Sketch) -> None:
    base(s, 21, m.WOOD)
    for _ in s.mirrored():
        s.tube("17,6 20,-30 19,-60 10,-71 0,-73", m.IRON, 2.2)
    s.ball(0, -74, 3.6, m.GOLD)


def bell(s: Sketch, index: int = 0) -> None:
    """It hangs from the origin. The higher its note, the smaller."""
    s.hoop(0, 2, 3, 1.3, m.STEEL)
    with s.at(0, 4, 0, 1.12 - 0.11 * index):
        s.ball(0, 34, 4, m.IRON)
        s.puff("0,0 7,2 10,12 11,22 16,30 16,30 0,32 -16,30 -16,30 -11,22 -10,12 -7,2", BELLS[index])
        s.tube("-15,29.6 0,31.6 15,29.6", m.STEEL, 1.6)
        words(s, str(index + 1), 0, 16, 4.4 if index == 0 else 7, "#fff8e8" if index != 1 else "#402008")


def piggy_bank(s: Sketch, fed: bool = False) -> None:
    feet(s, 27, 16)
    block(s, -28, -14, 28, 16, 18, GREEN)
    plaque(s, "PENSIONS", 0, -5, 44, 11)
    s.disc(0, 8, 5, m.STEEL)
    s.dot(0, 8, 1.6, m.VOID)
    girth = 30 if fed else 25
    for x in (-15, 15):
        s.drum(x, -32, x, -19, 5, m.SNOUT)
    s.ball(0, -48, girth, m.SNOUT, ry=girth * 0.84)
    s.line("-6,-65 6,-65", m.VOID, 1.5)
    if not fed:
        s.disc(0, -73, 7, m.GOLD)
        s.dot(0, -73, 2.6, m.VOID)
    for _ in s.mirrored():
        s.puff([(12, -64), (girth, -76), (girth, -76), (girth - 2, -56)], m.BRAIN)
        if fed:
            s.line("6,-52 10,-56 14,-52", m.VOID, 1)
        else:
            p.eye(s, 10, -54, 4.6, m.GREEN)
        s.dot(18, -43, 4, m.TONGUE, ry=2.8)
    s.ball(0, -43, 9.5, m.BRAIN, ry=7)
    for _ in s.mirrored():
        s.dot(3.6, -43, 1.7, m.VOID, ry=2.6)
    p.stitches(s, "-22,-40 -17,-33 -9,-29", 3)


def cot(s: Sketch, slept_in: bool = False) -> None:
    for _ in s.mirrored():
        s.rod("36,-26 36,-2", m.IRON, 2)
        s.rod("38,-4 38,19", m.IRON, 2.2)
    s.rod("-39,-44 -39,4", m.IRON, 2.4)
    block(s, -38, 0, 39, 9, 30, m.CLOTH)
    s.puff("-35,-30 -17,-31 -16,-8 -35,-7", m.WHITE)
    if slept_in:
        s.relief.spot(-25, -18, 5, 6, "#a08048", 0.6, 0.6)
        s.puff("10,-26 24,-34 38,-26 41,0 36,16 20,18 14,4 4,-8", BLANKET)
        s.line("14,-20 26,-12 24,8", m.RAVEN, 0.9)
    else:
        s.puff("-12,-31 -12,-31 40,-31 40,-31 41,12 41,12 -12,12 -12,12", BLANKET, depth=0.2)
        for x in (26, 32):
            s.line([(x, -31), (x, 12)], m.RED, 1.3)
        s.rod("-11,-29 -11,10", m.WHITE, 3)
    s.rod("-39,-44 -39,-22 -39,19", m.IRON, 2.4)
    s.ball(-39, -46, 3.6, m.GOLD)


def trestle(s: Sketch) -> None:
    for _ in s.mirrored():
        s.rod("3,-34 23,16", m.WOOD, 3.2)
    block(s, -22, -6, 22, 4, 5, m.IRON)
    s.line("-19,-8.4 19,-8.4", m.ICE, 1.3)
    s.ball(0, -36, 5, m.GOLD)
    with s.at(27, -2, 100, 1.1, flip=True):
        p.cleaver(s)


def whetstone(s: Sketch) -> None:
    s.disc(0, 0, 24, m.STONE)
    s.hoop(0, 0, 23, 2, base_materials.IRON)
    for _ in s.around(5):
        s.line("0,-9 3,-15 2,-20", DARK, 0.6)


def exclamation(s: Sketch) -> None:
    s.tube("0,-9,3.4 0,2,1.7", m.WHITE)
    s.ball(0, 8.6, 2.7, m.WHITE)
