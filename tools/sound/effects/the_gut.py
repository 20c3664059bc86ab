"""The Gut's bile and walls."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, swell, tremolo
from .recipe import HUGE, LOUD, QUIET, effect


@effect(LOUD, takes=2, room=0.6)
def bile_wells(foley: Foley) -> Sound:
    """A gurgle that climbs for as long as the warning lasts."""
    return mix(*[(0.6 + 0.1 * step, foley.bubbles(190 * 1.3 ** step, 0.5, 9 + 4 * step, 0),
                  0.3 * step) for step in range(5)],
               (0.5, tremolo(foley.throat("uo", 1.5, 70, 130, size=1.7), glide(1.5, 7, 16), 0.8)))


@effect(LOUD, takes=2, room=0.5)
def bile_rises(foley: Foley) -> Sound:
    return mix((1, foley.squelch(340, 0.5)), (0.6, foley.thump(130, 50, 0.25)),
               (0.45, foley.burst(2500, 8000, 2.4, 0.1)), (0.5, foley.bubbles(520, 2.4, 50, 1)))


@effect(QUIET, takes=3)
def bile_burns(foley: Foley) -> Sound:
    return mix((1, foley.burst(3000, 9000, 0.35, 0.02)), (0.6, foley.bubbles(900, 0.3, 7)))


@effect(LOUD, takes=2, room=0.9)
def walls_groan(foley: Foley) -> Sound:
    """An empty stomach, the size of a building."""
    return mix((1, swell(tremolo(foley.throat("uoau", 1.6, 62, 88, 74, 140, size=1.6, rasp=0.8), glide(1.6, 9, 24),
                                 0.7), 0.6)),
               (0.4, foley.scrape(0.9, 180, 420), 0.7), (0.5, foley.squelch(260, 0.4)))


@effect(HUGE, takes=2, room=0.6)
def walls_squeeze(foley: Foley) -> Sound:
    return mix((1, foley.thump(140, 38, 0.5)), (0.9, foley.squelch(300, 0.6)), (0.7, foley.knock(520, 0.08)),
               (0.5, foley.crunch(700, 0.25), 0.03), (0.3, foley.squelch(420, 0.5), 1.6))


@effect(LOUD, takes=3)
def walls_crush(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1100, 0.25)), (0.9, foley.squelch(640, 0.3), 0.03))
