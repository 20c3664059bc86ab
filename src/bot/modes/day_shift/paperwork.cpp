#include "bot/modes/day_shift/paperwork.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

#include <utility>

namespace meatslicer::bot {
namespace {

using namespace sim::day_shift;
using sim::Side;

/// The seconds for which a finger stays on a key.
constexpr double key_time = 0.05;
/// The least that it takes to see what a new piece asks for.
constexpr double sizing_up = 0.3;
// In reaction times.
constexpr double searching_trays = 4;
constexpr double reading_disc = 1.5;
/// The pixels by which a sheet is misjudged, for each radian that the eye is out.
constexpr double squint_reach = 14;
/// A sheet is eased in over about this many seconds, until it is this near.
constexpr double easing = 0.2;
constexpr double near_enough = 0.8;
/// How far out a disc must be for its number to show.
constexpr double legible = 0.95;

sim::Input pushing(Vec2 way) {
    sim::Input keys;
    keys.set_move(way);
    return keys;
}

sim::Input pushing(Side side) {
    return pushing(sim::outward(side));
}

const StationRules& rules_of(const Observation& seen) {
    return seen.content.rules.day_shift.stations;
}

Side way_between(Cell from, Cell to) {
    if (from.column != to.column) {
        return from.column < to.column ? Side::east : Side::west;
    }
    return from.row < to.row ? Side::south : Side::north;
}

/// Runs a timer down by a tick, and says whether there was a tick left in it.
bool spend_tick(double& seconds) {
    seconds -= sim::dt;
    return seconds > -sim::dt / 2;
}

} // namespace

sim::Input Paperwork::play(const Observation& seen) {
    const sim::DayShiftState& state = state_of(seen.world);
    if (!state.worker.sitting) {
        return {};
    }
    const Task& task = *state.office.workplaces[state.worker.sitting->station].task;
    const bool was_away = std::exchange(last_tick_, seen.world.tick) != seen.world.tick - 1;
    if (state.worker.sitting->verdict != Verdict::open) {
        if (std::holds_alternative<Guillotine>(task)) {
            blade_ = state.office.guide_error;
        }
        has_piece_ = false;
        return {};
    }
    if (!std::exchange(has_piece_, true) || was_away) {
        gesture_ = take_up_piece(seen);
    } else if (gesture_.hold < sim::dt / 2 && gesture_.rest < sim::dt / 2) {
        gesture_ = std::visit([&](const auto& piece) { return next(seen, piece); }, task);
    }
    if (spend_tick(gesture_.hold)) {
        const sim::Input keys = gesture_.keys;
        gesture_.keys.use = false;
        return keys;
    }
    spend_tick(gesture_.rest);
    return {};
}

Paperwork::Gesture Paperwork::take_up_piece(const Observation& seen) {
    piece_ = {.whim = core::Random::derive(seen.world.seed, "bot's paperwork", {seen.world.tick})};
    piece_.is_careless = piece_.whim.chance(seen.aim_error);
    piece_.squint = piece_.whim.spread(1);
    return {.rest = sizing_up + seen.reaction};
}

Paperwork::Gesture Paperwork::tap(sim::Input keys, double rest) {
    return {.keys = keys, .hold = key_time, .rest = std::max(rest, sim::dt)};
}

std::optional<Paperwork::Gesture> Paperwork::look(double seconds) {
    return std::exchange(piece_.has_looked, true) ? std::nullopt : std::optional(Gesture{.rest = seconds});
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const Spreadsheet& sheet) {
    const bool has_begun = sheet.typed > 0;
    if (sheet.cursor == sheet.wanted || (has_begun && piece_.is_careless)) {
        return tap({.fire = true}, seen.reaction);
    }
    const std::optional<Gesture> double_take = has_begun ? look(2 * seen.reaction) : std::nullopt;
    return double_take.value_or(tap(pushing(way_between(sheet.cursor, sheet.wanted)), seen.reaction));
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const Photocopier& copier) {
    if (copier.tray_out > 0) {
        return {.rest = seen.reaction};
    }
    if (!copier.jammed) {
        return {.keys = {.fire = true}, .hold = seen.reaction};
    }
    if (const std::optional<Gesture> search = look(searching_trays * seen.reaction)) {
        return *search;
    }
    // The corner of paper shows which tray it is, to one who looks before pulling.
    if (std::exchange(piece_.is_careless, false) || copier.chosen == copier.wanted) {
        return tap({.use = true}, seen.reaction);
    }
    const bool is_lower =
        std::ranges::find(copier.order, copier.wanted) > std::ranges::find(copier.order, copier.chosen);
    return tap(pushing(is_lower ? Side::south : Side::north), seen.reaction);
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const Staples& bundle) {
    if (bundle.reprinting > 0) {
        return {.rest = seen.reaction};
    }
    if (!bundle.lifted) {
        // Telling four ways apart takes longer than noticing one thing.
        return tap({.fire = true}, std::min(2 * seen.reaction, rules_of(seen).staples.tears_after / 2));
    }
    const Side bend = bundle.bends[bundle.pulled];
    const bool fumbles = piece_.is_careless && piece_.whim.chance(seen.aim_error);
    piece_.is_careless = piece_.is_careless && !fumbles;
    return tap(pushing(fumbles ? sim::opposite(bend) : bend), seen.reaction);
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const Guillotine& guillotine) {
    const GuillotineRules& rules = rules_of(seen).guillotine;
    if (guillotine.falling) {
        return {};
    }
    const double mark = std::clamp(blade_ + piece_.squint * squint_reach * seen.aim_error, -rules.travel, rules.travel);
    const double gap = mark - guillotine.line;
    if (std::abs(gap) > near_enough) {
        return {.keys = pushing(Vec2{gap / (rules.speed * easing), 0})};
    }
    return look(2 * seen.reaction).value_or(tap({.fire = true}, seen.reaction));
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const BagRoll& bag) {
    if (bag.turning > 0) {
        return {};
    }
    // Anyone who has opened a few knows how long the right end can take.
    if (bag.rubs > rules_of(seen).bag_roll.rubs.high) {
        return tap({.use = true}, seen.reaction);
    }
    return tap(pushing(bag.last_rub < 0 ? Side::east : Side::west), seen.reaction / 2);
}

Paperwork::Gesture Paperwork::next(const Observation& seen, const Archive& archive) {
    const Sleeve& sleeve = archive.sleeves[archive.chosen];
    if (!piece_.has_looked) {
        piece_.has_looked = sleeve.out >= legible;
        return {.keys = pushing(Side::north), .hold = piece_.has_looked ? reading_disc * seen.reaction : sim::dt};
    }
    piece_.has_looked = false;
    if (sleeve.disc != sleeve.label && !std::exchange(piece_.is_careless, false)) {
        return tap({.fire = true}, seen.reaction);
    }
    if (archive.chosen == 0 || archive.chosen == std::ssize(archive.sleeves) - 1) {
        piece_.browsing = archive.chosen == 0 ? Side::east : Side::west;
    }
    return tap(pushing(piece_.browsing), seen.reaction / 2);
}

} // namespace meatslicer::bot
