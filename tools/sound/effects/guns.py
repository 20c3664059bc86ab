"""The Inspector's seven guns and their reloads, and fire that does nothing."""

from ..dsp import Sound, decay
from ..foley import Foley, mix, repeated, swell, tremolo
from .recipe import FAINT, HUGE, LOUD, PLAIN, QUIET, effect, loop


@effect(PLAIN, takes=4, room=0.4)
def fire_pistol(foley: Foley) -> Sound:
    return mix((1, foley.burst(1800, 11000, 0.035)), (0.8, foley.blast(0.13, 7000)), (0.8, foley.thump(520, 140, 0.07)),
               (0.25, foley.clang(2300, 0.05), 0.045))


@effect(LOUD, takes=3, room=0.6)
def fire_shotgun(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.5, 6500)), (0.9, foley.thump(190, 52, 0.25)), (0.6, foley.burst(900, 9000, 0.08)),
               (0.25, foley.burst(900, 3200, 0.07, 0.03), 0.26), (0.4, foley.knock(520, 0.06), 0.32),
               (0.45, foley.clang(690, 0.08), 0.43))


@effect(QUIET, takes=5, room=0.2)
def fire_chaingun(foley: Foley) -> Sound:
    return mix((1, foley.burst(600, 6000, 0.04)), (1, foley.thump(250, 85, 0.055)), (0.25, foley.motor(0.06, 880, 900)),
               (0.12, foley.clang(3400, 0.04), 0.03))


@loop(PLAIN)
def hold_chainsaw(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(2, 172, 188, 166, 192, 172, grit=1), 43, 0.6)),
               (0.5, foley.motor(2, 86, 94, 83, 96, 86)), (0.25, tremolo(foley.hiss(1800, 6000, 2), 86, 0.9)))


@effect(HUGE, takes=2, room=0.8)
def fire_bfg(foley: Foley) -> Sound:
    return mix((0.6, foley.zap(0.1, 300, 2400)), (1, foley.thump(150, 38, 0.6), 0.04),
               (0.8, tremolo(foley.tone(0.9, 196, 98, 49, brightness=14), 24, 0.6), 0.04),
               (0.6, foley.zap(0.6, 1900, 420, 90), 0.04), (0.3, foley.crunch(3200, 0.6), 0.05))


@loop(QUIET)
def hold_incinerator(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.hiss(90, 900, 2.25), 16, 0.55)), (0.55, foley.hiss(1800, 4200, 2.25)),
               (0.25, foley.motor(2.25, 64, 66, 64)), (0.2, foley.crunch(1500, 2.15, fall=0)))


@effect(LOUD, takes=3, room=0.5)
def fire_rocket(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 70, 0.16)), (0.6, foley.knock(260, 0.12)),
               (0.9, foley.whoosh(0.5, 2600, 1300, 500, quality=1.1), 0.02),
               (0.6, foley.hiss(500, 7000, 0.55) * decay(0.55, 0.02)))


@effect(QUIET, takes=2)
def reload_clip(foley: Foley) -> Sound:
    return mix((0.8, foley.click(1700)), (0.4, foley.scrape(0.12, 1500, 1000), 0.03),
               (0.3, foley.clang(1250, 0.1), 0.26), (1, foley.knock(430, 0.07), 0.48))


@effect(QUIET, takes=2)
def reload_shells(foley: Foley) -> Sound:
    shell = mix((0.5, foley.burst(1200, 4000, 0.04, 0.02)), (1, foley.knock(610, 0.05), 0.04))
    return repeated(shell, 4, 0.19)


@effect(QUIET, takes=2)
def reload_breech(foley: Foley) -> Sound:
    return mix((0.6, foley.clang(390, 0.12), 0.2), (0.5, foley.scrape(0.25, 600, 900), 0.32),
               (1, foley.thump(210, 120, 0.1), 0.56))


@effect(QUIET)
def reload_tank(foley: Foley) -> Sound:
    return mix((0.6, repeated(foley.click(1100), 3, 0.06)), (0.6, foley.burst(2500, 9000, 0.35, 0.02), 0.18),
               (0.5, swell(foley.motor(0.5, 180, 720)), 0.45))


@effect(QUIET, takes=2)
def reloaded(foley: Foley) -> Sound:
    return mix((0.6, foley.click(2300)), (1, foley.clang(980, 0.07), 0.05), (0.5, foley.thump(300, 170, 0.04), 0.05))


@effect(QUIET, takes=2, room=0.2)
def dry_fired(foley: Foley) -> Sound:
    return mix((1, foley.click(2600)), (0.4, foley.knock(1300, 0.03), 0.012))


@effect(FAINT, takes=2, room=0.2)
def shrugged(foley: Foley) -> Sound:
    return mix((1, foley.burst(3500, 10000, 0.22, 0.02)), (0.4, foley.knock(340, 0.06)))
