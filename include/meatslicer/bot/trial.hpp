#pragma once

#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/validity.hpp"

#include <functional>

namespace meatslicer::bot {

/// A run is `stuck` when it clears no room for too long, or breaks an invariant.
MEATSLICER_ENUM(Outcome, died, won, max_floor, stuck)

struct TrialOptions {
    Skill skill = Skill::average;
    /// The run ends when this floor's boss dies.
    int max_floor = 15;
    /// Play on after a win.
    bool overtime = false;
    /// The seconds without a cleared room after which the run is stuck.
    double patience = 1200;
};

struct BossBout {
    sim::BossRef boss;
    int floor = 1;
    std::int64_t ticks = 0;
    bool won = false;
};

struct Trial {
    Outcome outcome = Outcome::stuck;
    std::optional<sim::Fault> fault;
    std::vector<BossBout> bouts;
    /// The log as it stood before any Overtime, whose huge figures would drown the rest.
    std::optional<sim::RunLog> log_at_win;

    // These too stop at the win. The items and recipes are the first player's.
    std::vector<sim::OwnedItem> items;
    std::vector<sim::RecipeRef> recipes;
    /// In HP, shields included.
    int dearest_hit = 0;
    /// All that went into the purse on the first floor, and the least that an item cost there. Zero for none on sale.
    int first_earnings = 0;
    int first_price = 0;
};

/// Sees each tick's inputs and the world that they left.
using Witness = std::function<void(const sim::Inputs&, const sim::World&)>;

/// Lets a bot for each player play `world` to an end, and checks the invariants after every tick.
Trial run_trial(sim::World& world, const sim::Content& content, const TrialOptions& options,
                const Witness& witness = {});

} // namespace meatslicer::bot
