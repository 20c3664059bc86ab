"""What each material does: a small thing's smash, a large one's wreck, a dent, a futile blow and a bump.

A smash is over quickly, since many come at once. A wreck has three acts: it cracks, it gives way, and its pieces land.
"""

from typing import Callable

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, mix
from .office_foley import panel, plastic, rip, rustle, shard
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect

_CARPETED = 0.18
_smash = effect(PLAIN + 1.5, takes=3, room=_CARPETED)
_wreck = effect(LOUD + 1, takes=3, room=0.3)
_dent = effect(PLAIN, takes=3, room=_CARPETED)
_futile = effect(PLAIN, takes=2, room=0)
_bump = effect(FAINT + 2, takes=2, room=0)


def _pieces(foley: Foley, piece: Callable[[float], Sound], pitch: float, seconds: float, count: int) -> Sound:
    return foley.scatter([piece(pitch * 2 ** foley.random.uniform(-0.7, 0.7)) for _ in range(count)], seconds, 2)


def _bounces(foley: Foley, piece: Sound, first_gap: float) -> Sound:
    """One piece that comes to rest, each hop shorter than the last."""
    gap = foley.about(first_gap, 0.2)
    return mix(*[(0.68 ** hop, piece, gap * (1 - 0.62 ** hop) / 0.38) for hop in range(5)])


def _splinters(foley: Foley, seconds: float) -> Sound:
    """The grain groans as it parts."""
    grain = dsp.saw(dsp.glide(seconds, 130, 70, 38) * 2 ** (0.5 * foley.wander(seconds, 60)), seconds)
    groan = dsp.equalised(dsp.highpass(grain, 500), (foley.about(820, 0.2), 14, 6), (foley.about(1900, 0.2), 12, 6))
    return mix((0.7, dsp.normalised(groan) * dsp.decay(seconds) ** 0.4), (1, foley.crunch(1400, seconds, 1.5)))


def _dead(sound: Sound, foley: Foley) -> Sound:
    """A futile blow has no crack and no tail, only the jar of it in the wrists."""
    jar = dsp.sine(dsp.glide(0.13, foley.about(205), 165), 0.13) * dsp.decay(0.13) * (1 + dsp.sine(42, 0.13))
    return mix((1, dsp.normalised(dsp.lowpass(sound, 1700))), (0.25, jar, 0.01))


@_smash
def smash_wood(foley: Foley) -> Sound:
    return mix((1, foley.burst(900, 6500, 0.04)), (0.9, foley.knock(520)), (0.8, _splinters(foley, 0.12)),
               (0.45, _pieces(foley, foley.knock, 950, 0.2, 4), 0.09))


@_wreck
def wreck_wood(foley: Foley) -> Sound:
    return mix((1, foley.burst(700, 7500, 0.07)), (0.9, foley.thump(230, 62, 0.22)), (0.7, foley.knock(260, 0.14)),
               (1, _splinters(foley, 0.26), 0.015), (0.65, foley.thump(160, 66, 0.16), foley.about(0.2, 0.15)),
               (0.55, _pieces(foley, foley.knock, 430, 0.36, 9), 0.19),
               (0.4, _bounces(foley, foley.knock(690), 0.11), 0.36))


@_dent
def dent_wood(foley: Foley) -> Sound:
    return mix((1, foley.knock(foley.about(250, 0.12), 0.15)), (0.6, foley.knock(610, 0.07)),
               (0.7, foley.burst(900, 5000, 0.03)), (0.45, _splinters(foley, 0.1), 0.012),
               (0.15, foley.knock(1300, 0.04), foley.about(0.17, 0.2)))


@_futile
def futile_wood(foley: Foley) -> Sound:
    return _dead(foley.knock(390, 0.06), foley)


@_bump
def bump_wood(foley: Foley) -> Sound:
    return mix((1, foley.knock(235, 0.09)), (0.2, foley.burst(500, 2000, 0.03)))


@_smash
def smash_steel(foley: Foley) -> Sound:
    spring = dsp.sine(foley.about(640, 0.2) * 2 ** (0.25 * dsp.sine(27, 0.22)), 0.22) * dsp.decay(0.22)
    return mix((1, panel(foley, 420, 0.16)), (0.6, foley.crunch(2300, 0.08)), (0.3, spring, 0.04),
               (0.45, foley.rattle(1700, 0.2, 5), 0.08))


@_wreck
def wreck_steel(foley: Foley) -> Sound:
    return mix((1, panel(foley, 120, 0.5)), (0.8, foley.thump(200, 55, 0.24)), (0.6, foley.crunch(1700, 0.18)),
               (0.35, foley.scrape(0.24, 1300, 800), 0.04), (0.7, panel(foley, 175, 0.35), foley.about(0.22, 0.15)),
               (0.4, foley.rattle(900, 0.35, 9), 0.24), (0.3, _bounces(foley, foley.clang(1250, 0.1), 0.11), 0.4))


@_dent
def dent_steel(foley: Foley) -> Sound:
    return mix((1, panel(foley, foley.about(165, 0.15), 0.36)), (0.5, foley.thump(210, 90, 0.08)),
               (0.2, foley.rattle(1200, 0.12, 3), 0.05))


@_futile
def futile_steel(foley: Foley) -> Sound:
    return _dead(dsp.driven(foley.clang(560, 0.17), 2), foley)


@_bump
def bump_steel(foley: Foley) -> Sound:
    return dsp.lowpass(panel(foley, 190, 0.17), 1500)


@_smash
def smash_glass(foley: Foley) -> Sound:
    return mix((1, foley.burst(2200, 11000, 0.07)), (0.5, foley.knock(700, 0.04)), (0.7, shard(foley, 2300)),
               (0.7, _pieces(foley, lambda pitch: shard(foley, pitch, 0.09), 4200, 0.26, 14), 0.02))


@_wreck
def wreck_glass(foley: Foley) -> Sound:
    return mix((1, foley.burst(1500, 11000, 0.24)), (0.7, foley.thump(260, 90, 0.1)), (0.5, foley.clang(1050, 0.2)),
               (0.7, _pieces(foley, lambda pitch: shard(foley, pitch), 2700, 0.25, 22)),
               (0.45, foley.burst(3000, 11000, 0.35, 0.03), 0.17),
               (0.65, _pieces(foley, lambda pitch: shard(foley, pitch, 0.1), 4300, 0.55, 40), 0.18))


@_dent
def dent_glass(foley: Foley) -> Sound:
    """A crack runs across it."""
    return mix((1, shard(foley, foley.about(1250, 0.15), 0.18)), (0.6, foley.knock(420, 0.05)),
               (0.7, foley.crunch(4200, 0.14, fall=0.8), 0.015))


@_futile
def futile_glass(foley: Foley) -> Sound:
    return _dead(shard(foley, foley.about(1150), 0.06), foley)


@_bump
def bump_glass(foley: Foley) -> Sound:
    return mix((1, shard(foley, foley.about(1500, 0.12), 0.11)), (0.5, foley.knock(480, 0.03)))


@_smash
def smash_vinyl(foley: Foley) -> Sound:
    return mix((1, foley.burst(1600, 8000, 0.03)), (1, plastic(foley, 620)), (0.7, foley.crunch(2500, 0.07)),
               (0.55, _pieces(foley, lambda pitch: plastic(foley, pitch, 0.035), 1500, 0.22, 7), 0.06))


@_wreck
def wreck_vinyl(foley: Foley) -> Sound:
    return mix((1, foley.burst(1300, 8000, 0.05)), (1, plastic(foley, 270, 0.14)), (0.7, foley.thump(220, 75, 0.15)),
               (0.7, foley.crunch(2100, 0.16), 0.01), (0.4, rip(foley, 0.2, 900, 2200), 0.03),
               (0.6, _pieces(foley, lambda pitch: plastic(foley, pitch), 800, 0.3, 9), 0.15),
               (0.4, _bounces(foley, plastic(foley, 1050, 0.05), 0.1), 0.3))


@_dent
def dent_vinyl(foley: Foley) -> Sound:
    return mix((1, plastic(foley, foley.about(330, 0.12), 0.11)), (0.5, foley.thump(260, 120, 0.07)),
               (0.4, foley.crunch(2700, 0.04), 0.01), (0.3, plastic(foley, 520, 0.05), 0.075))


@_futile
def futile_vinyl(foley: Foley) -> Sound:
    return _dead(plastic(foley, 470, 0.05), foley)


@_bump
def bump_vinyl(foley: Foley) -> Sound:
    return dsp.lowpass(plastic(foley, 360, 0.07), 3000)


@_smash
def smash_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.thump(300, 130, 0.07)), (0.8, foley.burst(350, 2000, 0.06)),
               (0.8, rip(foley, 0.17, 800, 1700), 0.015))


@_wreck
def wreck_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.thump(220, 80, 0.15)), (0.9, foley.burst(250, 1600, 0.12)),
               (0.9, rip(foley, 0.28, 550, 1400, 900), 0.02), (0.4, foley.crunch(1300, 0.18), 0.02),
               (0.5, _pieces(foley, lambda pitch: foley.burst(pitch, 3 * pitch, 0.06), 380, 0.22, 4), 0.24))


@_dent
def dent_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.knock(185, 0.09)), (0.9, foley.burst(300, 1500, 0.08)), (0.4, rip(foley, 0.07, 1100, 800)))


@_futile
def futile_cardboard(foley: Foley) -> Sound:
    return _dead(foley.burst(250, 800, 0.06), foley)


@_bump
def bump_cardboard(foley: Foley) -> Sound:
    return mix((1, foley.knock(175, 0.06)), (0.7, foley.burst(300, 1100, 0.06, 0.004)))


@_smash
def smash_paper(foley: Foley) -> Sound:
    return mix((0.7, foley.burst(500, 3500, 0.035)), (1, rip(foley, 0.13, 1900, 4200)),
               (0.6, rustle(foley, 2000, 0.3, 45), 0.07))


@_wreck
def wreck_paper(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(190, 85, 0.1)), (0.7, foley.burst(400, 3000, 0.08)), (1, rip(foley, 0.22, 1400, 3800)),
               (0.8, rustle(foley, 1500, 0.6, 38), 0.1))


@_dent
def dent_paper(foley: Foley) -> Sound:
    return mix((1, foley.burst(600, 4500, 0.045)), (0.5, foley.thump(240, 130, 0.05)),
               (0.6, rustle(foley, 2300, 0.15), 0.015))


@_futile
def futile_paper(foley: Foley) -> Sound:
    return _dead(foley.burst(700, 2200, 0.05, 0.004), foley)


@_bump
def bump_paper(foley: Foley) -> Sound:
    return mix((0.7, foley.burst(400, 2200, 0.04, 0.003)), (1, rustle(foley, 1900, 0.1)))


@_smash
def smash_produce(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(330, 120, 0.06)), (1, foley.squelch(foley.about(800, 0.25), 0.17)),
               (0.4, foley.crunch(2800, 0.04)), (0.25, foley.bubbles(1300, 0.12, 3), 0.1))


@_wreck
def wreck_produce(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 60, 0.18)), (0.6, foley.crunch(1200, 0.08)), (1, foley.squelch(430, 0.34), 0.015),
               (0.5, _pieces(foley, lambda pitch: foley.squelch(pitch, 0.07), 950, 0.28, 6), 0.2))


@_dent
def dent_produce(foley: Foley) -> Sound:
    return mix((1, foley.thump(270, 125, 0.09)), (0.4, foley.knock(330, 0.06)), (0.5, foley.squelch(700, 0.08), 0.01))


@_futile
def futile_produce(foley: Foley) -> Sound:
    return _dead(foley.bubble(foley.about(260)), foley)


@effect(FAINT + 2, takes=4, room=0)
def bump_produce(foley: Foley) -> Sound:
    pitch = foley.about(150, 0.2)
    return mix((1, foley.thump(2 * pitch, pitch, 0.06)), (0.25, foley.burst(500, 1800, 0.02)))


@effect(PLAIN, room=_CARPETED)
def smash_straw(foley: Foley) -> Sound:
    return mix((1, foley.burst(2000, 7500, 0.22, 0.006)), (0.6, foley.crunch(4200, 0.18)))


@effect(LOUD, room=_CARPETED)
def wreck_straw(foley: Foley) -> Sound:
    return mix((0.9, foley.thump(150, 65, 0.15)), (1, rustle(foley, 1700, 0.45, 160)), (0.5, foley.crunch(4000, 0.35)))


@effect(QUIET, room=_CARPETED)
def dent_straw(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(170, 90, 0.07)), (1, rustle(foley, 2000, 0.13, 160)))


@effect(QUIET, room=0)
def futile_straw(foley: Foley) -> Sound:
    return _dead(rustle(foley, 1100, 0.07), foley)


@effect(FAINT, room=0)
def bump_straw(foley: Foley) -> Sound:
    return rustle(foley, 1500, 0.1, 160)


# For a plain crate or tub of these two materials.
@effect(QUIET)
def knock_paper(foley: Foley) -> Sound:
    return dent_paper.make(foley)


@effect(PLAIN)
def break_paper(foley: Foley) -> Sound:
    return smash_paper.make(foley)


@effect(QUIET)
def knock_vinyl(foley: Foley) -> Sound:
    return dent_vinyl.make(foley)


@effect(PLAIN)
def break_vinyl(foley: Foley) -> Sound:
    return smash_vinyl.make(foley)
