#include "sim/bodies/bodies.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/use.hpp"
#include "sim/zones/hooks.hpp"

#include <utility>

namespace meatslicer::sim::quirks {
namespace {

constexpr int most_bombs = 8;

void slice_through(const Use& use, Vec2 from) {
    const Vec2 to = use.player.position;
    use.show(from, to);
    for (const int index : use.along(from, to)) {
        use.cut(index, to - from);
    }
}

void leave_bombs(const Use& use, Vec2 from) {
    constexpr double gap_between_fuses = 0.12;
    use.place({.position = from, .life = use.time}, most_bombs);
    const Use string = use.also(Quirk::string_of_bangers);
    for (int link = 1; link <= string.count; ++link) {
        string.place({.position = lerp(from, use.player.position, 1.0 * link / string.count),
                      .life = use.time + link * gap_between_fuses},
                     most_bombs);
    }
}

void boot(const Use& use, Vec2 from) {
    const Vec2 direction = normalized(use.player.position - from, use.player.aim);
    const Circle toe{use.player.position + direction * (use.radius / 2), use.radius};
    use.show(use.player.position, toe.centre);
    for (const int index : use.tick.crowd.within(toe.centre, toe.radius)) {
        use.hurt(index, use.damage, direction);
        use.fling(index, direction);
    }
    Bodies& bodies = use.tick.world.room().bodies;
    for_each_body_in(bodies, toe, [&](int index) {
        Body& body = bodies.list[index];
        body.owner = use.player.index;
        tell_rule_of_blow(use.tick, body, {use.damage, use.player.source(DamageKind::machinery), direction});
        shove(body, direction * (body.mass * use.speed * std::min(use.share, 1.0)));
    });
}

void rip_skewers(const Use& use) {
    for (const int index : use.tick.crowd.everyone()) {
        if (Enemy& enemy = use.enemy(index); enemy.skewers.owner == use.player.index) {
            use.show(enemy.position, use.player.position);
            use.hurt(index, std::exchange(enemy.skewers, {}).damage);
        }
    }
}

void bat_shots(const Use& use, Vec2 from) {
    constexpr double gap = 0.14;
    const Vec2 at = use.player.position;
    const int batted = std::min(use.swallow_shots({at, use.radius}) + use.swallow_shots({from, use.radius}), use.count);
    for (int shot = 0; shot < batted; ++shot) {
        use.dart(at, rotated(use.player.aim, gap * (shot - (batted - 1) / 2.0)), true);
    }
    if (batted > 0) {
        use.show(at, use.player.aim_point);
    }
}

void freeze_about(const Use& use) {
    use.show(use.player.position);
    for (const int index : use.tick.crowd.within(use.player.position, use.radius)) {
        Enemy& enemy = use.enemy(index);
        use.hurt(index, use.damage);
        use.stun(index);
        enemy.slowed = enemy.boss ? 0 : std::max(enemy.slowed, 2 * use.time);
    }
}

void follow_through(Tick& tick, Player& player, Vec2 from) {
    if (const Use knife(tick, player, Quirk::boning_knife); knife) {
        slice_through(knife, from);
    }
    if (const Use frost(tick, player, Quirk::cold_shoulder); frost.claim()) {
        freeze_about(frost);
    }
    if (const Use gift(tick, player, Quirk::parting_gift); gift) {
        leave_bombs(gift, from);
    }
    if (const Use toecap(tick, player, Quirk::steel_toecap); toecap) {
        boot(toecap, from);
    }
    if (const Use skewers(tick, player, Quirk::skewers); skewers) {
        rip_skewers(skewers);
    }
    if (const Use skillet(tick, player, Quirk::skillet); skillet) {
        bat_shots(skillet, from);
    }
    if (const Use teeth(tick, player, Quirk::loose_teeth); teeth) {
        teeth.ring_of_darts(player.position, true);
    }
}

void let_fly(const Use& use) {
    constexpr double gap = 0.11;
    for (int stone = 0; stone < use.count; ++stone) {
        use.dart(use.player.position, rotated(use.player.aim, gap * (stone - (use.count - 1) / 2.0)));
    }
    use.show(use.player.position, use.player.aim_point);
}

void snap_back(const Use& use, Vec2 peg) {
    Tick& tick = use.tick;
    Player& player = use.player;
    const Vec2 from = std::exchange(player.position, settle(tick.world.room(), peg, tick.rules.player.radius));
    tick.emit(player, {.kind = EventKind::dashed,
                       .position = player.position,
                       .direction = normalized(player.position - from),
                       .target = from});
    slice_through(use, from);
    if (const Use catapult = use.also(Quirk::catapult)) {
        let_fly(catapult);
    }
    on_dash(tick, player, from);
}

} // namespace

// Snapping back counts as a dash for all that answers one.
void run_dash(Tick& tick, Player& player, const Input& input) {
    const std::optional<Vec2>& from = tick.scratch[player.index].dashed_from;
    const Use gut(tick, player, Quirk::elastic_gut);
    if (gut && from) {
        gut.place({.position = *from, .life = gut.time}, 1);
    } else if (const Gadget* peg = gut && input.dash ? find_gadget(tick.world, player, gut.quirk) : nullptr) {
        tick.world.gadgets[peg - tick.world.gadgets.data()].life = 0;
        snap_back(gut, peg->position);
    }
    if (from) {
        follow_through(tick, player, *from);
    }
}

} // namespace meatslicer::sim::quirks
