"""The sculptor, the cache's fingerprints, the atlas packer and the baker."""
from __future__ import annotations

import subprocess
import sys
import tempfile
import unittest
from itertools import combinations
from math import pi
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

TOOLS = Path(__file__).resolve().parents[2] / "tools"
sys.path.insert(0, str(TOOLS))

from art.atlas import PAGE_LIMIT, pack, write_atlas  # noqa: E402
from art.bake import Bakery  # noqa: E402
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
    return Cell(name, Image.new("RGBA", (width, height), colour), (1, 2), 1)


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

    def test_each_part_has_pages_of_its_own_and_a_part_that_is_gone_leaves_none(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "ui-green_0.png").touch()
            write_atlas(folder, "ui", [cell("red", 5, 3), cell("blue", 2, 9)], "png", 1,
                        lambda sprite: "cold" if sprite == "blue" else "")
            self.assertCountEqual([path.name for path in folder.iterdir()], ["ui.atlas", "ui_0.png", "ui-cold_0.png"])
            rows = [line.split()[:2] for line in (folder / "ui.atlas").read_text().splitlines()[1:]]
            self.assertEqual(rows, [["blue", "ui-cold_0.png"], ["red", "ui_0.png"]])

    def test_the_index_points_at_the_pixels_and_other_sets_are_left_alone(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file in ("ui_7.png", "ui_extra_0.png", "ui_extra.atlas"):
                (folder / file).touch()
            write_atlas(folder, "ui", [cell("red", 5, 3), cell("blue", 2, 9, "blue")], "png", 1)
            self.assertCountEqual([path.name for path in folder.iterdir()],
                                  ["ui.atlas", "ui_0.png", "ui_extra_0.png", "ui_extra.atlas"])
            rows = [line.split() for line in (folder / "ui.atlas").read_text().splitlines()[1:]]
            self.assertEqual([row[4:] for row in rows], [list("29121"), list("53121")])
            for colour, page, *numbers in rows:
                x, y, width, height = map(int, numbers[:4])
                with Image.open(folder / page) as image:
                    self.assertEqual(image.crop((x, y, x + width, y + height)).tobytes(),
                                     cell(colour, width, height, colour).image.tobytes())


class BakerTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.assertEqual(self.bake(), 2)

    def bake(self, second_x: float = 5, preview: bool = False) -> int:
        sprites = [sculpted("ball/first", ball, 0, 0), sculpted("ball/second", ball, second_x, 0)]
        return Bakery(self.root).bake_set("balls", sprites, preview)

    def files(self, folder: str) -> dict[str, bytes]:
        return {f"{path.parent.name}/{path.name}": path.read_bytes() for path in (self.root / folder).glob("*/*")}

    def test_writes_both_tiers_and_three_kinds_of_sheet(self) -> None:
        self.assertCountEqual(self.files("assets"),
                              ["sd/balls.atlas", "sd/balls_0.png", "hd/balls.atlas", "hd/balls_0.webp"])
        self.assertCountEqual(self.files("build/art/sheets"),
                              ["balls/hd_0.png", "balls/sd_0.png", "balls/silhouettes_0.png"])

    def test_draws_only_what_changed(self) -> None:
        before = self.files("assets")
        self.assertEqual(self.bake(), 0)
        self.assertEqual(self.files("assets"), before)
        self.assertEqual(self.bake(second_x=9), 1)
        self.assertNotEqual(self.files("assets"), before)

    def test_a_preview_leaves_the_assets_alone(self) -> None:
        before = self.files("assets")
        self.assertEqual(self.bake(second_x=9, preview=True), 1)
        self.assertEqual(self.files("assets"), before)

    def test_lost_and_damaged_files_are_made_again(self) -> None:
        before = self.files("assets"), self.files("build/art/sheets")
        (self.root / "assets/sd/balls_0.png").unlink()
        (self.root / "assets/hd/balls.atlas").write_text("scribble")
        (self.root / "build/art/sheets/balls/hd_0.png").unlink()
        cached = next((self.root / "build/art/cache/balls").iterdir())
        cached.write_bytes(cached.read_bytes()[:100])
        self.assertEqual(self.bake(), 1)
        self.assertEqual((self.files("assets"), self.files("build/art/sheets")), before)

    def test_a_name_that_would_break_the_index_is_refused(self) -> None:
        for names in (["twin", "twin"], ["two words"]):
            with self.assertRaisesRegex(SystemExit, f"balls: .*'{names[0]}'"):
                Bakery(self.root).bake_set("balls", [sculpted(name, ball, 0, 0) for name in names])

    def test_the_command_names_a_bad_argument(self) -> None:
        for arguments in (["sausages"], ["held", "--only", "sausages"]):
            run = subprocess.run([sys.executable, "-B", str(TOOLS / "bake_art"), *arguments], capture_output=True,
                                 text=True, check=False)
            self.assertEqual(run.returncode, 2)
            self.assertIn("sausages", run.stderr)


if __name__ == "__main__":
    unittest.main()
