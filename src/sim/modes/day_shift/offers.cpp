// What the one key does.
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/modes/day_shift/space.hpp"

namespace meatslicer::sim::day_shift {
namespace {

using Kind = Offer::Kind;

/// Keeps, of all that is offered within reach, the nearest to the aim.
class Hand {
public:
    Hand(const World& world, const Content& content)
        : room_(world.room()), content_(content), player_(world.players.front()),
          reach_(content.rules.day_shift.handling.reach),
          focus_(player_.position + player_.aim * std::min(reach_, distance(player_.position, player_.aim_point))) {}

    void consider_fixture(Kind kind, int index, Vec2 at, Vec2 size) {
        consider({kind, index, Rect::around(at, size / 2)});
    }

    template <class Test>
    void consider_bodies(Kind kind, Test suits) {
        for_each_body_in(room_.bodies, {player_.position, reach_}, [&](int index) {
            if (const Body& body = room_.bodies.list[index]; body.thing && body.kind != BodyKind::hung && suits(body)) {
                consider({kind, index, body.outline().area});
            }
        });
    }

    const Offer& best() const { return best_; }
    bool has_offer() const { return best_.kind != Kind::none; }

private:
    void consider(const Offer& offer) {
        const Vec2 nearest = offer.area.clamp(player_.position);
        const bool is_better =
            !has_offer() || distance(focus_, offer.area.centre()) < distance(focus_, best_.area.centre());
        if (is_better && within(nearest, player_.position, reach_) && !is_screened(nearest)) {
            best_ = offer;
        }
    }

    /// By a wall, a pane or a partition.
    bool is_screened(Vec2 point) const {
        bool screened = is_behind_wall(room_, player_.position, point);
        room_.bodies.near(Rect::spanning(player_.position, point), [&](int index) {
            const Body& body = room_.bodies.list[index];
            screened = screened || (body.mass <= 0 && body.thing && content_[body.thing].top == 0 &&
                                    enter(body.outline(), 0, player_.position, point));
        });
        return screened;
    }

    const Room& room_;
    const Content& content_;
    const Player& player_;
    double reach_;
    Vec2 focus_;
    Offer best_;
};

void consider_work(Hand& hand, const World& world, const Content& content) {
    const DayShiftState& state = state_of(world);
    const SiteRow& site = site_of(world, content);
    if (job_of(world, content) == Job::shift && !state.office.is_melting_down()) {
        for (int index = 0; index < std::ssize(site.stations); ++index) {
            hand.consider_fixture(Kind::work, index, site.stations[index].at, station_size);
        }
    }
    for (int index = 0; index < std::ssize(state.audit.cabinets); ++index) {
        if (!state.audit.cabinets[index].pulled) {
            hand.consider_fixture(Kind::pull_drawer, index, site.cabinets[index], cabinet_size);
        }
    }
}

} // namespace

Offer offer_at_hand(const World& world, const Content& content) {
    const DayShiftState& state = state_of(world);
    const Worker& worker = state.worker;
    const SiteRow& site = site_of(world, content);
    const Rect here = Rect::around(world.players.front().position, {});
    if (state.finish) {
        return {};
    }
    if (worker.sitting) {
        const int station = worker.sitting->station;
        return {Kind::get_up, station, Rect::around(site.stations[station].at, station_size / 2)};
    }
    if (worker.ride) {
        return {Kind::dismount, 0, here};
    }
    Hand hand(world, content);
    if (worker.drawer) {
        hand.consider_fixture(Kind::shred, 0, site.shredder, shredder_size);
        hand.consider_fixture(Kind::return_drawer, *worker.drawer, site.cabinets[*worker.drawer], cabinet_size);
    }
    if (worker.drawer || worker.carried) {
        return hand.has_offer() ? hand.best() : Offer{Kind::put_down, 0, here};
    }
    consider_work(hand, world, content);
    if (!hand.has_offer()) {
        hand.consider_bodies(Kind::mount,
                             [&](const Body& body) { return content[body.thing].seat && body.is_on_floor(); });
    }
    if (!hand.has_offer()) {
        hand.consider_bodies(Kind::lift, [&](const Body& body) {
            return body.mass > 0 && body.mass < content.rules.day_shift.handling.lifts_under &&
                   body.id != state.vacuum.body;
        });
    }
    return hand.best();
}

} // namespace meatslicer::sim::day_shift
