#include "meatslicer/storage/scenario.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"
#include "storage/json/json.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/tables.hpp"

#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

std::optional<sim::Fault> find_fault(const sim::Scenario& scenario, const sim::Content& content) {
    if (scenario.mode && content[scenario.mode].has_sites()) {
        return sim::Fault{"mode",
                          fmt::format("{} is played on a site, and has no fights", content[scenario.mode].name)};
    }
    if (const std::optional<std::string> cause = seed_fault(scenario.seed)) {
        return sim::Fault{"seed", *cause};
    }
    std::int64_t ticks = 0;
    for (const sim::ScenarioStep& step : scenario.input) {
        ticks += step.ticks;
    }
    if (static_cast<double>(ticks) * scenario.repeat > limits::replay_ticks) {
        return sim::Fault{"input", fmt::format("more than the limit of {} ticks in all", limits::replay_ticks)};
    }
    if (scenario.enemies.size() + (scenario.boss ? 1 : 0) > sim::max_enemies) {
        return sim::Fault{"enemies", fmt::format("a room holds at most {}, a boss included", sim::max_enemies)};
    }
    for (std::size_t index = 0; index < scenario.player.perks.size(); ++index) {
        if (!scenario.player.perks[index]) {
            return sim::Fault{fmt::format("player.perks[{}]", index), "expected a perk's id, found null"};
        }
    }
    for (std::size_t index = 0; index < scenario.player.items.size(); ++index) {
        if (!scenario.player.items[index].item) {
            return sim::Fault{fmt::format("player.items[{}]", index), "names no item"};
        }
    }
    return std::nullopt;
}

} // namespace

sim::Scenario parse_scenario(std::string_view bytes, const std::string& file, const sim::Content& content) {
    const Node root = parse_json(bytes, file);
    const Catalogue catalogue(value_of(content));
    sim::Scenario scenario;
    read_value(root, value_of(scenario), {.catalogue = &catalogue});
    if (const std::optional<sim::Fault> fault = find_fault(scenario, content)) {
        reject(root, *fault);
    }
    scenario.seed = core::composed(scenario.seed);
    return scenario;
}

sim::Scenario read_scenario(const std::filesystem::path& file, const sim::Content& content) {
    if (file != "-") {
        return parse_scenario(read_file(file, limits::json_bytes), shown(file), content);
    }
    return parse_scenario(read_stream(stdin, limits::json_bytes + 1), "standard input", content);
}

} // namespace meatslicer::storage
