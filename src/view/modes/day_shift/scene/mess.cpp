#include "mess.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;

/// Puddles are never lifted, and never forgotten.
constexpr int of_a_puddle = -1;

} // namespace

void Mess::enter(const sim::World& world, const sim::Content& content) {
    for (const sim::Slick& slick : world.room().slicks) {
        if (slick.spilt) {
            floor_.lay({picture_of_puddle(slick, things_.art(), effects_.art), of_a_puddle});
        }
    }
    follow_debris(world, content);
}

void Mess::suck_up(const sim::World& world, int debris) {
    constexpr Flight sucked{.time = 0.4, .peak = 4, .braking = 1.2, .first_arc = 0.98, .bounce = 0, .spins = 0.3};
    constexpr double swallowed_size = 0.15;
    const sim::Body* vacuum = world.room().bodies.find(rules::state_of(world).vacuum.body);
    things_.pieces().disown(debris);
    for (const Remnant& remnant : floor_.lift(debris)) {
        Piece piece{
            .rest = remnant, .from = remnant.stain.position, .flight = sucked, .first_size = 1 / swallowed_size};
        piece.rest.stain.position = vacuum != nullptr ? vacuum->position : piece.from;
        piece.rest.stain.size *= swallowed_size;
        things_.pieces().add(piece);
    }
}

void Mess::follow_debris(const sim::World& world, const sim::Content& content) {
    const std::vector<rules::Debris>& debris = rules::state_of(world).wreckage.debris;
    const Smasher smasher{content, world.room(), things_.art()};
    for (const rules::Debris& heap : debris) {
        // Nobody saw it break: it was before a save, or was one of too many at once.
        if (shown_.insert(heap.id).second) {
            const Vec2 blow = core::heading(scattered(heap.id) * core::tau);
            for (const Piece& piece : smasher.remains_of({heap.id, heap.thing, heap.position, blow})) {
                floor_.lay(piece.rest);
            }
        }
    }
    if (shown_.size() > debris.size()) {
        std::erase_if(shown_, [&](int id) {
            const bool is_gone = std::ranges::find(debris, id, &rules::Debris::id) == debris.end();
            if (is_gone) {
                suck_up(world, id);
            }
            return is_gone;
        });
    }
}

void Mess::tread(const sim::World& world) {
    constexpr double stride_length = 24;
    constexpr int steps_to_dry = 10;
    constexpr Vec2 soles_below_middle{0, 19};
    const sim::Player& player = world.players.front();
    stride_ += core::distance(player.previous, player.position);
    if (stride_ < stride_length) {
        return;
    }
    stride_ = 0;
    const Vec2 soles = player.position + soles_below_middle;
    const auto is_underfoot = [&](const sim::Slick& slick) {
        return slick.spilt && slick.area.contains(player.position);
    };
    const std::vector<sim::Slick>& slicks = world.room().slicks;
    if (const auto puddle = std::ranges::find_if(slicks, is_underfoot); puddle != slicks.end()) {
        wet_steps_ = steps_to_dry;
        juice_ = things_.art()[puddle->spilt].juice;
        effects_.drops(soles, juice_, {3, 150}, Cause::world);
    } else if (wet_steps_ > 0) {
        const Vec2 way = core::normalized(player.position - player.previous);
        floor_.lay({{effects_.art.footprint, soles + core::right_of(way) * (++steps_ % 2 == 0 ? 7 : -7),
                     core::angle_of(way), 1, juice_.faded(0.15 + 0.7 * wet_steps_ / steps_to_dry)}});
        --wet_steps_;
    }
}

void Mess::skid(const sim::Body& chair, Vec2 facing) {
    constexpr double least_slip = 70;
    constexpr double worst_slip = 330;
    constexpr double mark_pitch = 9;
    constexpr double track = 11;
    stride_ += core::distance(chair.previous, chair.position);
    const double slip = std::abs(core::cross(chair.velocity, facing));
    if (stride_ < mark_pitch || slip < least_slip) {
        return;
    }
    stride_ = 0;
    const Vec2 way = core::normalized(chair.velocity);
    const Color rubber = platform::black.faded(0.14 + 0.26 * saturate(slip / worst_slip));
    for (const double side : {-track, track}) {
        floor_.lay({{effects_.art.spark, chair.position + core::right_of(way) * side + Vec2{0, 6}, core::angle_of(way),
                     1.1, rubber}});
    }
}

void Mess::update(const sim::World& world, const sim::Content& content, const sim::Events& events,
                  const Things::Settled& settled) {
    const sim::DayShiftState& state = rules::state_of(world);
    for (const std::size_t index : settled.puddles) {
        floor_.lay({picture_of_puddle(world.room().slicks[index], things_.art(), effects_.art), of_a_puddle});
    }
    for (const Stain& stain : effects_.take_due_stains()) {
        floor_.lay({stain});
    }
    for (const Remnant& remnant : settled.remnants) {
        floor_.lay({remnant.stain, shown_.contains(remnant.body) ? remnant.body : 0});
    }
    for (const sim::Event& event : events) {
        const auto is_its_heap = [&](const rules::Debris& heap) { return heap.id == static_cast<int>(event.subject); };
        if (event.kind == sim::EventKind::body_broke && std::ranges::any_of(state.wreckage.debris, is_its_heap)) {
            shown_.insert(static_cast<int>(event.subject));
        }
    }
    follow_debris(world, content);
    if (world.phase != sim::Phase::playing) {
        return;
    }
    if (!state.worker.ride) {
        tread(world);
    } else if (const sim::Body* chair = world.room().bodies.find(state.worker.ride->chair)) {
        skid(*chair, state.worker.ride->facing);
    }
}

} // namespace meatslicer::view::day_shift
