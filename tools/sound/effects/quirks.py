"""The sound of each quirk acting. Those that come many times a second are faint."""

from ..dsp import Sound
from ..foley import Foley, bell, chime, mix, repeated, swell, tremolo
from .recipe import FAINT, LOUD, PLAIN, QUIET, effect


@effect(QUIET, takes=2)
def quirk_stray(foley: Foley) -> Sound:
    return mix((1, foley.throat("au", 0.13, 430, 300, size=0.8, rasp=0.7)), (0.6, foley.crunch(1500, 0.06), 0.08))


@effect(QUIET)
def quirk_blowfly(foley: Foley) -> Sound:
    return mix((1, foley.motor(0.14, 260, 420, grit=0.2)), (0.8, foley.bubble(700), 0.1))


@effect(FAINT, takes=2)
def quirk_larder_rat(foley: Foley) -> Sound:
    return mix((1, repeated(foley.throat("i", 0.05, 1500, 1900, size=0.4, rasp=0.1), 2, 0.07)),
               (0.4, foley.click(1800)))


@effect(QUIET, takes=2)
def quirk_carrion_crow(foley: Foley) -> Sound:
    return mix((1, foley.throat("a", 0.22, 620, 480, size=0.7, rasp=0.95)), (0.6, foley.knock(1300, 0.05)))


@effect(PLAIN, takes=2)
def quirk_squealer(foley: Foley) -> Sound:
    return mix((1, foley.throat("iei", 0.42, 700, 1250, 950, size=0.55, rasp=0.6)), (0.4, foley.whoosh(0.4, 400, 1500)))


@effect(FAINT, takes=2)
def quirk_spare_head(foley: Foley) -> Sound:
    return mix((1, foley.burst(1800, 5000, 0.05)), (0.7, foley.throat("u", 0.07, 210, 170)),
               (0.5, foley.knock(1600, 0.04)))


@effect(FAINT, takes=2)
def quirk_pet_leech(foley: Foley) -> Sound:
    return mix((1, foley.squelch(1300, 0.12)), (0.6, foley.bubble(380), 0.05))


@effect(FAINT, takes=2)
def quirk_apprentice(foley: Foley) -> Sound:
    return mix((1, foley.burst(900, 3500, 0.05)), (0.7, foley.thump(420, 190, 0.06)))


@effect(PLAIN, takes=2)
def quirk_black_pudding(foley: Foley) -> Sound:
    return mix((1, foley.thump(190, 60, 0.18)), (0.7, foley.squelch(600, 0.15)))


@effect(QUIET, takes=2)
def quirk_boning_knife(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.16, 2600, 4400)), (0.6, foley.whoosh(0.14, 1500, 4000)))


@effect(QUIET)
def quirk_parting_gift(foley: Foley) -> Sound:
    return mix((1, foley.squelch(700, 0.25)), (0.6, foley.crunch(3200, 0.3)))


@effect(QUIET, takes=2)
def quirk_steel_toecap(foley: Foley) -> Sound:
    return mix((1, foley.thump(260, 80, 0.12)), (0.6, foley.clang(620, 0.14)))


@effect(PLAIN, takes=2)
def quirk_piano_wire(foley: Foley) -> Sound:
    return mix((0.7, foley.scrape(0.14, 1400, 4200)), (1, chime((45, 52, 58), 0.012, 0.6), 0.1),
               (0.8, foley.squelch(1100, 0.16), 0.1))


@effect(PLAIN, takes=2)
def quirk_skewers(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.18, 1500, 3600)), (0.9, foley.squelch(900, 0.2), 0.05))


@effect(LOUD, takes=2)
def quirk_skillet(foley: Foley) -> Sound:
    return mix((1, foley.clang(520, 0.45)), (0.4, foley.burst(3000, 9000, 0.35, 0.04)))


@effect(PLAIN)
def quirk_elastic_gut(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.tone(0.3, 130, 420, 300), 26, 0.7)), (0.6, foley.click(1200)))


@effect(FAINT, takes=2)
def quirk_wishbone(foley: Foley) -> Sound:
    return mix((1, foley.knock(1700, 0.04)), (0.7, foley.knock(2300, 0.04), 0.025))


@effect(FAINT, takes=2)
def quirk_bent_rib(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.24, 700, 1500), 24)), (0.2, foley.knock(900, 0.03)))


@effect(FAINT, takes=2)
def quirk_lazy_susan(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.12, 900, 2800)), (0.5, bell(88, 0.12)))


@effect(FAINT, takes=2)
def quirk_aspic(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.tone(0.18, 240, 200, brightness=2), 22)), (0.6, foley.bubble(420)))


@effect(PLAIN)
def quirk_drovers_crook(foley: Foley) -> Sound:
    return mix((1, foley.knock(520, 0.08)), (0.7, foley.throat("u", 0.12, 260, 480, size=0.7, rasp=0.5), 0.03),
               (0.5, foley.whoosh(0.22, 2600, 1100, quality=22), 0.05))


@effect(FAINT, takes=2)
def quirk_dumpling(foley: Foley) -> Sound:
    return mix((1, foley.bubble(230)), (0.5, foley.thump(140, 220, 0.07)))


@effect(LOUD)
def quirk_hush_money(foley: Foley) -> Sound:
    return mix((1, foley.rattle(3000, 0.3, 9)), (0.6, chime((81, 74), 0.1, 0.4)),
               (0.5, foley.burst(2500, 6000, 0.4, 0.1), 0.1))


@effect(FAINT, takes=2)
def quirk_loose_change(foley: Foley) -> Sound:
    return mix((1, foley.clang(3100, 0.16)), (0.5, foley.click(2000)))


@effect(LOUD)
def quirk_pound_of_flesh(foley: Foley) -> Sound:
    return mix((1, foley.squelch(600, 0.3)), (0.8, foley.throat("au", 0.25, 170, 120)),
               (0.7, repeated(foley.click(900), 2, 0.1), 0.2))


@effect(PLAIN)
def quirk_price_tag(foley: Foley) -> Sound:
    return mix((1, chime((88, 93), 0.07, 0.5), 0.05), (0.8, foley.rattle(1500, 0.12, 5)))


@effect(QUIET)
def quirk_doggy_bag(foley: Foley) -> Sound:
    return mix((1, foley.crunch(3600, 0.2)), (0.6, foley.throat("u", 0.14, 150, 190), 0.12))


@effect(PLAIN)
def quirk_empty_threat(foley: Foley) -> Sound:
    return mix((1, foley.clang(440, 0.3)), (0.7, foley.rattle(1700, 0.4, 10), 0.05))


@effect(QUIET)
def quirk_switch_hitter(foley: Foley) -> Sound:
    return mix((1, repeated(foley.burst(700, 4000, 0.05), 4, 0.035)), (0.8, foley.thump(280, 90, 0.12)))


@effect(FAINT, takes=2)
def quirk_third_arm(foley: Foley) -> Sound:
    return mix((1, foley.burst(600, 2800, 0.07)), (0.7, foley.thump(300, 120, 0.08)), (0.3, foley.squelch(1200, 0.06)))


@effect(QUIET, takes=2)
def quirk_meat_puppet(foley: Foley) -> Sound:
    return mix((1, foley.thump(220, 90, 0.1)), (0.6, repeated(foley.knock(640, 0.05), 2, 0.05)))


@effect(QUIET, takes=2)
def quirk_long_pork(foley: Foley) -> Sound:
    return mix((1, repeated(foley.crunch(1100, 0.07), 2, 0.1)), (0.5, foley.bubble(200), 0.2))


@effect(QUIET, takes=2)
def quirk_skittles(foley: Foley) -> Sound:
    return mix((1, foley.knock(520, 0.1)), (0.8, foley.knock(700, 0.09), 0.04), (0.6, foley.knock(610, 0.09), 0.1))


@effect(QUIET, takes=2)
def quirk_splashback(foley: Foley) -> Sound:
    return mix((1, foley.thump(170, 60, 0.13)), (0.9, foley.squelch(1000, 0.2)), (0.4, foley.rattle(2400, 0.15, 4)))


@effect(QUIET)
def quirk_chopping_block(foley: Foley) -> Sound:
    return mix((1, foley.knock(170, 0.2)), (0.7, foley.thump(140, 55, 0.18)))


@effect(PLAIN, takes=2)
def quirk_whetstone(foley: Foley) -> Sound:
    return mix((1, foley.scrape(0.4, 4200, 2800)), (0.8, foley.whoosh(0.25, 3500, 700)), (0.5, bell(96, 0.4)))


@effect(QUIET)
def quirk_closing_time(foley: Foley) -> Sound:
    return mix((1, foley.knock(820, 0.08)), (0.8, foley.knock(560, 0.1), 0.5),
               (0.4, foley.tone(0.6, 150, 75, brightness=2)))


@effect(QUIET, takes=2)
def quirk_close_shave(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.1, 5000, 2500)), (0.6, foley.scrape(0.08, 5200, 6000)))


@effect(FAINT, takes=2)
def quirk_acid_reflux(foley: Foley) -> Sound:
    return mix((1, foley.throat("ou", 0.13, 95, 75, rasp=0.9)), (0.6, foley.bubbles(400, 0.12, 3)))


@effect(FAINT, takes=2)
def quirk_effigy(foley: Foley) -> Sound:
    return mix((1, foley.throat("i", 0.1, 520, 440, size=0.6, rasp=0.2)), (0.6, foley.click(2600)))


@effect(PLAIN, takes=2)
def quirk_guillotine(foley: Foley) -> Sound:
    return mix((1, foley.clang(900, 0.35), 0.04), (0.9, foley.thump(200, 55, 0.2), 0.04),
               (0.6, foley.whoosh(0.08, 3000, 900)))


@effect(FAINT, takes=2)
def quirk_fireflies(foley: Foley) -> Sound:
    return mix((1, foley.crunch(3400, 0.16)), (0.6, foley.motor(0.1, 380, 460, grit=0.1)))


@effect(FAINT, takes=2)
def quirk_plague_rat(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(800, 0.14, 3)), (0.3, foley.burst(3500, 8000, 0.12, 0.03)))


@effect(FAINT, takes=2)
def quirk_murder(foley: Foley) -> Sound:
    return mix((1, foley.throat("a", 0.16, 760, 600, size=0.6, rasp=0.95)),
               (0.5, tremolo(foley.whoosh(0.2, 600, 900), 18)))


@effect(PLAIN)
def quirk_hog_roast(foley: Foley) -> Sound:
    return mix((1, foley.blast(0.5, 2500)), (0.6, foley.crunch(3000, 0.5), 0.05))


@effect(QUIET)
def quirk_big_mouth(foley: Foley) -> Sound:
    return mix((1, foley.throat("ou", 0.12, 150, 100)), (0.7, foley.bubble(260), 0.08))


@effect(PLAIN)
def quirk_wrecking_ball(foley: Foley) -> Sound:
    return mix((1, foley.thump(130, 42, 0.35)), (0.8, foley.crunch(500, 0.35)))


@effect(PLAIN)
def quirk_cold_shoulder(foley: Foley) -> Sound:
    return mix((1, foley.crunch(4200, 0.35)), (0.6, chime((98, 93, 89), 0.04, 0.4)))


@effect(QUIET, takes=2)
def quirk_string_of_bangers(foley: Foley) -> Sound:
    return mix((1, foley.burst(500, 5000, 0.09)), (0.6, foley.squelch(900, 0.14)))


@effect(FAINT, takes=2)
def quirk_live_wire(foley: Foley) -> Sound:
    return mix((1, foley.zap(0.1, 900, 1500)), (0.5, foley.tone(0.1, 100, 100)))


@effect(PLAIN)
def quirk_catapult(foley: Foley) -> Sound:
    return mix((1, foley.tone(0.14, 330, 110)), (0.8, foley.rattle(1100, 0.2, 7), 0.03))


@effect(FAINT, takes=2)
def quirk_juggler(foley: Foley) -> Sound:
    return mix((1, foley.thump(380, 260, 0.05)), (0.6, foley.whoosh(0.1, 900, 2000), 0.03))


@effect(FAINT, takes=2)
def quirk_frogspawn(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.throat("e", 0.12, 190, 260, rasp=0.7), 45)), (0.5, foley.bubble(600)))


@effect(FAINT, takes=2)
def quirk_boil_over(foley: Foley) -> Sound:
    return mix((1, foley.bubbles(340, 0.2, 6)), (0.6, foley.burst(2500, 8000, 0.2, 0.02)))


@effect(PLAIN)
def quirk_jackpot(foley: Foley) -> Sound:
    return mix((1, chime((84, 88, 91, 96), 0.05, 0.3)), (0.7, foley.rattle(3300, 0.5, 16), 0.1))


@effect(QUIET)
def quirk_deposit(foley: Foley) -> Sound:
    return mix((1, foley.rattle(2300, 0.2, 4)), (0.7, bell(84, 0.4), 0.12))


@effect(FAINT, takes=2)
def quirk_mind_of_its_own(foley: Foley) -> Sound:
    return mix((1, foley.burst(700, 3200, 0.06)), (0.6, foley.thump(340, 140, 0.07)), (0.4, foley.click(2200), 0.05))


@effect(QUIET, takes=2)
def quirk_pinball(foley: Foley) -> Sound:
    return mix((1, bell(foley.about(86, 0.03), 0.25)), (0.7, foley.thump(300, 150, 0.06)))


@effect(PLAIN)
def quirk_goose_bumps(foley: Foley) -> Sound:
    return mix((1, foley.tone(0.6, 520, 110, brightness=2)), (0.6, swell(foley.hiss(1500, 5000, 0.2))))


@effect(PLAIN, takes=2)
def quirk_thermal_shock(foley: Foley) -> Sound:
    return mix((1, foley.burst(2000, 9000, 0.4, 0.01)), (0.8, foley.crunch(2200, 0.1)))


@effect(FAINT, takes=2)
def quirk_knife_thrower(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.whoosh(0.16, 2000, 3200), 40)), (0.4, foley.clang(2400, 0.07)))


@effect(QUIET)
def quirk_hedgehog(foley: Foley) -> Sound:
    return mix((1, foley.crunch(2600, 0.16, 1)), (0.7, foley.whoosh(0.18, 1200, 3600)))


@effect(QUIET, takes=2)
def quirk_death_stare(foley: Foley) -> Sound:
    return mix((1, tremolo(foley.tone(0.22, 740, 700), 38, 0.6)), (0.6, foley.zap(0.14, 2200, 1200)))


@effect(PLAIN, takes=2)
def quirk_ton_of_bricks(foley: Foley) -> Sound:
    return mix((1, foley.thump(150, 48, 0.25)), (0.9, foley.crunch(700, 0.3)), (0.5, foley.knock(420, 0.1), 0.12))


@effect(FAINT)
def quirk_hale_and_hearty(foley: Foley) -> Sound:
    return mix((1, repeated(foley.thump(170, 90, 0.08), 2, 0.1)), (0.4, bell(81, 0.2)))


@effect(FAINT, takes=2)
def quirk_the_host(foley: Foley) -> Sound:
    return mix((1, foley.motor(0.26, 210, 250, 200, grit=0.3)), (0.7, foley.motor(0.26, 290, 240, 310, grit=0.3)))


@effect(PLAIN, takes=2)
def quirk_the_boar(foley: Foley) -> Sound:
    return mix((1, foley.thump(180, 55, 0.18)), (0.8, tremolo(foley.throat("o", 0.2, 120, 90, rasp=0.9), 30, 0.6)))


@effect(PLAIN, takes=2)
def quirk_bag_of_bones(foley: Foley) -> Sound:
    return mix((1, foley.knock(900, 0.06)), (0.9, foley.knock(1200, 0.06), 0.05), (0.8, foley.knock(760, 0.07), 0.11),
               (0.7, foley.knock(1400, 0.05), 0.16))


@effect(FAINT, takes=2)
def quirk_night_shift(foley: Foley) -> Sound:
    return mix((1, foley.whoosh(0.2, 900, 2400, quality=6)), (0.6, foley.bubbles(300, 0.16, 3)))


@effect(PLAIN)
def quirk_the_boiler(foley: Foley) -> Sound:
    return mix((1, foley.burst(1500, 9000, 0.6, 0.02)), (0.6, foley.whoosh(0.4, 1500, 1750, quality=25)),
               (0.6, foley.thump(150, 70, 0.15)))


@effect(PLAIN, takes=2)
def quirk_the_toad(foley: Foley) -> Sound:
    return mix((1, foley.squelch(1400, 0.1)), (0.9, foley.bubble(170), 0.1),
               (0.8, tremolo(foley.throat("o", 0.25, 90, 120, rasp=0.8), 32), 0.18))


@effect(QUIET, takes=2)
def quirk_opening_cut(foley: Foley) -> Sound:
    return mix((1, foley.knock(300, 0.1)), (0.7, foley.clang(1300, 0.16)))


@effect(FAINT, takes=2)
def quirk_loose_teeth(foley: Foley) -> Sound:
    return mix((1, foley.rattle(1900, 0.16, 5)), (0.5, foley.knock(1500, 0.04)))


@effect(FAINT, takes=2)
def quirk_maggot_farm(foley: Foley) -> Sound:
    return mix((1, foley.squelch(2000, 0.14)), (0.5, foley.bubbles(1100, 0.14, 4)))


@effect(FAINT)
def quirk_dug_in(foley: Foley) -> Sound:
    return mix((1, foley.crunch(600, 0.14)), (0.6, foley.thump(130, 70, 0.1)))


@effect(FAINT, takes=2)
def quirk_heavy_tread(foley: Foley) -> Sound:
    return mix((1, foley.thump(150, 55, 0.2)), (0.4, foley.crunch(450, 0.12)))


@effect(QUIET, takes=2)
def quirk_hiccups(foley: Foley) -> Sound:
    return mix((1, foley.throat("i", 0.08, 260, 480, rasp=0.3)), (0.5, foley.click(700)))
