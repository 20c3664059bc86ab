"""The baked weapons keep to the frame that the butcher holds them by, and move when they are used."""
from __future__ import annotations

import unittest
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image

TIER = Path(__file__).resolve().parents[2] / "assets" / "sd"
REACH = 64
TOOLS = {"cleaver_cadence", "the_tenderizer", "red_right_hand", "swarm_jar",
         "long_cut", "fault_line", "waste_disposal", "flyblown"}
PISTOLS = {"bone_popper", "knucklebones"}
FRAMES = ("", "/use_0", "/use_1")


@cache
def read_weapons() -> dict[str, np.ndarray]:
    """Each sprite's pixels, with its origin at row and column `REACH`."""
    weapons = {}
    for line in "".join((TIER / f"{name}.atlas").read_text() for name in ("held", "cuts")).splitlines():
        if line.startswith("held/"):
            name, page, *numbers = line.split()
            x, y, width, height, origin_x, origin_y, _ = (round(float(number)) for number in numbers)
            placed = Image.new("RGBA", (2 * REACH, 2 * REACH))
            with Image.open(TIER / page) as sheet:
                placed.alpha_composite(sheet.convert("RGBA"), (REACH - origin_x, REACH - origin_y),
                                       (x, y, x + width, y + height))
            weapons[name.removeprefix("held/")] = np.asarray(placed, int)
    return weapons


def solid_points(name: str) -> tuple[np.ndarray, np.ndarray]:
    rows, columns = np.nonzero(read_weapons()[name][..., 3] > 127)
    return columns - REACH, rows - REACH


class HeldTest(unittest.TestCase):
    def setUp(self) -> None:
        self.weapons = {name for name in read_weapons() if "/" not in name}
        self.assertEqual(len(self.weapons), 32)

    def test_a_gun_ends_at_its_muzzle_and_leaves_the_face_clear(self) -> None:
        for gun in self.weapons - TOOLS:
            muzzle = 36 if gun in PISTOLS else 46
            self.assertGreaterEqual(solid_points(gun)[0].max(), muzzle - 2, gun)
            for frame in FRAMES:
                x, y = solid_points(gun + frame)
                self.assertLessEqual(x.max(), muzzle, gun + frame)
                self.assertLessEqual(np.abs(y).max(), 16, gun + frame)
                self.assertGreaterEqual(y[x < 12].min(), -11, gun + frame)

    def test_there_is_something_under_the_hand(self) -> None:
        for weapon in self.weapons:
            hand = 0 if weapon in TOOLS else 6
            for frame in FRAMES:
                self.assertEqual(read_weapons()[weapon + frame][REACH + hand, REACH, 3], 255, weapon + frame)

    def test_the_frames_of_a_weapon_differ_plainly(self) -> None:
        for weapon in self.weapons:
            for one, other in combinations(FRAMES, 2):
                change = np.abs(read_weapons()[weapon + one] - read_weapons()[weapon + other]).max(axis=2)
                self.assertGreaterEqual(int((change > 64).sum()), 30, f"{weapon}{one} and {weapon}{other}")


if __name__ == "__main__":
    unittest.main()
