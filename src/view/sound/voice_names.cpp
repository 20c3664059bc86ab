#include "view/sound/voice_names.hpp"

namespace meatslicer::view {

bool is_held(const sim::WeaponRow& weapon) {
    constexpr double fastest_heard_apart = 0.1;
    const bool is_jet = weapon.heat == sim::Heat::fire && weapon.interval < fastest_heard_apart;
    return is_jet || weapon.drain > 0 || weapon.delivery == sim::Delivery::grind;
}

std::string weapon_effect(const sim::WeaponRow& weapon) {
    return is_held(weapon) ? "hold_" + weapon.held_voice : "fire_" + weapon.voice;
}

std::string_view voice_of(const sim::EnemyRow& enemy) {
    return enemy.voice;
}

std::string_view voice_of(const sim::BossRow& boss) {
    return boss.voice;
}

} // namespace meatslicer::view
