#include "weapon_looks.hpp"

#include "effect_art.hpp"

#include <array>

namespace meatslicer::view {
namespace {

using sim::Delivery;

struct StockLook {
    std::string_view id;
    Delivery delivery;
    std::string_view sprite;
    WeaponLook look;
};

// clang-format off
constexpr std::array<StockLook, 16> stock{{
    //                                                                                   flash kick trail  spin
    {"bone_popper",       Delivery::shot,  "fx/knuckle",   {{}, Stuff::bone,  hue::spark,  0.8, 2.5, 0.09,  20}},
    {"ribcage_repeater",  Delivery::shot,  "fx/rib",       {{}, Stuff::bone,  hue::gold,   0.65, 1.3, 0.07, 0}},
    {"marrow_scatter",    Delivery::shot,  "fx/pellet",    {{}, Stuff::bone,  hue::fire,   1.35, 6,  0.07,  0}},
    {"cleaver_cadence",   Delivery::sweep, "fx/slash",     {{}, Stuff::steel, hue::steel,  0,   -4,  0,     0}},
    {"sawblade_launcher", Delivery::shot,  "fx/sawblade",  {{}, Stuff::steel, hue::steel,  0.5, 2.5, 0.11,  28}},
    {"hemophage",         Delivery::shot,  "fx/leech",     {{}, Stuff::blood, hue::gore,   0.55, 1.2, 0.10, 0}},
    {"eye_ballista",      Delivery::shot,  "fx/eyeball",   {{}, Stuff::nerve, hue::frost,  0.5, 2,   0.13,  0}},
    {"bile_blunderbuss",  Delivery::shot,  "fx/glob",      {{}, Stuff::bile,  hue::bile,   0.6, 1,   0.07,  0}},
    {"gut_hook",          Delivery::shot,  "fx/gut_hook",  {{}, Stuff::steel, hue::steel,  0.9, 5,   0,     0}},
    {"flesh_masher",      Delivery::bomb,  "fx/meat_bomb", {{}, Stuff::blood, hue::fire,   1.0, 5,   0,     9}},
    {"trap_queen",        Delivery::trap,  "fx/trap_shut", {{}, Stuff::steel, hue::steel,  0.4, 2,   0,     14}},
    {"red_right_hand",    Delivery::grind, "fx/sawblade",  {{}, Stuff::steel, hue::blood,  0,   1,   0,     0}},
    {"the_cauterizer",    Delivery::shot,  "fx/flame_0",   {{}, Stuff::fire,  hue::fire,   0,   0.5, 0,     5}},
    {"the_tenderizer",    Delivery::slam,  "fx/fracture",  {{}, Stuff::steel, hue::bone,   0,   -6,  0,     0}},
    {"spinal_tap",        Delivery::beam,  "fx/shard",     {{}, Stuff::nerve, hue::nerve,  1.6, 9,   0,     0}},
    {"swarm_jar",         Delivery::jar,   "fx/swarm_jar", {{}, Stuff::bone,  hue::bone,   0,   1.5, 0.06,  11}},
}};
// clang-format on

const StockLook& stock_for(const sim::WeaponRow& weapon) {
    const auto named = std::ranges::find(stock, weapon.id, &StockLook::id);
    return named != stock.end() ? *named : *std::ranges::find(stock, weapon.delivery, &StockLook::delivery);
}

} // namespace

WeaponLooks::WeaponLooks(const Sprites& sprites, const sim::Content& content)
    : offal_{.sprite = sprites.get("fx/offal_bomb"), .stuff = Stuff::blood, .colour = hue::blood, .spin = 7} {
    for (const sim::WeaponRow& weapon : content.weapons) {
        const StockLook& found = stock_for(weapon);
        looks_.push_back(found.look);
        looks_.back().sprite = sprites.get(found.sprite);
    }
}

} // namespace meatslicer::view
