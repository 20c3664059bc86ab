"""Paperwork. The spreadsheet's drift has no sound, which is its trick."""

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, bell, chime, mix, repeated
from .office_foley import beep, beeps, panel, plastic, rip, runners, rustle, stamp
from .recipe import PLAIN, QUIET, effect


@effect(QUIET, room=0)
def station_taken(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 90, 0.08)), (0.7, rustle(foley, 1800, 0.16), 0.04),
               (0.6, repeated(foley.knock(560, 0.04), 2, 0.08), 0.16))


@effect(QUIET - 1, room=0)
def station_left(foley: Foley) -> Sound:
    return mix((1, runners(foley, 0.2, 600, 330)), (0.4, foley.knock(300, 0.05), 0.16))


@effect(QUIET - 1, takes=2, room=0)
def station_cursor(foley: Foley) -> Sound:
    return plastic(foley, 1500, 0.025)


@effect(PLAIN, takes=2, room=0.2)
def work_done(foley: Foley) -> Sound:
    return mix((1, stamp(foley)), (0.6, chime((88, 95), 0.07, 0.4), 0.08), (0.2, foley.rattle(3400, 0.14, 4), 0.1))


@effect(PLAIN + 1, room=0.2)
def work_botched(foley: Foley) -> Sound:
    return mix((1, foley.tone(0.13, 156, 156, brightness=8)), (1, foley.tone(0.3, 110, 104, brightness=8), 0.14),
               (0.5, foley.crunch(3000, 0.3, fall=0.5), 0.15))


@effect(QUIET, room=0.25)
def work_delivered(foley: Foley) -> Sound:
    """A ream lands in the tray."""
    return mix((0.4, foley.whoosh(0.12, 2200, 900)), (1, foley.thump(200, 85, 0.11), 0.1),
               (0.8, foley.burst(500, 3500, 0.06), 0.1), (0.4, rustle(foley, 2000, 0.2), 0.13))


@effect(PLAIN - 1.5, takes=4, room=0)
def sheet_key(foley: Foley) -> Sound:
    return mix((1, plastic(foley, foley.about(820, 0.15), 0.04)), (0.6, foley.thump(320, 170, 0.03)),
               (0.45, foley.click(2300), foley.about(0.06, 0.2)))


@effect(QUIET + 1, takes=2, room=0)
def copier_pass(foley: Foley) -> Sound:
    return mix((0.8, plastic(foley, 300)), (0.6, foley.motor(0.26, 150, 205, 205, grit=0.15), 0.02),
               (0.7, foley.whoosh(0.17, 2200, 4200), 0.24), (0.5, plastic(foley, 470), 0.38))


@effect(PLAIN + 1, room=0)
def copier_jam(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2200, 0.25, fall=0.3)), (0.7, foley.motor(0.3, 205, 120, 45, grit=0.8)),
               (0.9, plastic(foley, 220, 0.1), 0.26), (0.5, beeps((1760, 1760, 1760), 0.11), 0.35))


@effect(PLAIN - 1.5, room=0)
def copier_tray(foley: Foley) -> Sound:
    return mix((0.8, foley.click(1200)), (0.8, runners(foley, 0.2, 700, 1300), 0.02), (1, plastic(foley, 330), 0.2))


@effect(PLAIN, room=0)
def copier_wrong(foley: Foley) -> Sound:
    return mix((0.6, plastic(foley, 280)), (1, beep(466, 0.1), 0.05), (1, beep(330, 0.22), 0.17))


@effect(QUIET + 1, takes=2, room=0)
def staple_lift(foley: Foley) -> Sound:
    return mix((1, foley.click(2600)), (0.6, foley.scrape(0.09, 2600, 3600), 0.015))


@effect(PLAIN - 1.5, takes=3, room=0)
def staple_pull(foley: Foley) -> Sound:
    return mix((1, foley.click(1700)), (0.7, bell(foley.about(103, 0.015), 0.14), 0.012),
               (0.3, repeated(foley.clang(4300, 0.04), 2, 0.05, 0.6), 0.16))


@effect(PLAIN + 1, takes=2, room=0)
def staple_tear(foley: Foley) -> Sound:
    return mix((0.7, rip(foley, 0.09, 1500, 1900)), (1, rip(foley, 0.36, 1500, 2400, 4600), 0.1))


@effect(PLAIN + 1, takes=2, room=0.2)
def guillotine_cut(foley: Foley) -> Sound:
    return mix((0.6, foley.scrape(0.17, 3400, 1900)), (0.8, rip(foley, 0.13, 3600, 2000), 0.02),
               (1, foley.thump(250, 90, 0.1), 0.14), (0.5, panel(foley, 380, 0.14), 0.14))


@effect(QUIET + 1, takes=4, room=0)
def bag_rub(foley: Foley) -> Sound:
    return mix((1, rustle(foley, 3000, 0.11, 300)), (0.5, foley.crunch(4200, 0.07, fall=0.5)))


@effect(QUIET + 1, room=0)
def bag_turn(foley: Foley) -> Sound:
    return mix((1, rustle(foley, 2600, 0.34, 120)), (0.7, foley.whoosh(0.25, 700, 1800, 900)),
               (0.7, foley.burst(900, 5000, 0.03), 0.24))


@effect(QUIET, takes=2, room=0)
def disc_slide(foley: Foley) -> Sound:
    grooves = dsp.faded(dsp.band(dsp.saw(dsp.glide(0.3, 260, 520), 0.3), 1500, 5000), 0.1, 0.15)
    return mix((1, foley.whoosh(0.34, 1500, 3000, quality=1.4)), (0.25, grooves), (0.2, foley.crunch(4200, 0.2, 0)))
