"""The meters agree with BS.1770, the check notices each fault, and the notation means what the manual says."""

import sys
import unittest
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
bake, catalogue, check, meters, notation, score, changes = (
    import_module(f"sound.{name}") for name in ("bake", "catalogue", "check", "meters", "music.notation", "music.score",
                                                "music.office.changes"))

MACHINE_TIMED = ("rendering_plant", "the_digester")


def tone(pitch: float, decibels: float, seconds: float, phase: float = 0) -> np.ndarray:
    wave = 10 ** (decibels / 20) * np.sin(2 * np.pi * pitch * np.arange(round(44100 * seconds)) / 44100 + phase)
    return np.array([wave, wave])


class Meters(unittest.TestCase):
    def test_a_stereo_kilohertz_tone_reads_its_own_level(self) -> None:
        self.assertAlmostEqual(meters.loudness(tone(1000, -23, 3)), -23, delta=0.1)

    def test_quiet_passages_are_gated_out(self) -> None:
        sound = np.hstack([tone(1000, -45, 4), tone(1000, -23, 20), np.zeros((2, 44100))])
        self.assertAlmostEqual(meters.loudness(sound), -23, delta=0.15)

    def test_a_peak_between_samples_is_found(self) -> None:
        self.assertAlmostEqual(meters.true_peak(tone(11025, 0, 1, np.pi / 4)), 0, delta=0.3)


class Check(unittest.TestCase):
    def test_each_fault_is_named(self) -> None:
        good = tone(1000, -16, 90)
        spiked, stepped = good.copy(), good.copy()
        spiked[:, 50000] = 0.95
        stepped[:, -4410:] += np.linspace(0, 0.2, 4410)
        cases = [(good, []), (good[:, :441000], ["seconds"]),
                 (good / 2, ["LUFS"]), (spiked, ["true peak dB"]), (good + 0.01, ["DC dB"]), (stepped, ["seam"])]
        for sound, expected in cases:
            self.assertEqual([reading.what for reading in check.piece_readings(sound) if not reading.passes], expected)


class Notation(unittest.TestCase):
    def test_lengths_carry_on_and_ties_rests_and_repeats_add_up(self) -> None:
        notes = notation.read("e2.:2*2 - g2 | _:4 /bb3", steps_a_bar=8, bars=2)
        self.assertEqual([(note.step, note.steps, note.symbol, note.marks) for note in notes],
                         [(0, 2, "e2", "."), (2, 2, "e2", "."), (6, 6, "g2", ""), (12, 4, "bb3", "/")])

    def test_a_bar_that_does_not_add_up_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, "has 15 steps, not 16"):
            notation.read("e2:8 g2:7", steps_a_bar=16, bars=1)

    def test_degrees_follow_the_chord(self) -> None:
        a_minor = notation.chord_of("Am")
        self.assertEqual([notation.pitches(symbol, a_minor, 52) for symbol in ("1", "3", "12", "c4")],
                         [[57], [60], [76], [60]])

    def test_every_piece_has_its_own_key_tempo_and_lead(self) -> None:
        for trait, exempt in (("key", ()), ("tempo", MACHINE_TIMED), ("lead", ())):
            values = [getattr(piece, trait) for name, piece in catalogue.pieces().items() if name not in exempt]
            self.assertEqual(len(set(values)), len(values), trait)


class Guests(unittest.TestCase):
    def test_swing_delays_every_second_step_of_notes_and_drums_alike(self) -> None:
        bar = score.Section("bar", 1, "Am", dict(hat="x"), lead="a4:1*4")
        piece = replace(catalogue.pieces()["smokehouse"], tempo=15, steps_a_bar=4, swing=0.25, sections=[bar])
        self.assertEqual([(note.start, note.seconds) for note in piece.notes("lead")],
                         [(0, 1.25), (1.25, 0.75), (2, 1.25), (3.25, 0.75)])
        self.assertEqual([time for time, _, _ in piece.drum_hits()], [0, 1.25, 2, 3.25])

    def test_a_press_falls_every_two_seconds_where_machines_keep_the_beat(self) -> None:
        for name in MACHINE_TIMED:
            piece = catalogue.pieces()[name]
            self.assertEqual((piece.tempo, piece.steps_a_bar / piece.steps_a_beat), (120, 4), name)
            beats = np.sum(piece.prop_track() ** 2, axis=0).reshape(-1, 4, 22050).sum(axis=2)
            self.assertEqual(set(beats.argmax(axis=1)), {0}, name)


class Office(unittest.TestCase):
    def test_a_seventh_is_a_triad_over_its_real_root(self) -> None:
        self.assertEqual(changes.changes("Cmaj7 Am7 Gsus", "{root} {third} {fifth} {lead_in}"),
                         dict(chords="Em C F", bass="c3 e3 g2 ab2 | a2 c3 e3 gb3 | g3 c4 d3 b2"))

    def test_a_shared_module_makes_stale_only_what_uses_it(self) -> None:
        sources = {job.name: {f"{file.parent.name}/{file.stem}" for file in job.sources} for job in bake.jobs(Path())}
        for module, user, other in (("effects/office_foley", "wreck_wood", "break_wood"),
                                    ("office/instruments", "audit", "front_office"),
                                    ("guests/instruments", "audit", "title")):
            self.assertIn(module, sources[user])
            self.assertNotIn(module, sources[other])


if __name__ == "__main__":
    unittest.main()
