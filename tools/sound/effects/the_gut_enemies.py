"""The tells, moves and deaths of The Gut's enemies."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import PLAIN, QUIET, effect


@effect(PLAIN, takes=3)
def tell_fluke(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.whoosh(0.45, 900, 3200, quality=7), 34, 0.8), 1)), (0.6, foley.bubble(700)))


@effect(PLAIN, takes=3)
def attack_latch(foley: Foley) -> Sound:
    return mix((1, foley.bubble(380)), (0.8, foley.squelch(950, 0.16)), (0.6, foley.whoosh(0.2, 2600, 700, quality=5)))


@effect(PLAIN, takes=3)
def death_fluke(foley: Foley) -> Sound:
    return mix((1, foley.squelch(820, 0.2)), (0.6, foley.throat("iu", 0.2, 900, 420, size=0.6)))


@effect(PLAIN, takes=2)
def tell_polyp(foley: Foley) -> Sound:
    return mix((1, swell(foley.scrape(0.6, 260, 620), 1)), (0.7, repeated(foley.knock(640, 0.04), 5, 0.12)))


@effect(PLAIN, takes=2)
def attack_bloom(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(260, 110, 0.12)), (0.6, foley.throat("oa", 0.35, 330, 440, size=0.8, rasp=0.2)),
               *[(1, foley.bubble(520 * 1.26 ** step), 0.07 * step) for step in range(3)])


@effect(PLAIN, takes=2)
def death_polyp(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1300, 0.2)), (0.9, foley.squelch(480, 0.35), 0.04),
               (0.5, foley.throat("aou", 0.5, 440, 160, size=0.8, rasp=0.2)))


@effect(PLAIN, takes=2)
def tell_tapeworm(foley: Foley) -> Sound:
    """A tape measure, drawn out."""
    return mix((1, swell(tremolo(foley.hiss(1400, 4200, 0.5), glide(0.5, 18, 48)), 0.7)),
               (0.5, foley.throat("ei", 0.45, 190, 290, rasp=0.9)))


@effect(PLAIN, takes=2)
def death_tapeworm(foley: Foley) -> Sound:
    """And let go."""
    return mix((0.8, tremolo(foley.whoosh(0.25, 1500, 4500), 55)), (1, foley.click(1100), 0.24),
               (1, foley.squelch(560, 0.3)))


@effect(PLAIN, takes=2)
def tell_tapeworm_link(foley: Foley) -> Sound:
    return mix((1, foley.squelch(700, 0.45)[::-1]), (0.5, swell(foley.throat("ue", 0.5, 260, 520, size=0.7), 1)))


@effect(QUIET, takes=3)
def death_tapeworm_link(foley: Foley) -> Sound:
    return mix((1, foley.squelch(720, 0.16)), (0.7, foley.click(900)))


@effect(PLAIN, takes=2)
def tell_peeper(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("ei", 0.11, 620, 760, size=0.6, rasp=0.2), 3, 0.13)),
               (0.5, swell(foley.tone(0.6, 900, 2300, brightness=1))))


@effect(PLAIN, takes=2)
def attack_glare(foley: Foley) -> Sound:
    return mix((1, foley.zap(0.18, 3200, 800)), (0.7, foley.bubble(1100)))


@effect(PLAIN, takes=2)
def death_peeper(foley: Foley) -> Sound:
    return mix((1, foley.bubble(300)), (1, foley.squelch(600, 0.3), 0.03),
               (0.6, tremolo(foley.throat("iea", 0.45, 820, 380, size=0.6), 14, 0.7)))
