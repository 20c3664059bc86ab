#include "meatslicer/sim/party.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "reactions.hpp"

namespace meatslicer::view {
namespace {

using sim::Event;
using sim::EventKind;

constexpr Vec2 feet{0, 18};

/// Shafts of light in their colour.
void arrive(Effects& effects, Vec2 at, Color colour) {
    constexpr int shafts = 7;
    for (int shaft = 0; shaft < shafts; ++shaft) {
        const double across = shaft - (shafts - 1) / 2.0;
        const Vec2 foot = at + feet + Vec2{9 * across, 0};
        effects.strokes.add({StrokeShape::streak, foot - Vec2{0, 230 - 45 * std::abs(across)}, foot,
                             5 - std::abs(across), 0.6, colour.faded(0.7), Cause::world});
    }
    effects.wave(at, 90, colour, Cause::world);
    effects.motes(effects.art.star, at, 30, colour, 9, Cause::world);
    effects.light(at + feet, 130, colour.faded(0.5), 0.6, Cause::world);
}

void wail(Effects& effects, const Event& event, Color colour) {
    constexpr int echoes = 3;
    for (int echo = 0; echo < echoes; ++echo) {
        effects.strokes.add({StrokeShape::wave,
                             event.position + Vec2{0, 0.5 * echo},
                             {},
                             event.radius * (1 - 0.25 * echo),
                             0.4 + 0.1 * echo,
                             echo == 1 ? hue::frost : colour,
                             Cause::world});
    }
    effects.light(event.position, event.radius * 1.3, colour.faded(0.4), 0.4, Cause::world);
    effects.motes(effects.art.snowflake, event.position, event.radius * 0.8, hue::frost, 8, Cause::world);
}

} // namespace

bool is_private(const sim::World& world, const Event& event) {
    const bool concerns_all = event.kind == EventKind::died || event.kind == EventKind::boss_died ||
                              event.kind == EventKind::boss_enraged || event.kind == EventKind::boss_phase;
    return event.player != sim::nobody && !concerns_all && sim::party_size(world) > 1;
}

void show_party_event(const Reaction& reaction, const Event& event) {
    if (!reaction.world.is_shared()) {
        return;
    }
    Effects& effects = reaction.effects;
    const Vec2 at = event.position;
    const Color colour = colour_of_player(reaction.player_of(event).index);
    switch (event.kind) {
    case EventKind::joined: arrive(effects, at, colour); break;
    case EventKind::left:
        effects.strokes.add({StrokeShape::suction, at, {}, 70, 0.4, colour, Cause::world});
        effects.smoke(at, hue::dust, 24, {8, 150}, Cause::world);
        break;
    case EventKind::fell:
        spill(effects, at, 30, event.direction);
        effects.wave(at, 110, colour, Cause::world);
        effects.screen.shake(1);
        break;
    case EventKind::raised:
        arrive(effects, at, colour);
        effects.motes(effects.art.cross, at, 28, hue::health, 6, Cause::world);
        if (event.target != at) {
            effects.strokes.add({StrokeShape::vein, event.target, at, 5, 0.6, hue::blood, Cause::world});
        }
        break;
    case EventKind::wailed: wail(effects, event, colour); break;
    case EventKind::hauled:
        effects.strokes.add({StrokeShape::streak, event.target, at, 9, 0.45, colour, Cause::world});
        effects.smoke(event.target, hue::dust, 20, {5, 120}, Cause::world);
        effects.wave(at, 60, colour, Cause::world);
        break;
    default: break;
    }
}

} // namespace meatslicer::view
