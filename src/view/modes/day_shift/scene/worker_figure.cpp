#include "worker_figure.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"

#include <fmt/format.h>

#include <utility>

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;
namespace deeds = rules::deeds;
using rules::Tool;

constexpr Rect butcher_box{-19, -40, 19, 20 + foot_room};
constexpr double draw_time = 0.16;
constexpr double lift_time = 0.14;
constexpr double throw_time = 0.24;
constexpr double shove_time = 0.3;
/// A tool stays where its swing left it for this long, in case another follows.
constexpr double linger_time = 0.22;
/// How far above his feet a chair's seat puts him.
constexpr double seat_height = 22;

/// Where his second hand goes along a tool that takes both.
std::optional<Vec2> second_hand_on(Tool tool) {
    switch (tool) {
    case Tool::bat:
    case Tool::crowbar:
    case Tool::extinguisher: return Vec2{6, 0};
    case Tool::sledgehammer: return Vec2{11, 0};
    case Tool::hands:
    case Tool::cutter: break;
    }
    return std::nullopt;
}

/// Each fist goes to its place, about the middle of him and along his aim.
Hold fists_at(Vec2 first, Vec2 second) {
    return {.grip = first, .second_hand = second - first};
}

const sim::Body* chair_of(const sim::World& world) {
    const std::optional<rules::Ride>& ride = rules::state_of(world).worker.ride;
    const sim::Body* chair = ride ? world.room().bodies.find(ride->chair) : nullptr;
    return chair != nullptr && chair->thing ? chair : nullptr;
}

/// He faces his work, and both hands are busy on it.
void sit(const ArenaFrame& frame, Vec2 station, double since_work, ButcherPose& pose) {
    pose.aim = core::normalized(station - pose.at);
    pose.side = pose.aim.x < 0 ? -1 : 1;
    const bool faces_away = pose.aim.y < -0.6;
    pose.face = faces_away ? Expression::back : pose.face == Expression::back ? Expression::plain : pose.face;
    const double busy = saturate(1 - since_work / 0.3);
    const double tap = core::sin(frame.seconds() * 26) * (0.4 + 3 * busy);
    const double apart = faces_away ? 19 : 8;
    pose.nod += Vec2{1, 2 + busy};
    pose.lean = 0.08 * pose.aim.x;
    take_hold(pose, fists_at({22 + tap, apart}, {22 - tap, -apart}));
}

} // namespace

WorkerFigure::WorkerFigure(const Sprites& sprites, const Things& things)
    : things_(things), art_(sprites), drawer_(sprites.get("tool/drawer")) {
    for (const Tool tool : core::all_of<Tool>()) {
        tools_[tool] = tool == Tool::hands ? Sprite{} : sprites.get(fmt::format("tool/{}/held", core::name_of(tool)));
    }
}

SwingPath WorkerFigure::path(const sim::Content& content) const {
    return {content.rules.day_shift.tools[tool_], swing_ % 2 == 0 ? -1.0 : 1.0, start_, rebounds_};
}

void WorkerFigure::follow_swing(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    const rules::Worker& worker = rules::state_of(world).worker;
    tool_ = worker.tool;
    previous_stance_ = stance_;
    is_swinging_ = worker.swing && world.phase == sim::Phase::playing;
    if (!is_swinging_) {
        stance_ = blend(stance_, since_swing_ > linger_time ? Stance{} : Stance{stance_.angle}, 0.16);
        return;
    }
    if (std::exchange(swing_, worker.swings) != worker.swings) {
        start_ = stance_;
        progress_ = 0;
        has_landed_ = rebounds_ = false;
    }
    since_swing_ = 0;
    const double lands_at = content.rules.day_shift.tools[tool_].lands_at;
    // Another tool may be drawn in the follow-through.
    previous_progress_ = std::exchange(progress_, std::max(worker.swing->progress, has_landed_ ? lands_at : 0));
    if (worker.swing->landed && !std::exchange(has_landed_, true)) {
        // The whole of the tick in which it lands shows it landing, and so does any hit-stop.
        previous_progress_ = progress_ = lands_at;
        rebounds_ = std::ranges::count(events, deeds::futile, &sim::Event::deed) > 0;
    }
    stance_ = path(content).at(progress_);
}

void WorkerFigure::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    for (double* since : {&since_swing_, &since_drawn_, &since_lifted_, &since_thrown_, &since_shove_, &since_work_}) {
        *since += sim::dt;
    }
    const sim::DayShiftState& state = rules::state_of(world);
    figure_.update(art_.effects.all, world, content, world.players.front(), events);
    if (world.phase != sim::Phase::playing) {
        figure_.stand_still();
    }
    follow_swing(world, content, events);
    flush_ = core::lerp(flush_, state.office.is_melting_down() ? 1 : 0, 0.12);
    for (const sim::Event& event : events) {
        if (event.deed == deeds::tool_drawn) {
            since_drawn_ = 0;
        } else if (event.deed == deeds::lifted || event.deed == deeds::drawer_pulled) {
            since_lifted_ = 0;
        } else if (event.deed == deeds::thrown) {
            since_thrown_ = 0;
        } else if (event.deed == deeds::chair_shoved) {
            since_shove_ = 0;
        } else if (event.kind == sim::EventKind::rule_acted && state.worker.sitting) {
            since_work_ = 0;
        }
    }
}

double WorkerFigure::progress(const ArenaFrame& frame) const {
    return core::lerp(previous_progress_, progress_, frame.fraction);
}

void WorkerFigure::wield(const ArenaFrame& frame, ButcherPose& pose) const {
    constexpr Vec2 at_his_chest{17, 8};
    const SwingPath swing = path(frame.content);
    const Stance stance = is_swinging_ ? swing.at(progress(frame)) : blend(previous_stance_, stance_, frame.fraction);
    const double weight = std::min(swing.tool.time, 0.8);
    pose.lean += stance.lunge * 0.42 * weight * pose.aim.x;
    pose.at += pose.aim * std::round(stance.lunge * 11 * weight);
    if (rebounds_ && is_swinging_ && pose.face != Expression::back) {
        pose.face = Expression::hurt;
    }
    Hold hold;
    if (tool_ == Tool::hands) {
        const Vec2 jab{core::lerp(17 + 7 * std::min(stance.lunge, 0.0), swing.tool.reach - 10, stance.stretch),
                       swing.sense * 8 * (1 - stance.stretch)};
        const Vec2 guard{17 - 6 * stance.stretch, swing.sense * -8};
        hold = swing.sense > 0 ? fists_at(jab + Vec2{4, 0}, guard) : fists_at(guard + Vec2{4, 0}, jab);
        hold.grip.y += 3;
    } else {
        const double size = 1 + 0.15 * stance.stretch;
        const double length = frame.art.all.bounds(tools_[tool_]).right * size;
        const double arm = std::clamp(swing.tool.reach - length, 20.0, 36.0);
        const double drawing = 1 - eased_out(since_drawn_ / draw_time);
        const Vec2 out = core::heading(stance.angle * 0.7);
        const Vec2 drawn_in = at_his_chest + (out - core::heading(Stance{}.angle * 0.7)) * 19;
        hold.grip = core::lerp(drawn_in, out * arm, stance.stretch);
        pose.is_shouldered = stance.angle < Stance{}.angle - 0.3;
        hold.angle = stance.angle + 1.6 * drawing;
        hold.scale = Vec2{1, is_swinging_ ? swing.sense : 1} * (size * (1 - 0.4 * drawing));
        hold.second_hand = second_hand_on(tool_);
        pose.weapon = tools_[tool_];
    }
    hold.thrust = 3 * stance.lunge;
    take_hold(pose, hold);
}

void WorkerFigure::carry(const ArenaFrame& frame, ButcherPose& pose) const {
    const double raised = eased_out(std::max(0.0, since_lifted_ - frame.lag()) / lift_time);
    const double height = core::lerp(10, -33, raised) + pose.bob.y;
    pose.aim = {pose.side, 0};
    take_hold(pose, fists_at({19, height}, {-19, height}));
}

ButcherPose WorkerFigure::pose(const ArenaFrame& frame, const ActorFrame& actors) const {
    const sim::Player& player = frame.world.players.front();
    const sim::DayShiftState& state = rules::state_of(frame.world);
    const rules::Worker& worker = state.worker;
    const ButcherArt& art = art_of(actors, player);
    ButcherPose pose = figure_.unarmed_pose(actors, player);
    const double rage = std::max(flush_, state.office.rage);
    pose.blush = platform::mix(platform::white, rgb(0xff8470), rage * std::sqrt(rage));
    pose.nod += Vec2{core::sin(frame.seconds() * 67), core::sin(frame.seconds() * 53)} * saturate(4 * rage - 3);
    if (state.finish && pose.face != Expression::back) {
        pose.face = state.finish->passed ? Expression::glad : Expression::hurt;
    }
    if (const sim::Body* chair = chair_of(frame.world)) {
        const double kick = saturate(1 - since_shove_ / shove_time);
        const Vec2 forward{worker.ride->facing.x * 10, worker.ride->facing.y * 6};
        pose.at = actors.snapped(frame.place(*chair) + forward - Vec2{0, seat_height - 3 * kick});
        pose.legs = kick > 0.4 ? art.legs_still : art.legs_leaping;
        pose.bob = {};
        pose.lean = -std::clamp(chair->velocity.x / 1800, -0.3, 0.3) + 0.3 * kick * worker.ride->facing.x;
    }
    const std::vector<rules::StationPlace>& stations = rules::site_of(frame.world, frame.content).stations;
    if (worker.sitting && worker.sitting->station < std::ssize(stations)) {
        sit(frame, stations[worker.sitting->station].at, since_work_, pose);
    } else if (worker.carried || worker.drawer) {
        carry(frame, pose);
    } else if (since_thrown_ < throw_time && !is_swinging_) {
        const double flung = 1 - core::squared(since_thrown_ / throw_time);
        pose.lean += 0.3 * flung * pose.aim.x;
        take_hold(pose, fists_at({20 + 16 * flung, -6}, {16 + 14 * flung, 7}));
    } else {
        wield(frame, pose);
    }
    return pose;
}

void WorkerFigure::draw_shadow(const ArenaFrame& frame) {
    if (chair_of(frame.world) == nullptr) {
        figure_.draw_ground(actor_frame(frame), frame.world.players.front());
    }
}

Standing WorkerFigure::standing(const ArenaFrame& frame) const {
    const sim::Body* chair = chair_of(frame.world);
    const Vec2 at = chair != nullptr ? frame.place(*chair) : frame.place(frame.world.players.front());
    return {
        Standing::Kind::butcher, 0, at.y + butcher_box.bottom,
        Rect::spanning(at + Vec2{butcher_box.left, butcher_box.top}, at + Vec2{butcher_box.right, butcher_box.bottom})};
}

void WorkerFigure::draw_chair(const ArenaFrame& frame, const sim::Body& chair) const {
    const std::vector<Sprite>& turns = things_.art()[chair.thing].turns;
    const double turned = core::angle_of(rules::state_of(frame.world).worker.ride->facing) / core::tau;
    things_.draw(
        frame, chair,
        {.sprite = turns.empty() ? Sprite{} : looped(turns, turned + 0.5 / static_cast<double>(turns.size()))});
}

void WorkerFigure::draw_load(const ArenaFrame& frame, const ButcherPose& pose) const {
    const rules::Worker& worker = rules::state_of(frame.world).worker;
    const Vec2 hands = pose.at + Vec2{0, pose.hold.grip.y};
    const double sway = 0.02 * (pose.nod.y + 2 * pose.bob.x * pose.side);
    if (worker.carried && worker.carried->thing) {
        const double underside = things_.art()[worker.carried->thing].picture.bottom;
        things_.draw_at(frame, *worker.carried, hands - Vec2{0, underside + 2}, {.angle = sway});
    } else if (worker.drawer) {
        const Rect box = frame.art.all.bounds(drawer_);
        frame.painter.sprite(drawer_, hands - Vec2{box.centre().x, box.bottom - 1}, {.angle = sway});
    }
}

void WorkerFigure::draw(const ArenaFrame& frame) {
    frame.painter.preload(drawer_);
    const ButcherPose now = pose(frame, actor_frame(frame));
    const sim::Body* chair = chair_of(frame.world);
    const bool shows_chair_back = chair != nullptr && rules::state_of(frame.world).worker.ride->facing.y < -0.4;
    if (chair != nullptr && !shows_chair_back) {
        draw_chair(frame, *chair);
    }
    figure_.draw_posed(actor_frame(frame), frame.world.players.front(), now,
                       {.tint = platform::mix(platform::white, rgb(0xffe4dc), flush_)});
    if (shows_chair_back) {
        draw_chair(frame, *chair);
    }
    draw_load(frame, now);
}

void WorkerFigure::draw_through(const ArenaFrame& frame, double opacity) {
    Painter& painter = frame.painter;
    const Vec2 corner = actor_frame(frame).snapped(frame.place(frame.world.players.front()) - ghost_size / 2);
    static_cast<void>(painter.prepare(ghost_));
    {
        const auto inside = painter.draw_into(ghost_);
        painter.clear();
        const auto moved = painter.shift(-corner);
        draw(frame);
    }
    // A blow is seen to land on what is in front of him, and not behind it.
    painter.layer(ghost_, corner, platform::white.faded(opacity * (1 + 0.6 * stance_.stretch)));
}

void WorkerFigure::draw_smear(const ArenaFrame& frame) const {
    if (!is_swinging_) {
        return;
    }
    const sim::Player& player = frame.world.players.front();
    const Vec2 centre = frame.place(player) - Vec2{0, chair_of(frame.world) != nullptr ? seat_height : 0};
    const auto faint = frame.painter.fade(frame.options.own_effects_alpha * (tool_ == Tool::hands ? 0.45 : 0.9));
    path(frame.content).draw_smear(frame.painter, centre, player.aim, figure_.side(), progress(frame));
}

} // namespace meatslicer::view::day_shift
