"""The skeleton. The origin is the middle of the hit circle, the figure faces +x, and its feet are on `floor`."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import atan2, cos, hypot, pi, sin

import numpy as np
from PIL import Image
from scipy import ndimage

from art.anatomy import Path, curve
from art.canvas import EMPTY
from art.fields import Point, lerp, ramp
from art.materials import BONE, MEAT, Material
from art.relief import Relief

from .pose import Gait, Pose

INK = "#14070c"
OUTLINE = 1.35
CONTOUR = 0.9  # the line round a part that overlaps another
CONTOUR_STEP = (1.6, 3.0)  # between these heights a step goes from no line to a full one
FOOT_ROOM = 4  # how far the feet are below the hit circle
FILL_LIGHT = 0.26  # keeps the edge of a small form from sinking into its outline

Extremity = Callable[["Figure"], None]


class Figure(Relief):
    def __init__(self, size: int, pose: Pose = Pose(), radius: float = 20, gait: Gait = Gait(), scale: int = 6) -> None:
        super().__init__(size, scale=scale, ink=OUTLINE, shadow=0.34)
        self.pose, self.radius, self.gait = pose, radius, gait
        self.floor = radius + FOOT_ROOM
        self.light = FILL_LIGHT
        self.gloom = 0.6  # of the shade round its eyes
        self.pins: dict[str, Point] = {}

    def pin(self, name: str, x: float, y: float) -> None:
        """Tell the game where this point is in each frame, so that it can hang something there."""
        place = self._frame @ (x, y, 0, 1)
        self.pins[name] = float(place[0]), float(place[1])

    # Frames, from the outermost

    @contextmanager
    def whole(self) -> Iterator[None]:
        """Hops, and topples backward when killed."""
        fall = self.pose.fall
        height = self.gait.hop * max(self.pose.swing(), 0) + self.radius * 0.5 * sin(pi * fall)
        with self.at(self.radius * 0.25 * fall, self.radius * 0.35 * fall - height, stretch=(1, 1 - 0.28 * fall**3)):
            with self.at(angle=-1.5 * fall):
                yield

    @contextmanager
    def trunk(self) -> Iterator[None]:
        """Bounces, leans and squashes about the hips."""
        pose, gait, hips = self.pose, self.gait, self.floor * 0.6
        rise = pose.swing(0.4) if gait.hop else pose.swing(pi / 2 - 0.3, 2)
        thrust = (pose.strike - 0.7 * pose.wind) * gait.lunge - 0.7 * pose.hurt
        tall = 1 + gait.squash * rise - 0.09 * pose.wind * gait.lunge - 0.06 * pose.hurt
        with self.at(4 * thrust, hips - gait.bounce * rise / 2, 0, gait.lean + gait.roll * pose.swing() + 0.24 * thrust,
                     stretch=(1 / tall, tall)), self.at(0, -hips):
            yield

    @contextmanager
    def head(self, x: float, y: float, z: float, neck: float = 9) -> Iterator[None]:
        """Nods a moment after the trunk, and comes off in death. `neck` is how far below its middle it is joined."""
        pose = self.pose
        if pose.fall:
            self.blob(x - 1, y + neck - 2, z - 2, neck * 0.7, 3, MEAT)
            self.limb([(x - 1, y + neck - 2, z, 1.4), (x - 1, y + neck - 7, z, 1.6)], BONE)
        nod = 0.045 * pose.swing(-0.9) + 0.1 * pose.strike - 0.14 * pose.wind - 0.12 * pose.hurt
        lag = 0.7 * pose.swing(-0.9, 1 if self.gait.hop else 2)
        with self.at(x + 7 * sin(pi * pose.fall) - 3 * pose.fall, y + neck + lag - 9 * pose.fall, z,
                     nod), self.at(0, -neck, 0, 1.1 * pose.fall):
            yield

    # Shapes

    def lump(self, outline: Path, z: float, material: Material, depth: float = 4, blend: float = 0) -> None:
        """A cushion with a smooth outline through these points."""
        self.plate(curve(outline, 4, closed=True), z, material, depth * 1.5, blend, puff=depth)

    def tube(self, path: Path, z: float, material: Material, blend: float = 0, ribs: float = 0) -> None:
        """A smooth limb through points of x, y and radius."""
        self.limb(curve([(x, y, z, radius) for x, y, radius in path], 3), material, blend, ribs)

    def leg(self, hip: Point, z: float, girth: float, material: Material, foot: Extremity, beat: float = 0,
            splay: float = 0) -> None:
        """`beat` is its place in the walk, in radians. A leg behind the figure (z < 0) stands further up the floor."""
        pose, gait = self.pose, self.gait
        ahead, raised = pose.swing(beat), max(pose.swing(beat + pi / 2), 0)
        if gait.hop:
            ahead, raised = -max(pose.swing(), 0), 0
        braced = cos(beat) * (2 * pose.wind + 4 * pose.strike) * gait.lunge
        x = hip[0] + splay + gait.stride * ahead - braced
        y = self.floor - 2.6 - 1.2 * (z < 0) - gait.lift * raised
        knee = ((hip[0] + x) / 2 + 0.8 + 2.2 * raised, (hip[1] + y) / 2 - raised)
        self.limb([(*hip, z, girth), (*knee, z, girth * 0.88), (x, y, z, girth * 0.72)], material)
        with self.at(x, y, z + girth * 0.4, raised * 0.3 - ahead * 0.3 * (raised > 0.1)):
            foot(self)

    def arm(self, shoulder: Point, wrist: Point, z: float, girth: float, material: Material, hand: Extremity | None,
            bow: float = 2.5, turn: float = 0) -> None:
        """`bow` pushes the elbow out, clockwise of the reach. The hand is sculpted along +x, turned by `turn`."""
        dx, dy = wrist[0] - shoulder[0], wrist[1] - shoulder[1]
        length = hypot(dx, dy) + 1e-6
        elbow = (shoulder[0] + dx / 2 - dy / length * bow, shoulder[1] + dy / 2 + dx / length * bow)
        self.limb([(*shoulder, z, girth), (*elbow, z + 1, girth * 0.8), (*wrist, z + 2, girth * 0.72)], material)
        if hand:
            with self.at(*wrist, z + 2.5, atan2(wrist[1] - elbow[1], wrist[0] - elbow[0]) + turn):
                hand(self)

    def render(self, scale: int = 4) -> Image.Image:
        """Overlaps are inked as heavily as the outline, or at 1x the parts would run together."""
        width = round(2 * CONTOUR * self.scale) | 1
        step = ndimage.maximum_filter(self.height, width) - ndimage.grey_closing(self.height, 3)
        slope = np.hypot(*np.gradient(self.height))
        cliff = ndimage.maximum_filter((slope > CONTOUR_STEP[0] / 2) & (slope < -EMPTY / 10), width)
        self.paint(self.patch([(0, 0)], max(self.size)), ramp(*CONTOUR_STEP, step) * cliff * 0.85, INK, 0)
        self.materials = {replace(material, glow=lerp(self.light, 1, material.glow)): index
                          for material, index in self.materials.items()}
        return super().render(scale)
