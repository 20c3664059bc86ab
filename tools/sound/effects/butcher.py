"""What happens to the player, and the ten actives."""

from ..dsp import Sound, sine
from ..foley import Foley, bell, chime, mix, repeated, tremolo
from .recipe import FAINT, HUGE, LOUD, PLAIN, QUIET, effect, loop


@effect(HUGE, takes=3)
def hurt(foley: Foley) -> Sound:
    return mix((1, foley.thump(240, 52, 0.3)), (1, foley.throat("au", 0.32, 190, 105, rasp=0.6), 0.01),
               (0.7, foley.crunch(1300, 0.08)), (0.5, foley.squelch(800, 0.22)),
               (0.4, foley.tone(0.2, 1245, 1175, brightness=2)))


@effect(HUGE, takes=2)
def shield_hit(foley: Foley) -> Sound:
    return mix((1, foley.clang(1050, 0.4)), (0.7, foley.zap(0.2, 1500, 450)), (0.9, foley.thump(230, 70, 0.2)))


@effect(LOUD)
def shield_down(foley: Foley) -> Sound:
    return mix((1, foley.rattle(3200, 0.5, 24, fall=3)), (0.8, tremolo(foley.tone(0.6, 880, 150), 15, 0.6)))


@effect(LOUD, takes=2)
def blocked(foley: Foley) -> Sound:
    return mix((1, foley.clang(760, 0.3)), (0.8, foley.knock(280, 0.12)), (0.3, foley.scrape(0.25, 3000, 3800)))


@effect(HUGE, takes=2)
def plating_broke(foley: Foley) -> Sound:
    return mix((1, foley.clang(390, 0.45)), (0.9, foley.thump(220, 62, 0.22)), (0.6, foley.rattle(1400, 0.4, 8), 0.07))


@effect(HUGE, room=1.2)
def revived(foley: Foley) -> Sound:
    return mix((1, repeated(foley.thump(120, 45, 0.3), 2, 0.2)), (0.7, foley.zap(0.3, 300, 2400)),
               (0.6, foley.throat("ua", 0.6, 110, 220), 0.25), (0.5, chime((62, 69, 74, 81), 0.08, 1.1), 0.3))


@effect(PLAIN)
def borrowed(foley: Foley) -> Sound:
    return mix((1, foley.knock(1150, 0.07)), (0.8, foley.knock(770, 0.09), 0.13), (0.6, foley.bubble(240), 0.15))


@effect(QUIET, takes=2)
def healed(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(520, 0.2, 5)), (0.6, chime((74, 81), 0.07, 0.35)))


@effect(PLAIN, takes=3)
def dashed(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.22, 350, 1900, 600, quality=1.1)), (0.5, foley.thump(160, 80, 0.07)),
               (0.25, foley.squelch(1500, 0.1)))


@effect(FAINT - 5, takes=6, room=0.2)
def footstep(foley: Foley) -> Sound:
    return mix((1, foley.thump(150, 85, 0.05)), (0.6, foley.squelch(foley.about(1300, 0.3), 0.07)))


@effect(PLAIN, room=0)
def heartbeat(foley: Foley) -> Sound:
    return mix((1, foley.thump(130, 56, 0.2)), (0.75, foley.thump(150, 64, 0.18), 0.19),
               (0.2, foley.squelch(260, 0.15)))


@effect(HUGE, room=1.6)
def died(foley: Foley) -> Sound:
    return mix((1, foley.throat("aaou", 1.3, 210, 240, 130, 55, rasp=0.7)), (1, foley.blast(1.2, 2500)),
               (0.8, foley.squelch(420, 0.9), 0.1), (0.6, foley.crunch(900, 0.5)), (0.6, foley.clang(110, 2.2), 0.75))


@effect(LOUD, room=0.8)
def level_up(foley: Foley) -> Sound:
    return mix((1, chime((62, 69, 74, 77, 81), 0.06, 0.7)), (0.5, foley.tone(0.6, 147, 147, brightness=7)),
               (0.5, foley.thump(180, 60, 0.25)), (0.3, foley.whoosh(0.45, 600, 6000)))


@effect(PLAIN)
def active_ready(foley: Foley) -> Sound:
    return mix((0.8, foley.clang(900, 0.08)), (1, chime((81, 88), 0.09, 0.45), 0.04))


@effect(LOUD, room=0.8)
def use_nova(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.6, 8000)), (0.9, foley.crunch(1500, 0.45)), (0.6, foley.whoosh(0.5, 4000, 300)))


@effect(PLAIN)
def use_bomb(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.3, 300, 1300)), (0.8, foley.squelch(480, 0.25)),
               (0.5, foley.throat("u", 0.14, 140, 115)))


@effect(LOUD)
def use_transfusion(foley: Foley) -> Sound:
    return mix((0.6, foley.click(2600)), (1, foley.bubbles(380, 0.7, 28, fall=0.5)),
               (0.9, repeated(foley.thump(120, 55, 0.2), 2, 0.2), 0.4), (0.5, chime((69, 74, 78), 0.1, 0.6), 0.3))


@effect(LOUD)
def use_storm(foley: Foley) -> Sound:
    return mix((1, repeated(foley.scrape(0.25, 2400, 3900), 4, 0.09)), (0.9, tremolo(foley.whoosh(0.8, 400, 2200), 12)))


@effect(LOUD, room=1.4)
def use_bell(foley: Foley) -> Sound:
    return mix((1, bell(57, 2.2)), (0.6, foley.clang(440, 1.5)), (0.5, foley.thump(150, 55, 0.3)))


@effect(LOUD)
def use_draught(foley: Foley) -> Sound:
    return mix((0.8, foley.knock(700)), (1, repeated(foley.bubble(190), 3, 0.13), 0.08),
               (0.6, foley.throat("a", 0.4, 130, 165, rasp=0.8), 0.5), (0.4, foley.motor(0.5, 90, 330), 0.45))


@effect(LOUD, room=1.3)
def use_slow_time(foley: Foley) -> Sound:
    return mix((1, foley.tone(1.3, 440, 110, 45, brightness=6)), (0.8, foley.knock(1200)),
               (0.8, foley.knock(850, 0.14), 0.25), (0.8, foley.knock(520, 0.25), 0.68))


@effect(LOUD, room=0.6)
def use_panic(foley: Foley) -> Sound:
    return mix((0.6, foley.rattle(800, 0.2, 12, fall=0)), (1, foley.clang(140, 0.7), 0.18),
               (0.9, foley.thump(150, 48, 0.3), 0.18), (0.35, repeated(foley.tone(0.15, 660, 880), 2, 0.2), 0.35))


@effect(LOUD, room=0.7)
def use_coin(foley: Foley) -> Sound:
    return mix((1, tremolo(bell(98, 0.8), 21, 0.7)), (0.7, foley.rattle(3300, 0.7, 26), 0.15))


@effect(PLAIN)
def use_reroll(foley: Foley) -> Sound:
    return mix((1, foley.scatter([foley.knock(1100, 0.05) for _ in range(11)], 0.45)), (0.6, foley.squelch(600, 0.3)),
               (0.5, bell(86, 0.4), 0.42))


@loop(QUIET)
def hold_storm(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.hiss(500, 2600, 1.75), 12, 0.9)), (0.3, foley.rattle(3000, 1.6, 20, fall=0)))


@loop(FAINT)
def hold_invulnerable(foley: Foley) -> Sound:
    return mix((1, tremolo(sine(588, 1.75) + sine(882, 1.75), 6, 0.6) / 2), (0.25, foley.hiss(6000, 11000, 1.75)))
