#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/party.hpp"
#include "sim/items/quirks/use.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

#include <utility>

// Each has one job. They pass over cover, and nothing hurts them.
namespace meatslicer::sim::quirks {
namespace {

/// From an enemy's edge.
constexpr double biting_gap = 15;

/// Each place has a bearing of its own, far from those before it.
void heel(const Use& use, Gadget& familiar, int place) {
    constexpr double golden_angle = 2.4;
    constexpr double gap = 54;
    constexpr double keenness = 5;
    const Vec2 spot = use.player.position + heading(golden_angle * (place + 1)) * gap;
    approach(familiar, spot, keenness * distance(familiar.position, spot));
}

bool close_in(const Use& use, Gadget& familiar, int prey) {
    return approach(familiar, use.enemy(prey).position, use.speed, use.enemy(prey).radius + biting_gap);
}

void bite(const Use& use, Gadget& familiar, int prey) {
    familiar.rest = use.rest;
    use.show(familiar.position, use.enemy(prey).position);
    use.cut(prey, use.enemy(prey).position - familiar.position);
}

/// It goes for whoever is nearest to its player, and hangs on.
void run_dog(const Use& use, Gadget& dog, int place) {
    const int prey = use.nearest(use.player.position);
    if (prey < 0) {
        heel(use, dog, place);
    } else if (close_in(use, dog, prey) && dog.rest == 0) {
        bite(use, dog, prey);
        Enemy& victim = use.enemy(prey);
        victim.slowed = victim.boss ? 0 : std::max(victim.slowed, use.time);
    }
}

void spit_ember(const Use& use, Gadget& fly) {
    count_down(fly.amount);
    if (const int prey = use && fly.amount == 0 ? use.nearest(fly.position) : -1; prey >= 0) {
        fly.amount = use.rest;
        afflict(use.enemy(prey).burn, {use.time, use.damage, use.source(DamageKind::burn)});
        use.show(fly.position, use.enemy(prey).position);
    }
}

void run_fly(const Use& use, Gadget& fly, int place) {
    constexpr double orbit = 44;
    const double angle = static_cast<double>(use.tick.world.play_ticks) * dt * use.speed;
    fly.position = use.player.position + heading(angle + core::tau * place / std::max(1, use.count)) * orbit;
    if (fly.rest == 0 && use.swallow_shots({fly.position, use.radius}, 1) > 0) {
        fly.rest = use.rest;
        use.show(fly.position);
    }
    spit_ember(use.also(Quirk::fireflies), fly);
}

Pickup* worth_fetching(const Use& use, const Gadget& rat) {
    World& world = use.tick.world;
    const bool wants_ammo =
        keeps_guns(use.player) || use.player.arms.ammo < ammo_capacity(world, use.tick.content, use.player);
    Pickup* nearest = nullptr;
    for (Pickup& pickup : world.room().pickups) {
        const bool is_free = is_loose(pickup.kind) && pickup.wait == 0 && pickup.price == 0 && pickup.blood_price == 0;
        const bool is_wanted = (pickup.kind != PickupKind::ammo || wants_ammo) &&
                               (pickup.kind != PickupKind::heart || use.player.hp < use.player.max_hp);
        if (is_free && is_wanted && is_open_to(pickup, use.player) &&
            (nearest == nullptr ||
             length_squared(pickup.position - rat.position) < length_squared(nearest->position - rat.position))) {
            nearest = &pickup;
        }
    }
    return nearest;
}

/// It takes along every gem and coin within its radius.
void carry_home(const Use& use, Gadget& rat, Pickup& prize) {
    if (std::exchange(rat.subject, prize.id) != prize.id) {
        use.show(rat.position);
    }
    approach(rat, use.player.position, use.speed);
    for (Pickup& pickup : use.tick.world.room().pickups) {
        const bool is_change = is_currency(pickup.kind) && pickup.wait == 0 && pickup.price == 0;
        if (&pickup == &prize || (is_change && within(pickup.position, rat.position, use.radius))) {
            pickup.position = rat.position;
        }
    }
}

void run_rat(const Use& use, Gadget& rat, int place) {
    const Use plague = use.also(Quirk::plague_rat);
    const int prey = plague ? use.tick.crowd.nearest(rat.position, core::canvas_size.x) : -1;
    if (Pickup* prize = worth_fetching(use, rat)) {
        if (within(rat.position, prize->position, use.speed * dt + 1)) {
            carry_home(use, rat, *prize);
        } else {
            approach(rat, prize->position, use.speed);
        }
    } else if (prey >= 0) {
        close_in(use, rat, prey);
    } else {
        heel(use, rat, place);
    }
    if (prey >= 0 && rat.rest == 0) {
        rat.rest = plague.rest;
        leave_pool(use.tick, {.source = plague.source(DamageKind::acid),
                              .position = rat.position,
                              .radius = plague.radius,
                              .rate = plague.damage,
                              .life = plague.time});
        plague.show(rat.position);
    }
}

void run_piglet(const Use& use, Gadget& piglet, int place) {
    if (!is_fight_on(use.tick)) {
        heel(use, piglet, place);
        return;
    }
    approach(piglet, use.tick.world.room().bounds.clamp(use.player.aim_point), use.speed);
    const EnemySet hearers = use.tick.crowd.within(piglet.position, use.radius);
    if (piglet.rest > 0 || hearers.empty()) {
        return;
    }
    piglet.rest = use.rest;
    use.show(piglet.position);
    for (const int index : hearers) {
        const double haul = distance(use.enemy(index).position, piglet.position) * std::min(use.share, 1.0);
        pull_toward(use.tick, use.enemy(index), piglet.position, speed_to_slide(haul));
        use.stun(index);
    }
    if (const Use roast = use.also(Quirk::hog_roast)) {
        roast.place({.position = piglet.position, .life = roast.time}, use.count);
    }
}

/// It stays put through a fight, and hops to where each dash began.
void run_head(const Use& use, Gadget& head, int place) {
    constexpr double gap_between_heads = 26;
    if (const std::optional<Vec2>& from = use.tick.scratch[use.player.index].dashed_from) {
        head.previous = head.position = *from + right_of(use.player.aim) * (gap_between_heads * (place % 2));
    } else if (!is_fight_on(use.tick)) {
        heel(use, head, place);
    }
    const int prey = use.nearest(head.position);
    const Vec2 mark = prey >= 0 ? use.enemy(prey).position : use.player.aim_point;
    if (prey >= 0 && head.rest == 0) {
        head.rest = use.rest;
        use.dart(head.position, mark - head.position);
        use.show(head.position, mark);
    }
    if (const Use mouth = use.also(Quirk::big_mouth);
        mouth.is_rested() && mouth.swallow_shots({head.position, mouth.radius}, 1) > 0 && mouth.claim()) {
        mouth.dart(head.position, mark - head.position, true);
        mouth.show(head.position);
    }
}

/// It drinks from the stoutest, a `share` of an HP a sip, and brings it home no more often than its `time`.
void run_leech(const Use& use, Gadget& leech, int place) {
    Player& player = use.player;
    if (leech.amount >= 1 && player.hp < player.max_hp && use.is_rested()) {
        if (approach(leech, player.position, use.speed, biting_gap)) {
            leech.amount = 0;
            player.quirks.rests[use.quirk] = use.time;
            heal(use.tick, player, 1);
        }
        return;
    }
    int host = index_in_crowd(use.tick, leech.subject);
    host = host >= 0 ? host : best_of(use.tick.crowd.everyone(), [&](int index) { return use.enemy(index).hp; });
    if (host < 0) {
        heel(use, leech, place);
        return;
    }
    leech.subject = use.enemy(host).id;
    if (approach(leech, use.enemy(host).position, use.speed, use.enemy(host).radius / 2) && leech.rest == 0) {
        leech.amount = std::min(leech.amount + use.share, 1.0);
        bite(use, leech, host);
    }
}

/// On a string of its own gut, which only pulls.
void swing(const Use& use, Gadget& pudding) {
    constexpr double slack = 62;
    constexpr double longest = 190;
    constexpr double stiffness = 30;
    constexpr double kept = 0.988;
    constexpr double top_speed = 900;
    const Vec2 string = use.player.position - pudding.position;
    pudding.velocity =
        (pudding.velocity + normalized(string) * (std::max(0.0, length(string) - slack) * stiffness * dt)) * kept;
    pudding.velocity = normalized(pudding.velocity, {}) * std::min(length(pudding.velocity), top_speed);
    pudding.position = use.player.position - normalized(string) * std::min(length(string), longest);
    const Vec2 next = pudding.position + pudding.velocity * dt;
    pudding.position = use.tick.world.room().bounds.clamp(next);
    pudding.velocity = bounced(pudding.velocity, normalized(pudding.position - next, {}));
}

void run_pudding(const Use& use, Gadget& pudding) {
    swing(use, pudding);
    const EnemySet touched = use.tick.crowd.within(pudding.position, use.radius);
    pudding.struck = pudding.struck & touched;
    if (length(pudding.velocity) < use.speed) {
        return;
    }
    for (const int index : touched - pudding.struck) {
        pudding.struck.add(index);
        use.show(pudding.position, use.enemy(index).position);
        use.cut(index, pudding.velocity);
        shove(use.enemy(index), pudding.velocity);
        if (const Use wrecker = use.also(Quirk::wrecking_ball); wrecker.claim()) {
            wrecker.burst(pudding.position);
            wrecker.swallow_shots({pudding.position, wrecker.radius});
        }
    }
}

void run_swarm(const Use& use, Gadget& swarm) {
    approach(swarm, is_fight_on(use.tick) ? use.player.aim_point : use.player.position, use.speed);
    const EnemySet covered = use.tick.crowd.within(swarm.position, use.radius);
    if (swarm.rest == 0 && !covered.empty()) {
        swarm.rest = use.rest;
        use.show(swarm.position);
        for (const int index : covered) {
            use.cut(index, {});
        }
    }
}

} // namespace

/// It dives at whoever hangs furthest back.
void run_crow(const Use& use, Gadget& crow, int place) {
    const auto gap = [&](int index) { return length_squared(use.enemy(index).position - use.player.position); };
    int prey = index_in_crowd(use.tick, crow.subject);
    prey = prey >= 0 ? prey : best_of(use.tick.crowd.everyone(), gap);
    if (prey < 0 || crow.rest > 0) {
        heel(use, crow, place);
        return;
    }
    crow.subject = use.enemy(prey).id;
    if (close_in(use, crow, prey)) {
        crow.subject = 0;
        bite(use, crow, prey);
        use.also(Quirk::carrion_crow).stun(prey);
    }
}

void run_familiar(const Use& use, Gadget& familiar, int place) {
    switch (use.quirk) {
    case Quirk::stray: run_dog(use, familiar, place); break;
    case Quirk::blowfly: run_fly(use, familiar, place); break;
    case Quirk::larder_rat: run_rat(use, familiar, place); break;
    case Quirk::carrion_crow: run_crow(use, familiar, place); break;
    case Quirk::squealer: run_piglet(use, familiar, place); break;
    case Quirk::spare_head: run_head(use, familiar, place); break;
    case Quirk::pet_leech: run_leech(use, familiar, place); break;
    case Quirk::black_pudding: run_pudding(use, familiar); break;
    case Quirk::the_host: run_swarm(use, familiar); break;
    default: heel(use, familiar, place); break;
    }
}

} // namespace meatslicer::sim::quirks
