"""Hearts, gauges, hooks and the other small parts of the HUD and the menus."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import pi, tau

from PIL import Image

from art.anatomy import chain, curve, hook, rivets
from art.fields import Point, grid, polar, polygon_depth, ramp, rgb
from art.materials import (BONE, BRASS, CHROME, CLOTH, ENAMEL, GUNMETAL, IRON, MEAT, ROPE, STEEL, VOID, WOOD, Material)
from art.relief import Relief
from art.resample import to_image
from art.sprite import Sprite, painted, sculpted

HEARTS = {
    "heart": replace(MEAT, light="#ff4348", dark="#c41c2a", veins=0.1, bump=0.04, glow=0.25),
    "shield": Material("#8cf0ff", "#38b4dc", 1, 0.01, glow=0.35),
    "soul": Material("#ffe9a0", "#f0b040", 1, 0.01, glow=0.35),
    "hollow": Material("#2a181c", "#1c1014", 0.1, 0.01),
}
# The gauge's needle turns this far each way from straight up; the title screen uses the same figure.
GAUGE_SWING = 2.1
DIAL_NOTCHES = 10


def heart(kind: str, half: bool, size: float) -> Relief:
    """A half is the left one, in the same place as in the whole."""
    r = Relief(2 * round(10 * size), 2 * round(9 * size), seed=3)
    left = curve([(0, 7), (-4, 3.6), (-7.2, -0.8), (-6.8, -5), (-3.6, -6.6), (-1, -5.4), (0, -3.8)])
    outline = left if half else left + [(-x, y) for x, y in reversed(left[1:-1])]
    with r.at(scale=size):
        r.plate(outline, 0, HEARTS[kind], bevel=4, puff=1 if kind == "hollow" else 3.4)
        if kind == "hollow":
            rim = [(x * 0.94, y * 0.94, 1, 0.55) for x, y in [*outline, outline[0]]]
            r.limb(rim, BONE.tinted("#a89890", "#887870"))
        else:
            r.spot(-4, -3.4, 1.5, 1.1, "#ffffff", 0.75, soft=0.5, glow=0.6)
    return r


def plating() -> Relief:
    r = Relief(14, 16)
    r.plate([(-5, -6), (5, -6), (5, 1), (3, 4.4), (0, 6.4), (-3, 4.4), (-5, 1)], 0,
            STEEL.clean().tinted("#b6e6a0", "#6ca468"), bevel=1.6)
    r.groove([(0, -5), (0, 5)], 1.6, -0.7)
    return r


def skull() -> Relief:
    r = Relief(16, 16)
    r.blob(0, -1.4, 0, 5.6, 5, BONE.clean())
    r.box(0, 3.6, 0, 3.2, 2.6, BONE.clean(), corner=1, puff=2)
    for side in (-1, 1):
        r.carve(side * 2.3, -0.4, 1.7, 1.8, 2, VOID)
        r.groove([(side * 1.1, 4), (side * 1.1, 6)], 0.4, 0.8, VOID)
    return r


def knob() -> Relief:
    r = Relief(14, 22)
    r.box(0, 0, 0, 4.6, 8.4, BRASS, bevel=1.8, corner=2)
    for y in (-3, 0, 3):
        r.groove([(-2.4, y), (2.4, y)], 0.6, 0.6)
    return r


def switch(on: bool) -> Relief:
    r = Relief(42, 22)
    r.box(0, 0, 0, 19, 8.6, IRON.clean(), bevel=1.4, corner=8)
    r.groove([(-11, 0), (11, 0)], 5.6, 1, Material("#7ad84c", "#48a030", 0.8, 0.01, glow=0.6) if on else VOID)
    r.disc(10.5 if on else -10.5, 0, 2, 7, BRASS if on else STEEL.clean(), bevel=2)
    r.carve(10.5 if on else -10.5, 0, 3.6, 3.6, 0.8)
    return r


def gauge() -> Relief:
    r = Relief(108, seed=5, scale=4)
    r.disc(0, 0, 0, 48, Material("#efe6cf", "#dccfb0", 0.2, 0.0, 9, stain="#b08858", stained=0.06, patch=14, glow=0.3))
    r.ring(0, 0, 2, 48, 4, BRASS)
    for low, high, colour in ((-1, -0.25, "#3f8a3a"), (-0.25, 0.5, "#d9a02c"), (0.5, 1, "#b3161f")):
        r.stroke([polar(39.5, (low + (high - low) * step / 12) * GAUGE_SWING - pi / 2) for step in range(13)], 2.2,
                 colour)
    for notch in range(-DIAL_NOTCHES, DIAL_NOTCHES + 1):
        angle = notch / DIAL_NOTCHES * GAUGE_SWING - pi / 2
        major = notch % 5 == 0
        r.stroke([polar(27 if major else 32, angle), polar(37, angle)], 1 if major else 0.5, "#261814")
    r.splatter(27, 25, 12, amount=0.35)
    rivets(r, [polar(48, step * tau / 6) for step in range(6)], 1.6, IRON)
    return r


def needle() -> Relief:
    r = Relief(16, 80)
    r.plate([(0, -36), (2.4, 0), (3, 10), (-3, 10), (-2.4, 0)], 0, ENAMEL.clean(), bevel=1)
    r.blob(0, 0, 1, 5, 5, BRASS, depth=2.5)
    return r


def hanger() -> Relief:
    """A chain and hook that a card hangs from. The origin is where the hook bites."""
    r = Relief(40, 132)
    chain(r, [(0, -66), (0, 22)], 0, link=8)
    hook(r, 0, 24, 3, 34, pi / 2)
    return r


def bare_hook() -> Relief:
    """What hangs in an empty place of the build's racks."""
    r = Relief(36, 68)
    r.box(0, -29, 3, 7, 4, GUNMETAL, corner=1.5)
    rivets(r, [(-4, -29), (4, -29)], 1.2)
    chain(r, [(0, -24), (0, -6)], 0, link=6)
    hook(r, 0, -4, 3, 30, pi / 2)
    return r


def chain_length() -> Relief:
    r = Relief(14, 64)
    chain(r, [(0, -40), (0, 40)], 0, link=8)
    return r


def rail() -> Relief:
    """A length of the pipe that signs and cards hang from."""
    r = Relief(96, 20, seed=4)
    r.rod((-60, 0, 0, 5), (60, 0, 0, 5), IRON)
    r.box(0, 0, 4, 5, 8, GUNMETAL, corner=1.5)
    rivets(r, [(0, -5), (0, 5)], 1.4)
    return r


def pointer() -> Relief:
    """A boning knife, with its point at the origin."""
    r = Relief(36, ink=1.1)
    with r.at(-15, -15, angle=0.95):
        r.plate([(0, 0), (6, -1.6), (19, -2), (19, 5), (11, 4.8), (4, 2.8)], 0, replace(CHROME, glow=0.4), bevel=1.4)
        r.box(25, 0.4, 1, 6.5, 2.3, WOOD.tinted("#d0382c", "#8c1c18"), corner=2, puff=1.6)
        r.box(19, 1.4, 2, 1, 4.2, BRASS, corner=1)
    return r


def parcel() -> Relief:
    """Stands in for the icon that a mod left out."""
    r = Relief(30)
    with r.at(angle=-0.25):
        r.box(0, 0, 0, 11, 8.5, CLOTH.tinted("#dcbc8c", "#b89064"), bevel=4, corner=3, puff=3)
        r.groove([(-11, 0), (11, 0)], 0.9, -0.8, ROPE)
        r.groove([(0, -8.5), (0, 8.5)], 0.9, -0.8, ROPE)
        r.splatter(6, 4, 5)
    return r


def medal() -> Relief:
    """A prize-meat rosette."""
    r = Relief(24)
    for side in (-1, 1):
        r.plate([(0, 0), (side * 4, -1), (side * 7.5, 9), (side * 4.6, 8), (side * 3, 10.6)], 0,
                CLOTH.tinted("#d42630", "#9c1219"), bevel=1)
    r.plate([polar(7 if step % 2 else 8.2, step * tau / 28, 0, -2.6) for step in range(28)], 1.5,
            CLOTH.tinted("#e8343c", "#a9171d"), bevel=1.4)
    r.blob(0, -2.6, 3, 5.6, 5.6, ENAMEL.tinted("#f2e7d0", "#d8c8a8"), depth=0.8)
    r.plate([polar(2 if step % 2 else 4.8, step * tau / 10 - pi / 2, 0, -2.6) for step in range(10)], 4, BRASS,
            bevel=1.2)
    return r


def figure(scale: int, sculpt: Callable[..., Relief], *arguments: object) -> Image.Image:
    """A small fitting at three times its size, for the manual."""
    return sculpt(*arguments).render(3 * scale)


def lamp(lit: bool) -> Relief:
    """One charge of an active."""
    r = Relief(12)
    r.ring(0, 0, 0, 3.8, 0.9, IRON.clean())
    r.blob(0, 0, 0, 3.3, 3.3, Material("#ffe070", "#ffa820", 1, 0, glow=0.8) if lit else VOID)
    return r


def flat(scale: int, outline: list[Point], edge: float) -> Image.Image:
    """A white shape to be tinted, with a dark edge."""
    size = 2 * round(max(abs(value) for point in outline for value in point) + edge + 1)
    depth = polygon_depth(*grid(size, size, scale), outline)
    return to_image(rgb("#ffffff") * ramp(-0.2, 0.1, depth)[..., None] if edge else rgb("#ffffff"),
                    ramp(-edge - 0.15, -edge + 0.15, depth))


def sprites() -> Iterator[Sprite]:
    for kind in HEARTS:
        for suffix, size in (("", 1), ("/large", 1.4)):
            yield sculpted(f"ui/{kind}{suffix}", heart, kind, False, size)
            yield sculpted(f"ui/{kind}_half{suffix}", heart, kind, True, size)
    for sculpt in (plating, skull, knob, gauge, needle, bare_hook, chain_length, rail, parcel):
        yield sculpted(f"ui/{sculpt.__name__}", sculpt)
    for kind in ("heart", "shield", "hollow"):
        yield painted(f"ui/figure/{kind}", figure, heart, kind, False, 1, hd_scale=2)
    for sculpt in (plating, skull, parcel, medal):
        yield painted(f"ui/figure/{sculpt.__name__}", figure, sculpt, hd_scale=2)
    for state, on in (("on", True), ("off", False)):
        yield sculpted(f"ui/switch_{state}", switch, on)
        yield sculpted(f"ui/lamp_{state}", lamp, on)
    yield sculpted("ui/hanger", hanger, origin=(0, 52))
    yield sculpted("ui/pointer", pointer, origin=(-15, -15))
    yield painted("ui/arrow_left", flat, [(-4, 0), (3, -6), (3, 6)], 0)
    yield painted("ui/arrow_right", flat, [(4, 0), (-3, -6), (-3, 6)], 0)
    yield painted("ui/compass", flat, [(10, 0), (-7, -8), (-3, 0), (-7, 8)], 1.5)
    yield painted("ui/star", flat, [polar(2 if step % 2 else 4.6, step * tau / 10 - pi / 2) for step in range(10)], 0)
    yield painted("ui/crosshair_blade", flat, [(-3, -0.6), (4, -1.6), (4, 1.6), (-3, 0.6)], 1.2)
    yield painted("ui/crosshair_dot", flat, [(-1, -1), (1, -1), (1, 1), (-1, 1)], 1.2)
