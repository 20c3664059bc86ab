#include "meatslicer/sim/staging.hpp"
#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// No gauge reads the stat that it measures: each stages a fight and works the figure out from what happens.
namespace meatslicer::test::arsenal {
namespace {

using Build = FightSetup;

constexpr double popper_damage = 8;
constexpr int herd_size = 72;

Build against(Build build, std::vector<Foe> enemies, std::string_view weapon = {}) {
    build.enemies = std::move(enemies);
    build.weapon = weapon;
    build.infinite_ammo = true;
    return build;
}

/// The first hit of a Bone Popper on a dummy, after some preparation.
double first_hit(
    const Build& build, const std::function<void(Trial&)>& prepare = [](Trial&) {}) {
    Trial trial(against(build, {dummy(110)}));
    prepare(trial);
    trial.attack();
    trial.settle();
    return trial.hits().at(0);
}

double hit_ratio(const Build& build, const std::function<void(Trial&)>& prepare) {
    return first_hit(build, prepare) / first_hit(build);
}

bool lands(const Build& build) {
    Trial trial(build);
    trial.attack();
    trial.settle();
    return !trial.hits().empty();
}

double range(Build build) {
    build.at = {70, 320};
    const double reach =
        furthest(0, 800, [&](double gap) { return lands(against(build, {dummy(gap - 410)}, "cleaver_cadence")); });
    return (reach - 18) / 110;
}

double knockback(const Build& build) {
    Trial trial(against(build, {walker(80)}));
    trial.halt_enemies();
    trial.attack();
    trial.run(1.5);
    return trial.shift().x / glide / 90;
}

double pierce(const Build& build) {
    std::vector<Foe> queue;
    for (int place = 0; place < 10; ++place) {
        queue.push_back(dummy(80 + 20 * place));
    }
    Trial trial(against(build, queue));
    trial.attack();
    trial.settle();
    return static_cast<double>(trial.hits().size()) - 1;
}

double bounce(const Build& build) {
    Trial trial(build);
    trial.stat(Stat::range) = 100;
    trial.attack();
    trial.settle();
    return trial.count(EventKind::shot_bounced);
}

/// The target lies at a right angle from the muzzle.
double homing(const Build& build) {
    Trial trial(against(build, {dummy(64, 200)}));
    trial.attack();
    return core::angle_of(trial.world.shots.at(0).velocity) / (core::pi / 2) / sim::dt;
}

/// Of the last of several pulls, the shots that fly a certain way.
double shots_of_pull(const Build& build, int pulls, bool (*counts)(Vec2 velocity)) {
    Trial trial(build);
    for (int pull = 0; pull < pulls; ++pull) {
        trial.settle();
        trial.attack();
    }
    return static_cast<double>(
        std::ranges::count_if(trial.world.shots, [&](const sim::Shot& shot) { return counts(shot.velocity); }));
}

bool straight_ahead(Vec2 velocity) {
    return velocity.x > 0 && velocity.y == 0;
}

double ammo_spent(Build build) {
    build.weapon = "hemophage";
    Trial trial(build);
    trial.attack();
    return 70 - trial.player().arms.ammo;
}

double ammo_found(Build build) {
    build.weapon = "hemophage";
    Trial trial(build);
    trial.player().arms.ammo = 0;
    trial.collect({.kind = PickupKind::ammo});
    return trial.player().arms.ammo / 42;
}

double gem_speed(const Build& build, double gap) {
    Trial trial(build);
    sim::add_pickup(trial.world, {.position = middle + Vec2{gap, 0}, .amount = 1});
    trial.step();
    const std::vector<sim::Pickup>& left = trial.world.room().pickups;
    return left.empty() ? 1 : (middle.x + gap - left[0].position.x) / sim::dt;
}

double magnet_radius(const Build& build) {
    return furthest(0, 400, [&](double gap) { return gem_speed(build, gap) > 1e-6; });
}

/// Swings a cleaver through a fresh herd again and again. Returns the mean of `look` for each enemy.
double by_the_herd(const Build& build, double hp, int swings, const std::function<double(Trial&)>& look) {
    std::vector<Foe> herd;
    for (int place = 0; place < herd_size; ++place) {
        const Vec2 spot = core::heading(-1.35 + 2.7 * place / herd_size) * 120;
        herd.push_back(dummy(spot.x, spot.y, hp));
    }
    Trial trial(against(build, herd, "cleaver_cadence"));
    trial.stat(Stat::crit_chance) = Fight(build).world.players[0].stat(Stat::crit_chance);
    trial.player().max_hp = 1000;
    trial.input.fire = true;
    const sim::World start = trial.world;
    double total = 0;
    for (int swing = 0; swing < swings; ++swing) {
        trial.world.enemies = start.enemies;
        trial.world.players[0] = start.players[0];
        trial.world.pools.clear();
        trial.world.room().pickups.clear();
        trial.history.clear();
        trial.step();
        total += look(trial);
    }
    return total / (swings * herd_size);
}

double share_of_hits(const Build& build, bool (*shows)(const sim::Enemy&)) {
    return by_the_herd(build, 1e6, 100,
                       [&](Trial& trial) { return std::ranges::count_if(trial.world.enemies, shows); });
}

double dropped(Trial& trial, PickupKind kind) {
    return static_cast<double>(std::ranges::count(trial.world.room().pickups, kind, &sim::Pickup::kind));
}

/// Luck adds 3% to each of two drops. The same dice are thrown with and without it, so only the gain is sampled.
double luck(const Build& build) {
    const auto drops_a_kill = [](const Build& owner) {
        return by_the_herd(owner, 1, 150, [](Trial& trial) {
            return dropped(trial, PickupKind::ammo) + dropped(trial, PickupKind::heart);
        });
    };
    static const double without = drops_a_kill({});
    return (drops_a_kill(build) - without) / 0.06;
}

/// What one Bone Popper hit goes on to deal by another kind, as a multiple of the hit.
double follow_up(const Build& build, std::vector<Foe> enemies, DamageKind kind) {
    Trial trial(against(build, std::move(enemies)));
    trial.attack();
    trial.run(3);
    return trial.dealt(kind) / trial.hits().at(0);
}

double chain(const Build& build) {
    std::vector<Foe> line{dummy(80)};
    for (int place = 1; place < 9; ++place) {
        line.push_back(dummy(80 - 50 * place, 100));
    }
    return follow_up(build, line, DamageKind::chain) / 0.35;
}

/// An eruption comes every 7 - level hits.
double mortar(const Build& build) {
    Trial trial(against(build, {dummy(80), dummy(80, 40)}));
    int hits = 0;
    for (; hits < 7 && trial.damage_to(1) == 0; ++hits) {
        trial.attack();
    }
    return 7 - hits;
}

double expiry_shards(const Build& build) {
    Trial trial(build);
    trial.attack();
    trial.run_until([&] { return trial.world.shots.empty(); });
    return static_cast<double>(trial.world.shards.size());
}

/// What a kill deals to the victim's neighbour, before the damage stat.
double from_a_corpse(const Build& build, DamageKind kind) {
    Trial trial(against(build, {dummy(80, 0, 1), dummy(100, 10)}));
    trial.attack();
    trial.run(3);
    return trial.dealt(kind) / gauge(Stat::damage, build);
}

double corpse_pull_reach(const Build& build) {
    return furthest(0, 250, [&](double gap) {
        Trial trial(against(build, {dummy(80, 0, 1), walker(80, gap)}));
        trial.halt_enemies();
        trial.attack();
        trial.step();
        return trial.shift(1).y < 0;
    });
}

double haste_after_a_kill(const Build& build) {
    Trial trial(against(build, {dummy(70, 26, 1)}, "the_cauterizer"));
    trial.attack();
    return trial.pull_rate(2.9) * 0.05 - 1;
}

double armor(const Build& build) {
    constexpr int shots = 3000;
    Trial trial(build);
    for (int shot = 0; shot < shots; ++shot) {
        trial.player().hp = trial.player().max_hp;
        trial.take_hit();
    }
    return 1.0 * trial.count(EventKind::blocked) / shots;
}

double hurt_immunity(const Build& build) {
    Trial trial(build);
    trial.stat(Stat::armor) = 0;
    while (trial.count(EventKind::hurt) < 2) {
        trial.be_shot();
    }
    return trial.times(EventKind::hurt)[1] - trial.times(EventKind::hurt)[0];
}

/// How often something happens while the player is shot to death.
int before_death(const Build& build, EventKind kind) {
    Trial trial(build);
    trial.stat(Stat::armor) = 0;
    while (!trial.world.over()) {
        trial.take_hit();
    }
    return trial.count(kind);
}

double max_shield(const Build& build) {
    Trial trial(build);
    trial.player().shield = 0;
    sim::Events events;
    for (int floor = 2; floor < 8; ++floor) {
        sim::warp_to_floor(trial.world, stock(), floor, events);
    }
    return trial.player().shield;
}

double after(const Build& build, const std::function<double(Trial&)>& deed) {
    Trial trial(build);
    return deed(trial);
}

double room_heal(const Build& build, int rooms) {
    Trial trial(build);
    int healed = 0;
    for (int room = 0; room < rooms; ++room) {
        trial.player().hp = 1;
        trial.clear_room();
        healed += trial.player().hp - 1;
    }
    return 1.0 * healed / rooms;
}

/// What a Shambler takes for one touch.
double for_a_touch(const Build& build, DamageKind kind) {
    Trial trial(against(build, {walker(30)}));
    trial.step();
    return trial.dealt(kind);
}

struct Cuts {
    double a_second = 0;
    double damage = 0;
};

/// On a dummy that the knives only graze, so that each pass is one cut.
Cuts orbital_cuts(const Build& build) {
    Trial trial(against(build, {dummy(82)}));
    trial.run(20);
    const std::vector<double> cuts = trial.times(EventKind::hit);
    if (cuts.size() < 3) {
        return {};
    }
    return {static_cast<double>(cuts.size() - 2) / (cuts.back() - cuts[1]), trial.hits(DamageKind::orbital)[0]};
}

double aura_pulse(const Build& build, DamageKind kind, double period) {
    Trial trial(against(build, {dummy(50)}));
    trial.run(10 * period);
    return trial.dealt(kind) / 10;
}

std::optional<double> gauge_attacks(Stat stat, const Build& build) {
    switch (stat) {
    case Stat::damage: return first_hit(build) / popper_damage;
    case Stat::fire_rate: return Trial(build).pull_rate(20) * 0.6;
    case Stat::shot_speed:
        return after(build, [](Trial& trial) {
            trial.attack();
            return (trial.world.shots.at(0).position.x - middle.x - 64) / sim::dt / 540;
        });
    case Stat::range: return range(build);
    case Stat::size:
        return (furthest(0, 100, [&](double aside) { return lands(against(build, {dummy(150, aside)})); }) - 18) / 5;
    case Stat::knockback: return knockback(build);
    case Stat::crit_chance: return share_of_hits(build, [](const sim::Enemy& foe) { return foe.hp < foe.max_hp - 43; });
    case Stat::crit_damage: return hit_ratio(build, [](Trial& trial) { trial.stat(Stat::crit_chance) = 1; });
    case Stat::pierce: return pierce(build);
    case Stat::bounce: return bounce(build);
    case Stat::homing: return homing(build);
    case Stat::split: return shots_of_pull(build, 1, straight_ahead) - 1;
    case Stat::fan: return shots_of_pull(build, 1, [](Vec2 way) { return way.x > 0 && way.y != 0; }) / 2;
    case Stat::rear: return shots_of_pull(build, 1, [](Vec2 way) { return way.x < 0; });
    case Stat::choir_volleys: return shots_of_pull(build, 4, straight_ahead) - 1;
    case Stat::sidearm_volleys: return shots_of_pull(build, 1, straight_ahead);
    case Stat::ammo_efficiency: return 1 / ammo_spent(build);
    case Stat::ammo_cost: return ammo_spent(build);
    case Stat::orbitals:
    case Stat::orbital_speed: return orbital_cuts(build).a_second * core::tau / 3.2;
    case Stat::orbital_damage: return orbital_cuts(build).damage / 12;
    case Stat::thresher: return aura_pulse(build, DamageKind::thresher, 0.4);
    case Stat::grinder_aura: return aura_pulse(build, DamageKind::grinder_aura, 0.5);
    default: return {};
    }
}

std::optional<double> gauge_procs(Stat stat, const Build& build) {
    switch (stat) {
    case Stat::shards: return follow_up(build, {dummy(80)}, DamageKind::shard) / 0.4;
    case Stat::expiry_shards: return expiry_shards(build);
    case Stat::chain: return chain(build);
    case Stat::mortar: return mortar(build);
    case Stat::bleed: return follow_up(build, {dummy(80)}, DamageKind::bleed) / (0.45 * 2.2);
    case Stat::ignite_chance: return share_of_hits(build, [](const sim::Enemy& foe) { return foe.burn.time > 0; });
    case Stat::chill_chance: return share_of_hits(build, [](const sim::Enemy& foe) { return foe.slowed > 0; });
    case Stat::pull_chance: return share_of_hits(build, [](const sim::Enemy& foe) { return foe.velocity.x < 0; });
    case Stat::stun_chance:
    case Stat::stun_rating: return share_of_hits(build, [](const sim::Enemy& foe) { return foe.stunned > 0; });
    case Stat::acid_chance: return by_the_herd(build, 1e6, 100, [](Trial& trial) { return trial.world.pools.size(); });
    case Stat::execute_bonus: return hit_ratio(build, [](Trial& trial) { trial.enemy().hp *= 0.29; }) - 1;
    case Stat::burning_bonus:
        return hit_ratio(build, [](Trial& trial) { trial.enemy().burn = {9, 0, {DamageKind::burn}}; }) - 1;
    case Stat::lifesteal_chance: return by_the_herd(build, 1, 100, [](Trial& trial) { return trial.player().hp - 6; });
    case Stat::bonus_xp_chance:
        return by_the_herd(build, 1, 100, [](Trial& trial) { return dropped(trial, PickupKind::gem); }) - 1;
    case Stat::kill_blast: return from_a_corpse(build, DamageKind::kill_blast);
    case Stat::kill_burst: return from_a_corpse(build, DamageKind::kill_burst);
    case Stat::kill_pool: return from_a_corpse(build, DamageKind::kill_pool) / 2.5;
    case Stat::kill_pull: return corpse_pull_reach(build);
    case Stat::frenzy:
    case Stat::kill_rhythm: return haste_after_a_kill(build);
    default: return {};
    }
}

std::optional<double> gauge_body(Stat stat, const Build& build) {
    switch (stat) {
    case Stat::move_speed:
        return after(build, [](Trial& trial) {
            trial.input.set_move({1, 0});
            trial.run(0.5);
            return (trial.player().position.x - middle.x) / 89;
        });
    case Stat::armor: return armor(build);
    case Stat::hurt_immunity: return hurt_immunity(build);
    case Stat::hurt_penalty: return 6.0 / before_death(build, EventKind::hurt) - 1;
    case Stat::room_blocks: return before_death(build, EventKind::blocked);
    case Stat::revives: return before_death(build, EventKind::revived);
    case Stat::max_shield: return max_shield(build);
    case Stat::overshield:
        return after(build, [](Trial& trial) {
            for (int heart = 0; heart < 5; ++heart) {
                trial.collect({.kind = PickupKind::heart});
            }
            return trial.player().shield;
        });
    case Stat::last_cut: return hit_ratio(build, [](Trial& trial) { trial.player().hp = 1; });
    case Stat::pain_bonus: return hit_ratio(build, &Trial::take_hit) - 1;
    case Stat::thorns: return for_a_touch(build, DamageKind::thorns);
    case Stat::retaliation: return for_a_touch(build, DamageKind::retaliation);
    case Stat::heart_bonus:
        return after(build, [](Trial& trial) {
            trial.player().max_hp = 20;
            trial.player().hp = 1;
            trial.collect({.kind = PickupKind::heart});
            return trial.player().hp - 1;
        });
    case Stat::room_heal: return room_heal(build, 1);
    case Stat::room_heal_chance: return room_heal(build, 3000);
    case Stat::metronome:
        return after(build, [](Trial& trial) {
            for (int pull = 0; pull < 8; ++pull) {
                trial.attack();
            }
            return 6 - trial.player().hp;
        });
    default: return {};
    }
}

std::optional<double> gauge_fortune(Stat stat, const Build& build) {
    switch (stat) {
    case Stat::ammo_found: return ammo_found(build);
    case Stat::magnet: return magnet_radius(build) / 46;
    // At nine tenths of the radius a plain magnet pulls at 86.
    case Stat::magnet_pull: return gem_speed(build, 0.9 * magnet_radius(build)) / 86;
    case Stat::xp_gain:
        return after(build, [](Trial& trial) {
            trial.collect({.kind = PickupKind::gem, .amount = 1});
            return trial.player().xp;
        });
    case Stat::luck: return luck(build);
    case Stat::rerolls_per_level:
        return after(build, [](Trial& trial) {
            trial.player().rerolls = 0;
            trial.collect({.kind = PickupKind::gem, .amount = 12});
            return trial.player().rerolls;
        });
    case Stat::pressure_gain:
        return after(build, [](Trial& trial) {
            trial.clear_room();
            return (trial.world.pressure - 1) / 0.01;
        });
    case Stat::score_gain:
        return after(against(build, {dummy(80, 0, 1)}), [](Trial& trial) {
            trial.attack();
            return static_cast<double>(trial.world.score) / 10;
        });
    default: return {};
    }
}

} // namespace

double gauge(Stat stat, const FightSetup& build) {
    for (const auto family : {gauge_attacks, gauge_procs, gauge_body, gauge_fortune}) {
        if (const std::optional<double> figure = family(stat, build)) {
            return *figure;
        }
    }
    FAIL("no fight measures " << core::name_of(stat));
    return 0;
}

double gauge_margin(Stat stat) {
    switch (stat) {
    case Stat::crit_chance:
    case Stat::ignite_chance:
    case Stat::chill_chance:
    case Stat::acid_chance:
    case Stat::pull_chance:
    case Stat::stun_chance:
    case Stat::stun_rating:
    case Stat::lifesteal_chance:
    case Stat::bonus_xp_chance:
    case Stat::hurt_immunity: return 0.02;
    case Stat::armor:
    case Stat::room_heal_chance:
    case Stat::ammo_found:
    case Stat::magnet_pull: return 0.03;
    case Stat::luck:
    case Stat::kill_pull: return 0.1;
    default: return 0.011;
    }
}

int hits_to_fall(const FightSetup& build) {
    return before_death(build, EventKind::hurt) + before_death(build, EventKind::shield_hit);
}

} // namespace meatslicer::test::arsenal
