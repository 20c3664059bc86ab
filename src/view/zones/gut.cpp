#include "view/effects/radial_warnings.hpp"
#include "view/world/walls.hpp"
#include "zone_shows.hpp"

#include <utility>

namespace meatslicer::view {
namespace {

using sim::Oblong;
using sim::Oblongs;
using sim::Spasm;

constexpr Color bile_deep = rgb(0x465408);
constexpr Color bile_shallow = rgb(0x8c9814);
constexpr Color bile_froth = rgb(0xd4e050);
constexpr Color spore_light = rgb(0xc8f0a0, 0.5);
/// The depth at which a swelling was baked.
constexpr double swelling_art_depth = 150;
/// The end of a squeeze's warning, in which the walls are seen to lunge.
constexpr double lunge_time = 0.14;
constexpr double dash_length = 12;

double warned_share(const Spasm& spasm) {
    return saturate(spasm.age / spasm.upset.warning);
}

double unebbed_share(const Spasm& spasm) {
    return 1 - smoothed((spasm.age - spasm.ebbs_at()) / sim::gut_ebb_time);
}

double girth_of(const Oblong& shape) {
    return 2 * core::distance(shape.from, shape.to) + core::tau * shape.radius;
}

/// The point that is `way` pixels round its edge.
Vec2 edge_of(const Oblong& shape, double way) {
    const double straight = core::distance(shape.from, shape.to);
    const double half = girth_of(shape) / 2;
    const bool is_back = std::fmod(way, 2 * half) >= half;
    const double gone = std::fmod(way, half);
    const Vec2 along = core::normalized(shape.to - shape.from) * (is_back ? -1 : 1);
    const double turn = std::max(0.0, gone - straight) / shape.radius;
    return (is_back ? shape.to : shape.from) + along * std::min(gone, straight) +
           core::rotated(-core::right_of(along), turn) * shape.radius;
}

/// Somewhere inside, that is always the same for one number.
Vec2 spot_in(const Oblong& shape, double number, double margin) {
    const double reach =
        std::max(0.0, shape.radius - margin) * std::sqrt(scattered(number * number * 0.37 + number * 2.3));
    return core::lerp(shape.from, shape.to, scattered(number)) + core::heading(number * 1.1) * reach;
}

int spots_for(const Oblong& shape, double area_each) {
    constexpr double most = 40;
    const double area = shape.radius * (2 * core::distance(shape.from, shape.to) + core::pi * shape.radius);
    return static_cast<int>(std::min(most, 1 + area / area_each));
}

/// The band between two distances from the spine.
void draw_band(Painter& painter, const Oblong& shape, double inner, double outer, Color inside, Color outside) {
    const Vec2 side = core::right_of(core::normalized(shape.to - shape.from));
    for (const auto& [end, out] : {std::pair{shape.from, side}, std::pair{shape.to, -side}}) {
        painter.ring(end, inner, outer, inside, outside, Blend::alpha, core::angle_of(out), core::pi);
        painter.quad({shape.from + out * inner, inside}, {shape.to + out * inner, inside},
                     {shape.to + out * outer, outside}, {shape.from + out * outer, outside});
    }
}

/// The edge of all of them together, as a line of `width`. A `gap` breaks it into dashes, which march with `shift`.
void draw_edge(const ArenaFrame& frame, const Oblongs& ground, double width, Color colour, double gap = 0,
               double shift = 0) {
    const Rect seen = Rect::spanning(frame.camera(), frame.camera() + core::canvas_size).inset(-2 * dash_length);
    for (const Oblong& shape : ground) {
        const int dashes = static_cast<int>(girth_of(shape) / dash_length);
        for (int dash = 0; shape.radius >= 1 && dash < dashes; ++dash) {
            const double pitch = girth_of(shape) / dashes;
            const Vec2 from = edge_of(shape, dash * pitch + shift);
            const Vec2 to = edge_of(shape, (dash + 1.04 - gap) * pitch + shift);
            const auto hides = [&](const Oblong& other) { return other.gap_to(core::lerp(from, to, 0.5)) < -1.5; };
            if (seen.contains(from) && frame.world.room().bounds.contains(from) &&
                std::ranges::none_of(ground, hides)) {
                frame.painter.line(from, to, width, colour);
            }
        }
    }
}

/// Dashes that close up as the time runs out.
void draw_warned_edge(const ArenaFrame& frame, const Oblongs& ground, const Spasm& spasm) {
    const Color hostile = frame.options.hostile_colour();
    const double share = warned_share(spasm);
    draw_edge(frame, ground, 7, hostile_ink);
    if (spasm.is_coming()) {
        draw_edge(frame, ground, 3, whitened(hostile, share * 0.6), 0.55 * (1 - share * share), spasm.age * 30);
    } else {
        draw_edge(frame, ground, 4, hostile);
        draw_edge(frame, ground, 1.2, whitened(hostile, 1));
    }
}

class GutShow : public ZoneShow {
public:
    explicit GutShow(const Sprites& sprites) : sprites_(sprites) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        const auto* state = std::get_if<sim::GutState>(&world.rule);
        if (state == nullptr) {
            return;
        }
        for (const sim::Event& event : events) {
            react(world.room(), *state, event, effects);
        }
        if (world.phase == sim::Phase::playing) {
            drip(world, effects);
            if (state->squeeze && state->squeeze->spasm.is_coming()) {
                effects.screen.shake(0.35 * warned_share(state->squeeze->spasm));
            }
        }
    }

    void draw_floor(const ArenaFrame& frame) const override {
        const auto* state = std::get_if<sim::GutState>(&frame.world.rule);
        if (state != nullptr && state->tide) {
            const auto on_the_floor = frame.painter.clip(Shell{frame.world.room().bounds}.floor());
            draw_bile(frame, sim::sumps_of(frame.world.room(), state->tide->sumps), frame.in_frame(state->tide->spasm));
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        const auto* state = std::get_if<sim::GutState>(&frame.world.rule);
        if (state != nullptr) {
            draw_shore(frame, *state);
            if (state->squeeze) {
                draw_walls(frame, *state->squeeze);
            }
        }
    }

    /// The edges again, so that no crowd or cover hides them.
    void draw_air(const ArenaFrame& frame) const override {
        const auto* state = std::get_if<sim::GutState>(&frame.world.rule);
        if (state != nullptr && state->squeeze && state->squeeze->spasm.is_coming()) {
            const auto faint = frame.painter.fade(0.4 + 0.6 * frame.clutter);
            draw_warned_edge(frame, state->squeeze->swellings(frame.world.room()),
                             frame.in_frame(state->squeeze->spasm));
        }
        if (state != nullptr && !state->squeeze && frame.clutter > 0) {
            const auto faint = frame.painter.fade(0.7 * frame.clutter);
            draw_shore(frame, *state);
        }
    }

private:
    static void splash(const Oblongs& ground, Color colour, Effects& effects) {
        constexpr double pitch = 70;
        for (const Oblong& shape : ground) {
            for (int place = 0; shape.radius >= 1 && place * pitch < girth_of(shape); ++place) {
                const Vec2 at = edge_of(shape, place * pitch);
                effects.drops(at, colour, {2, 190, core::normalized(at - shape.spine_near(at)), 0.8}, Cause::world);
            }
        }
    }

    static void react(const sim::Room& room, const sim::GutState& state, const sim::Event& event, Effects& effects) {
        if (event.deed == sim::bile_rises && state.tide) {
            splash(sim::sumps_of(room, state.tide->sumps), bile_froth, effects);
        } else if (event.deed == sim::walls_squeeze && state.squeeze) {
            splash(state.squeeze->swellings(room), hue::bone, effects);
            effects.screen.shake(0.8);
        } else if (event.deed == sim::bile_burns) {
            effects.drops(event.position, bile_froth, {6, 220}, Cause::world);
            effects.smoke(event.position, bile_froth.faded(0.3), event.radius, {2, 70, {0, -1}}, Cause::world);
        } else if (event.deed == sim::walls_crush) {
            effects.impact(event.position, 1.4, hue::bone, Cause::world);
            effects.spurt(event.position, core::normalized(room.bounds.centre() - event.position), 1.4);
        }
    }

    /// Spores hang in the air, and the roof drips.
    static void drip(const sim::World& world, Effects& effects) {
        const Vec2 anywhere = effects.near(world.camera.position + core::canvas_size / 2, core::canvas_size.x / 2);
        if (!world.room().bounds.inset(16).contains(anywhere)) {
            return;
        }
        if (effects.now_and_then(5)) {
            effects.particles.add({.sprite = effects.art.glow,
                                   .position = anywhere,
                                   .velocity = {effects.random.spread(8), -12},
                                   .life = 3,
                                   .size = 0.04,
                                   .end_size = 0.16,
                                   .colour = spore_light,
                                   .blend = Blend::add,
                                   .cause = Cause::world});
        } else if (effects.now_and_then(1.5)) {
            effects.drops(anywhere, spore_light, {3, 60}, Cause::world);
        }
    }

    /// It wells from the middle of each sump, and reaches the edge as the warning ends.
    void draw_bile(const ArenaFrame& frame, const Oblongs& sumps, const Spasm& spasm) const {
        constexpr double shallows = 14;
        const double level = warned_share(spasm) * unebbed_share(spasm);
        const double strength = spasm.is_at_height() ? 1 : 0.7;
        const Color deep = bile_deep.shaded(strength);
        for (const Oblong& sump : sumps) {
            const double edge = sump.radius * level;
            draw_band(frame.painter, sump, std::max(0.0, edge - shallows), edge, deep, bile_shallow.shaded(strength));
        }
        for (const Oblong& sump : sumps) {
            draw_band(frame.painter, sump, 0, std::max(0.0, sump.radius * level - shallows + 1), deep, deep);
        }
        for (const Oblong& sump : sumps) {
            draw_scum(frame, {sump.from, sump.to, sump.radius * level}, spots_for(sump, 2200), level * strength);
        }
    }

    void draw_scum(const ArenaFrame& frame, const Oblong& bile, int count, double strength) const {
        constexpr double swirl_radius = 22;
        const double size = saturate(bile.radius / (1.5 * swirl_radius));
        for (int spot = 0; spot < count; ++spot) {
            frame.painter.sprite(swirl_, spot_in(bile, spot, swirl_radius),
                                 {.angle = spot + frame.seconds() * (spot % 2 == 0 ? 0.7 : -0.5),
                                  .scale = both(size),
                                  .tint = platform::white.faded(strength)});
        }
        for (int spot = 0; spot < count; ++spot) {
            const double turns = frame.seconds() * 1.2 + scattered(spot);
            // Each comes up somewhere new.
            const double number = spot + count * std::fmod(std::floor(turns), 7);
            frame.painter.sprite(looped(bubbles_, turns), spot_in(bile, number, 12), {.scale = both(size)});
        }
    }

    static void draw_shore(const ArenaFrame& frame, const sim::GutState& state) {
        if (state.tide && state.tide->spasm.age < state.tide->spasm.ebbs_at()) {
            draw_warned_edge(frame, sim::sumps_of(frame.world.room(), state.tide->sumps),
                             frame.in_frame(state.tide->spasm));
        }
    }

    /// Their shadow creeps out to the edge while they bare their teeth and quiver, and then they lunge.
    void draw_walls(const ArenaFrame& frame, const sim::WallSqueeze& squeeze) const {
        constexpr double bared = 0.2;
        const Spasm spasm = frame.in_frame(squeeze.spasm);
        const Rect& bounds = frame.world.room().bounds;
        const Oblongs swellings = squeeze.swellings(frame.world.room());
        const double share = warned_share(spasm);
        const double lunge = core::squared(saturate(1 - (spasm.upset.warning - spasm.age) / lunge_time));
        const double quiver =
            spasm.is_coming() ? 0.02 * share * core::sin(spasm.age * 45) : 0.012 * core::sin(spasm.age * 13);
        const double reach = (core::lerp(bared * eased_out(share * 2), 1, lunge) + quiver) * unebbed_share(spasm);
        if (spasm.is_coming()) {
            const auto on_the_floor = frame.painter.clip(Shell{bounds}.floor());
            const Color front = platform::mix(hostile_ink, frame.options.hostile_colour(), 0.4).faded(0.6);
            for (const Oblong& swelling : swellings) {
                const double shadow = swelling.radius * core::lerp(bared, 1, share);
                draw_band(frame.painter, swelling, 0, shadow * 0.8, hostile_ink.faded(0.6), hostile_ink.faded(0.6));
                draw_band(frame.painter, swelling, shadow * 0.8, shadow, hostile_ink.faded(0.6), front);
            }
            draw_warned_edge(frame, swellings, spasm);
        }
        const auto inside = frame.painter.clip(bounds);
        sim::Side side = squeeze.wall;
        for (const Oblong& swelling : swellings) {
            const Vec2 out = sim::outward(std::exchange(side, sim::opposite(side)));
            const double size = swelling.radius / swelling_art_depth;
            // It is pushed out of the wall, and not grown, so that its teeth are full size from the start.
            const Vec2 root = core::lerp(swelling.from, swelling.to, 0.5) + out * (swelling.radius * (1 - reach));
            frame.painter.sprite(out.x == 0 ? level_swelling_ : upright_swelling_, root,
                                 {.scale = Vec2{out.x > 0 ? -1.0 : 1.0, out.y > 0 ? -1.0 : 1.0} * size});
        }
    }

    const Sprites& sprites_;
    Sprite level_swelling_ = sprites_.get("gut/swelling_north");
    Sprite upright_swelling_ = sprites_.get("gut/swelling_west");
    Sprite swirl_ = sprites_.get("gut/swirl");
    std::vector<Sprite> bubbles_ = sprites_.frames("gut/bubble_");
};

} // namespace

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::GutRule&) {
    return std::make_unique<GutShow>(sprites);
}

} // namespace meatslicer::view
