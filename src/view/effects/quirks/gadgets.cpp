#include "view/effects/quirks/gadgets.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "view/actors/hiding.hpp"
#include "view/effects/party.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace meatslicer::view {
namespace {

using sim::Gadget;
using sim::Quirk;

/// A gadget's place is level with the butcher's middle, and this far above the floor.
constexpr Vec2 to_floor{0, 13};
constexpr double acting_time = 0.18;
constexpr int most_darts = 60;
constexpr int most_skewers_shown = 5;
/// Rings the feet of whatever is on the player's side.
constexpr Color friendly = rgb(0x55d6c4, 0.7);
constexpr Color outline_ink = rgb(0x14070c, 0.7);

enum class Manner { walks, fights, flies, clings, swarms, lies, beckons, ticks, tumbles, falls, dangles };

struct Look {
    Quirk quirk;
    std::string_view art;
    Manner manner;
};

constexpr auto looks = std::to_array<Look>({{Quirk::stray, "dog", Manner::fights},
                                            {Quirk::blowfly, "fly", Manner::flies},
                                            {Quirk::larder_rat, "rat", Manner::walks},
                                            {Quirk::carrion_crow, "crow", Manner::flies},
                                            {Quirk::murder, "crow", Manner::flies},
                                            {Quirk::squealer, "piglet", Manner::walks},
                                            {Quirk::spare_head, "head", Manner::walks},
                                            {Quirk::pet_leech, "leech", Manner::clings},
                                            {Quirk::apprentice, "lad", Manner::walks},
                                            {Quirk::meat_puppet, "puppet", Manner::fights},
                                            {Quirk::the_host, "fly", Manner::swarms},
                                            {Quirk::black_pudding, "pudding", Manner::tumbles},
                                            {Quirk::skittles, "carcass", Manner::tumbles},
                                            {Quirk::the_toad, "carcass", Manner::tumbles},
                                            {Quirk::empty_threat, "empty", Manner::tumbles},
                                            {Quirk::parting_gift, "banger", Manner::ticks},
                                            {Quirk::string_of_bangers, "banger", Manner::ticks},
                                            {Quirk::acid_reflux, "bubble", Manner::ticks},
                                            {Quirk::elastic_gut, "peg", Manner::lies},
                                            {Quirk::doggy_bag, "bag", Manner::beckons},
                                            {Quirk::long_pork, "chop", Manner::beckons},
                                            {Quirk::bag_of_bones, "bone", Manner::beckons},
                                            {Quirk::price_tag, "tag", Manner::dangles},
                                            {Quirk::ton_of_bricks, "weight", Manner::falls},
                                            {Quirk::opening_cut, "cleaver", Manner::falls}});

constexpr auto dart_sprites = std::to_array<std::pair<Quirk, std::string_view>>({{Quirk::spare_head, "dart/tooth"},
                                                                                 {Quirk::big_mouth, "dart/tooth"},
                                                                                 {Quirk::loose_teeth, "dart/tooth"},
                                                                                 {Quirk::skillet, "dart/egg"},
                                                                                 {Quirk::loose_change, "dart/coin"},
                                                                                 {Quirk::jackpot, "dart/coin"},
                                                                                 {Quirk::close_shave, "dart/razor"},
                                                                                 {Quirk::hedgehog, "dart/quill"},
                                                                                 {Quirk::hale_and_hearty, "dart/heart"},
                                                                                 {Quirk::catapult, "fx/knuckle"},
                                                                                 {Quirk::bag_of_bones, "fx/rib"},
                                                                                 {Quirk::knife_thrower, "fx/knife"},
                                                                                 {Quirk::maggot_farm, "fx/maggot"}});

std::optional<Manner> manner_of(Quirk quirk) {
    const auto look = std::ranges::find(looks, quirk, &Look::quirk);
    return look == looks.end() ? std::nullopt : std::optional(look->manner);
}

bool is_low(Manner manner) {
    return manner == Manner::walks || manner == Manner::lies || manner == Manner::beckons || manner == Manner::ticks;
}

/// At an enemy that it is upon, or else the way that it goes, or else where its player aims.
double side_of(const ArenaFrame& frame, const Gadget& gadget) {
    constexpr double upon = 24;
    constexpr double least_step = 0.8;
    double way = gadget.position.x - gadget.previous.x;
    way = std::abs(way) > least_step ? way : frame.world.players[gadget.owner].aim_point.x - gadget.position.x;
    for (const sim::Enemy& enemy : frame.world.enemies) {
        if (core::within(enemy.position, gadget.position, enemy.radius + upon) && !is_hidden(frame.content, enemy)) {
            return enemy.position.x < gadget.position.x ? -1 : 1;
        }
    }
    return way < 0 ? -1 : 1;
}

void draw_string(const ArenaFrame& frame, const Gadget& gadget) {
    const sim::Player& player = frame.world.players[gadget.owner];
    const Vec2 from = frame.place(gadget);
    const Vec2 to = frame.place(player);
    const auto cord = [&](Color colour, double width) {
        frame.painter.line(from, to, width + 2, outline_ink);
        frame.painter.line(from, to, width, colour);
    };
    if (gadget.quirk == Quirk::elastic_gut) {
        cord(rgb(0xf0b090), 3);
    } else if (gadget.quirk == Quirk::black_pudding) {
        cord(rgb(0xd8bc84), 2);
    }
}

/// It lies on the floor from link to link and on to the hand, and fades from its old end.
void draw_wire(const ArenaFrame& frame, const sim::Player& player) {
    const Color colour = sim::knows(player, Quirk::live_wire) ? hue::nerve : hue::steel;
    const Gadget* last = nullptr;
    const auto draw_to = [&](Vec2 place) {
        if (last != nullptr) {
            const auto going = frame.painter.fade(saturate(last->life));
            frame.painter.line(last->position + to_floor, place + to_floor, 4, outline_ink);
            frame.painter.line(last->position + to_floor, place + to_floor, 1.6, colour);
        }
    };
    for (const Gadget& link : frame.world.gadgets) {
        if (link.quirk == Quirk::piano_wire && link.owner == player.index) {
            draw_to(link.position);
            last = &link;
        }
    }
    draw_to(frame.place(player));
}

/// The staff runs from the hand to one side of the neck, and its crook goes round the back.
void draw_crook(const ArenaFrame& frame, const Gadget& crook) {
    constexpr double bend = 4.1;
    constexpr std::array<std::pair<double, Color>, 3> coats{
        {{8, outline_ink}, {5, rgb(0xa86c38)}, {1.5, rgb(0xf0c888)}}};
    const sim::Enemy* enemy = sim::find_enemy(frame.world, crook.subject);
    const double radius = 6 + (enemy != nullptr ? enemy->radius : 16);
    const Vec2 neck = frame.place(crook);
    const Vec2 hand = frame.place(frame.world.players[crook.owner]);
    const Vec2 way = core::normalized(neck - hand);
    const double start = core::angle_of(way) - core::pi / 2;
    const auto going = frame.painter.fade(saturate(crook.life * 8));
    for (const auto& [width, colour] : coats) {
        frame.painter.line(hand + way * 16, neck + core::heading(start) * radius, width, colour);
        draw_hoop(frame.painter, neck, radius, width, colour, start, bend);
    }
}

void draw_underfoot(const ArenaFrame& frame, const Gadget& gadget, Manner manner) {
    const Vec2 at = frame.place(gadget);
    switch (manner) {
    case Manner::walks:
    case Manner::fights:
        frame.art.draw_shadow(frame.painter, at + to_floor, {17, 7}, 0.55);
        frame.art.draw_floor_light(frame.painter, at + to_floor, 26, friendly);
        break;
    case Manner::flies:
    case Manner::ticks:
    case Manner::tumbles: frame.art.draw_shadow(frame.painter, at + to_floor * 1.3, {13, 5}); break;
    case Manner::beckons:
        frame.art.draw_floor_light(frame.painter, at + to_floor / 2, 30, hue::health.faded(0.45));
        break;
    default: break;
    }
}

/// How much of a gadget's life is left, as an arc about it.
void draw_time_left(const ArenaFrame& frame, const Gadget& gadget, Vec2 at, double radius, Color colour) {
    draw_hoop(frame.painter, at, radius, 2.5, colour, -core::pi / 2,
              core::tau * gadget.life / (gadget.life + gadget.age));
}

/// What a quirk has in store, as an arc under the feet.
void draw_gauge(const ArenaFrame& frame, const sim::Player& player, Quirk quirk, double share, Color colour) {
    constexpr double sweep = 1.5;
    constexpr double radius = 50;
    if (sim::knows(player, quirk) && player.quirks.stores[quirk] > 0) {
        const Vec2 at = frame.place(player);
        draw_hoop(frame.painter, at, radius, 6, rgb(0x14070c, 0.6), (core::pi - sweep) / 2, sweep);
        draw_hoop(frame.painter, at, radius, 3, colour, (core::pi - sweep) / 2, sweep * saturate(share));
    }
}

void draw_gauges(const ArenaFrame& frame, const sim::Player& player) {
    const auto filled = [&](Quirk quirk) {
        return player.quirks.stores[quirk] / sim::figures_of(frame.content, player, quirk).time;
    };
    draw_gauge(frame, player, Quirk::the_boiler, filled(Quirk::the_boiler), hue::fire);
    const auto lower = frame.painter.shift({0, 7});
    draw_gauge(frame, player, Quirk::closing_time, 1 - filled(Quirk::closing_time), hue::frost);
}

} // namespace

Gadgets::Gadgets(const Sprites& sprites)
    : skewer_(sprites.get("gadget/skewer_0")), blade_(sprites.get("gadget/blade_0")) {
    for (const Look& look : looks) {
        const std::string name = fmt::format("gadget/{}_", look.art);
        art_[look.quirk] = {sprites.frames(name), sprites.find(name + "acting").value_or(Sprite{})};
    }
    for (const auto& [quirk, name] : dart_sprites) {
        darts_[quirk] = sprites.get(name);
    }
}

void Gadgets::draw_figure(const ArenaFrame& frame, const Gadget& gadget) const {
    const sim::Player& player = frame.world.players[gadget.owner];
    const Art& art = art_[gadget.quirk];
    const Vec2 at = frame.place(gadget);
    const bool flies = manner_of(gadget.quirk) == Manner::flies;
    const double rest = sim::figures_of(frame.content, player, gadget.quirk).rest;
    const bool acts = gadget.quirk == Quirk::apprentice    ? player.arms.firing
                      : gadget.quirk == Quirk::meat_puppet ? gadget.rest > 2 * acting_time
                                                           : gadget.rest > std::max(0.0, rest - acting_time);
    const bool moves = flies || !core::within(gadget.position, gadget.previous, 0.4);
    const Sprite sprite = acts && art.acting ? art.acting
                          : moves            ? looped(art.frames, gadget.age * (flies ? 4 : 3))
                                             : art.frames.front();
    const double breath = moves ? 0 : 0.05 * pulse(gadget.age, 1.2);
    if (gadget.quirk == Quirk::blowfly && sim::knows(player, Quirk::fireflies)) {
        frame.art.draw_glow(frame.painter, at, 22, hue::fire);
    }
    const bool is_foul = gadget.quirk == Quirk::larder_rat && sim::knows(player, Quirk::plague_rat);
    frame.painter.sprite(
        sprite, at - Vec2{0, flies ? 2 * pulse(gadget.age, 2) : 0},
        {.scale = {side_of(frame, gadget), 1 + breath}, .tint = is_foul ? hue::bile : platform::white});
}

void Gadgets::draw_swarm(const ArenaFrame& frame, const Gadget& swarm) const {
    constexpr int flies = 11;
    const double radius = sim::figures_of(frame.content, frame.world.players[swarm.owner], swarm.quirk).radius;
    for (int fly = 0; fly < flies; ++fly) {
        const double own = scattered(fly);
        const double angle = frame.seconds() * (fly % 2 == 0 ? 3 + 3 * own : -3 - 3 * own) + fly;
        const Vec2 out = core::heading(angle);
        frame.painter.sprite(looped(art_[swarm.quirk].frames, swarm.age * 5 + own),
                             frame.place(swarm) + out * (radius * (0.35 + 0.65 * own)),
                             {.scale = Vec2{out.y * (fly % 2 == 0 ? -1 : 1) < 0 ? -1.0 : 1.0, 1} * 0.6});
    }
}

void Gadgets::draw_thing(const ArenaFrame& frame, const Gadget& gadget) const {
    constexpr double falling_height = 170;
    constexpr Vec2 beside_the_head{32, -22};
    Painter& painter = frame.painter;
    const Sprite sprite = art_[gadget.quirk].frames.front();
    const Vec2 at = frame.place(gadget);
    const double spent = gadget.age / (gadget.age + gadget.life);
    switch (manner_of(gadget.quirk).value_or(Manner::lies)) {
    case Manner::beckons:
        if (gadget.quirk == Quirk::doggy_bag) {
            draw_time_left(frame, gadget, at, 22, hue::health);
        }
        painter.sprite(sprite, at - Vec2{0, 3 * pulse(gadget.age, 1.6)});
        break;
    case Manner::ticks:
        painter.sprite(sprite, at, {.scale = both(0.8 + 0.4 * spent), .flash = 0.6 * spent * pulse(gadget.age, 7)});
        break;
    case Manner::tumbles: painter.sprite(sprite, at, {.angle = (at.x + at.y) / 34}); break;
    case Manner::falls:
        painter.sprite(sprite, at - Vec2{0, 16 + falling_height * (1 - spent * spent)},
                       {.tint = platform::white.faded(saturate(spent * 4))});
        break;
    case Manner::dangles:
        draw_time_left(frame, gadget, at + beside_the_head, 18, hue::gold);
        painter.sprite(sprite, at + beside_the_head, {.angle = 0.3 * core::sin(gadget.age * 7)});
        break;
    default: painter.sprite(sprite, at); break;
    }
}

void Gadgets::draw_all(const ArenaFrame& frame, bool high) const {
    for (const Gadget& gadget : frame.world.gadgets) {
        const std::optional<Manner> manner = manner_of(gadget.quirk);
        if (!manner || is_low(*manner) == high) {
            continue;
        }
        // Only what has been there a while fades as it goes.
        const bool lingers = !sim::is_familiar(gadget.quirk) && gadget.age > 1;
        const auto going = frame.painter.fade(lingers ? saturate(gadget.life * 3) : 1);
        draw_string(frame, gadget);
        switch (*manner) {
        case Manner::walks:
        case Manner::fights:
        case Manner::flies:
        case Manner::clings: draw_figure(frame, gadget); break;
        case Manner::swarms: draw_swarm(frame, gadget); break;
        default: draw_thing(frame, gadget); break;
        }
    }
}

void Gadgets::draw_darts(const ArenaFrame& frame) const {
    int drawn = 0;
    for (const sim::Shot& dart : frame.world.shards) {
        if (!dart.source.quirk || drawn++ >= most_darts) {
            continue;
        }
        const Vec2 at = frame.place(dart);
        const Vec2 tail = at - dart.velocity * std::min(dart.age, 0.05);
        const auto veiled = frame.painter.fade(frame.veil.opacity(at));
        frame.painter.line({at, hue::bone.faded(0.3)}, {tail, hue::bone.faded(0)}, 4, Blend::add);
        frame.painter.sprite(darts_[*dart.source.quirk], at, {.angle = core::angle_of(dart.velocity)});
    }
}

void Gadgets::draw_skewers(const ArenaFrame& frame) const {
    for (const sim::Enemy& enemy : frame.world.enemies) {
        const int shown = is_hidden(frame.content, enemy) ? 0 : std::min(enemy.skewers.count, most_skewers_shown);
        for (int skewer = 0; skewer < shown; ++skewer) {
            const double angle = -core::pi * (1.15 * scattered(static_cast<double>(enemy.id % 64 + skewer)) - 0.075);
            frame.painter.sprite(skewer_, frame.place(enemy) + core::heading(angle) * (enemy.radius * 0.8),
                                 {.angle = angle});
        }
    }
}

/// The blade is hoisted over the crosshair.
void Gadgets::draw_guillotine(const ArenaFrame& frame, const sim::Player& player) const {
    const double held = player.quirks.stores[Quirk::guillotine];
    if (held > 0 && sim::knows(player, Quirk::guillotine)) {
        const double hoisted = saturate(held / sim::figures_of(frame.content, player, Quirk::guillotine).time);
        frame.painter.sprite(blade_, player.aim_point - Vec2{0, 36 + 44 * hoisted},
                             {.tint = platform::white.faded(saturate(hoisted * 2))});
    }
}

/// A heart beats over whoever The Night Shift could drain.
void Gadgets::draw_ripe_marks(const ArenaFrame& frame, const sim::Player& player) const {
    for (const sim::Enemy& enemy : frame.world.enemies) {
        if (sim::is_ripe(frame.content, player, enemy)) {
            frame.painter.sprite(darts_[Quirk::hale_and_hearty], frame.place(enemy) - Vec2{0, 1.6 * enemy.radius + 18},
                                 {.angle = core::pi / 2, .scale = both(1 + 0.3 * pulse(enemy.age, 2.5))});
        }
    }
}

void Gadgets::draw_low(const ArenaFrame& frame) const {
    for (const Gadget& gadget : frame.world.gadgets) {
        draw_underfoot(frame, gadget, manner_of(gadget.quirk).value_or(Manner::lies));
    }
    draw_all(frame, false);
    for (const sim::Player& player : frame.world.players) {
        if (!shows_escort(frame.world, player)) {
            continue;
        }
        draw_wire(frame, player);
        draw_gauges(frame, player);
    }
}

void Gadgets::draw_high(const ArenaFrame& frame) const {
    const auto chosen = frame.painter.fade(frame.options.own_effects_alpha);
    draw_skewers(frame);
    draw_all(frame, true);
    draw_darts(frame);
    for (const sim::Player& player : frame.world.players) {
        if (!shows_escort(frame.world, player)) {
            continue;
        }
        draw_guillotine(frame, player);
        draw_ripe_marks(frame, player);
        if (const Gadget* crook = sim::find_gadget(frame.world, player, Quirk::drovers_crook)) {
            draw_crook(frame, *crook);
        }
    }
}

} // namespace meatslicer::view
