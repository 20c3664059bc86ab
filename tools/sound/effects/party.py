"""What only happens in a shared run: clocking in and out, ghosts, and waiting for one another."""

from ..dsp import Sound
from ..foley import Foley, bell, chime, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, effect


def _time_clock(foley: Foley) -> Sound:
    return mix((0.6, foley.click(2100)), (1, foley.clang(520, 0.14), 0.06), (0.9, foley.thump(200, 70, 0.14), 0.06))


@effect(LOUD, room=0.7)
def joined(foley: Foley) -> Sound:
    return mix((1, _time_clock(foley)), (0.8, chime((74, 78, 81, 86), 0.07, 0.6), 0.16))


@effect(PLAIN, room=0.7)
def left(foley: Foley) -> Sound:
    return mix((1, _time_clock(foley)), (0.6, chime((81, 74), 0.12, 0.5), 0.16), (0.4, foley.whoosh(0.4, 1800, 400)))


@effect(HUGE, room=1.0)
def fell(foley: Foley) -> Sound:
    return mix((1, foley.throat("aou", 0.55, 220, 170, 80, rasp=0.7)), (1, foley.thump(190, 46, 0.35)),
               (0.7, foley.squelch(460, 0.45), 0.05), (0.7, foley.thump(140, 50, 0.25), 0.45),
               (0.5, tremolo(foley.throat("uu", 0.8, 330, 660, size=0.8, rasp=0.05), 6, 0.4), 0.55))


@effect(LOUD, room=1.1)
def raised(foley: Foley) -> Sound:
    return mix((0.6, swell(foley.whoosh(0.25, 2600, 500))), (0.8, foley.squelch(700, 0.2), 0.2),
               (1, repeated(foley.thump(125, 50, 0.22), 2, 0.17), 0.22), (0.7, chime((67, 71, 74, 79), 0.07, 0.9), 0.3))


@effect(PLAIN, takes=3, room=1.1)
def wailed(foley: Foley) -> Sound:
    pitch = foley.about(340, 0.1)
    moan = mix(*[(level, foley.throat("uouu", 0.7, low, low * 1.55, low * 1.4, low * 0.85, size=0.8, rasp=0.05))
                 for level, low in ((1, pitch), (0.4, pitch * 1.19))])
    return mix((1, tremolo(moan, 7, 0.45)), (0.4, foley.whoosh(0.5, 500, 3200, 900)), (0.4, foley.thump(170, 70, 0.15)))


@effect(PLAIN, takes=2)
def hauled(foley: Foley) -> Sound:
    return mix((0.8, foley.rattle(1500, 0.25, 12)), (1, foley.whoosh(0.25, 400, 2200)),
               (0.7, foley.thump(170, 70, 0.12), 0.2))


@effect(PLAIN, room=0.8)
def departure_called(foley: Foley) -> Sound:
    return mix((1, repeated(bell(88, 0.5), 2, 0.15)), (0.5, repeated(foley.click(3000), 2, 0.15)))
