"""What a piece is made of, and the notes that come of it."""

from dataclasses import dataclass, field, replace
from typing import Any, Iterator

from ..sampler import Note
from . import drums, notation
from .drums import Groove
from .instruments import DARK_PAD, PLUCK, Instrument, bass_guitar, rhythm_guitars
from .notation import Line

Part = str | Line | None

# The bottom of the octave in which each part builds its chords, as a MIDI note.
_LOWEST = {"riff": 35, "bass": 35, "lead": 60, "second": 55, "pad": 55, "arp": 52}
PARTS = tuple(_LOWEST)
_LOWEST_BASS_NOTE = 26


@dataclass(frozen=True)
class Section:
    name: str
    bars: int
    chords: str  # One a bar, repeated as needed.
    beat: Groove = field(default_factory=dict)
    fill: Groove = field(default_factory=dict)  # Replaces the end of the beat.
    riff: Part = None  # The rhythm guitars. The bass doubles them unless it has a line of its own.
    bass: Part = None  # Sounds an octave lower than written.
    lead: Part = None
    second: Part = None
    pad: Part = None
    arp: Part = None
    opens: bool = False  # Starts muffled, and clears by its end.
    rises: bool = False  # Ends in a swell of noise.

    def but(self, name: str, **changes: Any) -> "Section":
        return replace(self, name=name, **changes)


@dataclass(frozen=True)
class Piece:
    key: str
    tempo: int
    sections: list[Section]
    lead: Instrument
    second: Instrument
    pad: Instrument = DARK_PAD
    arp: Instrument = PLUCK
    bass: Instrument = bass_guitar
    riff: Instrument = rhythm_guitars
    steps_a_bar: int = 16
    steps_a_beat: int = 4

    @property
    def step_seconds(self) -> float:
        return 60 / self.tempo / self.steps_a_beat

    @property
    def seconds(self) -> float:
        return sum(section.bars for section in self.sections) * self.steps_a_bar * self.step_seconds

    def timeline(self) -> Iterator[tuple[Section, float, float]]:
        """Each section with its start and its end."""
        start = 0.0
        for section in self.sections:
            end = start + section.bars * self.steps_a_bar * self.step_seconds
            yield section, start, end
            start = end

    def notes(self, part: str) -> list[Note]:
        notes: list[Note] = []
        for section, start, _ in self.timeline():
            try:
                notes += self._section_notes(section, part, start)
            except ValueError as error:
                raise ValueError(f"{section.name}, {part}: {error}") from error
        return notes

    def _section_notes(self, section: Section, part: str, start: float) -> Iterator[Note]:
        line = getattr(section, part) or (section.riff if part == "bass" else None)
        if not line:
            return
        line = Line(line) if isinstance(line, str) else line
        chords = [notation.chord_of(name) for name in section.chords.split()]
        for written in notation.read(line.text, self.steps_a_bar, section.bars):
            chord = chords[written.step // self.steps_a_bar % len(chords)]
            on_beat = written.step % self.steps_a_beat == 0
            velocity = 1.0 if "!" in written.marks else 0.84 if on_beat else 0.76
            for pitch in notation.pitches(written.symbol, chord, _LOWEST[part]):
                if line.harmonised:
                    pitch = notation.voice_below(pitch, chord, notation.scale_of(self.key))
                if part == "bass" and pitch - 12 >= _LOWEST_BASS_NOTE:
                    pitch -= 12
                yield Note(start + written.step * self.step_seconds, written.steps * self.step_seconds,
                           pitch + line.semitones, velocity, muted="." in written.marks,
                           slide="/" in written.marks)

    def drum_hits(self) -> Iterator[tuple[float, str, float]]:
        """The time, drum and velocity of every hit. A full kit marks each phrase with a flick and a crash."""
        phrase = 4 * self.steps_a_bar
        for section, start, _ in self.timeline():
            steps = section.bars * self.steps_a_bar
            fill_start = steps - drums.span(section.fill)
            hits = list(drums.hits(section.beat, 0, fill_start))
            if "snare" in section.beat:
                for turn in range(phrase, steps, phrase):
                    flick = turn - drums.span(drums.FLICK)
                    hits = [hit for hit in hits if not (flick <= hit[0] < turn and hit[1] in drums.FLICK)]
                    hits += drums.hits(drums.FLICK, flick, turn)
                hits += [(step, "crash", 0.75 if step else 1.0) for step in range(0, steps, phrase)]
            hits += drums.hits(section.fill, fill_start, steps)
            for step, name, velocity in hits:
                yield start + step * self.step_seconds, name, velocity
