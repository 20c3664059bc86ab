#pragma once

#include "lighting.hpp"
#include "meatslicer/sim/world.hpp"
#include "view/effects/effect_art.hpp"
#include "walls.hpp"

#include <optional>
#include <vector>

namespace meatslicer::view {

struct Fixture {
    Sprite sprite;
    Vec2 position;
    double angle = 0;
    double size = 1;
    Color tint;
};

/// What a fitting lets out now and then.
enum class Leak { none, steam, sparks, embers, breath, dust };

struct Vent {
    Leak leak = Leak::none;
    Vec2 position;
    /// Zero for one in the floor.
    Vec2 direction;
};

/// How one room is furnished and lit. It follows from the seed, the floor and the room, so it never needs saving.
class Scenery {
public:
    Scenery(const Sprites& sprites, const sim::World& world);

    /// Floor, walls, what lies beyond them, and their light, for one part of the room. It is slow: paint it once, into
    /// a layer.
    void paint(Painter& painter, const EffectArt& art, const Rect& part) const;
    /// As a tint, for what is added to the painted room.
    Color light_at(Vec2 position) const { return lighting_.at(position); }

    const Rect& bounds() const { return bounds_; }

    // What moves or breaks, and so is left out of the painting.
    const std::vector<Fixture>& carcasses() const { return carcasses_; }
    const std::vector<Fixture>& jars() const { return jars_; }
    const std::vector<Fixture>& rotors() const { return rotors_; }
    const std::vector<Vent>& vents() const { return vents_; }
    /// Where candles burn.
    const std::vector<Vec2>& wicks() const { return wicks_; }
    const std::optional<Fixture>& clerk() const { return clerk_; }

private:
    void hang_overhead_lights(Color colour);
    void furnish_floor(core::Random& random, const sim::Room& room);
    void litter_floor(core::Random& random);
    void furnish_special_room(core::Random& random, sim::RoomType type);
    void light_candles(Vec2 at);
    void hang_lamp(const Wall& wall, double along, bool lit);
    void open_shop(const Wall& wall);
    void furnish_wall(core::Random& random, const Wall& wall, const sim::Room& room);
    void furnish_beyond(core::Random& random);
    void paint_beyond(Painter& painter, const EffectArt& art) const;
    void paint_walls(Painter& painter) const;
    void paint_lamps(Painter& painter, const EffectArt& art) const;
    Sprite themed(std::string_view part) const;

    const Sprites& sprites_;
    sim::Theme theme_;
    Rect bounds_;
    Rect extent_ = Rect::spanning({}, sim::extent_of(bounds_));
    Sprite floor_;
    /// See-through where the power is off.
    Color lamp_colour_;
    Lighting lighting_;
    /// Varies where the repeats of the floor and the walls fall.
    double shift_ = 0;
    std::optional<Vec2> skylight_;
    std::vector<Fixture> lit_lamps_;
    std::vector<sim::Prop> cover_;
    std::vector<Fixture> on_floor_;
    std::vector<Fixture> on_walls_;
    std::vector<Fixture> beyond_;
    std::vector<Fixture> carcasses_;
    std::vector<Fixture> jars_;
    std::vector<Fixture> rotors_;
    std::vector<Vent> vents_;
    std::vector<Vec2> wicks_;
    std::optional<Fixture> clerk_;
};

void draw_fixture(Painter& painter, const Fixture& fixture, Color light = platform::white);

/// One tint through another.
constexpr Color filtered(Color colour, Color filter) {
    const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {channel(colour.red, filter.red), channel(colour.green, filter.green), channel(colour.blue, filter.blue),
            channel(colour.alpha, filter.alpha)};
}

} // namespace meatslicer::view
