"""Items that change what a shot is and where it goes."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def hollow_points(s: Sketch) -> None:
    for x, y, size in ((-8, 3, 0.85), (8, 3, 0.85), (0, 0, 1.1)):
        with s.at(x, y, x * 2, size):
            s.tube("0,0,3.8 0,-5,3.4 0,-9,2.2", m.COPPER)
            s.pit(0, -9.6, 1.5, m.VOID, ry=1.1)
            p.casing(s, 4, m.GOLD)


def marrow_glut(s: Sketch) -> None:
    s.disc(0, 7, 16, m.BLUE, ry=7.5)
    s.disc(0, 6.6, 13, m.GHOST, ry=5.4)
    for x, top, foot in ((1, -12, 3), (-7, -3, 8), (7, 0, 9)):
        s.drum(x, top, x, foot, 5.2, m.BONE)
        s.disc(x, top, 5.6, m.WHITE, ry=3.4)
        s.ball(x, top - 0.6, 3.8, m.MARROW, ry=2.6)
        s.tube([(x - 1, top + 1, 1.4), (x - 1.4, top + 5, 1)], m.MARROW, melt=True)


def bloat_rounds(s: Sketch) -> None:
    with s.at(turn=45):
        s.puff("0,-19 0,-19 6,-12 10.5,-4 9,4 0,8 -9,4 -10.5,-4 -6,-12", m.BRUISE)
        s.drum(0, 13, 0, 4, 6, m.BRASS, 9)
        for x in (-7, 0, 7):
            s.slab([(x - 2.6, 5), (x * 1.3, -1), (x + 2.6, 5)], m.BRASS)
        s.drum(0, 12, 0, 15, 7.2, m.BRASS)
        s.drum(0, -13, 0, -20, 4.6, m.COPPER, 0.8)
        p.stitches(s, "-7,-7 0,-5 7,-7", 5, m.WHITE, 1.5)


def twitch_fibers(s: Sketch) -> None:
    with s.at(turn=40):
        s.tube("0,-17,2.4 0,-12,1.6 0,12,1.6 0,17,2.4", m.WHITE)
        for x in (-6, 6, -2.2, 2.2):
            s.tube([(0, -12, 1), (x, -3, 2.4), (x, 3, 2.4), (0, 12, 1)], m.MEAT)
    p.lightning(s, -9, -8, 12)
    p.lightning(s, 10, 8, 12)


def grafted_trigger(s: Sketch) -> None:
    s.tube("-9,-5 -9,6 -2,11 8,10 13,3 12,-5", m.BRASS, 1.5)
    s.slab("-15,-12 16,-12 16,-4 -7,-4 -9,14 -17,13 -14,-3", m.LEAD, 1.2)
    s.tube("0,-7,3.4 -1,0,3 5,5,2.5", m.SKIN)
    s.dot(5.2, 5, 1.7, m.RED)
    s.puff("-6,-11 0,-14 7,-11 6,-5 -5,-4", m.MEAT)
    p.stitches(s, "-4,-8.5 5,-9", 4, m.WHITE, 2)


def bonemeal_powder(s: Sketch) -> None:
    s.puff("-8,-5 8,-5 12,5 11,13 0,14 -11,13 -12,5", m.BURLAP)
    s.puff("-9,-5 -4,-10 0,-14 4,-10 9,-5 0,-3", m.CLOTH)
    s.tube("-10,-5 0,-2.6 10,-5", m.BURLAP, 2)
    p.bone(s, -4.5, 9, 4.5, 4, 1.3, m.WHITE)
    s.puff("6,14 11,9 16,14 11,15", m.CLOTH)


def marrow_piston(s: Sketch) -> None:
    with s.at(turn=38):
        s.tube("0,-4,2.8 0,9,2.2", m.BONE)
        s.hoop(0, 12, 3.8, 2, m.BONE)
        s.drum(0, -15, 0, -3, 8, m.STEEL)
        for y in (-12.5, -9.5):
            s.line([(-8, y), (8, y)], m.VOID, 0.6)
        s.ball(0, -5.6, 2, m.MARROW)
    s.gore(-6, 8, 8, 0.45)


def whipcord_tendon(s: Sketch) -> None:
    s.tube("-6,4,2 -10,-5,2 -4,-13,1.9 7,-12,1.7 10,-5,1.6 2,-1,1.4 2,7,1.2 10,9,1 14,4,0.6", m.GUT)
    p.bone(s, -12, 12, -6, 4, 1.8)
    p.star(s, 13, 2, 4, 4, m.SPARK)


def butchers_twine(s: Sketch) -> None:
    s.tube("4,9 11,13 15,9 13,5", m.CLOTH, 1.1)
    s.ball(-1, -1, 12, m.LEATHER)
    for turn, offsets in ((-35, (-9, -6, -3, 0, 3, 6, 9)), (50, (-3, 0, 3))):
        with s.at(-1, -1, turn):
            for i, y in enumerate(offsets):
                reach = (135 - y * y) ** 0.5
                s.tube([(-reach, y), (0, y * 1.15), (reach, y)], m.RED if i % 3 == 1 else m.CLOTH, 1.45)


def scalpel(s: Sketch) -> None:
    with s.at(turn=-45):
        s.tube("-18,0,1.6 -6,0,2.4 2,0,1.8", m.TEAL)
        p.bands(s, "-7,0 -1,0", 3, 1.9, 0.6, m.STEEL)
        s.slab("2,-2 20,-2.4 17,1.6 12,4.2 6,4 2,1.6", m.EDGE, 1.8)
    p.drop(s, 12, 4, 2.4)


def lead_marrow(s: Sketch) -> None:
    with s.at(turn=-32):
        p.bone(s, -15, 0, 15, 0, 1.9)
        for _ in s.mirrored():
            s.drum(4, 0, 8, 0, 10, m.LEAD)
            s.drum(8.4, 0, 11.6, 0, 7.4, m.LEAD)


def piercing_gaze(s: Sketch) -> None:
    with s.at(turn=-45):
        s.tube("-17,0,1.3 11,0,1.3", m.STEEL)
        s.slab("10,-4.6 20,0 10,4.6 12,0", m.EDGE, 2)
        s.slab("-19,-4 -14,-4 -11,0 -14,4 -19,4 -17,0", m.RED)
    p.eye(s, 0, 0, 8.6, m.TEAL)


def ricochet_ribs(s: Sketch) -> None:
    s.tube("-12,12 12,12", m.MEAT, 3.4)
    for x in (-11, -3.6, 3.6, 11):
        s.tube([(x - 1, 6.5, 1.9), (x + 1, 11, 1.8), (x, 17, 1.3)], m.BONE)
    s.rod("-14,-12,0.5 -2,3,1.6 7,-7,2.2", m.SPARK)
    s.tube("7,-7,3.4 10,-10,3 13,-13.4,0.8", m.COPPER)
    p.star(s, -2, 3, 6, 6, m.FIRE)


def gyroscopic_ribs(s: Sketch) -> None:
    with s.at(turn=22):
        s.tube("0,-16,1.4 0,13,1.2 0,17,0.3", m.BRASS)
        s.hoop(0, 0, 11, 1.6, m.BONE, ry=12)
        s.ball(0, 0, 5, m.BLUE)
        s.hoop(0, 0, 14, 1.5, m.BONE, ry=5, arc=(-45, 225))
        s.ball(0, -16, 2.2, m.BRASS)


def split_cortex(s: Sketch) -> None:
    for _ in s.mirrored():
        with s.at(2, 0, 9):
            s.puff("0,-11 6,-12 11,-5 12,4 8,11 1,11 1,0", m.BRAIN)
            for fold in ("3,-9 7,-8 5,-4 10,-2", "2,-2 5,0 4,4 2,6", "10,2 7,4 8,8 4,9"):
                s.line(fold, m.CLOT, 0.55)
    p.lightning(s, 0, -3, 22, -14, m.FROST)


def split_tongue(s: Sketch) -> None:
    s.ball(0, -8, 12, m.CLOT, ry=6)
    s.hoop(0, -8, 12, 1.9, m.BRUISE, ry=5.5)
    for _ in s.mirrored():
        s.tube("2,-7,3.2 2.4,1,3.4 5,8,2.6 10,14,0.5", m.TONGUE)
        s.tube("7.5,-11.5,1.7 7.5,-4,0.3", m.WHITE)


def hydra_maw(s: Sketch) -> None:
    for x, y in ((-10, 3), (10, 3), (0, -8)):
        s.tube([(0, 15, 3.6), (x * 0.7, 12, 2.8), (x, y, 2.6)], m.OLIVE)
    for x, y in ((-10, 2), (10, 2), (0, -8)):
        with s.at(x, y, x * 1.6):
            s.puff("0,-7 5.6,-5.6 6.4,0 3,7 -3,7 -6.4,0 -5.6,-5.6", m.GREEN)
            s.pit(0, 2, 3.8, m.CLOT)
            for _ in s.mirrored():
                s.tube("2.2,-0.8,1.3 1.8,4.4,0.2", m.WHITE)
                s.patch("1,-2.6 5,-5.4 4.6,-2.2", m.SPARK)


def homing_tumor(s: Sketch) -> None:
    s.tube("0,0,5 -8,6,2.6 -9,12,1.6 -15,13,0.5", m.GUT)
    for x, y, r in ((3, -3, 8.5), (-4, -6, 4.4), (10, 3, 4), (8, -9, 4.2), (0, 5, 4), (-1, -11, 2.8)):
        s.ball(x, y, r, m.GUT, melt=True)
    p.eye(s, 4, -3, 5, m.RED)


def backstabber(s: Sketch) -> None:
    with s.at(turn=135):
        s.slab("-4,-3.6 2,-2.2 6,-4 11,-1.6 20,0 12,2.4 7,1.6 2,3.8 -4,3.4", m.STEEL, 3)
        s.line("12,0.4,2 19,0,1", m.BLOOD)
        s.tube("-14,0 -5,0", m.VIOLET, 2.1)
        s.tube("-2,-8,1 -5,-4,1.6 -5,4,1.6 -2,8,1", m.GOLD)
        s.ball(-16, 0, 2.8, m.GOLD)


def splinter_bone(s: Sketch) -> None:
    with s.at(turn=-45):
        s.ball(-13, -3.6, 4.6, m.BONE)
        s.ball(-13, 3.6, 4.6, m.BONE, melt=True)
        s.tube("-12,0,4.4 -3,0,4.4", m.BONE, melt=True)
        s.ball(0, 0, 3.6, m.MARROW)
        s.slab("-6,-4.2 6,-5 1,-2 -1,0 1,2 5,5 -6,4.2", m.BONE)
        for turn, reach in ((-52, 17), (0, 20), (50, 17)):
            with s.at(turn=turn):
                s.slab([(7, 0), (9.5, -3.2), (reach, 0), (11, 2.6)], m.WHITE, 1.2)
    s.gore(0, 0, 6)


def hollow_choir(s: Sketch) -> None:
    for x, y in ((-9, 2), (9, 2), (0, -3)):
        with s.at(x, y, x):
            s.puff("0,-11 5,-7 6,3 6,12 0,10 -6,12 -6,3 -5,-7", m.GHOST)
            s.pit(0, 2, 2.2, m.VOID, ry=3.8)
            for _ in s.mirrored():
                s.pit(2.3, -5, 1.4, m.VOID, ry=1.8)


def sawbone_coil(s: Sketch) -> None:
    path = p.spiral(1.5, 12.5, 1.9)
    p.fangs(s, path[4:], 17, -4, 1.7, m.STEEL)
    s.tube(path, m.COPPER, 1.9)
    s.ball(1, 0, 2.6, m.BONE)


def hook_rounds(s: Sketch) -> None:
    with s.at(turn=30):
        s.tube("0,2 0,-14", m.STEEL, 1.6)
        for _ in s.mirrored():
            s.tube("0,-13,1.7 5,-14,1.7 9,-9,1.4 8,-2,0.2", m.STEEL)
        with s.at(0, 1):
            p.casing(s, 4.2, m.COPPER)
    s.gore(13, -4, 7)


def sledge_rounds(s: Sketch) -> None:
    with s.at(turn=-30):
        p.casing(s, 4.4, m.RED)
        s.drum(0, 9, 0, 15, 4.9, m.BRASS)
        s.box(-10, -11, 10, 0, m.LEAD, 1.6)
        for _ in s.mirrored():
            s.box(8, -12, 12, 1, m.STEEL)
    s.gore(5, -10, 8)


def mortar_bone(s: Sketch) -> None:
    s.tube("3,0 11,12", m.IRON, 1.4)
    with s.at(-3, 5, 32):
        s.drum(0, 6, 0, -11, 4.6, m.BONE, 6)
        s.drum(0, -3, 0, 0, 6, m.IRON)
        s.disc(0, -11, 6.6, m.WHITE, ry=3)
        s.pit(0, -11, 4.6, m.VOID, ry=1.8)
    s.box(-14, 10, 14, 14, m.OLIVE)
    p.star(s, 8, -11, 6.5, 7, m.FIRE, 0.55)


def chain_sinew(s: Sketch) -> None:
    p.chain(s, "-8,8 8,-8", 3, 5.4, m.MEAT)
    p.lightning(s, -8, -8, 13, 0, m.FROST)
    p.lightning(s, 9, 9, 13, 0, m.FROST)


def thousand_teeth(s: Sketch) -> None:
    s.disc(0, 0, 13, m.VOID)
    s.hoop(0, 0, 13, 2.4, m.MEAT)
    for count, root, tip, r in ((7, 6.5, 1.6, 1.4), (12, 12.5, 6.4, 2)):
        for _ in s.around(count):
            s.tube([(root, 0, r), (tip, 1, 0.2)], m.WHITE)


def twin_sidearm(s: Sketch) -> None:
    for _ in s.mirrored():
        with s.at(-3, 2, -42):
            s.tube("-6,0,2.6 -8,5,2.8 -8,8,3", m.RED)
            s.hoop(-2, 3, 2.6, 0.7, m.GOLD)
            s.drum(0, -1.5, 20, -1.5, 1.9, m.GOLD)
            s.box(-7, -4, 4, 1.6, m.STEEL)
            s.slab("16,-3 19,-5.4 19,-3", m.STEEL)


def brass_magazine(s: Sketch) -> None:
    s.tube("-8,-12,2.4 2,-12,2.4", m.GOLD)
    s.tube("2,-12,2.3 8,-12,0.9", m.COPPER)
    s.slab("-9,-10 4,-10 4.5,-2 7,4 12,9 3,16 -4,9 -8,0", m.BRASS, 1.4)
    s.line("-5,-7 -3.6,2 2.5,11", m.LEATHER, 0.8)
    s.line("0,-7 1.4,1 7,8.4", m.LEATHER, 0.8)
    s.tube("2.5,16 12.5,8.6", m.IRON, 1.4)


def bloodshot_eye(s: Sketch) -> None:
    s.tube("-4,5,3.6 -9,11,2 -14,9,1.4 -15,14,0.8", m.MEAT)
    p.eye(s, 2, -2, 12, m.AMBER)
    with s.at(2, -2):
        for _ in s.around(7):
            s.line("12,0,0.9 10,1.4,0.6 8,-0.4,0.3", m.BLOOD)


def hollow_needle(s: Sketch) -> None:
    with s.at(turn=135):
        s.tube("7,0,1 20,0,0.4", m.EDGE)
        s.tube("-16,0 -8,0", m.STEEL, 1.2)
        s.drum(-9, 0, 7, 0, 4, m.GLASS)
        s.patch("-4,-3 7,-3 7,3 -4,3", m.AMBER)
        s.drum(6, 0, 9, 0, 4.2, m.STEEL, 2)
        s.tube("-9,-6 -9,6", m.STEEL, 1.2)
        s.tube("-16,-3.6 -16,3.6", m.STEEL, 1.3)


def rimed_fang(s: Sketch) -> None:
    for x, turn in ((-5, -65), (3, 45), (-2, -12)):
        p.crystal(s, x, -5, 12, turn)
    s.tube("-2,-4,6 1,3,4.6 1,10,2.6 -4,16,0.3", m.WHITE)
    s.tube("-7,-5 -2,-4 3,-7", m.ICE, 2.4)
    p.star(s, 9, 7, 4, 4, m.FROST, 0.3)
    s.gore(-2, 14, 6, 0.8)


def orbital_knives(s: Sketch) -> None:
    s.hoop(0, 0, 11, 1.1, m.ICE)
    for _ in s.around(3):
        s.tube("0,-3.4 0,-7", m.BLUE, 2.2)
        s.slab("-2.8,-8 -3,-21 1.6,-17 4,-12 4,-8", m.EDGE, 1.6)
        s.tube("-3.6,-8 4.6,-8", m.GOLD, 1.1)


def orbit_crown(s: Sketch) -> None:
    with s.at(turn=-18):
        s.hoop(0, 2, 15, 1, m.FROST, ry=6)
        s.slab("-8,6 -10,-9 -4.5,-3 0,-12 4.5,-3 10,-9 8,6", m.STEEL, 1.6)
        s.ball(0, 0.5, 2.6, m.BLUE)
        s.hoop(0, 2, 15, 1, m.FROST, ry=7.5, arc=(0, 180))
        s.ball(9, 8, 3.2, m.VIOLET)


def rusted_diadem(s: Sketch) -> None:
    s.hoop(0, 5, 13, 1.5, m.RUST, ry=5)
    for _ in s.mirrored():
        s.tube("12,6,1.3 13,-2,0.5", m.RUST)
        s.tube("7,9,1.5 9,1,1.3 5,-2,1 4,2,0.8", m.RUST)
    s.slab("0,-13 5.5,1 0,11 -5.5,1", m.RUST, 1.4)
    s.hoop(0, 5, 13, 2, m.RUST, ry=5.5, arc=(0, 180))
    s.ball(0, 0.5, 2.8, m.TEAL, ry=4.2)
