#pragma once

#include "support/fight.hpp"

#include <string_view>
#include <vector>

namespace meatslicer::test {

/// All that a boss set loose on one tick, as it stood when the tick ended.
struct Release {
    double time = 0;
    core::Vec2 boss_at;
    core::Vec2 player_at;
    std::vector<sim::HostileShot> shots;
    std::vector<sim::Hazard> hazards;
    std::vector<sim::Enemy> minions;
};

struct DuelSetup {
    int floor = 1;
    double hp_fraction = 1;
    int seed = 1;
    /// With none, the floor's.
    std::string_view boss;
    bool god = true;
};

/// A staged boss fight, run by the real `step`, that keeps a record of what the boss did.
class Duel : public Fight {
public:
    explicit Duel(const DuelSetup& setup);

    void step() override;
    void run_to(double seconds);
    using Fight::run_until;
    void run_until(sim::EventKind kind, sim::BossMove move);
    void wound_to(double hp_fraction) { body().hp = body().max_hp * hp_fraction; }

    sim::Enemy& body();
    std::vector<double> times_of(sim::EventKind kind, sim::BossMove move) const;
    std::vector<double> attacks(sim::BossMove move) const { return times_of(sim::EventKind::boss_attack, move); }

    /// Holds the player at a distance that shots need time to cross, and clears minions away.
    bool keeps_clear = true;
    std::vector<Release> volleys;
    std::vector<Release> marks;
    std::vector<Release> summons;
};

struct Shots {
    int count = 0;
    double speed = 0;
    double life = 3.5;
    double radius = 6;
};

/// The shots of about this speed, which tells apart two volleys that leave together.
Release at_speed(Release release, double speed);
void check_fan(const Release& release, const Shots& expected, double gap);
/// `count` shots on a ring of `slots` even places, with any missing ones side by side.
void check_ring(const Release& release, const Shots& expected, int slots);
void check_circles(const Release& release, int count, double radius, double warning, double life);
void check_rhythm(const std::vector<double>& times, double first, double interval);
std::vector<double> times_of(const std::vector<Release>& releases);
double share_of(const std::vector<Release>& summons, std::string_view enemy);

} // namespace meatslicer::test
