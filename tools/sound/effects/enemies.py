"""A tell and a death for each enemy, and the moves that some of them make."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(QUIET, takes=3)
def enemy_appeared(foley: Foley) -> Sound:
    return mix((1, swell(foley.whoosh(0.45, 180, 900))), (0.6, foley.bubbles(260, 0.4, 10, fall=0)),
               (0.7, foley.squelch(480, 0.25), 0.3))


@effect(QUIET, takes=2)
def enemy_vanished(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.35, 2600, 300)), (0.4, foley.bubbles(600, 0.25, 6)))


@effect(QUIET, takes=3)
def tell_shambler(foley: Foley) -> Sound:
    return mix((1, foley.throat("uoa", 0.75, 82, 96, 66, size=1.2, rasp=0.6)), (0.25, foley.bubbles(300, 0.6, 8)))


@effect(QUIET, takes=3)
def tell_runner(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("ea", 0.34, 330, 460, 290, size=0.85, rasp=0.7), 19, 0.7)),
               (0.3, repeated(foley.knock(900, 0.04), 4, 0.07)))


@effect(PLAIN, takes=3)
def tell_spitter(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.throat("uoe", 0.36, 110, 210, rasp=1), 31, 0.8), 0.7)),
               (0.6, foley.bubbles(480, 0.33, 12, fall=0)))


@effect(QUIET, takes=2)
def tell_splitter(foley: Foley) -> Sound:
    return mix((1, foley.throat("ou", 0.55, 120, 100)), (0.8, foley.throat("ae", 0.5, 165, 185), 0.08),
               (0.4, foley.squelch(420, 0.4)))


@effect(FAINT, takes=3)
def tell_mini(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("ie", 0.09, 780, 1050, size=0.6, rasp=0.2), 2, 0.11)),
               (0.3, foley.bubble(900)))


@effect(LOUD, takes=2)
def tell_exploder(foley: Foley) -> Sound:
    return mix((0.7, foley.hiss(3000, 9000, 0.5)),
               (1, swell(tremolo(foley.throat("ai", 0.5, 300, 950), glide(0.5, 10, 34)), 0.6)),
               (0.5, foley.click(1800)))


@effect(PLAIN, takes=2)
def tell_censer(foley: Foley) -> Sound:
    return mix((0.8, foley.rattle(2100, 0.3, 8)), (1, foley.clang(590, 0.7), 0.06),
               (0.5, foley.throat("ou", 0.6, 98, 98, rasp=0.2)))


@effect(QUIET, takes=2)
def tell_bulwark(foley: Foley) -> Sound:
    return mix((1, repeated(foley.clang(230, 0.25), 2, 0.2)), (0.8, foley.throat("uo", 0.4, 64, 55, size=1.4), 0.1))


@effect(PLAIN, takes=2)
def tell_flenserling(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.4, 2100, 4200)), (0.6, foley.whoosh(0.45, 900, 5000, quality=4)),
               (0.3, foley.throat("i", 0.3, 520, 640, rasp=1)))


@effect(QUIET, takes=2, room=1.0)
def tell_choirmaster(foley: Foley) -> Sound:
    return mix((1, foley.throat("oa", 1.1, 220, 220, rasp=0.03)),
               (0.8, foley.throat("oa", 1, 311, 311, rasp=0.03), 0.1),
               (0.5, foley.throat("a", 0.9, 466, 466, rasp=0.03), 0.2))


@effect(PLAIN, takes=2)
def tell_brood_sac(foley: Foley) -> Sound:
    return mix((1, repeated(foley.thump(110, 55, 0.18), 3, 0.15)), (0.8, swell(foley.bubbles(350, 0.5, 26, fall=0), 1)),
               (0.6, repeated(foley.squelch(750, 0.14), 3, 0.15)))


@effect(PLAIN, takes=3)
def attack_spit(foley: Foley) -> Sound:
    return mix((1, foley.squelch(1300, 0.15)), (0.8, foley.burst(700, 3500, 0.06)), (0.6, foley.bubble(380)))


@effect(QUIET, takes=2)
def attack_cense(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.5, 2600, 800, quality=1)), (0.5, foley.bubbles(520, 0.4, 9)))


@effect(PLAIN, takes=2)
def attack_lunge(foley: Foley) -> Sound:
    return mix((1, foley.throat("ae", 0.3, 620, 380, size=0.8, rasp=0.9)), (0.8, foley.whoosh(0.22, 900, 4000, 1200)))


@effect(PLAIN, takes=2)
def attack_birth(foley: Foley) -> Sound:
    return mix((1, foley.squelch(430, 0.4)), (0.7, foley.bubble(180), 0.1),
               (0.4, foley.throat("ie", 0.14, 800, 1100, size=0.6), 0.25))


@effect(PLAIN, takes=4)
def death_shambler(foley: Foley) -> Sound:
    return mix((1, foley.squelch(560, 0.36)), (0.8, foley.thump(170, 58, 0.2)),
               (0.5, foley.throat("au", 0.36, 115, 52, size=1.2)), (0.5, foley.crunch(950, 0.12)))


@effect(PLAIN, takes=4)
def death_runner(foley: Foley) -> Sound:
    return mix((1, foley.squelch(1000, 0.24)), (0.6, foley.throat("ia", 0.22, 560, 210, size=0.8)),
               (0.7, foley.crunch(1500, 0.16)), (0.5, foley.thump(220, 85, 0.1)))


@effect(PLAIN, takes=3)
def death_spitter(foley: Foley) -> Sound:
    return mix((1, foley.squelch(720, 0.3)), (0.8, foley.bubbles(380, 0.5, 18)),
               (0.35, foley.burst(3000, 8000, 0.5, 0.04)), (0.6, foley.thump(180, 70, 0.15)))


@effect(PLAIN, takes=3)
def death_splitter(foley: Foley) -> Sound:
    return mix((0.9, foley.crunch(700, 0.2, fall=0)), (1, foley.squelch(480, 0.3)), (0.8, foley.bubble(240), 0.16),
               (0.8, foley.bubble(330), 0.24))


@effect(QUIET, takes=4)
def death_mini(foley: Foley) -> Sound:
    return mix((1, foley.squelch(1500, 0.13)), (0.8, foley.bubble(620)),
               (0.35, foley.throat("i", 0.1, 1200, 650, size=0.6)))


@effect(PLAIN, takes=3)
def death_exploder(foley: Foley) -> Sound:
    return mix((1, foley.burst(400, 7000, 0.07)), (1, foley.squelch(520, 0.45)), (0.9, foley.thump(260, 50, 0.25)))


@effect(PLAIN, takes=2)
def death_censer(foley: Foley) -> Sound:
    return mix((0.9, foley.clang(470, 0.6)), (0.7, foley.rattle(1700, 0.45, 12), 0.08), (0.8, foley.squelch(650, 0.3)),
               (0.3, foley.whoosh(0.6, 3000, 600)))


@effect(PLAIN, takes=2)
def death_bulwark(foley: Foley) -> Sound:
    return mix((0.9, foley.squelch(450, 0.35)), (1, foley.clang(175, 0.7), 0.1), (0.5, foley.clang(235, 0.4), 0.3),
               (0.9, foley.thump(130, 45, 0.35), 0.1))


@effect(PLAIN, takes=2)
def death_flenserling(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("ie", 0.4, 900, 300, size=0.75, rasp=0.9)), (1, foley.squelch(1150, 0.25)),
               (0.5, foley.rattle(2500, 0.3, 4), 0.15))


@effect(PLAIN, takes=2, room=0.9)
def death_choirmaster(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("au", 0.7, 440, 415, 130, rasp=0.15)),
               (0.6, foley.throat("au", 0.7, 622, 560, 170, rasp=0.15)), (1, foley.squelch(700, 0.3)))


@effect(PLAIN, takes=2)
def death_brood_sac(foley: Foley) -> Sound:
    return mix((1, foley.squelch(330, 0.65)), (0.9, foley.thump(140, 44, 0.3)),
               (0.7, foley.bubbles(420, 0.75, 34), 0.05))


@effect(LOUD, takes=2, room=0.7)
def death_elite(foley: Foley) -> Sound:
    return mix((1, foley.thump(140, 38, 0.55)), (0.7, foley.crunch(650, 0.3)),
               (0.6, foley.throat("aou", 0.6, 90, 40, size=1.5, rasp=0.9)))
