#include "sim/items/quirks/use.hpp"

#include <utility>

namespace meatslicer::sim::quirks {
namespace {

constexpr double dart_radius = 6;
constexpr double dart_life = 1.1;
constexpr double dart_homing = 9;

} // namespace

void Use::read_figures() {
    static_cast<QuirkFigures&>(*this) = figures_of(tick.content, player, quirk);
    damage *= quirk_power(tick.world, tick.content, player, tick.damage(player));
}

bool Use::claim() const {
    if (!is_rested()) {
        return false;
    }
    player.quirks.rests[quirk] = rest;
    return true;
}

bool Use::build_up() const {
    const bool was_full = store() >= time;
    store() = std::min(time, store() + dt);
    return !was_full && store() >= time;
}

void Use::show(Vec2 at, Vec2 target) const {
    tick.emit_thinned(player,
                      {.kind = EventKind::quirk, .position = at, .target = target, .radius = radius, .quirk = quirk});
}

EnemySet Use::along(Vec2 from, Vec2 to) const {
    EnemySet touched;
    for (const int index : tick.crowd.near(Rect::spanning(from, to).inset(-radius))) {
        const Vec2 position = tick.crowd.position(index);
        if (within(position, nearest_on_segment(from, to, position), radius + tick.crowd.radius(index))) {
            touched.add(index);
        }
    }
    return touched;
}

void Use::cut(int index, Vec2 direction) const {
    strike(tick, index, {damage, source(), direction});
}

void Use::hurt(int index, double amount, Vec2 direction) const {
    deal_damage(tick, Victim::enemy(index), {amount, source(), direction});
}

void Use::burst(Vec2 at) const {
    show(at);
    hit_enemies(tick, {at, radius}, {damage, source()});
}

void Use::fling(int index, Vec2 direction) const {
    shove(enemy(index), normalized(direction) * speed);
    stun(index);
}

void Use::stun(int index) const {
    if (Enemy& victim = enemy(index); !victim.boss) {
        victim.stunned = std::max(victim.stunned, time);
    }
}

// Staying inside the list's capacity means that none already in flight is moved in memory.
void Use::dart(Vec2 from, Vec2 direction, bool seeks) const {
    World& world = tick.world;
    if (std::ssize(world.shots) + std::ssize(world.shards) >= max_shots) {
        return;
    }
    const Vec2 start = world.room().bounds.inset(1).clamp(from);
    world.shards.push_back({.source = source(DamageKind::shard),
                            .position = start,
                            .previous = start,
                            .velocity = normalized(direction) * speed,
                            .radius = dart_radius,
                            .damage = damage,
                            .life = dart_life,
                            .homing = seeks ? dart_homing : 0});
}

void Use::ring_of_darts(Vec2 from, bool seeks) const {
    for (int place = 0; place < count; ++place) {
        dart(from, rotated(player.aim, core::tau * place / count), seeks);
    }
    show(from);
}

void Use::fire(WeaponRef weapon, Vec2 from, Vec2 at, double power) const {
    // Every delivery reads the place and the aim from the player, so the player stands in for the length of the call.
    const Vec2 origin = tick.world.room().bounds.inset(1).clamp(from);
    const Vec2 direction = normalized(at - origin, player.aim);
    const Vec2 position = std::exchange(player.position, origin);
    const Vec2 aim_point = std::exchange(player.aim_point, at);
    player.quirks.firing = quirk;
    fire_volley(tick, player,
                {.weapon = weapon,
                 .origin = origin,
                 .facing = direction,
                 .direction = direction,
                 .damage = power,
                 .charge = 1});
    player.quirks.firing.reset();
    player.position = position;
    player.aim_point = aim_point;
    show(origin, at);
}

int Use::swallow_shots(const Circle& area, int most) const {
    int swallowed = 0;
    std::erase_if(tick.world.hostile_shots, [&](const HostileShot& shot) {
        const bool goes =
            swallowed < most && !shot.held && within(shot.position, area.centre, area.radius + shot.radius);
        swallowed += goes ? 1 : 0;
        return goes;
    });
    return swallowed;
}

void Use::place(Gadget gadget, int most) const {
    std::vector<Gadget>& gadgets = tick.world.gadgets;
    if (std::ssize(gadgets) >= max_gadgets) {
        return;
    }
    const auto is_alike = [&](const Gadget& other) {
        return other.quirk == quirk && other.owner == player.index && other.life > 0;
    };
    if (std::ranges::count_if(gadgets, is_alike) >= std::max(1, most)) {
        std::ranges::find_if(gadgets, is_alike)->life = 0;
    }
    gadget.quirk = quirk;
    gadget.owner = player.index;
    gadget.previous = gadget.position = tick.world.room().bounds.clamp(gadget.position);
    gadgets.push_back(gadget);
}

int index_in_crowd(const Tick& tick, EntityId id) {
    for (const int index : tick.crowd.everyone()) {
        if (tick.world.enemies[index].id == id) {
            return index;
        }
    }
    return -1;
}

bool approach(Gadget& gadget, Vec2 goal, double speed, double gap) {
    const double left = std::max(0.0, distance(gadget.position, goal) - gap);
    gadget.position += normalized(goal - gadget.position) * std::min(left, speed * dt);
    return left <= speed * dt;
}

double power_of(const Use& use, WeaponRef weapon) {
    return use.tick.content[weapon].damage * use.tick.damage(use.player);
}

void slow_the_room(const Use& use) {
    Player& player = use.player;
    const double pace = std::min(use.share, 1.0);
    // The timers run down once before the enemies next move. A longer slowing is an active's, and is left alone.
    if (player.timers[Timer::slow_time] <= 2 * dt) {
        player.timers[Timer::slow_time] = 2 * dt;
        player.procs.slow_time_pace = pace;
    }
    use.tick.hostile_shot_pace = std::min(use.tick.hostile_shot_pace, pace);
}

} // namespace meatslicer::sim::quirks

namespace meatslicer::sim {

void run_quirks(Tick& tick, const Inputs& inputs) {
    for (Player* player : tick.players) {
        for (double& rest : player->quirks.rests.values) {
            count_down(rest);
        }
        quirks::run_dash(tick, *player, inputs[player->index]);
        quirks::run_stances(tick, *player);
        quirks::run_form(tick, *player);
    }
    quirks::run_gadgets(tick);
}

} // namespace meatslicer::sim
