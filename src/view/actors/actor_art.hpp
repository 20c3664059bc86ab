#pragma once

#include "meatslicer/sim/content.hpp"
#include "view/effects/effect_art.hpp"

#include <map>
#include <string>
#include <vector>

namespace meatslicer::view {

struct EnemyArt {
    /// The hit radius that the sprites were sculpted to fill.
    double radius = 0;
    std::vector<Sprite> walk;
    std::vector<Sprite> wind_up;
    std::vector<Sprite> attack;
    Sprite regalia;
};

struct ButcherArt {
    Sprite torso;
    Sprite hurt;
    Sprite upper_arm;
    Sprite forearm;
    Sprite left_hand;
    Sprite right_hand;
    std::vector<Sprite> legs;
    std::vector<Sprite> death;
};

struct HeldArt {
    Sprite at_rest;
    std::vector<Sprite> in_use;
};

EnemyArt load_enemy_art(const Sprites& sprites, const sim::EnemyRow& row);

/// "butcher/ID/", where the id is that of a stock butcher.
std::string butcher_art_prefix(const Sprites& sprites, std::string_view id);

/// Finds each creature's sprites once. A mod's butcher borrows stock art.
class ActorArt {
public:
    /// The hit radius that the marks were sculpted for.
    static constexpr double mark_radius = 20;

    explicit ActorArt(const Sprites& sprites) : effects{sprites} {}

    const EnemyArt& enemy(const sim::EnemyRow& row);
    const ButcherArt& butcher(const sim::Content& content, sim::ButcherRef butcher);
    const HeldArt& held(const sim::WeaponRow& row);

    EffectArt effects;
    Sprite ice = effects.all.get("mark/ice");
    Sprite gashes = effects.all.get("mark/gashes");
    Sprite shackles = effects.all.get("mark/shackles");
    Sprite note = effects.all.get("mark/note");
    Sprite cage = effects.all.get("mark/cage");

private:
    /// By `art` and then `art_radius`, since a replay's tables may give the same id another look.
    std::map<std::string, std::map<double, EnemyArt>> enemies_;
    std::map<std::string, ButcherArt> butchers_;
    std::map<std::string, HeldArt> weapons_;
};

/// The frame of an animation that is `share` of the way through.
Sprite staged(std::span<const Sprite> frames, double share);

/// Moves a timer one tick toward zero.
inline void count_down(double& seconds) {
    seconds = std::max(0.0, seconds - sim::dt);
}

/// Turns by `share` of the shorter way round. The result is not wrapped, so it can be interpolated.
inline double turned_toward(double angle, double goal, double share) {
    return angle + core::wrap_angle(goal - angle) * share;
}

} // namespace meatslicer::view
