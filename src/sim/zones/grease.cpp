#include "sim/zones/grease.hpp"

#include "meatslicer/sim/fire.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

/// It takes a foot in the fire, as with any hostile ground.
constexpr double foot_share = 0.5;
/// Grease that lands this near a patch joins it.
constexpr double least_gap = 17;
constexpr int most_in_a_spill = 160;
constexpr int ticks_between_shrugs = 60;

bool can_catch(const GreasePatch& patch) {
    return patch.age >= 0 && !patch.has_caught();
}

/// The fire that gets there first is the one that counts.
void send_fire(GreasePatch& patch, double delay, Attacker attacker, int lighter = nobody) {
    if (!patch.lit || *patch.lit < -delay) {
        patch.lit = -delay;
        patch.attacker = attacker;
        patch.attacker.how = HarmKind::fire;
        patch.lighter = lighter;
    }
}

void pass_fire(const Blaze& blaze, const GreasePatch& from, GreasePatch& to) {
    if (within(from.position, to.position, 2 * patch_radius) && from.has_caught() && can_catch(to)) {
        send_fire(to, std::max(dt, distance(from.position, to.position) / blaze.pace), from.attacker, from.lighter);
    }
}

bool is_floor(const Room& room, Vec2 place) {
    const auto covers = [&](const Prop& prop) { return gap_to(prop.outline(), place) < 0; };
    return room.bounds.contains(place) && std::ranges::none_of(room.props, covers);
}

void age_patch(Grease& grease, GreasePatch& patch) {
    const bool was_there = patch.age > 0;
    patch.age += dt;
    if (!was_there && patch.age > 0) {
        for (const GreasePatch& other : grease.patches) {
            pass_fire(grease.blaze, other, patch);
        }
    }
    if (!patch.lit) {
        return;
    }
    const bool had_caught = *patch.lit > 0;
    *patch.lit += dt;
    if (!had_caught && *patch.lit > 0) {
        for (GreasePatch& other : grease.patches) {
            pass_fire(grease.blaze, patch, other);
        }
    }
}

void clear_away(Grease& grease, bool is_calm) {
    const Blaze& blaze = grease.blaze;
    const auto is_spent = [&](const GreasePatch& patch) {
        return patch.lit && (is_calm || *patch.lit >= blaze.warning + blaze.life);
    };
    std::erase_if(grease.patches, [&](const GreasePatch& patch) {
        return !patch.seeps && (is_spent(patch) || (!patch.lit && patch.age > blaze.keeps));
    });
    for (GreasePatch& patch : grease.patches) {
        if (is_spent(patch)) {
            patch = {.position = patch.position, .age = -blaze.seeps_in, .seeps = true};
        }
    }
}

bool is_on_the_ground(const Enemy& enemy) {
    return enemy.stance != Stance::gone && enemy.stance != Stance::leaping && enemy.sigil == 0;
}

void catch_from_other_fires(Tick& tick) {
    const World& world = tick.world;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.burn.time > 0 && is_on_the_ground(enemy)) {
            light_grease(tick, {enemy.position, enemy.radius * foot_share}, {}, enemy.burn.source.owner);
        }
    }
    for (const Pool& pool : world.pools) {
        if (heat_of(tick.content, pool.source) != Heat::none) {
            light_grease(tick, {pool.position, pool.radius * foot_share}, {}, pool.source.owner);
        }
    }
    for (const Shot& shot : world.shots) {
        if (heat_of(tick.content, shot.source) != Heat::none) {
            light_grease(tick, {shot.position, 0}, {}, shot.source.owner);
        }
    }
    for (const Hazard& hazard : world.hazards) {
        if (hazard.attacker.how == HarmKind::fire && hazard.warning <= 0) {
            light_grease(tick, {hazard.position, hazard.radius * foot_share}, hazard.attacker);
        }
    }
}

void burn_enemies(Tick& tick) {
    const Blaze& blaze = tick.world.grease.blaze;
    EnemySet in_the_fire;
    for (const GreasePatch& patch : tick.world.grease.patches) {
        if (patch.burns(blaze)) {
            for (const int index : tick.crowd.within(patch.position, patch_radius, foot_share)) {
                const Enemy& enemy = tick.world.enemies[index];
                if (is_on_the_ground(enemy) && !(enemy.boss && enemy.boss == patch.attacker.boss)) {
                    in_the_fire.add(index);
                }
            }
        }
    }
    const double damage = machine_damage(tick, blaze.damage) * tick.world.stat(WorldStat::enemy_health) * dt;
    for (const int index : in_the_fire) {
        const Enemy& enemy = tick.world.enemies[index];
        if (!enemy.type || !tick.content[enemy.type].fireproof) {
            deal_damage(tick, Victim::enemy(index),
                        {damage * (enemy.boss ? blaze.boss_share : 1), {DamageKind::machinery}});
        } else if (tick.world.play_ticks % ticks_between_shrugs == 0) {
            tick.emit_thinned(event_about(EventKind::shrugged, enemy));
        }
    }
}

void burn_players(Tick& tick) {
    const Blaze& blaze = tick.world.grease.blaze;
    for (const Player* player : tick.players) {
        const Circle foot{player->position, tick.rules.player.radius * foot_share};
        const auto can_hurt = [&](const GreasePatch& patch) {
            return patch.burns(blaze) && !is_a_friends_doing(patch.lighter, player->index);
        };
        if (const GreasePatch* fire = patch_under(tick.world, foot, can_hurt)) {
            deal_damage(tick, Victim::player(player->index),
                        {.harm = Harm{blaze.harm, fire->position, fire->attacker}});
        }
    }
}

/// A row of fire is seen as one thing.
bool extend(Danger& row, const Danger& next) {
    constexpr double longest = 6 * patch_pitch;
    constexpr double crookedness = 8;
    const Vec2 end = row.position + row.bar;
    if (!within(end, next.position, 2 * patch_radius) || !within(row.position, next.position, longest) ||
        !within(end, nearest_on_segment(row.position, next.position, end), crookedness)) {
        return false;
    }
    row.bar = next.position - row.position;
    row.from = std::min(row.from, next.from);
    row.until = std::max(row.until, next.until);
    row.age = std::max(row.age, next.age);
    return true;
}

} // namespace

void Blaze::check(Checker& checker) const {
    checker.between(pace, 1, 4000, "blaze.pace");
    checker.between(warning, 0, 60, "blaze.warning");
    checker.between(life, 0, 60, "blaze.life");
    checker.between(harm, 1, 1000, "blaze.harm");
    checker.between(damage, 0, 1e6, "blaze.damage");
    checker.between(boss_share, 0, 1000, "blaze.boss_share");
    checker.between(keeps, 0, 1000, "blaze.keeps");
    checker.between(seeps_in, 0, 1000, "blaze.seeps_in");
}

void spill(Tick& tick, Vec2 place, const Spill& how) {
    std::vector<GreasePatch>& patches = tick.world.grease.patches;
    auto patch = std::ranges::find_if(patches, [&](const GreasePatch& other) {
        return within(other.position, place, least_gap) && (other.age >= -how.delay || !other.seeps);
    });
    if (patch == patches.end()) {
        if (std::ssize(patches) >= max_patches || !is_floor(tick.world.room(), place)) {
            return;
        }
        patch = patches.insert(patch, {.position = place, .age = -how.delay, .seeps = how.seeps});
    }
    // Fresh grease keeps an old patch from drying, without its being seen to land again.
    patch->age = std::min(patch->age, 1.0);
    if (how.lit_by) {
        send_fire(*patch, std::max(how.delay, -patch->age), *how.lit_by);
    }
}

void spill_line(Tick& tick, Vec2 from, Vec2 to, double speed, const Spill& how) {
    const Vec2 along = normalized(to - from);
    for (int index = 0; index < most_in_a_spill && index * patch_pitch <= distance(from, to); ++index) {
        Spill later = how;
        later.delay += index * patch_pitch / std::max(patch_pitch, speed);
        spill(tick, from + along * (index * patch_pitch), later);
    }
}

void spill_puddle(Tick& tick, Vec2 centre, double radius) {
    const double ring = std::clamp(radius - patch_radius, 0.0, 2 * patch_radius);
    const int count = static_cast<int>(core::tau * ring / patch_pitch);
    spill(tick, centre);
    for (int index = 0; index < count; ++index) {
        spill(tick, centre + heading(core::tau * index / count) * ring);
    }
}

bool light_grease(Tick& tick, const Circle& area, Attacker attacker, int lighter) {
    if (tick.world.room().cleared) {
        return false;
    }
    bool has_lit = false;
    bool is_new = true;
    for (GreasePatch& patch : tick.world.grease.patches) {
        if (within(patch.position, area.centre, area.radius + patch_radius)) {
            is_new = is_new && !patch.lit;
            if (can_catch(patch)) {
                send_fire(patch, 0, attacker, lighter);
                has_lit = true;
            }
        }
    }
    if (has_lit && is_new) {
        tick.emit({.kind = EventKind::rule_acted, .position = area.centre, .deed = grease_caught});
    }
    return has_lit;
}

void run_grease(Tick& tick) {
    Grease& grease = tick.world.grease;
    if (grease.patches.empty()) {
        return;
    }
    for (GreasePatch& patch : grease.patches) {
        age_patch(grease, patch);
    }
    clear_away(grease, tick.world.room().cleared);
    catch_from_other_fires(tick);
    burn_enemies(tick);
    burn_players(tick);
}

void list_grease_dangers(const World& world, Dangers& dangers) {
    constexpr double nearby = 260;
    const Blaze& blaze = world.grease.blaze;
    const std::size_t before = dangers.size();
    for (const GreasePatch& patch : world.grease.patches) {
        if (!patch.has_caught() || !within(patch.position, nearest_player(world, patch.position).position, nearby)) {
            continue;
        }
        const double lit = patch.lit.value_or(0);
        const Danger danger{.position = patch.position,
                            .radius = patch_radius,
                            .from = blaze.warning - lit,
                            .until = blaze.warning + blaze.life - lit,
                            .age = lit,
                            .harm = blaze.harm};
        if (dangers.size() == before || !extend(dangers[dangers.size() - 1], danger)) {
            dangers.push(danger);
        }
    }
}

void check_grease(Checker& check, const World& world) {
    world.grease.blaze.check(check);
    check.at_most(world.grease.patches, max_patches, "grease.patches");
    check.each("grease.patches", world.grease.patches, [&](const GreasePatch& patch) {
        check.require(world.room().bounds.contains(patch.position), "position", "lies outside the room");
    });
}

} // namespace meatslicer::sim
