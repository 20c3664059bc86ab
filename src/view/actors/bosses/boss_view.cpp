#include "meatslicer/view/actors/bosses/boss_view.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/actors/bosses/rig.hpp"
#include "view/actors/bosses/routine_tells.hpp"
#include "view/actors/bosses/tells.hpp"
#include "view/actors/bosses/wreckage.hpp"
#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace meatslicer::view {
namespace {

using bosses::Motion;
using bosses::Piece;
using core::Vec2;
using platform::Color;
using sim::EventKind;

/// A boss is hit all the time, so a hit reddens it and barely whitens it: its face and its tells must still show.
constexpr Color struck = platform::rgb(0xffc4b0);
constexpr double brightest_flash = 0.08;
constexpr double flashes_above = 0.85;
constexpr Color unlit = platform::rgb(0x706880);
constexpr Color rage = platform::rgb(0xf03010);
constexpr double shadow_opacity = 0.6;
constexpr double shadow_half_width = 58;

/// The boss as it was last seen alive, which its throes are posed from.
struct Figure {
    sim::Enemy body;
    sim::BossFight fight;
    Motion motion;
    std::vector<Piece> pieces;
    Vec2 at;
    double feet = 0;
    double footprint = 0;
};

Color light_on(const Motion& motion) {
    const double spasm = motion.dying * (0.5 + 0.5 * std::sin(motion.time * 16));
    return platform::mix(platform::mix(platform::white, struck, std::max(core::squared(motion.flinch), spasm)), unlit,
                         motion.asleep);
}

core::Rect joined(const core::Rect& a, const core::Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

} // namespace

struct BossView::State {
    explicit State(const platform::Sprites& sprites) : sprites(sprites) {}

    void lay_out(const sim::World& world);
    void live(const sim::World& world, const sim::Enemy& body, const sim::Events& events);
    void die(const sim::World& world);
    bool has_blinked() const { return figure.body.stance == sim::Stance::gone && !figure.fight.leap; }
    bool stands() const { return !figure.pieces.empty(); }
    Piece piece(std::size_t index, double fraction) const;
    Vec2 middle(double fraction) const;
    void draw_shadow(platform::Painter& painter, double fraction) const;

    const platform::Sprites& sprites;
    Figure figure;
    std::vector<Piece> before;
    Vec2 at_before;
    core::Rect floor;
    bosses::Wreckage wreckage;
};

void BossView::State::lay_out(const sim::World& world) {
    bosses::Rig rig{sprites, world, figure.body, figure.fight, figure.motion, {}, {}};
    const auto pose = [&]<class Mind>(const Mind& mind) {
        rig.art = Mind::variant_name;
        bosses::pose(rig, mind);
    };
    std::visit(pose, figure.fight.mind);
    const Color light = light_on(figure.motion);
    for (Piece& piece : rig.pieces) {
        piece.tint = piece.shines ? piece.tint : filtered(piece.tint, light);
    }
    before = std::exchange(figure.pieces, std::move(rig.pieces));
    at_before = std::exchange(figure.at, figure.motion.at);
    floor = world.room().bounds;
    figure.feet = rig.feet;
    figure.footprint = rig.footprint;
}

void BossView::State::live(const sim::World& world, const sim::Enemy& body, const sim::Events& events) {
    figure.body = body;
    figure.fight = *world.boss;
    figure.motion.advance(world, body);
    for (const sim::Event& event : events) {
        if (event.subject == body.id) {
            figure.motion.react(event);
        }
    }
    lay_out(world);
    if (events.count(EventKind::boss_plate_broke) + events.count(EventKind::boss_phase) > 0) {
        wreckage.shed(before, figure.pieces, figure.at, figure.at.y + figure.feet);
    }
}

void BossView::State::die(const sim::World& world) {
    figure.fight.enraged = true;
    figure.fight.tell.reset();
    figure.body.stance = sim::Stance::moving;
    figure.body.exposure = 1;
    figure.motion.writhe();
    lay_out(world);
    if (figure.motion.dying >= 1) {
        wreckage.scatter(std::exchange(figure.pieces, {}), figure.at, figure.at.y + figure.feet);
    }
}

Piece BossView::State::piece(std::size_t index, double fraction) const {
    const Piece& now = figure.pieces[index];
    if (before.size() == figure.pieces.size()) {
        return bosses::between(before[index], now, fraction);
    }
    Piece carried = now;
    carried.at += middle(fraction) - figure.at;
    return carried;
}

Vec2 BossView::State::middle(double fraction) const {
    return has_blinked() ? figure.at : core::lerp(at_before, figure.at, fraction);
}

void BossView::State::draw_shadow(platform::Painter& painter, double fraction) const {
    if (has_blinked()) {
        return;
    }
    const platform::Sprite oval = sprites.get("boss/shadow");
    const Vec2 soles = middle(fraction) + Vec2{0, figure.feet - 6};
    const Vec2 scale = Vec2{1, 1} * (figure.footprint / shadow_half_width);
    if (figure.fight.enraged) {
        // A furnace glow that beats like a heart, so that rage shows whatever the boss's own colours.
        const double beat = core::squared(std::sin(figure.motion.time * 4));
        painter.sprite(oval, soles, {.scale = scale * (1.3 + 0.1 * beat), .tint = rage.faded(0.3 + 0.2 * beat)});
    }
    painter.sprite(oval, soles, {.scale = scale, .tint = platform::black.faded(shadow_opacity)});
}

BossView::BossView(const platform::Sprites& sprites) : state_(std::make_unique<State>(sprites)) {}

BossView::~BossView() = default;

void BossView::enter(const sim::World& world) {
    State& state = *state_;
    state.figure = {};
    state.wreckage = bosses::Wreckage(core::Random::derive(world.seed, "boss wrecks"));
    if (const sim::Enemy* body = sim::boss_body(world)) {
        state.figure = {*body, *world.boss, Motion::at_rest(world, *body), {}, body->position};
        state.lay_out(world);
    }
}

void BossView::update(const sim::World& world, const sim::Events& events) {
    State& state = *state_;
    const sim::Enemy* body = sim::boss_body(world);
    const bool moved_on = events.count(EventKind::room_entered) + events.count(EventKind::floor_began) > 0;
    if (moved_on || (body != nullptr && body->id != state.figure.body.id)) {
        enter(world);
    }
    state.wreckage.update(world.room().bounds);
    if (body == nullptr) {
        if (state.stands()) {
            state.die(world);
        }
    } else if (world.phase == sim::Phase::playing) {
        state.live(world, *body, events);
    } else {
        state.before = state.figure.pieces;
        state.at_before = state.figure.at;
    }
}

void BossView::draw_ground(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                           double fraction, platform::Color hostile) const {
    const auto on_the_floor = painter.clip(world.room().bounds);
    state_->wreckage.draw_fallen(painter, fraction);
    if (!state_->stands()) {
        return;
    }
    state_->draw_shadow(painter, fraction);
    if (const sim::Enemy* body = sim::boss_body(world)) {
        const Vec2 at = core::lerp(body->previous, body->position, fraction);
        bosses::draw_routine_tells(painter, world, content, *body, at, hostile);
        bosses::draw_tell(painter, world, content, *body, at, hostile);
    }
}

std::optional<Standing> BossView::standing(double fraction) const {
    const State& state = *state_;
    if (!state.stands()) {
        return {};
    }
    const Vec2 at = state.middle(fraction);
    core::Rect picture = core::Rect::around(at, {});
    for (std::size_t index = 0; index < state.figure.pieces.size(); ++index) {
        if (const Piece piece = state.piece(index, fraction); piece.role != Piece::Role::vapour) {
            picture = joined(picture, bosses::box_of(state.sprites, piece));
        }
    }
    return Standing{Standing::Kind::boss, 0, at.y + state.figure.feet, picture};
}

void BossView::draw(platform::Painter& painter, double fraction) const {
    const State& state = *state_;
    // The south wall stands between it and the viewer, and hides its feet.
    core::Rect in_sight = state.floor.inset(-core::canvas_size.y);
    in_sight.bottom = state.floor.bottom;
    const auto behind_the_wall = painter.clip(in_sight);
    const double flash = state.figure.motion.flinch > flashes_above ? brightest_flash : 0;
    for (std::size_t index = 0; index < state.figure.pieces.size(); ++index) {
        const Piece piece = state.piece(index, fraction);
        bosses::draw_piece(painter, piece, piece.role == Piece::Role::mass ? flash : 0);
    }
}

void BossView::draw_debris(platform::Painter& painter, double fraction) const {
    state_->wreckage.draw_flying(painter, fraction);
}

} // namespace meatslicer::view
