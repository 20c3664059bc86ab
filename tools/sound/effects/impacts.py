"""Hits on flesh, explosions, and each thing that an item can set off."""

from ..dsp import Sound, decay
from ..foley import Foley, bell, mix, swell, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(QUIET, takes=6, room=0)
def hit(foley: Foley) -> Sound:
    return mix((1, foley.squelch(foley.about(950, 0.25), 0.11)), (0.8, foley.thump(230, 95, 0.07)),
               (0.4, foley.burst(1500, 5000, 0.02)))


@effect(PLAIN, takes=4)
def hit_critical(foley: Foley) -> Sound:
    return mix((1, foley.crunch(1700, 0.1)), (0.8, foley.thump(320, 75, 0.14)), (0.7, foley.squelch(1200, 0.18)),
               (0.4, foley.clang(2100, 0.18)))


@effect(QUIET, takes=4, room=0.2)
def hit_blade(foley: Foley) -> Sound:
    return mix((0.8, foley.burst(3000, 10000, 0.07)), (1, foley.squelch(1600, 0.13)),
               (0.3, foley.scrape(0.12, 3600, 2700)))


@effect(FAINT, takes=3, room=0)
def hit_shard(foley: Foley) -> Sound:
    return mix((1, foley.click(2400)), (0.6, foley.squelch(1900, 0.06)))


@effect(PLAIN, takes=2)
def thorns(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2000, 0.15)), (0.6, foley.whoosh(0.14, 1500, 5000)),
               (0.6, foley.squelch(900, 0.18), 0.03))


@effect(QUIET, takes=4)
def guarded(foley: Foley) -> Sound:
    return mix((1, foley.clang(foley.about(560, 0.12), 0.24)), (0.5, foley.thump(260, 150, 0.06)))


@effect(LOUD, takes=4, room=0.7)
def explosion(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.9)), (0.4, foley.squelch(550, 0.4), 0.03), (0.2, foley.crunch(900, 0.6), 0.1))


@effect(QUIET, takes=4)
def gore_burst(foley: Foley) -> Sound:
    return mix((1, foley.thump(210, 60, 0.22)), (0.8, foley.squelch(620, 0.26)), (0.4, foley.blast(0.22, 2600)))


@effect(FAINT, takes=2, room=0)
def aura_pulse(foley: Foley) -> Sound:
    return mix((1, foley.motor(0.2, 150, 110) * decay(0.2, 0.02)), (0.6, foley.whoosh(0.2, 400, 900, 300)))


@effect(LOUD, takes=3, room=0.9)
def hostile_blast(foley: Foley) -> Sound:
    return mix((1, foley.blast(1.1, 9000)), (0.45, foley.clang(190, 0.5)), (0.25, foley.rattle(1200, 0.8, 12), 0.12))


@effect(QUIET, takes=4, room=0.2)
def arc(foley: Foley) -> Sound:
    return mix((1, foley.zap(0.16, 900, 2200, 600)), (0.6, foley.crunch(3400, 0.12)))


@effect(FAINT, takes=3)
def shards_burst(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2600, 0.14)), (0.5, foley.whoosh(0.12, 5000, 2500)))


@effect(QUIET, takes=3)
def ignited(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.32, 200, 1100, 400, quality=0.9)), (0.45, foley.crunch(2800, 0.35), 0.05))


@effect(QUIET, takes=3)
def chilled(foley: Foley) -> Sound:
    return mix((1, foley.rattle(4200, 0.2, 9)), (0.5, foley.whoosh(0.3, 7000, 3000)), (0.4, bell(100, 0.3)))


@effect(QUIET, takes=2)
def stunned(foley: Foley) -> Sound:
    return mix((1, foley.knock(330, 0.14)), (0.5, tremolo(bell(86, 0.4), 17)))


@effect(QUIET, takes=2)
def rooted(foley: Foley) -> Sound:
    return mix((1, foley.rattle(1300, 0.14, 6)), (0.7, foley.thump(150, 80, 0.1)))


@effect(FAINT, takes=3)
def pulled(foley: Foley) -> Sound:
    return mix((1, swell(foley.rattle(1800, 0.18, 9), 1)), (0.7, foley.squelch(700, 0.15), 0.08))


@effect(FAINT, takes=3, room=0.2)
def hostile_shot_ended(foley: Foley) -> Sound:
    return mix((1, foley.bubble(foley.about(520, 0.2))), (0.5, foley.burst(1500, 6000, 0.09)))
