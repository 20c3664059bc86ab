#include "things.hpp"

#include "view/actors/actor_art.hpp"

namespace meatslicer::view {
namespace {

using platform::SpriteStyle;
using sim::EventKind;

constexpr double jolt_time = 0.3;
constexpr double flash_time = 0.09;
constexpr double least_dent_gap = 0.14;
constexpr double collapse_time = 0.28;
/// For this share of its collapse it is still in one piece, and white.
constexpr double whole_for = 0.06;
/// A smaller thing has a darker shadow, which tells it from the litter.
constexpr double small_half = 14;
constexpr double gravity = 1300;
constexpr double drop_bounce = 0.3;
/// It lands without a bounce at less than this speed.
constexpr double dead_drop = 110;
/// A box is sorted by a line no further than this from its far edge, or it would cut into whoever stands beside it.
constexpr double far_end_depth = 16;
/// What stands on another comes straight after it: the lowest first, and then the furthest.
constexpr double order_by_height = 1e-3;
constexpr double order_by_depth = 1e-6;

double feet_of(Vec2 position, Vec2 half) {
    return position.y - half.y + std::min(2 * half.y, far_end_depth);
}

bool rolls(const sim::ThingRow& row) {
    return row.round && row.material == sim::Material::produce;
}

/// With a margin for shake, and for what leans in.
Rect shown_part(const ArenaFrame& frame, const sim::Room& room) {
    const Vec2 camera = frame.camera();
    return &room == &frame.world.room() ? Rect::spanning(camera, camera + core::canvas_size).inset(-40) : room.bounds;
}

} // namespace

void Things::enter(const sim::Room& room) {
    pieces_ = {};
    motions_.clear();
    collapses_.clear();
    puddles_.enter(room);
}

void Things::jolt(int body, Vec2 push, double flash) {
    if (const auto found = motions_.find(body); found != motions_.end()) {
        found->second.push = push;
        found->second.flash = flash;
        found->second.since_jolt = 0;
    }
}

void Things::drop(int body, double height) {
    motions_[body] = {.height = height, .previous_height = height, .seen = updates_};
}

void Things::follow(const sim::Body& body, const sim::ThingRow& row) {
    const double rest = body.perch.height;
    Motion& motion = motions_.try_emplace(body.id, Motion{.height = rest}).first->second;
    motion.seen = updates_;
    motion.since_jolt += sim::dt;
    motion.previous_height = motion.height;
    motion.climb -= gravity * sim::dt;
    motion.height += motion.climb * sim::dt;
    if (motion.height <= rest) {
        motion.height = rest;
        motion.climb = motion.climb < -dead_drop ? -motion.climb * drop_bounce : 0;
    }
    if (rolls(row) && !body.asleep) {
        const Vec2 gone = body.position - body.previous;
        motion.roll += (gone.x + gone.y / 2) / std::max(body.half.x, 1.0);
    }
}

void Things::react(const Smasher& smasher, const sim::Event& event, Effects& effects) {
    constexpr double hop = 130;
    const Smash smash{static_cast<int>(event.subject), event.thing, event.position,
                      core::normalized(event.direction, Vec2{}), event.amount};
    if (event.kind == EventKind::body_broke) {
        collapses_.push_back({smash});
        smasher.show_break(smash, pieces_, effects);
    } else if (event.kind == EventKind::body_bumped) {
        jolt(smash.body, smash.direction * std::min(event.amount / 200, 2.0), 0);
    } else if (event.kind == EventKind::body_hit) {
        // Under steady fire it would be white for good, and lost in its own chips.
        if (const auto struck = motions_.find(smash.body);
            struck != motions_.end() && struck->second.flash > 0 && struck->second.since_jolt < least_dent_gap) {
            return;
        }
        jolt(smash.body, smash.direction * 5, 1);
        smasher.show_dent(smash, pieces_, effects);
        for (const sim::Body& other : smasher.room.bodies.list) {
            if (const auto held = motions_.find(other.id); held != motions_.end() && other.perch.holder == smash.body) {
                held->second.climb = hop * effects.random.between(0.7, 1.3);
            }
        }
    }
}

Things::Settled Things::update(const sim::World& world, const sim::Content& content, const sim::Events& events,
                               Effects& effects) {
    const sim::Room& room = world.room();
    ++updates_;
    for (const sim::Body& body : room.bodies.list) {
        if (body.thing) {
            follow(body, content[body.thing]);
        }
    }
    std::erase_if(motions_, [&](const auto& entry) { return entry.second.seen != updates_; });
    for (Collapse& collapse : collapses_) {
        collapse.age += sim::dt;
    }
    std::erase_if(collapses_, [](const Collapse& collapse) { return collapse.age >= collapse_time; });
    Settled settled{pieces_.update(), puddles_.update(room)};
    for (const sim::Event& event : events) {
        if (event.thing) {
            react({content, room, art_}, event, effects);
        }
    }
    return settled;
}

Things::Motion Things::motion_of(const ArenaFrame& frame, const sim::Body& body) const {
    const auto found = motions_.find(body.id);
    // Ids repeat from room to room, and only the present room's are followed.
    const std::vector<sim::Body>& present = frame.world.room().bodies.list;
    const bool is_here = !std::less{}(&body, present.data()) && std::less{}(&body, present.data() + present.size());
    if (found == motions_.end() || !is_here) {
        return {.height = body.perch.height};
    }
    Motion motion = found->second;
    motion.height = core::lerp(motion.previous_height, motion.height, frame.fraction);
    motion.since_jolt = std::max(0.0, motion.since_jolt - frame.lag());
    return motion;
}

void Things::draw_puddles(const ArenaFrame& frame, const sim::Room& room, bool only_spreading) const {
    puddles_.draw(frame, room, art_, only_spreading);
}

void Things::draw_ground(const ArenaFrame& frame, const sim::Room& room) const {
    if (&room == &frame.world.room()) {
        pieces_.draw_low(frame);
    }
    const Rect shown = shown_part(frame, room);
    for (const sim::Body& body : room.bodies.list) {
        if (body.thing && body.is_on_floor() && shown.overlaps(body.outline().area)) {
            const Vec2 spread = frame.content[body.thing].round ? Vec2{1.35, 1.05} : Vec2{1.4, 1.25};
            frame.art.draw_shadow(frame.painter, frame.place(body) + Vec2{2, 2 + body.half.y * 0.2},
                                  {body.half.x * spread.x + 4, body.half.y * spread.y + 4},
                                  body.half.x < small_half ? 0.8 : 0.55);
        }
    }
}

void Things::list_standing(const ArenaFrame& frame, const sim::Room& room, std::vector<Standing>& things) const {
    const Rect shown = shown_part(frame, room);
    for (std::size_t index = 0; index < room.bodies.list.size(); ++index) {
        const sim::Body& body = room.bodies.list[index];
        if (!body.thing) {
            continue;
        }
        const Vec2 at = frame.place(body);
        const Rect picture = moved(art_[body.thing].picture, at - Vec2{0, body.perch.height});
        if (!picture.overlaps(shown)) {
            continue;
        }
        double feet = feet_of(at, body.half);
        if (const sim::Body* holder = body.is_on_floor() ? nullptr : room.bodies.find(body.perch.holder)) {
            feet = feet_of(frame.place(*holder), holder->half) + (1 + body.perch.height) * order_by_height +
                   (at.y + body.half.y - holder->position.y) * order_by_depth;
        }
        things.push_back({Standing::Kind::body, index, feet, picture});
    }
    for (std::size_t index = 0; index < collapses_.size() && &room == &frame.world.room(); ++index) {
        const Smash& smash = collapses_[index].smash;
        // It hides nothing for long enough to matter, so it has no picture.
        things.push_back({Standing::Kind::wreck, index,
                          feet_of(smash.position, frame.content[smash.thing].size / 2) + smash.height,
                          Rect::around(smash.position, {})});
    }
}

void Things::draw_figure(const ArenaFrame& frame, const sim::Body& body, Vec2 at, const SpriteStyle& shape,
                         const ThingStyle& style) const {
    const sim::ThingRow& row = frame.content[body.thing];
    const ThingLook& look = art_[body.thing];
    const Sprite sprite = style.sprite ? style.sprite : look.stage(row.swings ? 1 : body.hp / row.full_hp());
    const auto stamp = [&](Vec2 place, Color tint, double flash) {
        const SpriteStyle whole{shape.angle + style.angle, shape.scale * look.scale, tint, Blend::alpha, flash};
        if (sprite) {
            frame.painter.sprite(sprite, place, whole);
        } else {
            draw_plain_box(frame.painter, row, place, whole);
        }
    };
    if (style.rim > 0) {
        for (const Vec2 way : diagonals) {
            stamp(at + way, platform::white.faded(style.rim), 1);
        }
    }
    stamp(at, style.light, shape.flash);
}

void Things::draw(const ArenaFrame& frame, const sim::Body& body, const ThingStyle& style) const {
    const Motion motion = motion_of(frame, body);
    Vec2 at = frame.place(body) - Vec2{0, motion.height};
    SpriteStyle shape;
    if (motion.roll != 0) {
        const Vec2 middle = art_[body.thing].picture.centre();
        shape.angle = motion.roll;
        at += middle - core::rotated(middle, motion.roll);
    }
    if (motion.since_jolt < jolt_time) {
        const double spring = core::squared(1 - motion.since_jolt / jolt_time) * core::cos(motion.since_jolt * 44);
        // The same few pixels, whatever its size.
        const double squash = spring * core::length(motion.push) / (24 + body.half.x);
        at += motion.push * spring;
        shape.scale = {1 + squash * 0.7, 1 - squash * 1.3};
        shape.flash = motion.flash * saturate(1 - motion.since_jolt / flash_time) * 0.6 * frame.options.flashes;
    }
    draw_figure(frame, body, at, shape, style);
}

void Things::draw_at(const ArenaFrame& frame, const sim::Body& body, Vec2 at, const ThingStyle& style) const {
    draw_figure(frame, body, at, {}, style);
}

void Things::draw_hung(const ArenaFrame& frame, const sim::Body& body, Vec2 pivot, ThingStyle style) const {
    constexpr double ceiling = 150;
    const Vec2 at = frame.place(body);
    const Vec2 up = pivot - Vec2{0, ceiling} - at;
    style.angle = core::angle_of(up) + core::pi / 2;
    const Sprite chain = sprites_.get("thing/scales/chain");
    const Rect link = sprites_.bounds(chain);
    const double turn = link.width() > link.height() ? core::pi / 2 : 0;
    const double pitch = std::max({link.width() - 2, link.height() - 2, 4.0});
    const Vec2 along = core::normalized(up);
    const double hook = -art_[body.thing].picture.top - 2;
    const int links = static_cast<int>((ceiling - hook) / pitch);
    for (int index = 0; index < links; ++index) {
        const Vec2 middle = at + along * (hook + (index + 0.5) * pitch);
        frame.painter.sprite(chain, middle - core::rotated(link.centre(), style.angle + turn),
                             {.angle = style.angle + turn, .tint = style.light.faded(2.0 * (links - index) / links)});
    }
    draw(frame, body, style);
}

void Things::draw_wreck(const ArenaFrame& frame, std::size_t index, Color light) const {
    const Smash& smash = collapses_[index].smash;
    const ThingLook& look = art_[smash.thing];
    const double share = std::max(0.0, collapses_[index].age - frame.lag()) / collapse_time;
    const double fallen = saturate((share - whole_for) / (1 - whole_for));
    const double burst = eased_out(fallen);
    const Vec2 at = smash.position + smash.direction * (4 + 10 * burst) - Vec2{0, smash.height};
    const double half = look.picture.width() / 2;
    // What is wide breaks its back, and what is tall peels open.
    const double tilt = look.picture.width() > look.picture.height() ? -std::min(0.4, 13 / half) : 0.3;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 middle = at + Vec2{side * (5 + half * 0.2) * burst, 0};
        const auto its_half = frame.painter.clip(
            Rect::spanning(middle - Vec2{0, core::canvas_size.y}, middle + Vec2{side * half * 3, core::canvas_size.y}));
        frame.painter.sprite(look.stage(0), middle + Vec2{0, tilt < 0 ? 8 * burst : 0},
                             {.angle = side * tilt * burst,
                              .scale = Vec2{1.06, 1.06 - 0.5 * fallen * fallen} * look.scale,
                              .tint = light.faded(2.2 * (1 - fallen)),
                              .flash = saturate(1 - 4 * fallen) * 0.8 * frame.options.flashes});
    }
}

} // namespace meatslicer::view
