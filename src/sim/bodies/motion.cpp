#include "sim/bodies/bodies.hpp"
#include "sim/bodies/contact.hpp"
#include "sim/combat/damage.hpp"

namespace meatslicer::sim {
namespace {

/// No more than half of the thinnest prop, so that nothing can pass through one.
constexpr double longest_stride = 8;
constexpr int most_strides = 12;
constexpr double top_speed = longest_stride * most_strides / dt;
/// Bodies that overlap by less than this are only touching, so that a heap can come to rest.
constexpr double slack = 0.05;
/// How near a player must be to push.
constexpr double arm_length = 1;
/// Of the speed that a collision would take, the share that is kept by going through a thing instead.
constexpr double carry_through = 0.85;

double inverse_mass(const Body& body) {
    return body.mass > 0 ? 1 / body.mass : 0;
}

const MaterialRules& material_of(const Tick& tick, const Body& body) {
    return tick.rules.bodies.materials[body.material];
}

/// It is gone at the end of the tick, and meets nothing more.
bool is_smashed(const Body& body) {
    return body.thing && body.hp <= 0;
}

/// The two end at the speed that they would share if the player had run into it.
void push_bodies(Tick& tick, const Player& player) {
    Bodies& bodies = tick.world.room().bodies;
    const double reach = tick.rules.player.radius + arm_length;
    const Outline arms{Rect::around(player.position, {reach, reach}), true};
    bodies.near(arms.area, [&](int index) {
        Body& body = bodies.list[index];
        const std::optional<Overlap> touch =
            body.mass > 0 && body.is_on_floor() ? overlap_of(arms, body.outline()) : std::nullopt;
        if (!touch) {
            return;
        }
        const double share = tick.rules.bodies.player_mass / (tick.rules.bodies.player_mass + body.mass);
        const double push = dot(player.velocity, touch->normal) * share;
        if (const double lacking = push - dot(body.velocity, touch->normal); push > 0 && lacking > 0) {
            shove(body, touch->normal * (lacking * body.mass));
            body.owner = player.index;
        }
    });
}

Vec2 floor_velocity(const Room& room, Vec2 point) {
    for (const Prop& prop : room.props) {
        if (prop.kind == PropKind::belt && prop.area.contains(point)) {
            return prop.flow;
        }
    }
    return {};
}

/// Friction draws its velocity toward the floor's.
void drag(const Tick& tick, Body& body) {
    const Room& room = tick.world.room();
    const Vec2 floor = floor_velocity(room, body.position);
    const Vec2 slip = body.velocity - floor;
    const double speed = length(slip);
    const double own = body.thing ? tick.content[body.thing].friction : 1;
    const double lost =
        material_of(tick, body).friction * own * (body.is_on_floor() ? room.grip_at(body.position) : 1) * dt;
    body.velocity = speed > lost ? floor + slip * (1 - lost / speed) : floor;
    if (length_squared(body.velocity) > top_speed * top_speed) {
        body.velocity = normalized(body.velocity) * top_speed;
    }
}

void collide(Tick& tick, int first, int second, const Overlap& overlap) {
    Body& a = tick.world.room().bodies.list[first];
    Body& b = tick.world.room().bodies.list[second];
    const double total = inverse_mass(a) + inverse_mass(b);
    const double closing = dot(a.velocity - b.velocity, overlap.normal);
    if (total == 0 || (overlap.depth <= slack && closing <= 0)) {
        return;
    }
    const Vec2 parting = overlap.normal * (overlap.depth / total);
    a.position -= parting * inverse_mass(a);
    b.position += parting * inverse_mass(b);
    const int owner = length_squared(a.velocity) > length_squared(b.velocity) ? a.owner : b.owner;
    const double bounce = std::min(material_of(tick, a).bounce, material_of(tick, b).bounce);
    const Vec2 impulse = overlap.normal * (std::max(0.0, closing) * (1 + bounce) / total);
    const Vec2 a_before = a.velocity;
    const Vec2 b_before = b.velocity;
    shove(a, -impulse);
    shove(b, impulse);
    crash(tick, first, closing, -overlap.normal, owner);
    crash(tick, second, closing, overlap.normal, owner);
    if (is_smashed(a) || is_smashed(b)) {
        a.velocity = is_smashed(a) ? Vec2{} : lerp(a.velocity, a_before, carry_through);
        b.velocity = is_smashed(b) ? Vec2{} : lerp(b.velocity, b_before, carry_through);
    }
}

/// In their order, a body can only meet those that start before it ends.
void collide_bodies(Tick& tick) {
    const std::vector<Body>& list = tick.world.room().bodies.list;
    const int count = static_cast<int>(list.size());
    for (int first = 0; first < count; ++first) {
        const Body& a = list[first];
        const double right = a.position.x + a.half.x;
        for (int second = first + 1; second < count && list[second].left() < right; ++second) {
            const Body& b = list[second];
            if (std::abs(a.position.y - b.position.y) >= a.half.y + b.half.y || (a.asleep && b.asleep) ||
                !a.perch.is_level_with(b.perch) || is_smashed(a) || is_smashed(b)) {
                continue;
            }
            if (const std::optional<Overlap> overlap = overlap_of(a.outline(), b.outline())) {
                collide(tick, first, second, *overlap);
            }
        }
    }
}

/// Off something that never moves.
void rebound(Tick& tick, int index, Vec2 normal) {
    Body& body = tick.world.room().bodies.list[index];
    if (const double closing = -dot(body.velocity, normal); closing > 0) {
        body.velocity += normal * (closing * (1 + material_of(tick, body).bounce));
        crash(tick, index, closing, normal, body.owner);
        body.velocity = is_smashed(body) ? Vec2{} : body.velocity;
    }
}

/// A crack that is too narrow for it pushes it from one side into the other, where nothing could reach it.
bool is_wedged(const Room& room, const Body& body) {
    constexpr double deepest = 1;
    const Outline outline = body.outline();
    return std::ranges::any_of(room.props, [&](const Prop& prop) {
        return stops_walkers(prop) && prop.area.overlaps(outline.area) &&
               overlap_of(prop.outline(), outline).value_or(Overlap{}).depth > deepest;
    });
}

/// The walls come last, so that nothing is ever pushed out of the room.
void confine(Tick& tick, int index) {
    Room& room = tick.world.room();
    Body& body = room.bodies.list[index];
    const auto leave = [&](const Outline& solid) {
        if (!solid.area.overlaps(body.outline().area)) {
            return;
        }
        if (const std::optional<Overlap> overlap = overlap_of(solid, body.outline())) {
            body.position += overlap->normal * overlap->depth;
            rebound(tick, index, overlap->normal);
        }
    };
    // Players stand firm, or a body could crush one into a wall.
    for (const Player* player : tick.players) {
        if (body.is_on_floor()) {
            leave({Rect::around(player->position, {tick.rules.player.radius, tick.rules.player.radius}), true});
        }
    }
    for (const Prop& prop : room.props) {
        if (stops_walkers(prop)) {
            leave(prop.outline());
        }
    }
    const Vec2 play{std::max(0.0, room.bounds.width() / 2 - body.half.x),
                    std::max(0.0, room.bounds.height() / 2 - body.half.y)};
    const Vec2 inside = Rect::around(room.bounds.centre(), play).clamp(body.position);
    if (const Vec2 back = inside - std::exchange(body.position, inside); back != Vec2{}) {
        rebound(tick, index, normalized(back, {}));
    }
    if (body.thing && body.is_on_floor() && is_wedged(room, body)) {
        body.position = body.previous;
        body.velocity = {};
    }
}

void stride(Tick& tick, double time) {
    Bodies& bodies = tick.world.room().bodies;
    for (Body& body : bodies.list) {
        body.position += body.velocity * time;
    }
    bodies.sort();
    collide_bodies(tick);
    for (int index = 0; index < std::ssize(bodies.list); ++index) {
        if (!bodies.list[index].asleep) {
            confine(tick, index);
        }
    }
}

void slide_bodies(Tick& tick) {
    Bodies& bodies = tick.world.room().bodies;
    for (const Player* player : tick.players) {
        push_bodies(tick, *player);
    }
    std::optional<double> fastest;
    for (Body& body : bodies.list) {
        body.previous = body.position;
        if (body.asleep) {
            body.velocity = {};
        } else {
            drag(tick, body);
            fastest = std::max(fastest.value_or(0), length(body.velocity));
        }
    }
    if (!fastest) {
        return;
    }
    const int strides = std::min(most_strides, 1 + static_cast<int>(*fastest * dt / longest_stride));
    for (int taken = 0; taken < strides; ++taken) {
        stride(tick, dt / strides);
    }
    bodies.sort();
    for (Body& body : bodies.list) {
        body.asleep = body.mass <= 0 || (body.velocity == Vec2{} && within(body.position, body.previous, slack) &&
                                         floor_velocity(tick.world.room(), body.position) == Vec2{});
    }
}

} // namespace

void shove(Body& body, Vec2 impulse) {
    if (body.mass > 0) {
        body.velocity += impulse / body.mass;
        body.asleep = false;
    }
}

void throw_bodies(Tick& tick, const Circle& area) {
    Bodies& bodies = tick.world.room().bodies;
    for_each_body_in(bodies, area, [&](int index) {
        Body& body = bodies.list[index];
        shove(body, normalized(body.position - area.centre, {}) * tick.rules.bodies.blast_impulse);
    });
}

void move_bodies(Tick& tick) {
    slide_bodies(tick);
    settle_perches(tick);
}

} // namespace meatslicer::sim
