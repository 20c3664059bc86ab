#include "uprights.hpp"

#include "meatslicer/sim/warnings.hpp"
#include "view/actors/hiding.hpp"
#include "view/modes/mode_view.hpp"

#include <algorithm>
#include <tuple>

namespace meatslicer::view {
namespace {

using Kind = Standing::Kind;

/// How strongly each shows through what stands before it.
constexpr double hidden_butcher_opacity = 0.8;
constexpr double hidden_enemy_opacity = 0.7;
constexpr double hidden_loot_opacity = 0.7;
constexpr double dazzled_enemy_opacity = 0.92;
/// The shares of an enemy's picture, under the player's effects, at which it starts to show through and wholly does.
constexpr double harmless_glare = 0.12;
constexpr double blinding_glare = 0.4;
/// The edge of a picture's box is mostly air.
constexpr double airy_edge = 4;
/// In clutter, or with foes this near, a butcher gets a white rim, which nothing else has.
constexpr double least_clutter_for_rim = 0.15;
constexpr double rim_gap = 70;

/// Those of a list from the back that stand before one of its members.
std::span<const Standing> before(const Standing& member, std::span<const Standing> things) {
    return things.subspan(static_cast<std::size_t>(&member - things.data()) + 1);
}

bool is_behind_cover(const Standing& enemy, std::span<const Standing> things, const sim::Room& room) {
    return std::ranges::any_of(before(enemy, things), [&](const Standing& other) {
        const bool is_tall = other.kind == Kind::prop || other.kind == Kind::zone ||
                             (other.kind == Kind::body && room.bodies.list[other.index].thing);
        return is_tall && other.picture.contains(enemy.picture.centre());
    });
}

/// One that is about to strike, or may explode, must not be lost in a crowd.
bool is_urgent(const sim::Enemy& enemy, const sim::Content& content) {
    return enemy.stance == sim::Stance::winding_up || enemy.stance == sim::Stance::rushing ||
           sim::role_of(content[enemy.type].behaviour) == sim::Role::bomb;
}

bool is_covered(const Standing& figure, std::span<const Standing> things) {
    return std::ranges::any_of(before(figure, things), [&](const Standing& other) {
        return other.picture.inset(airy_edge).overlaps(figure.picture);
    });
}

/// From 0, when he stands clear, to 1, when two foes are upon him.
double hemmed_in(const Standing& butcher, std::span<const Standing> things) {
    const Vec2 at = butcher.picture.centre();
    double press = 0;
    for (const Standing& other : things) {
        if (other.kind == Kind::enemy || other.kind == Kind::boss) {
            press += saturate(1 - core::distance(other.picture.clamp(at), at) / rim_gap);
        }
    }
    return saturate(press - 0.5);
}

} // namespace

void Uprights::sort() {
    std::ranges::sort(things_, {}, [](const Standing& thing) {
        return std::tuple{thing.feet, thing.kind, thing.index};
    });
}

void Uprights::list_props(const ArenaFrame& frame, const sim::Room& room) {
    things_.clear();
    props_.list_standing(frame, room, things_);
    const ModeView& mode = view_of(frame.world, frame.content);
    for (Standing& thing : things_) {
        if (const auto own =
                thing.kind == Kind::prop ? mode.picture_of_prop(frame.world, room, thing.index) : std::nullopt) {
            thing.picture = *own;
            thing.feet = own->bottom;
        }
    }
}

void Uprights::draw_one(const ArenaFrame& frame, const sim::Room& room, const Standing& thing) const {
    const ModeView& mode = view_of(frame.world, frame.content);
    if (thing.kind == Kind::prop && mode.picture_of_prop(frame.world, room, thing.index)) {
        mode.draw_prop(frame, room, thing.index);
        return;
    }
    switch (thing.kind) {
    case Kind::prop:
    case Kind::wreck:
    case Kind::body: props_.draw(frame, room, thing); break;
    case Kind::zone: zone_.draw_standing(frame, thing); break;
    case Kind::boss: boss_.draw(frame.painter, frame.fraction); break;
    case Kind::enemy:
    case Kind::butcher: actors_.draw(frame.painter, frame.world, frame.content, frame.fraction, thing); break;
    }
}

void Uprights::draw(const ArenaFrame& frame) {
    const sim::Room& room = frame.world.room();
    list_props(frame, room);
    zone_.list_standing(frame, things_);
    actors_.list_standing(frame.world, frame.content, frame.fraction, things_);
    const std::optional<Standing> boss = boss_.standing(frame.fraction);
    if (boss) {
        things_.push_back(*boss);
    }
    sort();
    if (frame.options.gore > 0) {
        actors_.draw_dying(frame.painter, frame.world, frame.content, frame.fraction);
    }
    for (const Standing& thing : things_) {
        if (thing.kind != Kind::butcher || is_covered(thing, things_)) {
            draw_one(frame, room, thing);
        }
    }
    // One in hiding covers nothing, shows through nothing and presses on nobody.
    std::erase_if(things_, [&](const Standing& thing) {
        return thing.kind == Kind::enemy && is_hidden(frame.content, frame.world.enemies[thing.index]);
    });
    for (const Standing& thing : things_) {
        if (thing.kind != Kind::enemy) {
            continue;
        }
        if (boss && boss->picture.overlaps(thing.picture.inset(airy_edge))) {
            // Seen through a boss, a minion would pass for a part of it.
            frame.art.draw_shadow(frame.painter, thing.picture.centre(), both(thing.picture.height() * 0.75), 0.7);
            actors_.draw(frame.painter, frame.world, frame.content, frame.fraction, thing, 1);
        } else if (is_urgent(frame.world.enemies[thing.index], frame.content) && is_covered(thing, things_)) {
            actors_.draw(frame.painter, frame.world, frame.content, frame.fraction, thing, 1);
        } else if (is_behind_cover(thing, things_, room)) {
            const auto faint = frame.painter.fade(hidden_enemy_opacity);
            draw_one(frame, room, thing);
        }
    }
    {
        const auto faint = frame.painter.fade(hidden_loot_opacity);
        loot_.draw_hidden(frame, things_);
    }
    boss_.draw_debris(frame.painter, frame.fraction);
}

void Uprights::draw_through(const ArenaFrame& frame, const Glare& glare) const {
    for (const Standing& thing : things_) {
        if (thing.kind != Kind::enemy || frame.world.enemies[thing.index].stance == sim::Stance::gone) {
            continue;
        }
        const double share = (glare.over(thing.picture) - harmless_glare) / (blinding_glare - harmless_glare);
        if (share > 0) {
            const auto faint = frame.painter.fade(saturate(share) * dazzled_enemy_opacity);
            draw_one(frame, frame.world.room(), thing);
        }
    }
}

void Uprights::draw_butchers(const ArenaFrame& frame) const {
    for (const Standing& thing : things_) {
        if (thing.kind == Kind::butcher) {
            const double rim = frame.world.over() ? 0
                                                  : std::max(saturate(frame.clutter / least_clutter_for_rim - 1),
                                                             hemmed_in(thing, things_));
            const auto faint = frame.painter.fade(rim == 0 && is_covered(thing, things_) ? hidden_butcher_opacity : 1);
            actors_.draw(frame.painter, frame.world, frame.content, frame.fraction, thing, rim);
        }
    }
}

void Uprights::draw_props(const ArenaFrame& frame, const sim::Room& room) {
    list_props(frame, room);
    sort();
    for (const Standing& thing : things_) {
        draw_one(frame, room, thing);
    }
}

} // namespace meatslicer::view
