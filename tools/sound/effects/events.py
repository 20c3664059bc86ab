"""What stands in an event's room, how an event ends, and the pig."""

from ..dsp import Sound
from ..foley import Foley, bell, chime, mix, repeated, swell, tremolo
from .recipe import LOUD, PLAIN, effect


@effect(PLAIN, takes=4, room=0.3)
def oink(foley: Foley) -> Sound:
    def grunt(seconds: float, pitch: float) -> Sound:
        voice = foley.throat("oi", seconds, pitch * 0.8, pitch * 1.35, pitch, size=0.9, rasp=0.9)
        return mix((1, tremolo(voice, foley.about(38, 0.2), 0.75)), (0.3, foley.burst(900, 2600, seconds, 0.02)))

    return mix((0.8, grunt(foley.about(0.13, 0.2), foley.about(150, 0.15))),
               (1, grunt(foley.about(0.22, 0.3), foley.about(185, 0.25)), foley.about(0.19, 0.15)))


@effect(PLAIN, takes=2)
def event_lockers(foley: Foley) -> Sound:
    return mix((0.5, foley.rattle(2600, 0.1, 3)), (0.7, foley.click(900), 0.08),
               (0.4, tremolo(foley.scrape(0.2, 600, 950), 40, 0.7), 0.1), (1, foley.clang(170, 0.4), 0.28))


@effect(PLAIN, takes=2)
def event_scales(foley: Foley) -> Sound:
    return mix((1, foley.squelch(380, 0.16), 0.1), (0.8, foley.clang(430, 0.3), 0.1),
               (0.35, tremolo(foley.tone(0.4, 300, 340, 320), 17, 0.9), 0.14), (0.3, foley.whoosh(0.12, 900, 400)))


@effect(LOUD, room=1.4)
def event_curse(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("ea", 1.0, 170, 150, 95, size=1.5, rasp=0.7), 9, 0.8)),
               (0.6, foley.tone(1.2, 62, 58)), (0.4, foley.tone(1.2, 87, 82)))


@effect(LOUD)
def event_cage(foley: Foley) -> Sound:
    return mix((1, foley.clang(480, 0.25)), (0.6, foley.rattle(1300, 0.3, 10)),
               (0.9, repeated(foley.throat("au", 0.11, 520, 640, 400, size=0.7), 2, 0.17), 0.25))


@effect(LOUD, room=0.6)
def event_time_clock(foley: Foley) -> Sound:
    return mix((1, foley.thump(260, 90, 0.12)), (0.8, foley.click(1200)),
               (0.7, repeated(bell(91, 0.14), 12, 0.045), 0.12))


@effect(LOUD, takes=3)
def event_vending(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 60, 0.22)), (0.8, foley.clang(foley.about(140), 0.35)),
               (0.5, foley.rattle(1000, 0.35, 9), 0.06), (0.6, foley.knock(260, 0.1), 0.36))


@effect(LOUD)
def event_mincer(foley: Foley) -> Sound:
    return mix((0.8, tremolo(foley.motor(1.0, 70, 105, 50, grit=1), 7, 0.6)), (1, foley.crunch(800, 0.7, fall=0.6)),
               (0.9, foley.squelch(420, 0.4), 0.6))


@effect(PLAIN, takes=2)
def event_hook(foley: Foley) -> Sound:
    return mix((1, foley.rattle(1500, 0.14, 4)), (0.6, foley.squelch(700, 0.08)))


@effect(LOUD, room=0.7)
def event_bells(foley: Foley) -> Sound:
    return mix((1, bell(67, 0.9)), (0.35, bell(79, 0.5)), (0.2, foley.click(1800)))


@effect(PLAIN)
def event_slicer(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.28, 1300, 2300)), (0.5, foley.motor(0.35, 170, 130, 175)),
               (0.6, foley.squelch(900, 0.12), 0.05))


@effect(LOUD, room=0.9)
def event_drill(foley: Foley) -> Sound:
    return mix((0.6, foley.click(700)), (1, repeated(foley.tone(0.4, 330, 620, 660, brightness=6), 2, 0.45), 0.04))


@effect(PLAIN)
def event_pension(foley: Foley) -> Sound:
    return mix((1, foley.rattle(2800, 0.45, 14)), (0.9, foley.throat("ou", 0.3, 110, 75, size=1.3, rasp=0.9), 0.45))


@effect(PLAIN)
def event_curing(foley: Foley) -> Sound:
    return mix((0.5, tremolo(foley.scrape(0.25, 420, 300), 30, 0.8)), (1, foley.knock(180, 0.16), 0.24),
               (0.6, foley.click(1100), 0.34), (0.3, foley.burst(2500, 7000, 0.5, 0.08), 0.36))


@effect(PLAIN, takes=2)
def event_blood_bank(foley: Foley) -> Sound:
    return mix((0.5, swell(foley.hiss(1200, 3500, 0.25), 1)), (1, foley.bubbles(330, 0.55, 12, fall=0.5), 0.15))


@effect(PLAIN)
def event_break_room(foley: Foley) -> Sound:
    return mix((0.5, tremolo(foley.scrape(0.2, 700, 500), 24, 0.9)),
               (1, tremolo(foley.throat("ao", 0.6, 62, 78, size=1.4, rasp=1), 24, 0.8), 0.2),
               (0.3, foley.whoosh(0.4, 2200, 1300, quality=6), 0.85))


@effect(PLAIN)
def event_whetstone(foley: Foley) -> Sound:
    return mix((1, repeated(foley.scrape(0.3, 1500, 2600), 3, 0.26)), (0.4, foley.motor(0.9, 90, 50)))


@effect(LOUD, room=0.7)
def encounter_won(foley: Foley) -> Sound:
    return mix((1, chime((72, 76, 79, 84, 88), 0.075, 0.8), 0.15), (0.3, foley.rattle(3000, 0.4, 10), 0.4))


@effect(LOUD, room=0.6)
def encounter_lost(foley: Foley) -> Sound:
    return mix((0.9, foley.tone(0.22, 196, 190), 0.12), (0.9, foley.tone(0.22, 185, 178), 0.36),
               (1, tremolo(foley.tone(0.6, 175, 168, 140), 7, 0.5), 0.6))


@effect(LOUD, room=0.7)
def pledge_due(foley: Foley) -> Sound:
    return mix((0.8, foley.knock(300, 0.1), 0.5), (1, chime((79, 86, 91), 0.16, 0.9), 0.6))
