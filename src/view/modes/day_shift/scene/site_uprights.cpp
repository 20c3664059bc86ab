#include "site_uprights.hpp"

#include "goings_on.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

#include <tuple>

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;
using Kind = Standing::Kind;

/// How strongly each shows through what stands before it.
constexpr double hidden_butcher_opacity = 0.6;
constexpr double hidden_thing_opacity = 0.85;
/// The shares of a picture that must be covered for that.
constexpr double butcher_lost_at = 0.3;
constexpr double thing_lost_at = 0.85;
constexpr double hidden_thing_rim = 0.4;
constexpr double target_rim = 0.22;

double shared_area(const Rect& a, const Rect& b) {
    const Rect shared = Rect::spanning(a.clamp({b.left, b.top}), a.clamp({b.right, b.bottom}));
    return shared.width() * shared.height();
}

} // namespace

void SiteUprights::update(const sim::World& world, const sim::Content& content) {
    using Offered = rules::Offer::Kind;
    const sim::DayShiftState& state = rules::state_of(world);
    const std::vector<sim::Body>& bodies = world.room().bodies.list;
    offered_ = 0;
    targets_.clear();
    if (world.phase != sim::Phase::playing || state.finish) {
        return;
    }
    if (const rules::Offer offer = rules::offer_at_hand(world, content);
        offer.kind == Offered::lift || offer.kind == Offered::mount) {
        offered_ = bodies[offer.index].id;
    }
    const rules::Worker& worker = state.worker;
    if (worker.sitting || worker.carried || worker.drawer) {
        return;
    }
    for (const int index : rules::targets_of(world, content, worker.tool, world.players.front().aim_point)) {
        if (rules::blow_of(content, worker.tool, bodies[index].material) > 0) {
            targets_.push_back(bodies[index].id);
        }
    }
}

void SiteUprights::list(const ArenaFrame& frame) {
    const Rect shown =
        Rect::spanning(frame.camera(), frame.camera() + core::canvas_size).inset(-ScreenEffects::most_shake);
    const sim::Room& room = frame.world.room();
    standing_.clear();
    things_.list_standing(frame, room, standing_);
    if (const std::optional<rules::Ride>& ride = rules::state_of(frame.world).worker.ride) {
        std::erase_if(standing_, [&](const Standing& one) {
            return one.kind == Kind::body && room.bodies.list[one.index].id == ride->chair;
        });
    }
    const std::span<const UprightPart> parts = building_.uprights();
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts[index].picture.overlaps(shown)) {
            standing_.push_back({Kind::prop, index, parts[index].feet, parts[index].picture});
        }
    }
    standing_.push_back(worker_.standing(frame));
    std::ranges::sort(standing_, {}, [](const Standing& one) { return std::tuple{one.feet, one.kind, one.index}; });
}

void SiteUprights::draw_body(const ArenaFrame& frame, const sim::Body& body, double rim) const {
    const sim::DayShiftState& state = rules::state_of(frame.world);
    ThingStyle style{.light = building_.light_at(body.position), .rim = rim};
    if (body.id == offered_) {
        style.rim = 0.55 + 0.4 * pulse(frame.seconds(), 1.2);
    } else if (std::ranges::count(targets_, body.id) > 0) {
        style.rim = target_rim;
    }
    if (body.id == state.vacuum.body) {
        style.sprite = vacuum_sprite(frame);
    }
    if (const auto pivot = std::ranges::find(state.pivots, body.id, &rules::Pivot::body); pivot != state.pivots.end()) {
        things_.draw_hung(frame, body, pivot->position, style);
    } else {
        things_.draw(frame, body, style);
    }
}

double SiteUprights::cover_of(const ArenaFrame& frame, std::size_t place) const {
    const Rect& picture = standing_[place].picture;
    const bool is_butcher = standing_[place].kind == Kind::butcher;
    double most = 0;
    for (const Standing& other : std::span(standing_).subspan(place + 1)) {
        if (!other.picture.overlaps(picture)) {
            continue;
        }
        // What stands on a desk goes when the desk does, and the butcher walks on.
        const bool stays = other.kind == Kind::prop ||
                           (other.kind == Kind::body && frame.world.room().bodies.list[other.index].is_on_floor());
        if (is_butcher || stays) {
            most = std::max(most, shared_area(picture, other.picture));
        }
    }
    return most / std::max(picture.width() * picture.height(), 1.0);
}

void SiteUprights::draw(const ArenaFrame& frame) {
    const std::vector<sim::Body>& bodies = frame.world.room().bodies.list;
    list(frame);
    std::size_t butcher = 0;
    for (std::size_t place = 0; place < standing_.size(); ++place) {
        const Standing& one = standing_[place];
        if (one.kind == Kind::prop) {
            building_.draw_upright(frame, fonts_, one.index);
        } else if (one.kind == Kind::body) {
            draw_body(frame, bodies[one.index]);
        } else if (one.kind == Kind::wreck) {
            things_.draw_wreck(frame, one.index, building_.light_at(one.picture.centre()));
        } else {
            worker_.draw(frame);
            butcher = place;
        }
    }
    for (std::size_t place = 0; place < standing_.size(); ++place) {
        const Standing& one = standing_[place];
        if (one.kind == Kind::body && bodies[one.index].is_on_floor() && cover_of(frame, place) > thing_lost_at) {
            // It comes and goes, or it would pass for a part of what hides it.
            const auto faint = frame.painter.fade(hidden_thing_opacity * (1 - 0.6 * pulse(frame.seconds(), 0.8)));
            draw_body(frame, bodies[one.index], hidden_thing_rim);
        }
    }
    if (const double cover = cover_of(frame, butcher); cover > 0) {
        worker_.draw_through(frame, hidden_butcher_opacity * saturate(cover / butcher_lost_at));
    }
}

} // namespace meatslicer::view::day_shift
