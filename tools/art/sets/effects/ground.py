"""What the floor does before it hurts, and what then stands on it. `share` is how much of the warning has passed."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.anatomy import curve
from art.fields import NOISE_CELLS, Field, Point, mix, noise, polar, polygon_depth, ramp, rgb
from art.materials import BRASS, CHROME, GUNMETAL, RUBBER, STEEL, WOOD, Material
from art.relief import Relief
from art.surface import Surface, box, centred, inside, stroke

from .layers import INK, WHITE, Layers, jagged, outlined, paler, ragged_ring
from .light import gradient

CRACKS_RADIUS = 36
FISSURES_RADIUS = 32
POOL_RADIUS = 48
STAMP_RADIUS = 58
BLAST_RADIUS = 70
BULGE_RADIUS = 26
BULGE_SQUASH = 0.62


def shards(s: Surface, radius: float, count: int) -> list[Point]:
    """The middles of the pieces that a disc of floor breaks into, from the back."""
    middles = [polar(radius * 0.9 * np.sqrt((index + 0.35) / count), index * 2.4 + s.dice.uniform(-0.3, 0.3))
               for index in range(count)]
    return sorted(middles, key=lambda middle: middle[1])


def shard_edge(x: Field, y: Field, middle: Point, middles: list[Point], radius: float) -> Field:
    """Signed distance to one of them."""
    mx, my = middle
    sides = [((x - (mx + ox) / 2) * (ox - mx) + (y - (my + oy) / 2) * (oy - my)) / np.hypot(ox - mx, oy - my)
             for ox, oy in middles if (ox, oy) != middle]
    return np.maximum.reduce([*sides, np.hypot(x, y) - radius])


def lay_shard(layers: Layers, edges: Iterator[Field], face: Field, underside: Field) -> None:
    """`edges` is its outline at each height from the floor to its top."""
    *lower, top = edges
    layers.inked(np.minimum.reduce([*lower, top]), underside, 0.55)
    layers.coat(inside(top), face)
    layers.coat(inside(top) * inside(-0.9 - top) * np.clip(-np.gradient(top, axis=0) * 4, 0, 1) * 0.6, "#e8e4dc")


def hairlines(s: Surface, radius: float, count: int, length: float, y: Field) -> Field:
    """Signed distance to the cracks that run on into the floor round a mark, and root it there."""
    turns = (np.arange(count) + s.dice.uniform(-0.35, 0.35, count)) * 2 * np.pi / count
    paths = [jagged(s, polar(radius - 2, turn), turn, length * s.dice.uniform(0.5, 1), 4, 0.9) for turn in turns]
    taper = 1.3 * ramp(radius + length, radius - 3, np.hypot(s.x, y))
    return np.minimum.reduce([stroke(s.x, y, path) for path in paths]) - taper


def cracks(hue: str, share: float) -> Image.Image:
    """Tiles that break and heave, from the middle outward, over the light of what is under them."""
    s = centred(100, 100, 5, scale=3)
    layers, middles = Layers(s.x), shards(s, CRACKS_RADIUS, 13)
    rim = -polygon_depth(s.x, s.y, ragged_ring(s, CRACKS_RADIUS + 0.5, 22, 2.2)[:-1])
    heat = ramp(-9, 9, share * 46 - s.radius)
    grit = s.noise(5, 3) * 0.03
    layers.coat(ramp(8, 0, rim) * 0.28, hue)
    layers.coat(inside(hairlines(s, CRACKS_RADIUS, 11, 14, s.y), 0.4) * 0.9, INK)
    layers.inked(rim - 1.5, gradient((hue, WHITE), 0.1 + 0.52 * np.maximum(heat, ramp(-4, -1, rim))))
    for middle in middles:
        heave = float(np.clip((share * 46 - np.hypot(*middle) + 8) / 20, 0, 1))
        lean, gap = s.dice.uniform(-0.16, 0.16, 2) * heave, 1.35 + 1.25 * heave
        slope = (s.x - middle[0]) * lean[0] + (s.y - middle[1]) * lean[1]
        edges = (shard_edge(s.x, s.y + (1 + 2.4 * heave + slope) * up, middle, middles, CRACKS_RADIUS - 1.4) + gap
                 for up in (0, 0.5, 1))
        tone = s.dice.uniform(0.19, 0.3) + 0.03 * heave + slope * 0.07 + grit
        lay_shard(layers, edges, mix(rgb("#e4e8f0"), rgb(hue), 0.05 + 0.12 * heat) * tone[..., None], rgb(hue) * 0.4)
    return layers.image()


def bulge(share: float) -> Image.Image:
    """A mound that swells and bursts over whatever is climbing out. It does no harm, so it has no hostile hue."""
    s = centred(88, 72, 8, scale=3)
    layers, middles, y = Layers(s.x), shards(s, BULGE_RADIUS, 15), s.y / BULGE_SQUASH
    reach, opening = np.hypot(s.x, y), max(0.0, share - 0.45) / 0.55
    edge = -polygon_depth(s.x, y, ragged_ring(s, BULGE_RADIUS - 1, 14, 2.5)[:-1])
    layers.coat(ramp(38, 20, reach + s.noise(6, 2) * 2) * 0.6, "#0c0404")
    layers.coat(inside(hairlines(s, BULGE_RADIUS - 2, 9, 10 + 8 * share, y), 0.4), "#0c0404")
    layers.inked(edge, gradient(("#ff6418", "#ffe090"), (0.6 + 0.4 * share) * ramp(30, 10, reach)), 0.8)
    layers.coat(inside(np.hypot(s.x, y + 3) - 16 * opening, 3) * opening, "#180404")
    for middle in middles:
        out, gap = np.hypot(*middle) / BULGE_RADIUS, 1.35 + 0.6 * share
        extent, tone = BULGE_RADIUS + s.dice.uniform(-3, 4), s.dice.uniform(0.3, 0.38)
        if out < 0.6 * opening:
            continue
        # Each slab is hinged at its outer edge, and tips up toward the middle.
        inward = np.clip(1 - (s.x * middle[0] + y * middle[1]) / (out * BULGE_RADIUS * extent), 0, 1)
        lift = (4 + 14 * share) * inward * (0.6 if middle[1] > 8 else 1)
        edges = (shard_edge(s.x, (s.y + lift - sunk) / BULGE_SQUASH, middle, middles, extent) + gap
                 for sunk in (1.5 * share, 0))
        tone += (0.08 + 0.1 * share) * -middle[0] / BULGE_RADIUS + lift * 0.016
        lay_shard(layers, edges, rgb("#e8e0dc") * (tone + s.noise(5, 3) * 0.03)[..., None], rgb("#d85014"))
    return layers.image()


def fissures(hue: str, share: float) -> Image.Image:
    """Charred floor, split by forks of fire that spread from the middle."""
    s = centred(92, 92, 12, scale=3)
    layers, paths = Layers(s.x), []
    for arm in range(7):
        turn = arm * 2 * np.pi / 7 + s.dice.uniform(-0.15, 0.15)
        paths.append(jagged(s, (0, 0), turn, FISSURES_RADIUS - 2))
        paths.append(jagged(s, paths[-1][3], turn + 0.75, 14, 4.5))
    forks = np.minimum.reduce([stroke(s.x, s.y, path) for path in paths])
    rim = stroke(s.x, s.y, ragged_ring(s, FISSURES_RADIUS, 30, 2))
    heat, soot = ramp(-7, 7, 3 + share * 36 - s.radius), s.noise(5, 3)
    layers.coat(ramp(43, 29, s.radius + soot * 2) * 0.8, "#0c0408")
    layers.coat(inside(hairlines(s, FISSURES_RADIUS, 9, 11, s.y), 0.4) * 0.9, rgb(hue) * 0.5)
    layers.coat(ramp(7, 0, forks) * heat * ramp(34, 30, s.radius) * (0.55 + soot * 0.12), hue)
    width = 0.6 + heat * (0.6 + 1.3 * ramp(34, 0, s.radius))
    layers.hot(np.minimum(np.maximum(forks - width, s.radius - FISSURES_RADIUS), rim - 1.3 - soot * 0.3), hue,
               np.maximum(heat, 0.7 * inside(rim - 2)), 0.95)
    return layers.image()


def pustules(s: Surface, count: int) -> Iterator[tuple[Field, float]]:
    """The distance from each of the boils round a pool's edge, and its radius."""
    for index in range(count):
        girth = 2 + 4.6 * s.dice.random() ** 2.2
        x, y = polar(POOL_RADIUS + 0.8 - girth, (index + s.dice.uniform(-0.45, 0.45)) * 2 * np.pi / count)
        yield np.hypot(s.x - x, s.y - y), girth


def lip(s: Surface, hue: str) -> None:
    """A weal of proud flesh, whose outside is the true edge."""
    swell = s.noise(13, 2)
    girth = np.clip(3.1 + swell * 0.9, 1.8, 5)
    s.tube(abs(s.radius - POOL_RADIUS - 0.6 - s.noise(9, 1) * 0.7 + girth), girth, 0, paler(hue, 0.22), 1)
    for distance, size in pustules(s, 20):
        s.tube(distance, size, 1.2, mix(rgb(hue), rgb("#fff8e0"), ramp(size * 0.75, size * 0.2, distance)), 1)
    s.emit(s.cover * 0.2, paler(hue, 0.4))


def sore(hue: str) -> Image.Image:
    """The inflamed patch that a blister swells to fill."""
    s = centred(108, 108, 4, scale=3)
    layers, paths = Layers(s.x), []
    for turn in np.arange(13) * 2 * np.pi / 13:
        vein = [polar(reach, turn + s.dice.uniform(-3.5, 3.5) / reach) for reach in (46, 37, 28, 19, 10)]
        fork = [vein[2], polar(36, turn + 0.2), polar(46, turn + 0.25)]
        paths += [[(x, y) for x, y in curve(path, 3)] for path in (vein, fork)]
    veins = np.minimum.reduce([stroke(s.x, s.y, path) for path in paths]) - 0.45 - ramp(46, 8, s.radius)
    within = inside(s.radius - POOL_RADIUS + 2)
    layers.coat(within * (0.62 + s.noise(8, 3) * 0.07), gradient((hue, INK), 0.45 + s.radius / 130))
    layers.coat(within * inside(veins, 0.4) * 0.9, rgb(hue) * 0.85)
    lip(s, hue)
    layers.picture(s.cut_out(1.2, 0))
    return layers.image()


def blister(hue: str) -> Image.Image:
    """At its fullest, just inside the sore: a sagging sac that has come to a head, among smaller ones."""
    r = Relief(104, 104, scale=3, ink=0.9)
    skin = Material("#f8c0a8", paler(hue, 0.35), 1.0, 0.04, 4, stain=hue, veins=0.55, glow=0.1, flesh=1, patch=11)
    raw = Material(hue, hue, 0.8, 0.08, flesh=0.3)
    sacs = ((0, -4, 33, 30), (-25, 12, 17, 15), (23, 17, 18, 15), (-4, 29, 15, 11), (31, -12, 11, 11),
            (-31, -15, 10, 10))
    for x, y, wide, tall in sacs:
        r.blob(x, y + 2.5, 0, wide + 3, tall + 2, raw, 2, depth=5, lumpy=0.05)
    for x, y, wide, tall in sacs:
        r.blob(x, y - 1, 2, wide, tall, skin, 5, depth=tall * 0.8, lumpy=0.04)
    dice = np.random.default_rng(3)
    for turn in np.arange(9) * 2 * np.pi / 9:
        vein = curve([polar(reach, turn + dice.uniform(-0.16, 0.16), 0, (reach - 38) * 0.42)
                      for reach in (38, 31, 23, 15)])
        for part, width in ((vein[:7], 1.5), (vein, 0.8)):
            r.groove(part, width, -0.8)
            r.stroke(part, width, hue, gloss=0.9, glow=0.2)
    for x, y, wide, tall in sacs:
        r.spot(x, y - tall * 0.36, wide * 0.5, tall * 0.42, "#ffe880", 0.95, 0.9, 1, 0.5)
    r.blob(0, -16, r.top(0, -16) - 2, 8, 6.5, Material("#fffbe0", "#f8e8a0", 1.0, 0.03, glow=0.4), 2)
    return r.render(3)


def pool_lip(hue: str) -> Image.Image:
    """With the wet stain and the splashes of its bursting."""
    s = centred(116, 116, 4, scale=3)
    layers = Layers(s.x)
    layers.coat(inside(s.radius - POOL_RADIUS - 4.5 + s.noise(8, 2) * 2, 0.6) * ramp(58, 55, s.radius) * 0.55, INK)
    layers.coat(inside(s.radius - POOL_RADIUS + 2), rgb(hue) * 0.25)
    lip(s, hue)
    layers.picture(s.cut_out(1.2, 0))
    return layers.image()


def pool_broth(hue: str) -> Image.Image:
    """Scalding broth, with scum drawn into a whirl. It fades at its edge, so that pools run together."""
    s = centred(92, 92, 3, scale=3)
    swirl = np.sin(s.angle * 3 + s.radius / 3.4 + s.noise(15, 3) * 0.9)
    scum = ramp(0.72, 0.95, swirl + s.noise(5, 2) * 0.09)
    s.paint(1, gradient((INK, hue), 0.34 + swirl * 0.12 + ramp(42, 0, s.radius) * 0.3), 1)
    s.paint(scum * 0.8, gradient((hue, WHITE), 0.25 + 0.5 * ramp(44, 10, s.radius)))
    s.height += swirl * 0.4
    return s.render(ramp(44.5, 41, s.radius), 0.1)


def boil(hue: str, age: float) -> Relief:
    """A bubble that domes up and bursts, with its foot at the origin."""
    r = Relief(28, 40, ink=0.35)
    broth = Material(paler(hue, 0.6), paler(hue, 0.2), 1.0, 0.01, glow=0.3)
    if age < 0.7:
        girth = 3 + 7.5 * age
        r.blob(0, -girth * 0.3, 0, girth, girth * 0.9, broth)
        r.cut([(-14, girth * 0.32), (0, girth * 0.5), (14, girth * 0.32), (14, 20), (-14, 20)])
    else:
        r.blob(0, 0, 0, 8 - 2 * age, 3, broth, depth=1.5, lumpy=0.1)
        for lean, tall in ((-1, 8), (-0.3, 15), (0.45, 12), (1, 6)):
            tip = (lean * 10 * age, -tall * age * 1.15, 2, 1.5)
            r.limb([(lean * 4, 0, 1, 1.8), (lean * 6, -tall * 0.5, 1, 0.7), tip] if age < 0.85 else
                   [(tip[0] * 0.9, tip[1] + 3, 2, 0.5), tip], broth, 1)
    return r


def standing_knife(hue: str, kind: int) -> Image.Image:
    """A chef's knife, a boning knife or a bread knife, point up, with the floor at the origin."""
    r = Relief(24, 88, seed=kind + 1, ink=0.2)
    teeth = [(3.6 - 1.9 * (tooth % 2), -9 - 2.1 * tooth) for tooth in range(10)]
    blade = ([(-4, -6), (5.2, -6), *curve([(5.2, -10), (4.6, -22), (1, -33), (-3.6, -39)]), (-4, -30)],
             [(-2.6, -6), (3.2, -6), *curve([(3, -10), (2.6, -20), (0.2, -29), (-4.4, -35)]), (-2.6, -22)],
             [(-3, -6), (3.6, -6), *teeth, (1.8, -31), (-2.6, -37), (-3, -30)])[kind]
    r.plate(blade, 1, replace(CHROME, glow=0.2), 2.6)
    r.splatter(1, -12, 5, amount=0.35)
    r.box(-0.6, -2.6, 2, 2.6, 3, WOOD, corner=0.8)
    r.box(-0.2, -6, 3, 3.8, 1, BRASS, 0.6)
    return outlined(r, hue, 4, 1.1)


def lettering(s: Surface, word: str, height: float) -> Field:
    mask = Image.new("L", s.x.shape[::-1])
    face = Path(__file__).parents[4] / "assets/fonts/BebasNeue-Bold.otf"
    font = ImageFont.truetype(str(face), round(height * s.scale))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), word, 255, font, anchor="mm")
    return np.asarray(mask.rotate(12, Image.BICUBIC), np.float32) / 255


def cog(s: Surface, radius: float) -> Field:
    return s.radius - radius + 1.8 + np.clip(np.sin(s.angle * 22) * 3, -1.8, 1.8)


def stamp_print(hue: str) -> Image.Image:
    """The inspector's mark that the stamp will leave."""
    s = centred(124, 124, 2, scale=3)
    layers, worn = Layers(s.x), ramp(-2.1, -1.2, s.noise(3, 3))
    across = s.x * np.sin(0.21) + s.y * np.cos(0.21)
    bars = np.maximum(abs(abs(across) - 14.5) - 1.1, s.radius - 51)
    layers.inked(np.maximum(cog(s, STAMP_RADIUS + 1), 53 - s.radius) + 1.5 * (1 - worn),
                 gradient((hue, WHITE), worn * 0.2))
    words = lettering(s, "CONDEMNED", 25)
    ink = np.maximum(inside(bars), words)
    layers.coat(ramp(0, 0.3, s.blur(ink, 0.8)) * 0.8, INK)
    layers.coat(ink * worn, mix(rgb(hue), rgb(WHITE), words * 0.55))
    return layers.image()


def stamp_shadow(hue: str) -> Image.Image:
    s = centred(124, 124, scale=2)
    layers, edge = Layers(s.x), cog(s, STAMP_RADIUS - 2)
    layers.coat(ramp(5, 0, edge) * 0.9, gradient((hue, WHITE), ramp(2.5, 0, edge) * 0.7))
    stripes = 0.75 * ramp(0.2, 0.5, np.sin((s.x + s.y) * 0.42))
    layers.coat(inside(edge + 0.8, 1.2) * 0.97, gradient(("#060004", hue), stripes))
    return layers.image()


def stamp(hue: str) -> Image.Image:
    """The stamp itself, whose sole is the true circle about the origin."""
    r = Relief(128, 212, scale=3, ink=0.6)
    r.disc(0, 0, 0, STAMP_RADIUS - 2, RUBBER, 3)
    for step in range(7):
        r.disc(0, -5 - step * 2, 3 + step * 0.3, STAMP_RADIUS - 3, GUNMETAL, 2)
    r.disc(0, -19, 8, STAMP_RADIUS - 3, STEEL, 4)
    r.ring(0, -19, 11, 45, 2.2, BRASS)
    r.splatter(-18, 22, 26)
    for index in range(12):
        r.blob(*polar(37, index * np.pi / 6, 0, -19), 11, 2.8, 2.8, BRASS)
    r.blob(0, -20, 10, 24, 20, BRASS, depth=10)
    r.limb(curve([(0, -24, 16, 15), (0, -42, 24, 9), (0, -60, 30, 11)]), WOOD)
    r.blob(0, -78, 34, 25, 22, WOOD, 3)
    return outlined(r, hue, 2, 2)


def blast_reach(hue: str) -> Image.Image:
    """Soot thrown out to a ring of twisted fuse."""
    s = centred(148, 148, 6, scale=2)
    layers = Layers(s.x)
    streaks = np.sin(s.angle * 23 + np.sin(s.angle * 7) * 2.5)
    layers.coat(inside(s.radius - BLAST_RADIUS) * (0.36 + 0.3 * streaks * ramp(20, 60, s.radius)), rgb(hue) * 0.25)
    twist = ramp(-0.9, 0.2, np.sin(s.angle * 64 + s.radius * 1.1))
    fuse = abs(s.radius - BLAST_RADIUS + 1 + np.sin(s.angle * 9) * 0.7) - 1.7 - 0.5 * twist
    layers.inked(fuse, gradient((INK, hue, WHITE), 0.28 + 0.36 * twist))
    return layers.image()


def blast_flash(hue: str) -> Image.Image:
    """The ghost of the blast to come: a ragged flash, with shrapnel ahead of it."""
    s = centred(148, 148, 7, scale=2)
    layers, round_about = Layers(s.x), s.angle * NOISE_CELLS / (2 * np.pi)
    rays = noise(round_about, s.radius / 90, 0.5, 3, 2)
    heat = 1.12 - s.radius / 52 + rays * (0.03 + s.radius / 380) + s.noise(9, 3) * 0.045
    within = ramp(BLAST_RADIUS + 1, BLAST_RADIUS - 5, s.radius)
    layers.coat(ramp(-0.08, 0, heat) * within * 0.7, INK)
    layers.coat(ramp(0, 0.05, heat) * within * 0.9, gradient((hue, hue, paler(hue, 0.55), WHITE), heat * 1.15))
    for piece in range(15):
        turn, reach = piece * 2.4, s.dice.uniform(54, BLAST_RADIUS - 3)
        sliver = [polar(reach - 13, turn), polar(reach - 2, turn - 0.04), polar(reach + 2, turn),
                  polar(reach - 3, turn + 0.04)]
        layers.inked(-polygon_depth(s.x, s.y, sliver), WHITE, 0.8)
    return layers.image()


def slot() -> Image.Image:
    """Where a blade comes through."""
    s = centred(20, 12)
    layers = Layers(s.x)
    layers.coat(inside(box(s.x, s.y, 6, 1.8, 1.8), 0.8) * 0.85, INK)
    return layers.image()
