"""The sculptor, the cache's fingerprints and the atlas packer."""
from __future__ import annotations

import sys
import tempfile
import unittest
from itertools import combinations
from math import pi
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from art.atlas import PAGE_LIMIT, pack, write_atlas  # noqa: E402
from art.fingerprint import Fingerprinter  # noqa: E402
from art.materials import BONE  # noqa: E402
from art.relief import Relief  # noqa: E402
from art.sprite import Cell, painted, sculpted  # noqa: E402

RECIPE = """
SIZE = 3
UNUSED = 1
def helper():
    return SIZE * 2
def other():
    return 5
def draw(phase=0):
    return [helper() + phase for _ in range(4)]
"""


def cell(name: str, width: int, height: int, colour: str = "red") -> Cell:
    return Cell(name, Image.new("RGBA", (width, height), colour), (1, 2), 1, 0)


def ball(x: float, y: float) -> Relief:
    r = Relief(40, 24, ink=0)
    r.blob(x, y, 0, 4, 4, BONE)
    return r


def fingerprint(source: str, *arguments: object) -> str:
    module: dict = {"__name__": "art.sets.example"}
    exec(source, module)
    return Fingerprinter().of(sculpted("example", module["draw"], *arguments))


class SculptorTest(unittest.TestCase):
    def test_transforms_move_turn_scale_and_mirror(self) -> None:
        r = Relief(40, 24, ink=0)
        with r.at(2, 0, 0, pi / 2, 2, flip=True):
            r.blob(3, 1, 0, 2, 2, BONE)
            self.assertAlmostEqual(r.top(3, 1), 2, 1)
        np.testing.assert_allclose(r.height.clip(0), ball(4, 6).height.clip(0), atol=0.05)

    def test_shapes_beyond_the_canvas_draw_nothing(self) -> None:
        r = ball(100, -100)
        r.limb([(0, 90, 0, 2), (0, 99, 0, 2), (5, 120, 0, 2)], BONE)
        r.carve(-90, 0, 3, 3, 1)
        self.assertIsNone(r.render().getbbox())

    def test_a_tall_shape_casts_its_shadow_away_from_the_lamp(self) -> None:
        r = Relief(40, ink=0)
        r.box(0, 0, 0, 20, 20, BONE.tinted("#c0c0c0", "#c0c0c0").clean())
        r.box(0, 0, 14, 4, 4, BONE)
        grey = r.render(1).convert("L")
        self.assertLess(grey.getpixel((26, 26)), grey.getpixel((13, 13)) * 0.75)

    def test_trimming_keeps_the_origin_in_both_tiers(self) -> None:
        baked = sculpted("ball", ball, 10, -3, origin=(2, 1)).bake()
        for tier in (baked.sd, baked.hd):
            middle = (np.array(tier.image.size) / 2 - tier.origin) / tier.scale
            np.testing.assert_allclose(middle, (8, -4), atol=0.5)

    def test_clear_pixels_beside_an_edge_take_its_colour(self) -> None:
        def dot(scale: int) -> Image.Image:
            image = Image.new("RGBA", (4 * scale, 4 * scale))
            image.paste("#20c040", (scale, scale, 3 * scale, 3 * scale))
            return image

        np.testing.assert_allclose(painted("dot", dot).bake().hd.image.getpixel((0, 0)), (32, 192, 64, 0), atol=1)


class FingerprintTest(unittest.TestCase):
    def test_follows_all_that_a_sprite_reaches(self) -> None:
        for old, new in (("SIZE = 3", "SIZE = 4"), ("* 2", "+ 2"), ("phase=0", "phase=1"), ("+ phase", "- phase")):
            self.assertNotEqual(fingerprint(RECIPE), fingerprint(RECIPE.replace(old, new)), new)
        self.assertNotEqual(fingerprint(RECIPE, BONE), fingerprint(RECIPE, BONE.clean()))

    def test_ignores_the_rest_of_its_file(self) -> None:
        for old, new in (("UNUSED = 1", "UNUSED = 2"), ("return 5", "return 6"), ("def draw", "# note\n\ndef draw")):
            self.assertEqual(fingerprint(RECIPE), fingerprint(RECIPE.replace(old, new)), new)


class AtlasTest(unittest.TestCase):
    def test_sprites_keep_apart_and_within_their_pages(self) -> None:
        dice = Random(1)
        cells = [cell(str(i), dice.randint(1, 1200), dice.randint(1, 1200)) for i in range(60)]
        pages = pack(cells, 2)
        self.assertGreater(len(pages), 1)
        self.assertCountEqual([place.cell.name for page in pages for place in page], [each.name for each in cells])
        for page in pages:
            boxes = [(p.x - 2, p.y - 2, p.x + p.cell.image.width + 2, p.y + p.cell.image.height + 2) for p in page]
            self.assertTrue(0 <= np.min(boxes) and np.max(boxes) <= PAGE_LIMIT)
            for a, b in combinations(boxes, 2):
                self.assertTrue(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1])

    def test_a_sprite_too_big_for_a_page_is_named(self) -> None:
        with self.assertRaisesRegex(ValueError, "title/wall"):
            pack([cell("title/wall", PAGE_LIMIT, 8)], 1)

    def test_the_index_points_at_the_pixels_and_other_sets_are_left_alone(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file in ("ui_7.png", "ui_extra_0.png", "ui_extra.atlas"):
                (folder / file).touch()
            write_atlas(folder, "ui", [cell("red", 5, 3), cell("blue", 2, 9, "blue")], "png", 1)
            self.assertCountEqual([path.name for path in folder.iterdir()],
                                  ["ui.atlas", "ui_0.png", "ui_extra_0.png", "ui_extra.atlas"])
            rows = [line.split() for line in (folder / "ui.atlas").read_text().splitlines()[1:]]
            self.assertEqual([row[4:] for row in rows], [list("291210"), list("531210")])
            for colour, page, *numbers in rows:
                x, y, width, height = map(int, numbers[:4])
                with Image.open(folder / page) as image:
                    self.assertEqual(image.crop((x, y, x + width, y + height)).tobytes(),
                                     cell(colour, width, height, colour).image.tobytes())


if __name__ == "__main__":
    unittest.main()
