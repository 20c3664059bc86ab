"""The Front Office's tannoy, and its changes of shift."""

from ..dsp import Sound, band, driven
from ..foley import Foley, bell, chime, mix, repeated, swell
from .recipe import HUGE, LOUD, PLAIN, effect


def _through_the_tannoy(sound: Sound) -> Sound:
    return band(driven(band(sound, 450, 2800), 4), 350, 3600)


def _rubber_stamp(foley: Foley) -> Sound:
    return mix((1, foley.thump(210, 55, 0.2)), (0.7, foley.knock(380, 0.08)), (0.4, foley.click(1500)))


@effect(PLAIN, takes=3, room=0.8)
def office_named(foley: Foley) -> Sound:
    """Bing-bong, and a name that nobody could make out."""
    pitch = foley.about(150, 0.15)
    words = [(1, foley.throat(vowels, 0.17, pitch * rise, pitch * rise * 0.9, rasp=0.3), 0.18 * place)
             for place, (vowels, rise) in enumerate((("ao", 1.1), ("oa", 1), ("ou", 1.25)))]
    return mix((1, chime((79, 75), 0.2, 0.6)), (0.4, _through_the_tannoy(mix(*words)), 0.42))


@effect(LOUD, takes=2)
def office_fired(foley: Foley) -> Sound:
    return mix((1, _rubber_stamp(foley)), (0.6, bell(96, 0.6), 0.07), (0.5, foley.whoosh(0.45, 1200, 4200, 2400), 0.03),
               (0.35, foley.crunch(3800, 0.6, fall=1.2), 0.1))


@effect(LOUD, room=0.7)
def office_promoted(foley: Foley) -> Sound:
    """A sour fanfare, and thin applause."""
    notes = [(1, foley.tone(length, pitch, pitch), start)
             for pitch, start, length in ((233, 0, 0.11), (311, 0.12, 0.11), (440, 0.24, 0.42))]
    claps = foley.scatter([foley.burst(foley.about(900, 0.3), 3600, 0.04) for _ in range(22)], 0.8, 1)
    return mix((0.8, _through_the_tannoy(mix(*notes))), (0.6, claps, 0.25))


@effect(HUGE, room=0.9)
def office_line_opens(foley: Foley) -> Sound:
    """A klaxon; then the carpet rips, and the motors come up to speed."""
    return mix((0.55, repeated(_through_the_tannoy(foley.tone(0.3, 290, 310, 300)), 2, 0.42)),
               (0.9, foley.crunch(1300, 0.85, fall=0.3), 0.88), (0.8, foley.thump(130, 42, 0.4), 0.88),
               (0.6, swell(foley.motor(1, 45, 80, 120), 1), 0.8), (0.7, foley.clang(170, 0.7), 1.7),
               (0.35, foley.rattle(700, 0.9, 14), 1.6))


@effect(HUGE, room=1.2)
def office_lights_out(foley: Foley) -> Sound:
    """A breaker trips, the motors die, and a great bell strikes under the siren."""
    return mix((0.9, foley.thump(160, 40, 0.35)), (0.6, foley.zap(0.2, 900, 200)), (0.45, foley.motor(1, 130, 60, 28)),
               (0.3, _through_the_tannoy(foley.tone(2.2, 330, 620, 420, 640, 380)), 0.4),
               (0.4, foley.rattle(420, 1.3, 22, 0.2), 0.6), (1, bell(50, 2.2), 1.9), (0.5, foley.clang(150, 1.2), 1.9))


@effect(PLAIN, room=0.8)
def office_hour_lit(foley: Foley) -> Sound:
    return mix((0.5, repeated(foley.knock(900, 0.05), 2, 0.11)), (1, chime((76, 83), 0.13, 0.7), 0.2))


@effect(HUGE, room=1)
def office_clocked_in(foley: Foley) -> Sound:
    return mix((1, _rubber_stamp(foley)), (0.6, foley.clang(520, 0.2)), (0.9, bell(64, 1.6), 0.08),
               (0.6, chime((76, 80, 83, 88), 0.06, 0.8), 0.08))
