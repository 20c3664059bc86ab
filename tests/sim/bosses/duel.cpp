#include "sim/bosses/duel.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace meatslicer::test {
namespace {

void check_shots(const Release& release, const Shots& expected) {
    REQUIRE(std::ssize(release.shots) == expected.count);
    for (const sim::HostileShot& shot : release.shots) {
        CHECK(core::length(shot.velocity) - shot.acceleration * shot.age == Approx(expected.speed).margin(0.5));
        CHECK(shot.life + shot.age == Approx(expected.life));
        CHECK(shot.radius == expected.radius);
    }
}

std::vector<double> bearings(const Release& release, core::Vec2 zero) {
    std::vector<double> angles;
    angles.reserve(release.shots.size());
    for (const sim::HostileShot& shot : release.shots) {
        angles.push_back(core::wrap_angle(core::angle_of(shot.velocity) - core::angle_of(zero)));
    }
    std::ranges::sort(angles);
    return angles;
}

} // namespace

Duel::Duel(const DuelSetup& setup)
    : Fight({.boss = sim::ScenarioBoss{setup.hp_fraction, ref<sim::BossRow>(setup.boss)},
             .at = {480, 480},
             .god = setup.god,
             .floor = setup.floor,
             .seed = setup.seed}) {}

sim::Enemy& Duel::body() {
    const auto found = std::ranges::find(world.enemies, world.boss.value().body, &sim::Enemy::id);
    REQUIRE(found != world.enemies.end());
    return *found;
}

void Duel::step() {
    const sim::Enemy* boss = sim::boss_body(world);
    Release release{0, boss != nullptr ? boss->position : core::Vec2{}, {}, {}, {}, {}};
    if (keeps_clear && boss != nullptr) {
        const core::Vec2 centre = world.room().bounds.centre();
        if (core::within(release.boss_at, world.players[0].position, 130) && !world.boss->tell) {
            world.players[0].position = centre + core::normalized(centre - release.boss_at) * 170;
        }
        std::erase_if(world.enemies, [](const sim::Enemy& enemy) { return !enemy.boss && !enemy.elite; });
    }
    const sim::EntityId newest = world.last_id;
    Fight::step();

    release.time = time();
    release.player_at = world.players[0].position;
    const auto is_new = [&](const auto& thing) { return thing.id > newest; };
    std::ranges::copy_if(world.hostile_shots, std::back_inserter(release.shots), is_new);
    std::ranges::copy_if(world.enemies, std::back_inserter(release.minions), is_new);
    std::ranges::copy_if(world.hazards, std::back_inserter(release.hazards),
                         [](const sim::Hazard& hazard) { return hazard.age < 1.5 * sim::dt; });
    if (!release.shots.empty()) {
        volleys.push_back(release);
    }
    if (!release.hazards.empty()) {
        marks.push_back(release);
    }
    if (!release.minions.empty()) {
        summons.push_back(release);
    }
}

void Duel::run_to(double seconds) {
    while (time() < seconds - sim::dt / 2) {
        step();
    }
}

void Duel::run_until(sim::EventKind kind, sim::BossMove move) {
    const std::size_t before = times_of(kind, move).size();
    run_until([&] { return times_of(kind, move).size() > before; });
}

std::vector<double> Duel::times_of(sim::EventKind kind, sim::BossMove move) const {
    std::vector<double> times;
    for (const TimedEvent& event : history) {
        if (event.kind == kind && event.move == move) {
            times.push_back(event.time);
        }
    }
    return times;
}

Release at_speed(Release release, double speed) {
    std::erase_if(release.shots,
                  [&](const sim::HostileShot& shot) { return std::abs(core::length(shot.velocity) - speed) > 6; });
    return release;
}

void check_fan(const Release& release, const Shots& expected, double gap) {
    check_shots(release, expected);
    const std::vector<double> angles = bearings(release, release.player_at - release.boss_at);
    for (int index = 0; index < expected.count; ++index) {
        CHECK(angles[index] == Approx(gap * (index - (expected.count - 1) / 2.0)).margin(0.02));
    }
}

void check_ring(const Release& release, const Shots& expected, int slots) {
    check_shots(release, expected);
    std::vector<double> angles = bearings(release, {1, 0});
    angles.push_back(angles.front() + core::tau);
    int neighbours = 0;
    for (int index = 0; index < expected.count; ++index) {
        neighbours += std::abs(angles[index + 1] - angles[index] - core::tau / slots) < 1e-4 ? 1 : 0;
    }
    CHECK(neighbours == (expected.count == slots ? slots : expected.count - 1));
}

void check_circles(const Release& release, int count, double radius, double warning, double life) {
    REQUIRE(std::ssize(release.hazards) == count);
    for (const sim::Hazard& hazard : release.hazards) {
        CHECK(hazard.radius == radius);
        CHECK(hazard.full_warning == Approx(warning));
        CHECK(hazard.life == Approx(life));
    }
}

void check_rhythm(const std::vector<double>& times, double first, double interval) {
    REQUIRE(times.size() >= 2);
    CHECK(times[0] == at_time(first));
    for (std::size_t index = 1; index < times.size(); ++index) {
        CHECK(times[index] - times[index - 1] == at_time(interval, 1));
    }
}

std::vector<double> times_of(const std::vector<Release>& releases) {
    std::vector<double> times(releases.size());
    std::ranges::transform(releases, times.begin(), &Release::time);
    return times;
}

double share_of(const std::vector<Release>& summons, std::string_view enemy) {
    double matching = 0;
    double total = 0;
    for (const Release& release : summons) {
        for (const sim::Enemy& minion : release.minions) {
            matching += stock()[minion.type].id == enemy ? 1 : 0;
            ++total;
        }
    }
    return matching / total;
}

} // namespace meatslicer::test
