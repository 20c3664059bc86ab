"""Each boss's roar and the signature under its attacks; then a warning and a blow for each move."""

from ..dsp import Sound, glide
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, QUIET, effect, loop


@effect(HUGE, room=1.1)
def roar_bone_saw(foley: Foley) -> Sound:
    return mix((1, foley.motor(1.7, 45, 150, 90, 260, 280, 170, grit=1)),
               (0.6, foley.throat("oaa", 1.4, 70, 115, 80, size=1.4, rasp=1), 0.2),
               (0.35, foley.scrape(1.1, 1800, 3400, 2800), 0.5))


@effect(HUGE, room=1.3)
def roar_gore_crown(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("oaao", 1.7, 75, 108, 96, 58, size=1.5, rasp=0.7), 5.5, 0.6)),
               (0.5, foley.clang(233, 1.8)), (0.4, foley.bubbles(200, 1.5, 30)))


@effect(HUGE, room=1.0)
def roar_knife_floor_crawl(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("eia", 1.3, 240, 430, 190, rasp=1), 27, 0.7)),
               (0.7, foley.rattle(2300, 1.3, 50, fall=0.5)), (0.5, foley.scrape(0.9, 2400, 3900)),
               (0.6, foley.thump(130, 45, 0.5)))


@effect(HUGE, room=1.3)
def roar_veal_mother(foley: Foley) -> Sound:
    return mix((1, foley.throat("uuoau", 2, 105, 150, 165, 150, 92, size=1.35, rasp=0.25)),
               (0.4, foley.throat("eae", 1.1, 430, 540, 380, size=0.7, rasp=0.3), 0.6), (0.3, foley.squelch(320, 0.9)))


@effect(HUGE, room=1.3)
def roar_the_flenser(foley: Foley) -> Sound:
    return mix((0.7, swell(foley.whoosh(0.6, 700, 5000))),
               (1, foley.throat("iea", 1, 640, 820, 400, size=0.9, rasp=1), 0.4),
               (0.6, repeated(foley.scrape(0.3, 2600, 4000), 2, 0.2)), (0.5, foley.thump(150, 48, 0.5), 0.4))


@effect(HUGE, room=1.6)
def roar_hook_choir(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("oaa", 1.8, 78, 78, rasp=0.2, size=1.2)),
               (0.8, foley.throat("oaa", 1.6, 156, 165, rasp=0.1), 0.15),
               (0.7, foley.throat("uae", 1.5, 220, 233, rasp=0.1), 0.3),
               (0.6, foley.throat("ai", 1.3, 370, 440, rasp=0.2), 0.45), (0.5, foley.rattle(1500, 1.6, 30, fall=0.5)))


@effect(HUGE, room=1.3)
def roar_plate_father(foley: Foley) -> Sound:
    return mix((1, foley.throat("uoou", 1.8, 48, 66, 60, 40, size=1.8, rasp=0.8), 0.15),
               (0.8, repeated(foley.clang(120, 0.9), 2, 0.45)), (0.7, foley.thump(110, 38, 0.7)))


@effect(HUGE, room=1.0)
def roar_auger_prime(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(1.8, 35, 120, 330, 480, 440), glide(1.8, 5, 32), 0.6)),
               (0.5, foley.crunch(520, 1.5, fall=0.3), 0.2), (0.5, foley.tone(1.6, 55, 55, brightness=8)))


@effect(HUGE, room=1.1)
def roar_the_scald(foley: Foley) -> Sound:
    return mix((0.6, foley.burst(1500, 9000, 1.9, 0.15)), (0.8, foley.whoosh(1.6, 1100, 1750, 1850, quality=60)),
               (1, tremolo(foley.throat("oau", 1.5, 80, 120, 70, size=1.4), 14, 0.7)),
               (0.6, foley.bubbles(240, 1.6, 60, fall=0.5)))


@effect(HUGE, room=1.4)
def roar_the_foreman(foley: Foley) -> Sound:
    return mix((0.5, foley.tone(1.1, 370, 415, 415, 400)), (0.45, foley.tone(1.1, 440, 494, 494, 470)),
               (0.3, foley.burst(2500, 8000, 1.3, 0.05)),
               (1, foley.throat("eaaou", 1.5, 95, 128, 110, 55, size=1.35, rasp=0.9), 0.7),
               (0.7, foley.blast(1, 2000), 0.7))


@effect(PLAIN, takes=2)
def strike_bone_saw(foley: Foley) -> Sound:
    return mix((1, foley.motor(0.5, 130, 290, 200, grit=1)), (0.4, foley.scrape(0.35, 3000, 2400)))


@effect(PLAIN, takes=2)
def strike_gore_crown(foley: Foley) -> Sound:
    return mix((1, foley.throat("oa", 0.36, 115, 72, size=1.5)), (0.6, foley.squelch(380, 0.35)))


@effect(PLAIN, takes=2)
def strike_knife_floor_crawl(foley: Foley) -> Sound:
    return mix((1, foley.rattle(2500, 0.35, 18)), (0.6, tremolo(foley.throat("i", 0.3, 380, 300, rasp=1), 30)))


@effect(PLAIN, takes=2)
def strike_veal_mother(foley: Foley) -> Sound:
    return mix((1, foley.throat("uo", 0.5, 170, 125, size=1.3, rasp=0.25)), (0.4, foley.bubbles(500, 0.3, 8)))


@effect(PLAIN, takes=2)
def strike_the_flenser(foley: Foley) -> Sound:
    return mix((1, foley.throat("ia", 0.25, 720, 480, rasp=1)), (0.7, foley.scrape(0.25, 4000, 2600)))


@effect(PLAIN, takes=2, room=0.9)
def strike_hook_choir(foley: Foley) -> Sound:
    return mix((1, foley.throat("a", 0.5, 156, 156, rasp=0.1)), (0.8, foley.throat("a", 0.5, 220, 220, rasp=0.1)),
               (0.6, foley.rattle(1500, 0.35, 9)))


@effect(PLAIN, takes=2)
def strike_plate_father(foley: Foley) -> Sound:
    return mix((1, foley.clang(135, 0.6)), (0.9, foley.throat("ou", 0.4, 62, 46, size=1.8)))


@effect(PLAIN, takes=2)
def strike_auger_prime(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(0.5, 420, 260), 28, 0.6)), (0.5, foley.crunch(600, 0.3)))


@effect(PLAIN, takes=2)
def strike_the_scald(foley: Foley) -> Sound:
    return mix((1, foley.burst(1500, 8000, 0.5, 0.02)), (0.8, foley.bubbles(260, 0.45, 18)))


@effect(PLAIN, takes=2)
def strike_the_foreman(foley: Foley) -> Sound:
    return mix((1, foley.throat("ea", 0.3, 135, 88, size=1.3, rasp=0.9)), (0.6, foley.clang(330, 0.3)),
               (0.3, foley.burst(3000, 8000, 0.3, 0.02)))


@effect(LOUD)
def warn_fan(foley: Foley) -> Sound:
    return mix((1, repeated(foley.clang(1250, 0.09), 3, 0.085, fade=1.3)), (0.7, swell(foley.tone(0.35, 330, 660), 1)))


@effect(LOUD)
def warn_ring(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.tone(0.5, 147, 294, brightness=8), 13, 0.7), 0.6)),
               (0.5, swell(foley.whoosh(0.5, 300, 2200), 1)))


@effect(LOUD)
def warn_charge(foley: Foley) -> Sound:
    return mix((1, foley.motor(0.6, 70, 130, 360)), (0.6, repeated(foley.thump(150, 60, 0.14), 3, 0.16)),
               (0.4, foley.scrape(0.55, 1100, 2400)))


@effect(LOUD)
def warn_summon(foley: Foley) -> Sound:
    return mix((1, foley.tone(0.6, 147, 196, 196, 196, brightness=5)), (0.7, foley.bubbles(260, 0.6, 22, fall=0)))


@effect(LOUD)
def warn_knives(foley: Foley) -> Sound:
    return mix((1, repeated(foley.scrape(0.24, 2300, 4100), 2, 0.17)), (0.5, foley.rattle(2900, 0.4, 10, fall=0)))


@effect(LOUD)
def warn_blink(foley: Foley) -> Sound:
    return mix((1, foley.clang(880, 0.45)[::-1]), (0.7, foley.whoosh(0.45, 500, 5500, quality=5)))


@effect(LOUD)
def warn_hooks(foley: Foley) -> Sound:
    return mix((1, swell(foley.rattle(1500, 0.65, 34, fall=0), 0.6)),
               (0.8, tremolo(foley.whoosh(0.7, 400, 1700), glide(0.7, 6, 18))))


@effect(LOUD)
def warn_fires(foley: Foley) -> Sound:
    return mix((0.8, repeated(foley.click(2300), 5, 0.09)), (1, swell(foley.hiss(200, 2600, 0.65), 1)),
               (0.5, swell(foley.tone(0.65, 80, 160), 1)))


@effect(LOUD)
def warn_beam(foley: Foley) -> Sound:
    return mix((1, swell(tremolo(foley.tone(0.7, 160, 1280), glide(0.7, 9, 40), 0.6), 0.5)),
               (0.3, foley.crunch(3200, 0.65, fall=0)))


@effect(LOUD)
def warn_pools(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(340, 0.55, 36, fall=0)), (0.6, swell(foley.whoosh(0.55, 900, 2100, quality=25), 0.5)))


@effect(LOUD)
def warn_slam(foley: Foley) -> Sound:
    return mix((1, repeated(foley.tone(0.16, 494, 494, brightness=6), 3, 0.19)),
               (0.6, swell(foley.motor(0.6, 60, 150), 1)))


@effect(PLAIN, takes=2)
def move_fan(foley: Foley) -> Sound:
    return mix((1, repeated(foley.whoosh(0.13, 3500, 900), 3, 0.035)), (0.9, foley.thump(260, 80, 0.16)))


@effect(LOUD, takes=2, room=0.7)
def move_ring(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 48, 0.4)), (0.7, foley.whoosh(0.5, 2600, 300)), (0.4, foley.tone(0.4, 294, 110)))


@effect(LOUD)
def move_charge(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.75, 200, 1100, 250, quality=0.9)), (0.8, foley.thump(150, 45, 0.3)),
               (0.5, foley.crunch(450, 0.7, fall=1)))


@effect(PLAIN)
def move_summon(foley: Foley) -> Sound:
    return mix((1, repeated(foley.squelch(430, 0.3), 3, 0.11)), (0.7, foley.thump(120, 50, 0.3)))


@effect(PLAIN)
def move_knives(foley: Foley) -> Sound:
    return mix((1, foley.thump(200, 65, 0.2)), (0.7, foley.rattle(1900, 0.3, 12)))


@effect(LOUD)
def move_blink(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 6000, 700)), (0.7, foley.zap(0.18, 1800, 200)), (0.6, foley.thump(220, 70, 0.15)))


@effect(LOUD)
def move_hooks(foley: Foley) -> Sound:
    return mix((1, foley.rattle(1700, 0.55, 26, fall=3)), (0.9, foley.whoosh(0.4, 2800, 500)),
               (0.6, foley.clang(410, 0.3)))


@effect(LOUD)
def move_fires(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.8, 150, 1300, 300, quality=0.7)), (0.8, foley.thump(120, 42, 0.4)),
               (0.4, foley.crunch(2500, 0.8)))


@effect(LOUD)
def move_beam(foley: Foley) -> Sound:
    return mix((1, foley.zap(0.5, 1900, 160)), (0.8, foley.blast(0.4, 6000)))


@effect(PLAIN)
def move_pools(foley: Foley) -> Sound:
    return mix((1, foley.squelch(520, 0.5)), (0.6, foley.burst(2000, 8000, 0.5, 0.03)))


@effect(LOUD, room=0.9)
def move_slam(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.8, 2500)), (0.8, foley.clang(105, 0.9)), (0.35, foley.crunch(600, 0.6), 0.06))


@loop(PLAIN)
def hold_boss_beam(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(1.75, 110, 110), 24, 0.4)), (0.4, foley.hiss(2000, 7000, 1.75)),
               (0.4, foley.crunch(2600, 1.7, fall=0)))


@effect(PLAIN, takes=3)
def knives_erupt(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.22, 2200, 4400)), (0.8, foley.crunch(1000, 0.12)),
               (0.6, foley.clang(1350, 0.25), 0.03))


@effect(QUIET, takes=3)
def pool_erupts(foley: Foley) -> Sound:
    return mix((1, foley.burst(1800, 8000, 0.6, 0.02)), (0.8, foley.bubbles(400, 0.5, 16)))


@effect(HUGE, room=1.6)
def boss_approach(foley: Foley) -> Sound:
    return mix((1, foley.blast(1.4, 1800)), (0.8, foley.tone(1.8, 55, 55, 52, brightness=9)),
               (0.5, foley.tone(1.8, 78, 78, 73, brightness=7)), (0.5, foley.clang(98, 2)))


@effect(LOUD, takes=2, room=0.7)
def boss_plate_broke(foley: Foley) -> Sound:
    return mix((1, foley.clang(250, 0.7)), (0.8, foley.crunch(1100, 0.15)),
               (0.6, repeated(foley.clang(330, 0.25), 4, 0.13, fade=0.6), 0.3), (0.8, foley.thump(180, 55, 0.25)))


@effect(HUGE, room=1.6)
def boss_died(foley: Foley) -> Sound:
    return mix((0.6, foley.blast(0.5)), (0.6, foley.blast(0.5), 0.22), (1, foley.blast(2.2, 7000), 0.5),
               (0.6, foley.squelch(350, 1.2), 0.5), (0.3, foley.crunch(750, 1.6), 0.6),
               (0.25, foley.bubbles(300, 1.6, 30), 1))


@effect(LOUD)
def warn_leap(foley: Foley) -> Sound:
    return mix((1, repeated(foley.knock(420), 2, 0.1)), (0.7, swell(foley.tone(0.4, 220, 110, brightness=6), 0.7)))


@effect(LOUD, takes=2)
def move_leap(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 60, 0.18)), (0.9, foley.whoosh(0.6, 300, 2400, 700, quality=4)),
               (0.3, foley.tone(0.3, 130, 390)))


@effect(LOUD)
def warn_spray(foley: Foley) -> Sound:
    return mix((1, tremolo(swell(foley.rattle(3300, 0.7, 60, fall=0), 0.6), 7, 0.8)),
               (0.5, swell(foley.tone(0.7, 196, 392), 1)))


@effect(LOUD, room=0.6)
def move_spray(foley: Foley) -> Sound:
    return mix((1, repeated(foley.whoosh(0.15, 3000, 900), 8, 0.17, fade=0.9)), (0.8, foley.rattle(3600, 1.5, 50, 1)),
               (0.7, foley.thump(220, 70, 0.2)))
