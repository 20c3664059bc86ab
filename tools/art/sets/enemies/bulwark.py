"""Bulwark: a bull behind a steel prow, which is a sprite of its own, turned as the rules turn it."""
from dataclasses import replace
from math import cos, pi, sin

from art.anatomy import rivets, spike, stitches
from art.fields import lerp
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, GILT, HIDE, IVORY, fist, flesh, metal, trotter
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import ENAMEL, MEAT

COAT = replace(flesh("#b06840", "#7c422c", 0.15), bump=0.09)
MUZZLE = flesh("#e0a890", "#cc8c78", 0.5)
DOOR = metal("#8c9cb4", "#6c7c94")
DOOR_INSIDE = metal("#7c8494", "#646c7c")
SHIELD_TURNS = 24
SHIELD_ARC = 1.2217  # to each side, as in its row


@creature(23, Gait(stride=4.5, lift=3, bounce=2.2, lean=0.03, roll=0.07, lunge=0.8), has_back=True)
def bulwark(f: Figure) -> None:
    pose = f.pose
    f.leg((8, 13), -3, 5.6, COAT, trotter(1.5), pi)
    f.leg((-9, 13), 1, 6, COAT, trotter(1.5))
    with f.trunk():
        f.arm((14, -7), pose.place((21, 7), (19, -3), (25, 4)), -3, 6.4, COAT, fist(COAT, 1.25), -3)
        f.blob(0, 3, 0, 18, 16, COAT, depth=9)
        f.blob(-4, -9, 0, 20, 13, COAT, 4, depth=8)
        if pose.back:
            f.carve(-1, -1, 12, 10, 1.5, replace(MEAT, glow=0.3), lumpy=0.1)
            f.groove([(-1, -9), (-1, 8)], 1.5, -1.4, IVORY)
            for y in (-5, 0, 5):
                f.groove([(-9, y + 2), (-1, y), (7, y + 2)], 0.9, -0.9, IVORY)
        else:
            f.spot(3, 5, 10, 9, "#d89c74", 0.8, 0.5)
            stitches(f, [(3, -4), (4, 3), (3, 11)], 3, 2)
        f.groove([(-18, 11), (0, 15), (17, 11)], 2.4, -1, HIDE)
        if pose.back:
            f.tube([(-1, 14, 1.7), (-4, 19, 1.3), (-8 + 3 * pose.swing(-1), 21, 2.6)], 9, COAT)
        else:
            f.box(3, 14.6, 7, 3.4, 2.8, GILT, 1, 1)
        f.arm((-16, -7), pose.place((-21 - 2 * pose.swing(), 9), (-24, 3), (-12, 10)), 8, 7, COAT, fist(COAT, 1.3), 3)
        for x, y, lean in ((-21.0, -13, -2.6), (-17, -16, -2.1)):
            spike(f, x, y, 12, 8, lean, 2.4, BLADE)
        f.blob(-16, -11, 12, 9, 7, DARK_IRON, depth=5, angle=-0.5)
        rivets(f, [(-21, -6.5), (-16, -7), (-11, -10)])
        with f.head(3, -19, 12):
            for side, reach in ((-1, 1), (1, 0.88)):
                f.tube([(side * 8, -5, 3.6), (side * 17 * reach, -6, 3.2), (side * 21 * reach, -12, 2),
                        (side * 19 * reach, -19, 0.4)], 1, IVORY)
                f.blob(side * 13 * reach, 0, 0, 4.6, 2.4, COAT, angle=side * 0.4)
            f.pin("crown", 0, -11)
            f.blob(0, -1, 2, 11.5, 11, DARK_IRON if pose.back else COAT, depth=7)
            if pose.back:
                rivets(f, [(-7, 4), (-2.5, 6), (2.5, 6), (7, 4)])
                return
            f.plate([(-11, -5), (-7, -11.5), (7, -11.5), (11, -5), (4, -5.6), (1.5, 0), (-1, -5.6)], 8, DARK_IRON, 2.5,
                    puff=1.6)
            eye(f, -4.2, -1.4, 3.2, 2.9, 0.45, white="#ff4830", pupil=0.3, glow=1)
            eye(f, 6.8, -1.4, 2.7, 2.7, -0.45, white="#ff4830", pupil=0.3, glow=1)
            f.blob(2.5, 7, 8, 8.6, 5.8 + 1.5 * pose.wind, MUZZLE, depth=4)
            for x in (-0.6, 6):
                f.spot(x, 5, 1.4, 1.6, INK)
            mouth(f, 2.5, 8.8, 5.6, pose.amount(0.8, 4, 2), smile=-1, teeth=4, blunt=True, lower=False)
            f.ring(2.7, 8.2, 13, 3, 0.85, GILT, arc=(-0.9, pi + 0.9))


def shield(facing: float, near: bool) -> Figure:
    """A ram's prow on the rim of the hit circle, as wide as the arc that it guards: the part before him, or behind."""
    f, panels, rim = Figure(104), 8, 28

    def turn_at(along: float) -> float:
        return facing + lerp(-SHIELD_ARC, SHIELD_ARC, along)

    def place(along: float, down: float) -> tuple[float, float]:
        """`down` runs from 0 at the top edge to 1 at the bottom, which comes to a point in the middle."""
        turn, wing = turn_at(along), abs(2 * along - 1)
        # Low before him and high and wide behind, so that it neither hides his face nor is hidden.
        depth = rim * sin(turn) * (0.45 if sin(turn) > 0 else 0.8)
        across = rim * cos(turn) * (1 + 0.45 * max(-sin(turn), 0))
        return across, depth + lerp(-17 + 9 * wing**0.6, 23 - 21 * wing**1.3, down)

    for panel in range(panels):
        start, middle, end = ((panel + share) / panels for share in (0, 0.5, 1))
        turn = turn_at(middle)
        if (sin(turn) > -0.1) != near:
            continue
        z, steel = 5 * sin(turn), DOOR if near else DOOR_INSIDE
        for along in (start, end):
            f.limb([(*place(along, 0), z - 2.5, 2.2), (*place(along, 1), z - 2.5, 2.2)], steel)
        f.plate([place(start, 0), place(end, 0), place(end, 1), place(start, 1)], z, steel, 0.4)
        f.fill([place(start, 0.1), place(end, 0.1), place(end, 0.36), place(start, 0.36)], "#ffc820", glow=0.4)
        f.fill([place(start, 0.36), place(middle, 0.1), place(end, 0.1), place(middle, 0.36)], "#201820")
        for down in (0, 1):
            f.limb([(*place(start, down), z + 0.5, 1.6), (*place(end, down), z + 0.5, 1.6)], BLADE)
    if (sin(facing) > -0.1) == near:
        x, y = place(0.5, 0.58)
        z = 5 * sin(facing) + (2 if near else -8)
        f.blob(x, y, z, 3 + 3.4 * abs(sin(facing)), 6.4, ENAMEL, depth=3)
        f.limb([(x, y, z + 2, 3.2), (x + 11 * cos(facing), y + 6 * sin(facing), z + 6 * near, 0.3)], BLADE)
    return f
