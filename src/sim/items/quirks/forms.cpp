#include "sim/items/quirks/use.hpp"
#include "sim/player/player.hpp"

#include <utility>

// The ways of playing that the sets bring. The Host's is a familiar, and the Bag of Bones answers a hit.
namespace meatslicer::sim::quirks {
namespace {

/// A run that is kept up becomes a charge. A turn of more than an eighth, or a wall, ends it.
void charge(const Use& use) {
    constexpr double sharpest_turn = 0.65;
    constexpr double least_step = 1;
    Player& player = use.player;
    const Vec2 step = player.position - player.previous;
    const Vec2 way = normalized(step, {});
    if (dot(std::exchange(player.quirks.heading, way), way) < sharpest_turn || length(step) < least_step) {
        use.store() = 0;
        return;
    }
    use.build_up();
    if (use.store() < use.time) {
        return;
    }
    const Vec2 surge = player.velocity * (std::min(use.share, 1.0) * dt);
    player.position = slide(use.tick.world.room(), player.position, surge, use.tick.rules.player.radius);
    for (const int index : use.tick.crowd.within(player.position, use.radius)) {
        const Enemy& enemy = use.enemy(index);
        if (enemy.boss || enemy.pinned ? use.claim() : enemy.stunned < use.time / 2) {
            use.show(enemy.position, enemy.position + way);
            use.cut(index, way);
            use.fling(index, way + normalized(enemy.position - player.position));
        }
    }
}

/// All that a lesser enemy has left. An elite or a boss takes only the `damage`. Says whether it died.
bool devour(const Use& use, int index) {
    const Enemy& enemy = use.enemy(index);
    use.show(enemy.position, use.player.position);
    use.hurt(index, enemy.boss || enemy.elite || enemy.pinned ? use.damage : std::max(use.damage, enemy.hp));
    return enemy.hp <= 0;
}

/// Whoever is drained dry leaves the player untouchable for its `time`, and each `count` of them heal one HP.
void feed(const Use& use) {
    Player& player = use.player;
    for (const int index : use.tick.crowd.within(player.position, use.radius)) {
        if (!is_ripe(use.tick.content, player, use.enemy(index)) || !use.claim() || !devour(use, index)) {
            continue;
        }
        player.quirks.rests[use.quirk] = 0;
        player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], use.time);
        if (!use.enemy(index).worthless && ++use.store() >= use.count) {
            use.store() = 0;
            heal(use.tick, player, 1);
        }
    }
}

/// Firing raises steam. Letting go vents it, and so does a full head.
void raise_steam(const Use& use) {
    Player& player = use.player;
    if (player.arms.firing && !use.build_up()) {
        return;
    }
    const double head = use.store() / use.time;
    if (head <= 0 || head < std::min(use.share, 1.0)) {
        return;
    }
    use.store() = 0;
    const Circle cloud{player.position + player.aim * use.radius, use.radius};
    use.show(player.position, cloud.centre);
    use.swallow_shots(cloud);
    for (const int index : use.tick.crowd.within(cloud.centre, cloud.radius)) {
        use.hurt(index, use.damage * head);
        shove(use.enemy(index), player.aim * use.speed);
    }
}

/// The tongue takes the nearest whole and spits it at the crosshair.
void gulp(const Use& use) {
    const Player& player = use.player;
    const int prey = use.nearest(player.position);
    if (prey >= 0 && use.claim() && devour(use, prey)) {
        bowl(use, player.position, player.aim);
    }
}

} // namespace

void run_form(Tick& tick, Player& player) {
    for (const auto& [quirk, run] : {std::pair{Quirk::the_boar, &charge},
                                     {Quirk::night_shift, &feed},
                                     {Quirk::the_boiler, &raise_steam},
                                     {Quirk::the_toad, &gulp}}) {
        if (knows(player, quirk)) {
            run({tick, player, quirk});
        }
    }
}

} // namespace meatslicer::sim::quirks
