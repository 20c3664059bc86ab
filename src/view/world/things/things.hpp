#pragma once

#include "meatslicer/view/world/standing.hpp"
#include "puddles.hpp"
#include "smashing.hpp"

#include <unordered_map>

namespace meatslicer::view {

struct ThingStyle {
    Color light;
    /// From 0 to 1: the strength of a white line round it.
    double rim = 0;
    /// In place of its usual picture.
    Sprite sprite;
    double angle = 0;
};

/// Draws the bodies that are rows of things, wherever they stand: whole, struck, falling, in pieces and spilt.
class Things {
public:
    explicit Things(const Sprites& sprites) : sprites_(sprites) {}

    /// Before anything else, and again whenever the tables may have changed.
    void look_up(const sim::Content& content) { art_ = ThingArt(sprites_, content); }
    void enter(const sim::Room& room);

    /// What has come to rest in a tick, and is now for the floor to keep.
    struct Settled {
        std::vector<Remnant> remnants;
        /// Places in the room's slicks.
        std::vector<std::size_t> puddles;
    };
    Settled update(const sim::World& world, const sim::Content& content, const sim::Events& events, Effects& effects);

    /// Shakes it as a blow would. A `flash` of 1 turns it white for a moment.
    void jolt(int body, Vec2 push, double flash);
    /// It falls from there to wherever the rules have it.
    void drop(int body, double height);

    /// Their art is loaded on demand.
    void preload(Painter& painter) const { painter.preload(art_.bits_of(sim::Material::wood).front()); }

    // In drawing order.
    void draw_puddles(const ArenaFrame& frame, const sim::Room& room, bool only_spreading = false) const;
    /// Pieces that slide, and shadows.
    void draw_ground(const ArenaFrame& frame, const sim::Room& room) const;
    /// Those that are on the screen: as a `body`, or as a `wreck` while they fall apart.
    void list_standing(const ArenaFrame& frame, const sim::Room& room, std::vector<Standing>& things) const;
    void draw(const ArenaFrame& frame, const sim::Body& body, const ThingStyle& style = {}) const;
    void draw_wreck(const ArenaFrame& frame, std::size_t index, Color light = {}) const;
    void draw_air(const ArenaFrame& frame) const { pieces_.draw_high(frame); }

    /// One that is not in the room, with the middle of its underside at `at`.
    void draw_at(const ArenaFrame& frame, const sim::Body& body, Vec2 at, const ThingStyle& style = {}) const;
    /// One that hangs from the ceiling over `pivot`, with its chain.
    void draw_hung(const ArenaFrame& frame, const sim::Body& body, Vec2 pivot, ThingStyle style = {}) const;

    const ThingArt& art() const { return art_; }
    Pieces& pieces() { return pieces_; }
    const Pieces& pieces() const { return pieces_; }

private:
    /// What the view remembers of one body.
    struct Motion {
        double height = 0;
        double previous_height = 0;
        double climb = 0;
        double roll = 0;
        Vec2 push;
        double flash = 0;
        double since_jolt = 1;
        std::int64_t seen = 0;
    };

    /// A thing in the moment that it comes apart.
    struct Collapse {
        Smash smash;
        double age = 0;
    };

    void react(const Smasher& smasher, const sim::Event& event, Effects& effects);
    void follow(const sim::Body& body, const sim::ThingRow& row);
    Motion motion_of(const ArenaFrame& frame, const sim::Body& body) const;
    void draw_figure(const ArenaFrame& frame, const sim::Body& body, Vec2 at, const platform::SpriteStyle& shape,
                     const ThingStyle& style) const;

    const Sprites& sprites_;
    ThingArt art_;
    Pieces pieces_;
    Puddles puddles_;
    /// By the bodies' ids.
    std::unordered_map<int, Motion> motions_;
    std::vector<Collapse> collapses_;
    std::int64_t updates_ = 0;
};

} // namespace meatslicer::view
