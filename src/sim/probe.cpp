#include "meatslicer/sim/probe.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/step.hpp"
#include "sim/bodies/contact.hpp"

namespace meatslicer::sim {
namespace {

int overlaps_in(const Room& room) {
    int overlaps = 0;
    for (const Body& body : room.bodies.list) {
        room.bodies.near(body.outline().area, [&](int index) {
            const Body& other = room.bodies.list[index];
            const bool meets = other.id > body.id && other.perch.is_level_with(body.perch);
            overlaps += meets && overlap_of(body.outline(), other.outline()) ? 1 : 0;
        });
        for (const Prop& prop : room.props) {
            overlaps += stops_walkers(prop) && overlap_of(prop.outline(), body.outline()) ? 1 : 0;
        }
    }
    return overlaps;
}

} // namespace

std::optional<Probe> probe_site(const Content& content, SiteRef site, std::string_view seed) {
    const auto mode = std::ranges::find_if(content.modes, &ModeRow::has_sites);
    if (mode == content.modes.end()) {
        return std::nullopt;
    }
    World world = start_run(content, {.seed = std::string(seed), .mode = content.ref_to(*mode), .site = site});
    const Room built = world.room();
    // Or sleep alone would keep them still.
    for (Body& body : world.room().bodies.list) {
        body.asleep = false;
    }
    Events events;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        step(world, content, {}, events);
    }
    Probe probe{.overlaps = overlaps_in(built)};
    for (const Body& body : built.bodies.list) {
        const Body* now = world.room().bodies.find(body.id);
        const bool is_still = now != nullptr && now->position == body.position && now->perch.is_level_with(body.perch);
        probe.bodies += body.kind == BodyKind::hung ? 0 : 1;
        probe.moving += is_still ? 0 : 1;
    }
    return probe;
}

} // namespace meatslicer::sim
