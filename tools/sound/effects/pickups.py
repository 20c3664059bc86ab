"""Everything that can be picked up, bought or refused."""

from ..dsp import Sound, glide
from ..foley import Foley, bell, chime, mix, repeated, tremolo
from .recipe import HUGE, LOUD, PLAIN, QUIET, effect


@effect(QUIET, takes=3, room=0.25)
def take_gem(foley: Foley) -> Sound:
    return mix((1, bell(81, 0.22)), (0.5, foley.bubble(900)), (0.2, foley.click(3200)))


@effect(PLAIN, takes=2)
def take_big_gem(foley: Foley) -> Sound:
    return mix((1, chime((69, 81, 88), 0.035, 0.35)), (0.5, foley.bubble(520)))


@effect(PLAIN, takes=2)
def take_heart(foley: Foley) -> Sound:
    return mix((1, repeated(foley.thump(150, 70, 0.14), 2, 0.14)), (0.6, foley.squelch(650, 0.2)),
               (0.6, chime((74, 78), 0.14, 0.45)))


@effect(PLAIN, takes=2)
def take_ammo(foley: Foley) -> Sound:
    return mix((0.7, foley.rattle(1700, 0.12, 6)), (1, foley.clang(620, 0.1), 0.12),
               (0.7, foley.thump(220, 110, 0.07), 0.12))


@effect(LOUD)
def take_weapon(foley: Foley) -> Sound:
    return mix((0.7, foley.scrape(0.25, 1500, 2700)), (0.9, foley.clang(700, 0.1), 0.15),
               (1, foley.clang(380, 0.25), 0.29), (0.9, foley.thump(190, 62, 0.2), 0.29))


@effect(LOUD, room=1.0)
def take_item(foley: Foley) -> Sound:
    return mix((0.8, foley.squelch(560, 0.25)), (1, chime((62, 69, 74, 77), 0.09, 0.9)),
               (0.45, foley.throat("oa", 0.9, 294, 294, rasp=0.02), 0.1), (0.6, foley.thump(150, 55, 0.3)))


@effect(HUGE, room=1.5)
def take_legendary(foley: Foley) -> Sound:
    return mix((0.9, foley.blast(0.9, 1500)), (1, chime((50, 62, 69, 74, 78, 81, 86), 0.08, 1.5)),
               (0.5, foley.tone(1.6, 147, 147, brightness=7)), (0.4, foley.tone(1.5, 220, 220), 0.1))


@effect(LOUD, room=0.6)
def take_active(foley: Foley) -> Sound:
    return mix((1, foley.clang(450, 0.2)), (0.6, foley.motor(0.35, 90, 440)), (0.8, chime((76, 83), 0.1, 0.55), 0.25))


@effect(LOUD, room=0.9)
def take_stairs(foley: Foley) -> Sound:
    return mix((1, foley.clang(150, 0.6)), (0.7, repeated(foley.knock(240, 0.14), 4, 0.13, fade=0.75), 0.12),
               (0.7, foley.whoosh(0.9, 1500, 120)))


@effect(QUIET, takes=4)
def take_scrap(foley: Foley) -> Sound:
    return mix((1, foley.rattle(2500, 0.08, 3)), (0.5, foley.clang(foley.about(1750), 0.2), 0.04))


@effect(LOUD)
def take_keycard(foley: Foley) -> Sound:
    return mix((0.6, foley.whoosh(0.1, 2000, 5000)), (0.8, foley.tone(0.1, 880, 880), 0.08),
               (1, foley.tone(0.28, 1319, 1319), 0.19), (0.5, bell(88, 0.6), 0.19))


@effect(PLAIN)
def take_armor(foley: Foley) -> Sound:
    return mix((1, foley.clang(310, 0.35)), (0.7, repeated(foley.click(1300), 4, 0.04), 0.1),
               (0.8, foley.clang(465, 0.4), 0.27), (0.6, foley.thump(170, 75, 0.12)))


@effect(PLAIN, takes=2)
def take_armor_shard(foley: Foley) -> Sound:
    return mix((1, foley.clang(1240, 0.3)), (0.5, foley.scrape(0.18, 2500, 3300)))


@effect(LOUD, room=1.6)
def take_soul_sphere(foley: Foley) -> Sound:
    return mix((1, foley.throat("uoa", 1.3, 294, 294, rasp=0.02)),
               (0.7, foley.throat("uoa", 1.2, 440, 440, rasp=0.02), 0.1), (0.7, chime((86, 90, 93, 98), 0.1, 0.9)),
               (0.4, foley.whoosh(1, 400, 6000)))


@effect(HUGE, room=0.9)
def take_berserk(foley: Foley) -> Sound:
    return mix((1, foley.throat("uaaa", 1.1, 100, 175, 185, 130, rasp=1)),
               (0.8, repeated(foley.thump(140, 50, 0.2), 4, 0.19)), (0.5, foley.blast(0.6)))


@effect(LOUD, room=1.3)
def take_invulnerability(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.tone(1.1, 147, 588, 588, 588, brightness=6), 11, 0.5)),
               (0.8, chime((74, 81, 86, 93), 0.07, 1.1), 0.2), (0.6, foley.clang(294, 1)))


@effect(PLAIN)
def take_backpack(foley: Foley) -> Sound:
    return mix((0.8, tremolo(foley.whoosh(0.25, 1400, 3600), glide(0.25, 60, 140))),
               (1, foley.thump(150, 70, 0.15), 0.24), (0.6, foley.rattle(1500, 0.2, 7), 0.25))


@effect(PLAIN)
def take_reroll(foley: Foley) -> Sound:
    return mix((1, foley.scatter([foley.knock(1400, 0.05) for _ in range(6)], 0.25)),
               (0.6, chime((79, 84), 0.07, 0.35), 0.2))


@effect(PLAIN)
def item_maxed(foley: Foley) -> Sound:
    return mix((0.8, foley.clang(560, 0.1)), (1, repeated(bell(93, 0.5), 2, 0.09), 0.06),
               (0.5, foley.rattle(2700, 0.3, 9), 0.12))


@effect(PLAIN)
def spoiled(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(230, 0.6, 22)), (0.6, foley.burst(2000, 7000, 0.7, 0.1)),
               (0.4, tremolo(foley.tone(0.6, 210, 170, 230, 140, brightness=9), 45, 0.5)))


@effect(PLAIN)
def refused(foley: Foley) -> Sound:
    return mix((1, foley.throat("u", 0.13, 135, 125, size=1.2)), (1, foley.throat("u", 0.2, 105, 88, size=1.2), 0.18),
               (0.5, foley.knock(260)))


@effect(QUIET)
def bonus(foley: Foley) -> Sound:
    return mix((1, chime((86, 93), 0.06, 0.3)), (0.4, foley.click(2400)))
