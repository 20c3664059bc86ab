#include "app/launch/first_sight.hpp"

#include "app/modes/stock_ids.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/storage/ids.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::app {
namespace {

void refuse_idle_flags(const Options& options, const sim::ModeRow& mode) {
    if (!options.site.empty() && !mode.has_sites()) {
        throw BadFlag(fmt::format("--site: {} has no sites; try --mode {}", mode.name, a_mode_with_sites));
    }
    if (!options.butcher.empty() && !mode.picks_butcher) {
        throw BadFlag(
            fmt::format("--butcher: this mode offers no choice of butcher; try --mode {}", a_mode_with_butchers));
    }
    if (options.players > 1 && !mode.allows_partners()) {
        throw BadFlag(fmt::format("--players: {} is for one player", mode.name));
    }
    if (options.floor > 1 && mode.has_sites()) {
        throw BadFlag(fmt::format("--floor: {} has sites, not floors; try --site", mode.name));
    }
}

RunRequest first_run(const Options& options, const sim::Content& content) {
    RunRequest request{.seed = options.seed};
    if (!options.mode.empty()) {
        request.mode = {storage::choose_row("mode", options.mode, content.modes)};
    }
    if (!options.site.empty()) {
        request.site = {storage::choose_row("site", options.site, content.sites)};
    }
    if (!options.butcher.empty()) {
        request.butcher = {storage::choose_row("butcher", options.butcher, content.butchers)};
    }
    refuse_idle_flags(options, content.modes[std::max(request.mode.index, 0)]);
    request.partners = partners_after(content, request.butcher, options.players);
    if (request.butcher) {
        std::ranges::fill(request.partners, request.butcher);
    }
    return request;
}

} // namespace

FirstSight::FirstSight(const Options& options, const sim::Content& content) : request(first_run(options, content)) {
    if (const std::string& name = options.bench.empty() ? options.scene : options.bench; !name.empty()) {
        scene = find_scene(content, name);
    }
    if (!options.demo.empty()) {
        replay.emplace(storage::read_replay(options.demo, content));
    }
}

sim::RunSetup aids_from(const Options& options) {
    return {.nightmare = options.difficulty == Difficulty::nightmare,
            .start_floor = options.floor,
            .god = options.god,
            .armory = options.armory,
            .full_map = options.full_map,
            .console = options.dev};
}

} // namespace meatslicer::app
