#include "breakables.hpp"

#include "materials.hpp"
#include "room_styles.hpp"

namespace meatslicer::view {
namespace {

constexpr double jolt_time = 0.16;
constexpr double damaged_below = 0.7;
constexpr double wide_from = 1.5;

} // namespace

Breakables::Look Breakables::look_in(const Sprites& sprites, sim::Theme theme, sim::Material material) {
    const std::string_view name = core::name_of(stand_in_for(material));
    std::string folder = fmt::format("room/{}/breakable/{}/", style_of(theme).art, name);
    if (!sprites.find(folder + "whole")) {
        folder = fmt::format("room/breakable/{}/", name);
    }
    const auto pictures = [&](const char* shape) {
        const std::string start = folder + (sprites.find(folder + shape + "whole") ? shape : "");
        return Pictures{sprites.get(start + "whole"), sprites.get(start + "damaged")};
    };
    return {pictures(""), pictures("wide_"), pictures("deep_"), sprites.get(folder + "wreck"),
            sprites.frames(folder + "bit_")};
}

Breakables::Breakables(const Sprites& sprites) {
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        for (const sim::Material material : core::all_of<sim::Material>()) {
            looks_[theme][material] = look_in(sprites, theme, material);
        }
    }
}

void Breakables::update(const sim::World& world, const sim::Events& events, Effects& effects) {
    for (Jolt& jolt : jolts_) {
        jolt.left -= sim::dt;
    }
    std::erase_if(jolts_, [](const Jolt& jolt) { return jolt.left <= 0; });
    for (const sim::Event& event : events) {
        if (event.thing) {
            continue;
        }
        const Look& look = looks_[world.room().theme][event.material];
        if (event.kind == sim::EventKind::body_hit) {
            jolts_.push_back({event.subject, jolt_time});
            effects.debris(effects.any(look.bits), event.position, platform::white, {2, 220, -event.direction, 1.1},
                           Cause::world);
        } else if (event.kind == sim::EventKind::body_broke) {
            for (const Sprite bit : look.bits) {
                effects.debris(bit, event.position, platform::white, {4, 380, event.direction, 1.7}, Cause::world);
            }
            effects.smoke(event.position, hue::dust, event.radius, {3, 120}, Cause::world);
            effects.fresh_stains.push_back({.sprite = look.wreck,
                                            .position = event.position + Vec2{0, event.radius / 3},
                                            .colour = rgb(0xa09890, 0.8),
                                            .kind = StainKind::soot,
                                            .mirrored = effects.random.chance(0.5)});
        }
    }
}

Sprite Breakables::sprite_of(const sim::Content& content, sim::Theme theme, const sim::Body& body) const {
    const Look& look = looks_[theme][body.material];
    const bool is_wide = body.half.x >= body.half.y * wide_from;
    const Pictures& pictures = is_wide ? look.wide : body.half.y > body.half.x ? look.deep : look.square;
    return body.hp < content.rules.bodies.materials[body.material].hp * damaged_below ? pictures.damaged
                                                                                      : pictures.whole;
}

double Breakables::jolt_of(const sim::Body& body) const {
    const auto jolt = std::ranges::find(jolts_, body.id, &Jolt::body);
    return jolt == jolts_.end() ? 0 : jolt->left / jolt_time;
}

void Breakables::draw_glint(const ArenaFrame& frame, const sim::Body& body, const Rect& picture) const {
    const double shine = core::squared(pulse(frame.seconds() + scattered(body.id) * 2, 0.8));
    const Vec2 at{picture.centre().x + picture.width() * 0.2, picture.top + picture.height() * 0.3};
    frame.art.draw_glow(frame.painter, at, 20, hue::gold.faded(0.2 + 0.4 * shine));
    frame.painter.sprite(frame.art.star, at,
                         {.angle = frame.seconds(), .scale = both(0.4 + 0.55 * shine), .tint = rgb(0xfff4c0)});
}

} // namespace meatslicer::view
