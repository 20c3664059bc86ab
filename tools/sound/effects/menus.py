"""The menus: a butcher's counter of switches, paper, stamps and a till."""

from ..dsp import Sound, decay
from ..foley import Foley, bell, chime, mix, repeated, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(FAINT, takes=3, room=0)
def menu_move(foley: Foley) -> Sound:
    return mix((1, foley.knock(1150, 0.045)), (0.4, foley.click(2600)))


@effect(PLAIN)
def menu_confirm(foley: Foley) -> Sound:
    return mix((1, foley.knock(420, 0.1)), (0.8, foley.thump(230, 100, 0.09)), (0.5, foley.clang(1480, 0.22)),
               (0.3, foley.squelch(1200, 0.09)))


@effect(QUIET)
def menu_back(foley: Foley) -> Sound:
    return mix((1, foley.knock(620, 0.06)), (0.9, foley.knock(390, 0.1), 0.06), (0.3, foley.whoosh(0.13, 1800, 600)))


@effect(PLAIN, room=0.2)
def menu_deny(foley: Foley) -> Sound:
    return mix((1, repeated(foley.tone(0.09, 131, 123, brightness=10), 2, 0.11)), (0.6, foley.knock(220)))


@effect(QUIET, takes=2, room=0.2)
def menu_toggle(foley: Foley) -> Sound:
    return mix((0.7, foley.click(1900)), (1, foley.clang(950, 0.06), 0.035), (0.5, foley.thump(260, 150, 0.04), 0.035))


@effect(QUIET, takes=2, room=0)
def menu_slide(foley: Foley) -> Sound:
    return mix((1, foley.click(1600)), (0.6, foley.knock(760, 0.05)))


@effect(QUIET, takes=3, room=0.2)
def menu_page(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 1500, 4800, 2400, quality=0.9)), (0.3, foley.crunch(3600, 0.14)),
               (0.3, foley.burst(300, 1500, 0.05), 0.16))


@effect(FAINT, takes=4, room=0.15)
def menu_type(foley: Foley) -> Sound:
    return mix((1, foley.click(2100)), (0.7, foley.clang(1300, 0.04), 0.012), (0.5, foley.knock(380, 0.04)))


@effect(PLAIN)
def menu_arm(foley: Foley) -> Sound:
    return mix((1, foley.clang(720, 0.08)), (0.7, foley.tone(0.22, 440, 587, 587), 0.04))


@effect(QUIET)
def menu_pause(foley: Foley) -> Sound:
    return mix((1, foley.clang(340, 0.12)), (0.7, foley.motor(0.35, 190, 45) * decay(0.35) ** 0.4))


@effect(QUIET)
def menu_resume(foley: Foley) -> Sound:
    return mix((1, foley.clang(450, 0.1)), (0.6, foley.motor(0.25, 60, 230)))


@effect(LOUD, room=1.1)
def menu_start_run(foley: Foley) -> Sound:
    return mix((0.6, foley.scrape(0.28, 2200, 3900)), (1, foley.thump(190, 42, 0.6), 0.22),
               (0.8, foley.squelch(600, 0.4), 0.22), (0.7, foley.clang(196, 1), 0.22),
               (0.6, foley.crunch(1100, 0.12), 0.22))


@effect(PLAIN, room=0.7)
def menu_draft_open(foley: Foley) -> Sound:
    return mix((0.8, repeated(foley.whoosh(0.11, 1500, 4200), 3, 0.09)),
               (1, repeated(foley.squelch(700, 0.12), 3, 0.09), 0.07), (0.4, foley.tone(0.6, 147, 147)))


@effect(LOUD, room=0.6)
def menu_draft_pick(foley: Foley) -> Sound:
    return mix((1, foley.squelch(520, 0.3)), (0.7, foley.crunch(1000, 0.18)), (0.8, foley.thump(190, 60, 0.22)),
               (0.8, chime((74, 81), 0.07, 0.6), 0.06))


@effect(PLAIN)
def menu_draft_reroll(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.35, 1500, 3800), 32)),
               (0.7, foley.scatter([foley.knock(1250, 0.05) for _ in range(7)], 0.35)))


@effect(QUIET, takes=3, room=0.15)
def menu_tally(foley: Foley) -> Sound:
    return mix((1, repeated(foley.click(2300), 5, 0.018)), (0.4, foley.motor(0.1, 320, 320)))


@effect(LOUD, room=0.7)
def menu_rank(foley: Foley) -> Sound:
    return mix((1, foley.thump(200, 52, 0.3)), (0.9, foley.knock(210, 0.16)), (0.5, foley.squelch(900, 0.14)),
               (0.25, foley.rattle(1900, 0.25, 5), 0.04))


@effect(LOUD, room=1.0)
def menu_new_best(foley: Foley) -> Sound:
    return mix((0.7, foley.clang(520, 0.12)), (0.5, foley.rattle(2900, 0.5, 18), 0.1),
               (1, chime((81, 86, 90, 93, 98), 0.085, 0.9), 0.08))


@effect(QUIET)
def menu_notice(foley: Foley) -> Sound:
    return mix((1, bell(88, 0.45)), (0.4, foley.click(1800)))
