"""The weapons that cuts make, and the making of each kind of recipe."""

from ..dsp import Sound, decay, frames, sine
from ..foley import Foley, chime, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, QUIET, effect, loop


@effect(PLAIN, takes=3)
def fire_knucklebones(foley: Foley) -> Sound:
    return mix((0.8, foley.burst(1200, 8000, 0.04)), (1, foley.thump(380, 110, 0.12)),
               (0.6, repeated(foley.knock(foley.about(1150), 0.04), 4, 0.045, 0.7), 0.03))


@effect(QUIET, takes=4, room=0.2)
def fire_rotisserie(foley: Foley) -> Sound:
    return mix((1, foley.burst(600, 5000, 0.05)), (0.9, foley.thump(240, 85, 0.07)),
               (0.3, foley.motor(0.09, 310, 330) * decay(0.09)), (0.2, foley.crunch(4200, 0.1)))


@effect(LOUD, takes=2, room=0.6)
def fire_the_kickback(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.55, 7000)), (0.8, foley.thump(150, 45, 0.3)), (0.5, foley.clang(260, 0.2), 0.09),
               (0.3, foley.burst(2500, 9000, 0.25, 0.04), 0.3))


@effect(PLAIN, takes=3)
def fire_long_cut(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.17, 700, 3400, 900)), (0.55, foley.scrape(0.55, 4200, 2600)),
               (0.5, foley.whoosh(0.5, 2400, 500), 0.08))


@effect(PLAIN, takes=2)
def fire_skirting_saw(foley: Foley) -> Sound:
    return mix((0.8, foley.thump(260, 90, 0.1)), (0.5, foley.clang(740, 0.16)),
               (0.8, tremolo(foley.motor(0.45, 420, 900) * decay(0.45) ** 0.5, 24, 0.6), 0.02))


@effect(PLAIN, takes=2)
def fire_roving_eye(foley: Foley) -> Sound:
    return mix((1, foley.bubble(240)), (0.6, foley.squelch(900, 0.14)),
               (0.5, tremolo(foley.tone(0.4, 330, 520, 390, brightness=2), 11, 0.6), 0.04))


@effect(QUIET, takes=3)
def fire_the_bloater(foley: Foley) -> Sound:
    return mix((0.6, foley.whoosh(0.16, 300, 900)), (1, foley.bubble(foley.about(210, 0.15)), 0.06),
               (0.4, foley.throat("uo", 0.14, 95, 130, rasp=0.9)))


@effect(PLAIN, takes=2)
def fire_shish_kebab(foley: Foley) -> Sound:
    return mix((1, foley.thump(220, 70, 0.18)), (0.7, foley.scrape(0.22, 1800, 3800)),
               (0.6, tremolo(foley.clang(290, 0.5), 27, 0.8), 0.03))


@effect(PLAIN, takes=2)
def fire_meatballer(foley: Foley) -> Sound:
    return mix((1, foley.thump(95, 190, 0.2)), (0.6, foley.knock(330, 0.16)), (0.6, foley.bubbles(380, 0.25, 6), 0.04))


@effect(PLAIN, takes=2)
def fire_cheese_wire(foley: Foley) -> Sound:
    return mix((0.8, foley.knock(420)), (0.7, foley.tone(0.35, 660, 590, brightness=9) * decay(0.35)),
               (0.5, repeated(foley.click(2600), 7, 0.026, 0.85), 0.05))


@effect(LOUD, takes=2, room=0.7)
def fire_fault_line(foley: Foley) -> Sound:
    return mix((1, foley.thump(130, 36, 0.6)), (0.6, foley.knock(190, 0.2)),
               (0.8, foley.crunch(420, 0.7, fall=1), 0.05),
               (0.5, repeated(foley.thump(170, 60, 0.12), 5, 0.07, 0.8), 0.07))


@effect(QUIET, takes=2)
def fire_flyblown(foley: Foley) -> Sound:
    return mix((0.8, foley.whoosh(0.25, 400, 1100)), (1, foley.motor(0.5, 190, 250, 205, grit=0.2) * decay(0.5) ** 0.3))


@loop(QUIET)
def hold_blood_drive(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.bubbles(620, 2.2, 90, fall=0)[:frames(2)], 4, 0.8)),
               (0.5, tremolo(foley.hiss(1200, 3600, 2), 4, 0.95)), (0.35, tremolo(sine(110, 2), 4)))


@loop(QUIET)
def hold_waste_disposal(foley: Foley) -> Sound:
    return mix((1, foley.motor(2, 76, 81, 74, 76, grit=1)), (0.6, foley.hiss(500, 2200, 2)),
               (0.45, foley.crunch(800, 1.9, fall=0)))


@loop(QUIET)
def hold_blast_freezer(foley: Foley) -> Sound:
    return mix((1, foley.hiss(1800, 8000, 2) * (1 + 0.3 * foley.wander(2, 9))), (0.4, foley.motor(2, 98, 98, grit=0.1)),
               (0.3, foley.rattle(4200, 1.8, 40, fall=0)[:frames(2)]))


@loop(QUIET)
def hold_raw_nerve(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.motor(2, 165, 165, grit=0.2), 32, 0.6)), (0.3, tremolo(sine(1320, 2), 8, 0.7)),
               (0.45, foley.crunch(3400, 1.9, fall=0)))


@effect(PLAIN, takes=3)
def bubble_burst(foley: Foley) -> Sound:
    return mix((1, foley.bubble(foley.about(520, 0.2))), (0.7, foley.burst(900, 5000, 0.04)),
               (0.6, foley.squelch(1000, 0.22), 0.01))


@effect(PLAIN, takes=3)
def frost_burst(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2600, 0.2)), (0.7, foley.rattle(4400, 0.35, 14, fall=3)),
               (0.6, foley.thump(300, 110, 0.1)))


@effect(HUGE, room=0.7)
def recipe_cut(foley: Foley) -> Sound:
    """Two chops on the block, the steel drawn, and a rising fifth."""
    return mix((0.8, repeated(mix((1, foley.knock(240, 0.12)), (0.6, foley.clang(620, 0.14))), 2, 0.14)),
               (0.5, foley.scrape(0.4, 2200, 4600), 0.22), (0.9, foley.thump(170, 50, 0.4), 0.45),
               (0.8, chime((69, 76, 81), 0.06, 1.1), 0.45))


@effect(HUGE, room=0.7)
def recipe_pairing(foley: Foley) -> Sound:
    """Two notes slide together in a hot pan, and the order is up."""
    return mix((0.4, swell(foley.tone(0.45, 220, 330))), (0.4, swell(foley.tone(0.45, 495, 330))),
               (0.35, foley.crunch(4200, 0.9, fall=1)), (0.7, foley.squelch(700, 0.2), 0.42),
               (1, chime((88, 88), 0.13, 1.1), 0.45))


@effect(HUGE, room=0.9)
def recipe_set(foley: Foley) -> Sound:
    """Three heartbeats, and something larger draws breath."""
    voices = [(0.4, foley.throat("oaa", 1.2, pitch, pitch, size=1.1, rasp=0.15), 0.45)
              for pitch in (110, 165, 220, 277)]
    return mix((0.9, repeated(foley.thump(150, 60, 0.16), 3, 0.15)), (0.6, foley.crunch(900, 0.4), 0.4),
               (0.6, foley.clang(110, 1.3), 0.45), *voices)
