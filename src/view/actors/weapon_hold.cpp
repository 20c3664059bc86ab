#include "weapon_hold.hpp"

#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using sim::Delivery;
using sim::WeaponRow;

// With the lengths that the guns are sculpted to, these put every muzzle where its shots start.
constexpr double long_gun_grip = 19;
constexpr double pistol_grip = 27;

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
    const bool pistol = weapon.magazine == 0;
    const double recovery = std::clamp(weapon.interval * 0.7, 0.08, 0.4);
    const double recoil = core::squared(aftermath(use, recovery)) * std::min(1.5 + weapon.interval * 11, 9.0);
    Hold hold;
    hold.grip = Vec2{(pistol ? pistol_grip : long_gun_grip) - recoil, weapon.offset} + tremble(use, use.charge);
    if (pistol) {
        hold.angle = -0.025 * recoil;
        hold.twist = -0.4 + 0.035 * recoil;
    } else if (weapon.offset == 0) {
        hold.fore_grip = 10;
        hold.twist = 0.3 + 0.02 * recoil;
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
    constexpr double ready_angle = -0.35;
    const double back = saturate((use.since_attack - cut_time) / return_time);
    const double cut = core::lerp(-weapon.spread, weapon.spread, eased_out(use.since_attack / cut_time));
    const double swing = core::lerp(cut, ready_angle, back * back * (3 - 2 * back));
    Hold hold;
    hold.grip = Vec2{0, 8} + core::heading(swing * 0.75) * core::lerp(28, 21, back);
    hold.angle = swing * 1.1;
    hold.scale = {core::lerp(1.25, 1, back), -1};
    hold.twist = swing * 0.5;
    if (back < 1) {
        hold.action = 1 - back;
    }
    return hold;
}

Hold hold_mallet(const WeaponUse& use) {
    constexpr double rest_on_floor = 0.12;
    const double raised = eased_out((use.since_attack - rest_on_floor) / 0.35);
    Hold hold;
    hold.grip = core::lerp(Vec2{14, 0}, Vec2{16, 10}, raised);
    hold.angle = 0.55 * raised;
    // The head comes toward the viewer as it is lifted.
    hold.scale = core::lerp(both(0.95 + 0.2 * aftermath(use, rest_on_floor)), Vec2{0.85, 1.05}, raised);
    hold.fore_grip = 7;
    hold.twist = 0.2 + 0.35 * raised;
    if (raised < 1) {
        hold.action = 1 - raised;
    }
    return hold;
}

Hold hold_saw(const WeaponRow& weapon, const WeaponUse& use) {
    Hold hold;
    hold.action = running(weapon, use);
    hold.grip = Vec2{hold.action ? 21.0 : 15.0, weapon.offset * 0.7} + tremble(use, hold.action ? 1.2 : 0.25);
    hold.angle = core::angle_of(Vec2{weapon.reach, weapon.offset} - hold.grip);
    hold.twist = hold.action ? -0.15 : 0.05;
    return hold;
}

Hold hold_jar(const WeaponUse& use) {
    constexpr double throw_time = 0.35;
    const double thrust = core::squared(aftermath(use, throw_time));
    Hold hold;
    hold.grip = core::lerp(Vec2{17, 11}, Vec2{pistol_grip, 0}, thrust);
    hold.angle = -0.25 * (1 - thrust);
    hold.twist = -0.5 * thrust;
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

Vec2 elbow_between(Vec2 shoulder, Vec2 hand, double side) {
    const Vec2 half = (hand - shoulder) / 2;
    const double bend = std::sqrt(std::max(0.0, core::squared(arm_bone_length) - core::length_squared(half)));
    return shoulder + half + core::right_of(core::normalized(half)) * (bend * side);
}

} // namespace meatslicer::view
