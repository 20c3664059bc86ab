"""Sevenths and sixths for a band that knows only triads: the chord is played over a bass that has its real root."""

import re
from typing import Any, Iterator

from ..notation import pitch_class

_NAMES = "c db d eb e f gb g ab a bb b".split()
_LOWEST_ROOT = 45

# How far above the root the band's chord stands, its quality, and the root's own third and fifth.
_QUALITIES = {"": (0, "", 4, 7), "m": (0, "m", 3, 7), "7": (0, "7", 4, 7), "dim": (0, "dim", 3, 6),
              "maj7": (4, "m", 4, 7), "m7": (3, "", 3, 7), "m7b5": (3, "m", 3, 6), "sus": (10, "", 5, 7),
              "6": (9, "m", 4, 7), "m6": (9, "dim", 3, 7)}


def _read(names: str, semitones: int) -> Iterator[tuple[int, str]]:
    for name in names.split():
        match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
        if not match or match[2] not in _QUALITIES:
            raise ValueError(f"'{name}' is not a chord")
        yield _LOWEST_ROOT + (pitch_class(match[1]) + semitones - _LOWEST_ROOT) % 12, match[2]


def _note(pitch: int) -> str:
    return f"{_NAMES[pitch % 12]}{pitch // 12 - 1}"


def changes(names: str, figure: str, semitones: int = 0) -> dict[str, Any]:
    """A section's `chords` and `bass`. The figure is one bar of {root}, {third}, {fifth} and {lead_in}."""
    bars = list(_read(names, semitones))
    chords, bass = [], []
    for (root, quality), (next_root, _) in zip(bars, [*bars[1:], bars[0]]):
        above, triad, third, fifth = _QUALITIES[quality]
        chords.append(_NAMES[(root + above) % 12].capitalize() + triad)
        bass.append(figure.format(root=_note(root), third=_note(root + third), lead_in=_note(next_root - 1),
                                  fifth=_note(root + fifth - (12 if root >= _LOWEST_ROOT + 3 else 0))))
    return dict(chords=" ".join(chords), bass=" | ".join(bass))
