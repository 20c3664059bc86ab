#pragma once

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

namespace meatslicer::test {

/// A share of `draws` that should come out at `chance`, give or take four standard deviations.
inline Approx about_chance(double chance, double draws) {
    return Approx(chance).margin(4 * std::sqrt(chance * (1 - chance) / draws));
}

/// Opens a wound that kills on the next step, through the usual damage and deaths. Not all enemies burn.
inline void doom(sim::Enemy& enemy) {
    enemy.bleed = {1, 1e60, {sim::DamageKind::bleed}};
}

inline void slay_all(Fight& fight) {
    std::ranges::for_each(fight.world.enemies, doom);
    fight.step();
}

/// Puts a landed pickup at the player's feet, and lets a tick pass.
inline void step_on(Fight& fight, sim::Pickup pickup) {
    pickup.position = fight.world.players[0].position;
    sim::add_pickup(fight.world, pickup);
    fight.step();
}

/// One touch from the right, whatever immunity was left, by an enemy that is then taken away.
inline void suffer(Fight& fight, int damage = 1, const sim::Content& content = stock()) {
    const core::Vec2 beside = fight.world.players[0].position + core::Vec2{30, 0};
    sim::Enemy& biter = *sim::add_enemy(fight.world, content, ref<sim::EnemyRow>("shambler"), beside);
    const sim::EntityId id = biter.id;
    biter.touch = damage;
    biter.speed = 0;
    fight.world.players[0].timers[sim::Timer::immunity] = 0;
    fight.step();
    std::erase_if(fight.world.enemies, [&](const sim::Enemy& enemy) { return enemy.id == id; });
}

inline std::vector<sim::Pickup> lying(const sim::World& world, sim::PickupKind kind) {
    std::vector<sim::Pickup> found;
    std::ranges::copy_if(world.room().pickups, std::back_inserter(found),
                         [&](const sim::Pickup& pickup) { return pickup.kind == kind; });
    return found;
}

/// The first room of a type, or -1.
inline int room_of(const std::vector<sim::Room>& rooms, sim::RoomType type) {
    const auto found = std::ranges::find(rooms, type, &sim::Room::type);
    return found == rooms.end() ? -1 : static_cast<int>(found - rooms.begin());
}

/// A `sim::RunSetup` written with ids.
struct CrawlSetup {
    std::string_view mode;
    int floor = 1;
    int seed = 1;
    int dial = 0;
    bool god = false;
    bool nightmare = false;
    std::string_view butcher;
    std::string_view twist;
};

/// A real run, with its rooms, doors and waves. The player walks by input, and enemies die on request.
class Crawl : public Fight {
public:
    explicit Crawl(const CrawlSetup& setup = {}, const sim::Content& content = stock())
        : Fight(sim::start_run(content, {.seed = std::to_string(setup.seed),
                                         .mode = content.find<sim::ModeRow>(setup.mode),
                                         .butcher = ref<sim::ButcherRow>(setup.butcher),
                                         .twist = ref<sim::TwistRow>(setup.twist),
                                         .dial = setup.dial,
                                         .nightmare = setup.nightmare,
                                         .start_floor = setup.floor,
                                         .god = setup.god}),
                content),
          tables_(&content) {
        input.auto_draft = true;
    }

    /// As if by its south door.
    void warp(int room) {
        REQUIRE(room >= 0);
        sim::Events happened;
        sim::warp_to_room(world, *tables_, room, happened);
        for (const sim::Event& event : happened) {
            history.push_back({event, time()});
        }
    }

    void warp(sim::RoomType type) { warp(room_of(world.rooms, type)); }

    void clear_room() {
        run_until([&] {
            std::ranges::for_each(world.enemies, doom);
            return world.room().cleared;
        });
    }

    /// Around any cover, until it is `near` or `done`.
    void walk_to(core::Vec2 goal, double near = 4, const std::function<bool()>& done = {}) {
        const sim::PathField paths(world.room(), goal, tables_->rules.player.radius);
        run_until([&] {
            const core::Vec2 here = world.players[0].position;
            input.set_move(paths.direction_from(here).value_or(core::normalized(goal - here)));
            return within(here, goal, near) || (done && done());
        });
        input.set_move({});
    }

    /// Steps off it first if it appeared underfoot, then walks onto it and waits until it is taken.
    void fetch(const sim::Pickup& wanted) {
        const auto gone = [&] {
            return std::ranges::find(world.room().pickups, wanted.id, &sim::Pickup::id) == world.room().pickups.end();
        };
        if (wanted.underfoot) {
            walk_to(sim::safe_spot(world.room(), wanted.position + core::Vec2{0, 60}, 30), 10);
        }
        walk_to(wanted.position, 20, gone);
        // On ice, whoever lets go slides off it again.
        const auto keep_on_it = [&] {
            const core::Vec2 way = wanted.position - world.players[0].position;
            input.set_move(length(way) > 10 ? normalized(way) : core::Vec2{});
            return gone();
        };
        run_until(keep_on_it, 5);
        input.set_move({});
    }

    /// Walks up to the middle of a wall and leans on it for half a second. Returns whether it led anywhere.
    bool push_into(sim::Side side) {
        const int from = world.room_index;
        walk_to(sim::door_position(world.room().bounds, side) - sim::outward(side) * 44, 10);
        input.set_move(sim::outward(side));
        for (int tick = 0; tick < sim::ticks_per_second / 2 && world.room_index == from; ++tick) {
            step();
        }
        input.set_move({});
        run_until([&] { return !world.visit.departure; });
        return world.room_index != from;
    }

private:
    const sim::Content* tables_;
};

} // namespace meatslicer::test
