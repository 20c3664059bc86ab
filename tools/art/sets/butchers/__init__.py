"""The four butchers: the parts of the moving figure, a death and a portrait for each."""
from __future__ import annotations

from collections.abc import Iterator
from math import tau

from art.sprite import Sprite, sculpted

from . import figure, wardrobe
from .figure import Figure

WALK_FRAMES = 8
DEATH_STAGES = (0.04, 0.16, 0.32, 0.5, 0.72, 1.0)

BUTCHERS = {
    "the_butcher": Figure(wardrobe.BUTCHER, figure.butcher_head, figure.butcher_gear),
    "the_knacker": Figure(wardrobe.KNACKER, figure.knacker_head, figure.knacker_gear),
    "the_renderer": Figure(wardrobe.RENDERER, figure.renderer_head, figure.renderer_gear),
    "the_trimmer": Figure(wardrobe.TRIMMER, figure.trimmer_head, figure.trimmer_gear),
}


def sprites() -> Iterator[Sprite]:
    for butcher_id, body in BUTCHERS.items():
        name, outfit = f"butcher/{butcher_id}", body.outfit
        yield sculpted(f"{name}/torso", figure.torso, body, False)
        yield sculpted(f"{name}/hurt", figure.torso, body, True)
        yield sculpted(f"{name}/upper_arm", figure.upper_arm, outfit)
        yield sculpted(f"{name}/forearm", figure.forearm, outfit)
        yield sculpted(f"{name}/left_hand", figure.hand, outfit.left_hand, outfit.bulk)
        yield sculpted(f"{name}/right_hand", figure.hand, outfit.right_hand, outfit.bulk)
        for frame in range(WALK_FRAMES):
            yield sculpted(f"{name}/legs_{frame}", figure.legs, outfit, frame * tau / WALK_FRAMES)
        for frame, progress in enumerate(DEATH_STAGES):
            # Only the last frame is seen for long enough to need every pixel.
            yield sculpted(f"{name}/death_{frame}", figure.death, body, progress, hd_scale=4 if progress == 1 else 2)
