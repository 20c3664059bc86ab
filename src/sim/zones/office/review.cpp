#include "sim/enemies/affixes.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/office/wrecking.hpp"

namespace meatslicer::sim {
namespace {

/// Nobody is named while this many of the promoted live, or a slow fight would only get slower.
constexpr int vacancies = 2;

bool has_vacancy(const std::vector<Enemy>& staff) {
    return std::ranges::count_if(staff, [](const Enemy& enemy) { return enemy.elite && enemy.worthless; }) < vacancies;
}

void report(Tick& tick, std::string_view deed, const Enemy& enemy, double radius) {
    tick.emit({.kind = EventKind::rule_acted,
               .position = enemy.position,
               .radius = radius,
               .subject = enemy.id,
               .deed = deed});
}

bool is_eligible(const Tick& tick, const Enemy& enemy) {
    return enemy.type && enemy.hp > 0 && !enemy.elite && !enemy.worthless && enemy.sigil == 0 &&
           enemy.stance != Stance::gone && !tick.content[enemy.type].never_elite;
}

/// One at the back, so that the players have to go through the rest for it.
const Enemy* choose_candidate(const Tick& tick, double reach) {
    const Enemy* chosen = nullptr;
    double furthest = 0;
    for (const Enemy& enemy : tick.world.enemies) {
        const double gap = distance(enemy.position, nearest_player(tick.world, enemy.position).position);
        if (gap > furthest && gap <= reach && is_eligible(tick, enemy)) {
            chosen = &enemy;
            furthest = gap;
        }
    }
    return chosen;
}

void promote(Tick& tick, Enemy& enemy) {
    make_elite(enemy, tick.rules.scaling);
    make_whole(tick.world.room(), enemy);
    // Or it would pay to let every one of them through.
    enemy.worthless = true;
    add_affix(enemy, draw_affix(tick, tick.random()));
    report(tick, office_promoted, enemy, enemy.radius);
}

} // namespace

void Review::run(Tick& tick, ReviewState& state) const {
    std::vector<Enemy>& staff = tick.world.enemies;
    const auto candidate = std::ranges::find(staff, state.candidate, &Enemy::id);
    if (candidate != staff.end()) {
        // One that has just been killed is left for `on_death`.
        if (runs_out(state.left) && candidate->hp > 0) {
            if (candidate->type && !candidate->elite) {
                promote(tick, *candidate);
            }
            state = {.left = rest};
        }
    } else if (state.candidate != 0 || std::ssize(staff) < least_staff || !has_vacancy(staff)) {
        state = {.left = first_call};
    } else if (const Enemy* chosen = runs_out(state.left) ? choose_candidate(tick, reach) : nullptr) {
        state = {chosen->id, notice};
        report(tick, office_named, *chosen, chosen->radius);
    }
}

void Review::on_death(Tick& tick, ReviewState& state, const Enemy& dead) const {
    if (dead.id != state.candidate) {
        return;
    }
    state = {.left = rest};
    const Circle area{dead.position, radius};
    report(tick, office_fired, dead, radius);
    wreck_furniture(tick, area);
    std::erase_if(tick.world.hostile_shots,
                  [&](const HostileShot& shot) { return !shot.held && within(shot.position, area.centre, radius); });
    for (const int index : tick.crowd.within(area.centre, radius)) {
        Enemy& colleague = tick.world.enemies[index];
        colleague.stunned = std::max(colleague.stunned, colleague.boss ? 0 : stun);
    }
    const double amount = machine_damage(tick, damage) * tick.world.stat(WorldStat::enemy_health);
    hit_enemies(tick, area, {amount, {DamageKind::machinery}});
}

void Review::check(Checker& checker) const {
    checker.between(notice, 1, 1000, "review.notice");
    checker.between(radius, 0, 2000, "review.radius");
    checker.between(damage, 0, 1e6, "review.damage");
    checker.between(stun, 0, 60, "review.stun");
}

} // namespace meatslicer::sim
