"""An elite's affix at work, one for each kind."""

from ..dsp import Sound
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(QUIET, takes=3)
def affix_wrap(foley: Foley) -> Sound:
    return mix((1, foley.crunch(4200, 0.16)), (0.5, tremolo(foley.tone(0.13, 900, 1700), 70, 0.6)))


@effect(QUIET, takes=3)
def affix_plates(foley: Foley) -> Sound:
    return mix((1, foley.clang(1850, 0.2)), (0.6, repeated(foley.knock(2500, 0.04), 4, 0.045, 0.7), 0.05))


@effect(PLAIN, takes=2)
def affix_twin(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.2, 700, 2600)), (0.9, foley.bubble(260), 0.2), (0.9, foley.bubble(390), 0.3),
               (0.4, foley.clang(2100, 0.45), 0.3))


@effect(LOUD, takes=2)
def affix_blink(foley: Foley) -> Sound:
    return mix((1, repeated(foley.burst(300, 2200, 0.06, 0.01), 6, 0.055, 0.85)),
               (0.6, foley.throat("oa", 0.2, 520, 860, size=0.7, rasp=0.8)))


@effect(LOUD, takes=2)
def affix_burst(foley: Foley) -> Sound:
    return mix((1, foley.knock(420, 0.1)), (0.7, repeated(foley.bubble(700), 5, 0.035)),
               (0.6, foley.burst(3000, 9000, 0.7, 0.02), 0.05))


@effect(QUIET, takes=2)
def affix_ward(foley: Foley) -> Sound:
    return mix((1, foley.knock(640, 0.07)), (0.45, tremolo(foley.tone(0.2, 2500, 2650, brightness=1), 38, 0.7), 0.03))


@effect(FAINT, takes=3)
def affix_trail(foley: Foley) -> Sound:
    return mix((1, foley.bubble(820)), (0.5, foley.squelch(1100, 0.09), 0.04))


@effect(PLAIN, takes=2)
def affix_spite(foley: Foley) -> Sound:
    return mix((1, swell(foley.rattle(3200, 0.55, 34, fall=0), 0.8)), (0.5, swell(foley.hiss(2500, 7000, 0.55), 1)),
               (0.7, foley.click(2200), 0.56))
