#include "view/zones/office/stationery.hpp"

namespace meatslicer::view {
namespace {

constexpr std::size_t most_sheets = 160;
constexpr double drag = 0.06;
/// Dull, so that no sheet is taken for a shot.
constexpr Color in_flight = rgb(0xd0ccb8, 0.9);
constexpr Color trodden = rgb(0x808070, 0.7);

} // namespace

void Stationery::throw_paper(Effects& effects, Vec2 at, const Scatter& how) {
    for (int made = 0; made < how.count && sheets_.size() < most_sheets; ++made) {
        const Vec2 way = core::heading(effects.any_angle()) + how.direction * 0.6;
        const double speed = how.speed * effects.random.between(0.2, 1);
        const double life = effects.random.between(0.9, 1.9);
        sheets_.push_back({.place = at, .velocity = way * speed, .life = life, .angle = effects.any_angle()});
    }
}

void Stationery::stamp(Effects& effects, Sprite word, Vec2 at, const Rect& room) {
    const Particle landed{.sprite = word,
                          .position = room.inset(std::min(50.0, room.shorter_side() / 2)).clamp(at),
                          .life = 1,
                          .angle = -0.14,
                          .cause = Cause::world,
                          .delay = 0.1};
    Particle falling = landed;
    falling.life = landed.delay + sim::dt;
    falling.delay = 0;
    falling.size = 2.2;
    effects.particles.add(falling);
    effects.particles.add(landed);
}

void Stationery::update(const sim::Events& events, const Rect& floor, Effects& effects) {
    for (const sim::Event& event : events) {
        const bool holds_paper = event.material != sim::Material::glass && event.material != sim::Material::produce;
        if (holds_paper && event.kind == sim::EventKind::body_broke) {
            throw_paper(effects, event.position, {9, 340, event.direction});
        } else if (holds_paper && event.kind == sim::EventKind::body_hit) {
            throw_paper(effects, event.position, {1, 220, -event.direction});
        }
    }
    for (Sheet& sheet : sheets_) {
        sheet.age += sim::dt;
        sheet.place = floor.clamp(sheet.place + sheet.velocity * sim::dt);
        sheet.velocity *= 1 - drag;
        if (sheet.age >= sheet.life && effects.random.chance(0.5)) {
            effects.fresh_stains.push_back(
                {effects.any(fallen_), sheet.place, sheet.angle, 1, trodden, StainKind::soot});
        }
    }
    std::erase_if(sheets_, [](const Sheet& sheet) { return sheet.age >= sheet.life; });
}

void Stationery::draw(Painter& painter, double lag) const {
    for (const Sheet& sheet : sheets_) {
        const double share = saturate((sheet.age - lag) / sheet.life);
        const double height = 56 * eased_out(share * 5) * (1 - share);
        const double sway = core::sin(share * 9 + sheet.angle * 3) * (1 - share);
        painter.sprite(staged(flutter_, share), sheet.place - sheet.velocity * lag + Vec2{14 * sway, -height},
                       {.angle = sheet.angle + sway, .tint = platform::mix(in_flight, trodden, share * share)});
    }
}

} // namespace meatslicer::view
