#include "loot.hpp"

#include "meatslicer/view/ui/palette.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"
#include "view/modes/mode_view.hpp"

namespace meatslicer::view {
namespace {

using sim::Pickup;
using sim::PickupKind;

constexpr double toss_height = 34;
constexpr double lid_opening_time = 0.35;
constexpr Vec2 owner_ring{62, 30};
/// With more than this on the floor, small things lose their glow and shadow.
constexpr std::size_t most_lit_pickups = 60;

Color light_of(const ArenaFrame& frame, const Pickup& pickup) {
    constexpr core::EnumMap<sim::Band, Color> bands{{hue::bone, palette::teal, palette::brass, palette::alarm}};
    switch (pickup.kind) {
    case PickupKind::item: return pickup.item ? bands[frame.content[pickup.item].band] : hue::bone;
    case PickupKind::heart: return palette::alarm;
    case PickupKind::gem:
    case PickupKind::big_gem:
    case PickupKind::active: return hue::nerve;
    case PickupKind::ammo:
    case PickupKind::weapon: return hue::gold;
    default: return view_of(frame.world, frame.content).look_of(pickup.kind, pickup.key).light;
    }
}

bool stands_on_something(const Pickup& pickup) {
    return pickup.kind == PickupKind::item || pickup.kind == PickupKind::active || pickup.price > 0 ||
           pickup.blood_price > 0 || pickup.choice_group != 0;
}

/// A gem, a heart or the like, lying on the floor.
bool is_small(const Pickup& pickup) {
    return !stands_on_something(pickup) && !pickup.weapon &&
           (sim::is_currency(pickup.kind) || pickup.kind == PickupKind::heart || pickup.kind == PickupKind::ammo);
}

/// Each pickup's own clock, so that they do not bob together.
double phase_of(const ArenaFrame& frame, const Pickup& pickup) {
    return frame.seconds() + scattered(static_cast<double>(pickup.id)) * 3;
}

struct Place {
    Vec2 ground;
    /// Of its picture.
    Vec2 air;
};

Place place_of(const ArenaFrame& frame, const Pickup& pickup) {
    const double landing_time = std::max(frame.content.rules.pickups.landing_time, sim::dt);
    const bool tossed = pickup.origin != pickup.position;
    const double flown = tossed ? saturate((pickup.age - frame.lag()) / landing_time) : 1;
    const Vec2 ground = core::lerp(pickup.origin, frame.place(pickup), eased_out(flown));
    // A high arc and a low one.
    const double toss = toss_height * std::abs(core::sin(flown * flown * core::tau)) * (1 - flown);
    const double stand = pickup.blood_price > 0 ? 22 : stands_on_something(pickup) ? 10 : 0;
    const double phase = phase_of(frame, pickup);
    const double bob = is_small(pickup) ? 3 * pulse(phase, 1) : 5 * pulse(phase, 0.55);
    return {ground, ground - Vec2{0, toss + stand + bob}};
}

void mark_owner(Painter& painter, const Pickup& pickup, Vec2 at) {
    if (pickup.owner != sim::nobody) {
        draw_player_mark(painter, pickup.owner, at, 14);
    }
}

/// A shaft of light and a seal, over whatever would complete a recipe for somebody.
void mark_recipe(const ArenaFrame& frame, const Pickup& pickup, const Place& place) {
    for (const sim::Player& player : frame.world.players) {
        if (player.away || (pickup.owner != sim::nobody && pickup.owner != player.index)) {
            continue;
        }
        const std::vector<sim::RecipeRef> made =
            sim::completed_by(frame.world, frame.content, player, {pickup.item, pickup.weapon});
        if (made.empty()) {
            continue;
        }
        const sim::RecipeKind kind = frame.content[made.front()].kind();
        const double beat = pulse(phase_of(frame, pickup), 1.1);
        const Color light = recipe_color(kind).faded(0.3 + 0.15 * beat);
        const Vec2 foot = place.ground + Vec2{0, 12};
        frame.painter.quad({foot + Vec2{-18, 0}, light}, {foot + Vec2{18, 0}, light},
                           {foot + Vec2{32, -120}, light.faded(0)}, {foot + Vec2{-32, -120}, light.faded(0)},
                           Blend::add);
        frame.painter.sprite(frame.art.all.get(seal_of(kind)), place.air - Vec2{0, 36 + 3 * beat});
        return;
    }
}

} // namespace

std::optional<Sprite> prize_icon(const Sprites& sprites, const sim::Content& content, sim::ItemRef item,
                                 sim::WeaponRef weapon, sim::ActiveRef active) {
    return item     ? sprites.find("item/" + content[item].id)
           : weapon ? sprites.find("weapon/" + content[weapon].id)
           : active ? sprites.find("active/" + content[active].id)
                    : std::nullopt;
}

Loot::Loot(const Sprites& sprites) : sprites_(sprites) {
    for (const PickupKind kind : core::all_of<PickupKind>()) {
        plain_[kind] = sprites.find(supply_sprite(kind)).value_or(Sprite{});
    }
}

Sprite Loot::sprite_of(const Pickup& pickup, const sim::Content& content) const {
    if (pickup.kind == PickupKind::ammo && pickup.weapon) {
        return sprites_.find("ammo/" + content[pickup.weapon].id).value_or(plain_[pickup.kind]);
    }
    if (pickup.item || pickup.weapon || pickup.active) {
        return prize_icon(sprites_, content, pickup.item, pickup.weapon, pickup.active)
            .value_or(plain_[PickupKind::backpack]);
    }
    return pickup.key == sim::Key::none
               ? plain_[pickup.kind]
               : sprites_.find(supply_sprite(pickup.kind, pickup.key)).value_or(plain_[PickupKind::backpack]);
}

void Loot::draw_hatches(const ArenaFrame& frame) const {
    Painter& painter = frame.painter;
    for (const Pickup& pickup : frame.world.room().pickups) {
        if (pickup.kind != PickupKind::stairs) {
            continue;
        }
        const Vec2 at = pickup.position;
        const double seal = std::max(frame.content.rules.pickups.stairs_seal, sim::dt);
        const double open = 1 - saturate(pickup.wait / lid_opening_time);
        frame.art.draw_glow(painter, at, 105, hue::fire.faded(open * (0.24 + 0.12 * pulse(frame.seconds(), 0.6))));
        painter.sprite(shaft_, at);
        if (pickup.wait > 0) {
            draw_hoop(painter, at, 56, 3, hue::gold, -core::pi / 2, core::tau * saturate(pickup.wait / seal));
            const auto clipped = painter.clip(Rect::around(at, both(30)));
            painter.sprite(lid_, at + Vec2{60 * open * open, 0});
        }
    }
}

void Loot::draw_prize(const ArenaFrame& frame, const Pickup& pickup) const {
    const auto [ground, at] = place_of(frame, pickup);
    Painter& painter = frame.painter;
    const Color light = light_of(frame, pickup);
    const double phase = phase_of(frame, pickup);
    const double arrived = eased_out(pickup.age / 0.3 + 0.4);
    frame.art.draw_glow(painter, ground, 88, light.faded(0.22));
    const Vec2 foot = ground + Vec2{0, stands_on_something(pickup) ? 25.0 : 8.0};
    if (pickup.owner != sim::nobody) {
        draw_player_ring(painter, pickup.owner, foot, owner_ring, 2);
    }
    if (stands_on_something(pickup)) {
        frame.art.draw_shadow(painter, pickup.position + Vec2{4, 26}, Vec2{36, 18} * (pickup.blood_price > 0 ? 1.6 : 1),
                              0.55);
        painter.sprite(pickup.blood_price > 0 ? block_ : pedestal_, pickup.position + Vec2{0, 12},
                       {.scale = both(arrived)});
    } else if (pickup.owner == sim::nobody) {
        draw_hoop(painter, ground + Vec2{0, 2}, 25 + 2 * pulse(phase, 0.7), 1.5,
                  light.faded(pickup.wait > 0 ? 0.2 : 0.6));
    }
    frame.art.draw_shadow(painter, ground + Vec2{0, 9}, {15, 6});
    if (pickup.item || pickup.weapon) {
        mark_recipe(frame, pickup, {ground, at});
    }
    frame.art.draw_glow(painter, at, 34, light.faded(0.4));
    painter.sprite(sprite_of(pickup, frame.content), at);
    mark_owner(painter, pickup, foot + Vec2{0, stands_on_something(pickup) ? 0 : owner_ring.y / 2});
    const double twinkle = saturate(pulse(phase, 0.45) * 12 - 11);
    painter.sprite(frame.art.star, at + Vec2{11, -10},
                   {.angle = phase * 2, .scale = both(twinkle * 0.8), .blend = Blend::add});
}

void Loot::draw(const ArenaFrame& frame) const {
    const std::vector<Pickup>& pickups = frame.world.room().pickups;
    for (const Pickup& pickup : pickups) {
        if (pickup.kind == PickupKind::stairs) {
            continue;
        }
        if (!is_small(pickup)) {
            draw_prize(frame, pickup);
            continue;
        }
        const auto [ground, at] = place_of(frame, pickup);
        if (pickups.size() <= most_lit_pickups) {
            const double size = sim::is_currency(pickup.kind) ? 0.6 : 1;
            const double glow = 0.2 + 0.14 * pulse(phase_of(frame, pickup), 1);
            frame.art.draw_shadow(frame.painter, ground + Vec2{1, 11} * size, Vec2{13, 6} * size);
            frame.art.draw_glow(frame.painter, ground, 34 * size, light_of(frame, pickup).faded(glow));
        }
        frame.painter.sprite(plain_[pickup.kind], at);
        mark_owner(frame.painter, pickup, ground + Vec2{13, 10});
    }
}

void Loot::draw_hidden(const ArenaFrame& frame, std::span<const Standing> things) const {
    for (const Pickup& pickup : frame.world.room().pickups) {
        const Vec2 at = place_of(frame, pickup).air;
        const auto hides = [&](const Standing& thing) { return thing.picture.contains(at); };
        if (pickup.kind != PickupKind::stairs && std::ranges::any_of(things, hides)) {
            frame.painter.sprite(sprite_of(pickup, frame.content), at);
        }
    }
}

} // namespace meatslicer::view
