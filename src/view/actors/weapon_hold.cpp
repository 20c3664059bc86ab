#include "weapon_hold.hpp"

#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using sim::Delivery;
using sim::WeaponRow;

// As the weapons are sculpted.
constexpr double long_gun_length = 46;
constexpr double pistol_length = 36;
constexpr Vec2 pistol_grip{0, 6};
constexpr Vec2 fore_grip{15, 5};
constexpr double aside_angle = 0.36;
/// The flash covers the rest of the way to where shots start.
constexpr double muzzle_reach = sim::muzzle_distance - 3;

/// From 1 at the attack to 0 after `length` seconds.
double aftermath(const WeaponUse& use, double length) {
    return saturate(1 - use.since_attack / length);
}

/// The frames of a weapon that runs for as long as it is held.
std::optional<double> running(const WeaponRow& weapon, const WeaponUse& use) {
    constexpr double turns_a_second = 14;
    if (use.since_attack > weapon.interval * 1.5) {
        return {};
    }
    return std::fmod(std::abs(use.seconds) * turns_a_second, 1.0);
}

Vec2 tremble(const WeaponUse& use, double size) {
    return Vec2{core::sin(use.seconds * 83), core::sin(use.seconds * 117)} * size;
}

Hold hold_gun(const WeaponRow& weapon, const WeaponUse& use) {
    constexpr double rapid_interval = 0.15;
    const bool pistol = weapon.magazine == 0 || weapon.handling.pocket_rounds > 0;
    const double recovery = std::clamp(weapon.interval * 0.7, 0.08, 0.4);
    const double recoil = core::squared(aftermath(use, recovery)) * std::min(1.5 + weapon.interval * 11, 9.0);
    Hold hold;
    const Vec2 muzzle{muzzle_reach, weapon.offset * use.side};
    hold.angle = core::angle_of(muzzle) - (weapon.offset == 0 ? aside_angle * use.aside : 0);
    hold.grip = muzzle - core::heading(hold.angle) * ((pistol ? pistol_length : long_gun_length) + recoil) +
                tremble(use, use.charge);
    hold.angle -= (pistol ? 0.05 : 0.015) * recoil;
    hold.thrust = -0.3 * recoil;
    hold.hand = pistol ? pistol_grip : fore_grip;
    if (!pistol) {
        hold.second_hand = pistol_grip;
    }
    if (use.charge > 0) {
        hold.action = use.charge * 0.6;
    } else if (weapon.interval < rapid_interval) {
        hold.action = running(weapon, use);
    } else if (use.since_attack < recovery) {
        hold.action = use.since_attack / recovery;
    }
    return hold;
}

Hold hold_blade(const WeaponRow& weapon, const WeaponUse& use) {
    constexpr double cut_time = 0.11;
    constexpr double return_time = 0.3;
    constexpr double ready_angle = -0.9;
    const double back = saturate((use.since_attack - cut_time) / return_time);
    const double cut = core::lerp(-weapon.spread, weapon.spread, eased_out(use.since_attack / cut_time));
    Hold hold;
    hold.angle = core::lerp(cut, ready_angle, smoothed(back));
    hold.grip = core::lerp(core::heading(cut * 0.75) * 32, Vec2{23, 7}, back);
    hold.scale = both(core::lerp(1.2, 1, back));
    hold.thrust = 3 * (1 - back);
    if (back < 1) {
        hold.action = 1 - back;
    }
    return hold;
}

Hold hold_mallet(const WeaponUse& use) {
    constexpr double rest_on_floor = 0.12;
    const double raised = eased_out((use.since_attack - rest_on_floor) / 0.35);
    Hold hold;
    hold.grip = core::lerp(Vec2{12, -2}, Vec2{19, 8}, raised);
    hold.angle = core::lerp(0.05, -1.0, raised);
    hold.scale = both(1 + 0.15 * aftermath(use, rest_on_floor));
    hold.hand = {8, 0};
    hold.second_hand = Vec2{};
    hold.thrust = 3 * (1 - raised);
    if (raised < 1) {
        hold.action = 1 - raised;
    }
    return hold;
}

Hold hold_saw(const WeaponRow& weapon, const WeaponUse& use) {
    Hold hold;
    hold.action = running(weapon, use);
    hold.angle = core::angle_of(Vec2{weapon.reach, weapon.offset * use.side});
    hold.grip = core::heading(hold.angle) * (hold.action ? 26 : 19) + tremble(use, hold.action ? 1.2 : 0.25);
    hold.thrust = hold.action ? 1.5 : 0;
    return hold;
}

Hold hold_jar(const WeaponUse& use) {
    constexpr double throw_time = 0.35;
    const double thrown = core::squared(aftermath(use, throw_time));
    Hold hold;
    hold.grip = core::lerp(Vec2{26, 4}, Vec2{36, -4}, thrown);
    hold.angle = 0.9 * thrown;
    hold.hand = pistol_grip;
    hold.thrust = 2 * thrown;
    hold.action = pulse(use.seconds, 2);
    return hold;
}

} // namespace

Hold hold_weapon(const WeaponRow& weapon, const WeaponUse& use) {
    switch (weapon.delivery) {
    case Delivery::sweep: return hold_blade(weapon, use);
    case Delivery::slam: return hold_mallet(use);
    case Delivery::grind: return hold_saw(weapon, use);
    case Delivery::jar: return hold_jar(use);
    default: return hold_gun(weapon, use);
    }
}

} // namespace meatslicer::view
