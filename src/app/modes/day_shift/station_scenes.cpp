#include "app/modes/day_shift/station_scenes.hpp"

#include "app/modes/day_shift/scenes.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"

#include <fmt/format.h>

#include <utility>

namespace meatslicer::app {
namespace {

using namespace sim::day_shift;

void get_on_with(Spreadsheet& sheet) {
    sheet.cursor = sheet.wanted;
    sheet.typed = 1;
}

void get_on_with(Photocopier& copier) {
    copier.copies_left = copier.jams_at;
    copier.jammed = true;
}

void get_on_with(Staples& bundle) {
    bundle.pulled = static_cast<int>(bundle.bends.size() / 2);
}

void get_on_with(Guillotine& guillotine) {
    guillotine.line /= 2;
}

void get_on_with(BagRoll& bag) {
    bag.rubs = bag.rubs_needed - 1;
}

void get_on_with(Archive& archive) {
    archive.chosen = static_cast<int>(archive.sleeves.size() / 2);
}

sim::World stage_station(const sim::Content& content, const sim::RunSetup& setup, int station) {
    sim::World world = sim::start_run(content, setup);
    sim::Player& butcher = world.players.front();
    const core::Vec2 at = content[setup.site].stations[station].at;
    butcher.previous = butcher.position = at + core::Vec2{0, station_size.y / 2 + content.rules.player.radius};
    sim::Input sit{.search = true};
    sit.set_aim(at);
    sim::Events events;
    sim::step(world, content, {sit}, events);
    if (std::optional<Task>& task = state_of(world).office.workplaces[station].task) {
        std::visit([](auto& piece) { get_on_with(piece); }, *task);
    }
    return world;
}

} // namespace

void add_station_scenes(std::vector<StagedWorld>& worlds, const sim::Content& tables) {
    const sim::ModeRef shift = mode_for(tables, Job::shift);
    if (!shift) {
        return;
    }
    core::EnumMap<StationKind, bool> is_staged;
    for (const sim::SiteRow& site : tables.sites) {
        const sim::RunSetup setup{.seed = "SCENE", .mode = shift, .site = tables.ref_to(site)};
        for (int station = 0; station < std::ssize(site.stations); ++station) {
            const StationKind kind = site.stations[station].kind;
            if (!std::exchange(is_staged[kind], true)) {
                worlds.push_back({fmt::format("station_{}", core::name_of(kind)),
                                  [=](const sim::Content& content) { return stage_station(content, setup, station); }});
            }
        }
    }
}

} // namespace meatslicer::app
