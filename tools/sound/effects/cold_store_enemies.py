"""The tells, moves and deaths of the Cold Store's enemies."""

from ..dsp import Sound, glide
from ..foley import Foley, chime, mix, repeated, swell, tremolo
from .recipe import PLAIN, QUIET, effect


@effect(PLAIN, takes=2)
def tell_cold_cut(foley: Foley) -> Sound:
    creak = tremolo(foley.tone(0.4, 190, 330, brightness=7), glide(0.4, 22, 46))
    return mix((0.9, repeated(foley.knock(300, 0.07), 2, 0.07)), (0.8, creak, 0.08),
               (0.7, foley.throat("ea", 0.3, 120, 170, rasp=0.9), 0.22))


@effect(PLAIN, takes=3)
def attack_lick(foley: Foley) -> Sound:
    return mix((0.7, foley.whoosh(0.1, 600, 3200)), (1, foley.squelch(950, 0.2), 0.05),
               (0.6, tremolo(foley.whoosh(0.26, 700, 2100, quality=6), 28), 0.12))


@effect(PLAIN, takes=2)
def death_cold_cut(foley: Foley) -> Sound:
    return mix((1, foley.crunch(620, 0.3)), (0.9, foley.squelch(520, 0.3)),
               (0.7, repeated(foley.knock(250, 0.1), 3, 0.11, 0.6), 0.15))


@effect(PLAIN, takes=2)
def tell_curler(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.hiss(120, 900, 0.58), glide(0.58, 7, 24), 0.8), 0.6)),
               (0.6, foley.throat("ua", 0.4, 130, 200, size=1.2), 0.15))


@effect(QUIET, takes=4)
def attack_carom(foley: Foley) -> Sound:
    return mix((1, foley.knock(foley.about(760), 0.1)), (0.7, foley.thump(230, 100, 0.08)),
               (0.35, foley.burst(150, 800, 0.5, 0.03)))


@effect(PLAIN, takes=2)
def death_curler(foley: Foley) -> Sound:
    return mix((1, foley.knock(620, 0.12)), (1, foley.crunch(480, 0.45)), (0.7, foley.thump(160, 55, 0.22)),
               (0.4, foley.throat("ou", 0.3, 170, 90), 0.05))


@effect(PLAIN, takes=2)
def tell_frostlung(foley: Foley) -> Sound:
    return mix((1, swell(foley.whoosh(0.8, 500, 1100, 2400, quality=4), 0.7)),
               (0.35, swell(tremolo(foley.tone(0.72, 620, 1250, brightness=1.5), 17, 0.5), 1)))


@effect(PLAIN, takes=2)
def attack_exhale(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("au", 0.2, 170, 110, rasp=1)), (1, foley.whoosh(0.6, 2200, 600)),
               (0.3, foley.rattle(4200, 0.5, 9), 0.08))


@effect(PLAIN, takes=2)
def death_frostlung(foley: Foley) -> Sound:
    return mix((1, foley.squelch(560, 0.25)), (0.8, tremolo(foley.tone(0.65, 520, 330, 110), glide(0.65, 42, 14))),
               (0.5, foley.burst(900, 5000, 0.6, 0.02)))


@effect(PLAIN, takes=2)
def tell_glazier(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("ae", 0.13, 430, 360, size=0.8, rasp=0.8), 2, 0.15)),
               (0.6, swell(foley.scrape(0.42, 2400, 3300), 0.6), 0.12))


@effect(PLAIN, takes=2)
def attack_glaze(foley: Foley) -> Sound:
    return mix((1, chime((91, 98, 103), 0.04, 0.35)), (0.5, foley.whoosh(0.2, 1400, 4400)))


@effect(PLAIN, takes=2)
def death_glazier(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("aeu", 0.35, 520, 600, 230, size=0.8, rasp=0.8)), (0.8, foley.squelch(640, 0.2)),
               (1, foley.rattle(3000, 0.55, 16), 0.1))
