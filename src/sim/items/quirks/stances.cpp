#include "meatslicer/sim/guns.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/items/quirks/use.hpp"

// Quirks that watch how a player stands, moves and is threatened.
namespace meatslicer::sim::quirks {
namespace {

constexpr int most_falling = 16;

bool is_still(const Player& player) {
    constexpr double creep = 20;
    return length(player.velocity) < creep;
}

/// Its store is the time that it has spent, which walking wins back.
void stop_the_clock(const Use& use) {
    double& spent = use.store();
    if (!is_still(use.player) || !is_fight_on(use.tick)) {
        count_down(spent);
    } else if (spent < use.time) {
        spent += dt;
        slow_the_room(use);
        if (use.claim()) {
            use.show(use.player.position);
        }
    }
}

void dig_in(const Use& use) {
    if (!is_still(use.player) || !is_fight_on(use.tick)) {
        use.store() = 0;
    } else if (use.build_up()) {
        use.show(use.player.position);
    }
}

void stamp(const Use& use) {
    if (!is_still(use.player) && is_fight_on(use.tick) && use.build_up()) {
        use.store() = 0;
        use.burst(use.player.position);
    }
}

void hone(const Use& use) {
    use.build_up();
}

/// The blade sinks again while the crosshair is off.
void hoist_blade(const Use& use) {
    const EnemySet beneath = use.tick.crowd.within(use.player.aim_point, use.radius);
    if (beneath.empty()) {
        count_down(use.store());
    } else if (use.build_up()) {
        use.store() = 0;
        use.burst(use.player.aim_point);
    }
}

/// It takes the one nearest to the crosshair. A boss is only rapped, and goes on with its attack.
void hook_by_the_neck(const Use& use) {
    constexpr double arms_length = 130;
    constexpr double time_in_sight = 0.4;
    const Player& player = use.player;
    EnemySet rearing;
    for (const int index : use.tick.crowd.within(player.aim_point, use.radius)) {
        if (is_about_to_attack(use.tick.world, use.enemy(index))) {
            rearing.add(index);
        }
    }
    const int caught =
        best_of(rearing, [&](int index) { return -distance(use.enemy(index).position, player.aim_point); });
    if (caught < 0 || !use.claim()) {
        return;
    }
    Enemy& enemy = use.enemy(caught);
    use.show(enemy.position, player.position);
    use.place({.position = enemy.position, .life = time_in_sight, .subject = enemy.id}, 1);
    if (enemy.type) {
        break_off(enemy);
        enemy.move_cooldown = move_of(enemy, use.tick.content[enemy.type]).interval;
        const Vec2 way = player.position - enemy.position;
        shove(enemy, normalized(way) * speed_to_slide((length(way) - arms_length) * std::min(use.share, 1.0)));
        use.stun(caught);
    }
    use.hurt(caught, use.damage);
}

void deliver_block(const Use& use) {
    constexpr Vec2 ahead_and_aside{90, 70};
    constexpr double clearance = 64;
    constexpr double mass = 120;
    Room& room = use.tick.world.room();
    const Vec2 inward = normalized(room.bounds.centre() - use.player.position);
    const Vec2 spot = safe_spot(room, use.player.position + rotated(ahead_and_aside, inward), clearance);
    room.bodies.add({.position = room.bounds.clamp(spot), .mass = mass, .hp = std::max(1.0, use.damage)});
    use.show(spot);
}

void lean_on_cover(const Use& use) {
    const World& world = use.tick.world;
    if (world.visit.time <= dt && !world.room().cleared) {
        deliver_block(use);
    }
    if (is_by_cover(world.room(), use.player.position, use.radius)) {
        double& sure = use.player.timers[Timer::sure_crits];
        sure = std::max(sure, use.time);
    }
}

/// A shot that is passing its nearest, or an enemy, within the gap and yet not touching.
std::optional<Vec2> find_near_miss(const Use& use) {
    const Vec2 at = use.player.position;
    const double body = use.tick.rules.player.radius;
    for (const HostileShot& shot : use.tick.world.hostile_shots) {
        const Vec2 offset = shot.position - at;
        const bool is_abreast = dot(offset, shot.velocity) <= 0 && dot(offset + shot.velocity * dt, shot.velocity) > 0;
        const double gap = length(offset) - body - shot.radius;
        if (is_abreast && gap > 0 && gap <= use.radius) {
            return shot.position;
        }
    }
    const EnemySet brushed = use.tick.crowd.within(at, body + use.radius) - use.tick.crowd.within(at, body);
    if (use.store() == 0 && !brushed.empty()) {
        use.store() = use.time;
        return use.tick.crowd.position(*brushed);
    }
    return std::nullopt;
}

void shave(const Use& use) {
    count_down(use.store());
    const Use bumps = use.also(Quirk::goose_bumps);
    if (const std::optional<Vec2> miss = use.is_rested() ? find_near_miss(use) : std::nullopt; miss && use.claim()) {
        use.dart(use.player.position, use.player.aim, true);
        use.show(*miss, use.player.position);
        if (bumps.claim()) {
            bumps.store() = bumps.time;
            bumps.show(use.player.position);
        }
    }
    if (bumps && bumps.store() > 0) {
        count_down(bumps.store());
        slow_the_room(bumps);
    }
}

/// For a butcher who keeps guns, the first other that he has found.
WeaponRef holstered(const Player& player, const Content& content) {
    const Arms& arms = player.arms;
    for (const Gun& gun : arms.bandolier.guns) {
        if (gun.found && gun.weapon != weapon_in_hand(player, content)) {
            return gun.weapon;
        }
    }
    return arms.special && !arms.special_in_hand ? arms.special : sidearm_of(player, content);
}

/// It works the holstered weapon, at its share of a special's pace and for no ammo.
void work_third_arm(const Use& use) {
    const Player& player = use.player;
    const Content& content = use.tick.content;
    const Use mind = use.also(Quirk::mind_of_its_own);
    const int prey = mind ? mind.nearest(player.position) : -1;
    if (!use.is_rested() || (prey < 0 && !player.arms.firing)) {
        return;
    }
    const WeaponRef weapon = holstered(player, content);
    const double share = use.share + mind.share;
    const double pace = (content[weapon].magazine > 0 ? share : use.speed * share) * player.stat(Stat::fire_rate);
    use.player.quirks.rests[use.quirk] = content[weapon].interval / std::max(pace, dt);
    (prey >= 0 ? mind : use)
        .fire(weapon, player.position - right_of(player.aim) * use.radius,
              prey >= 0 ? use.enemy(prey).position : player.aim_point, power_of(use, weapon));
}

void hang_tag(const Use& use) {
    const auto appeal = [&](int index) { return length_squared(use.enemy(index).position - use.player.position); };
    EnemySet goods;
    for (const int index : use.is_rested() ? use.tick.crowd.everyone() : EnemySet{}) {
        if (!use.enemy(index).boss && !use.enemy(index).worthless) {
            goods.add(index);
        }
    }
    if (const int chosen = best_of(goods, appeal); chosen >= 0 && use.claim()) {
        use.place({.position = use.enemy(chosen).position, .life = use.time, .subject = use.enemy(chosen).id}, 1);
    }
}

void share_the_pain(const Use& use) {
    if (use.store() <= 0 || !use.claim()) {
        return;
    }
    constexpr int most_shown = 6;
    int shown = 0;
    for (const int index : use.tick.crowd.everyone()) {
        if (shown++ < most_shown) {
            use.show(use.enemy(index).position);
        }
        deal_damage(use.tick, Victim::enemy(index), {use.store(), use.source(DamageKind::bleed)});
    }
    use.store() = 0;
}

void throw_knives(const Use& use) {
    const int prey = use.nearest(use.player.position);
    if (prey < 0 || !use.claim()) {
        return;
    }
    for (int knife = 0; knife < std::min(orbital_count(use.player), use.count); ++knife) {
        const Vec2 from = orbital_knife(use.player, use.tick.content, knife).centre;
        use.dart(from, use.enemy(prey).position - from);
        use.show(from);
    }
}

void bristle(const Use& use) {
    if (!use.tick.crowd.within(use.player.position, use.radius).empty() && use.claim()) {
        use.ring_of_darts(use.player.position);
    }
}

/// Drops something on up to `count` of those who pass.
template <class Filter>
void drop_on(const Use& use, Filter passes) {
    int left = use.is_rested() ? std::min(use.count, most_falling) : 0;
    for (const int index : use.tick.crowd.everyone()) {
        if (const Enemy& enemy = use.enemy(index); left > 0 && passes(enemy)) {
            --left;
            use.claim();
            use.place({.position = enemy.position, .life = use.time, .subject = enemy.id}, most_falling);
        }
    }
}

void crush_the_weak(const Use& use) {
    drop_on(use, [&](const Enemy& enemy) { return enemy.hp < enemy.max_hp * use.share; });
}

void greet_newcomers(const Use& use) {
    constexpr double newness = 0.1;
    drop_on(use, [&](const Enemy& enemy) { return enemy.age < newness; });
}

struct Watch {
    Quirk quirk;
    void (*run)(const Use&);
};

constexpr auto watches = std::to_array<Watch>({{Quirk::closing_time, stop_the_clock},
                                               {Quirk::dug_in, dig_in},
                                               {Quirk::heavy_tread, stamp},
                                               {Quirk::whetstone, hone},
                                               {Quirk::guillotine, hoist_blade},
                                               {Quirk::drovers_crook, hook_by_the_neck},
                                               {Quirk::piano_wire, trail_wire},
                                               {Quirk::chopping_block, lean_on_cover},
                                               {Quirk::close_shave, shave},
                                               {Quirk::third_arm, work_third_arm},
                                               {Quirk::price_tag, hang_tag},
                                               {Quirk::effigy, share_the_pain},
                                               {Quirk::knife_thrower, throw_knives},
                                               {Quirk::hedgehog, bristle},
                                               {Quirk::ton_of_bricks, crush_the_weak},
                                               {Quirk::opening_cut, greet_newcomers}});

} // namespace

void run_stances(Tick& tick, Player& player) {
    for (const Watch& watch : watches) {
        if (knows(player, watch.quirk)) {
            watch.run({tick, player, watch.quirk});
        }
    }
}

} // namespace meatslicer::sim::quirks
