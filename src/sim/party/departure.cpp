// Doors and stairs take everyone, so they wait for the rest, but not for ever.
#include "sim/party/party.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

/// Far enough for a fidget, and near enough that walking over the stairs calls nobody for long.
constexpr double callers_range = 70;

} // namespace

bool is_ready_to_go(const Content& content, const Player& player, Vec2 place) {
    return !player.is_standing() || within(player.position, place, content.rules.party.gathering_radius);
}

const Player* caller_at(const World& world, Vec2 place) {
    const std::optional<Departure>& departure = world.visit.departure;
    return departure && departure->place == place ? &world.players[departure->caller] : nullptr;
}

bool ask_to_depart(Tick& tick, const Player& caller, Vec2 place, double wait) {
    const auto is_ready = [&](const Player& player) {
        return player.index == caller.index || is_ready_to_go(tick.content, player, place);
    };
    if (std::ranges::all_of(tick.world.players, is_ready)) {
        return true;
    }
    std::optional<Departure>& departure = tick.world.visit.departure;
    if (!departure) {
        departure = Departure{place, caller.index, wait, wait};
        tick.emit(caller, {.kind = EventKind::departure_called, .position = place});
    }
    return departure->place == place && departure->left == 0;
}

void run_departure(Tick& tick) {
    std::optional<Departure>& departure = tick.world.visit.departure;
    if (!departure) {
        return;
    }
    const Player& caller = tick.world.players[departure->caller];
    if (tick.world.room().cleared && caller.is_standing() && within(caller.position, departure->place, callers_range)) {
        count_down(departure->left);
    } else {
        departure.reset();
    }
}

} // namespace meatslicer::sim
