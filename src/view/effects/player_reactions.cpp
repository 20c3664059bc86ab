#include "reactions.hpp"
#include "view/modes/mode_view.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::ActiveEffect;
using sim::Event;
using sim::EventKind;
using sim::PickupKind;

constexpr Vec2 overhead{0, -54};

void sparkle(Effects& effects, Vec2 at, double radius, Color colour) {
    effects.wave(at, radius, colour, Cause::world);
    effects.sparks(at, colour, {14, radius * 6}, Cause::world);
    effects.motes(effects.art.star, at, 28, colour, 7, Cause::world);
    effects.light(at, 120, colour.faded(0.45), 0.45, Cause::world);
}

/// The icon of what was just taken or used leaps up over the butcher.
void raise_icon(const Reaction& reaction, const Event& event, std::string_view kind, std::string_view id) {
    if (const std::optional<Sprite> icon = reaction.effects.art.all.find(fmt::format("{}/{}", kind, id))) {
        reaction.effects.particles.add({.sprite = *icon,
                                        .position = reaction.player_of(event).position + overhead,
                                        .velocity = {0, -150},
                                        .life = 0.8,
                                        .size = 1,
                                        .end_size = 1.5,
                                        .drag = 0.09,
                                        .cause = Cause::world});
    }
}

void bleed(Effects& effects, Vec2 at, Vec2 direction) {
    effects.drops(at, hue::blood, {12, 460, direction, 1.2});
    effects.spurt(at, direction, 1.6);
    effects.impact(at, 2, hue::bone, Cause::world);
    effects.bloodstain(at, 15);
    effects.wave(at, 56, hue::gore, Cause::world);
    effects.screen.shake(0.85);
    effects.screen.kick(direction * 8);
    effects.screen.flash_edges(rgb(0xd00c14, 0.75));
}

void deflect(Effects& effects, Vec2 at, Color colour, int pieces) {
    effects.wave(at, 46, colour, Cause::world);
    effects.sparks(at, colour, {10, 380}, Cause::world);
    effects.debris(effects.art.metal_shred, at, colour, {pieces, 300}, Cause::world);
    effects.screen.shake(0.55);
}

void dash(Effects& effects, const Event& event) {
    const Vec2 side = core::right_of(event.direction);
    for (const double offset : {-14.0, 0.0, 14.0}) {
        effects.strokes.add({StrokeShape::streak, event.target + side * offset - event.direction * 22,
                             event.position + side * offset - event.direction * 14, offset == 0 ? 7.0 : 2.0, 0.2,
                             hue::bone.faded(0.55), Cause::world});
    }
    effects.smoke(event.target, hue::dust, 17, {5, 150, -event.direction, 0.9}, Cause::world);
}

void pick_up(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const Vec2 at = event.position;
    switch (event.pickup) {
    case PickupKind::gem:
    case PickupKind::big_gem: effects.glint(at, 1, hue::nerve, Cause::world); break;
    case PickupKind::ammo: effects.sparks(at, hue::gold, {6, 200}, Cause::world); break;
    case PickupKind::heart: effects.wave(at, 36, hue::health, Cause::world); break;
    case PickupKind::weapon: sparkle(effects, at, 50, hue::steel); break;
    case PickupKind::item:
    case PickupKind::active: sparkle(effects, at, 80, hue::gold); break;
    case PickupKind::stairs: break;
    default:
        const SupplyLook look = view_of(reaction.world, reaction.content).look_of(event.pickup, event.key);
        if (look.burst_radius > 0) {
            sparkle(effects, at, look.burst_radius, look.burst);
        } else {
            effects.sparks(at, look.burst, {6, 200}, Cause::world);
        }
    }
}

/// A nova and a bomb show themselves by their blast, and a storm by its blades.
void use_active(const Reaction& reaction, const Event& event, const sim::ActiveRow& active) {
    Effects& effects = reaction.effects;
    const Vec2 at = reaction.player_of(event).position;
    raise_icon(reaction, event, "active", active.id);
    switch (active.effect) {
    case ActiveEffect::nova:
    case ActiveEffect::bomb: break;
    case ActiveEffect::transfusion:
        effects.strokes.add({StrokeShape::suction, at, {}, 110, 0.45, hue::gore, Cause::world});
        effects.motes(effects.art.drop, at, 40, hue::blood, 14, Cause::world);
        break;
    case ActiveEffect::storm: sparkle(effects, at, active.radius, hue::steel); break;
    case ActiveEffect::bell:
        for (int toll = 0; toll < 3; ++toll) {
            effects.strokes.add({StrokeShape::suction,
                                 at,
                                 {},
                                 180.0 + 130 * toll,
                                 0.35 + 0.15 * toll,
                                 hue::gold.shaded(1 - 0.15 * toll),
                                 Cause::world});
        }
        effects.screen.shake(0.6);
        break;
    case ActiveEffect::draught: sparkle(effects, at, 70, hue::fire); break;
    case ActiveEffect::slow_time:
        effects.wave(at, 560, hue::frost, Cause::world);
        effects.strokes.add({StrokeShape::suction, at, {}, 150, 0.7, hue::frost, Cause::world});
        effects.screen.flash(hue::frost.faded(0.22));
        break;
    case ActiveEffect::panic: deflect(effects, at, hue::steel, 0); break;
    case ActiveEffect::coin:
        effects.wave(at, 560, hue::gold, Cause::world);
        effects.debris(effects.art.star, at, hue::gold, {18, 620}, Cause::world);
        effects.screen.flash(hue::gold.faded(0.22));
        break;
    case ActiveEffect::reroll:
        effects.wave(at, active.radius, hue::bile, Cause::world);
        effects.motes(effects.art.bubble, at, active.radius, hue::bile, 18, Cause::world);
        break;
    }
}

} // namespace

void show_player_event(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const Vec2 player = reaction.player_of(event).position;
    const Vec2 at = event.position;
    switch (event.kind) {
    case EventKind::hurt: bleed(effects, player, event.direction); break;
    case EventKind::shield_hit:
        deflect(effects, player, hue::frost, 0);
        effects.screen.flash_edges(hue::frost.faded(0.45));
        break;
    case EventKind::shield_down: deflect(effects, player, hue::frost, 10); break;
    case EventKind::plating_broke: deflect(effects, player, hue::steel, 7); break;
    case EventKind::blocked:
        deflect(effects, player, hue::steel, 0);
        effects.text.say("BLOCKED", player + overhead, hue::steel);
        break;
    case EventKind::revived:
        sparkle(effects, player, 180, hue::bone);
        effects.gibs(player, 1.2, {8, 380});
        effects.screen.flash(hue::bone.faded(0.4));
        break;
    case EventKind::borrowed:
        effects.strokes.add({StrokeShape::suction, player, {}, 60, 0.3, hue::gore, Cause::world});
        effects.text.say("BORROWED", player + overhead, palette::alarm);
        break;
    case EventKind::healed:
        effects.motes(effects.art.cross, player - Vec2{0, 26}, 28, hue::health, 5, Cause::world);
        break;
    case EventKind::dashed: dash(effects, event); break;
    case EventKind::died:
        spill(effects, player, 40, event.direction);
        effects.screen.shake(1);
        break;
    case EventKind::picked_up: pick_up(reaction, event); break;
    case EventKind::item_maxed: sparkle(effects, player, 60, hue::nerve); break;
    case EventKind::spoiled:
        effects.smoke(at, rgb(0x607030, 0.7), 24, {7, 130}, Cause::world);
        effects.splat(at, 20, rgb(0x38401c));
        break;
    case EventKind::active_ready: effects.wave(player, 50, hue::nerve, Cause::world); break;
    case EventKind::active_used:
        if (event.active) {
            use_active(reaction, event, reaction.content[event.active]);
        }
        break;
    case EventKind::score: effects.text.say(fmt::format("+{:.0f}", event.amount), at + overhead, palette::brass); break;
    case EventKind::level_up: sparkle(effects, player, 110, hue::nerve); break;
    case EventKind::perk_taken:
        effects.motes(effects.art.star, player, 30, hue::nerve, 8, Cause::world);
        if (event.perk) {
            raise_icon(reaction, event, "perk", reaction.content[event.perk].id);
        }
        break;
    case EventKind::door_unlocked: sparkle(effects, at, 70, hue::health); break;
    case EventKind::secret_found:
        effects.debris(effects.art.metal_shred, at, rgb(0xa09080), {22, 420}, Cause::world);
        effects.smoke(at, hue::dust, 40, {9, 260}, Cause::world);
        effects.screen.shake(0.8);
        break;
    case EventKind::stairs_opened:
        effects.smoke(at, hue::dust, 26, {8, 240}, Cause::world);
        effects.screen.shake(0.45);
        break;
    default: break;
    }
}

} // namespace meatslicer::view
