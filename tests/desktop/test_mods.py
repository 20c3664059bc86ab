"""What the two programs make of mods, seeds and files as people really make them."""

import json
import re
import shutil
import subprocess

from matplotlib.font_manager import findfont
from PIL import Image

from desktop import SIM, SOURCE, ProgramTest

FAULTS = SOURCE / "tests/fixtures/faults"
SOUP = [{"id": "soup_bone", "name": "Soup Bone"}]


class Mods(ProgramTest):
    def mod(self, **tables):
        folder = self.home / "my_mod"
        folder.mkdir(exist_ok=True)
        for name, rows in tables.items():
            (folder / f"{name}.json").write_text(json.dumps(rows))
        return folder

    def refusal(self, mod):
        return self.run_game("content", "--mod", mod, status=2, program=SIM).stderr

    def notices(self, *flags):
        return self.run_game("--quit-after", 2, *flags).stderr

    def fight(self, mod, **scenario):
        (self.home / "fight.json").write_text(json.dumps(scenario))
        return json.loads(self.run_game("scenario", self.home / "fight.json", "--mod", mod, program=SIM).stdout)

    def test_an_id_near_another_is_refused_with_both_named(self):
        self.assertRegex(self.refusal(FAULTS / "near_id"), r'items.json:1: .*"emberjar".*"ember_jar"')

    def test_an_accented_id_is_told_which_letters_it_may_hold(self):
        self.assertRegex(self.refusal(FAULTS / "accented_id"), r'items.json:1: .*a-z, 0-9 and _, found "kość"')

    def test_a_display_name_in_any_script_and_letter_case_can_be_typed(self):
        for typed, meant in (("МЯСНИК иван", "the_knacker"), ("肉屋の太郎", "the_renderer"),
                             ("Rzez\u0301nik łukasz", "the_butcher")):
            done = self.run_game("autoplay", "--mode", "contract", "--max-floor", 1, "--detail", "--butcher", typed,
                                 "--mod", FAULTS / "other_scripts", program=SIM)
            self.assertEqual(json.loads(done.stdout)["butcher"], meant)

    def test_a_missing_glyph_is_reported_until_the_mod_brings_a_font(self):
        mod = self.mod(items=[{"id": "bone", "name": "Ոսկոր"}])
        self.assertRegex(self.notices("--mod", mod), r'U\+0548 of "bone"')
        (mod / "fonts").mkdir()
        shutil.copy(findfont("DejaVu Sans"), mod / "fonts")
        self.assertEqual(self.notices("--mod", mod), "")
        self.assertIn("U+8089", self.notices("--seed", "肉"))

    def test_a_code_page_is_told_its_line_and_the_mend(self):
        self.assertRegex(self.refusal(FAULTS / "code_page"), r"items.json:1: .*save it as UTF-8")

    def test_a_table_that_lies_too_deep_is_told_where_to_go(self):
        self.assertRegex(self.refusal(FAULTS / "too_deep"), r"soup/items.json .*move it up to .*too_deep/items.json")

    def test_a_jpeg_icon_is_drawn(self):
        def build_tray(mod):
            done = self.run_game("--mod", mod, "--scene", "pause_full", "--screenshot", self.home / "seen.png")
            self.assertEqual(done.stderr, "")
            with Image.open(self.home / "seen.png") as seen:
                return seen.crop((300, 180, 940, 520)).tobytes()

        shutil.copytree(FAULTS / "jpeg_icon", self.home / "bare", ignore=shutil.ignore_patterns("icons"))
        self.assertTrue(build_tray(FAULTS / "jpeg_icon") != build_tray(self.home / "bare"))

    def test_nothing_meant_for_the_game_is_skipped_in_silence(self):
        mods = self.user_dir / "mods"
        strays = {"stew.zip": "unpack", "items.json": "folder of its own", "soup/perks.json.txt": "perks.json",
                  "soup/more/weapons.json": "move it up", "soup/icons/item/soup_bone.gif": "PNG",
                  "soup/soup_bone.png": "icons/"}
        for name in (*strays, "soup/README.txt", "soup/.DS_Store", "soup/items.json"):
            (mods / name).parent.mkdir(parents=True, exist_ok=True)
            (mods / name).write_text(json.dumps(SOUP))
        notices = self.notices()
        for name, mend in strays.items():
            self.assertRegex(notices, f"{name} is not used: .*{mend}")
        self.assertEqual(len(notices.splitlines()), len(strays))

    def test_figures_that_nobody_can_have_meant_are_refused(self):
        self.assertIn("rules.json:1: rules.scaling.health_per_power", self.refusal(FAULTS / "negative_health"))
        self.assertIn("rules.json:1: rules.pressure.range", self.refusal(FAULTS / "unsaveable"))

    def test_a_bare_weapon_of_each_delivery_can_be_held_and_hurts(self):
        target = [{"x": 560, "y": 320, "hp": 1e6, "pinned": True}]
        pulls = [{"ticks": 70, "aim": [560, 320], "fire": True}, {"ticks": 50, "aim": [560, 320]}]
        report = self.fight(FAULTS / "bare_weapon", player={"weapon": "nailgun"}, enemies=target, input=pulls[:1])
        self.assertGreater(report["player"]["ammo"], 0)
        self.assertIn(report["damage_dealt"], (10, 15, 20))
        for delivery in ("sweep", "grind", "slam", "beam", "bomb", "trap", "jar"):
            mod = self.mod(weapons=[{"id": "new", "name": "New", "delivery": delivery}])
            report = self.fight(mod, player={"weapon": "new"}, enemies=target, input=pulls)
            self.assertGreater(report["damage_dealt"], 0, delivery)
            self.assertIsNotNone(report["player"]["ammo"], delivery)

    def test_a_bare_enemy_active_and_boss_work_too(self):
        mod = self.mod(enemies=[{"id": "new", "name": "New", "behaviour": "spit"}],
                       actives=[{"id": "new", "name": "New"}], bosses=[{"id": "new", "name": "New"}])
        waiting = [{"ticks": 600}]
        self.assertGreater(self.fight(mod, enemies=[{"type": "new"}], input=waiting)["enemy_shots"], 0)
        self.assertGreater(self.fight(mod, player={"god": True}, boss={"type": "new"}, input=waiting)["enemy_shots"], 0)
        self.assertGreater(self.fight(mod, player={"active": "new"}, enemies=[{"x": 540}],
                                      input=[{"ticks": 1, "use": True}])["damage_dealt"], 0)

    def test_the_weapon_and_the_enemy_of_the_modding_page_work(self):
        page = (SOURCE / "docs/modding.md").read_text()
        examples = re.findall(r"`my_mod/(\w+).json`:\s+```json\n(.*?)```", page, re.DOTALL)
        mod = self.mod(**{table: json.loads(rows) for table, rows in examples})
        report = self.fight(mod, player={"weapon": "nailgun"}, enemies=[{"type": "gristler", "x": 700, "y": 320}],
                            input=[{"ticks": 120, "fire": True}])
        self.assertEqual(report["kills"], 1)
        report = self.fight(mod, enemies=[{"type": "gristler", "x": 700, "y": 320}], input=[{"ticks": 120}])
        self.assertLess(report["enemies"][0]["x"], 680)
        for scene in re.findall(r"--mod my_mod --scene (\w+)", page):
            self.assertEqual(self.notices("--mod", mod, "--scene", scene), "")

    def test_the_warning_of_a_volley_changes_with_its_count(self):
        def warning(count):
            kit = {"gore_crown": {"ring": [{"count": {"base": count}}]}}
            mod = self.mod(bosses=[{"id": "gore_crown", "first_attack": 12, "tell_time": 11, "kit": kit}])
            self.run_game("--mod", mod, "--scene", "boss_gore_crown", "--screenshot", self.home / "seen.png")
            return hash((self.home / "seen.png").read_bytes())

        self.assertEqual(warning(6), warning(6))
        self.assertNotEqual(warning(6), warning(9))

    def test_a_new_sidearm_gets_no_magazine(self):
        mod = self.mod(weapons=[{"id": "new", "name": "New", "damage": 3}], rules={"player": {"sidearm": "new"}})
        report = self.fight(mod, enemies=[{"x": 560, "hp": 100, "pinned": True}], input=[{"ticks": 20, "fire": True}])
        self.assertEqual((report["player"]["ammo"], report["damage_dealt"] in (3, 6)), (None, True))

    def test_a_fault_that_a_mod_causes_blames_the_mod(self):
        mod = self.mod(items=[{"id": f"item_{number}", "name": "Item"} for number in range(2000)])
        self.assertRegex(self.refusal(mod), r"my_mod/items.json:1: .*limit of 2000 rows")
        mod = self.mod(items=[], rules={"shapes": {"full_hall": {"bounds": [300, 200, 600, 400]}}})
        self.assertRegex(self.refusal(mod), r"my_mod: its changes break .*layouts.json")

    def test_both_programs_and_a_scenario_have_one_rule_for_seeds(self):
        for seed, status in (("", 2), ("x" * 201, 2), ("a\tb", 2), (" a", 2), ("é" * 100, 0), ("a b", 0)):
            with self.subTest(seed):
                self.run_game("--seed", seed, "--quit-after", 1, status=status)
                self.run_game("floor", "--seed", seed, status=status, program=SIM)
                done = subprocess.run([SIM, "scenario", "-"], input=json.dumps({"seed": seed}), text=True,
                                      capture_output=True)
                self.assertEqual(done.returncode, status)

    def test_a_seed_is_the_same_however_its_accents_are_encoded(self):
        mod = self.mod(items=SOUP)
        seeds = ("pât\u00e9", "pâte\u0301")
        self.assertEqual(*(self.fight(mod, seed=seed)["hash"] for seed in seeds))
        self.assertEqual(*(self.run_game("floor", "--seed", seed, program=SIM).stdout for seed in seeds))

    def test_a_slip_in_the_settings_is_named(self):
        self.write_settings(fullscren=True, keys={"dash": ["Shfit"], "jump": ["Space"]})
        notices = self.notices()
        for words in ('did you mean "fullscreen"', '"Shfit" is no key', 'unknown action "jump"'):
            self.assertIn(words, notices)

    def test_one_stray_byte_in_the_records_loses_nothing(self):
        runs = [{"id": f"{number:016x}", "mode": "contract", "end": "died", "score": number} for number in range(200)]
        clean = json.dumps({"format": 1, "runs": runs, "daily_tries": ["2026-01-31"]}, indent=1)
        third = clean.index(f'"{2:016x}"')
        strays = [(third, "x"), (clean.index("died", third) + 1, "x"), (clean.index("score", third) + 1, "x"),
                  (clean.index("runs") + 1, "x"), (third + 18, "]")]
        self.user_dir.mkdir()
        file = self.user_dir / "records.json"
        for at, byte in strays:
            with self.subTest(at):
                file.write_text(clean)
                self.assertEqual(self.notices(), "")
                file.write_text(clean[:at] + byte + clean[at:])
                self.assertRegex(self.notices(), r"records.json:\d+: .*last good copy")
                mended = json.loads(file.read_text())
                self.assertEqual([run["score"] for run in mended["runs"]], list(range(200)))
                self.assertEqual(mended["daily_tries"], ["2026-01-31"])
