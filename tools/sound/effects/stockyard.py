"""The Stockyard's stampede."""

from ..dsp import Sound
from ..foley import Foley, mix, swell
from .recipe import HUGE, LOUD, PLAIN, effect


def _hooves(foley: Foley, seconds: float, count: int, fall: float) -> Sound:
    beats = [mix((1, foley.thump(foley.about(150, 0.3), 62, 0.09)), (0.5, foley.knock(foley.about(420, 0.35), 0.05)))
             for _ in range(count)]
    return foley.scatter(beats, seconds, fall)


@effect(LOUD, room=0.9)
def stampede_bell(foley: Foley) -> Sound:
    """A yard bell rung hard, over a rumble that grows for as long as the warning lasts."""
    strokes = [(1 - 0.07 * stroke, foley.clang((760, 640)[stroke % 2], 0.55), 0.17 * stroke) for stroke in range(6)]
    return mix(*strokes, (0.55, swell(_hooves(foley, 1.6, 50, 0)), 0.1),
               (0.35, foley.throat("uo", 0.6, 105, 135, 98, size=1.6), 0.85))


@effect(HUGE, takes=2, room=0.6)
def stampede_run(foley: Foley) -> Sound:
    return mix((0.7, foley.crunch(700, 0.3)), (0.8, foley.thump(120, 42, 0.4)), (1, _hooves(foley, 2.2, 150, 1.2)),
               (0.35, foley.burst(60, 420, 2.6, 0.15)),
               (0.6, foley.throat("uoa", 0.8, 120, 175, 150, 110, size=1.5), 0.1),
               (0.4, foley.throat("uou", 0.7, 150, 205, 130, size=1.3), 0.7),
               (0.2, foley.rattle(820, 1.7, 12), 0.2))


@effect(PLAIN, takes=3)
def stampede_trample(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 50, 0.2)), (0.9, foley.crunch(900, 0.22)), (0.7, foley.squelch(520, 0.26), 0.04))
