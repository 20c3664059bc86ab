"""Judas Goat's voice, and the moves that he brings."""

from ..dsp import Sound, glide
from ..foley import Foley, bell, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, effect

HAND_BELL = 69


def bleat(foley: Foley, seconds: float, *pitches: float, size: float = 1) -> Sound:
    return tremolo(foley.throat("eaae", seconds, *pitches, size=size, rasp=0.7), 11, 0.8)


@effect(HUGE, room=1.3)
def roar_judas_goat(foley: Foley) -> Sound:
    return mix((1, bleat(foley, 1.5, 210, 290, 270, 250, 170), 0.2),
               (0.7, bleat(foley, 1.5, 70, 97, 60, size=1.5), 0.2),
               (0.5, repeated(bell(HAND_BELL - 12, 1.2), 2, 0.5)), (0.6, foley.thump(130, 42, 0.5)))


@effect(PLAIN, takes=2)
def strike_judas_goat(foley: Foley) -> Sound:
    return mix((1, bleat(foley, 0.38, foley.about(250), 200)), (0.4, foley.rattle(1100, 0.25, 5)))


@effect(LOUD)
def warn_toll(foley: Foley) -> Sound:
    return mix((1, bell(HAND_BELL - 12, 0.7)[::-1]), (0.5, swell(foley.whoosh(0.7, 250, 1300), 1)),
               (0.5, foley.clang(880, 0.15)))


@effect(LOUD, takes=2, room=1.1)
def move_toll(foley: Foley) -> Sound:
    return mix((1, bell(HAND_BELL - 12, 1.4)), (0.5, bell(HAND_BELL - 9, 1)), (0.5, foley.clang(220, 0.5)),
               (0.7, foley.thump(170, 55, 0.3)))


@effect(LOUD)
def warn_lasso(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.85, 450, 900, 1500, quality=5), glide(0.85, 4, 9))),
               (0.3, foley.scrape(0.2, 500, 800)))


@effect(LOUD, takes=2)
def move_lasso(foley: Foley) -> Sound:
    return mix((0.7, foley.whoosh(0.16, 700, 4200)), (1, foley.burst(1200, 9000, 0.07), 0.13),
               (0.7, foley.thump(240, 80, 0.15), 0.13), (0.4, foley.scrape(0.6, 350, 700), 0.2))


@effect(LOUD, room=0.7)
def warn_drove(foley: Foley) -> Sound:
    return mix((1, repeated(mix((1, bell(HAND_BELL + 7, 0.3)), (0.6, foley.clang(990, 0.1))), 6, 0.105)),
               (0.4, foley.tone(0.5, 1500, 2300, 2300, 1700, brightness=1)))


@effect(LOUD, room=0.9)
def move_drove(foley: Foley) -> Sound:
    return mix((1, foley.throat("uoou", 0.9, 85, 120, 95, size=1.5, rasp=0.4)), (0.6, foley.clang(140, 0.5)),
               (0.7, swell(repeated(foley.thump(120, 45, 0.12), 9, 0.09), 0.5)))
