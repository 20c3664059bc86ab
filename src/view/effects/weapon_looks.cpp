#include "weapon_looks.hpp"

#include "effect_art.hpp"

#include <array>

namespace meatslicer::view {
namespace {

struct NamedLook {
    /// As a weapon's `shot_art` gives it.
    std::string_view name;
    std::string_view sprite;
    WeaponLook look;
};

// clang-format off
constexpr auto named_looks = std::to_array<NamedLook>({
    //                                                                  flash kick trail  spin
    {"bone_popper",       "fx/knuckle",   {{}, Stuff::bone,  hue::spark,  0.8, 2.5, 0.09,  20}},
    {"ribcage_repeater",  "fx/rib",       {{}, Stuff::bone,  hue::gold,   0.65, 1.3, 0.07, 0}},
    {"marrow_scatter",    "fx/pellet",    {{}, Stuff::bone,  hue::fire,   1.35, 6,  0.07,  0}},
    {"cleaver_cadence",   "fx/slash",     {{}, Stuff::steel, hue::steel,  0,   -4,  0,     0}},
    {"sawblade_launcher", "fx/sawblade",  {{}, Stuff::steel, hue::steel,  0.5, 2.5, 0.11,  28}},
    {"hemophage",         "fx/leech",     {{}, Stuff::blood, hue::gore,   0.55, 1.2, 0.10, 0}},
    {"eye_ballista",      "fx/eyeball",   {{}, Stuff::nerve, hue::frost,  0.5, 2,   0.13,  0}},
    {"bile_blunderbuss",  "fx/glob",      {{}, Stuff::bile,  hue::bile,   0.6, 1,   0.07,  0}},
    {"gut_hook",          "fx/gut_hook",  {{}, Stuff::steel, hue::steel,  0.9, 5,   0,     0}},
    {"flesh_masher",      "fx/meat_bomb", {{}, Stuff::blood, hue::fire,   1.0, 5,   0,     9}},
    {"trap_queen",        "fx/trap_shut", {{}, Stuff::steel, hue::steel,  0.4, 2,   0,     14}},
    {"red_right_hand",    "fx/sawblade",  {{}, Stuff::steel, hue::blood,  0,   1,   0,     0}},
    {"the_cauterizer",    "fx/flame_0",   {{}, Stuff::fire,  hue::fire,   0,   0.5, 0,     0}},
    {"the_tenderizer",    "fx/fracture",  {{}, Stuff::steel, hue::bone,   0,   -6,  0,     0}},
    {"spinal_tap",        "fx/shard",     {{}, Stuff::nerve, hue::nerve,  1.6, 9,   0,     0}},
    {"swarm_jar",         "fx/swarm_jar", {{}, Stuff::bone,  hue::bone,   0,   1.5, 0.06,  11}},
    {"knucklebones",      "fx/cut/die",       {{}, Stuff::bone,  hue::health, 0.8, 2.5, 0.12, 16}},
    {"rotisserie",        "fx/cut/roast_rib", {{}, Stuff::bone,  hue::fire,   0.7, 1,   0.06, 0}},
    {"the_kickback",      "fx/cut/molar",     {{}, Stuff::bone,  hue::gold,   2,   10,  0.08, 14}},
    {"long_cut",          "fx/cut/wave",      {{}, Stuff::steel, hue::frost,  0,   -4,  0,    0}},
    {"skirting_saw",      "fx/cut/saw",       {{}, Stuff::steel, hue::nerve,  0.5, 3,   0.1,  30}},
    {"blood_drive",       "fx/leech",         {{}, Stuff::blood, hue::gore,   0,   -0.6, 0,   0}},
    {"roving_eye",        "fx/cut/eye",       {{}, Stuff::nerve, hue::gold,   0.5, 2,   0.1,  0}},
    {"the_bloater",       "fx/cut/bubble",    {{}, Stuff::bile,  hue::bile,   0.3, 1,   0,    0}},
    {"shish_kebab",       "fx/cut/skewer",    {{}, Stuff::steel, hue::steel,  0.9, 6,   0.08, 0}},
    {"meatballer",        "fx/cut/meatball",  {{}, Stuff::blood, hue::fire,   1.0, 5,   0,    9}},
    {"cheese_wire",       "fx/cut/stake",     {{}, Stuff::steel, hue::gold,   0.4, 2,   0,    14}},
    {"waste_disposal",    "fx/sawblade",      {{}, Stuff::steel, hue::blood,  0,   -1,  0,    0}},
    {"blast_freezer",     "fx/cut/icicle",    {{}, Stuff::nerve, hue::frost,  0.3, 0.5, 0.12, 0}},
    {"fault_line",        "fx/cut/rubble",    {{}, Stuff::steel, hue::fire,   0,   -7,  0,    0}},
    {"raw_nerve",         "fx/shard",         {{}, Stuff::nerve, hue::nerve,  0,   0.8, 0,    0}},
    {"flyblown",          "fx/cut/hive",      {{}, Stuff::bone,  hue::gold,   0,   1.5, 0.05, 8}},
    {"pistol",            "fx/slug",      {{}, Stuff::steel, hue::frost,  0.7, 2,   0.06,  0}},
    {"shotgun",           "fx/buckshot",  {{}, Stuff::steel, hue::fire,   1.6, 8,   0.03,  0}},
    {"chaingun",          "fx/tracer",    {{}, Stuff::steel, hue::gold,   0.9, 1.6, 0.04,  0}},
    {"chainsaw",          "fx/sawblade",  {{}, Stuff::steel, hue::spark,  0,   1.4, 0,     0}},
    {"bfg",               "fx/plasma",    {{}, Stuff::nerve, hue::bile,   2,   11,  0.16,  9}},
    {"incinerator",       "fx/flame_0",   {{}, Stuff::fire,  hue::frost,  0.6, 0.7, 0.12,  0}},
    {"rocket",            "fx/rocket",    {{}, Stuff::steel, hue::fire,   1.3, 7,   0.11,  0}},
});
// clang-format on

WeaponLook load_look(const Sprites& sprites, std::string_view name) {
    const auto found = std::ranges::find(named_looks, name, &NamedLook::name);
    if (found == named_looks.end()) {
        return {.sprite = sprites.get(name)}; // So that it is reported with the missing sprites.
    }
    WeaponLook look = found->look;
    look.sprite = sprites.get(found->sprite);
    const Rect box = sprites.bounds(look.sprite);
    look.reach = box.right;
    look.area = box.width() * box.height() * core::pi / 4;
    return look;
}

} // namespace

WeaponLooks::WeaponLooks(const Sprites& sprites, const sim::Content& content)
    : offal_{.sprite = sprites.get("fx/offal_bomb"), .stuff = Stuff::blood, .colour = hue::blood, .spin = 7} {
    for (const sim::WeaponRow& weapon : content.weapons) {
        looks_.push_back(load_look(sprites, weapon.shot_art));
    }
}

} // namespace meatslicer::view
