"""Each ending is a backdrop and what stands before it, about the middle of the picture."""
from __future__ import annotations

from random import Random

from art.fields import ramp
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, Subject
from art.sets.inspector import portrait as inspector
from art.sets.portraits import butcher, knacker, renderer, trimmer
from art.sets.portraits.features import fist
from art.sets.rooms.model import letter

from . import heads

RIGHT, FOOT = 160, 110
HORSE = Material("#c8c4c0", "#948c90", 0.2, 0.04, 5, stain="#6c6468", stained=0.22, patch=5)
MANE = Material("#f4f0e4", "#c4bca8", 0.2, 0.04, 2, fibre=0.8)


def _flat(light: str, dark: str | None = None) -> Material:
    """For what is far away, or lit from within."""
    return Material(light, dark or light, 0.0, 0.01, 9, glow=0.6)


def _sky(s: Sketch, top: str, horizon: str, level: float) -> None:
    s.box(-RIGHT - 4, -FOOT - 4, RIGHT + 4, FOOT + 4, _flat(top), 0.1)
    patch = s.relief.patch([(0, 0)], RIGHT, FOOT)
    s.relief.paint(patch, ramp(-FOOT, level, patch.y), horizon, 0, 0.6)


def _plant(s: Sketch, wall: Material, windows: Material) -> None:
    """It stands on the origin, 170 wide and 110 high."""
    for x, height in ((48, 108), (70, 88)):
        s.slab([(x - 8, 0), (x - 5, -height), (x + 5, -height), (x + 8, 0)], wall)
    s.slab("-85,0 -85,-46 -55,-66 -55,-46 -25,-66 -25,-46 5,-66 5,-46 85,-46 85,0", wall)
    for x in range(-74, 75, 21):
        for y in (-37, -20):
            s.patch([(x - 5, y), (x + 5, y), (x + 5, y + 10), (x - 5, y + 10)], windows)


def _hard_hat(s: Sketch) -> None:
    s.puff("-24,0 -24,0 -20,-18 0,-27 20,-18 24,0 24,0", m.YELLOW)
    s.tube("0,-26,3 0,-4,3", m.YELLOW)
    s.tube("-30,0 0,3 30,0", m.YELLOW, 3)
    s.gore(12, -10, 11, 0.6)


def shop(s: Sketch) -> None:
    _sky(s, "#4c7c74", "#88ac98", 60)
    for x in range(-RIGHT, RIGHT + 1, 20):
        s.relief.stroke([(x, -FOOT), (x, FOOT)], 0.5, "#305850", 0.6)
    for y in range(-FOOT, FOOT, 20):
        s.relief.stroke([(-RIGHT, y), (RIGHT, y)], 0.5, "#305850", 0.6)
    s.rod("30,-58 160,-58", m.STEEL, 2)
    for x, links in ((48, 3), (72, 4), (96, 2), (120, 4), (144, 3)):
        for link in range(links):
            s.tube([(x + link % 2, -50 + link * 16, 4.6), (x - link % 2, -43 + link * 16, 4.6)], butcher.SAUSAGE)
    for index, x in enumerate(range(-RIGHT, RIGHT, 32)):
        s.puff([(x, -96), (x, -96), (x + 32, -96), (x + 32, -96), (x + 31, -76), (x + 16, -67), (x + 1, -76)],
               m.WHITE if index % 2 else m.RED, depth=0.2)
    s.box(-RIGHT - 2, -FOOT - 2, RIGHT + 2, -88, _flat("#205040"))
    letter(s.relief, "FAMILY BUTCHER", 0, -99, 96, "#f8d878")


def shopkeeper(s: Sketch) -> None:
    with s.at(-62, 8, 0, 0.9):
        butcher._torso(s)
        butcher._sausage_arm(s)
        butcher._cleaver_arm(s)
        with s.at(6, -26, 6):
            heads.the_butcher(s)
    s.box(-RIGHT - 4, 66, RIGHT + 4, 84, m.WOOD, 2)
    s.box(-RIGHT - 4, 82, RIGHT + 4, FOOT + 4, m.RED.tinted("#a82420", "#801818"), 1)
    letter(s.relief, "NOTHING WASTED", -62, 97, 100, "#f8e8c8")
    s.disc(84, 66, 58, m.STEEL, ry=13)
    for x, y in ((54, 62), (84, 66), (114, 62), (68, 52), (100, 52)):
        s.tube([(x - 11, y, 6), (x, y + 2, 6.6), (x + 11, y, 6)], butcher.SAUSAGE)
    for x in (34, 134):
        p.beads(s, [(x - 5, 66), (x, 61), (x + 5, 67)], 3, 4, m.GREEN)
    with s.at(84, 42, 10):
        _hard_hat(s)
    with s.at(100, 92, -6):
        s.box(-42, -12, 42, 12, m.PAPER)
        letter(s.relief, "MANAGER'S SPECIAL", 0, 0, 76, "#a01818")


def pasture(s: Sketch) -> None:
    _sky(s, "#40306c", "#e07848", 20)
    s.relief.spot(10, 14, 70, 70, "#f8b860", 0.6, 1, 0, 1)
    s.relief.spot(10, 14, 30, 30, "#f8d880", 1, 0.05, 0, 1)
    with s.at(-128, 22, 0, 0.3):
        _plant(s, _flat("#583858"), _flat("#583858"))
    for outline, colour in (("-190,26 -90,16 10,34 120,14 190,22 190,140 -190,140", "#68783c"),
                            ("-190,62 -60,46 60,54 190,42 190,140 -190,140", "#386434")):
        s.puff(outline, _flat(colour), depth=0.03)
    for x in range(-150, 160, 38):
        s.drum(x, 62, x, 34, 2.4, m.WOOD)
    for y in (42, 53):
        s.rod([(-RIGHT, y), (RIGHT, y)], m.WOOD, 1.6)


def _horse(s: Sketch) -> None:
    s.puff("30,120 20,60 24,0 44,-30 70,-10 92,40 120,60 130,120", HORSE, depth=0.5)
    for x, y in ((48, -34), (62, -22), (72, -4), (81, 16), (90, 34)):
        s.tube([(x - 4, y, 7), (x + 10, y + 8, 6), (x + 14, y + 26, 0.5)], MANE)
    for x in (22, 44):
        s.tube([(x, -34, 7), (x + 2, -48, 6), (x + 5, -62, 0.6)], HORSE)
    s.puff("14,-34 38,-40 54,-20 48,8 22,26 2,42 -18,40 -24,22 -8,-2", HORSE, depth=0.7)
    s.ball(-9, 29, 16, m.SNOUT.tinted("#d0a8a4", "#a88488"), ry=14)
    s.pit(-15, 23, 3, m.VOID, ry=4)
    s.line("-20,36 -6,38 8,29", m.VOID, 1)
    for x in (-15, -9):
        s.box(x - 2.8, 37, x + 2.8, 45, m.BONE)
    p.eye(s, 24, -12, 7.5, m.LEATHER)
    s.puff("15,-13 17,-20 25,-22 32,-18 33,-13", HORSE)
    s.tube("34,-38,5 22,-34,6 10,-20,0.5", MANE)


def _daisy(s: Sketch, x: float, y: float, size: float) -> None:
    p.star(s, x, y, size, 7, m.WHITE, 0.55)
    s.ball(x, y, size * 0.36, m.YELLOW)


def pensioners(s: Sketch) -> None:
    with s.at(52, 4):
        _horse(s)
    with s.at(-70, 36, 0, 0.92):
        knacker._torso(s)
        with s.at(0, -22, 7):
            knacker._hood(s)
            _daisy(s, 28, -30, 11)
        s.tube("50,30,15 72,50,13 92,30,10", knacker.SKIN)
        s.tube("96,26,5.6 106,10,4 116,4,1", m.ORANGE)
        s.tube("92,36,2 84,50,3", m.GREEN)
        with s.at(94, 28, 25, 0.85):
            fist(s, knacker.SKIN)
    dice = Random(4)
    for x in range(-RIGHT, RIGHT + 1, 7):
        s.tube([(x, FOOT + 4, 4), (x + dice.uniform(-5, 5), FOOT - dice.uniform(8, 20), 0.3)], m.GREEN)
    for x in (-140, -20, 22, 96, 146):
        _daisy(s, x, FOOT - dice.uniform(10, 22), 7)


def blaze(s: Sketch) -> None:
    _sky(s, "#140c30", "#a83018", 60)
    dice = Random(2)
    for _ in range(60):
        s.relief.spot(dice.uniform(-RIGHT, RIGHT), dice.uniform(-FOOT, 10), 0.9, 0.9, "#ffd070", glow=1)
    with s.at(-62, 52):
        tongues = renderer._tongues("-96,-36 -50,-64 0,-70 50,-66 96,-36", (36, 55, 68, 59, 72, 47, 34), 0.08)
        renderer._fire(s, [*tongues, (90, 0), (-90, 0)])
        _plant(s, _flat("#281420"), m.SPARK)
    s.box(-RIGHT - 4, 50, RIGHT + 4, FOOT + 4, _flat("#301818"), 0.2)
    s.relief.spot(-62, 54, 130, 30, "#e86820", 0.6, 1, 0, 1)
    for x in range(-150, 20, 19):
        y = 88 + dice.uniform(-6, 8)
        s.tube([(x, y + 14, 10), (x, FOOT, 11)], _flat("#140a10"))
        s.ball(x, y, 7, _flat("#140a10"))


def cook(s: Sketch) -> None:
    with s.at(86, 36, 0, 0.92):
        renderer._tanks(s)
        renderer._torso(s)
        with s.at(-2, -20, -9):
            renderer._head(s)
    s.rod("20,78 -46,8", m.STEEL, 1.8)
    s.tube("-64,12,7 -50,0,8 -32,-4,7", butcher.SAUSAGE)
    p.bands(s, "-60,8 -50,0 -36,-3", 4, 5, 0.8, m.CLOT)
    s.tube("44,66,14 30,92,12 14,76,9", m.ORANGE)
    with s.at(12, 70, -42, 0.85):
        fist(s, m.LEATHER)


def office(s: Sketch) -> None:
    _sky(s, "#384868", "#586c90", 60)
    s.box(-150, -96, -62, 20, m.WOOD, 2)
    s.box(-145, -91, -67, 15, _flat("#f8f0dc"), 0.3)
    letter(s.relief, "WHO IS WHO", -106, -81, 56, "#281814")
    for row, count in enumerate((1, 2, 3, 4)):
        for index in range(count):
            x, y = -106 + (index - (count - 1) / 2) * 18, -60 + row * 20
            s.relief.stroke([(x, y), (-106, y - 14)], 0.5, "#281814")
            s.box(x - 6, y - 5, x + 6, y + 6, m.BLUE if row == 0 else m.STONE, 0.5)
            for lean in (-7, 7) if row else ():
                s.relief.stroke([(x - lean, y - 7), (x + lean, y + 7)], 1.2, "#d81818")
    s.box(96, -96, 166, 30, m.WOOD, 2)
    s.box(101, -91, 166, 25, _flat("#f8d8a0", "#f0b070"), 0.3)
    for y in range(-86, -20, 8):
        s.rod([(101, y), (164, y)], m.GHOST, 2)
    s.puff("-44,-62 -10,-84 40,-84 74,-62 78,20 70,110 -40,110 -48,20", m.CLOT, depth=0.25)
    for x in (-28, 58):
        for y in (-52, -24, 4):
            s.ball(x, y, 2, m.GOLD)


def manager(s: Sketch) -> None:
    with s.at(14, 4, 0, 0.9, flip=True):
        trimmer._ponytail(s)
        trimmer._torso(s)
        for _ in s.mirrored():
            trimmer._sleeve(s)
        with s.at(1, -22, -7, 1.04):
            heads.the_trimmer(s)
        trimmer._knife_arm(s)
        trimmer._throwing_arm(s)
    s.box(-RIGHT - 4, 66, RIGHT + 4, 90, m.WOOD, 2)
    s.box(-RIGHT - 4, 88, RIGHT + 4, FOOT + 4, m.LEATHER, 1)
    s.box(-30, 74, 60, 96, m.GOLD, 1.6)
    letter(s.relief, "HEAD OF CUTS", 15, 85, 76, "#301808")
    with s.at(-104, 74):
        _hard_hat(s)
    with s.at(-101, 40, 84, 1.7):
        p.knife(s)
    s.drum(122, 78, 122, 54, 11, m.WHITE)
    s.hoop(135, 66, 6, 2, m.WHITE)
    letter(s.relief, "BOSS", 122, 66, 17, "#c01818")


def gate(s: Sketch) -> None:
    _sky(s, "#303c50", "#8898a0", 50)
    with s.at(62, 30, 0, 1.1):
        _plant(s, _flat("#382c34"), _flat("#181820"))
    s.box(-RIGHT - 4, 28, RIGHT + 4, FOOT + 4, _flat("#34383c"), 0.2)
    for x in range(-154, RIGHT, 14):
        s.rod([(x, 84, 1.8), (x, 4, 1.8), (x, -6, 0.3)], m.IRON)
    for y in (14, 74):
        s.rod([(-RIGHT, y), (RIGHT, y)], m.IRON, 2.4)
    for turn, y in ((9, 44), (-11, 52)):
        with s.at(0, y, turn):
            s.box(-190, -5, 190, 5, m.YELLOW, 0.4)
            for x in range(-180, 181, 20):
                s.patch([(x, -5), (x + 9, -5), (x + 4, 5), (x - 5, 5)], m.VOID)


def official(s: Sketch) -> None:
    with s.at(82, 34, -7):
        s.box(-64, -26, 64, 26, m.WHITE, 1.4)
        s.relief.stroke([(-58, -20), (58, -20), (58, 20), (-58, 20), (-58, -20)], 1.4, inspector.STAMP_INK)
        letter(s.relief, "CONDEMNED", 0, 0, 106, inspector.STAMP_INK)
    with s.at(112, 72, 6):
        s.box(-34, -10, 34, 10, m.PAPER)
        letter(s.relief, "UNTIL MONDAY", 0, 0, 60, "#281814")
    dice = Random(6)
    for sheet in range(9):
        x, y = 34 + dice.uniform(-4, 4), FOOT - 4.5 * sheet
        s.slab([(x - 22, y), (x - 16, y - 9), (x + 24, y - 9), (x + 20, y)], m.PAPER, 0.5)
    s.gore(38, 72, 10, 0.6)
    with s.at(-72, 40, 0, 0.92):
        inspector._torso(s)
        inspector._stamp_arm(s)
        with s.at(2, -24, -3):
            heads.the_inspector(s)
        inspector._clipboard_arm(s)


ENDINGS: dict[str, tuple[Subject, Subject]] = {
    "the_butcher": (shop, shopkeeper), "the_knacker": (pasture, pensioners), "the_renderer": (blaze, cook),
    "the_trimmer": (office, manager), "the_inspector": (gate, official),
}
