#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/items/quirks/use.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

// What each gadget does while it lasts, and as it ends.
namespace meatslicer::sim::quirks {
namespace {

constexpr int most_of_a_familiar = 8;
constexpr int most_carcasses = 12;
constexpr double carcass_radius = 22;
/// What is tossed cannot be picked up until it lands.
constexpr double toss_time = 0.35;

void muster(Tick& tick, Player& player) {
    for (const Quirk kind : familiars) {
        const Use use(tick, player, kind);
        int missing = player.is_standing() ? std::min(use.count, most_of_a_familiar) : 0;
        for (Gadget& gadget : tick.world.gadgets) {
            if (gadget.quirk == kind && gadget.owner == player.index) {
                gadget.life = missing-- > 0 ? 1 : 0;
            }
        }
        for (; missing > 0; --missing) {
            // Twins take turns.
            use.place({.position = player.position, .rest = use.rest * (missing - 1) / use.count}, most_of_a_familiar);
        }
    }
}

void rebound(const Use& pinball, Gadget& carcass, const Obstruction& stop) {
    if (!pinball || carcass.amount >= pinball.count) {
        carcass.life = 0;
        return;
    }
    const int prey = pinball.nearest(carcass.position);
    const double speed = length(carcass.velocity);
    const Vec2 aimed =
        prey >= 0 ? normalized(pinball.enemy(prey).position - carcass.position) * speed : carcass.velocity;
    carcass.velocity = bounced(aimed, stop.normal);
    carcass.life = pinball.time;
    carcass.struck = {};
    ++carcass.amount;
    pinball.show(carcass.position);
}

void skid(const Use& use, Gadget& carcass) {
    const Vec2 next = carcass.position + carcass.velocity * dt;
    const std::optional<Obstruction> stop = obstruction(use.tick.world, use.tick.content, carcass.position, next);
    carcass.position = stop ? lerp(carcass.position, next, stop->share) + stop->normal : next;
    for (const int index : use.tick.crowd.within(carcass.position, carcass_radius) - carcass.struck) {
        carcass.struck.add(index);
        use.show(use.enemy(index).position);
        use.hurt(index, use.damage, carcass.velocity);
        shove(use.enemy(index), carcass.velocity);
    }
    if (stop) {
        rebound(use.also(Quirk::pinball), carcass, *stop);
    }
}

void shamble(const Use& use, Gadget& puppet) {
    constexpr double swing_time = 0.6;
    const int prey = use.tick.crowd.nearest(puppet.position, core::canvas_size.x);
    if (prey < 0 || !approach(puppet, use.enemy(prey).position, use.speed, use.enemy(prey).radius + use.radius / 2) ||
        puppet.rest > 0) {
        return;
    }
    puppet.rest = swing_time;
    use.show(puppet.position, use.enemy(prey).position);
    for (const int index : use.tick.crowd.within(puppet.position, use.radius)) {
        use.cut(index, use.enemy(index).position - puppet.position);
    }
}

/// It rides on its enemy. Says whether that one is still there.
bool ride(const Use& use, Gadget& gadget) {
    const Enemy* enemy = find_enemy(use.tick.world, gadget.subject);
    gadget.position = enemy != nullptr ? enemy->position : gadget.position;
    return enemy != nullptr;
}

bool is_picked_up(const Use& use, Gadget& gadget) {
    if (gadget.age < toss_time) {
        gadget.position += gadget.velocity * dt;
        return false;
    }
    if (!use.player.is_standing() || !within(gadget.position, use.player.position, use.tick.rules.pickups.reach)) {
        return false;
    }
    gadget.life = 0;
    use.show(gadget.position);
    return true;
}

void eat(const Use& use, Gadget& meal) {
    if (is_picked_up(use, meal) && ++use.store() >= use.count) {
        use.store() = 0;
        heal(use.tick, use.player, 1);
    }
}

void carry_on(const Use& use, Gadget& gadget, int place) {
    switch (use.quirk) {
    case Quirk::skittles:
    case Quirk::the_toad: skid(use, gadget); break;
    case Quirk::meat_puppet: shamble(use, gadget); break;
    case Quirk::murder: run_crow(use, gadget, place); break;
    case Quirk::empty_threat: gadget.position += gadget.velocity * dt; break;
    case Quirk::drovers_crook:
    case Quirk::opening_cut:
    case Quirk::ton_of_bricks: ride(use, gadget); break;
    case Quirk::price_tag: gadget.life = ride(use, gadget) ? gadget.life : 0; break;
    case Quirk::long_pork:
    case Quirk::doggy_bag: eat(use, gadget); break;
    case Quirk::bag_of_bones: is_picked_up(use, gadget); break;
    default: break;
    }
}

void blow(const Use& use, const Gadget& bomb) {
    explode(use.tick, {bomb.position, use.radius}, {use.damage, use.source(), {}, true});
    use.show(bomb.position);
}

void run_out(const Use& use, const Gadget& gadget) {
    switch (use.quirk) {
    case Quirk::parting_gift:
    case Quirk::string_of_bangers: blow(use, gadget); break;
    case Quirk::empty_threat:
        blow(use, gadget);
        // A gun that loads from the pockets could be emptied for ever in a quiet room.
        if (const Use deposit = use.also(Quirk::deposit); !use.tick.world.room().cleared && deposit.claim()) {
            toss(use.tick, {.kind = PickupKind::ammo}, gadget.position);
            deposit.show(gadget.position);
        }
        break;
    case Quirk::hog_roast:
        for (const int index : use.tick.crowd.within(gadget.position, use.radius)) {
            afflict(use.enemy(index).burn, {use.rest, use.damage * use.share, use.source(DamageKind::burn)});
        }
        use.burst(gadget.position);
        break;
    case Quirk::opening_cut:
    case Quirk::ton_of_bricks: use.burst(gadget.position); break;
    case Quirk::acid_reflux:
        if (gadget.weapon) {
            use.fire(gadget.weapon, gadget.position, gadget.position + gadget.velocity, gadget.amount);
        }
        break;
    default: break;
    }
}

void run(const Use& use, Gadget& gadget, int place) {
    gadget.previous = gadget.position;
    gadget.age += dt;
    count_down(gadget.rest);
    if (is_familiar(gadget.quirk)) {
        run_familiar(use, gadget, place);
    } else {
        carry_on(use, gadget, place);
        if (gadget.life > 0 && runs_out(gadget.life)) {
            run_out(use, gadget);
        }
    }
    gadget.position = use.tick.world.room().bounds.clamp(gadget.position);
}

} // namespace

void run_gadgets(Tick& tick) {
    std::vector<Gadget>& gadgets = tick.world.gadgets;
    for (Player& player : tick.world.players) {
        muster(tick, player);
    }
    std::array<int, max_players> places{};
    // One may add others. They wait for the next tick, and the list never outgrows its capacity.
    for (std::size_t index = 0, count = gadgets.size(); index < count; ++index) {
        Gadget& gadget = gadgets[index];
        const Use use(tick, tick.world.players[gadget.owner], gadget.quirk);
        if (!use) {
            gadget.life = 0;
        } else if (gadget.life > 0) {
            run(use, gadget, places[gadget.owner]++);
        }
    }
    std::erase_if(gadgets, [](const Gadget& gadget) { return gadget.life <= 0; });
}

void drop_nearby(const Use& use, Vec2 direction, int most) {
    const Vec2 from = use.player.position;
    const Vec2 to = safe_spot(use.tick.world.room(), from + direction * use.radius, use.tick.rules.player.radius);
    use.place({.position = from, .velocity = (to - from) / toss_time, .life = use.time}, most);
}

void bowl(const Use& use, Vec2 from, Vec2 direction) {
    use.place({.position = from, .velocity = normalized(direction) * use.speed, .life = use.time}, most_carcasses);
}

} // namespace meatslicer::sim::quirks
