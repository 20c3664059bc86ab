"""The tells, moves and deaths of the Stockyard's enemies."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import LOUD, PLAIN, effect


@effect(PLAIN, takes=2)
def tell_ramrod(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("ea", 0.55, 170, 205, 180, size=1.15, rasp=0.7), 11, 0.75)),
               (0.7, repeated(foley.burst(250, 1800, 0.14, 0.03), 2, 0.24), 0.25))


@effect(PLAIN, takes=2)
def attack_charge(foley: Foley) -> Sound:
    stride = mix((1, foley.knock(310, 0.06)), (0.8, foley.knock(240, 0.06), 0.05), (0.9, foley.thump(150, 70, 0.09)))
    return mix((1, repeated(stride, 5, 0.14, 0.85)), (0.6, foley.whoosh(0.6, 400, 1500, 600)))


@effect(LOUD, takes=3)
def enemy_crashed(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 45, 0.3)), (0.9, foley.clang(280, 0.55)), (0.6, foley.crunch(800, 0.16)),
               (0.2, tremolo(foley.tone(0.45, 1900, 2300, 1700, brightness=1), 13), 0.18))


@effect(PLAIN, takes=2)
def death_ramrod(foley: Foley) -> Sound:
    return mix((0.8, tremolo(foley.throat("eau", 0.6, 240, 190, 85, rasp=0.7), glide(0.6, 13, 6), 0.8)),
               (1, foley.squelch(470, 0.32)), (0.5, foley.clang(340, 0.35), 0.22))


@effect(PLAIN, takes=2)
def tell_prodder(foley: Foley) -> Sound:
    return mix((0.8, foley.click(1400)), (1, swell(tremolo(foley.tone(0.62, 240, 1100), 50, 0.7), 0.8)),
               (0.5, foley.rattle(3800, 0.55, 12, fall=0)))


@effect(PLAIN, takes=3)
def attack_prod(foley: Foley) -> Sound:
    return mix((1, foley.zap(0.24, 1900, 420)), (0.7, foley.burst(2500, 9000, 0.07)),
               (0.5, foley.thump(260, 110, 0.08)))


@effect(PLAIN, takes=2)
def death_prodder(foley: Foley) -> Sound:
    return mix((0.9, foley.zap(0.4, 900, 1300, 90)), (1, foley.crunch(1300, 0.2)),
               (0.8, foley.rattle(950, 0.45, 10), 0.1))


@effect(PLAIN, takes=2)
def tell_slopper(foley: Foley) -> Sound:
    return mix((0.7, repeated(foley.clang(720, 0.16), 2, 0.13)), (0.7, foley.bubbles(300, 0.4, 12, fall=0), 0.1),
               (1, foley.throat("uoi", 0.32, 260, 330, 520, size=0.9, rasp=0.8), 0.2))


@effect(PLAIN, takes=3)
def attack_lob(foley: Foley) -> Sound:
    return mix((1, foley.bubble(210)), (0.8, foley.squelch(620, 0.16)), (0.6, foley.whoosh(0.36, 500, 2200, quality=4)))


@effect(PLAIN, takes=2)
def death_slopper(foley: Foley) -> Sound:
    return mix((0.7, foley.throat("iu", 0.35, 700, 260, size=0.85, rasp=0.8)), (1, foley.squelch(380, 0.5)),
               (0.7, repeated(foley.clang(520, 0.22), 3, 0.13, 0.6), 0.12))


@effect(PLAIN, takes=2)
def tell_yokel(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("iu", 0.15, 210, 125, size=1.1, rasp=0.3), 2, 0.19)),
               (0.8, swell(foley.rattle(2300, 0.6, 22, fall=0), 0.7)), (0.5, foley.clang(1250, 0.2), 0.66))


@effect(PLAIN, takes=2)
def attack_whirl(foley: Foley) -> Sound:
    return mix((1, repeated(foley.whoosh(0.16, 500, 2400, 700), 2, 0.12)), (0.7, foley.rattle(2600, 0.3, 14)))


@effect(PLAIN, takes=2)
def death_yokel(foley: Foley) -> Sound:
    return mix((0.7, foley.throat("ou", 0.4, 190, 230, 80, size=1.1)), (1, foley.squelch(600, 0.28)),
               (0.7, foley.knock(260, 0.12), 0.16), (0.6, foley.rattle(2000, 0.5, 14), 0.16))
