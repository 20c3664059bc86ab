"""The baked cast and icons, read from assets/: whole, up to date, and each unlike the others."""
from __future__ import annotations

import sys
import unittest
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image, ImageEnhance, ImageOps

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.bake import set_module  # noqa: E402

ASSETS = ROOT / "assets"
HERDS = tuple(sorted(atlas.stem for atlas in (ASSETS / "sd").glob("*enemies.atlas")))
ZONE_BOSSES = tuple(sorted(atlas.stem for atlas in (ASSETS / "sd").glob("*_boss.atlas")))
CAST = ("butchers", "ghosts", "held", *HERDS, "bosses", *ZONE_BOSSES, "portraits", "quirks")
ICONS = ("icons", "extra_icons", "recipe_icons")
COUNTS = {"item": 123, "perk": 28, "active": 10, "weapon": 16, "recipe": 30}
TIERS = {"sd": 1, "hd": 4}
NEAR_COPY = 0.85
THUMBNAIL = 20


@cache
def read_set(tier: str, set_name: str) -> dict[str, Image.Image]:
    lines = (ASSETS / tier / f"{set_name}.atlas").read_text().splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    pages = {page: Image.open(ASSETS / tier / page).convert("RGBA") for page in {row[1] for row in rows}}
    sprites = {}
    for name, page, *numbers in rows:
        x, y, width, height = map(int, numbers[:4])
        sprites[name] = pages[page].crop((x, y, x + width, y + height))
    return sprites


def read_icons(tier: str) -> dict[str, Image.Image]:
    return {name: icon for set_name in ICONS for name, icon in read_set(tier, set_name).items()
            if name.count("/") == 1 and name.partition("/")[0] in COUNTS}


def signatures(icon: Image.Image) -> np.ndarray:
    """Unit vectors of outline and shading, blind to hue, size and margin: one for each flip and quarter turn."""
    icon = icon.crop(icon.getchannel("A").getbbox())
    square = ImageOps.pad(icon, (THUMBNAIL * 8, THUMBNAIL * 8))
    pixels = np.asarray(square.resize((THUMBNAIL, THUMBNAIL), Image.BILINEAR), float) / 255
    cover, value = pixels[..., 3], pixels[..., :3].max(axis=2)
    planes = [cover - cover.mean(), (value - np.average(value, weights=cover)) * cover]
    unit = np.dstack([plane / np.linalg.norm(plane) for plane in planes]) / np.sqrt(len(planes))
    return np.array([np.rot90(side, turns).ravel() for side in (unit, unit[:, ::-1]) for turns in range(4)])


def likeness(a: np.ndarray, b: np.ndarray) -> float:
    return float((b @ a[0]).max())


def recoloured(icon: Image.Image) -> Image.Image:
    red, green, blue, alpha = ImageEnhance.Brightness(icon).enhance(0.8).split()
    return Image.merge("RGBA", (blue, red, green, alpha))


class CastTest(unittest.TestCase):
    def test_the_atlases_hold_exactly_the_sprites_that_the_sets_declare(self) -> None:
        for set_name in (*CAST, *ICONS):
            declared = {sprite.name for sprite in set_module(set_name).sprites()}
            for tier in TIERS:
                self.assertEqual(set(read_set(tier, set_name)), declared, f"run tools/bake_art {set_name}")

    def test_nothing_is_cut_off_by_its_canvas(self) -> None:
        """Trimming leaves an HD sprite a clear border, unless its shapes ran over the edge."""
        for set_name in CAST:
            for name, sprite in read_set("hd", set_name).items():
                solid = np.asarray(sprite.getchannel("A")) > 127
                self.assertFalse(solid[[0, -1]].any() or solid[:, [0, -1]].any(), name)

    def test_every_pose_of_an_enemy_is_a_picture_of_its_own(self) -> None:
        poses = {name: sprite.tobytes() for herd in HERDS for name, sprite in read_set("sd", herd).items()
                 if name.startswith("enemy/") and not name.endswith("/crown")}
        for enemy in {name.rpartition("/")[0] for name in poses}:
            walk = {pixels for name, pixels in poses.items() if name.startswith(f"{enemy}/walk_")}
            others = [pixels for name, pixels in poses.items()
                      if name.rpartition("/")[0] == enemy and "/walk_" not in name]
            self.assertGreaterEqual(len(walk), 6, enemy)
            self.assertEqual(len(walk | set(others)), len(walk) + len(others), enemy)


class IconTest(unittest.TestCase):
    def test_both_tiers_hold_the_same_icons(self) -> None:
        small, large = read_icons("sd"), read_icons("hd")
        self.assertEqual(small.keys(), large.keys())
        kinds = Counter(name.partition("/")[0] for name in small)
        for kind, count in COUNTS.items():
            self.assertGreaterEqual(kinds[kind], count, kind)

    def test_no_two_icons_are_near_copies(self) -> None:
        for tier in TIERS:
            prints = {name: signatures(icon) for name, icon in read_icons(tier).items()}
            alike = [(a, b) for a, b in combinations(prints, 2) if likeness(prints[a], prints[b]) >= NEAR_COPY]
            self.assertEqual(alike, [], tier)

    def test_a_disguised_copy_would_be_caught(self) -> None:
        for name, icon in read_icons("hd").items():
            smaller = icon.resize((icon.width * 4 // 5, icon.height * 4 // 5))
            copy = ImageOps.expand(ImageOps.mirror(recoloured(smaller)), 5)
            self.assertGreaterEqual(likeness(signatures(icon), signatures(copy)), NEAR_COPY, name)

    def test_each_icon_fills_its_box_and_stays_inside_it(self) -> None:
        for tier, scale in TIERS.items():
            for name, icon in read_icons(tier).items():
                self.assertLessEqual(icon.width, (48 if name.startswith("weapon/") else 32) * scale, name)
                self.assertLessEqual(icon.height, 32 * scale, name)
                self.assertGreaterEqual(max(icon.size), 30 * scale, name)

    def test_each_icon_shows_on_a_dark_panel(self) -> None:
        for name, icon in read_icons("sd").items():
            pixels = np.asarray(icon)
            bright = (pixels[..., :3].max(axis=2) > 110) & (pixels[..., 3] > 127)
            self.assertGreaterEqual(int(bright.sum()), 100, name)


if __name__ == "__main__":
    unittest.main()
