"""A stampede: cattle at a gallop from three sides, with their origin under them, and the bell and gates."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi, tau

from PIL import Image

from art.anatomy import curve
from art.figure.face import eye
from art.figure.parts import trotter
from art.figure.pose import Gait, Pose
from art.figure.rig import INK, Figure
from art.materials import BRASS, IRON, WOOD, Material
from art.relief import Relief
from art.sprite import Sprite, sculpted
from art.surface import centred, inside, surfaced

from .rooms.model import Model, stripes
from .stockyard.beasts import COATS, MUZZLE, Coat, cow_face, horn

FRAMES = 4
RADIUS = 18
GALLOP = Gait(stride=10, lift=7, bounce=4, lean=0.06, roll=0.1, squash=0.04)


def beast(frame: int, gait: Gait = GALLOP) -> Figure:
    return Figure(112, Pose(frame * tau / FRAMES + 0.4), RADIUS, gait, 4)


def tail(f: Figure, x: float, y: float, z: float, lean: float, coat: Coat) -> None:
    wag = 3 * f.pose.swing(-1.2)
    f.tube([(x, y, 1.8), (x + lean * 0.6, y - 5 + wag / 2, 1.4), (x + lean, y - 10 + wag, 1.2)], z, coat.hide)
    f.blob(x + lean * 1.2, y - 12 + wag, z, 3.4, 3.4, coat.marks, lumpy=0.2)


def side(coat: Coat, frame: int) -> Figure:
    f, hoof = beast(frame), trotter(1.05)
    f.leg((-15, 6), -6, 4.4, coat.marks, hoof, 0.9)
    f.leg((11, 6), -6, 4, coat.marks, hoof, 4)
    with f.trunk():
        tail(f, -26, -8, 0, -9, coat)
        f.blob(-13, -2, 0, 15, 13, coat.hide, depth=8)
        f.blob(5, -3, 0, 18, 15.5, coat.hide, 4, depth=9)
        coat.mark(f, (-15, -8, 7), (2, -12, 6), (-3, 4, 5))
        f.stroke([(-20, -2), (-14, 4)], 0.8, "#a01818")
        f.stroke([(-14, -2), (-20, 4)], 0.8, "#a01818")
    f.leg((-19, 7), 7, 5, coat.hide, hoof)
    f.leg((7, 8), 8, 4.4, coat.hide, hoof, pi)
    with f.trunk(), f.head(22, -3, 12, 6):
        horn(f, 4, -8, -2, 1)
        f.blob(0, -1, 2, 10.5, 10.5, coat.hide, depth=6)
        f.tube([(4, 9, 2), (0, 13, 2.2), (-5, 13 + 2 * f.pose.swing(-2), 2)], 4, MUZZLE.tinted("#f05868", "#d04058"))
        f.blob(7, 5, 5, 7.5, 6.2, MUZZLE, depth=4)
        f.spot(10, 3.5, 1.4, 1.8, INK)
        f.stroke([(3, 8), (11, 8.6)], 0.5, INK)
        f.blob(-10, -4, 7, 5, 2.6, coat.marks, angle=0.4)
        f.box(-12, 0, 10, 2, 2.4, Material("#ffd830", "#e8b020"), 0.5)
        horn(f, -4, -8, 8, 1)
        eye(f, 1.5, -2.5, 4, 4.4, 0.3, lid=0.05, iris="#e02818", pupil=0.26)
    return f


def legs_end_on(f: Figure, z: float, y: float, material: Material, beat: float) -> None:
    for hand in (-1, 1):
        raised = 7 * max(f.pose.swing(beat + hand * 0.9), 0)
        f.limb([(hand * 8, y - 15, z, 4.8), (hand * 8.5, y - 3 - raised, z, 3.4)], material)
        with f.at(hand * 8.5, y - 2.6 - raised, z + 2):
            trotter(1.1)(f)


def front(coat: Coat, frame: int) -> Figure:
    f = beast(frame, Gait(bounce=5, lean=0, roll=0.06))
    with f.trunk():
        tail(f, 0, -36, -12, 4, coat)
        f.blob(0, -25, -9, 14.5, 14, coat.hide, depth=7)
        f.blob(0, -8, -4, 17, 19, coat.hide, 4, depth=9)
        coat.mark(f, (-7, -30, 7), (9, -19, 7), (-13, -8, 5))
    legs_end_on(f, 0, f.floor, coat.hide, 0)
    with f.trunk(), f.head(0, -1, 10, 6):
        cow_face(f, coat)
    return f


def back(coat: Coat, frame: int) -> Figure:
    f = beast(frame, Gait(bounce=5, lean=0, roll=0.06))
    with f.trunk():
        for hand in (-1, 1):
            horn(f, hand * 7, -35, -14, hand)
            f.blob(hand * 12, -30, -14, 5, 2.6, coat.marks)
        f.blob(0, -31, -14, 9.5, 9, coat.hide, depth=5)
        f.blob(0, -15, -7, 16.5, 15, coat.hide, depth=8)
        for hand in (-1, 1):
            f.blob(hand * 6, -1, 1, 10.5, 13, coat.hide, 1.5, depth=7)
        coat.mark(f, (7, -21, 7), (-9, -5, 7), (11, 3, 4))
    legs_end_on(f, 1, f.floor, coat.hide, pi)
    with f.trunk():
        tail(f, 0, -5, 11, 5, coat)
    return f


def bell() -> Relief:
    """It hangs from the origin."""
    r = Relief(48, 76)
    r.ring(0, 2, 0, 3.4, 1.3, IRON)
    r.blob(0, 30, 0, 3.6, 3.6, IRON)
    r.plate(curve([(-15, 27), (-10, 20), (-8, 9), (0, 5), (8, 9), (10, 20), (15, 27)]), 2, BRASS, 8, puff=6)
    r.limb([(-14.5, 26.5, 5, 2), (0, 27.5, 8, 2), (14.5, 26.5, 5, 2)], BRASS)
    return r


def gatepost() -> Model:
    r = Model(20, 64, 3)
    r.cuboid(0, 0, 0, 10, 8, 46, WOOD, IRON)
    stripes(r, 0, -22, 5, 21, 12)
    return r


def eyes() -> Relief:
    r = Relief(24, 12, ink=0.1)
    for _ in r.mirrored(across_x=True):
        r.plate([(1.6, 1.6), (2.4, -0.2), (8, -2.8), (7.4, 1.8), (4.4, 2.8)], 0, Material("#ffe8b0", "#ffb070", glow=1))
        r.spot(4.6, 0.8, 1.1, 1.3, "#c01008", glow=1)
    return r


def hoofprint() -> Image.Image:
    """White, for the game to tint. It points to the right."""
    s = centred(24, 20, 1, 3)
    toe = ((s.x / 9.5) ** 2 + ((abs(s.y) - 3.4 + s.x * 0.12) / 4.4) ** 2 - 1) * 4
    cover = inside(toe, 0.5) * inside(1.1 + s.x * 0.05 - abs(s.y), 0.3)
    picture = Image.new("RGBA", cover.shape[::-1], "white")
    picture.putalpha(Image.fromarray((cover * 255).astype("uint8")))
    return picture


def sprites() -> Iterator[Sprite]:
    for view in (side, front, back):
        for index, coat in enumerate(COATS):
            for frame in range(FRAMES):
                yield sculpted(f"stampede/{view.__name__}_{index}_{frame}", view, coat, frame, origin=(0, RADIUS + 4),
                               hd_scale=3)
    for thing in (bell, gatepost, eyes):
        yield sculpted(f"stampede/{thing.__name__}", thing, hd_scale=3)
    yield surfaced("stampede/hoofprint", hoofprint, scale=3)
