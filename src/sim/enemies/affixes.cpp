#include "sim/enemies/affixes.hpp"

#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// An affix that turns blows is heard, and one that answers them does so, no more often than this.
constexpr double stir_rest = 0.45;

/// One affix of one enemy, during one tick.
struct Wearer {
    Tick& tick;
    Enemy& enemy;
    Affix& affix;
    const AffixRow& row = tick.content[affix.row];

    void stir() const {
        Event event = event_about(EventKind::affix_stirred, enemy);
        event.affix = affix.row;
        tick.emit(event);
    }

    double turn_blow() const {
        if (affix.timer == 0) {
            affix.timer = stir_rest;
            stir();
        }
        return row.share;
    }
};

bool is_from_afar(const Wearer& wearer, const Blow& blow) {
    // What already burns or bleeds in it is inside the wrapping.
    return blow.source.owner != nobody && blow.source.kind != DamageKind::burn &&
           blow.source.kind != DamageKind::bleed &&
           !within(wearer.tick.owner_of(blow.source).position, wearer.enemy.position, wearer.row.radius);
}

double meet_blow(const Wearer& wearer, const Blow& blow) {
    const auto& [tick, enemy, affix, row] = wearer;
    if (row.kind == AffixKind::wrap && is_from_afar(wearer, blow)) {
        return wearer.turn_blow();
    }
    if (row.kind == AffixKind::plates && blow.direction != Vec2{} &&
        is_plated_toward(row, enemy, normalized(-blow.direction))) {
        return wearer.turn_blow();
    }
    // Only a weapon provokes it, since nothing else can be held back.
    if (row.kind == AffixKind::spite && blow.source.kind == DamageKind::weapon && bristling(row, affix) == 1) {
        affix.provoker = blow.source.owner;
    }
    return 1;
}

/// Round its target from where it is, and never on top of a player.
std::optional<Vec2> perch_for(const Wearer& wearer) {
    constexpr double least_share = 0.7;
    const auto& [tick, enemy, affix, row] = wearer;
    const double hand = enemy.weave < core::pi ? 1 : -1;
    for (const double turn : {2.1, -2.1, core::pi, 1.0, -1.0}) {
        const Vec2 wish =
            tick.target_of(enemy).position - rotated(toward_target(tick, enemy), turn * hand) * row.radius;
        const Vec2 perch = safe_spot(tick.world.room(), wish, enemy.radius);
        if (!within(perch, nearest_player(tick.world, perch).position, row.radius * least_share)) {
            return perch;
        }
    }
    return std::nullopt;
}

/// The tally is how many stages of its health it has fled from. It never leaves a move that it has warned of.
void blink(const Wearer& wearer) {
    const auto& [tick, enemy, affix, row] = wearer;
    const double stage = std::floor(std::clamp(1 - enemy.hp / enemy.max_hp, 0.0, 1.0) * (row.count + 1));
    if (stage <= affix.tally || enemy.stance != Stance::moving || enemy.rooted > 0) {
        return;
    }
    if (const std::optional<Vec2> perch = perch_for(wearer)) {
        wearer.stir();
        affix.tally = stage;
        enemy.previous = enemy.position = *perch;
        enemy.velocity = {};
        enemy.sigil = row.time;
    }
}

/// The tally is how far it has gone since the last drop, and the timer how long.
void leak(const Wearer& wearer) {
    constexpr double least_stride = 16;
    constexpr double least_interval = 0.2;
    constexpr double spurt = 80;
    const auto& [tick, enemy, affix, row] = wearer;
    affix.tally += distance(enemy.previous, enemy.position);
    affix.timer += dt;
    if (affix.tally >= std::max(least_stride, row.radius)) {
        shooter_for(tick, enemy).place(row.marks, enemy.previous);
    } else if (affix.timer >= std::max(least_interval, row.interval)) {
        shooter_for(tick, enemy).lob(row.marks, enemy.position + random_heading(tick.random()) * spurt);
    } else {
        return;
    }
    affix.tally = affix.timer = 0;
    wearer.stir();
}

/// The timer runs up through one round of calm and bristling, and the tally down between answers.
void bristle(const Wearer& wearer) {
    const auto& [tick, enemy, affix, row] = wearer;
    const bool was_calm = bristling(row, affix) == 0;
    affix.timer = affix.timer < row.interval + bristle_time + row.time ? affix.timer + dt : 0;
    if (was_calm && bristling(row, affix) > 0) {
        wearer.stir();
    }
    if (runs_out(affix.tally) && affix.provoker != nobody) {
        affix.tally = stir_rest;
        const Vec2 aim = normalized(tick.world.players[affix.provoker].position - enemy.position);
        shooter_for(tick, enemy).fire(row.salvo, aim);
    }
    affix.provoker = nobody;
}

void shelter_others(const Wearer& wearer) {
    const auto& [tick, enemy, affix, row] = wearer;
    for (int index = 0; index < std::ssize(tick.world.enemies); ++index) {
        if (wards(tick.content, row, enemy, tick.world.enemies[index])) {
            tick.defended.add(index);
            tick.wardens.add(static_cast<int>(&enemy - tick.world.enemies.data()));
        }
    }
}

double share_past_wards(Tick& tick, const Enemy& enemy) {
    for (const int index : tick.wardens) {
        Enemy& warden = tick.world.enemies[index];
        for (Affix& affix : affixes_of(warden)) {
            const Wearer wearer{tick, warden, affix};
            if (wearer.row.kind == AffixKind::ward && wards(tick.content, wearer.row, warden, enemy)) {
                return wearer.turn_blow();
            }
        }
    }
    return 1;
}

void come_apart(const Wearer& wearer) {
    const auto& [tick, enemy, affix, row] = wearer;
    for (int half = 0; half < row.count; ++half) {
        const Vec2 aside = rotated(right_of(enemy.facing), core::tau * half / row.count) * enemy.radius;
        summon(
            tick,
            {.type = enemy.type, .position = enemy.position + aside, .sigil = row.time, .worthless = enemy.worthless});
    }
}

} // namespace

void add_affix(Enemy& enemy, AffixRef affix) {
    if (const std::size_t worn = affixes_of(enemy).size(); worn < enemy.affixes.size()) {
        enemy.affixes[worn] = {affix};
    }
}

const AffixRow* affix_of_kind(const Content& content, const Enemy& enemy, AffixKind kind) {
    for (const Affix& affix : affixes_of(enemy)) {
        if (content[affix.row].kind == kind) {
            return &content[affix.row];
        }
    }
    return nullptr;
}

double plate_angle(const AffixRow& row, const Enemy& enemy, int plate) {
    return enemy.weave + enemy.age * row.turn_rate + core::tau * plate / row.count;
}

bool is_plated_toward(const AffixRow& row, const Enemy& enemy, Vec2 way) {
    for (int plate = 0; plate < row.count; ++plate) {
        if (dot(heading(plate_angle(row, enemy, plate)), way) >= core::cos(row.angle)) {
            return true;
        }
    }
    return false;
}

bool wards(const Content& content, const AffixRow& row, const Enemy& warden, const Enemy& other) {
    // Wardens never shelter each other, so there is always one to start on.
    return other.type && can_act(warden) && warden.stance != Stance::gone &&
           within(warden.position, other.position, row.radius) &&
           affix_of_kind(content, other, AffixKind::ward) == nullptr;
}

bool is_warded(const World& world, const Content& content, const Enemy& enemy) {
    return std::ranges::any_of(world.enemies, [&](const Enemy& warden) {
        const AffixRow* ward = affix_of_kind(content, warden, AffixKind::ward);
        return ward != nullptr && wards(content, *ward, warden, enemy);
    });
}

double bristling(const AffixRow& row, const Affix& affix) {
    return std::clamp((affix.timer - row.interval) / bristle_time, 0.0, 1.0);
}

AffixRef draw_affix(const Tick& tick, Random& random) {
    if (!mode_of(tick.world, tick.content).has_extras) {
        return {};
    }
    std::vector<double> weights;
    for (const AffixRow& row : tick.content.affixes) {
        weights.push_back(tick.world.floor >= row.first_floor ? row.weight : 0);
    }
    return {random.weighted(weights)};
}

void run_affixes(Tick& tick, Enemy& enemy) {
    for (Affix& affix : affixes_of(enemy)) {
        const Wearer wearer{tick, enemy, affix};
        const AffixKind kind = wearer.row.kind;
        if (kind == AffixKind::wrap || kind == AffixKind::plates || kind == AffixKind::ward) {
            count_down(affix.timer);
        }
        if (!can_act(enemy) || enemy.stance == Stance::gone) {
            continue;
        }
        switch (kind) {
        case AffixKind::ward: shelter_others(wearer); break;
        case AffixKind::blink: blink(wearer); break;
        case AffixKind::trail: leak(wearer); break;
        case AffixKind::spite: bristle(wearer); break;
        default: break;
        }
    }
}

double share_past_affixes(Tick& tick, Enemy& enemy, const Blow& blow) {
    double share = share_past_wards(tick, enemy);
    for (Affix& affix : affixes_of(enemy)) {
        share *= meet_blow({tick, enemy, affix}, blow);
    }
    return share;
}

void end_affixes(Tick& tick, Enemy& dead) {
    for (Affix& affix : affixes_of(dead)) {
        const Wearer wearer{tick, dead, affix};
        if (wearer.row.kind == AffixKind::twin) {
            wearer.stir();
            come_apart(wearer);
        } else if (wearer.row.kind == AffixKind::burst && dead.target != nobody) {
            wearer.stir();
            shooter_for(tick, dead).fire(wearer.row.salvo);
        }
    }
}

} // namespace meatslicer::sim
