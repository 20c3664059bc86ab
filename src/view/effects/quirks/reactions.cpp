#include "view/effects/reactions.hpp"

#include "meatslicer/sim/quirks/quirks.hpp"

#include <fmt/format.h>

// What is seen as each quirk acts, and while one is ready.
namespace meatslicer::view {
namespace {

using sim::Event;
using sim::Quirk;

constexpr Color steam = rgb(0xf0f4f8, 0.6);
constexpr Color tongue = rgb(0xff8878);
constexpr Color jelly = rgb(0xffd070);

void bite(Effects& effects, const Event& event, Color colour) {
    effects.impact(core::lerp(event.position, event.target, 0.5), 0.9, colour);
}

void flash(Effects& effects, const Event& event, Color colour) {
    effects.glint(event.position, 1.3, colour);
    effects.sparks(event.position, colour, {3, 170});
}

void muzzle(Effects& effects, const Event& event, Color colour) {
    const Vec2 way = core::normalized(event.target - event.position);
    effects.sparks(event.position + way * 14, colour, {3, 320, way, 0.3});
}

void slice(Effects& effects, const Event& event, Color colour) {
    constexpr int glints = 4;
    effects.strokes.add(
        {StrokeShape::streak, event.position, event.target, std::min(event.radius / 5, 6.0), 0.28, colour});
    for (int glint = 1; glint <= glints; ++glint) {
        effects.glint(core::lerp(event.position, event.target, 1.0 * glint / glints), 1.1, colour);
    }
}

/// One link of a loop flies in to the knot.
void tighten(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add(
        {StrokeShape::streak, event.position, core::lerp(event.position, event.target, 0.85), 2, 0.25, colour});
    effects.glint(event.position, 0.9, colour);
}

void glare(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add({StrokeShape::beam, event.position, event.target, event.radius, 0.22, colour});
}

void swipe(Effects& effects, const Event& event, Color colour) {
    const double size = event.radius / EffectArt::slash_radius;
    effects.particles.add({.sprite = effects.art.slash,
                           .position = event.position,
                           .life = 0.2,
                           .size = size,
                           .end_size = size * 1.4,
                           .angle = core::angle_of(event.target - event.position),
                           .colour = colour});
    effects.screen.shake(0.2);
}

void ripple(Effects& effects, const Event& event, Color colour) {
    effects.wave(event.position, std::max(event.radius, 70.0), colour);
}

void quake(Effects& effects, const Event& event, Color colour) {
    effects.wave(event.position, event.radius, colour);
    effects.impact(event.position, 1.8, colour);
    effects.smoke(event.position, hue::dust, 20, {5, event.radius * 4});
    effects.scorch(effects.art.fracture, event.position, std::min(event.radius * 0.5, 34.0));
    effects.screen.shake(0.3);
}

void explosion(Effects& effects, const Event& event, Color colour) {
    effects.fireball(event.position, event.radius, colour);
    effects.screen.shake(0.35);
}

void inhale(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add({StrokeShape::suction, event.position, {}, std::max(event.radius, 30.0), 0.35, colour});
}

void draw_out(Effects& effects, const Event& event, Color colour) {
    const Vec2 way = core::normalized(event.target - event.position);
    effects.strokes.add({StrokeShape::tether, event.position, event.target, 4, 0.3, colour});
    effects.drops(event.position, hue::blood, {4, 380, way, 0.2}, Cause::own);
}

void lash(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add({StrokeShape::beam, event.target, event.position, 5, 0.25, colour});
    effects.drops(event.position, hue::bile, {6, 220}, Cause::own);
}

void arc(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add({StrokeShape::arc, event.position, event.target, 1, 0.16, colour});
}

void ember(Effects& effects, const Event& event, Color colour) {
    effects.strokes.add({StrokeShape::streak, event.position, event.target, 2, 0.2, colour});
    effects.flame(event.target, 1.2);
}

void frost(Effects& effects, const Event& event, Color colour) {
    effects.wave(event.position, event.radius, colour);
    effects.motes(effects.art.snowflake, event.position, event.radius, colour, 12);
}

void cloud(Effects& effects, const Event& event, Color colour) {
    effects.wave(event.target, event.radius, colour);
    effects.smoke(event.target, colour, event.radius * 0.4, {7, event.radius * 5});
}

void splash(Effects& effects, const Event& event, Color colour) {
    effects.impact(event.position, 1.1, hue::bone);
    effects.drops(event.position, colour, {6, 260}, Cause::own);
}

void bubbles(Effects& effects, const Event& event, Color colour) {
    effects.motes(effects.art.bubble, event.position, 12, colour, 2);
}

void chop(Effects& effects, const Event& event, Color colour) {
    effects.particles.add({.sprite = effects.art.all.get("gadget/blade_0"),
                           .position = event.position - Vec2{0, 70},
                           .velocity = {0, 1400},
                           .life = 0.3,
                           .drag = 0.3});
    quake(effects, event, colour);
}

struct Show {
    void (*draw)(Effects&, const Event&, Color);
    Color colour;
};

// No default: a new quirk does not compile until it has a look.
Show show_of(Quirk quirk) {
    using enum sim::Quirk;
    switch (quirk) {
    case stray:
    case carrion_crow:
    case murder:
    case meat_puppet:
    case black_pudding:
    case the_boar: return {bite, hue::bone};
    case pet_leech:
    case the_host:
    case maggot_farm: return {bite, hue::gore};
    case blowfly:
    case close_shave:
    case knife_thrower:
    case pinball: return {flash, hue::steel};
    case larder_rat:
    case loose_change:
    case deposit:
    case hush_money:
    case price_tag: return {flash, hue::gold};
    case wishbone:
    case bent_rib:
    case juggler:
    case loose_teeth:
    case bag_of_bones: return {flash, hue::bone};
    case doggy_bag:
    case long_pork:
    case hale_and_hearty: return {flash, hue::health};
    case spare_head:
    case apprentice:
    case third_arm:
    case mind_of_its_own:
    case switch_hitter:
    case lazy_susan:
    case hiccups:
    case catapult: return {muzzle, hue::spark};
    case acid_reflux: return {muzzle, hue::bile};
    case boning_knife:
    case whetstone: return {slice, hue::steel};
    case elastic_gut: return {slice, tongue};
    case death_stare: return {glare, hue::gore};
    case steel_toecap:
    case skillet: return {swipe, hue::spark};
    case closing_time:
    case goose_bumps: return {ripple, hue::frost};
    case jackpot: return {ripple, hue::gold};
    case pound_of_flesh: return {ripple, hue::gore};
    case hedgehog:
    case heavy_tread:
    case dug_in:
    case chopping_block: return {ripple, hue::bone.faded(0.7)};
    case wrecking_ball:
    case ton_of_bricks:
    case opening_cut: return {quake, hue::bone};
    case parting_gift:
    case string_of_bangers:
    case empty_threat:
    case hog_roast: return {explosion, platform::white};
    case squealer:
    case big_mouth: return {inhale, hue::bone};
    case drovers_crook: return {flash, hue::gold};
    case piano_wire: return {tighten, hue::steel};
    case skewers: return {draw_out, hue::steel};
    case night_shift: return {draw_out, hue::gore};
    case the_toad: return {lash, tongue};
    case live_wire: return {arc, hue::nerve};
    case fireflies: return {ember, hue::fire};
    case cold_shoulder: return {frost, hue::frost};
    case the_boiler:
    case thermal_shock:
    case boil_over: return {cloud, steam};
    case skittles:
    case splashback: return {splash, hue::blood};
    case effigy: return {flash, hue::gore};
    case aspic:
    case dumpling: return {bubbles, jelly};
    case plague_rat:
    case frogspawn: return {bubbles, hue::bile};
    case guillotine: return {chop, hue::steel};
    }
    return {flash, hue::bone};
}

} // namespace

void show_quirk(const Reaction& reaction, const Event& event) {
    if (event.kind != sim::EventKind::quirk) {
        return;
    }
    const Show show = show_of(event.quirk);
    show.draw(reaction.effects, event, show.colour);
    if (event.quirk == Quirk::price_tag || event.quirk == Quirk::hush_money) {
        const int sum = sim::figures_of(reaction.content, reaction.player_of(event), event.quirk).count;
        reaction.effects.text.say(event.quirk == Quirk::price_tag ? fmt::format("SOLD +{}", sum)
                                                                  : fmt::format("PAID {}", sum),
                                  event.position - Vec2{0, 56}, hue::gold);
    }
}

void show_ready_quirks(const Reaction& reaction, const sim::Player& player) {
    Effects& effects = reaction.effects;
    const auto is_ready = [&](Quirk quirk, double rate) {
        return sim::is_built_up(reaction.content, player, quirk) && effects.now_and_then(rate);
    };
    const Vec2 feet = player.position + Vec2{0, 20};
    if (is_ready(Quirk::whetstone, 12)) {
        effects.glint(effects.near(player.position + player.aim * 44, 14), 1.2, hue::steel);
    }
    if (is_ready(Quirk::the_boar, 40)) {
        effects.smoke(feet, hue::dust, 20, {1, 120, -player.velocity});
        effects.sparks(player.position + player.quirks.heading * 34, hue::fire, {1, 320, -player.quirks.heading, 0.9});
    }
    if (is_ready(Quirk::dug_in, 10)) {
        effects.sparks(effects.near(feet, 22), hue::gold, {1, 150, {0, -1}, 0.1});
    }
    if (sim::knows(player, Quirk::the_boiler) &&
        effects.now_and_then(2 + 8 * player.quirks.stores[Quirk::the_boiler])) {
        effects.smoke(player.position - Vec2{0, 46}, steam, 11, {1, 40});
    }
}

} // namespace meatslicer::view
