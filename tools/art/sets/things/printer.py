"""The printer, which is the boss, and the robot vacuum: the two machines with a will of their own."""
from __future__ import annotations

from functools import partial

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

TONERS = ("#20c0e8", "#e83898", "#fcdc30", "#24202c")
GLARES = ("#ffb020", "#ff6020", "#ff2030")
COMPLAINTS = ("LOAD LETTER", "PAPER JAM", "NO CYAN. DIE")


def _cartridge(colour: str, s: Maker) -> None:
    s.panel(-8, -3, 8, 3, m.CHARCOAL, 1.2)
    s.tint(-4, -3, 6, 3, colour)


def _carcass(s: Maker, stage: int) -> None:
    for _ in s.mirrored():
        p.castor(s, 25, 21.4)
        for y in (-20, -10, 0):  # the sorter's trays, for claws
            with s.at(29, y, -24 - stage * 6):
                s.panel(0, -3.4, 7.4, 0, m.PAPER, 0.1, 0.3)
                s.panel(0, -0.6, 9, 2.6, m.GUNMETAL)
    s.block(-31, 31, 21, 52, 26, m.STEEL, corner=2)
    s.brushed(-30, -30, 30, 20)
    s.tint(-29, -55, 29, -33, "#80ffd8", glow=0.9)  # the scanner's lamp, under the lid
    with s.at(-30, -36, (0, -2, -6)[stage]), s.proud():
        s.block(0, 60, 0.6, 4, 21, m.STEEL, corner=1.6)
        s.brushed(1, -23, 59, -4)
        s.tint(18, -19, 42, -15.6, m.SOOT)
        p.note(s, 30, -23, 0, half_x=8, half_y=6.6)
        s.panel(14, -13, 46, -5.4, m.GUNMETAL, 1.4)
        s.text("PC", 20.6, -9.2, 5.4, GLARES[stage])
        for x, button in ((28, m.WHITE), (32.4, m.WHITE), (37, m.RED), (42, m.GREEN)):
            s.ball(x, -9.2, 1.7, button)
        for x, turn in ((8, -24), (52, 24)):  # two jammed sheets, for horns
            with s.at(x, -18, turn), s.proud():
                s.slab("-6,2 -4,-6 0,-13 3,-6 6,2", m.PAPER, 0.4)
                s.fill("0,-13 3,-6 6,2 0.6,2", "#8080a0", 0.5)
    p.drawer(s, -27, 13, 27, 19, m.STEEL)
    p.rivets(s, "-28,-27 28,-27 -28,9 28,9")


def _glare(s: Maker, stage: int) -> None:
    """Its two displays are eyes, and their flaps are brows."""
    for side in s.mirrored():
        s.slab("3,-17 26,-25 26,-11 5,-10", m.HOLLOW, 0.2)
        if stage == 2 and side == 1:
            with s.at(16, -13, 80), s.proud():
                p.spring(s)
            s.ball(17, -6, 3.6, m.lit(GLARES[stage], 0.9))
            s.stroke("17,-8 17,-4", m.SOOT, 0.8, glow=0)
        else:
            s.fill("5.6,-16.4 24.4,-22.6 24.4,-12.6 7,-11.6", GLARES[stage], glow=0.95)
            s.spot(14, -15.4, 4.2, "#fff4a0", 3.4, glow=1)
            s.stroke("13.6,-18.6 13.6,-13.2", m.SOOT, 1.25, glow=0)
        with s.proud():
            s.slab("1.6,-20.6 27,-30 28,-25 2.6,-16", m.GUNMETAL)


def _maw(s: Maker, stage: int) -> None:
    """The paper tray, with torn sheets for teeth and a page for a tongue."""
    jaw = 8 + stage * 1.6
    s.slab([(-27, -8), (-14, -5.6), (14, -5.6), (27, -8), (22, jaw), (-22, jaw)], m.HOLLOW, 0.2)
    s.spot(0, 4, 20, GLARES[2], 6, 0.3 + 0.25 * stage, 0.9, 0.8)
    for index, x in enumerate(range(-21, 22, 6)):
        if stage and index % (5 - stage) == 2:
            continue
        root = -5.6 - max(abs(x) - 14, 0) * 0.18
        s.slab([(x - 3, root), (x + 3, root), (x, root + (9 if abs(x) == 15 else 5.6))], m.PAPER, 0.4)
    for x in range(-18, 19, 6):
        s.slab([(x - 2.8, jaw), (x + 2.8, jaw), (x, jaw - 4.4)], m.PAPER, 0.4)
    with s.at(3, jaw - 3, -6 + stage * 7), s.proud():
        s.slab("-7,0 7,0 8,15 4,13.6 0,16 -4,14 -7.6,15.6", m.PAPER, 0.3)
        s.fade(-8, 0, 8, 5, 0.7, 0)
        for line, word in enumerate(COMPLAINTS[stage].rsplit(" ", 1)):
            s.text(word, 0, 5.6 + line * 5, min(len(word) * 2.3, 13), m.SCARLET)


def _printer(stage: int, s: Maker) -> None:
    s.damaged = stage > 0
    _carcass(s, stage)
    harm.dent(s, 22, -46, 0.7)
    harm.dent(s, -21, 13, 0.9)
    if stage == 2:
        harm.dent(s, -22, -46, 0.75, 40)
        for x, y, r in ((22, -26, 15), (-24, 2, 12)):
            s.spot(x, y, r, m.SOOT, opacity=0.6, soft=0.9)
    _glare(s, stage)
    _maw(s, stage)
    for x, toner in list(zip((-19, 20, -12, 14), TONERS))[:stage * 2]:
        s.stroke([(x, 9), (x, 14 + abs(x) % 5 * 1.4)], toner, 1.3, glow=0.3)
    if stage == 2:
        for path, wire in (("-28,-30 -33,-22 -30,-12", m.RED), ("27,-33 33,-38 31,-46", m.YELLOW)):
            s.tube(path, wire, 0.9)


@thing(*(partial(_cartridge, toner) for toner in TONERS), p.sheet(), p.drawer_front(m.STEEL), p.circuit,
       spill="#24202c", poses={"ruined": partial(_printer, 2)})
def printer(s: Maker) -> None:
    _printer(int(s.damaged), s)


def _brush(s: Maker) -> None:
    s.disc(0, 0, 4.4, m.matt("#d8e4ec"))
    for _ in s.around(7):
        s.fill("0,0 5,-0.9 5,0.9", "#485068")


def _vacuum(s: Maker, frame: int) -> None:
    for side in (-1, 1):
        with s.at(side * 10.4, 7.4, frame * 26):
            _brush(s)
    s.lathe(0, 1, "0,13.6 1,14.6 5,14.6", m.GUNMETAL)
    s.lathe(0, 1, "4,14.8 7,14.8 8.6,13", m.CHROME)
    s.spot(0, -7.6, 12, m.STEEL.dark, 7.4)
    s.pad(-9.6, -11.6, 9.6, -1.6, m.BLACK, 4.6)
    s.rod("8,-13 10,-20", m.CHROME, 0.6)


def _eyes(s: Maker, path: str, colour: str, width: float = 0.9) -> None:
    for _ in s.mirrored():
        s.stroke(path, colour, width, glow=1)
    s.ball(10, -20.6, 1.7, m.lit(colour, 0.9))


def _seeking(frame: int, s: Maker) -> None:
    _vacuum(s, frame)
    _eyes(s, "4,-8 4,-5.4", "#60e8ff", 1.7)
    for x in (-4, 4):
        s.spot(x + frame * 1.6 - 0.8, -6.4, 0.95, m.SOOT, 1.3, glow=0)


def _eating(frame: int, s: Maker) -> None:
    _vacuum(s, frame)
    _eyes(s, "2,-5.4 4.2,-8.2 6.4,-5.4", "#70ff80")
    s.spot(0, 5.6, 8, m.SOOT, 3.6 - frame * 2, glow=0)
    for x in (-4.5, -1.5, 1.5, 4.5):
        s.fill([(x - 1.4, 2.6 + frame * 1.6), (x + 1.4, 2.6 + frame * 1.6), (x, 5.6 + frame * 1.6)], m.CHALK)
    p.note(s, 2, 10.6 - frame * 2, 20 - frame * 40, half_x=2.6, half_y=3)


def _fleeing(frame: int, s: Maker) -> None:
    with s.at(0, -frame, frame * 10 - 5):
        _vacuum(s, frame)
        _eyes(s, "6.2,-9 2.4,-6.8 6.2,-4.6", ("#ff5040", "#ffd040")[frame])
        s.spot(0, 5.6, 2.6, m.SOOT, 2.4, glow=0)
        s.tube([(-12 - frame * 2, -15 - frame * 2, 1.6), (-10.4 - frame * 2, -12 - frame * 2, 0.3)], m.GLASS)


@thing(_brush, p.circuit, p.castor, poses={f"{mood.__name__[1:]}_{frame}": partial(mood, frame)
                                           for mood in (_seeking, _eating, _fleeing) for frame in (0, 1)})
def robot_vacuum(s: Maker) -> None:
    _vacuum(s, 0)
    _eyes(s, "2.2,-6.6 4.2,-5.6 6.2,-6.6", "#5898c0")
    harm.dent(s, -7, 1, 0.65)
    harm.web(s, 4, -7, 0.5)
