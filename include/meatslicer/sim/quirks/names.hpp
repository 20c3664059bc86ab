#pragma once

#include "meatslicer/core/fields.hpp"

// A quirk is a stat that adds a behaviour instead of changing a number. Its value is its level, and its figures are
// `quirks` in data/rules.json. The list is a macro because `Stat` holds the same names.
// clang-format off
#define MEATSLICER_QUIRKS                                                                                              \
    stray, blowfly, larder_rat, carrion_crow, squealer, spare_head, pet_leech, apprentice, black_pudding,              \
    boning_knife, parting_gift, steel_toecap, piano_wire, skewers, skillet, elastic_gut,                              \
    wishbone, bent_rib, lazy_susan, aspic, drovers_crook, dumpling,                                                    \
    hush_money, loose_change, pound_of_flesh, price_tag, doggy_bag, empty_threat, switch_hitter, third_arm,            \
    meat_puppet, long_pork, skittles, splashback, chopping_block,                                                      \
    whetstone, closing_time, close_shave, acid_reflux, effigy, guillotine,                                             \
    fireflies, plague_rat, murder, hog_roast, big_mouth, wrecking_ball, cold_shoulder, string_of_bangers, live_wire,   \
    catapult, juggler, frogspawn, boil_over, jackpot, deposit, mind_of_its_own, pinball, goose_bumps, thermal_shock,   \
    knife_thrower, hedgehog, death_stare, ton_of_bricks, hale_and_hearty,                                              \
    the_host, the_boar, bag_of_bones, night_shift, the_boiler, the_toad,                                               \
    opening_cut, loose_teeth, maggot_farm, dug_in, heavy_tread, hiccups
// clang-format on

/// For a list that holds `MEATSLICER_QUIRKS`, which must be spelt out before it becomes the names.
#define MEATSLICER_ENUM_WITH_QUIRKS(Name, ...) MEATSLICER_ENUM(Name, __VA_ARGS__)

namespace meatslicer::sim {

MEATSLICER_ENUM_WITH_QUIRKS(Quirk, MEATSLICER_QUIRKS)

} // namespace meatslicer::sim
