#pragma once

#include "meatslicer/sim/basics.hpp"

#include <vector>

namespace meatslicer::sim {

inline constexpr int max_bodies = 2048;

/// A box that never turns, or the circle inside one.
struct Outline {
    Rect area;
    bool round = false;
};

/// What a body does once it is broken. With no `delay` it only falls apart.
struct Explosive {
    double delay = 0;
    double radius = 0;
    /// To enemies and bodies, on the first floor.
    double damage = 0;
    /// To a player, in HP.
    int harm = 0;
    MEATSLICER_FIELDS(delay, radius, damage, harm)
};

/// A crate is square and the rest are round. What is `hung` never breaks, and belongs to the rule or mode that moves
/// and draws it.
MEATSLICER_ENUM(BodyKind, barrel, crate, tub, hung)

/// What falls out of a body when it breaks.
struct Stash {
    PickupKind kind = PickupKind::gem;
    int count = 0;
    MEATSLICER_FIELDS(kind, count)
};

/// Where a body stands when that is not the floor.
struct Perch {
    /// The id of the body that it is on, or zero.
    int holder = 0;
    /// In a pyramid, how many layers lie under it.
    int layer = 0;
    double height = 0;
    MEATSLICER_FIELDS(holder, layer, height)

    /// Bodies meet only those on their own level.
    bool is_level_with(const Perch& other) const { return holder == other.holder && layer == other.layer; }
};

/// A loose thing in a room. It stops walkers and shots, and can be shoved and broken.
struct Body {
    /// Never reused within its room.
    int id = 0;
    BodyKind kind = BodyKind::crate;
    Material material = Material::wood;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    /// Of its width and height.
    Vec2 half{16, 16};
    /// Kilograms. Zero for one that nothing can move.
    double mass = 0;
    double hp = 1;
    /// At rest, and so left alone until something touches it.
    bool asleep = false;
    Explosive explosive;
    /// Time left until it blows; zero until it is broken.
    double fuse = 0;
    /// The player who last struck or pushed it, and is credited with what it does.
    int owner = nobody;
    Stash stash;
    /// With none it is a plain crate, tub or barrel.
    ThingRef thing;
    Perch perch;
    MEATSLICER_FIELDS(id, kind, material, position, previous, velocity, half, mass, hp, asleep, explosive, fuse, owner,
                      stash, thing, perch)

    bool is_on_floor() const { return perch.holder == 0; }
    double left() const { return position.x - half.x; }
    Outline outline() const { return {Rect::around(position, half), kind != BodyKind::crate}; }
    /// It stands fast until it is broken, by blows or by whoever it holds up.
    bool is_breakable() const { return mass <= 0 && (kind == BodyKind::crate || kind == BodyKind::tub); }
};

/// A room's bodies in the order of their left edges. That order is their index, so it is saved and copied with them.
struct Bodies {
    std::vector<Body> list;
    /// None is wider.
    double widest = 0;
    int last_id = 0;
    MEATSLICER_FIELDS(list, widest, last_id)

    /// Returns the id that it is given, or zero from a full room, which ignores it.
    int add(Body body);
    /// One that was taken out keeps its id.
    void put_back(Body body);
    /// Null for one that is gone.
    Body* find(int id);
    const Body* find(int id) const;
    /// Restores the order after they have moved.
    void sort();

    /// Calls `visit(index)` for each whose box touches this one.
    template <class Visitor>
    void near(const Rect& box, Visitor visit) const {
        const auto is_before = [&](const Body& body) { return body.left() + widest < box.left; };
        for (auto body = std::partition_point(list.begin(), list.end(), is_before);
             body != list.end() && body->left() <= box.right; ++body) {
            if (body->position.x + body->half.x >= box.left && body->position.y + body->half.y >= box.top &&
                body->position.y - body->half.y <= box.bottom) {
                visit(static_cast<int>(body - list.begin()));
            }
        }
    }
};

} // namespace meatslicer::sim
