"""Doors, waves, floors and machinery."""

from ..dsp import Sound, frames
from ..foley import Foley, bell, chime, mix, repeated, swell, tremolo
from .recipe import FAINT, HUGE, LOUD, PLAIN, QUIET, effect, loop


@effect(QUIET, takes=2)
def room_entered(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.32, 250, 900, 200, quality=1)),
               (0.35, foley.scatter([foley.knock(420, 0.05) for _ in range(6)], 0.25)))


@effect(LOUD, takes=2, room=0.9)
def doors_shut(foley: Foley) -> Sound:
    return mix((0.4, foley.rattle(900, 0.14, 9, fall=0)), (1, foley.clang(125, 0.8), 0.12),
               (1, foley.thump(140, 42, 0.45), 0.12), (0.45, foley.clang(520, 0.12), 0.36))


@effect(PLAIN, room=0.8)
def wave_began(foley: Foley) -> Sound:
    return mix((1, repeated(foley.tone(0.2, 185, 196, 196, brightness=8), 2, 0.26)),
               (0.5, repeated(foley.tone(0.2, 262, 277, 277), 2, 0.26)))


@effect(LOUD, room=0.8)
def room_cleared(foley: Foley) -> Sound:
    return mix((0.8, foley.clang(330, 0.2)), (0.4, foley.burst(2000, 8000, 0.6, 0.03), 0.05),
               (0.4, foley.motor(0.55, 60, 105), 0.1), (1, chime((74, 81), 0.13, 0.9), 0.12))


@effect(PLAIN)
def door_locked(foley: Foley) -> Sound:
    return mix((1, repeated(foley.tone(0.13, 117, 117, brightness=14), 2, 0.17)), (0.6, foley.rattle(700, 0.15, 4)))


@effect(LOUD, room=0.6)
def door_unlocked(foley: Foley) -> Sound:
    return mix((0.5, foley.tone(0.14, 1319, 1319)), (1, repeated(foley.clang(360, 0.16), 3, 0.11), 0.16),
               (0.5, foley.burst(2000, 8000, 0.5, 0.03), 0.45), (0.8, foley.thump(150, 55, 0.25), 0.4))


@effect(LOUD, room=1.1)
def secret_found(foley: Foley) -> Sound:
    return mix((1, foley.crunch(430, 0.8)), (0.9, foley.blast(0.6, 1300)),
               (0.8, chime((74, 77, 80, 85, 86), 0.1, 0.8), 0.35))


@effect(LOUD, room=1.0)
def stairs_opened(foley: Foley) -> Sound:
    return mix((0.7, foley.clang(260, 0.25)), (0.6, tremolo(foley.scrape(0.7, 330, 520, 410), 33, 0.7), 0.1),
               (1, foley.clang(110, 0.9), 0.72), (0.9, foley.thump(120, 42, 0.45), 0.72))


@effect(LOUD, room=1.5)
def floor_began(foley: Foley) -> Sound:
    return mix((1, foley.thump(110, 38, 0.9)), (0.6, foley.clang(87, 1.6)), (0.4, foley.motor(0.9, 120, 40)),
               (0.4, bell(81, 1.1), 0.45))


@effect(LOUD, takes=2)
def barrel_lit(foley: Foley) -> Sound:
    return mix((1, foley.clang(205, 0.3)), (0.7, swell(foley.hiss(2500, 9000, 0.45), 0.7)),
               (0.4, foley.crunch(2800, 0.4, fall=0)))


@effect(PLAIN, takes=3)
def grinder_bites(foley: Foley) -> Sound:
    return mix((1, foley.crunch(750, 0.3, fall=0.5)), (0.7, foley.motor(0.35, 95, 58, 85, grit=1)),
               (0.8, foley.squelch(600, 0.3)))


@loop(FAINT)
def hold_belt(foley: Foley) -> Sound:
    return mix((0.6, foley.motor(2.25, 52, 52, grit=0.2)),
               (1, repeated(foley.knock(330, 0.08), 9, 0.25)[:frames(2.25)]), (0.15, foley.hiss(700, 3000, 2.25)))


@loop(QUIET)
def hold_grinder(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(2.25, 74, 77, 74, grit=1), 9, 0.5)), (0.5, foley.rattle(750, 2.1, 45, fall=0)))


@loop(FAINT)
def hold_pit(foley: Foley) -> Sound:
    return mix((1, foley.hiss(50, 240, 3.25) * (1 + 0.5 * foley.wander(3.25, 2))),
               (0.4, foley.bubbles(210, 3, 12, fall=0)))


@effect(HUGE, room=1.6)
def won(foley: Foley) -> Sound:
    return mix((0.7, foley.tone(1.9, 262, 294, 294, 294, 294)), (0.6, foley.tone(1.9, 330, 370, 370, 370, 370)),
               (0.6, foley.tone(1.9, 392, 440, 440, 440, 440)), (0.35, foley.burst(2500, 9000, 2.2, 0.08)),
               (1, chime((74, 78, 81, 86), 0.14, 1.5), 0.5))
