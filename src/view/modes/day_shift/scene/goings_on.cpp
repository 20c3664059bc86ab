#include "goings_on.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "view/world/fixtures.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;
using rules::NuisanceKind;
using rules::VacuumMood;

constexpr Cause cause = Cause::world;
constexpr Color reek = rgb(0xa8c040);

/// The thing that is making the nuisance, while it is whole.
const sim::Body* culprit_of(const sim::World& world, const rules::Nuisance& nuisance) {
    const sim::Bodies& bodies = world.room().bodies;
    const sim::Body* culprit = nullptr;
    bodies.near(Rect::around(nuisance.position, both(1)), [&](int index) {
        if (const sim::Body& body = bodies.list[index];
            culprit == nullptr || body.perch.height > culprit->perch.height) {
            culprit = &body;
        }
    });
    return culprit;
}

Vec2 source_of(const sim::World& world, const rules::Nuisance& nuisance) {
    const sim::Body* culprit = culprit_of(world, nuisance);
    return nuisance.position - Vec2{0, 10 + (culprit != nullptr ? culprit->perch.height : 0)};
}

/// Twice, and then a rest.
bool is_ringing(const rules::Nuisance& nuisance) {
    const double beat = std::fmod(nuisance.left, 2);
    return beat > 1.6 || (beat > 1 && beat < 1.4);
}

void puff(Effects& effects, Vec2 at, Color colour, double radius, double life, const Scatter& how) {
    effects.scatter({.sprite = effects.any(effects.art.smoke),
                     .position = at,
                     .life = life,
                     .size = radius / 70,
                     .end_size = radius / 20,
                     .spin = 1.5,
                     .drag = 0.03 / life,
                     .colour = colour,
                     .cause = cause},
                    how);
}

void show_nuisance(const sim::World& world, const rules::Nuisance& nuisance, Things& things, Effects& effects) {
    if (nuisance.kind == NuisanceKind::fish && effects.now_and_then(7)) {
        // It finds him, wherever he is.
        const Vec2 at = source_of(world, nuisance);
        puff(effects, at, reek.faded(0.3), 30, 2.4,
             {1, 110, core::normalized(world.players.front().position - at), 0.7});
    } else if (nuisance.kind == NuisanceKind::telephone && is_ringing(nuisance) && world.play_ticks % 4 == 0) {
        if (const sim::Body* telephone = culprit_of(world, nuisance)) {
            things.jolt(telephone->id, {world.play_ticks % 8 == 0 ? 2.0 : -2.0, -1}, 0);
        }
    }
}

void show_temper(const sim::Player& player, const rules::Office& office, Effects& effects) {
    constexpr double simmers_from = 0.75;
    const double rate = office.is_melting_down() ? 22 : office.rage > simmers_from ? 4 : 0;
    for (const double side : {-1.0, 1.0}) {
        if (effects.now_and_then(rate)) {
            puff(effects, player.position + Vec2{16 * side, -22}, rgb(0xffffff, 0.75), 10, 0.42,
                 {1, 230, {side, -0.8}, 0.16});
        }
    }
}

void show_vacuum(const sim::Body& body, VacuumMood mood, Effects& effects) {
    if (mood == VacuumMood::eating && effects.now_and_then(26)) {
        const Vec2 out = core::heading(effects.any_angle());
        effects.sparks(body.position + out * 36, hue::dust.faded(2), {1, 220, -out, 0}, cause);
    } else if (mood == VacuumMood::fleeing && effects.now_and_then(12)) {
        effects.smoke(body.position, hue::dust, 10, {1, 60, -body.velocity}, cause);
    }
}

void show_shredding(const sim::World& world, const sim::Content& content, Things& things, Effects& effects) {
    if (effects.now_and_then(40)) {
        effects.debris(one_of(effects.random, things.art().bits_of(sim::Material::paper)),
                       rules::site_of(world, content).shredder - Vec2{0, 22}, platform::white, {1, 130}, cause);
    }
}

void show_ruins(const sim::World& world, const sim::Content& content, const ThingArt& art, Effects& effects) {
    for (const sim::Body& body : world.room().bodies.list) {
        if (!body.thing || !art[body.thing].ruined) {
            continue;
        }
        const ThingLook& look = art[body.thing];
        const Vec2 top = body.position + Vec2{0, look.picture.top * 0.6};
        const Sprite stage = look.stage(body.hp / content[body.thing].full_hp());
        if (stage != look.whole && effects.now_and_then(stage == look.ruined ? 9 : 2)) {
            puff(effects, effects.near(top, 14), hue::smoke, 17, 1.1, {1, 80, {0, -1}, 0.3});
        }
        if (stage == look.ruined && effects.now_and_then(1.5)) {
            effects.sparks(effects.near(top, 18), hue::spark, {5, 260}, cause);
        }
    }
}

} // namespace

void show_goings_on(const sim::World& world, const sim::Content& content, Things& things, Effects& effects) {
    const sim::DayShiftState& state = rules::state_of(world);
    const sim::Player& player = world.players.front();
    if (state.office.nuisance) {
        show_nuisance(world, *state.office.nuisance, things, effects);
    }
    show_temper(player, state.office, effects);
    if (const sim::Body* vacuum = world.room().bodies.find(state.vacuum.body)) {
        show_vacuum(*vacuum, state.vacuum.mood, effects);
    }
    if (state.audit.shredding > 0) {
        show_shredding(world, content, things, effects);
    }
    if (player.sprinting && effects.now_and_then(18)) {
        effects.smoke(player.position + Vec2{0, 16}, hue::dust, 12, {1, 60, -player.velocity}, cause);
    }
    show_ruins(world, content, things.art(), effects);
}

void draw_nuisance(const ArenaFrame& frame) {
    const std::optional<rules::Nuisance>& nuisance = rules::state_of(frame.world).office.nuisance;
    if (!nuisance) {
        return;
    }
    const Vec2 at = source_of(frame.world, *nuisance);
    for (int line = 0; line < 3; ++line) {
        if (nuisance->kind == NuisanceKind::telephone && is_ringing(*nuisance)) {
            const double out = std::fmod(frame.seconds() * 3 + line / 3.0, 1.0);
            for (const double way : {-0.45, core::pi + 0.45}) {
                draw_hoop(frame.painter, at, 13 + 20 * out, 2, hue::bone.faded(1 - out * out), way - 0.55, 1.1);
            }
        } else if (nuisance->kind == NuisanceKind::fish) {
            constexpr int joints = 12;
            const auto corner = [&](int joint) {
                const double up = static_cast<double>(joint) / joints;
                const double waver = 3.5 * core::sin(up * 11 - frame.seconds() * 6 + line * 2);
                return platform::Corner{at + Vec2{(line - 1) * (10 + 6 * up) + waver, -12 - 38 * up},
                                        reek.faded(4 * up * (1 - up) * saturate(nuisance->left))};
            };
            for (int joint = 0; joint < joints; ++joint) {
                frame.painter.line(corner(joint), corner(joint + 1), 2.5);
            }
        }
    }
}

Sprite vacuum_sprite(const ArenaFrame& frame) {
    const VacuumMood mood = rules::state_of(frame.world).vacuum.mood;
    const sim::ThingRow& row = frame.content[frame.content.rules.day_shift.vacuum.thing];
    const int beat = pulse(frame.seconds(), mood == VacuumMood::seeking ? 2 : 6) > 0.5 ? 1 : 0;
    return frame.art.all.find(picture_of(row, fmt::format("{}_{}", core::name_of(mood), beat))).value_or(Sprite{});
}

} // namespace meatslicer::view::day_shift
