"""The four floors, and the flat features sunk into them. Nothing here may look as if it blocks or hurts."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, mix, ramp, rgb
from art.resample import to_image
from art.surface import Surface, box, centred, inside, repeat, stroke

TILE = 256


def scratches(s: Surface, amount: float) -> Field:
    return inside(np.abs(s.noise(70, 1)) - 0.004, 0.008) * ramp(0.4, 1.4, s.noise(14, 2)) * amount


def abattoir_floor() -> Image.Image:
    s = Surface(TILE, TILE, 11)
    u, v, column, row = repeat(s.x, 32), repeat(s.y, 32), s.x // 32, s.y // 32
    tone, fate = s.per_cell(column, row), s.per_cell(column, row)
    s.paint(1, s.mottled("#5c5c58", "#3c3c3c", 9))
    s.height += s.noise(1.5, 2) * 0.08
    chips = ramp(1.5, 2.2, s.noise(5)) * 1.6
    corner = box(u, v, 15.4, 15.4, 1.5) + chips * ramp(11, 15, np.maximum(abs(u), abs(v)))
    glaze = s.mottled("#859494", "#748285", 40) * (0.93 + 0.1 * tone + 0.045 * ((column + row) % 2))[..., None]
    s.slab(corner, 0, glaze, 0.9, 0.22)
    s.height += (u * (tone - 0.5) + v * (fate - 0.5)) * 0.02 * inside(corner)
    s.paint(ramp(-4, 0.5, corner + s.noise(18) * 1.6) * 0.26, "#464236", 0.05)
    s.paint(ramp(-1.8, 0, corner) * ramp(0.3, 1.4, s.noise(50)) * 0.75, "#3a1a18")
    s.paint(ramp(0.2, 2.2, s.noise(44, 5, roughness=0.65)) * 0.2, "#504a42", 0.05)
    s.paint(ramp(2.3, 2.7, s.noise(2.5, 2)) * 0.4, "#3e2622")
    s.paint(scratches(s, 0.25), "#a4b0ac")
    return s.render()


def plant_floor() -> Image.Image:
    s = Surface(TILE, TILE, 12)
    shifted = (s.x + (s.y // 64 % 2) * 64) % TILE
    u, v, tone = repeat(shifted, 128), repeat(s.y, 64), s.per_cell(shifted // 128, s.y // 64)
    s.paint(1, "#161c24")
    edge = box(u, v, 63.4, 31.4, 2)
    s.slab(edge, 0, s.mottled("#4d6079", "#3b4a60", 36) * (0.88 + 0.2 * tone)[..., None], 1, 0.2)
    a, b = repeat(s.x, 8), repeat(s.y, 8) * np.where((s.x // 8 + s.y // 8) % 2, 1, -1)
    lug = np.clip(1 - ((a + b) / 5.6) ** 2 - ((a - b) / 1.7) ** 2, 0, 1) * inside(edge + 7.5)
    wear = ramp(-1.4, 1.0, s.noise(60, 2))
    s.height += np.sqrt(lug) * (0.16 + 0.26 * wear)
    s.paint(lug * 0.2, "#7f93a8")
    s.tube(np.hypot(repeat(u, 24), abs(v) - 27.5), 1.5, 0.2, "#5d6e82", 0.5)
    s.paint(ramp(-6, 0, edge + s.noise(12) * 2) * 0.35, "#222428", 0.05)
    s.paint(ramp(0.6, 1.9, s.noise(48, 5)) * 0.45, "#20252f", 0.4)
    s.paint(ramp(1.2, 2.0, s.noise(16, 4)) * ramp(-12, 0, edge) * 0.55, "#54402e", 0)
    s.paint(scratches(s, 0.3), "#93a6b8")
    return s.render()


def oxide_floor() -> Image.Image:
    """Green-painted plates, with rust eating in from every seam."""
    s = Surface(TILE, TILE, 13)
    shifted = (s.y + (s.x // 64 % 2) * 64) % TILE
    u, v, tone = repeat(s.x, 64), repeat(shifted, 128), s.per_cell(s.x // 64, shifted // 128)
    edge = box(u, v, 31.3, 63.3, 2)
    s.paint(1, "#1a0e08")
    s.slab(edge, 0, s.mottled("#4c524a", "#3c423e", 26) * (0.88 + 0.2 * tone)[..., None], 1.2, 0.2)
    bloom = s.noise(56, 6, roughness=0.56) * 0.6 + ramp(-20, 0, edge) * 1.1 + tone * 0.7 + 0.1
    plate = inside(edge)
    s.paint(ramp(-0.2, 0.7, bloom) * 0.45 * plate, "#644830")
    s.paint(ramp(0.62, 0.72, bloom) * 0.9 * plate, s.mottled("#6c4428", "#583824", 9), 0)
    s.paint(ramp(1.3, 2.2, bloom) * 0.7 * plate, s.mottled("#522c1a", "#3e2216", 5))
    s.height += (ramp(0.6, 1.2, bloom) * s.noise(1.6, 2) * 0.05 - ramp(0.6, 0.72, bloom) * 0.12) * plate
    for rivets in (np.hypot(abs(u) - 26.5, repeat(v, 16)), np.hypot(repeat(u, 16), abs(v) - 58.5)):
        s.paint(inside(rivets - 2.5, 2) * 0.35, "#341c10")
        s.tube(rivets, 1.7, 0.3, "#7e5a3c", 0.3)
    s.paint(scratches(s, 0.25), "#9c9480")
    return s.render()


def flesh_floor() -> Image.Image:
    """Wet membrane, stretched over muscle and threaded with veins."""
    s = Surface(TILE, TILE, 14)
    border, centre = s.cells(15, 5)
    turn = 2 * np.pi / TILE
    fibres = np.sin((s.x * 36 + s.y * 24) * turn + s.noise(90, 2) * 9 + s.noise(6, 1) * 0.5)
    bare = ramp(-0.5, 0.7, s.noise(80, 3) + ramp(2, 18, border) - 0.6)
    s.paint(1, s.mottled("#6c4442", "#523036", 44), 0.22)
    s.paint(bare * 0.8, mix(rgb("#4e2028"), rgb("#683030"), fibres * 0.5 + 0.5), 0.3)
    s.height += s.blur(np.sqrt(np.clip(border, 0.02, 20)), 1.5) * 1.15 - centre * 0.03 + fibres * bare * 0.11
    sinew = np.clip(1 - (border / (2.2 + s.noise(30, 1).clip(-1, 2))) ** 2, 0, 1)
    s.paint(inside(border - 3, 5) * 0.4, "#381820")
    s.paint(sinew * 0.6, "#7c584e", 0.3)
    s.height += s.blur(sinew, 0.6) * 1.5
    for grain, width, colour in ((84, 0.04, "#383048"), (40, 0.024, "#42161e")):
        vein = np.clip(1 - (s.noise(grain, 3, roughness=0.35) / (width * 2)) ** 2, 0, 1)
        vein *= ramp(-0.5, 0.7, s.noise(60, 1))
        s.paint(vein * 0.7, colour)
        s.height += s.blur(vein, 0.6) * 0.8
    return s.render()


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


def broken_tiles() -> Image.Image:
    """Centred on a corner of the floor's tiles."""
    s = centred(72, 72, 29)
    border, _ = s.cells(26, 0.8)
    hole = np.maximum(np.hypot(s.x - 7, s.y - 5) - 17 + np.round(s.noise(12, 1) * 1.5) * 2.5, -s.x - 12)
    s.paint(1, "#242628")
    s.height += 0.8
    s.lay(inside(hole), s.noise(1.5, 2) * 0.1 + np.sin(s.y * 2) * 0.12, s.mottled("#5c564e", "#403a38", 6), 0)
    return s.render(np.maximum(inside(hole - 0.5), inside(border - 0.35) * ramp(34, 14, s.radius) * 0.7))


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


def buried_ribs() -> Image.Image:
    s = centred(160, 104, 26, scale=2)
    s.paint(1, "#4a2834")
    bone = s.mottled("#94786c", "#6c4c4c", 10)
    span = 46 * np.sqrt(np.clip(1 - (s.x / 82) ** 2, 0.01, 1))
    rib = abs(repeat(s.x - s.y**2 / 110, 17))
    girth = 3.3 * np.sqrt(np.clip(1 - (s.y / span) ** 2, 0, 1))
    s.tube(rib, girth, -1, bone, 0.2)
    s.tube(abs(s.y), 4.2 + 1.4 * np.cos(s.x * np.pi * 2 / 8.5), -1, bone, 0.2)
    cover = np.maximum(inside(rib - girth - 1, 2) * ramp(0, 1, girth), inside(abs(s.y) - 7, 2))
    return s.render(cover * ramp(78, 52, abs(s.x)) * ramp(-2.4, 0.8, s.noise(20)) * 0.8)


def suture() -> Image.Image:
    s = centred(128, 48, 27, scale=2)
    seam = s.y - np.sin(s.x / 19) * 5
    gape = 3 * np.sqrt(np.clip(1 - (s.x / 54) ** 2, 0, 1))
    s.paint(1, mix(rgb("#2c0e14"), rgb("#6c3a38"), ramp(-1, 1, abs(seam) - gape)), 0.4)
    s.height += np.exp(-((abs(seam) - gape - 2.5) / 3) ** 2) * 1.4
    s.tube(stroke(repeat(s.x, 11), seam, [(-1.5, -7), (1.5, 7)]) + (abs(s.x) > 44) * 9, 0.9, 1.4, "#7c7468")
    return s.render(ramp(17, 7, abs(seam)) * ramp(62, 48, abs(s.x)))


def grime(seed: int) -> Image.Image:
    s = centred(160, 160, seed, scale=2)
    s.paint(1, "#ffffff")
    return s.render(ramp(0, 1.6, s.noise(30, 5, roughness=0.7) * 0.4 + 1.5 - s.radius / 36) * ramp(78, 56, s.radius))


def killing_ring() -> Image.Image:
    """The mark on a boss's floor: a saw's outline around two crossed cleavers."""
    s = centred(300, 300, 28, scale=2)
    teeth = inside(s.radius - 130 - 15 * (s.angle * 28 / (2 * np.pi) % 1), 0.6) * inside(122 - s.radius, 0.5)
    mask = np.maximum(teeth, inside(abs(s.radius - 112) - 1.5, 0.5))
    for side in (-1, 1):
        along, across = (s.x * side - s.y) * 0.707, (s.x * side + s.y) * 0.707
        blade = np.maximum(box(along - 52, across - 14, 38, 22, 4), 4.5 - np.hypot(along - 78, across - 3))
        mask = np.maximum(mask, inside(np.minimum(blade, box(along + 34, across, 50, 6, 5)), 0.5))
    return worn_paint(s, mask, "#160808", 0.45)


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
