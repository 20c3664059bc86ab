"""The six tools, what else the butcher does with his hands, the chair and the robot vacuum."""

import numpy as np

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, chime, mix, repeated, swell, tremolo
from .office_foley import beep, beeps, panel, plastic, rustle
from .recipe import FAINT, PLAIN, QUIET, effect, loop

_drawn = effect(QUIET, room=0)
# A swing is loudest just before its tool lands.
_swung = effect(QUIET, takes=2, room=0)


def _squeak(foley: Foley, seconds: float, *pitches: float) -> Sound:
    pitch = dsp.glide(seconds, *pitches) * (1 + 0.03 * foley.wander(seconds, 90))
    return dsp.faded(dsp.normalised(dsp.band(dsp.saw(pitch, seconds), 700, 3500)), seconds / 3, seconds / 2)


@_drawn
def tool_drawn_hands(foley: Foley) -> Sound:
    """Knuckles."""
    return mix(*[(1, foley.click(foley.about(1100, 0.3)), start) for start in (0, 0.05, 0.08, 0.15)])


@_drawn
def tool_drawn_cutter(foley: Foley) -> Sound:
    return mix(*[(1, foley.click(2200 + 220 * notch), 0.03 * notch) for notch in range(5)])


@_drawn
def tool_drawn_bat(foley: Foley) -> Sound:
    return mix((0.4, foley.whoosh(0.09, 500, 1100)), (1, repeated(foley.knock(720, 0.06), 2, 0.1, 0.7), 0.06))


@_drawn
def tool_drawn_crowbar(foley: Foley) -> Sound:
    return mix((0.7, foley.scrape(0.14, 1500, 2300)), (1, foley.clang(980, 0.22), 0.09))


@_drawn
def tool_drawn_sledgehammer(foley: Foley) -> Sound:
    return mix((0.5, foley.scrape(0.15, 420, 600)), (1, foley.thump(180, 75, 0.14), 0.11),
               (0.4, foley.knock(330), 0.11))


@_drawn
def tool_drawn_extinguisher(foley: Foley) -> Sound:
    return mix((1, foley.clang(470, 0.18)), (0.6, foley.burst(2500, 9000, 0.2, 0.015), 0.07))


@effect(QUIET - 2, takes=2, room=0)
def tool_swung_hands(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.15, 500, 1300, 700, quality=1.2)), (0.3, rustle(foley, 1500, 0.08)))


@effect(QUIET - 2, takes=3, room=0)
def tool_swung_cutter(foley: Foley) -> Sound:
    return foley.whoosh(0.1, 3200, 6500, 4200, quality=3.5)


@effect(QUIET, takes=3, room=0)
def tool_swung_bat(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.3, 300, 1150, 700, 320, quality=2.4)), (0.3, foley.whoosh(0.22, 1500, 3200, 1400)))


@_swung
def tool_swung_crowbar(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.33, 600, 1900, 1200, 600, quality=7)), (0.5, foley.whoosh(0.3, 300, 700, 300)))


@effect(QUIET + 1.5, takes=2, room=0)
def tool_swung_sledgehammer(foley: Foley) -> Sound:
    """He heaves it up, and then it comes down."""
    return mix((0.22, foley.throat("uo", 0.24, 98, 122, size=1.15, rasp=0.6), 0.04),
               (0.3, foley.whoosh(0.4, 160, 330)), (1, foley.whoosh(0.4, 170, 620, 300, 130, quality=2.2), 0.38))


@_swung
def tool_swung_extinguisher(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.42, 220, 640, 420, 200, quality=2.6), 19, 0.45), 0.07),
               (0.2, foley.bubbles(420, 0.2, 4), 0.05), (0.12, foley.rattle(1900, 0.1, 2)))


@effect(PLAIN - 1, takes=2, room=0)
def tool_landed_hands(foley: Foley) -> Sound:
    return mix((1, foley.thump(240, 95, 0.08)), (0.7, foley.burst(700, 3200, 0.03)))


@effect(QUIET, takes=2, room=0)
def tool_landed_cutter(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.08, 4800, 3400)), (0.6, foley.click(3000)))


@effect(PLAIN + 1, takes=3, room=0.2)
def tool_landed_bat(foley: Foley) -> Sound:
    """Willow, off the middle."""
    return mix((1, foley.knock(1020, 0.06)), (0.8, foley.thump(260, 85, 0.12)), (0.6, foley.burst(1500, 6000, 0.014)))


@effect(PLAIN + 1, takes=2, room=0.2)
def tool_landed_crowbar(foley: Foley) -> Sound:
    return mix((1, foley.thump(300, 95, 0.1)), (0.7, foley.clang(foley.about(930), 0.26)))


@effect(PLAIN + 4, takes=2, room=0.3)
def tool_landed_sledgehammer(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 48, 0.34)), (0.7, foley.blast(0.22, 2200)), (0.4, foley.clang(330, 0.09)))


@effect(PLAIN + 2, takes=2, room=0.2)
def tool_landed_extinguisher(foley: Foley) -> Sound:
    cylinder = dsp.partials(foley.about(310), 0.36, [(1, 1, 1), (1.02, 0.6, 1), (2.7, 0.6, 0.6), (5.1, 0.3, 0.3)])
    return mix((1, foley.thump(200, 68, 0.16)), (0.8, dsp.normalised(cylinder)),
               (0.25, foley.burst(2500, 9000, 0.22, 0.02), 0.06))


@effect(QUIET - 1, room=0)
def thing_lifted(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.13, 450, 1500)), (0.6, foley.knock(520, 0.04)))


@effect(QUIET - 1, room=0)
def thing_put_down(foley: Foley) -> Sound:
    return mix((1, foley.thump(210, 110, 0.07)), (0.5, foley.knock(380, 0.04), 0.035))


@effect(PLAIN, takes=2, room=0)
def thing_thrown(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 900, 2800, 800, quality=2.5)), (0.4, foley.throat("au", 0.11, 150, 115)))


@effect(QUIET, room=0)
def office_refused(foley: Foley) -> Sound:
    return mix((1, foley.throat("u", 0.09, 135, 130, rasp=0.2)), (1, foley.throat("u", 0.12, 112, 100, rasp=0.2), 0.12))


@effect(QUIET - 1, room=0.2)
def combo_step(foley: Foley) -> Sound:
    """A struck bar, which the game tunes."""
    bar = dsp.partials(dsp.hertz(79), 0.22, [(1, 1, 1), (2, 0.2, 0.6), (3.98, 0.35, 0.3)])
    return mix((1, dsp.normalised(bar)), (0.15, foley.click(2000)))


@effect(PLAIN, room=0.3)
def combo_ended(foley: Foley) -> Sound:
    """It is rung up."""
    return mix((0.6, repeated(foley.click(1500), 3, 0.035)), (1, chime((91, 98), 0.06, 0.45), 0.1))


@effect(QUIET, room=0)
def chair_mounted(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 80, 0.1)), (0.4, foley.burst(2500, 7000, 0.3, 0.04), 0.03),
               (0.5, _squeak(foley, 0.14, 900, 620), 0.05))


@effect(QUIET, takes=3, room=0)
def chair_shoved(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.14, 500, 1300, quality=0.9)), (0.6, foley.thump(160, 90, 0.06)),
               (0.4, _squeak(foley, 0.1, foley.about(1000, 0.25), 1350), 0.04))


@effect(QUIET, room=0)
def chair_left(foley: Foley) -> Sound:
    return mix((0.8, _squeak(foley, 0.15, 640, 1100)), (1, plastic(foley, 420), 0.13))


@loop(QUIET - 1)
def hold_castors(foley: Foley) -> Sound:
    seconds = 1.25
    joints = foley.scatter([plastic(foley, foley.about(700, 0.3), 0.03) for _ in range(34)], seconds, 0)
    return mix((1, tremolo(foley.hiss(130, 750, seconds), 23, 0.5)), (0.5, joints))[:dsp.frames(seconds)]


@loop(FAINT)
def hold_vacuum(foley: Foley) -> Sound:
    seconds = 1.25
    fan = dsp.sine(620, seconds) + 0.4 * dsp.sine(1860, seconds) + 0.6 * dsp.saw(124, seconds)
    return tremolo(foley.hiss(500, 3800, seconds), 6, 0.25) + 0.08 * fan


@effect(PLAIN - 1, room=0.3)
def vacuum_woke(foley: Foley) -> Sound:
    return mix((1, beeps((784, 988, 1175, 1568), 0.09)), (0.4, swell(foley.motor(0.45, 50, 124), 1), 0.2))


@effect(QUIET + 1, takes=2, room=0)
def vacuum_ate(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2000, 0.16, fall=0)), (0.8, foley.whoosh(0.2, 500, 3000, quality=5)),
               (0.5, beeps((1319, 1760), 0.055), 0.2))


@effect(PLAIN - 1, takes=2, room=0.2)
def vacuum_fled(foley: Foley) -> Sound:
    shriek = foley.about(1500, 0.12) * dsp.glide(0.4, 1, 1.5, 1.3) * (1 + 0.12 * np.sign(dsp.sine(17, 0.4)))
    return mix((1, dsp.faded(dsp.sine(shriek, 0.4), 0.01, 0.15), 0.05), (0.4, foley.motor(0.3, 124, 230)))


@effect(PLAIN + 1, room=0.3)
def vacuum_died(foley: Foley) -> Sound:
    """Its waking tune, backwards and failing."""
    return mix((0.7, foley.zap(0.15, 1800, 400)), (0.5, foley.motor(0.8, 190, 90, 25)),
               (0.8, beeps((1568, 1150, 930), 0.16), 0.2), (0.7, beep(690, 0.32), 0.74),
               (0.3, panel(foley, 500, 0.1), 1.02))
