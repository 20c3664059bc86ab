#include "happenings.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "view/effects/reactions.hpp"
#include "worker_figure.hpp"

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;
namespace deeds = rules::deeds;
using rules::Job;
using sim::Event;
using sim::EventKind;

constexpr Cause cause = Cause::world;
constexpr double brief_hit_stop = 0.05;
constexpr double longest_hit_stop = 0.11;
/// A thrown thing is seen at this height.
constexpr double missile_height = 24;
constexpr double clear_of_his_head = 40;

/// From 0, for a fist, to 1, for the sledgehammer.
double weight_of(const rules::ToolRules& tool) {
    constexpr double heaviest_shove = 9000;
    return std::sqrt(saturate(tool.shove / heaviest_shove));
}

/// The picture stops for as long as the tool and the biggest thing that it broke are heavy.
Emphasis emphasis_of(const sim::Content& content, const ThingArt& art, const sim::Events& events) {
    Emphasis emphasis;
    double broken = -1;
    for (const Event& event : events) {
        if (event.kind == EventKind::body_broke && event.thing) {
            broken = std::max(broken, heft_of(content[event.thing]));
            emphasis.slow_motion = emphasis.slow_motion || art[event.thing].ruined;
        }
    }
    for (const Event& event : events) {
        if (event.deed == deeds::landed && event.radius > 0) {
            const double weight = weight_of(content.rules.day_shift.tools[static_cast<rules::Tool>(event.amount)]);
            emphasis.hit_stop = std::min(weight * (brief_hit_stop + 0.07 * std::max(broken, 0.0)), longest_hit_stop);
            emphasis.rumble = std::max(emphasis.rumble, 0.15 + 0.35 * weight);
        } else if (event.deed == deeds::futile) {
            emphasis.hit_stop = brief_hit_stop;
            emphasis.rumble = std::max(emphasis.rumble, 0.3);
        } else if (event.deed == deeds::snapped) {
            emphasis.rumble = 1;
        }
    }
    if (broken >= 0) {
        emphasis.rumble = std::max(emphasis.rumble, emphasis.slow_motion ? 1 : 0.2 + 0.55 * broken);
    }
    return emphasis;
}

/// Clear of the thing's own burst, and of the butcher.
Vec2 place_for_tag(const Event& broke, const ThingLook& look, Vec2 butcher) {
    constexpr double headroom = 26;
    constexpr Vec2 kept_clear{58, 60};
    Vec2 place = broke.position + Vec2{0, look.picture.top - broke.amount - headroom};
    if (Rect::around(butcher, kept_clear).contains(place)) {
        place.x = butcher.x + std::copysign(kept_clear.x, place.x - butcher.x);
    }
    return place;
}

} // namespace

void Happenings::show_breakage(const sim::World& world, const sim::Content& content, const Event& event) {
    const sim::ThingRow& row = content[event.thing];
    effects_.screen.shake(0.25 + 0.42 * heft_of(row));
    const Job job = rules::job_of(world, content);
    if (job == Job::audit) {
        return;
    }
    const bool is_produce = row.material == sim::Material::produce;
    const bool is_owed = job == Job::shift || event.thing == content.rules.day_shift.vacuum.thing;
    const int price = is_produce && job == Job::clear_out ? 0 : row.price;
    const Vec2 above = place_for_tag(event, things_.art()[event.thing], world.players.front().position);
    tags_.add({above, is_owed ? -price : price, is_produce ? row.litres : 0});
}

void Happenings::show_futile_blow(const sim::World& world, const Event& event) {
    const sim::Player& player = world.players.front();
    const sim::Body* body = world.room().bodies.find(static_cast<int>(event.subject));
    const Vec2 at = body == nullptr ? event.position
                                    : body->outline().area.clamp(player.position) - Vec2{0, body->perch.height + 8};
    effects_.sparks(at, hue::steel, {7, 330, -player.aim, 1.3}, cause);
    effects_.glint(at, 0.9, hue::steel, cause);
    effects_.screen.kick(player.aim * -3);
    things_.jolt(static_cast<int>(event.subject), player.aim * 0.7, 0);
}

void Happenings::show_deed(const sim::World& world, const sim::Content& content, const Event& event) {
    const sim::Player& player = world.players.front();
    if (event.deed == deeds::landed && event.radius > 0) {
        const double weight = weight_of(content.rules.day_shift.tools[static_cast<rules::Tool>(event.amount)]);
        effects_.screen.kick(player.aim * (1.5 + 6 * weight));
        effects_.screen.shake(0.5 * weight);
    } else if (event.deed == deeds::futile) {
        show_futile_blow(world, event);
    } else if (event.deed == deeds::thrown) {
        missile_ = Missile{carried_, player.position + player.aim * clear_of_his_head};
        things_.drop(carried_, missile_height);
        effects_.screen.kick(player.aim * 4);
    } else if (event.deed == deeds::put_down) {
        things_.drop(carried_, WorkerFigure::carrying_height);
    } else if (event.deed == deeds::chair_shoved) {
        const Vec2 way = rules::state_of(world).worker.ride.value_or(rules::Ride{}).facing;
        effects_.smoke(player.position - way * 16 + Vec2{0, 14}, hue::dust, 13, {3, 170, -way, 0.5}, cause);
    } else if (event.deed == deeds::snapped) {
        effects_.wave(player.position, 200, hue::gore, cause);
        effects_.smoke(player.position - Vec2{0, 24}, rgb(0xffffff, 0.6), 24, {10, 420}, cause);
        effects_.screen.flash(hue::gore.faded(0.3));
        effects_.screen.shake(0.9);
    } else if (event.deed == deeds::calmed) {
        effects_.smoke(player.position - Vec2{0, 30}, rgb(0xffffff, 0.45), 20, {6, 90}, cause);
    } else if (event.deed == deeds::work_done) {
        tags_.add({player.position - Vec2{0, 50}, static_cast<int>(event.amount)});
    } else if (event.deed == deeds::vacuum_ate && rules::job_of(world, content) == Job::against_the_clock) {
        tags_.add({event.position - Vec2{0, 20}, -static_cast<int>(event.amount)});
    } else if (event.deed == deeds::vacuum_woke) {
        effects_.wave(event.position, 44, hue::health, cause);
    } else if (event.deed == deeds::drawer_tipped) {
        effects_.smoke(event.position, hue::dust, 22, {6, 220}, cause);
        effects_.screen.shake(0.35);
    }
}

void Happenings::follow_missile(const sim::World& world, const sim::Events& events) {
    constexpr double shortest_streak = 16;
    const auto ended_it = [&](const Event& event) {
        return (event.kind == EventKind::body_broke && static_cast<int>(event.subject) == missile_->body) ||
               event.deed == deeds::drawer_tipped;
    };
    const sim::Body* body = world.room().bodies.find(missile_->body);
    const auto end = std::ranges::find_if(events, ended_it);
    const Vec2 from = missile_->last;
    const Vec2 to = body != nullptr ? body->position : end != events.end() ? end->position : from;
    if (!core::within(from, to, shortest_streak)) {
        const Vec2 up{0, missile_height};
        effects_.strokes.add({StrokeShape::tether, to - up, from - (to - from) * 0.3 - up, 8, 0.17, hue::bone, cause});
    }
    if (body != nullptr && core::length(body->velocity) * sim::dt > shortest_streak) {
        missile_->last = to;
    } else {
        missile_.reset();
    }
}

Emphasis Happenings::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    const WeaponLooks no_weapons;
    for (const Event& event : events) {
        if (event.kind == EventKind::body_broke && event.thing) {
            show_breakage(world, content, event);
        } else if (event.kind == EventKind::rule_acted) {
            show_deed(world, content, event);
        } else if (event.kind == EventKind::dashed) {
            show_player_event({effects_, world, content, no_weapons}, event);
        }
    }
    Emphasis emphasis = emphasis_of(content, things_.art(), events);
    if (missile_) {
        emphasis.hit_stop = std::max(emphasis.hit_stop, events.count(EventKind::body_broke) > 0 ? brief_hit_stop : 0);
        follow_missile(world, events);
    }
    const std::optional<sim::Body>& carried = rules::state_of(world).worker.carried;
    carried_ = carried ? carried->id : 0;
    return emphasis;
}

} // namespace meatslicer::view::day_shift
