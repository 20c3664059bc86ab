"""The Rendering Plant's machines, its enemies and The Digester. What repeats does so at 120 a minute."""

from ..dsp import Sound, faded, glide
from ..foley import Foley, bell, mix, repeated, swell, tremolo
from .recipe import FAINT, HUGE, LOUD, PLAIN, QUIET, effect

BEAT = 0.5


def _ratchet(foley: Foley, pitch: float) -> Sound:
    return mix((1, repeated(foley.click(pitch), 3, 0.028)), (0.6, foley.clang(pitch / 2, 0.1), 0.06))


def _whistle(foley: Foley, seconds: float, *pitches: float) -> Sound:
    pipes = [(1 / ratio, foley.tone(seconds, *[pitch * ratio for pitch in pitches], brightness=1.2))
             for ratio in (1, 1.19, 1.5)]
    return mix(*pipes, (0.5, faded(foley.hiss(2000, 8000, seconds), 0.03, seconds / 2)))


@effect(FAINT, takes=2, room=0.2)
def tempo_beat(foley: Foley) -> Sound:
    return mix((1, foley.knock(190, 0.08)), (0.5, foley.click(1100)), (0.35, foley.burst(1800, 5000, 0.12, 0.02)))


@effect(QUIET, room=0.3)
def press_cocked(foley: Foley) -> Sound:
    """One click of the ratchet for each beat of the warning."""
    return mix((0.8, _ratchet(foley, 1100)), (1, _ratchet(foley, 1470), BEAT))


@effect(PLAIN, takes=3, room=0.6)
def press_fell(foley: Foley) -> Sound:
    return mix((1, foley.thump(150, 44, 0.26)), (0.8, foley.clang(147, 0.4)), (0.5, foley.crunch(600, 0.08)),
               (0.2, foley.burst(2500, 7000, 0.2, 0.05), 0.16))


@effect(LOUD, takes=3)
def press_flattened(foley: Foley) -> Sound:
    return mix((1, foley.squelch(330, 0.42)), (0.9, foley.crunch(1000, 0.16)), (0.4, foley.bubbles(420, 0.3, 8), 0.1))


@effect(PLAIN, takes=2)
def steam_blew(foley: Foley) -> Sound:
    return mix((1, faded(foley.hiss(1400, 8000, 0.44), 0.008, 0.2)), (0.5, foley.whoosh(0.4, 500, 1400, 900)),
               (0.5, foley.thump(220, 90, 0.08)))


@effect(LOUD, takes=2)
def mine_lit(foley: Foley) -> Sound:
    return mix((0.8, foley.burst(900, 6000, 0.08)), (0.7, swell(foley.crunch(4200, 0.5, 0), 0.6)),
               (0.6, swell(foley.tone(0.52, 900, 2400, brightness=1), 1)))


@effect(PLAIN, takes=2, room=0.8)
def remains_raised(foley: Foley) -> Sound:
    return mix((1, foley.squelch(480, 0.35)[::-1]), (0.7, foley.rattle(800, 0.4, 9, fall=0)),
               (0.6, foley.throat("uoa", 0.55, 80, 150, size=1.3), 0.2))


@effect(QUIET, takes=3)
def shot_swallowed(foley: Foley) -> Sound:
    return mix((1, foley.bubble(foley.about(170, 0.2))), (0.5, foley.thump(320, 110, 0.08)))


@effect(PLAIN, takes=2)
def tell_reclaimer(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("ie", 0.1, 760, 980, size=0.7), 3, 0.12)),
               (0.7, swell(repeated(foley.click(2100), 16, 0.04), 0.6)))


@effect(PLAIN, takes=2)
def attack_reclaim(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 500, 2600)), (0.9, repeated(foley.knock(620, 0.06), 3, 0.05), 0.08))


@effect(PLAIN, takes=2)
def death_reclaimer(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("iu", 0.4, 1100, 380, size=0.7)), (1, foley.squelch(560, 0.26)),
               (0.7, foley.crunch(700, 0.45), 0.14))


@effect(PLAIN, takes=2)
def tell_clocker(foley: Foley) -> Sound:
    return repeated(mix((1, bell(93, 0.14)), (0.6, foley.clang(1900, 0.05))), 12, 0.042, 0.95)


@effect(PLAIN, takes=2)
def attack_clock(foley: Foley) -> Sound:
    return mix((1, foley.knock(880, 0.07)), (0.7, bell(74, 0.3)), (0.7, foley.zap(0.16, 2400, 900)))


@effect(PLAIN, takes=2)
def death_clocker(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1700, 0.16)), (0.7, foley.rattle(2300, 0.5, 12), 0.05),
               (0.7, tremolo(foley.tone(0.55, 520, 160, brightness=2), glide(0.55, 28, 9)), 0.06))


@effect(PLAIN, takes=2)
def tell_skimmer(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("uoa", 0.55, 130, 260, size=1.2), 19, 0.8)),
               (0.8, swell(foley.bubbles(340, 0.5, 16, fall=0), 0.7)))


@effect(PLAIN, takes=3)
def attack_skim(foley: Foley) -> Sound:
    return mix((1, foley.throat("a", 0.11, 330, 240)), (0.8, foley.squelch(900, 0.09)), (0.6, foley.knock(500, 0.04)))


@effect(PLAIN, takes=2)
def death_skimmer(foley: Foley) -> Sound:
    return mix((0.9, foley.throat("aeu", 0.42, 420, 520, 170, rasp=0.9)), (1, foley.squelch(400, 0.36)),
               (0.5, repeated(foley.whoosh(0.09, 700, 1500), 4, 0.08, 0.8), 0.1))


@effect(PLAIN, takes=2)
def tell_chandler(foley: Foley) -> Sound:
    return mix((0.8, foley.scrape(0.14, 1800, 3000)), (1, foley.whoosh(0.35, 300, 1300, 600), 0.1),
               (0.7, repeated(foley.throat("o", 0.09, 150, 130, size=1.2), 3, 0.11), 0.2))


@effect(PLAIN, takes=3)
def attack_candle(foley: Foley) -> Sound:
    """It is heard to land as well."""
    return mix((1, tremolo(foley.whoosh(0.4, 600, 1700, 800), 12, 0.7)), (0.8, foley.knock(330, 0.07), 0.7))


@effect(PLAIN, takes=2)
def death_chandler(foley: Foley) -> Sound:
    return mix((0.7, foley.throat("ou", 0.6, 170, 60, size=1.2)), (1, foley.squelch(300, 0.5)),
               (0.5, foley.burst(3000, 9000, 0.4, 0.03), 0.2))


@effect(HUGE, room=1.3)
def roar_the_digester(foley: Foley) -> Sound:
    return mix((1, foley.throat("uoa", 1.5, 52, 78, 46, size=1.8, rasp=0.9), 0.1),
               (0.6, _whistle(foley, 1.3, 380, 587, 587, 520), 0.25), (0.5, foley.bubbles(160, 1.4, 30, fall=0.5)),
               (0.7, repeated(mix((1, foley.thump(130, 42, 0.3)), (0.7, foley.clang(110, 0.5))), 3, BEAT)))


@effect(QUIET, takes=2)
def strike_the_digester(foley: Foley) -> Sound:
    return mix((1, foley.throat("ou", 0.26, 84, 58, size=1.7, rasp=0.8)), (0.5, foley.clang(196, 0.2)))


@effect(PLAIN)
def warn_pound(foley: Foley) -> Sound:
    return mix((1, swell(foley.motor(0.42, 70, 150), 0.7)), (0.5, swell(foley.hiss(2500, 7000, 0.42))))


@effect(PLAIN, takes=2, room=0.6)
def move_pound(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 50, 0.2)), (0.8, foley.clang(294, 0.3)))


@effect(LOUD)
def warn_blow_off(foley: Foley) -> Sound:
    return mix((1, swell(_whistle(foley, 0.48, 700, 1175), 0.8)), (0.5, foley.rattle(700, 0.45, 9, fall=0)))


@effect(LOUD, takes=2)
def move_blow_off(foley: Foley) -> Sound:
    return mix((1, foley.burst(900, 8000, 0.45, 0.004)), (0.7, foley.thump(170, 60, 0.16)))


@effect(LOUD, room=0.7)
def warn_intake(foley: Foley) -> Sound:
    return mix((0.8, foley.clang(165, 0.4)), (0.6, foley.scrape(0.4, 300, 520)),
               (1, swell(foley.whoosh(1, 200, 1500), 1)))


@effect(PLAIN, takes=2)
def move_intake(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.55, 1700, 260, quality=3)), (0.6, foley.bubbles(190, 0.4, 8, fall=0)))
