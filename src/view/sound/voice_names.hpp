#pragma once

#include "meatslicer/sim/content.hpp"

#include <string>
#include <string_view>

// The recordings that a row of the tables names.
namespace meatslicer::view {

/// Whether the weapon is heard as a loop for as long as it fires, and not a shot at a time.
bool is_held(const sim::WeaponRow& weapon);
/// The whole name of the weapon's shot, or of its loop.
std::string weapon_effect(const sim::WeaponRow& weapon);

std::string_view voice_of(const sim::EnemyRow& enemy);
/// Also the id of the boss's music.
std::string_view voice_of(const sim::BossRow& boss);

} // namespace meatslicer::view
