"""The four floors, and the flat features sunk into them. Nothing here may look as if it blocks or hurts."""
from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.fields import Field, mix, ramp, rgb
from art.resample import to_image
from art.surface import Surface, box, centred, inside, repeat, stroke

TILE_WIDTH, TILE_DEPTH = 256, 240
SCALE = 3
FORESHORTENING = 0.72


def scratches(s: Surface, amount: float) -> Field:
    return inside(np.abs(s.noise(70, 1)) - 0.004, 0.008) * ramp(0.4, 1.4, s.noise(14, 2)) * amount


def abattoir_floor() -> Image.Image:
    s = Surface(TILE_WIDTH, TILE_DEPTH, 11, SCALE)
    u, v, column, row = repeat(s.x, 32), repeat(s.y, 24), s.x // 32, s.y // 24
    tone, fate = s.per_cell(column, row), s.per_cell(column, row)
    s.paint(1, s.mottled("#5c5c58", "#3c3c3c", 9))
    s.height += s.noise(1.5, 2) * 0.08
    chips = ramp(1.5, 2.2, s.noise(5)) * 1.6
    corner = box(u, v, 15.4, 11.4, 1.5) + chips * ramp(11, 15, np.maximum(abs(u), abs(v) + 4))
    glaze = s.mottled("#768686", "#667478", 40) * (0.93 + 0.1 * tone + 0.045 * ((column + row) % 2))[..., None]
    s.slab(corner, 0, glaze, 0.9, 0.22)
    s.height += (u * (tone - 0.5) + v * (fate - 0.5)) * 0.02 * inside(corner)
    s.paint(ramp(-4, 0.5, corner + s.noise(18) * 1.6) * 0.26, "#464236", 0.05)
    s.paint(ramp(-1.8, 0, corner) * ramp(0.3, 1.4, s.noise(50)) * 0.75, "#3a1a18")
    s.paint(ramp(0.2, 2.2, s.noise(44, 5, roughness=0.65)) * 0.2, "#504a42", 0.05)
    s.paint(ramp(2.3, 2.7, s.noise(2.5, 2)) * 0.4, "#3e2622")
    s.paint(scratches(s, 0.25), "#a4b0ac")
    return s.render()


def plant_floor() -> Image.Image:
    s = Surface(TILE_WIDTH, TILE_DEPTH, 12, SCALE)
    u, v, tone = repeat(s.x, 64), repeat(s.y, 48), s.per_cell(s.x // 64, s.y // 48)
    s.paint(1, "#161c24")
    edge = box(u, v, 31.4, 23.4, 2)
    s.slab(edge, 0, s.mottled("#4d6079", "#3b4a60", 36) * (0.88 + 0.2 * tone)[..., None], 1, 0.2)
    a, b = repeat(s.x, 8), repeat(s.y, 8) * np.where((s.x // 8 + s.y // 8) % 2, 1, -1)
    lug = np.clip(1 - ((a + b) / 5.6) ** 2 - ((a - b) / 1.7) ** 2, 0, 1) * inside(edge + 5)
    wear = ramp(-1.4, 1.0, s.noise(60, 2))
    s.height += np.sqrt(lug) * (0.16 + 0.26 * wear)
    s.paint(lug * 0.2, "#7f93a8")
    s.tube(np.hypot(abs(u) - 27.5, abs(v) - 20), 1.5, 0.2, "#5d6e82", 0.5)
    s.paint(ramp(-6, 0, edge + s.noise(12) * 2) * 0.35, "#222428", 0.05)
    s.paint(ramp(0.6, 1.9, s.noise(48, 5)) * 0.45, "#20252f", 0.4)
    s.paint(ramp(1.2, 2.0, s.noise(16, 4)) * ramp(-12, 0, edge) * 0.55, "#54402e", 0)
    s.paint(scratches(s, 0.3), "#93a6b8")
    return s.render()


def oxide_floor() -> Image.Image:
    """Green-painted plates, with rust eating in from every seam."""
    s = Surface(TILE_WIDTH, TILE_DEPTH, 13, SCALE)
    u, v, tone = repeat(s.x, 128), repeat(s.y, 80), s.per_cell(s.x // 128, s.y // 80)
    edge = box(u, v, 63.3, 39.3, 2)
    s.paint(1, "#1a0e08")
    s.slab(edge, 0, s.mottled("#4c524a", "#3c423e", 26) * (0.88 + 0.2 * tone)[..., None], 1.2, 0.2)
    bloom = s.noise(56, 6, roughness=0.56) * 0.6 + ramp(-14, 0, edge) * 1.0 + tone * 0.6 - 0.25
    plate = inside(edge)
    s.paint(ramp(-0.2, 0.7, bloom) * 0.45 * plate, "#644830")
    s.paint(ramp(0.62, 0.72, bloom) * 0.9 * plate, s.mottled("#5c402c", "#4c3426", 9), 0)
    s.paint(ramp(1.3, 2.2, bloom) * 0.7 * plate, s.mottled("#522c1a", "#3e2216", 5))
    s.height += (ramp(0.6, 1.2, bloom) * s.noise(1.6, 2) * 0.05 - ramp(0.6, 0.72, bloom) * 0.12) * plate
    for rivets in (np.hypot(abs(u) - 58.5, repeat(v, 16)), np.hypot(repeat(u, 16), abs(v) - 35.5)):
        s.paint(inside(rivets - 2.5, 2) * 0.35, "#341c10")
        s.tube(rivets, 1.7, 0.3, "#7e5a3c", 0.3)
    s.paint(scratches(s, 0.25), "#9c9480")
    return s.render()


def flesh_floor() -> Image.Image:
    """Swollen, sweating and veined. It is the tan of raw skin, so that blood and the red walls stand apart."""
    s = Surface(TILE_WIDTH, TILE_DEPTH, 14, SCALE)
    fold = abs(s.noise(74, 2, tall=0.6, roughness=0.3))
    depth = ramp(-0.5, 0.7, s.noise(90, 1)) * 0.75 + 0.25
    crease = np.exp(-fold / 0.2) * depth
    wrinkles = np.sin(fold * 26 + s.noise(14, 2) * 1.4) * ramp(0.8, 0.1, fold) * depth
    s.paint(1, s.mottled("#94705c", "#805c50", 46), 0.55)
    s.paint(ramp(0.6, 1.8, fold) * 0.4, "#a08468")
    s.paint(ramp(0.4, 1.8, s.noise(40, 4)) * 0.4, "#68505c")
    s.paint(np.exp(-fold / 0.5) * depth * 0.5, "#8c4c48")
    s.paint(crease * 0.65, "#60302c", 0.8)
    s.height += s.blur(s.blur(fold, 4) * 3 - crease * 3.6, 0.7) + wrinkles * 0.1 + s.noise(3.4, 2) * 0.045
    for grain, width, colour in ((110, 0.07, "#484868"), (60, 0.06, "#585068"), (34, 0.08, "#743838")):
        vein = np.clip(1 - (s.noise(grain, 4, roughness=0.4) / width) ** 2, 0, 1) * ramp(-0.4, 0.6, s.noise(70, 1))
        s.paint(s.blur(vein, 0.5) * 0.75, colour)
        s.height += s.blur(vein, 0.8) * grain / 110
    return s.render(shadow=0.25)


def foreshortened(paint: Callable[..., Image.Image], *arguments: object) -> Image.Image:
    """A mark that was painted from straight above, as it lies on the floor."""
    picture = paint(*arguments)
    return picture.resize((picture.width, round(picture.height * FORESHORTENING / 24) * 24), Image.LANCZOS)


def sunk(s: Surface, edge: Field, halo: float = 7) -> Image.Image:
    """Render a feature with the ring of dirt that seats it in any floor."""
    dirt = (1 - ramp(-1, halo, edge + s.noise(7) * halo * 0.14)) * 0.55
    s.paint(1 - inside(edge), "#160c0a", 0)
    return s.render(np.maximum(inside(edge), dirt))


def drain() -> Image.Image:
    s = centred(64, 64, 21)
    s.slab(s.radius - 19, 0, s.mottled("#737c7c", "#54463c", 6), 1.2, 0.4)
    s.height -= inside(abs(s.radius - 15.6) - 0.4) * 0.6
    slots = np.maximum(abs(repeat(s.x + 2.2, 4.4)) - 1, s.radius - 13.5)
    s.lay(inside(slots), -0.6, "#1c1414", 0)
    s.paint(ramp(0.2, 1.2, s.noise(9)) * 0.6, "#3c1616", 0.6)
    return sunk(s, s.radius - 19, 10)


def gutter() -> Image.Image:
    s = centred(176, 32, 22)
    edge = box(s.x, s.y, 80, 8, 1)
    s.slab(edge, 0, s.mottled("#6c7676", "#504840", 8), 1, 0.3)
    s.lay(inside(np.maximum(box(repeat(s.x, 5), s.y, 1.1, 5, 1), edge + 2)), -0.6, "#261616", 0)
    s.paint(ramp(0.3, 1.2, s.noise(16)) * 0.6, "#3c1616", 0.6)
    return sunk(s, edge, 6)


def manhole() -> Image.Image:
    s = centred(72, 72, 23)
    s.slab(s.radius - 28, 0, s.mottled("#4c5a6c", "#343c48", 9), 1, 0.3)
    s.lay(inside(abs(s.radius - 24.5) - 0.5), -0.3, "#1c2028")
    ribs = np.minimum(abs(repeat(s.radius, 5.5)), abs(repeat(s.angle, np.pi / 6)) * s.radius)
    s.height += inside(ribs - 0.7, 0.4) * inside(abs(s.radius - 14.5) - 7.5) * 0.45
    s.slab(s.radius - 5.5, 0.5, "#56647a")
    return sunk(s, s.radius - 28, 6)


def worn_paint(s: Surface, mask: Field, colour: str, strength: float) -> Image.Image:
    s.paint(1, colour, 0)
    return s.render(mask * ramp(-1.3, 0.2, s.noise(9, 4, roughness=0.8)) * strength)


def bay_marking() -> Image.Image:
    s = centred(128, 88, 24, scale=2)
    corners = inside(abs(box(s.x, s.y, 58, 38)) - 2) * (abs(s.x) > 34) * (abs(s.y) > 16)
    cross = inside(stroke(abs(s.x), abs(s.y), [(0, 0), (13, 13)]) - 2)
    return worn_paint(s, np.maximum(corners, cross), "#b89a3a", 0.42)


def grate(width: int, height: int) -> Image.Image:
    s = centred(width + 16, height + 16, 25 + width)
    edge = box(s.x, s.y, width / 2, height / 2, 1)
    s.slab(edge, 0, s.mottled("#504034", "#342a26", 7), 1, 0.1)
    holes = inside(np.maximum(box(repeat(s.x, 6), repeat(s.y, 6), 1.7, 1.7, 0.6), edge + 4))
    s.lay(holes, -0.4, "#22120c", 0)
    s.emit(holes * ramp(-1.4, 1.6, s.noise(22, 2)) * 0.55, "#ff6018")
    return sunk(s, edge, 6)


def sleeping_eye() -> Image.Image:
    s = centred(104, 100, 26, scale=2)
    bulge = np.hypot(s.x * 0.8, s.y)
    lid = s.y - 13 + s.x**2 / 70
    s.paint(1, s.mottled("#987058", "#845c50", 14), 0.4)
    s.height += np.exp(-(bulge / 23) ** 4) * 9 - np.exp(-(lid / 2) ** 2) * ramp(34, 26, abs(s.x)) * 2
    lashes = inside(abs(repeat(s.x * (1 - lid / 40), 7)) - 1 + lid / 12, 0.4) * (lid > 0)
    s.paint(np.maximum(inside(abs(lid) - 1.3, 0.5), lashes) * ramp(33, 27, abs(s.x)), "#30181c")
    return s.render(ramp(40, 27, bulge), 0.25)


def suture() -> Image.Image:
    s = centred(128, 48, 27, scale=2)
    seam = s.y - np.sin(s.x / 19) * 5
    gape = 3 * np.sqrt(np.clip(1 - (s.x / 54) ** 2, 0, 1))
    s.paint(1, mix(rgb("#2c0e14"), rgb("#7c5c48"), ramp(-1, 1, abs(seam) - gape)), 0.4)
    s.height += np.exp(-((abs(seam) - gape - 2.5) / 3) ** 2) * 1.4
    s.tube(stroke(repeat(s.x, 11), seam, [(-1.5, -7), (1.5, 7)]) + (abs(s.x) > 44) * 9, 0.9, 1.4, "#7c7468")
    return s.render(ramp(17, 7, abs(seam)) * ramp(62, 48, abs(s.x)))


def pores() -> Image.Image:
    s = centred(96, 96, 40, scale=2)
    _, centre = s.cells(16, 1)
    s.paint(1, mix(rgb("#30181a"), rgb("#886c54"), ramp(2, 4.5, centre)), 0.3)
    s.height += np.exp(-((centre - 5.5) / 2.6) ** 2) * 2
    return s.render(ramp(11, 6, centre) * ramp(46, 30, s.radius))


def creeping_veins() -> Image.Image:
    """They spread from the middle, which the game puts under a wall."""
    s = centred(200, 200, 41, scale=2)
    s.paint(1, s.mottled("#70282c", "#481820", 12), 0.5)
    wander = s.angle + s.noise(34, 2) * 0.11
    swell = np.zeros_like(s.x)
    for count, reach, girth in ((9, 96, 5.5), (23, 66, 3.4)):
        width = girth * np.clip(1 - s.radius / (reach + s.noise(60, 1) * 9), 0, 1)
        across = repeat(wander, 2 * np.pi / count) * s.radius
        swell = np.maximum(swell, np.sqrt(np.maximum(width**2 - across**2, 0)))
    s.height += swell
    return s.render(np.maximum(ramp(0, 0.8, swell), ramp(60, 10, s.radius) * 0.7) * 0.9)


def puddle() -> Image.Image:
    """Wash water, which mirrors a little of the roof."""
    s = centred(128, 100, 42, scale=2)
    edge = np.hypot(s.x * 0.75, s.y) - 30 + s.noise(30, 2) * 6
    s.paint(1, mix(rgb("#28343c"), rgb("#78909c"), ramp(0.2, 1.4, s.noise(26, 2, tall=0.2)) * 0.7), 0.5)
    s.height += ramp(1, -2, edge) * 0.7
    return s.render(inside(edge, 0.6) * 0.5)


def grime(seed: int) -> Image.Image:
    s = centred(160, 160, seed, scale=2)
    s.paint(1, "#ffffff")
    return s.render(ramp(0, 1.6, s.noise(30, 5, roughness=0.7) * 0.4 + 1.5 - s.radius / 36) * ramp(78, 56, s.radius))


def killing_ring() -> Image.Image:
    """The mark on an elite's floor: a saw's outline around two crossed cleavers."""
    s = centred(300, 300, 28, scale=2)
    teeth = inside(s.radius - 130 - 15 * (s.angle * 28 / (2 * np.pi) % 1), 0.6) * inside(122 - s.radius, 0.5)
    mask = np.maximum(teeth, inside(abs(s.radius - 112) - 1.5, 0.5))
    for side in (-1, 1):
        along, across = (s.x * side - s.y) * 0.707, (s.x * side + s.y) * 0.707
        blade = np.maximum(box(along - 52, across - 14, 38, 22, 4), 4.5 - np.hypot(along - 78, across - 3))
        mask = np.maximum(mask, inside(np.minimum(blade, box(along + 34, across, 50, 6, 5)), 0.5))
    return worn_paint(s, mask, "#1c0606", 0.68)


def drag_mark() -> Image.Image:
    """Where something was hauled away."""
    s = centred(64, 240, 30, scale=2)
    across = abs(s.x - np.sin(s.y / 48) * 12)
    bent = ((s.x + 32 - np.sin(s.y / 48) * 12) * s.scale).astype(int) % s.x.shape[1]
    streaks = np.take_along_axis(s.noise(2.2, 2, tall=40), bent, 1)
    s.paint(1, "#c0c0c0", 0.2)
    smear = ramp(22, 12, across + s.noise(9) * 2) * ramp(-0.9, 0.7, streaks + 0.9 - abs(s.y + 20) / 55)
    return s.render(smear * ramp(119, 90, abs(s.y)))


def lamp_beam() -> Image.Image:
    """A wall lamp's light in dusty air, barred by its cage. The lamp is at the middle of the top edge."""
    s = Surface(280, 240, 39, scale=1)
    x, y = s.x - 140, s.y + 22
    slant = x / y
    bars = 0.8 + 0.2 * np.cos(slant * 21)
    return to_image(rgb("#ffffff"), ramp(0.72, 0.42, abs(slant)) * bars * ramp(0, 14, s.y)
                    * np.clip(1 - np.hypot(x, s.y) / 238, 0, 1) ** 1.5 * ramp(140, 110, abs(x)))


def skylight() -> Image.Image:
    """Light through a barred roof window, at a slant."""
    s = centred(240, 180, 31, scale=1)
    x = s.x - s.y * 0.4
    panes = inside(box(repeat(x, 42), repeat(s.y, 76), 17, 33), 3.5) * inside(box(x, s.y, 82, 74), 4)
    return to_image(rgb("#ffffff"), panes * (0.45 + 0.55 * ramp(80, -70, s.y)))
