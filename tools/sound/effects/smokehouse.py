"""The Smokehouse: its grease and braziers, its enemies, and The Pitmaster."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, effect


def _sizzle(foley: Foley, seconds: float, fall: float = 1) -> Sound:
    spits = [foley.click(foley.about(3200, 0.4)) for _ in range(round(seconds * 60))]
    return mix((0.6, foley.burst(3000, 9000, seconds * 1.5, 0.04)), (1, foley.scatter(spits, seconds, fall)))


def _flames(foley: Foley, seconds: float) -> Sound:
    return mix((1, tremolo(foley.whoosh(seconds, 220, 900, 500, 260, quality=0.9), 19, 0.35)),
               (0.6, foley.thump(130, 50, 0.3)), (0.3, foley.crunch(1800, seconds, 1)))


def _gobble(foley: Foley, seconds: float, *pitches: float) -> Sound:
    return tremolo(foley.throat("oaoa", seconds, *pitches, size=0.8, rasp=0.5), 17, 0.95)


@effect(PLAIN, takes=3, room=0.5)
def grease_caught(foley: Foley) -> Sound:
    """It sizzles for as long as the warning lasts, and then goes up."""
    return mix((0.7, _sizzle(foley, 0.8, 0)), (0.5, foley.thump(260, 120, 0.08)), (1, _flames(foley, 1.1), 0.62))


@effect(LOUD, takes=2, room=0.5)
def brazier_tipped(foley: Foley) -> Sound:
    return mix((1, foley.clang(foley.about(310), 0.6)), (0.4, foley.scrape(0.3, 700, 450), 0.08),
               (0.8, foley.rattle(900, 0.5, 14), 0.1), (0.4, _sizzle(foley, 0.5), 0.15))


@effect(PLAIN, takes=2)
def brazier_spat(foley: Foley) -> Sound:
    return mix((1, repeated(foley.knock(700, 0.06), 3, 0.07, 0.8)), (0.8, foley.crunch(2200, 0.25)))


@effect(PLAIN, takes=2)
def tell_baster(foley: Foley) -> Sound:
    return mix((1, _gobble(foley, 0.45, 420, 560, 380)), (0.5, swell(foley.bubbles(420, 0.45, 12, fall=0))))


@effect(PLAIN, takes=3)
def attack_squirt(foley: Foley) -> Sound:
    return mix((1, foley.squelch(800, 0.2)), (0.6, foley.whoosh(0.2, 2600, 900, quality=4)),
               (0.5, _sizzle(foley, 0.6, 0), 0.1), (0.7, _flames(foley, 0.7), 0.68))


@effect(PLAIN, takes=2)
def death_baster(foley: Foley) -> Sound:
    return mix((0.8, _gobble(foley, 0.5, 640, 480, 190)), (1, foley.squelch(420, 0.4)),
               (0.4, foley.bubbles(300, 0.4, 8), 0.15))


@effect(PLAIN, takes=2)
def tell_bellows(foley: Foley) -> Sound:
    return mix((1, swell(foley.whoosh(0.75, 350, 1700, quality=3), 0.8)), (0.4, foley.scrape(0.6, 260, 520)),
               (0.25, swell(foley.tone(0.7, 196, 294))))


@effect(LOUD, takes=2, room=0.5)
def attack_blow(foley: Foley) -> Sound:
    return mix((1, _flames(foley, 1.4)), (0.5, foley.burst(500, 4000, 1.8, 0.05)), (0.15, foley.tone(0.5, 147, 131)))


@effect(PLAIN, takes=2)
def death_bellows(foley: Foley) -> Sound:
    return mix((1, foley.burst(300, 5000, 0.12)),
               (0.8, tremolo(foley.tone(0.7, 330, 240, 70), glide(0.7, 34, 12), 0.8)),
               (0.7, foley.knock(240, 0.12), 0.55))


@effect(PLAIN, takes=2)
def tell_banger(foley: Foley) -> Sound:
    return mix((0.8, swell(foley.tone(0.5, 500, 1500, brightness=2), 0.7)), (0.8, _sizzle(foley, 0.5, 0)))


@effect(PLAIN, takes=3)
def attack_pounce(foley: Foley) -> Sound:
    return mix((1, foley.bubble(260)), (0.8, foley.burst(700, 6000, 0.05)),
               (0.6, foley.throat("ii", 0.5, 520, 820, 600, size=0.7, rasp=0.2), 0.04))


@effect(PLAIN, takes=3)
def enemy_landed(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 55, 0.22)), (0.9, foley.squelch(560, 0.2)), (0.6, foley.burst(900, 7000, 0.06)))


@effect(PLAIN, takes=2)
def death_banger(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.16, 7000)), (0.9, foley.squelch(700, 0.28), 0.03),
               (0.4, foley.clang(1900, 0.25), 0.22))


@effect(PLAIN, takes=2)
def tell_kipper(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("oe", 0.14, 150, 105, size=1.2, rasp=1), 2, 0.2)),
               (0.5, foley.crunch(4200, 0.45, 0.5), 0.1))


@effect(PLAIN, takes=3)
def attack_boomerang(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(1.1, 1900, 1100, 600, 1200, quality=4), 13)), (0.5, foley.knock(900, 0.05)))


@effect(PLAIN, takes=2)
def death_kipper(foley: Foley) -> Sound:
    return mix((0.8, foley.crunch(4000, 0.3)), (1, repeated(foley.squelch(760, 0.1), 4, 0.12, 0.7)),
               (0.5, foley.throat("ou", 0.4, 140, 70, size=1.2, rasp=1)))


@effect(HUGE, room=1.3)
def roar_the_pitmaster(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("oaao", 1.5, 62, 88, 80, 52, size=1.7, rasp=0.9), 5, 0.7), 0.2),
               (0.8, _flames(foley, 1.7), 0.1), (0.6, repeated(foley.clang(150, 0.5), 3, 0.16, 0.7)),
               (0.2, foley.tone(0.9, 880, 1180, 1150, brightness=2), 0.7))


@effect(PLAIN, takes=2)
def strike_the_pitmaster(foley: Foley) -> Sound:
    return mix((1, foley.clang(foley.about(175), 0.3)), (0.7, foley.throat("oa", 0.25, 90, 66, size=1.6, rasp=0.9)))


@effect(LOUD)
def warn_baste(foley: Foley) -> Sound:
    return mix((1, repeated(foley.squelch(330, 0.24), 3, 0.22)), (0.7, swell(foley.bubbles(240, 0.7, 22, fall=0))))


@effect(LOUD, takes=2)
def move_baste(foley: Foley) -> Sound:
    return mix((0.7, foley.whoosh(0.25, 400, 1800)), (1, foley.scatter([foley.squelch(foley.about(520, 0.3), 0.16)
                                                                        for _ in range(9)], 0.5, 1), 0.1))


@effect(LOUD)
def warn_stoke(foley: Foley) -> Sound:
    return mix((0.7, foley.scrape(0.45, 300, 620)), (1, swell(foley.whoosh(0.7, 160, 900, quality=1), 1)),
               (0.5, foley.rattle(700, 0.6, 14, fall=0)))


@effect(LOUD, takes=2, room=0.7)
def move_stoke(foley: Foley) -> Sound:
    return mix((1, _flames(foley, 0.9)), (0.6, foley.blast(0.4, 2600)), (0.4, foley.clang(190, 0.3)))
