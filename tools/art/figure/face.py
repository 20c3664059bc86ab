"""Features that still read when they are five pixels wide. They follow the pose: shut in pain, crossed in death."""
from __future__ import annotations

from collections.abc import Sequence
from math import cos, pi, sin, tau

from art.fields import Point, lerp

from .rig import INK, Figure

WHITE, THROAT, TONGUE = "#fffdf2", "#48060e", "#e8485c"
SOCKET, GORE = "#480c24", "#b00c1c"
LINE = 0.6


def _oval(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return [(x + rx * cos(i * tau / 18), y + ry * sin(i * tau / 18)) for i in range(18)]


def inked(f: Figure, outline: Sequence[Point], colour: str, glow: float = 0.5, line: float = LINE) -> None:
    """A flat patch of colour with a line round it."""
    f.stroke([*outline, outline[0]], line * 1.5, INK, gloss=0)
    f.fill(outline, colour, gloss=0.5, glow=glow)


def eye(f: Figure, x: float, y: float, rx: float, ry: float, scowl: float = 0, *, lid: float = 0.2, white: str = WHITE,
        iris: str | None = None, pupil: float = 0.45, look: Point = (0.3, 0.1), glow: float = 0.7) -> None:
    """`scowl` is the slope of the lid: positive falls toward +x, as the left eye of an angry face does."""
    pose, inward = f.pose, -1 if scowl < 0 else 1
    if pose.fall:
        for side in (-1, 1):
            f.stroke([(x - rx * 0.7, y - rx * 0.7 * side), (x + rx * 0.7, y + rx * 0.7 * side)], 0.85, INK)
        return
    if pose.hurt:
        f.stroke([(x - rx * inward, y - ry * 0.6), (x + rx * 0.7 * inward, y), (x - rx * inward, y + ry * 0.5)], 1, INK)
        return
    if pose.blink or pose.glad:
        bend = -0.6 if pose.glad else 0.3
        f.stroke([(x + rx * cos(i * pi / 5), y + 0.8 + ry * bend * sin(i * pi / 5)) for i in range(6)], 0.85, INK)
        return
    lid *= 1 - 0.8 * pose.wind

    def lidded(outline: list[Point]) -> list[Point]:
        return [(px, max(py, y - ry * (1 - 2 * lid) + (px - x) * scowl)) for px, py in outline]

    f.spot(x, y + 0.6, rx * 1.7, ry * 1.7, SOCKET, f.gloom, 0.8)
    f.carve(x, y, rx * 1.2, ry * 1.2, -min(rx, ry) * 0.22)
    inked(f, lidded(_oval(x, y, rx, ry)), white, glow)
    gaze, size = (x + look[0] * rx, y + look[1] * ry), min(rx, ry) * pupil * (1 - 0.25 * pose.wind)
    if iris:
        f.fill(lidded(_oval(*gaze, size * 1.55, size * 1.6)), iris, gloss=0.4, glow=0.8)
    if pupil:
        f.fill(lidded(_oval(*gaze, size, size * 1.15)), INK, gloss=0)
        f.spot(gaze[0] - size * 0.35, gaze[1] - size * 0.3, size * 0.3, size * 0.3, WHITE, glow=1)


def mouth(f: Figure, x: float, y: float, half_width: float, gape: float, *, smile: float = 0, teeth: int = 4,
          fang: float = 2.6, lower: bool = True, blunt: bool = False, throat: str = THROAT) -> None:
    """Hangs from its upper lip at `y`. `smile` lifts the corners by that much."""
    def lip(t: float, drop: float) -> Point:
        return x + half_width * t, y - smile * t * t + drop * max(1 - abs(t) ** 2.6, 0) ** 0.55

    spots = [cos(i * pi / 12) for i in range(13)]
    outline = [*(lip(t, -gape * 0.12) for t in spots), *(lip(-t, gape) for t in spots[1:-1])]
    f.carve(x, y + gape * 0.4, half_width, gape * 0.7, 1)
    inked(f, outline, throat, 0.6)
    if gape > 4.5:
        f.spot(x - half_width * 0.1, y + gape * 0.78, half_width * 0.5, gape * 0.2, TONGUE, gloss=1, glow=0.4)
    for row, count in ((0, teeth), (1, (teeth - 1) * lower)):
        for tooth in range(count):
            middle, half = (tooth - (count - 1) / 2) * 1.7 / teeth, (0.72 if blunt else 0.85) / teeth
            left, right = (lip(middle + side * half, lerp(-gape * 0.12, gape, row)) for side in (-1, 1))
            bite = min(fang * (1, 0.75)[(tooth + row) % 2], gape * 0.8) * (1 - 2 * row)
            tips = [(right[0], right[1] + bite), (left[0], left[1] + bite)]
            point = [((left[0] + right[0]) / 2, (left[1] + right[1]) / 2 + bite * 1.15)]
            f.fill([left, right, *(tips if blunt else point)], WHITE, gloss=0.6, glow=0.6)


def dribble(f: Figure, x: float, y: float, length: float, colour: str = GORE) -> None:
    f.stroke([(x - 1, y), (x, y + 1), (x, y + length)], 0.7, colour, gloss=1)
    f.spot(x, y + length, 1, 1.2, colour, gloss=1)


def blush(f: Figure, x: float, y: float, radius: float, colour: str = "#f04840", opacity: float = 0.45) -> None:
    f.spot(x, y, radius, radius * 0.75, colour, opacity, 1, glow=0.2)
