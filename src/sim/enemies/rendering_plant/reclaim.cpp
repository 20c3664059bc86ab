// It raises the newest `marks.count` of the dead within `move.radius`. With none to raise, it looses its salvo.
#include "meatslicer/sim/plant_enemies.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// Its `counter` holds which of its two moves it has begun.
constexpr int throwing = 0;
constexpr int raising = 1;

void raise_remains(Tick& tick, const Enemy& enemy) {
    std::vector<Remains>& all = tick.world.remains;
    const auto places = remains_in_reach(tick.world, tick.content, enemy);
    for (std::size_t left = places.size(); left > 0; --left) {
        const auto remains = all.begin() + places[left - 1];
        summon(tick, {.type = remains->type,
                      .position = remains->position,
                      .sigil = tick.rules.waves.first_sigil,
                      .worthless = true});
        tick.emit({.kind = EventKind::rule_acted, .position = remains->position, .deed = remains_raised});
        all.erase(remains);
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_work = !remains_in_reach(tick.world, tick.content, enemy).empty();
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_work || (has_line && is_target_within(tick, enemy, row.range)));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, has_work || has_line ? row.distance : Span{});
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins) {
        enemy.counter = has_work ? raising : throwing;
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        enemy.counter == raising ? raise_remains(tick, enemy) : fire_ahead(tick, enemy, row.salvo);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up() && warner.enemy.counter != raising) {
        warner.salvo(warner.row.salvo);
    }
}

} // namespace

core::FixedList<int, max_remains> remains_in_reach(const World& world, const Content& content, const Enemy& raiser) {
    const EnemyRow& row = content[raiser.type];
    const bool is_throwing = raiser.stance == Stance::winding_up && raiser.counter != raising;
    const int most = is_throwing ? 0 : escalation_of(world, raiser).count(row.marks.count);
    core::FixedList<int, max_remains> places;
    for (int place = static_cast<int>(world.remains.size()) - 1; place >= 0 && std::ssize(places) < most; --place) {
        if (within(world.remains[place].position, raiser.position, move_of(raiser, row).radius)) {
            places.push(place);
        }
    }
    std::reverse(places.begin(), places.end());
    return places;
}

const Conduct conducts::reclaim{Role::supporter, act, warn};

} // namespace meatslicer::sim
