#include "loot.hpp"

#include "meatslicer/view/ui/palette.hpp"
#include "view/modes/mode_view.hpp"

namespace meatslicer::view {
namespace {

using sim::Pickup;
using sim::PickupKind;

constexpr double toss_height = 34;
constexpr double lid_opening_time = 0.35;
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

} // namespace

Loot::Loot(const Sprites& sprites) : sprites_(sprites) {
    for (const PickupKind kind : core::all_of<PickupKind>()) {
        plain_[kind] = sprites.find(supply_sprite(kind)).value_or(Sprite{});
    }
}

Sprite Loot::sprite_of(const Pickup& pickup, const sim::Content& content) const {
    std::string name;
    if (pickup.item) {
        name = "item/" + content[pickup.item].id;
    } else if (pickup.weapon) {
        name = "weapon/" + content[pickup.weapon].id;
    } else if (pickup.active) {
        name = "active/" + content[pickup.active].id;
    } else if (pickup.key != sim::Key::none) {
        name = supply_sprite(pickup.kind, pickup.key);
    } else {
        return plain_[pickup.kind];
    }
    // A mod's row need not bring an icon.
    return sprites_.find(name).value_or(plain_[PickupKind::backpack]);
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

void Loot::draw_prize(const ArenaFrame& frame, const Pickup& pickup, Vec2 ground, double height) const {
    Painter& painter = frame.painter;
    const Color light = light_of(frame, pickup);
    const double phase = frame.seconds() + scattered(static_cast<double>(pickup.id)) * 3;
    const double arrived = eased_out(pickup.age / 0.3 + 0.4);
    frame.art.draw_glow(painter, ground, 88, light.faded(0.22));
    if (stands_on_something(pickup)) {
        frame.art.draw_shadow(painter, pickup.position + Vec2{4, 26}, Vec2{36, 18} * (pickup.blood_price > 0 ? 1.6 : 1),
                              0.55);
        painter.sprite(pickup.blood_price > 0 ? block_ : pedestal_, pickup.position + Vec2{0, 12},
                       {.scale = both(arrived)});
        height += pickup.blood_price > 0 ? 22 : 10;
    } else {
        draw_hoop(painter, ground + Vec2{0, 2}, 25 + 2 * pulse(phase, 0.7), 1.5,
                  light.faded(pickup.wait > 0 ? 0.2 : 0.6));
    }
    frame.art.draw_shadow(painter, ground + Vec2{0, 9}, {15, 6});
    const Vec2 at = ground - Vec2{0, height + 5 * pulse(phase, 0.55)};
    frame.art.draw_glow(painter, at, 34, light.faded(0.4));
    painter.sprite(sprite_of(pickup, frame.content), at);
    const double twinkle = saturate(pulse(phase, 0.45) * 12 - 11);
    painter.sprite(frame.art.star, at + Vec2{11, -10},
                   {.angle = phase * 2, .scale = both(twinkle * 0.8), .blend = Blend::add});
}

void Loot::draw(const ArenaFrame& frame) const {
    const std::vector<Pickup>& pickups = frame.world.room().pickups;
    const double landing_time = std::max(frame.content.rules.pickups.landing_time, sim::dt);
    for (const Pickup& pickup : pickups) {
        if (pickup.kind == PickupKind::stairs) {
            continue;
        }
        const bool tossed = pickup.origin != pickup.position;
        const double flown = tossed ? saturate((pickup.age - frame.lag()) / landing_time) : 1;
        const Vec2 ground = core::lerp(pickup.origin, frame.place(pickup), eased_out(flown));
        // A high arc and a low one.
        const double height = toss_height * std::abs(core::sin(flown * flown * core::tau)) * (1 - flown);
        const bool common =
            sim::is_currency(pickup.kind) || pickup.kind == PickupKind::heart || pickup.kind == PickupKind::ammo;
        if (!common || stands_on_something(pickup)) {
            draw_prize(frame, pickup, ground, height);
            continue;
        }
        const double bob = pulse(frame.seconds() + scattered(static_cast<double>(pickup.id)), 1);
        if (pickups.size() <= most_lit_pickups) {
            const double size = sim::is_currency(pickup.kind) ? 0.6 : 1;
            frame.art.draw_shadow(frame.painter, ground + Vec2{1, 11} * size, Vec2{13, 6} * size);
            frame.art.draw_glow(frame.painter, ground, 34 * size, light_of(frame, pickup).faded(0.2 + 0.14 * bob));
        }
        frame.painter.sprite(plain_[pickup.kind], ground - Vec2{0, height + 3 * bob});
    }
}

void Loot::draw_hidden(const ArenaFrame&, std::span<const Standing>) const {}

} // namespace meatslicer::view
