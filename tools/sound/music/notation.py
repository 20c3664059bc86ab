"""Reads lines of music. docs/sound.md explains the notation."""

import re
from dataclasses import dataclass, replace
from typing import Iterator, Sequence

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "7": (0, 4, 7, 10)}
_MODES = {"minor": (0, 2, 3, 5, 7, 8, 10), "phrygian": (0, 1, 3, 5, 7, 8, 10), "dorian": (0, 2, 3, 5, 7, 9, 10),
          "harmonic minor": (0, 2, 3, 5, 7, 8, 11), "phrygian dominant": (0, 1, 4, 5, 7, 8, 10),
          "major": (0, 2, 4, 5, 7, 9, 11)}
# A degree of the chord of the moment: which of its tones, and how many octaves up.
_DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1), "15": (0, 2)}
_TOKEN = re.compile(r"(/?)([a-g][#b]?\d|\d+|[x_-])([.!]*)(?::(\d+))?(?:\*(\d+))?")


@dataclass(frozen=True)
class Line:
    text: str
    semitones: int = 0
    harmonised: bool = False


def octave_up(text: str) -> Line:
    return Line(text, 12)


def octave_down(text: str) -> Line:
    return Line(text, -12)


def harmony(text: str) -> Line:
    """A second voice under a melody."""
    return Line(text, harmonised=True)


@dataclass(frozen=True)
class Written:
    step: int
    steps: int
    symbol: str
    marks: str


def pitch_class(name: str) -> int:
    return _LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def scale_of(key: str) -> list[int]:
    """The pitch classes of a key such as "F# minor"."""
    tonic, mode = key.split(" ", 1)
    return [(pitch_class(tonic) + interval) % 12 for interval in _MODES[mode]]


def chord_of(name: str) -> list[int]:
    """The root's pitch class and the tones above it, in rising order."""
    match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not match or match[2] not in _QUALITIES:
        raise ValueError(f"'{name}' is not a chord")
    return [pitch_class(match[1]) % 12 + interval for interval in _QUALITIES[match[2]]]


def read(text: str, steps_a_bar: int, bars: int) -> Iterator[Written]:
    """The line, repeated to fill `bars`. Every bar must add up."""
    written_bars = [bar for bar in re.split(r"[|\n]", text) if bar.strip()]
    if bars % len(written_bars):
        raise ValueError(f"a line of {len(written_bars)} bars does not fit {bars}")
    notes: list[Written] = []
    step, steps = 0, 1
    for number, bar in enumerate(written_bars * (bars // len(written_bars)), 1):
        for token in bar.split():
            match = _TOKEN.fullmatch(token)
            if not match:
                raise ValueError(f"cannot read '{token}' in bar {number}")
            steps = int(match[4] or steps)
            for _ in range(int(match[5] or 1)):
                if match[2] == "_":
                    notes[-1] = replace(notes[-1], steps=notes[-1].steps + steps)
                else:
                    notes.append(Written(step, steps, match[2], match[1] + match[3]))
                step += steps
        if step != number * steps_a_bar:
            raise ValueError(f"'{bar.strip()}' has {step - (number - 1) * steps_a_bar} steps, not {steps_a_bar}")
    return (note for note in notes if note.symbol != "-")


def pitches(symbol: str, chord: Sequence[int], lowest: int) -> list[int]:
    """MIDI notes. Chords and their degrees are built in the octave that starts at `lowest`."""
    root = lowest + (chord[0] - lowest) % 12
    if symbol == "x":
        # Keeping every chord within one octave makes its voices move by the smallest steps.
        return [root - 12] + [lowest + (tone - lowest) % 12 for tone in chord]
    if symbol in _DEGREES:
        tone, octaves = _DEGREES[symbol]
        return [root + chord[tone] - chord[0] + 12 * octaves]
    if symbol.isdigit():
        raise ValueError(f"{symbol} is not a degree of a chord")
    return [pitch_class(symbol[:-1]) + 12 * (int(symbol[-1]) + 1)]


def voice_below(pitch: int, chord: Sequence[int], scale: Sequence[int]) -> int:
    """The next chord tone under a chord tone, and a third under a passing note."""
    tones = [tone % 12 for tone in chord]
    if pitch % 12 in tones:
        return next(below for below in range(pitch - 3, 0, -1) if below % 12 in tones)
    thirds = [below for allowed in (tones, scale) for below in (pitch - 3, pitch - 4) if below % 12 in allowed]
    return thirds[0] if thirds else pitch - 12
