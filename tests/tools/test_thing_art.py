"""The baked things, read from assets/: each fits its row of data/things.json, and shows what state it is in."""
from __future__ import annotations

import json
import unittest

import numpy as np
from test_baked_art import ASSETS, ROOT, TIERS, read_set, set_module

ROWS = [row for row in json.loads((ROOT / "data" / "things.json").read_text()) if "art" not in row]
ORIGINS = {name: (float(x), float(y)) for name, *_, x, y, _ in
           map(str.split, (ASSETS / "sd" / "things.atlas").read_text().splitlines()[1:])}
SLACK = 8  # pixels by which a handle, a leaf or the ink may pass a footprint's side


def pixels(thing: str, state: str) -> np.ndarray:
    return np.asarray(read_set("sd", "things")[f"thing/{thing}/{state}"], float) / 255


def highlights(picture: np.ndarray) -> float:
    return float(np.percentile(picture[picture[..., 3] > 0.5][:, :3].max(axis=1), 90))


class ThingTest(unittest.TestCase):
    def test_the_atlases_hold_what_the_sets_declare_and_nothing_is_cut_off(self) -> None:
        for set_name in ("things", "day_shift_tools"):
            declared = {sprite.name for sprite in set_module(set_name).sprites()}
            for tier in TIERS:
                self.assertEqual(set(read_set(tier, set_name)), declared, f"run tools/bake_art {set_name}")
        for name, sprite in read_set("hd", "things").items():
            solid = np.asarray(sprite.getchannel("A")) > 127
            self.assertFalse(solid[[0, -1]].any() or solid[:, [0, -1]].any(), name)

    def test_a_picture_stands_on_its_footprint(self) -> None:
        for row in ROWS:
            height, width, _ = pixels(row["id"], "whole").shape
            x, y = ORIGINS[f"thing/{row['id']}/whole"]
            for reach, size in ((x, row["size"][0]), (width - x, row["size"][0]), (height - y, row["size"][1])):
                self.assertAlmostEqual(reach, size / 2, delta=SLACK, msg=row["id"])

    def test_a_holders_top_is_its_footprint_raised(self) -> None:
        for row in (row for row in ROWS if "top" in row):
            _, y = ORIGINS[f"thing/{row['id']}/whole"]
            self.assertAlmostEqual(y, row["size"][1] / 2 + row["top"], delta=1.5, msg=row["id"])

    def test_damage_shows_within_the_same_outline(self) -> None:
        for row in ROWS:
            whole, damaged = pixels(row["id"], "whole"), pixels(row["id"], "damaged")
            np.testing.assert_allclose(damaged.shape, whole.shape, atol=3, err_msg=row["id"])
            if whole.shape == damaged.shape:
                changed = np.abs(whole - damaged).max(axis=2) > 0.12
                self.assertGreater(changed.sum() / whole[..., 3].sum(), 0.015, row["id"])

    def test_a_wreck_is_darker_than_what_it_was(self) -> None:
        for row in ROWS:
            self.assertLess(highlights(pixels(row["id"], "wreck")), highlights(pixels(row["id"], "whole")) * 0.85,
                            row["id"])

    def test_a_glass_wall_can_be_seen_through(self) -> None:
        self.assertLess(np.median(pixels("pane", "whole")[..., 3]), 0.6)


if __name__ == "__main__":
    unittest.main()
