#include "zone_shows.hpp"

#include "meatslicer/sim/zones/in_force.hpp"

namespace meatslicer::view {
namespace {

std::unique_ptr<ZoneShow> show_for(const Sprites&, const sim::NoRule&) {
    return std::make_unique<ZoneShow>();
}

} // namespace

void ZoneShows::enter_room(const sim::World& world, const sim::Content& content) {
    shows_.clear();
    shows_.push_back(make_freezing_show(sprites_));
    sim::visit_rule(world, content, [&](const auto& rule, const auto&) { shows_.push_back(show_for(sprites_, rule)); });
    shows_.push_back(make_stampede_show(sprites_));
    shows_.push_back(make_machine_show(sprites_));
    shows_.push_back(make_leavings_show(sprites_));
    shows_.push_back(make_grease_show(sprites_));
}

void ZoneShows::update(const sim::World& world, const sim::Content& content, const sim::Events& events,
                       Effects& effects) {
    for (const auto& show : shows_) {
        show->update(world, content, events, effects);
    }
}

void ZoneShows::draw(void (ZoneShow::*layer)(const ArenaFrame&) const, const ArenaFrame& frame) const {
    for (const auto& show : shows_) {
        (*show.*layer)(frame);
    }
}

// A thing's index also says whose it is.
void ZoneShows::list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const {
    for (std::size_t owner = 0; owner < shows_.size(); ++owner) {
        const std::size_t first = things.size();
        shows_[owner]->list_standing(frame, things);
        for (Standing& thing : std::span(things).subspan(first)) {
            thing.index = thing.index * shows_.size() + owner;
        }
    }
}

void ZoneShows::draw_standing(const ArenaFrame& frame, Standing thing) const {
    const ZoneShow& owner = *shows_[thing.index % shows_.size()];
    thing.index /= shows_.size();
    owner.draw_standing(frame, thing);
}

} // namespace meatslicer::view
