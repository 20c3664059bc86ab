#include "meatslicer/view/actors/bosses/boss_view.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/actors/bosses/rig.hpp"
#include "view/actors/bosses/tells.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace meatslicer::view {
namespace {

using bosses::Motion;
using bosses::Piece;
using core::Vec2;
using sim::dt;
using sim::EventKind;

constexpr double stride_length = 9;
constexpr double leap = 40;
/// Never fully white: a boss is hit all the time, and its tells must still show.
constexpr double brightest_flash = 0.42;
constexpr double wreck_life = 1.3;

/// A piece that has come off, skidding across the floor.
struct Wreck {
    Piece piece;
    Piece before;
    Vec2 velocity;
    double spin = 0;
    double age = 0;
    /// What a living boss sheds lies where it falls; a dead one's pieces fade.
    bool stays = false;
};

void fall(double& share, double time) {
    share = std::max(0.0, share - dt / time);
}

void drag_trail(Motion& motion, const sim::Enemy& body, const core::Rect& room) {
    Vec2 ahead = body.position - core::heading(motion.angle) * (body.radius * 0.6);
    for (Vec2& link : motion.trail) {
        link = room.clamp(ahead + core::normalized(link - ahead, -body.facing) * (body.radius * 0.36));
        ahead = link;
    }
}

Motion at_rest(const sim::Enemy& body, const core::Rect& room) {
    Motion motion;
    motion.at = body.position;
    motion.angle = core::angle_of(body.facing);
    motion.trail.fill(body.position - body.facing * (body.radius * 3));
    drag_trail(motion, body, room);
    return motion;
}

void advance(Motion& motion, const sim::World& world, const sim::Enemy& body) {
    const sim::BossFight& fight = *world.boss;
    const double walked = core::distance(std::exchange(motion.at, body.position), body.position);
    const double turn = core::wrap_angle(core::angle_of(body.facing) - motion.angle);
    motion.time += dt;
    motion.angle += turn * (walked > leap ? 1 : fight.tell ? 0.3 : 0.1);
    motion.gait += std::min(walked / stride_length + std::abs(turn) * 0.2, 0.4) + 0.02;
    for (const sim::BossMove move : core::all_of<sim::BossMove>()) {
        fall(motion.wind[move], 0.1);
        fall(motion.strike[move], 0.35);
    }
    if (fight.tell) {
        const double left = 1 - std::clamp(fight.tell->progress(), 0.0, 1.0);
        motion.wind[fight.tell->move] = 1 - left * left * left;
    }
    const double revs = fight.dash_left > 0 ? 1 : std::ranges::max(motion.wind.values);
    motion.spin += dt * ((fight.enraged ? 1.7 : 1) + 2.5 * revs);
    fall(motion.flash, 0.12);
    fall(motion.shock, 0.7);
    drag_trail(motion, body, world.room().bounds);
}

void react(Motion& motion, const sim::Event& event) {
    if (event.kind == EventKind::boss_attack) {
        motion.strike[event.move] = 1;
    } else if (event.kind == EventKind::hit && motion.flash == 0) {
        motion.flash = 1;
    } else if (event.kind == EventKind::boss_enraged || event.kind == EventKind::boss_phase) {
        motion.shock = 1;
    } else if (event.kind == EventKind::boss_plate_broke) {
        motion.shock = 0.6;
    }
}

/// Falls off steeply, so that a boss under steady fire keeps its colours.
double whiteness(double flash) {
    return flash * flash * flash * brightest_flash;
}

void draw_piece(platform::Painter& painter, const Piece& before, const Piece& now, double fraction, double flash,
                double brightness = 1) {
    const double share = core::within(before.at, now.at, leap) && before.scale.y * now.scale.y > 0 ? fraction : 1;
    painter.sprite(now.sprite, core::lerp(before.at, now.at, share),
                   {.angle = before.angle + core::wrap_angle(now.angle - before.angle) * share,
                    .scale = core::lerp(before.scale, now.scale, share),
                    .tint = platform::white.shaded(brightness).faded(now.opacity),
                    .flash = flash});
}

/// A furnace glow on the floor that beats like a heart, so that rage shows whatever the boss's own colours.
void draw_rage(platform::Painter& painter, Vec2 at, double radius, double time, double opacity) {
    const double beat = core::squared(std::sin(time * 4));
    const platform::Color heat = platform::rgb(0xf01c10).faded((0.45 + 0.2 * beat) * opacity);
    painter.ring(at, radius * 0.7, radius * (2 + 0.2 * beat), heat, heat.faded(0));
}

} // namespace

struct BossView::State {
    explicit State(const platform::Sprites& sprites) : sprites(sprites) {}

    void lay_out(const sim::World& world, const sim::Enemy& body);
    void fling(const Piece& piece, bool stays);
    void shed();
    void move_wrecks(const core::Rect& room);

    const platform::Sprites& sprites;
    sim::EntityId shown = 0;
    Motion motion;
    std::vector<Piece> pieces;
    std::vector<Piece> before;
    std::vector<Wreck> wrecks;
    core::Random random;
};

void BossView::State::lay_out(const sim::World& world, const sim::Enemy& body) {
    bosses::Rig rig{sprites, world, body, *world.boss, motion, {}, {}};
    const auto pose = [&]<class Mind>(const Mind& mind) {
        rig.art = Mind::variant_name;
        bosses::pose(rig, mind);
    };
    std::visit(pose, world.boss->mind);
    before = std::exchange(pieces, std::move(rig.pieces));
}

void BossView::State::fling(const Piece& piece, bool stays) {
    const Vec2 whim = core::heading(random.between(0, core::tau));
    const Vec2 direction = core::normalized(piece.at - motion.at + whim * 12);
    const double speed = random.between(260, 520);
    wrecks.push_back({piece, piece, direction * speed, random.spread(12), 0, stays});
}

/// Throws off the loose pieces that the last tick's rig had and this one lacks.
void BossView::State::shed() {
    for (auto piece = before.begin(); piece != before.end(); ++piece) {
        const auto copies_from_here = std::ranges::count(piece, before.end(), piece->sprite, &Piece::sprite);
        if (piece->loose && copies_from_here > std::ranges::count(pieces, piece->sprite, &Piece::sprite)) {
            fling(*piece, true);
        }
    }
}

void BossView::State::move_wrecks(const core::Rect& room) {
    for (Wreck& wreck : wrecks) {
        wreck.before = wreck.piece;
        wreck.age += dt;
        wreck.piece.at = room.inset(16).clamp(wreck.piece.at + wreck.velocity * dt);
        wreck.piece.angle += wreck.spin * dt;
        wreck.piece.opacity = wreck.stays ? 1 : std::min(1.0, (wreck_life - wreck.age) * 2.5);
        wreck.velocity *= 0.935;
        wreck.spin *= 0.935;
    }
    std::erase_if(wrecks, [](const Wreck& wreck) { return wreck.piece.opacity <= 0; });
}

BossView::BossView(const platform::Sprites& sprites) : state_(std::make_unique<State>(sprites)) {}

BossView::~BossView() = default;

void BossView::enter(const sim::World& world) {
    State& state = *state_;
    const sim::Enemy* body = sim::boss_body(world);
    state.shown = body != nullptr ? body->id : 0;
    state.pieces.clear();
    state.wrecks.clear();
    state.random = core::Random::derive(world.seed, "boss wrecks");
    if (body != nullptr) {
        state.motion = at_rest(*body, world.room().bounds);
        state.lay_out(world, *body);
    }
}

void BossView::update(const sim::World& world, const sim::Events& events) {
    State& state = *state_;
    const sim::Enemy* body = sim::boss_body(world);
    const bool moved_on = events.count(EventKind::room_entered) + events.count(EventKind::floor_began) > 0;
    if (moved_on || (body != nullptr && body->id != state.shown)) {
        enter(world);
    }
    state.move_wrecks(world.room().bounds);
    if (body == nullptr) {
        for (const Piece& piece : std::exchange(state.pieces, {})) {
            state.fling(piece, false);
        }
        return;
    }
    if (world.phase != sim::Phase::playing) {
        state.before = state.pieces;
        return;
    }
    advance(state.motion, world, *body);
    for (const sim::Event& event : events) {
        if (event.subject == body->id) {
            react(state.motion, event);
        }
    }
    state.lay_out(world, *body);
    if (events.count(EventKind::boss_plate_broke) + events.count(EventKind::boss_phase) > 0) {
        state.shed();
    }
}

void BossView::draw_ground(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                           double fraction, platform::Color hostile) const {
    for (const Wreck& wreck : state_->wrecks) {
        if (wreck.stays) {
            draw_piece(painter, wreck.before, wreck.piece, fraction, 0, std::max(0.45, 1 - wreck.age));
        }
    }
    const sim::Enemy* body = sim::boss_body(world);
    if (body == nullptr || state_->pieces.empty()) {
        return;
    }
    const Vec2 at = core::lerp(body->previous, body->position, fraction);
    if (world.boss->enraged) {
        draw_rage(painter, at, body->radius, state_->motion.time, state_->pieces.back().opacity);
    }
    const Vec2 underneath = at + Vec2{4, 7};
    const platform::Color shadow = platform::black.faded(0.5 * state_->pieces.back().opacity);
    painter.ring(underneath, 0, body->radius, shadow, shadow);
    painter.ring(underneath, body->radius, body->radius * 1.45, shadow, platform::transparent);
    bosses::draw_tell(painter, world, content, *body, at, hostile);
}

std::optional<Standing> BossView::standing(const sim::World& world, double fraction) const {
    const sim::Enemy* body = sim::boss_body(world);
    if (body == nullptr || state_->pieces.empty()) {
        return {};
    }
    const Vec2 at = core::lerp(body->previous, body->position, fraction);
    return Standing{Standing::Kind::boss, 0, at.y + body->radius, core::Rect::around(at, {body->radius, body->radius})};
}

void BossView::draw(platform::Painter& painter, double fraction) const {
    const State& state = *state_;
    const auto& before = state.before.size() == state.pieces.size() ? state.before : state.pieces;
    for (std::size_t index = 0; index < state.pieces.size(); ++index) {
        draw_piece(painter, before[index], state.pieces[index], fraction, whiteness(state.motion.flash));
    }
}

void BossView::draw_debris(platform::Painter& painter, double fraction) const {
    for (const Wreck& wreck : state_->wrecks) {
        if (!wreck.stays) {
            const double flash = std::max(0.0, 0.7 - wreck.age * 6);
            draw_piece(painter, wreck.before, wreck.piece, fraction, flash, std::max(0.4, 1 - wreck.age * 0.7));
        }
    }
}

} // namespace meatslicer::view
