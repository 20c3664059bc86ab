// It arrives inside one of the room's crates, and waits there for a player to come within `distance.low`, for its
// first delay to pass, or for the last of its friends to die. Its tongue reaches `range`, and drags in whoever it
// touches. If the crate is struck first, or the tongue lands on ice, it is open to `share` of any blow.
#include "meatslicer/sim/zones/cold_staff.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// Further off than this it would be no ambush.
constexpr double furthest_crate = 560;
constexpr double cost_of_no_view = 300;
constexpr double longest_tongue = 1000;
constexpr double fastest_pull = 1200;
/// It drags nobody into its teeth.
constexpr double arms_length = 36;

bool is_whole(const Tick& tick, const Body& crate) {
    return crate.hp >= tick.rules.bodies.materials[crate.material].hp;
}

bool is_vacant(const Tick& tick, const Body& body) {
    const auto is_in_it = [&](const Enemy& other) {
        return is_lurking(tick.content, other) && other.counter == body.id;
    };
    return body.kind == BodyKind::crate && body.material == Material::wood && body.is_breakable() &&
           body.stash.count == 0 && is_whole(tick, body) && std::ranges::none_of(tick.world.enemies, is_in_it);
}

bool arrive(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const Vec2 player = nearest_player(tick.world, enemy.position).position;
    const Body* best = nullptr;
    double least = furthest_crate + cost_of_no_view;
    for (const Body& body : room.bodies.list) {
        const double gap = distance(body.position, player);
        if (gap <= row.distance.low || gap > furthest_crate || !is_vacant(tick, body)) {
            continue;
        }
        const std::optional<Obstruction> stop = obstruction(room, player, body.position);
        const bool has_view = !stop || (stop->body >= 0 && &room.bodies.list[stop->body] == &body);
        if (const double cost = gap + (has_view ? 0 : cost_of_no_view); cost < least) {
            least = cost;
            best = &body;
        }
    }
    if (best == nullptr) {
        enemy.move_cooldown = 0;
        return false;
    }
    enemy.counter = best->id;
    enemy.position = enemy.previous = best->position;
    enemy.stance = Stance::gone;
    enemy.sigil = 0;
    enemy.rooted = 2 * dt;
    return true;
}

void lie_in_wait(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    std::vector<Body>& bodies = tick.world.room().bodies.list;
    const auto crate = std::ranges::find(bodies, enemy.counter, &Body::id);
    const bool is_found_out = crate == bodies.end() || !is_whole(tick, *crate);
    const auto is_out = [&](const Enemy& other) { return !is_lurking(tick.content, other); };
    // Or the crate would push it out.
    enemy.rooted = 2 * dt;
    enemy.position = crate != bodies.end() ? tick.world.room().bounds.clamp(crate->position) : enemy.position;
    const bool is_tempted =
        within(nearest_player(tick.world, enemy.position).position, enemy.position, row.distance.low);
    if (!runs_out(enemy.move_cooldown) && !is_found_out && !is_tempted &&
        std::ranges::any_of(tick.world.enemies, is_out)) {
        return;
    }
    if (crate != bodies.end()) {
        crate->hp = 0;
    }
    enemy.move_cooldown = 0;
    enemy.touch_cooldown = row.wind_up;
    enemy.facing = toward_target(tick, enemy);
    set_stance(enemy, is_found_out ? Stance::reeling : Stance::moving, is_found_out ? row.recovery : 0);
    enemy.mark = enemy.position;
    tick.emit(event_about(EventKind::enemy_appeared, enemy));
}

Vec2 tip_of_tongue(const Room& room, const Enemy& enemy, const EnemyRow& row) {
    const Vec2 end = enemy.position + enemy.facing * std::clamp(row.range, 0.0, longest_tongue);
    const std::optional<Obstruction> stop = obstruction(room, enemy.position, end);
    return room.bounds.clamp(lerp(enemy.position, end, stop ? stop->share : 1));
}

/// Every second lick of a flurry goes to where its target is heading, which on ice is hard to change.
Vec2 aim_of(const Tick& tick, const Enemy& enemy) {
    const Player& target = tick.target_of(enemy);
    const double lead = enemy.flurry % 2 == 1 ? enemy.stance_length : 0;
    return normalized(target.position + target.velocity * lead - enemy.position, enemy.facing);
}

void lick(Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    const double radius = tick.rules.player.radius;
    const double pull = std::clamp(row.shot_speed, 0.0, fastest_pull) * dt;
    lash(tick, enemy, enemy.position, enemy.mark, row.move.radius);
    for (Player* player : tick.players) {
        const Vec2 at = player->position;
        if (within(at, nearest_on_segment(enemy.position, enemy.mark, at), row.move.radius + radius) &&
            player->timers[Timer::immunity] > 0 && !within(at, enemy.position, enemy.radius + radius + arms_length)) {
            player->position = slide(tick.world.room(), at, -enemy.facing * pull, radius);
        }
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::gone) {
        lie_in_wait(tick, enemy, row);
        return;
    }
    const Room& room = tick.world.room();
    const bool was_striking = enemy.stance == Stance::striking;
    const bool has_line = has_line_to_target(tick, enemy);
    switch (run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.distance.high))) {
    case Beat::free:
        enemy.facing = route_to_target(tick, enemy);
        push_along(tick, enemy, enemy.facing, row.push);
        break;
    case Beat::begins: enemy.facing = aim_of(tick, enemy); break;
    case Beat::due: enemy.mark = tip_of_tongue(room, enemy, row); break;
    default: break;
    }
    if (enemy.stance == Stance::striking) {
        lick(tick, enemy, row);
    } else if (was_striking && enemy.flurry == 0 && room.grip_at(enemy.mark) < 1) {
        set_stance(enemy, Stance::reeling, row.recovery);
    }
    if (enemy.stance != Stance::moving) {
        enemy.velocity = {};
    }
}

void warn(const Warner& warner) {
    const Enemy& enemy = warner.enemy;
    if (!warner.is_winding_up() && enemy.stance != Stance::striking) {
        return;
    }
    const Vec2 tip = warner.is_winding_up() ? tip_of_tongue(warner.world.room(), enemy, warner.row) : enemy.mark;
    const Warning tongue{.shape = Warning::Shape::sight,
                         .from = enemy.position,
                         .along = normalized(tip - enemy.position, enemy.facing),
                         .length = distance(enemy.position, tip),
                         .radius = warner.row.move.radius};
    warner.is_winding_up() ? warner.coming(tongue) : warner.live(tongue);
}

} // namespace

bool is_lurking(const Content& content, const Enemy& enemy) {
    return enemy.stance == Stance::gone && enemy.type && content[enemy.type].behaviour == Behaviour::lurk;
}

const Conduct conducts::lurk{
    .role = Role::chaser, .act = act, .warn = warn, .arrive = arrive, .exposure = open_while_reeling};

} // namespace meatslicer::sim
