"""The office itself: its nuisances, the rage that they feed, the audit, the clock and the whistle."""

import numpy as np

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, bell, chime, mix, repeated, swell, tremolo
from ..sampler import Note, perform
from .office_foley import beep, beeps, panel, plastic, rip, runners, rustle, shard, stamp
from .recipe import FAINT, HUGE, LOUD, PLAIN, QUIET, effect, loop

_TROMBONE, _BRASS = 57, 61


def _played(program: int, notes: list[Note], vibrato: int = 0) -> Sound:
    seconds = max(note.start + note.seconds for note in notes) + 0.2
    return dsp.normalised(perform(program, notes, seconds, vibrato).mean(axis=0))


@loop(FAINT - 10)
def hold_air_conditioning(foley: Foley) -> Sound:
    seconds = 2.25
    return foley.hiss(90, 520, seconds) + 0.1 * foley.hiss(900, 3000, seconds) + 0.06 * dsp.sine(100, seconds)


@effect(QUIET, room=0.2)
def nuisance_began_tube(foley: Foley) -> Sound:
    return mix(*[(1, mix((1, shard(foley, 3100, 0.05)), (0.6, foley.zap(0.06, 200, 200))), start)
                 for start in (0, 0.11, 0.3)])


@loop(QUIET - 1)
def hold_tube(foley: Foley) -> Sound:
    """Mains hum through a failing choke."""
    seconds = 2.25
    buzz = dsp.equalised(dsp.band(dsp.pulse(100, seconds, 0.06), 180, 6000), (2400, 9, 2))
    striking = dsp.lowpass(0.3 + 0.7 * (foley.wander(seconds, 13) > -0.15), 150)
    return dsp.normalised(buzz) * striking + 0.05 * foley.hiss(4000, 9000, seconds) * (1 - striking)


@effect(QUIET + 1, room=0)
def nuisance_began_fish(foley: Foley) -> Sound:
    return mix((1, plastic(foley, 260, 0.09)), (0.6, foley.click(1400), 0.02), (0.5, beeps((2050,) * 3, 0.12), 0.2))


@loop(QUIET - 1)
def hold_microwave(foley: Foley) -> Sound:
    seconds = 2.25
    hum = dsp.normalised(dsp.equalised(dsp.lowpass(dsp.saw(100, seconds), 900), (300, 8, 3)))
    spits = foley.scatter([foley.squelch(1500, 0.04) for _ in range(5)], seconds - 0.3, 0)
    return mix((1, tremolo(hum, 1, 0.2)), (0.5, foley.hiss(400, 2000, seconds)), (0.6, spits, 0.2))


@effect(PLAIN, room=0.3)
def microwave_ping(foley: Foley) -> Sound:
    return mix((0.3, foley.click(1100)), (1, bell(96, 0.9), 0.01))


@effect(PLAIN - 1, room=0.5)
def nuisance_began_telephone(foley: Foley) -> Sound:
    """Ring ring, from down a corridor. The game repeats it."""
    gongs = mix(*[(1, bell((85, 88.4)[stroke % 2], 0.16), 0.024 * stroke) for stroke in range(15)])
    return dsp.lowpass(repeated(gongs, 2, 0.58), 3200)


@effect(PLAIN - 1, room=0.2)
def nuisance_began_reply_all(foley: Foley) -> Sound:
    """One message. The game sends the rest."""
    return mix((0.2, foley.bubble(700)), (1, chime((81, 88), 0.075, 0.35)))


@effect(PLAIN + 3, room=0)
def rage_heartbeat(foley: Foley) -> Sound:
    """Short enough for 172 a minute, and driven so that a small speaker has it too."""
    beat = mix((1, foley.thump(135, 60, 0.15)), (0.5, foley.knock(210, 0.08)),
               (0.7, foley.thump(165, 72, 0.12), 0.13), (0.4, foley.knock(260, 0.06), 0.13))
    return dsp.lowpass(dsp.driven(beat, 2.5), 900)


@effect(HUGE, room=0.4)
def meltdown_began(foley: Foley) -> Sound:
    """A pencil snaps, the needle comes off the record, and he roars."""
    needle = dsp.band(dsp.saw(dsp.glide(0.2, 300, 1500, 500), 0.2) * (1 + foley.noise(0.2)), 500, 5000)
    return mix((1, foley.crunch(2200, 0.04)), (0.6, dsp.faded(dsp.normalised(needle), 0.01, 0.04), 0.02),
               (0.9, foley.blast(0.6, 3000), 0.18), (1, foley.throat("uaaa", 1, 120, 205, 190, 130, rasp=0.9), 0.16))


@effect(PLAIN, room=0.2)
def meltdown_ended(foley: Foley) -> Sound:
    """A long breath out."""
    return mix((1, foley.whoosh(0.8, 1500, 900, 450)), (0.35, foley.throat("aou", 0.6, 135, 100, 78, rasp=0.3), 0.05))


@effect(QUIET + 1, room=0)
def incident_printed(foley: Foley) -> Sound:
    pins = dsp.equalised(dsp.band(dsp.pulse(610, 0.17, 0.15), 700, 6000), (2600, 8, 3))
    line = mix((1, dsp.normalised(tremolo(pins, 58, 0.7))), (0.5, plastic(foley, 520, 0.04), 0.18))
    return mix((1, repeated(line, 3, 0.24), 0.3), (0.8, rip(foley, 0.16, 1900, 4000), 1.05))


@effect(PLAIN, room=0.3)
def audit_brief(foley: Foley) -> Sound:
    """A word over the intercom."""
    words = [(1, foley.throat(vowels, 0.13, pitch, 0.92 * pitch, rasp=0.3), 0.14 * place)
             for place, (vowels, pitch) in enumerate((("ie", 190), ("oa", 170), ("ei", 215)))]
    return mix((0.8, beep(740, 0.16)), (1, dsp.band(dsp.driven(dsp.band(mix(*words), 500, 2600), 4), 400, 3200), 0.24))


@effect(PLAIN, takes=2, room=0.2)
def drawer_pulled(foley: Foley) -> Sound:
    return mix((0.6, foley.click(1300)), (0.9, runners(foley, 0.24, 600, 1400), 0.02),
               (1, panel(foley, 260, 0.18), 0.22))


@effect(PLAIN, room=0.2)
def drawer_returned(foley: Foley) -> Sound:
    return mix((0.7, runners(foley, 0.18, 1300, 600)), (1, panel(foley, 150, 0.25), 0.16),
               (0.7, foley.thump(190, 80, 0.1), 0.16), (0.5, foley.click(1500), 0.2))


@effect(PLAIN + 2, room=0.2)
def drawer_tipped(foley: Foley) -> Sound:
    slaps = foley.scatter([foley.burst(foley.about(600, 0.3), 3500, 0.04) for _ in range(16)], 0.45, 1.2)
    return mix((0.8, panel(foley, 210, 0.25)), (1, slaps, 0.06), (0.7, rustle(foley, 1600, 0.6, 45), 0.05))


@effect(PLAIN + 2, room=0.2)
def shredder_fed(foley: Foley) -> Sound:
    return mix((0.8, panel(foley, 230, 0.14)), (0.8, foley.motor(0.45, 45, 150, 96, grit=0.7), 0.04),
               (1, foley.crunch(1500, 0.25, fall=0.3), 0.22))


@loop(PLAIN)
def hold_shredder(foley: Foley) -> Sound:
    seconds, spare = 1.25, 0.3
    steady = slice(dsp.frames(0.05), dsp.frames(0.05 + seconds))
    teeth = tremolo(rip(foley, seconds * 1.6, 2300, 2600), 24, 0.6)
    return 0.6 * foley.motor(seconds + spare, 96, 96, grit=0.7)[steady] + teeth[steady]


@effect(LOUD - 1, room=0.3)
def audit_done(foley: Foley) -> Sound:
    return mix((1, stamp(foley)), (0.8, chime((74, 77, 81, 86), 0.07, 0.5), 0.09))


@effect(PLAIN + 1, room=0.2)
def clock_ticks(foley: Foley) -> Sound:
    return mix((1, foley.knock(1500, 0.07)), (0.5, foley.click(2600)), (0.4, beep(1500, 0.05)))


@effect(HUGE - 1, room=0.6)
def shift_whistle(foley: Foley) -> Sound:
    """Three pipes on the works' steam, which come up to pitch and sag again."""
    seconds = 1.05
    time = dsp.clock(seconds)
    bend = 1 - 0.14 * np.exp(-time * 16) - 0.1 * np.clip((time - 0.8) * 4, 0, 1) ** 2
    pipes = sum(dsp.sine(pitch * bend, seconds) + 0.3 * dsp.sine(3 * pitch * bend, seconds)
                + 2 * dsp.swept(foley.noise(seconds), pitch * bend, 25, True) for pitch in (587, 740, 880))
    return dsp.faded(dsp.normalised(np.asarray(pipes)) + 0.2 * foley.hiss(2000, 8000, seconds), 0.04, 0.22)


@effect(HUGE - 1, room=0.5)
def job_passed(foley: Foley) -> Sound:
    """In D major, as is the music that follows it."""
    calls = ((0, 0.11, (57, 62, 66)), (0.13, 0.11, (57, 62, 66)), (0.26, 0.11, (59, 62, 67)), (0.39, 0.2, (61, 64, 69)),
             (0.65, 0.75, (50, 62, 66, 69, 74)))
    brass = _played(_BRASS, [Note(start, seconds, pitch, 1) for start, seconds, chord in calls for pitch in chord])
    return mix((1, brass), (0.15, swell(foley.hiss(3000, 9000, 0.5)), 0.15), (0.6, stamp(foley), 0.65),
               (0.4, chime((86, 90, 93, 98), 0.05, 0.7), 0.67))


@effect(HUGE - 1, room=0.5)
def job_failed(foley: Foley) -> Sound:
    """A trombone goes downstairs, into G minor."""
    steps = [Note(0.27 * step, 0.25 if step < 3 else 0.85, 58 - step, 1) for step in range(4)]
    trombone = _played(_TROMBONE, steps, vibrato=127)
    mute = 450 + 1700 * np.sin(np.pi * dsp.clock(len(trombone) / dsp.RATE) / 0.27) ** 2
    return mix((1, dsp.normalised(dsp.swept(trombone, mute, 2.5))), (0.7, stamp(foley), 0.81))
