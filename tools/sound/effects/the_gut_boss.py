"""Old Ticker's voice, and the moves that he brings."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, effect


def beat(foley: Foley, pitch: float) -> Sound:
    return mix((1, foley.thump(pitch, 44, 0.28)), (0.45, foley.squelch(pitch * 2.4, 0.16)),
               (0.3, foley.knock(pitch * 2)))


@effect(HUGE, room=1.3)
def roar_old_ticker(foley: Foley) -> Sound:
    lub_dub = mix((1, beat(foley, 130)), (0.8, beat(foley, 165), 0.2))
    return mix((1, tremolo(foley.throat("uaao", 1.5, 95, 150, 135, 80, size=1.3, rasp=0.9), 7, 0.5), 0.3),
               (0.9, repeated(lub_dub, 3, 0.62)), (0.4, repeated(foley.clang(392, 0.9), 2, 0.62)))


@effect(PLAIN, takes=3)
def strike_old_ticker(foley: Foley) -> Sound:
    """Harrumph."""
    return mix((0.6, foley.burst(500, 2200, 0.1, 0.02)),
               (1, foley.throat("au", 0.26, foley.about(140), 92, size=1.2, rasp=0.9), 0.05))


@effect(LOUD)
def warn_throb(foley: Foley) -> Sound:
    ticks = [(0.7, foley.click((1900, 1400)[tick % 2]), 0.13 * tick) for tick in range(5)]
    return mix((1, swell(foley.whoosh(0.65, 160, 700), 1)), *ticks)


@effect(LOUD, takes=2, room=0.8)
def move_throb(foley: Foley) -> Sound:
    return mix((1, beat(foley, foley.about(160))), (0.4, foley.whoosh(0.25, 900, 250)))


@effect(LOUD)
def warn_heave(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("uo", 0.18, 100, 170, size=1.4, rasp=0.8), 3, 0.22)),
               (0.6, foley.bubbles(300, 0.7, 14, 0)))


@effect(LOUD, room=0.8)
def move_heave(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("oaau", 0.8, 105, 82, 60, size=1.5, rasp=1), 26, 0.7)),
               (0.6, foley.squelch(380, 0.4)))


@effect(LOUD)
def warn_cramp(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.throat("ei", 0.7, 130, 260, rasp=0.8), glide(0.7, 12, 30), 0.6), 0.7)),
               (0.5, foley.scrape(0.7, 300, 800)))


@effect(LOUD, room=0.7)
def move_cramp(foley: Foley) -> Sound:
    return mix((1, foley.crunch(600, 0.35)), (0.9, foley.thump(190, 60, 0.3)), (0.5, foley.clang(170, 0.5)))
