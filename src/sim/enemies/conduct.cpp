#include "sim/enemies/conduct.hpp"

#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {

const Conduct& conduct_of(Behaviour behaviour) {
    switch (behaviour) {
    case Behaviour::chase: break;
    case Behaviour::spit: return conducts::spit;
    case Behaviour::explode: return conducts::explode;
    case Behaviour::cense: return conducts::cense;
    case Behaviour::guard: return conducts::guard;
    case Behaviour::stalk: return conducts::stalk;
    case Behaviour::sing: return conducts::sing;
    case Behaviour::brood: return conducts::brood;
    case Behaviour::charge: return conducts::charge;
    case Behaviour::prod: return conducts::prod;
    case Behaviour::lob: return conducts::lob;
    case Behaviour::tether: return conducts::tether;
    case Behaviour::latch: return conducts::latch;
    case Behaviour::bloom: return conducts::bloom;
    case Behaviour::worm: return conducts::worm;
    case Behaviour::trail: return conducts::trail;
    case Behaviour::peep: return conducts::peep;
    case Behaviour::snipe: return conducts::snipe;
    case Behaviour::hose: return conducts::hose;
    case Behaviour::burrow: return conducts::burrow;
    case Behaviour::glean: return conducts::glean;
    case Behaviour::reclaim: return conducts::reclaim;
    case Behaviour::keep_time: return conducts::keep_time;
    case Behaviour::skim: return conducts::skim;
    case Behaviour::lay_mines: return conducts::lay_mines;
    case Behaviour::baste: return conducts::baste;
    case Behaviour::blow: return conducts::blow;
    case Behaviour::pounce: return conducts::pounce;
    case Behaviour::smoulder: return conducts::smoulder;
    case Behaviour::lurk: return conducts::lurk;
    case Behaviour::ricochet: return conducts::ricochet;
    case Behaviour::exhale: return conducts::exhale;
    case Behaviour::glaze: return conducts::glaze;
    }
    return conducts::chase;
}

double open_while_reeling(const Enemy& enemy, const EnemyRow& row) {
    return enemy.stance == Stance::reeling ? std::max(1.0, row.share) : 1;
}

Role role_of(Behaviour behaviour) {
    return conduct_of(behaviour).role;
}

Warnings warnings_of(const World& world, const Content& content, const Enemy& enemy) {
    Warnings warnings;
    if (enemy.type) {
        const EnemyRow& row = content[enemy.type];
        if (const auto warn = conduct_of(row.behaviour).warn) {
            warn({world, enemy, row, warnings});
        }
    }
    return warnings;
}

void Warner::coming(Warning warning) const {
    // One that is stunned at the end of its wind-up has still to strike.
    warning.left = std::max(enemy.stance_time, dt);
    warning.full = enemy.stance_length > 0 ? enemy.stance_length : row.wind_up;
    warnings.push(warning);
}

void Warner::track() const {
    coming({.shape = Warning::Shape::track,
            .from = enemy.position,
            .along = enemy.facing,
            .length = run_ahead(world.room(), enemy, row.dash),
            .radius = enemy.radius});
}

void Warner::sight(double half_width, double locks_at) const {
    const Room& room = world.room();
    const double across = room.bounds.width() + room.bounds.height();
    const std::optional<Obstruction> stop = obstruction(room, enemy.position, enemy.position + enemy.facing * across);
    coming({.shape = Warning::Shape::sight,
            .from = enemy.position,
            .along = enemy.facing,
            .length = across * (stop ? stop->share : 1),
            .radius = half_width,
            .locks_at = locks_at});
}

void Warner::salvo(const Salvo& volleys) const {
    for (const Volley& volley : volleys) {
        if (const Spread spread = escalation_of(world, enemy).spread_of(volley); spread.count > 0) {
            coming({.shape = Warning::Shape::spread,
                    .from = enemy.position,
                    .along = rotated(enemy.facing, spread.first),
                    .length = volley.speed * volley.life,
                    .radius = volley.radius,
                    .count = spread.count,
                    .gap = spread.gap});
        }
    }
}

} // namespace meatslicer::sim
