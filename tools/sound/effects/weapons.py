"""The sixteen weapons, and what their shots do afterwards."""

from ..dsp import Sound, decay, frames, glide, sine
from ..foley import Foley, chime, mix, repeated, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect, loop


@effect(PLAIN, takes=4)
def fire_bone_popper(foley: Foley) -> Sound:
    return mix((0.9, foley.burst(1200, 8000, 0.045)), (1, foley.thump(420, 105, 0.13)), (0.8, foley.knock(640)),
               (0.16, foley.click(1900), 0.17))


@effect(QUIET, takes=5, room=0.25)
def fire_ribcage_repeater(foley: Foley) -> Sound:
    return mix((1, foley.burst(900, 7000, 0.06)), (0.9, foley.thump(300, 92, 0.09)), (0.5, foley.knock(980, 0.05)),
               (0.2, foley.clang(1700, 0.06), 0.04))


@effect(LOUD, takes=3, room=0.5)
def fire_marrow_scatter(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.45, 9000)), (0.6, foley.crunch(1500, 0.12)), (0.25, foley.clang(760, 0.08), 0.27),
               (0.32, foley.clang(540, 0.1), 0.39))


@effect(PLAIN, takes=4)
def fire_cleaver_cadence(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 500, 2600, 450)), (0.35, foley.scrape(0.3, 2900, 3500)),
               (0.4, foley.whoosh(0.22, 120, 260, 90)))


@effect(PLAIN, takes=3)
def fire_sawblade_launcher(foley: Foley) -> Sound:
    return mix((0.9, foley.thump(240, 80, 0.12)), (0.6, foley.clang(520, 0.2)),
               (0.7, foley.motor(0.34, 620, 380) * decay(0.34) ** 0.5, 0.015))


@effect(QUIET, takes=4)
def fire_hemophage(foley: Foley) -> Sound:
    return mix((0.7, foley.burst(3000, 9000, 0.05)), (1, foley.zap(0.1, 1500, 380)), (0.6, foley.bubble(420), 0.03),
               (0.5, foley.thump(260, 130, 0.07)))


@effect(PLAIN, takes=3)
def fire_eye_ballista(foley: Foley) -> Sound:
    return mix((0.7, foley.knock(300)), (0.8, tremolo(foley.tone(0.25, 170, 120, brightness=7), 38) * decay(0.25)),
               (1, foley.bubble(330), 0.01), (0.4, foley.whoosh(0.18, 2500, 900)))


@effect(PLAIN, takes=3)
def fire_gut_hook(foley: Foley) -> Sound:
    return mix((1, foley.thump(200, 62, 0.22)), (0.7, foley.clang(340, 0.25)), (0.6, foley.rattle(1900, 0.5, 22), 0.04),
               (0.4, foley.whoosh(0.3, 1800, 500)))


@effect(PLAIN, takes=3)
def fire_flesh_masher(foley: Foley) -> Sound:
    return mix((1, foley.thump(120, 150, 0.2)), (0.7, foley.knock(210, 0.2)), (0.5, foley.squelch(600, 0.16)),
               (0.3, foley.whoosh(0.35, 500, 1200), 0.05))


@effect(PLAIN, takes=2)
def fire_trap_queen(foley: Foley) -> Sound:
    return mix((0.7, repeated(foley.click(1400), 4, 0.028)), (1, foley.clang(410, 0.15), 0.1),
               (0.5, foley.whoosh(0.22, 600, 1500), 0.1))


@effect(LOUD, takes=3, room=0.6)
def fire_the_tenderizer(foley: Foley) -> Sound:
    return mix((1, foley.thump(160, 40, 0.5)), (0.8, foley.clang(165, 0.55)), (0.6, foley.blast(0.3, 3000)),
               (0.35, foley.crunch(700, 0.35), 0.04), (0.15, foley.burst(3000, 9000, 0.25, 0.03), 0.25))


@effect(LOUD, takes=2, room=0.7)
def fire_spinal_tap(foley: Foley) -> Sound:
    return mix((0.9, foley.zap(0.7, 2600, 240, 70)), (0.9, foley.blast(0.6, 8000)),
               (0.6, foley.tone(0.55, 112, 55, brightness=12)), (0.4, foley.crunch(2200, 0.4)))


@effect(QUIET, takes=2)
def fire_swarm_jar(foley: Foley) -> Sound:
    return mix((0.8, foley.clang(1500, 0.14)), (1, foley.whoosh(0.25, 450, 1300)), (0.5, foley.bubbles(700, 0.22, 7)))


@loop(QUIET)
def hold_bile_blunderbuss(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(330, 2.2, 130, fall=0)[:frames(2)]), (0.7, tremolo(foley.hiss(300, 2600, 2), 8, 0.85)),
               (0.3, tremolo(foley.throat("ouo", 4, 70, 70, rasp=0.9)[:frames(2)], 8)))


@loop(QUIET)
def hold_red_right_hand(foley: Foley) -> Sound:
    return mix((1, foley.motor(2, 118, 124, 116, 122, 118, grit=0.9)),
               (0.3, tremolo(foley.hiss(2500, 7500, 2), 60, 0.8)), (0.2, foley.motor(2, 710, 735, 710)))


@loop(QUIET)
def hold_the_cauterizer(foley: Foley) -> Sound:
    return mix((1, foley.hiss(60, 520, 2.5) * (1 + 0.4 * foley.wander(2.5, 22))), (0.4, foley.hiss(900, 6000, 2.5)),
               (0.35, foley.crunch(2400, 2.4, fall=0)))


@loop(QUIET)
def hold_beam_charge(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.tone(3, 220, 220, brightness=6)[:frames(1.75)], 16, 0.5)), (0.3, sine(880, 1.75)),
               (0.25, foley.crunch(3000, 1.7, fall=0)))


@effect(PLAIN)
def charge_full(foley: Foley) -> Sound:
    return mix((1, chime((88, 95), 0.04, 0.35)), (0.5, foley.zap(0.12, 1800, 3600)))


@effect(LOUD)
def ran_dry(foley: Foley) -> Sound:
    return mix((1, repeated(foley.click(1500), 2, 0.11)), (0.6, foley.clang(620, 0.12)),
               (0.35, foley.tone(0.25, 240, 110), 0.14))


@effect(QUIET, takes=2)
def swapped(foley: Foley) -> Sound:
    return mix((0.5, foley.whoosh(0.1, 700, 1900)), (0.8, foley.clang(830, 0.07), 0.05),
               (1, foley.clang(480, 0.12), 0.13), (0.6, foley.thump(200, 110, 0.07), 0.13))


@effect(QUIET, takes=2)
def trap_set(foley: Foley) -> Sound:
    return mix((1, foley.clang(360, 0.16)), (0.7, foley.thump(170, 85, 0.1)),
               (0.6, repeated(foley.click(2100), 3, 0.04), 0.09))


@effect(PLAIN, takes=3)
def trap_bit(foley: Foley) -> Sound:
    return mix((1, foley.clang(690, 0.3)), (0.8, foley.crunch(1100, 0.12)), (0.7, foley.squelch(800, 0.2), 0.015),
               (0.6, foley.thump(240, 90, 0.1)))


@effect(PLAIN, takes=3)
def jar_broke(foley: Foley) -> Sound:
    return mix((1, foley.rattle(3000, 0.3, 18, fall=3)), (0.7, foley.burst(2500, 11000, 0.08)),
               (0.5, foley.squelch(1300, 0.35), 0.03), (0.3, foley.bubbles(1700, 0.45, 22), 0.08))


@effect(FAINT, takes=4)
def shot_bounced(foley: Foley) -> Sound:
    return mix((1, foley.clang(foley.about(1500, 0.2), 0.1)),
               (0.45, sine(glide(0.17, foley.about(3100, 0.2), 1500), 0.17) * decay(0.17)))


@effect(FAINT, takes=4, room=0.2)
def shot_hit_wall(foley: Foley) -> Sound:
    return mix((1, foley.knock(foley.about(800, 0.2), 0.04)), (0.6, foley.burst(1500, 6000, 0.05)),
               (0.25, foley.crunch(2500, 0.09)))
