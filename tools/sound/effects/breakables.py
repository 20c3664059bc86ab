"""A knock and a break for each material."""

from ..dsp import Sound
from ..foley import Foley, mix
from .recipe import PLAIN, QUIET, effect


@effect(QUIET, takes=2)
def knock_wood(foley: Foley) -> Sound:
    return mix((1, foley.knock(310, 0.11)), (0.4, foley.crunch(1500, 0.07)))


@effect(PLAIN, takes=2)
def break_wood(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1100, 0.26)), (0.7, foley.thump(190, 70, 0.16)),
               (0.6, foley.scatter([foley.knock(foley.about(520, 0.4)) for _ in range(7)], 0.4), 0.08))


@effect(QUIET, takes=2)
def knock_straw(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(150, 80, 0.08)), (1, foley.burst(1800, 6500, 0.14, 0.006)))


@effect(PLAIN, takes=2)
def break_straw(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(130, 60, 0.16)), (0.4, foley.click(900)), (1, foley.burst(1400, 7000, 0.5, 0.012)),
               (0.5, foley.crunch(4200, 0.45), 0.03))


@effect(QUIET, takes=2)
def knock_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.knock(170, 0.07)), (0.6, foley.burst(400, 1800, 0.06)))


@effect(PLAIN, takes=2)
def break_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.thump(210, 90, 0.1)), (0.8, foley.whoosh(0.24, 700, 2400, 1500, quality=2.5)),
               (0.6, foley.crunch(2000, 0.22, fall=0.5)))


@effect(QUIET, takes=2)
def knock_steel(foley: Foley) -> Sound:
    return mix((1, foley.clang(410, 0.22)), (0.3, foley.bubbles(380, 0.18, 3), 0.03))


@effect(PLAIN, takes=2)
def break_steel(foley: Foley) -> Sound:
    return mix((1, foley.clang(240, 0.45)), (0.7, foley.squelch(800, 0.3), 0.03),
               (0.5, foley.rattle(620, 0.45, 8), 0.14))


@effect(QUIET)
def knock_glass(foley: Foley) -> Sound:
    return mix((1, foley.clang(1900, 0.14)), (0.4, foley.click(2600)))


@effect(PLAIN, takes=2)
def break_glass(foley: Foley) -> Sound:
    return mix((0.9, foley.burst(2500, 11000, 0.12)), (1, foley.rattle(3100, 0.5, 18)),
               (0.5, foley.squelch(950, 0.25), 0.03))


@effect(QUIET, takes=2)
def knock_produce(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 85, 0.09)), (0.6, foley.squelch(520, 0.1)))


@effect(PLAIN, takes=2)
def break_produce(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(140, 55, 0.18)), (1, foley.squelch(430, 0.36)), (0.4, foley.crunch(2600, 0.4), 0.06))
