#pragma once

#include "meatslicer/sim/content.hpp"
#include "view/effects/effect_art.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace meatslicer::sim {
struct Player;
} // namespace meatslicer::sim

namespace meatslicer::view {

struct EnemyPose {
    Sprite picture;
    /// The top of its head, about the middle of its hit circle.
    Vec2 crown;
};

/// An enemy's poses from one side. All face right.
struct EnemyPoses {
    std::vector<EnemyPose> walk;
    std::vector<EnemyPose> wind_up;
    std::vector<EnemyPose> attack;
    EnemyPose hurt;
};

struct EnemyArt {
    /// The hit radius that the sprites were sculpted to fill.
    double radius = 0;
    /// What it fills as it walks, down to its feet.
    Rect box;
    EnemyPoses front;
    /// Only for one whose facing is a rule.
    std::optional<EnemyPoses> back;
    std::vector<Sprite> death;
};

MEATSLICER_ENUM(Expression, plain, blink, hurt, glad, back)

struct ButcherArt {
    core::EnumMap<Expression, Sprite> heads;
    /// The top of the hat, about the middle of the head.
    Vec2 crown;
    Sprite torso;
    Sprite torso_back;
    Sprite upper_arm;
    Sprite forearm;
    Sprite hand;
    Sprite legs_still;
    Sprite legs_leaping;
    std::vector<Sprite> legs;
    std::vector<Sprite> death;
};

struct GhostArt {
    const Sprites& all;
    /// Adrift, with the wail ready and without.
    std::vector<Sprite> ready = all.frames("ghost/ready_");
    std::vector<Sprite> spent = all.frames("ghost/spent_");
    std::vector<Sprite> wail = all.frames("ghost/wail_");
    Sprite link = all.get("ghost/link");
};

struct HeldArt {
    Sprite at_rest;
    std::vector<Sprite> in_use;
};

/// "butcher/ID/", where the id is that of a stock butcher.
std::string butcher_art_prefix(const Sprites& sprites, std::string_view id);

/// Finds each creature's sprites once. A mod's butcher borrows stock art.
class ActorArt {
public:
    explicit ActorArt(const Sprites& sprites) : effects{sprites} {}

    const EnemyArt& enemy(const sim::EnemyRow& row);
    const ButcherArt& butcher(const sim::Content& content, sim::ButcherRef butcher);
    /// As the player's sets have changed him: the newest gives the head, and the one before it the body.
    const ButcherArt& transformed(const sim::Content& content, sim::ButcherRef butcher, const sim::Player& player);
    const HeldArt& held(const sim::WeaponRow& row);

    EffectArt effects;
    GhostArt ghost{effects.all};
    Sprite crown = effects.all.get("mark/crown");
    /// The parts behind its bearer and before him, for each facing, clockwise from the east.
    std::vector<Sprite> far_shields = effects.all.frames("mark/shield_far_");
    std::vector<Sprite> near_shields = effects.all.frames("mark/shield_near_");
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

/// How far below its hit circle a figure's feet are, at the size that it was sculpted.
inline constexpr double foot_room = 4;

/// A figure's rim is its silhouette, drawn this far off each way.
inline constexpr double rim_width = 2;
inline constexpr std::array<Vec2, 4> diagonals{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// Moves a timer one tick toward zero.
inline void count_down(double& seconds) {
    seconds = std::max(0.0, seconds - sim::dt);
}

} // namespace meatslicer::view
