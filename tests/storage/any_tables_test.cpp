// Tables that load can never reach a world that will not.
#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/playback.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/tables.hpp"
#include "support.hpp"

#include <fmt/format.h>
#include <map>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

struct Figure {
    Value value;
    Range range;
};

/// Every number in the tables, grouped by its path with the rows left out.
void find_figures(Value value, const std::optional<Range>& range, const std::string& path,
                  std::map<std::string, std::vector<Figure>>& found) {
    using Kind = Type::Kind;
    const Kind kind = value.type.kind;
    if (kind == Kind::real || kind == Kind::integer) {
        found[path].push_back({value, range_of(value.type, range)});
    } else if (kind == Kind::variant) {
        find_figures(value.alternative(), range, path + "." + value.chosen().name, found);
    } else if (kind == Kind::record) {
        // The quirks are rows in all but form, and one by one they would crowd out every other figure.
        const bool shares_paths = path == ".rules.quirks";
        for (const Field& field : value.type.fields) {
            find_figures(value.member(field), field.range ? field.range : range,
                         shares_paths ? path : path + "." + field.name, found);
        }
    } else if (kind == Kind::list || kind == Kind::optional) {
        for (std::int64_t index = 0; index < value.number(); ++index) {
            find_figures(value.element(index), range, path, found);
        }
    }
}

/// The stock tables, with awkward values for some keys in every row. Says what it changed.
std::string twist(sim::Content& content, core::Random& random) {
    constexpr std::array awkward{-1e300, -1000.0, -1.0, -0.05, 0.0, 1e-9, 0.001, 1.0, 8.0, 100.0, 1000.0, 1e300};
    std::string changes;
    const auto layouts = std::exchange(content.layouts, {}); // Proving them takes longer than all the rest.
    std::map<std::string, std::vector<Figure>> figures;
    find_figures(value_of(content), std::nullopt, "", figures);
    for (int left = random.whole(1, 150); left > 0; --left) {
        const auto& [path, group] = *std::next(figures.begin(), random.below(figures.size()));
        const double wanted = awkward[random.below(awkward.size())];
        const auto set = [](const Figure& figure, double to) {
            const double before = figure.value.type.kind == Type::Kind::real
                                      ? figure.value.real()
                                      : static_cast<double>(figure.value.number());
            if (figure.value.type.kind == Type::Kind::real) {
                figure.value.real() = to;
            } else {
                figure.value.type.set(figure.value.address, static_cast<std::int64_t>(to));
            }
            return before;
        };
        if (path.find("bounds") != std::string::npos || path == ".rules.player.radius") {
            continue; // The layouts would refuse them.
        }
        std::vector<double> before;
        for (const Figure& figure : group) {
            before.push_back(set(figure, std::clamp(wanted, figure.range.low, figure.range.high)));
        }
        if (sim::find_fault(content)) {
            for (std::size_t index = 0; index < group.size(); ++index) {
                set(group[index], before[index]);
            }
        } else {
            changes += fmt::format("{}={} ", path, wanted);
        }
    }
    content.layouts = layouts;
    return changes;
}

/// Plays on, and says why the world could then not be loaded again, if it could not.
std::string play_and_reload(sim::World world, const std::shared_ptr<const sim::Content>& tables, int ticks) {
    bot::Bot bot(bot::Skill::novice);
    sim::Events events;
    for (int tick = 0; tick <= ticks; ++tick) {
        if (const std::optional<sim::Fault> fault = sim::find_fault(world, *tables)) {
            return fault->path + " " + fault->cause;
        }
        if (tick % 60 == 2 || tick == ticks) {
            try {
                const Playback reloaded(Recorder(tables, world, {}).recording(world));
            } catch (const Error& error) {
                return error.what();
            }
        }
        sim::Input input = bot.play(world, *tables);
        input.use = tick % 50 == 1;
        input.dash = input.dash || tick % 45 == 0;
        sim::step(world, *tables, {input}, events);
    }
    return "";
}

std::string first_fault(int seed, std::string& changes) {
    core::Random random{static_cast<std::uint64_t>(seed)};
    sim::Content twisted = *stock_tables();
    changes = twist(twisted, random);
    const auto tables = std::make_shared<const sim::Content>(
        read_tables(to_node(value_of(twisted), Catalogue(value_of(twisted))), false));
    const sim::Content& content = *tables;
    const auto any = [&](const auto& rows) { return content.ref_to(rows[random.below(rows.size())]); };
    sim::RunSetup setup{.seed = std::to_string(seed)};
    setup.mode = any(content.modes);
    if (content[setup.mode].has_sites()) {
        setup.site = any(content.sites);
        sim::World job = sim::start_run(content, setup);
        return play_and_reload(job, tables, 360);
    }
    setup.butcher = any(content.butchers);
    setup.twist = any(content.twists);
    setup.dial = random.whole(-10, 10);
    setup.start_floor = std::array{1, 2, 7, 10, 40, sim::max_floor}[random.below(6)];
    setup.god = random.chance(0.6);
    sim::World world = sim::start_run(content, setup);
    for (int left = random.below(2) * random.below(120); left > 0; --left) {
        sim::add_item(world, content, world.players[0], any(content.items));
        sim::add_perk(world, content, world.players[0], {any(content.perks)});
    }
    for (int visit = 0; visit < 4; ++visit) {
        sim::World there = world;
        sim::give_weapon(there.players[0], content, any(content.weapons));
        sim::give_active(there.players[0], content, any(content.actives));
        const auto lair = std::ranges::find(there.rooms, sim::RoomType::boss, &sim::Room::type);
        sim::Events unseen;
        sim::warp_to_room(there, content,
                          visit == 0 ? static_cast<int>(lair - there.rooms.begin()) : random.below(there.rooms.size()),
                          unseen);
        if (std::string fault = play_and_reload(there, tables, visit == 0 ? 360 : 180); !fault.empty()) {
            return fault;
        }
    }
    return "";
}

void try_seeds(int first, int last) {
    for (int seed = first; seed <= last; ++seed) {
        std::string changes;
        const std::string fault = first_fault(seed, changes);
        INFO("seed " << seed << ": " << changes);
        CHECK(fault == "");
    }
}

} // namespace

TEST_CASE("tables that load never reach a world that will not") {
    try_seeds(1, 20);
}

TEST_CASE("more tables that load never reach a world that will not", "[long]") {
    try_seeds(21, 60);
}

TEST_CASE("thousands of tables that load never reach a world that will not", "[.soak]") {
    try_seeds(1'001, 4'000);
}
