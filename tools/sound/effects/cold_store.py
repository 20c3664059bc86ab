"""The Cold Store's ice and its chillers."""

from ..dsp import Sound
from ..foley import Foley, chime, mix, swell
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(LOUD, takes=2, room=0.7)
def chiller_blast(foley: Foley) -> Sound:
    return mix((0.7, foley.clang(430, 0.25)), (0.8, foley.thump(190, 60, 0.2)),
               (1, foley.burst(1800, 10000, 1.1, 0.01)), (0.6, foley.whoosh(0.7, 3800, 900)))


@effect(FAINT)
def chiller_ready(foley: Foley) -> Sound:
    return mix((0.7, foley.click(1100)), (1, chime((88, 95), 0.08, 0.3), 0.03))


@effect(PLAIN, takes=3)
def ice_freeze(foley: Foley) -> Sound:
    return mix((1, swell(foley.crunch(3600, 0.26, fall=0), 0.7)), (0.5, foley.scrape(0.28, 1500, 3400)),
               (0.7, foley.knock(1700, 0.16), 0.25))


@effect(PLAIN, takes=3)
def ice_kick(foley: Foley) -> Sound:
    return mix((1, foley.knock(560, 0.12)), (0.6, foley.thump(240, 110, 0.07)),
               (0.55, foley.scrape(0.45, 2100, 1300), 0.03))


@effect(LOUD, takes=3, room=0.6)
def ice_shatter(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2400, 0.22)), (0.8, foley.burst(2500, 11000, 0.18)), (0.7, foley.thump(210, 70, 0.14)),
               (0.8, foley.rattle(3300, 0.6, 22, fall=2.2), 0.03))


@effect(QUIET, takes=2)
def ice_thaw(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1500, 0.14)), (0.7, foley.bubbles(900, 0.3, 6), 0.08))


@effect(FAINT, takes=4)
def ice_skid(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.26, 5200, 2600, quality=1.2)), (0.4, foley.scrape(0.22, foley.about(2600), 1900)))
