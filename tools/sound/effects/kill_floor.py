"""The Kill Floor: its carcasses, its enemies and The Gambrel."""

from ..dsp import Sound, glide
from ..foley import Foley, chime, mix, repeated, swell, tremolo
from .recipe import HUGE, LOUD, PLAIN, QUIET, effect

KNOCKER_LOCKS_AT = 0.9


@effect(QUIET, takes=3)
def carcass_struck(foley: Foley) -> Sound:
    return mix((1, foley.thump(foley.about(210), 80, 0.11)), (0.8, foley.squelch(640, 0.12)),
               (0.35, foley.rattle(2400, 0.25, 6), 0.03))


@effect(LOUD, takes=3, room=0.4)
def carcass_bowled(foley: Foley) -> Sound:
    """A side of beef, and then skittles."""
    pins = [foley.knock(foley.about(760, 0.4), 0.07) for _ in range(7)]
    return mix((1, foley.thump(170, 48, 0.24)), (0.8, foley.squelch(430, 0.2)), (0.8, foley.scatter(pins, 0.34), 0.04))


@effect(PLAIN, takes=2)
def tell_knocker(foley: Foley) -> Sound:
    """Air builds while its line follows, and the bolt is cocked as it locks."""
    return mix((0.5, foley.click(1100)), (0.35, swell(foley.whoosh(KNOCKER_LOCKS_AT, 900, 3400, quality=7), 1)),
               (1, repeated(mix((1, foley.click(2100)), (0.8, foley.clang(1500, 0.09))), 2, 0.07), KNOCKER_LOCKS_AT))


@effect(LOUD, takes=3, room=0.5)
def attack_knock(foley: Foley) -> Sound:
    return mix((1, foley.burst(900, 9000, 0.06)), (0.9, foley.thump(300, 70, 0.14)), (0.6, foley.clang(980, 0.25)),
               (0.3, foley.burst(3000, 9000, 0.35, 0.04), 0.08))


@effect(PLAIN, takes=2)
def death_knocker(foley: Foley) -> Sound:
    return mix((0.8, foley.throat("ou", 0.3, 150, 80, size=1.2)), (1, foley.squelch(520, 0.26)),
               (0.5, foley.whoosh(0.55, 5200, 1400, quality=4), 0.08), (0.5, foley.clang(640, 0.25), 0.2))


@effect(PLAIN, takes=2)
def tell_hosehead(foley: Foley) -> Sound:
    """A tap squeaks open, and the pipes knock."""
    return mix((0.6, repeated(foley.tone(0.09, 1500, 2100, brightness=2), 2, 0.14)),
               (1, swell(repeated(foley.clang(210, 0.1), 5, 0.09), 0.7), 0.25),
               (0.6, foley.bubbles(240, 0.5, 14, fall=0), 0.25))


@effect(PLAIN, takes=3)
def attack_hose(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.6, 2600, 3400, 1800, quality=0.9), 12, 0.5)),
               (0.6, foley.bubbles(620, 0.5, 16, fall=0.5)), (0.6, foley.thump(190, 90, 0.07)))


@effect(PLAIN, takes=2)
def death_hosehead(foley: Foley) -> Sound:
    return mix((1, foley.burst(500, 6000, 0.2)), (0.8, foley.clang(430, 0.4), 0.1),
               (0.6, tremolo(foley.tone(0.55, 520, 110), glide(0.55, 34, 12)), 0.06),
               (0.6, foley.bubbles(380, 0.6, 14)))


@effect(PLAIN, takes=2)
def tell_drain_worm(foley: Foley) -> Sound:
    return mix((1, swell(foley.bubbles(170, 0.65, 26, fall=0), 0.8)),
               (0.7, swell(foley.rattle(1300, 0.65, 18, fall=0))),
               (0.4, foley.throat("uo", 0.6, 70, 120, size=1.5)))


@effect(PLAIN, takes=3)
def attack_erupt(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1500, 0.22)), (0.9, foley.thump(160, 55, 0.18)),
               (0.6, foley.rattle(2800, 0.4, 9), 0.08),
               (0.6, foley.throat("ai", 0.3, 330, 520, size=0.8, rasp=0.9), 0.03))


@effect(PLAIN, takes=2)
def death_drain_worm(foley: Foley) -> Sound:
    return mix((1, foley.squelch(400, 0.4)), (0.7, foley.bubbles(210, 0.6, 12), 0.1),
               (0.5, tremolo(foley.clang(760, 0.5), glide(0.5, 9, 26)), 0.15))


def _squeak(foley: Foley, seconds: float, *pitches: float) -> Sound:
    return foley.throat("ie", seconds, *pitches, size=0.6, rasp=0.3)


@effect(PLAIN, takes=2)
def tell_gleaner(foley: Foley) -> Sound:
    return repeated(_squeak(foley, 0.07, foley.about(1050), 1350), 4, 0.085, 0.9)


@effect(LOUD, takes=2)
def purse_snatched(foley: Foley) -> Sound:
    return mix((0.7, foley.whoosh(0.12, 900, 4200)), (0.8, foley.rattle(4200, 0.35, 12)),
               (1, chime((88, 84, 79), 0.07, 0.25), 0.05))


@effect(PLAIN, takes=2)
def death_gleaner(foley: Foley) -> Sound:
    return mix((0.9, _squeak(foley, 0.28, 1300, 1600, 600)), (1, foley.squelch(720, 0.2)),
               (0.7, foley.rattle(3800, 0.55, 16), 0.08))


@effect(HUGE, room=1.3)
def roar_the_gambrel(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("uiiea", 1.4, 260, 640, 720, 560, 210, rasp=0.9), 23, 0.4), 0.15),
               (0.8, foley.throat("oau", 1.5, 62, 88, 52, size=1.6, rasp=0.9), 0.1),
               (0.5, foley.rattle(1500, 1.2, 30)), (0.6, foley.thump(130, 42, 0.5)))


@effect(PLAIN, takes=2)
def strike_the_gambrel(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("oi", 0.3, foley.about(120), 210, size=1.3, rasp=0.9), 28, 0.7)),
               (0.5, foley.scrape(0.3, 520, 380)), (0.5, foley.rattle(1700, 0.3, 8)))
