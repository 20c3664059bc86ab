#include "sim/modes/contract/encounters/encounters.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::sim::contract {
namespace {

/// From a player's edge to a station's.
constexpr double arms_length = 34;
/// A station ignores a second press this soon, so that a bounce of the key commits nobody.
constexpr double rest_time = 0.25;

std::optional<Proceedings> proceedings_here(Tick& tick) {
    if (encounter_here(tick.world) == nullptr) {
        return std::nullopt;
    }
    Encounter& encounter = state_of(tick.world).encounter;
    return Proceedings{tick, encounter, tick.content[encounter.row]};
}

const EncounterRow* running_row(const Tick& tick) {
    const Encounter* encounter = encounter_here(tick.world);
    return encounter != nullptr && encounter->stage == EncounterStage::running ? &tick.content[encounter->row]
                                                                               : nullptr;
}

void pledge(const Proceedings& now) {
    if (!now.row.effects.empty()) {
        add_burden(now.tick.world, now.tick.content, now.player, now.encounter.row);
    }
    if (now.row.fights > 0) {
        state_of(now.tick.world)
            .pledges.push_back({now.encounter.row, now.player.index, now.row.fights, now.encounter.stations[0].item});
    }
}

void redeem(Tick& tick, const Pledge& due) {
    Player& player = tick.world.players[due.player];
    remove_burden(tick.world, tick.content, player, due.row);
    tick.emit(player, {.kind = EventKind::pledge_due, .position = player.position, .encounter = due.row});
    attraction_of(tick.content[due.row].kind).fall_due(tick, due);
}

} // namespace

const Attraction& attraction_of(EncounterKind kind) {
    switch (kind) {
    case EncounterKind::lockers: break;
    case EncounterKind::scales: return scales();
    case EncounterKind::curse: return curse();
    case EncounterKind::cage: return cage();
    case EncounterKind::time_clock: return time_clock();
    case EncounterKind::vending: return vending();
    case EncounterKind::mincer: return mincer();
    case EncounterKind::bells: return bells();
    case EncounterKind::slicer: return slicer();
    case EncounterKind::drill: return drill();
    case EncounterKind::pension: return pension();
    case EncounterKind::curing: return curing();
    case EncounterKind::blood_bank: return blood_bank();
    case EncounterKind::break_room: return break_room();
    }
    return lockers();
}

const Encounter* encounter_here(const World& world) {
    const Encounter& encounter = state_of(world).encounter;
    const bool is_here = encounter.row && encounter.room == world.room_index && !encounter.stations.empty() &&
                         encounter.stations.size() <= world.room().props.size();
    return is_here ? &encounter : nullptr;
}

std::optional<int> station_at_hand(const World& world, const Content& content, const Player& player) {
    const Encounter* encounter = encounter_here(world);
    std::optional<int> nearest;
    double least = content.rules.player.radius + arms_length;
    for (int station = 0; encounter != nullptr && station < std::ssize(encounter->stations); ++station) {
        if (const double gap = gap_to(world.room().props[station].outline(), player.position); gap < least) {
            least = gap;
            nearest = station;
        }
    }
    return nearest;
}

Terms terms_at(const World& world, const Content& content, const Player& player, int station) {
    const Encounter& encounter = state_of(world).encounter;
    if (encounter.is_over() || encounter.stations[station].spent) {
        return {Hindrance::spent};
    }
    if (!world.room().cleared) {
        return {Hindrance::busy};
    }
    const EncounterRow& row = content[encounter.row];
    Terms terms = attraction_of(row.kind).terms({world, content, encounter, row, player, station});
    if (terms.hindrance == Hindrance::none && terms.price > world.purse) {
        terms.hindrance = Hindrance::too_poor;
    } else if (terms.hindrance == Hindrance::none && terms.hp >= player.hp) {
        terms.hindrance = Hindrance::too_weak;
    }
    return terms;
}

void set_up_encounter(Tick& tick) {
    Encounter& encounter = state_of(tick.world).encounter;
    if (!encounter.row || encounter.room != tick.world.room_index) {
        return;
    }
    const EncounterRow& row = tick.content[encounter.row];
    Room& room = tick.world.room();
    room.props.clear();
    for (const Footing& footing : attraction_of(row.kind).footings()) {
        room.props.push_back(
            {PropKind::pillar, Rect::around(room.bounds.centre() + footing.offset, {footing.radius, footing.radius})});
    }
    encounter.stations.assign(room.props.size(), {});
    attraction_of(row.kind).set_up({tick, encounter, row});
}

void work_station(Tick& tick, Player& player) {
    const std::optional<int> station = station_at_hand(tick.world, tick.content, player);
    if (!station) {
        return;
    }
    Encounter& encounter = state_of(tick.world).encounter;
    const Terms terms = terms_at(tick.world, tick.content, player, *station);
    if (terms.hindrance == Hindrance::spent || terms.hindrance == Hindrance::busy ||
        (!terms.is_free_choice && encounter.stations[*station].idle < rest_time)) {
        return;
    }
    if (terms.hindrance != Hindrance::none) {
        tick.emit(player, {.kind = EventKind::refused, .position = player.position, .encounter = encounter.row});
        return;
    }
    encounter.player = player.index;
    encounter.station = *station;
    tick.world.purse -= terms.price;
    const Proceedings now{tick, encounter, tick.content[encounter.row]};
    if (!terms.is_free_choice && !std::exchange(encounter.committed, true)) {
        pledge(now);
    }
    attraction_of(now.row.kind).work(now, *station);
}

void run_encounter(Tick& tick) {
    const std::optional<Proceedings> now = proceedings_here(tick);
    if (!now) {
        return;
    }
    for (Station& station : now->encounter.stations) {
        station.idle = std::min(station.idle + dt, Station::long_idle);
    }
    if (now->encounter.stage == EncounterStage::running) {
        now->encounter.clock += dt;
        attraction_of(now->row.kind).run(*now);
    }
}

bool encounter_keeps_doors_shut(const Tick& tick) {
    const EncounterRow* row = running_row(tick);
    return row != nullptr && attraction_of(row->kind).keeps_doors_shut();
}

int encounter_elites(const Tick& tick) {
    const EncounterRow* row = running_row(tick);
    return row != nullptr ? attraction_of(row->kind).least_elites(*row) : 0;
}

void count_fight(Tick& tick) {
    std::vector<Pledge>& pledges = state_of(tick.world).pledges;
    for (Pledge& held : pledges) {
        if (--held.fights <= 0) {
            redeem(tick, held);
        }
    }
    std::erase_if(pledges, [](const Pledge& held) { return held.fights <= 0; });
    if (const std::optional<Proceedings> now = proceedings_here(tick); now && running_row(tick) != nullptr) {
        attraction_of(now->row.kind).end_fight(*now);
    }
}

} // namespace meatslicer::sim::contract
