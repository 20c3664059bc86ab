"""Best Before's voice, and the moves that he brings."""

from ..dsp import Sound, driven
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, effect


def blare(foley: Foley, seconds: float, *pitches: float) -> Sound:
    """Brass with a flutter in it."""
    return driven(mix((1, tremolo(foley.tone(seconds, *pitches, brightness=5), 31, 0.45)),
                      (0.6, foley.throat("aea", seconds, *pitches, size=0.9, rasp=0.6))), 2.5)


@effect(HUGE, room=1.4)
def roar_best_before(foley: Foley) -> Sound:
    return mix((0.7, foley.crunch(1500, 0.5)), (1, blare(foley, 1.5, 240, 470, 520, 490, 330), 0.2),
               (0.7, foley.throat("uou", 1.6, 48, 62, 42, size=1.9), 0.1), (0.6, foley.thump(120, 38, 0.6)))


@effect(PLAIN, takes=2)
def strike_best_before(foley: Foley) -> Sound:
    return mix((1, foley.throat("ou", 0.36, 84, 60, size=1.7, rasp=0.8)), (0.5, blare(foley, 0.22, 260, 350)),
               (0.3, foley.rattle(3200, 0.3, 6)))


@effect(LOUD)
def warn_trumpet(foley: Foley) -> Sound:
    return mix((1, swell(foley.throat("uoa", 0.85, 55, 80, 130, size=1.7), 0.7)),
               (0.5, swell(foley.crunch(2800, 0.85, fall=0))))


@effect(LOUD, room=1.3)
def move_trumpet(foley: Foley) -> Sound:
    return mix((1, blare(foley, 0.95, 380, 590, 620, 540)), (0.6, foley.crunch(3000, 1.1, fall=1), 0.1),
               (0.4, foley.scrape(1, 3200, 1200), 0.1))


@effect(LOUD)
def warn_inhale(foley: Foley) -> Sound:
    gasps = [(0.6 + 0.2 * gasp, foley.throat("aa", 0.24, 120 + 35 * gasp, 170 + 45 * gasp, size=1.4), 0.32 * gasp)
             for gasp in range(3)]
    return mix(*gasps, (1, swell(foley.whoosh(1.1, 300, 900, 2400, quality=3), 0.6)))


@effect(LOUD, takes=2, room=0.8)
def move_inhale(foley: Foley) -> Sound:
    return mix((1, foley.burst(1600, 8000, 0.3, 0.004)), (0.9, foley.throat("iuu", 0.4, 330, 150, size=1.3), 0.06),
               (0.7, foley.thump(170, 50, 0.25)), (0.5, foley.squelch(700, 0.3), 0.05))


@effect(LOUD)
def warn_shake(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("uu", 0.75, 75, 95, size=1.6), 13)),
               (0.7, swell(foley.rattle(2700, 0.75, 22, fall=0), 0.7)))


@effect(LOUD, room=0.6)
def move_shake(foley: Foley) -> Sound:
    return mix((1, repeated(foley.whoosh(0.13, 300, 1200), 5, 0.11)), (0.7, foley.rattle(3100, 0.7, 20)),
               (0.8, repeated(foley.knock(380, 0.12), 3, 0.09), 0.05))
