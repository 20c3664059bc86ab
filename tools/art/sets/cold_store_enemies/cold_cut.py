"""Cold Cut: a freezer crate with icicles for teeth, and a yard of sliced ham for a tongue."""
from math import pi

from art.anatomy import spike
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import flesh, trotter
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import GULLET, MEAT, TOOTH
from art.relief import Relief

from ..cold_store.frost import DEAL, snow_cap, snowflake

HAM = flesh("#f4786c", "#d04848", 0.9)
GLARE = "#ffd838"


@creature(19, Gait(hop=5, bounce=1, lean=0, roll=0.07, squash=0.07, lunge=0.7))
def cold_cut(f: Figure) -> None:
    pose = f.pose
    gape = pose.amount(12 + 2.5 * pose.swing(1), 19, 15) + 3 * pose.hurt
    f.leg((10, 14), -4, 3, HAM, trotter(), pi)
    f.leg((-10, 14), -2, 3.2, HAM, trotter())
    with f.trunk():
        f.box(0, -gape / 2, -3, 17, gape / 2 + 3, GULLET, corner=3)
        f.box(0, 9, 3, 19, 9, DEAL, 1.5, 1)
        f.stroke([(-18, 9), (18, 9)], 0.4, INK, 0.7)
        for x in (-16, 16):
            f.box(x, 9, 4.5, 3, 9, DEAL)
        snowflake(f, -5, 10, 6.5, "#e8f4ff")
        f.tube([(-17, 0.5, 1.6), (17, 0.5, 1.6)], 5, MEAT)
        for x in range(-14, 15, 7):
            spike(f, x, 0, 5, 6, -pi / 2, 2.3, TOOTH)
        if not (pose.strike or pose.hurt):
            loll = 2 * pose.swing(-1)
            f.tube([(3, -3, 3.4), (15, -2, 4), (26 + loll, 5 - 12 * pose.wind, 4),
                    (28 + loll, 15 - 26 * pose.wind, 3.2)], 9, HAM, ribs=4)
        with f.at(-19, -gape * 0.55, 6, -gape * 0.024), f.at(19, 0):
            for x in range(-11, 18, 7):
                spike(f, x, 0, 1, 7.5 if x % 2 else 5.5, pi / 2, 2.4, TOOTH)
            f.tube([(-17, -0.5, 1.6), (18, -0.5, 1.6)], 3, MEAT)
            f.box(0, -8, 3, 20, 7, DEAL, 1.5, 1)
            eye(f, -4, -7.5, 4.6, 4.2, 0.4, white=GLARE, pupil=0.34)
            eye(f, 10, -7.5, 3.8, 3.8, -0.4, white=GLARE, pupil=0.34)
            snow_cap(f, 17, -16, 5, 2.8, -2)
            f.pin("crown", 0, -19)


def peek() -> Relief:
    """The gap under a crate's lid."""
    r = Relief(44, 16, ink=0.2)
    r.box(0, 0, 0, 16, 3.4, GULLET, corner=1.5)
    for x in (-6, 6):
        r.spot(x, 0, 3.2, 2.4, GLARE, glow=1)
        r.spot(x, 0, 0.9, 2, INK)
    return r


def tongue() -> Relief:
    """One slice of it."""
    r = Relief(28)
    r.blob(0, 0, 0, 8, 7, HAM, depth=3)
    r.ring(0, 0, 1, 7.2, 0.9, TOOTH, ry=6.4, arc=(-1.3, 1.3))
    return r


def tongue_tip() -> Relief:
    """It hangs out from under the lid."""
    r = Relief(16, 24, ink=0.6)
    r.limb([(0, 0, 0, 2.4), (0.5, 5, 0, 2.8)], HAM, flat=0.5)
    r.stroke([(0, 0), (0.4, 4)], 0.3, INK, 0.6)
    return r
