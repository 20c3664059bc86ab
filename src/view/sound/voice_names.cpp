#include "view/sound/voice_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace meatslicer::view {
namespace {

using sim::Behaviour;
using sim::Delivery;

template <class Kind>
struct Recorded {
    std::string_view id;
    Kind kind;
};

// In each list, the first of a kind stands in for a stranger of that kind.
constexpr auto fired_weapons = std::to_array<Recorded<Delivery>>({
    {"bone_popper", Delivery::shot},
    {"ribcage_repeater", Delivery::shot},
    {"marrow_scatter", Delivery::shot},
    {"sawblade_launcher", Delivery::shot},
    {"hemophage", Delivery::shot},
    {"eye_ballista", Delivery::shot},
    {"gut_hook", Delivery::shot},
    {"cleaver_cadence", Delivery::sweep},
    {"the_tenderizer", Delivery::slam},
    {"spinal_tap", Delivery::beam},
    {"flesh_masher", Delivery::bomb},
    {"trap_queen", Delivery::trap},
    {"swarm_jar", Delivery::jar},
});

constexpr auto held_weapons = std::to_array<Recorded<Delivery>>({
    {"the_cauterizer", Delivery::shot},
    {"bile_blunderbuss", Delivery::shot},
    {"red_right_hand", Delivery::grind},
});

constexpr auto enemies = std::to_array<Recorded<Behaviour>>({
    {"shambler", Behaviour::chase},
    {"runner", Behaviour::chase},
    {"splitter", Behaviour::chase},
    {"mini", Behaviour::chase},
    {"spitter", Behaviour::spit},
    {"exploder", Behaviour::explode},
    {"censer", Behaviour::cense},
    {"bulwark", Behaviour::guard},
    {"flenserling", Behaviour::stalk},
    {"choirmaster", Behaviour::sing},
    {"brood_sac", Behaviour::brood},
});

constexpr auto bosses =
    std::to_array<std::string_view>({"bone_saw", "gore_crown", "knife_floor_crawl", "veal_mother", "the_flenser",
                                     "hook_choir", "plate_father", "auger_prime", "the_scald", "the_foreman"});

template <class Kind>
std::string_view nearest(std::span<const Recorded<Kind>> recorded, std::string_view id, Kind kind) {
    auto found = std::ranges::find(recorded, id, &Recorded<Kind>::id);
    if (found == recorded.end()) {
        found = std::ranges::find(recorded, kind, &Recorded<Kind>::kind);
    }
    return found == recorded.end() ? recorded.front().id : found->id;
}

} // namespace

bool is_held(const sim::WeaponRow& weapon) {
    return weapon.drain > 0 || weapon.delivery == Delivery::grind;
}

std::string weapon_effect(const sim::WeaponRow& weapon) {
    return is_held(weapon) ? fmt::format("hold_{}", nearest<Delivery>(held_weapons, weapon.id, weapon.delivery))
                           : fmt::format("fire_{}", nearest<Delivery>(fired_weapons, weapon.id, weapon.delivery));
}

std::string_view voice_of(const sim::EnemyRow& enemy) {
    return nearest<Behaviour>(enemies, enemy.id, enemy.behaviour);
}

std::string_view voice_of(const sim::BossRow& boss) {
    const auto found = std::ranges::find(bosses, boss.id);
    return found == bosses.end() ? bosses.front() : *found;
}

} // namespace meatslicer::view
