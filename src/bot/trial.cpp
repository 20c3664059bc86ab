#include "meatslicer/bot/trial.hpp"

#include "meatslicer/sim/step.hpp"

#include <algorithm>

namespace meatslicer::bot {
namespace {

void time_bosses(const sim::World& world, std::vector<BossBout>& bouts) {
    const sim::Room& room = world.room();
    if (room.type != sim::RoomType::boss) {
        return;
    }
    if (world.boss && (bouts.empty() || bouts.back().floor != world.floor)) {
        bouts.push_back({.boss = world.boss->boss, .floor = world.floor});
    } else if (!bouts.empty() && !bouts.back().won) {
        bouts.back().ticks += world.phase == sim::Phase::playing ? 1 : 0;
        bouts.back().won = room.cleared;
    }
}

void watch_first_floor(const sim::World& world, int purse_before, Trial& trial) {
    trial.first_earnings += std::max(0, world.purse - purse_before);
    for (const sim::Pickup& pickup : world.room().pickups) {
        if (pickup.item && pickup.price > 0 && (trial.first_price == 0 || pickup.price < trial.first_price)) {
            trial.first_price = pickup.price;
        }
    }
}

void note_build(const sim::Player& player, Trial& trial) {
    trial.items = player.items;
    trial.recipes = player.recipes;
}

void watch_hits(const sim::Events& events, Trial& trial) {
    for (const sim::Event& event : events) {
        if (event.kind == sim::EventKind::hurt || event.kind == sim::EventKind::shield_hit) {
            trial.dearest_hit = std::max(trial.dearest_hit, static_cast<int>(event.amount));
        }
    }
}

std::optional<Outcome> ending(const sim::World& world, const TrialOptions& options) {
    if (world.over()) {
        return world.phase == sim::Phase::dead ? Outcome::died : Outcome::won;
    }
    const bool beat_boss = world.room().type == sim::RoomType::boss && world.room().cleared;
    return beat_boss && world.floor >= options.max_floor ? std::optional(Outcome::max_floor) : std::nullopt;
}

} // namespace

Trial run_trial(sim::World& world, const sim::Content& content, const TrialOptions& options, const Witness& witness) {
    Trial trial;
    std::vector<Bot> bots;
    bots.reserve(world.players.size());
    for (const sim::Player& player : world.players) {
        bots.emplace_back(options.skill, player.index);
    }
    sim::Events events;
    std::int64_t last_progress = world.tick;
    int won_on_floor = 0;
    while (static_cast<double>(world.tick - last_progress) * sim::dt < options.patience) {
        const bool retires = !options.overtime || world.floor >= options.max_floor;
        sim::Inputs inputs;
        for (std::size_t index = 0; index < bots.size(); ++index) {
            sim::Input& input = inputs[index] = bots[index].play(world, content);
            input.choice = input.choice == sim::Choice::overtime && retires ? sim::Choice::retire : input.choice;
        }
        const int rooms_cleared = world.log.rooms_cleared;
        const int purse = world.purse;
        const std::pair place{world.floor, world.room_index};
        sim::step(world, content, inputs, events);
        if (witness) {
            witness(inputs, world);
        }
        // The other rooms lie still, and checking them all would take a fifth of a run's time.
        const bool checks_all =
            place != std::pair{world.floor, world.room_index} || world.tick % sim::ticks_per_second == 1;
        trial.fault = sim::find_fault(world, content, checks_all ? sim::Rooms::all : sim::Rooms::present);
        if (trial.fault) {
            break;
        }
        time_bosses(world, trial.bouts);
        if (world.floor == 1) {
            watch_first_floor(world, purse, trial);
        }
        if (!trial.log_at_win) {
            watch_hits(events, trial);
        }
        last_progress = world.log.rooms_cleared > rooms_cleared ? world.tick : last_progress;
        if (world.won_at > 0 && !trial.log_at_win) {
            trial.log_at_win = world.log;
            note_build(world.players.front(), trial);
            won_on_floor = world.floor;
        }
        // A win on the last floor allowed is played out, so that it counts as one.
        const std::optional<Outcome> outcome = ending(world, options);
        if (outcome && (world.over() || world.floor != won_on_floor)) {
            trial.outcome = *outcome;
            break;
        }
    }
    if (!trial.log_at_win) {
        note_build(world.players.front(), trial);
    }
    return trial;
}

} // namespace meatslicer::bot
