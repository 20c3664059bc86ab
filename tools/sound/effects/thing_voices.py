"""What a few things have to say for themselves. Each is heard over its material, so most start a moment late."""

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, bell, mix, repeated
from .office_foley import beep, beeps, plastic, runners, rustle, shard
from .recipe import LOUD, PLAIN, QUIET, effect


def _can(foley: Foley) -> Sound:
    return mix((1, foley.knock(foley.about(480, 0.2), 0.07)), (0.5, foley.clang(foley.about(900, 0.2), 0.08)))


def _glugs(foley: Foley, count: int) -> Sound:
    return mix(*[(0.9 ** glug, foley.bubble(foley.about(190 + 22 * glug)), 0.115 * glug) for glug in range(count)])


def _splash(foley: Foley, seconds: float) -> Sound:
    return mix((0.7, foley.burst(900, 6000, seconds, 0.02)), (1, foley.bubbles(1000, 0.8 * seconds, int(50 * seconds))))


@effect(QUIET, takes=3, room=0)
def printer_complains(foley: Foley) -> Sound:
    pitch = foley.about(1500, 0.25)
    return mix((0.6, foley.motor(0.16, 170, foley.about(240, 0.3), 150), 0.04),
               (1, beeps((pitch, pitch * foley.about(0.8, 0.15)), 0.08), 0.17))


@effect(LOUD + 2, room=0.4)
def printer_dies(foley: Foley) -> Sound:
    """It bursts, prints everything that it was ever sent, and runs down."""
    return mix((1, foley.blast(0.55, 3500)), (0.5, foley.motor(1.1, 260, 330, 150, 40), 0.1),
               (0.6, rustle(foley, 1600, 1.2, 30), 0.15), (0.4, beeps((1568, 1480, 1397), 0.14), 0.45),
               (0.4, dsp.faded(dsp.pulse(dsp.glide(0.5, 1319, 1250, 500), 0.5), 0.003, 0.3), 0.87))


@effect(QUIET + 1, takes=2, room=0.2)
def vending_drops(foley: Foley) -> Sound:
    return mix((0.4, foley.rattle(3000, 0.12, 4), 0.03), (0.7, _can(foley), 0.17), (1, _can(foley), 0.29))


@effect(LOUD, room=0.3)
def vending_jackpot(foley: Foley) -> Sound:
    return mix((1, foley.scatter([_can(foley) for _ in range(14)], 0.75, 1), 0.12),
               (0.6, foley.rattle(3300, 0.8, 30, 0.8), 0.2), (0.4, foley.burst(4000, 10000, 0.5, 0.01), 0.6),
               (0.3, beeps((1047, 1319, 1568, 2093), 0.07), 0.1))


@effect(PLAIN, takes=3, room=0.2)
def screen_pops(foley: Foley) -> Sound:
    whine = dsp.sine(dsp.glide(0.25, foley.about(5200, 0.2), 700), 0.25) * dsp.decay(0.25) ** 0.6
    return mix((1, foley.thump(520, 110, 0.07)), (0.7, foley.zap(0.16, 1900, 300), 0.01), (0.25, whine, 0.03),
               (0.4, foley.zap(0.05, 2400, 1500), foley.about(0.19, 0.2)))


@effect(QUIET, takes=2, room=0)
def server_beeps(foley: Foley) -> Sound:
    return mix((0.7, foley.zap(0.07, 1500, 700)), (1, repeated(beep(foley.about(2000, 0.15), 0.04), 3, 0.065), 0.09))


@effect(PLAIN + 1, takes=2, room=0.3)
def server_dies(foley: Foley) -> Sound:
    fans = dsp.sine(dsp.glide(0.8, 2100, 900, 160), 0.8) + 1.5 * foley.whoosh(0.8, 3000, 900, 200)
    return mix((1, foley.zap(0.25, 2200, 400, 1200)), (0.45, dsp.faded(dsp.normalised(fans), 0.02, 0.5), 0.08),
               (0.4, beep(990, 0.3), 0.22), (0.5, foley.zap(0.06, 2500, 1300), foley.about(0.6, 0.15)))


@effect(QUIET + 1, room=0.2)
def tank_glugs(foley: Foley) -> Sound:
    return mix((1, _glugs(foley, 2), 0.07))


@effect(LOUD - 1, room=0.3)
def tank_empties(foley: Foley) -> Sound:
    return mix((1, _splash(foley, 0.7), 0.03), (0.6, foley.squelch(500, 0.3), 0.03), (0.9, _glugs(foley, 6), 0.25))


@effect(QUIET + 1, takes=2, room=0.2)
def liquid_spills(foley: Foley) -> Sound:
    return mix((1, _splash(foley, 0.3), 0.03))


@effect(LOUD, takes=3, room=0.2)
def melon_bursts(foley: Foley) -> Sound:
    """A hollow note, the rind parting, and the inside coming down."""
    return mix((1, foley.knock(190, 0.12)), (0.8, foley.crunch(1000, 0.11), 0.008), (1, foley.squelch(380, 0.3), 0.04),
               (0.45, foley.scatter([foley.squelch(foley.about(900, 0.4), 0.06) for _ in range(7)], 0.3, 1.2), 0.22))


@effect(QUIET + 1, takes=2, room=0.2)
def keys_scatter(foley: Foley) -> Sound:
    keys = [plastic(foley, foley.about(2100, 0.3), 0.02) for _ in range(26)]
    return mix((1, foley.scatter(keys, 0.42, 1.4), 0.07))


@effect(QUIET + 1, room=0.2)
def telephone_dings(foley: Foley) -> Sound:
    return mix((1, bell(88, 0.5), 0.02), (0.7, bell(90.6, 0.45), 0.06))


@effect(PLAIN, room=0.2)
def till_opens(foley: Foley) -> Sound:
    return mix((0.5, runners(foley, 0.12, 900, 1500), 0.03), (1, bell(98, 0.5), 0.13),
               (0.6, foley.rattle(3400, 0.4, 16), 0.17))


@effect(PLAIN, takes=2, room=0.2)
def crockery_cracks(foley: Foley) -> Sound:
    return mix((1, foley.knock(1150, 0.06)),
               (0.8, foley.scatter([shard(foley, foley.about(1900, 0.35), 0.05) for _ in range(6)], 0.22), 0.04))
