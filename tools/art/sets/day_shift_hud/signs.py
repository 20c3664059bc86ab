"""Small pictures of each station and nuisance, and an emblem for each job."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted

from ..icons import palette as m
from ..icons import parts as p
from ..icons.sketch import Sketch, fitted

BEIGE = m.BONE.tinted("#e8dcc0", "#c0b090")
MANILA = m.PAPER.tinted("#f0c878", "#d0a050")
CARD = m.PAPER.tinted("#d09858", "#b87c44")
SCREEN = m.GREEN.tinted("#14502c", "#0c3820")
SCALES = m.STEEL.tinted("#90c8d0", "#5890a8")


def spreadsheet(s: Sketch) -> None:
    s.box(-8, 10, 8, 14, BEIGE)
    s.box(-14, -13, 14, 10, BEIGE, 1.6)
    s.patch("-11,-10 11,-10 11,7 -11,7", SCREEN)
    for y in (-4.4, 1.4):
        s.line(f"-11,{y} 11,{y}", m.GEM, 0.7)
    for x in (-3.7, 3.7):
        s.line(f"{x},-10 {x},7", m.GEM, 0.7)
    s.patch("-3.7,-4.4 3.7,-4.4 3.7,1.4 -3.7,1.4", m.SPARK)


def photocopier(s: Sketch) -> None:
    s.slab("-11,-7 9,-16 11,-12.5 -9,-5", m.LEAD)
    s.box(-11, -3, 11, 15, BEIGE, 1.4)
    s.box(-13, -6, 13, 0, m.IRON)
    s.line("-9,-5 10,-5", m.GEM, 1.1)
    for y in (5, 10):
        s.line(f"-10,{y} 10,{y}", m.LEAD, 0.7)
    s.slab("9,2 18,-1 19,3 10,6", m.WHITE, 0.4)
    s.dot(-8, -2, 1.3, m.RUBY)


def staples(s: Sketch) -> None:
    s.box(-15, 7, 15, 12, m.IRON, 1.4)
    s.rod("-12,5 12,-2", m.EDGE, 1.8)
    s.puff("-15,6 -15,-1 -4,-6 12,-11 15,-9 14,-4 -2,0", m.RED)
    s.ball(-11, 5, 2.4, m.STEEL)


def guillotine(s: Sketch) -> None:
    s.box(-15, 3, 15, 13, m.GREEN.tinted("#48a070", "#287048"), 1.2)
    s.slab("-5,1 10,1 12,10 -3,10", m.WHITE, 0.3)
    s.slab("-14,3 6,-13 10,-7 0,1 -10,6", m.EDGE)
    s.rod("6,-12 14,-16", m.RED, 2.6)
    s.ball(-12, 4, 2.6, m.BRASS)


def bag_roll(s: Sketch) -> None:
    s.slab("-10,-6 10,-6 11,14 6,12 2,14 -3,12 -7,14 -11,12", m.ICE.tinted("#d8f4ff", "#a0d4ec"), 1.6)
    s.line("-9,4 -5,4", m.BLUE, 0.7)
    s.line("-2,4 2,4", m.BLUE, 0.7)
    s.line("5,4 9,4", m.BLUE, 0.7)
    s.drum(-15, -8, 15, -8, 2.2, CARD)
    s.drum(-11.5, -8, 11.5, -8, 6, m.BLUE)


def archive(s: Sketch) -> None:
    s.disc(5, -4, 11, m.RAVEN)
    s.hoop(5, -4, 7.6, 0.4, m.LEAD)
    s.disc(5, -4, 4, m.RED)
    s.dot(5, -4, 1, m.WHITE)
    s.slab("-15,-5 -1,-5 1,1 7,2 7,15 -15,15", m.AMBER)
    s.patch("-12,6 0,6 0,12 -12,12", m.WHITE)


def tube(s: Sketch) -> None:
    with s.at(turn=-32):
        s.drum(-15, 0, 15, 0, 3.8, m.FROST)
        for _ in s.mirrored():
            s.drum(13, 0, 17, 0, 4.2, m.IRON)
    p.lightning(s, -7, -9, 6, 10)
    p.lightning(s, 8, 9, 6, 10)


def fish(s: Sketch) -> None:
    for x in (-8, 0, 8):
        s.tube(f"{x},-3,1.2 {x + 2},-7,1.2 {x - 1.5},-11,1 {x + 1},-15,0.4", m.ACID)
    s.slab("7,6 16,-1 14,6 16,13", m.TEAL)
    s.puff("-16,6 -16,6 -8,-1 2,0 10,6 2,12 -8,12.5", SCALES)
    s.line("-5,1 -3.5,6 -5,11", m.LEAD, 0.6)
    s.line("-11.5,3 -8,6.5", m.VOID, 0.8)
    s.line("-8,3 -11.5,6.5", m.VOID, 0.8)


def telephone(s: Sketch) -> None:
    s.puff("-7,-3 7,-3 13,12 13,12 -13,12 -13,12", m.RED)
    s.disc(0, 5, 5, m.WHITE)
    s.dot(0, 5, 1.8, m.VOID)
    with s.at(0, -8, -10):
        s.tube("-11,1 -6,-2 6,-2 11,1", m.RED, 2.4)
        for _ in s.mirrored():
            s.ball(11, 2.4, 4.2, m.RED, ry=3.2)


def reply_all(s: Sketch) -> None:
    s.box(-14, -7, 12, 11, m.WHITE)
    s.line("-13,-6 -1,4", m.LEAD, 0.8)
    s.line("11,-6 -1,4", m.LEAD, 0.8)
    s.ball(11, -7, 5.4, m.RUBY)


def heart(s: Sketch) -> None:
    p.organ_heart(s, m.BLOOD, m.BLUE)


def litres(s: Sketch) -> None:
    p.drop(s, 0, 3, 8, m.ORANGE)


def whistle(s: Sketch) -> None:
    s.hoop(13, -6, 3.4, 1, m.STEEL)
    s.box(-16, -6, 4, 0.5, m.GOLD, 1.4)
    s.ball(4, 3, 9, m.GOLD)
    s.hoop(4, 3, 5, 0.6, m.BRASS)
    s.patch("-5,-6.5 0,-6.5 0,-3 -5,-3", m.VOID)
    for path in ("-6,-10 -10,-15", "-2,-11 -2,-17", "2,-10 6,-15"):
        s.rod(path, m.WHITE, 0.9)


def shift(s: Sketch) -> None:
    for x in (-5, 2):
        s.tube(f"{x},-8,1.2 {x + 2},-11,1.2 {x - 1},-14,1 {x + 1},-17,0.4", m.GHOST)
    s.hoop(10, 4, 5.4, 1.8, m.WHITE)
    s.drum(-2, -5, -2, 14, 10, m.WHITE, 9)
    s.disc(-2, -5, 10, m.WHITE, ry=3)
    s.dot(-2, -5, 8.4, m.CLOT, ry=2)
    s.line("-8,-3 -8,3", m.BLOOD, 1.1)
    s.line("1,-2 -1,2", m.VOID, 0.45)
    s.line("-1,2 3,6", m.VOID, 0.45)
    s.line("3,6 0,11", m.VOID, 0.45)


def audit(s: Sketch) -> None:
    s.slab("-15,-12 -6,-12 -4,-9 13,-9 13,11 -15,11", CARD)
    with s.at(turn=-7):
        s.box(-10, -12, 11, 6, m.WHITE, 0.3)
        for y in (-9, -6.5):
            s.line(f"-7,{y} 8,{y}", m.LEAD, 0.5)
    s.slab("-13,-3 16,-3 13,12 -15,12", MANILA)
    s.line("-6,0 6,9", m.BLOOD, 1.3)
    s.line("6,0 -6,9", m.BLOOD, 1.3)


def clear_out(s: Sketch) -> None:
    with s.at(3, -4, 32):
        s.rod("0,12 0,-8", m.WOOD, 1.6)
        s.box(-7, -14, 7, -7, m.IRON, 1.4)
    s.tube("-8,0 -10,-7 -13,-10", m.GREEN, 1)
    s.puff("-13,-10 -8,-14 -6,-9 -10,-7", m.GREEN)
    s.box(-13, 0, 11, 15, CARD)
    s.slab("-13,0 -1,0 -4,5 -17,5", MANILA, 0.4)
    s.slab("-1,0 11,0 15,5 2,5", MANILA, 0.4)
    s.patch("-5,8 4,8 4,12.5 -5,12.5", m.WHITE)


def against_the_clock(s: Sketch) -> None:
    for _ in s.mirrored():
        s.rod("6,9 10,15", m.STEEL, 1.4)
        with s.at(8.5, -10, 38):
            s.ball(0, 0, 6, m.GOLD, ry=4)
    s.rod("0,-9 0,-14", m.STEEL, 1.1)
    p.dial(s, 0, 2, 11, m.RED)


def sprites() -> Iterator[Sprite]:
    for subject in (spreadsheet, photocopier, staples, guillotine, bag_roll, archive, tube, fish, telephone, reply_all):
        yield sculpted(f"shift_hud/{subject.__name__}", fitted, subject, 26, 26, hd_scale=3)
    yield sculpted("shift_hud/heart", fitted, heart, 34, 36, hd_scale=3)
    yield sculpted("shift_hud/litres", fitted, litres, 12, 14, hd_scale=3)
    for subject in (whistle, shift, audit, clear_out, against_the_clock):
        yield sculpted(f"shift_hud/{subject.__name__}", fitted, subject, 48, 48, hd_scale=2)
