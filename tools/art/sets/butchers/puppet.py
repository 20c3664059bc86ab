"""A butcher is baked in parts, which the game joins so that the arms can follow any aim."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import pi, tau

from art.figure.frames import WALK_FRAMES, Creature, pinned
from art.figure.parts import fist, shoe
from art.figure.pose import Gait, Pose
from art.figure.rig import Figure
from art.materials import Material
from art.sprite import Sprite, sculpted

# The game joins the parts at the same places: see butcher_puppet.cpp.
RADIUS = 20
HIPS = (0, 11)
NECK = (1, -8)
HEAD_RISE = 10  # from the neck to the middle of the head
SHOULDER = (12, -2)
ARM_BONE = 12

CANVAS = 104
GAIT = Gait(stride=6.5, lift=4.5)
DEATH_FRAMES = 8
HEADS = {"head": Pose(), "head_back": Pose(back=True), "head_blink": Pose(blink=True), "head_hurt": Pose(hurt=True),
         "head_glad": Pose(glad=True)}

Part = Callable[[Figure], None]


@dataclass(frozen=True)
class Puppet:
    head: Part  # about its own middle
    torso: Part  # about the middle of the hit circle
    sleeve: Material
    forearm: Material
    glove: Material
    trousers: Material
    boots: Material
    girth: float  # of the arms

    def legs(self, f: Figure) -> None:
        f.leg((6.5, HIPS[1]), -3, 4.8, self.trousers, shoe(self.boots, 1.1), pi)
        f.leg((-6.5, HIPS[1]), -0.5, 5, self.trousers, shoe(self.boots, 1.1))

    def trunk(self, f: Figure) -> None:
        with f.at(0, -1.5, stretch=(1.05, 0.93)):
            self.torso(f)

    def leaping(self, f: Figure) -> None:
        for hip, foot, z, tilt in ((6, (14, 17), -3, -0.6), (-6, (-16, 17), 0, 1.1)):
            f.limb([(hip, HIPS[1], z, 5), (*foot, z, 3.6)], self.trousers)
            with f.at(*foot, z + 1, tilt):
                shoe(self.boots, 1.1)(f)

    def upper_arm(self, f: Figure) -> None:
        f.limb([(0, 0, 0, self.girth), (ARM_BONE - 2, 0, 0, self.girth * 0.88)], self.sleeve)

    def lower_arm(self, f: Figure) -> None:
        f.limb([(1, 0, 0, self.girth * 0.8), (ARM_BONE, 0, 0, self.girth * 0.62)], self.forearm)

    def whole(self, f: Figure) -> None:
        """With the arms flung out, for the fall."""
        self.legs(f)
        with f.at(z=2):
            self.trunk(f)
        for side, z in ((1, -2), (-1, 10)):
            f.arm((side * SHOULDER[0], SHOULDER[1]), (side * 24, -4 - side * 5), z, self.girth, self.sleeve,
                  fist(self.glove))
        with f.head(NECK[0], NECK[1] - HEAD_RISE, 14, HEAD_RISE):
            self.head(f)

    def sprites(self, prefix: str) -> Iterator[Sprite]:
        for name, pose in HEADS.items():
            yield sculpted(f"{prefix}/{name}", _part, self.head, pose, origin=(0, HEAD_RISE))
        for name, back in (("torso", False), ("torso_back", True)):
            yield sculpted(f"{prefix}/{name}", _part, self.trunk, Pose(back=back), origin=HIPS)
        yield pinned(f"{prefix}/head/crown", "crown", _part, self.head, Pose())
        for frame in range(WALK_FRAMES):
            yield sculpted(f"{prefix}/legs_{frame}", _part, self.legs, Pose(frame * tau / WALK_FRAMES))
        for name, part in (("legs_still", self.legs), ("legs_leaping", self.leaping), ("upper_arm", self.upper_arm),
                           ("forearm", self.lower_arm), ("hand", fist(self.glove, 0.55 + self.girth * 0.09))):
            yield sculpted(f"{prefix}/{name}", _part, part, Pose())
        body = Creature(self.whole, RADIUS, replace(GAIT, lean=0))
        for frame in range(DEATH_FRAMES):
            # Only the last frame is seen for long enough to need every pixel.
            yield sculpted(f"{prefix}/death_{frame}", body.fallen, (frame + 1) / DEATH_FRAMES,
                           hd_scale=4 if frame + 1 == DEATH_FRAMES else 2)


def _part(sculpt: Part, pose: Pose, scale: int = 6) -> Figure:
    f = Figure(CANVAS, pose, RADIUS, GAIT, scale)
    f.light, f.gloom = 0.42, 0.15  # a butcher is the brightest thing on the floor
    sculpt(f)
    return f
