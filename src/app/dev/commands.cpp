#include "app/dev/commands.hpp"

#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/ids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace meatslicer::app {
namespace {

/// Keeps a spawned crowd off the player.
constexpr double spawn_distance = 200;

/// Whom a command acts on.
sim::Player& subject_of(sim::World& world) {
    return world.players[sim::first_present(world).index];
}

/// What follows a command: a name of any number of words, then perhaps a whole number.
struct Arguments {
    std::string name;
    std::optional<int> number;

    int number_within(int low, int high, std::optional<int> usual = {}) const {
        const std::optional<int> value = number ? number : usual;
        if (!value || *value < low || *value > high) {
            throw std::runtime_error(fmt::format("expected a number from {} to {}", low, high));
        }
        return *value;
    }
};

Arguments read_arguments(std::istream& words) {
    Arguments arguments;
    for (std::string word; words >> word;) {
        int number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error == std::errc{} && end == word.data() + word.size()) {
            arguments.number = number;
        } else {
            arguments.name += arguments.name.empty() ? word : " " + word;
        }
    }
    return arguments;
}

template <class Row>
sim::Ref<Row> choose(const RunSession& run, std::string_view kind, const Arguments& arguments) {
    return {storage::choose_row(kind, arguments.name, run.content().table(sim::Ref<Row>{}))};
}

/// Finds a row, calls `give(world, content, row)` as often as was asked, and says what was done.
template <class Row, class Give>
std::string grant(RunSession& run, std::string_view kind, const Arguments& arguments, Give give) {
    const sim::Ref<Row> row = choose<Row>(run, kind, arguments);
    const int count = arguments.number_within(1, 99, 1);
    run.edit([&](sim::World& world, sim::Events& events) {
        for (int given = 0; given < count; ++given) {
            give(world, run.content(), row);
        }
        sim::make_recipes(world, run.content(), subject_of(world), events);
    });
    return fmt::format("{} x{}", run.content()[row].name, count);
}

std::string spawn(RunSession& run, const Arguments& arguments, bool elite) {
    return grant<sim::EnemyRow>(
        run, "enemy", arguments, [elite](sim::World& world, const sim::Content& content, sim::EnemyRef type) {
            // The golden angle spreads any number of them evenly.
            const core::Vec2 away = core::heading(2.4 * static_cast<double>(world.enemies.size())) * spawn_distance;
            sim::add_enemy(world, content, type, world.room().bounds.inset(40).clamp(subject_of(world).position + away),
                           elite);
        });
}

std::string go_to_room(RunSession& run, const Arguments& arguments) {
    const auto type =
        static_cast<sim::RoomType>(storage::choose_name("room", arguments.name, enum_names(sim::RoomType{})));
    const std::vector<sim::Room>& rooms = run.world().rooms;
    // Looking from the next room on lets a repeat visit each in turn.
    for (std::size_t ahead = 1; ahead <= rooms.size(); ++ahead) {
        const auto index = static_cast<int>((run.world().room_index + ahead) % rooms.size());
        if (rooms[index].type == type) {
            run.edit([&](sim::World& world, sim::Events& events) {
                sim::warp_to_room(world, run.content(), index, events);
            });
            return fmt::format("In the {} room", core::name_of(type));
        }
    }
    throw std::runtime_error(fmt::format("this floor has no {} room", core::name_of(type)));
}

struct Command {
    std::string_view id;
    std::string_view usage;
    std::string (*run)(RunSession&, const Arguments&);
};

constexpr auto commands = std::to_array<Command>({
    {"item", "item NAME [TIERS]",
     [](RunSession& run, const Arguments& arguments) {
         return grant<sim::ItemRow>(run, "item", arguments,
                                    [](sim::World& world, const sim::Content& content, sim::ItemRef item) {
                                        sim::add_item(world, content, subject_of(world), item);
                                    });
     }},
    {"perk", "perk NAME [COUNT]",
     [](RunSession& run, const Arguments& arguments) {
         return grant<sim::PerkRow>(run, "perk", arguments,
                                    [](sim::World& world, const sim::Content& content, sim::PerkRef perk) {
                                        sim::add_perk(world, content, subject_of(world), {perk});
                                    });
     }},
    {"weapon", "weapon NAME",
     [](RunSession& run, const Arguments& arguments) {
         return grant<sim::WeaponRow>(run, "weapon", arguments,
                                      [](sim::World& world, const sim::Content& content, auto row) {
                                          sim::give_weapon(subject_of(world), content, row);
                                      });
     }},
    {"active", "active NAME",
     [](RunSession& run, const Arguments& arguments) {
         return grant<sim::ActiveRow>(run, "active", arguments,
                                      [](sim::World& world, const sim::Content& content, auto row) {
                                          sim::give_active(subject_of(world), content, row);
                                      });
     }},
    {"xp", "xp AMOUNT",
     [](RunSession& run, const Arguments& arguments) {
         const int xp = arguments.number_within(1, 100'000);
         run.edit([&](sim::World& world, sim::Events&) { sim::give_xp(world, run.content(), subject_of(world), xp); });
         return fmt::format("Level {}", sim::first_present(run.world()).level);
     }},
    {"heal", "heal",
     [](RunSession& run, const Arguments&) {
         run.edit([](sim::World& world, sim::Events&) {
             subject_of(world).hp = std::max(subject_of(world).hp, subject_of(world).max_hp);
         });
         return fmt::format("{} HP", sim::first_present(run.world()).hp);
     }},
    {"god", "god",
     [](RunSession& run, const Arguments&) {
         run.edit([](sim::World& world, sim::Events&) { world.setup.god = !world.setup.god; });
         return std::string(run.world().setup.god ? "Nothing hurts" : "Mortal again");
     }},
    {"spawn", "spawn ENEMY [COUNT]",
     [](RunSession& run, const Arguments& arguments) { return spawn(run, arguments, false); }},
    {"elite", "elite ENEMY [COUNT]",
     [](RunSession& run, const Arguments& arguments) { return spawn(run, arguments, true); }},
    {"boss", "boss NAME",
     [](RunSession& run, const Arguments& arguments) {
         if (run.world().boss) {
             throw std::runtime_error("there is a boss here already");
         }
         return grant<sim::BossRow>(run, "boss", {arguments.name}, sim::add_boss);
     }},
    {"warp", "warp FLOOR",
     [](RunSession& run, const Arguments& arguments) {
         const int floor = arguments.number_within(1, sim::max_floor);
         run.edit(
             [&](sim::World& world, sim::Events& events) { sim::warp_to_floor(world, run.content(), floor, events); });
         return fmt::format("Floor {}", floor);
     }},
    {"room", "room TYPE", go_to_room},
    {"slow", "slow PERCENT",
     [](RunSession& run, const Arguments& arguments) {
         const int percent = arguments.number_within(1, 800);
         run.set_speed(percent / 100.0);
         return fmt::format("Time runs at {}%", percent);
     }},
    {"step", "step [TICKS]",
     [](RunSession& run, const Arguments& arguments) {
         run.skip(arguments.number_within(1, 3600, 1));
         return fmt::format("Tick {}", run.world().tick);
     }},
    {"help", "help", [](RunSession&, const Arguments&) { return console_help(); }},
});

} // namespace

std::string run_command(RunSession& run, std::string_view line) {
    std::istringstream words{std::string(line)};
    std::string verb;
    words >> verb;
    std::vector<storage::Choice> choices;
    for (const Command& command : commands) {
        choices.push_back({command.id, command.id});
    }
    const Command& command = commands[storage::choose("command", verb, choices)];
    if (run.world().over()) {
        throw std::runtime_error("the run is over");
    }
    return command.run(run, read_arguments(words));
}

std::string console_help() {
    constexpr std::size_t columns = 3;
    std::string help;
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const bool ends_row = index % columns == columns - 1;
        help += ends_row ? fmt::format("{}\n", commands[index].usage) : fmt::format("{:<26}", commands[index].usage);
    }
    return help + "Names may be ids or titles, in any letter case.";
}

} // namespace meatslicer::app
