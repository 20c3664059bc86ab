#include "commands.hpp"

#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/storage/process.hpp"
#include "meatslicer/storage/schema.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

namespace meatslicer::commands {
namespace {
namespace fs = std::filesystem;

constexpr int most_runs = 100'000'000;

fs::path data() {
    return storage::find_resources(storage::program_folder()) / "data";
}

/// Owns what the flags are read into. Each subcommand runs from its callback, once all flags are known.
class Program {
public:
    Program() {
        app_.allow_windows_style_options(false); // A path may begin with a slash.
        app_.set_version_flag("--version", "meatslicer-sim " MEATSLICER_VERSION);
        app_.require_subcommand(0, 1);
        app_.fallthrough();
        add_mod_option(app_);
        add_autoplay_command();
        add_play_commands();
        add_table_commands();
    }

    Status run(int count, char** arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::Success& asked_for_help) {
            app_.exit(asked_for_help);
            return Status::fine;
        } catch (const CLI::ExtrasError&) {
            if (app_.get_subcommands().empty() && !app_.remaining().front().starts_with('-')) {
                const std::string typed = app_.remaining().front();
                storage::choose_name("subcommand", typed, names_);
            }
            throw;
        }
        if (app_.get_subcommands().empty()) {
            throw CLI::ValidationError("name a subcommand: " + names_ + " (--help explains them)");
        }
        return status_;
    }

private:
    sim::Content content() const { return storage::load_content(data(), mods_, complain); }

    void add_mod_option(CLI::App& command) {
        command
            .add_option_function<std::string>(
                "--mod", [this](const std::string& mod) { mods_.push_back(storage::path_named(mod)); },
                "Lay a folder of JSON tables over data/. Repeatable")
            ->type_name("DIR")
            ->trigger_on_parse();
    }

    CLI::App& add_command(const std::string& name, const std::string& summary, std::function<void()> run) {
        names_ += (names_.empty() ? "" : ", ") + name;
        CLI::App& command = *app_.add_subcommand(name, summary)->ignore_case()->callback(std::move(run));
        add_mod_option(command);
        return command;
    }

    void add_autoplay_command() {
        constexpr int dial_limit = 10;
        CLI::App& command = add_command("autoplay", "Let the bot play, and check every tick",
                                        [this] { status_ = autoplay(content(), autoplay_); });
        command.option_defaults()->always_capture_default();
        command.add_option("--seed", autoplay_.seed, "The first run's seed; for Daily Cut, its date");
        command.add_option("--runs", autoplay_.runs, "How many seeds, counting on from --seed")
            ->check(CLI::Range(1, most_runs));
        command.add_option("--mode", autoplay_.mode, "The mode's id");
        command.add_option("--butcher", autoplay_.butcher, "The butcher's id, where the mode offers a choice");
        command.add_option("--site", autoplay_.site, "The site's id, where the mode is played on one");
        command.add_option("--players", autoplay_.players, "How many bots play together")
            ->check(CLI::Range(1, sim::max_players));
        command.add_option("--dial", autoplay_.dial, "The Pressure Dial")->check(CLI::Range(-dial_limit, dial_limit));
        command.add_option("--skill", autoplay_.skill, "novice, average or expert");
        command.add_option("--max-floor", autoplay_.max_floor, "Stop when this floor's boss dies")
            ->check(CLI::Range(1, sim::max_floor));
        command.add_flag("--overtime", autoplay_.overtime, "Play on after a win");
        command.add_flag("--detail", autoplay_.detail, "Also print boss fights and damage by source");
        command.add_option("--record", autoplay_.record, "Write the run's replay there")->type_name("FILE");
    }

    void add_play_commands() {
        add_command("scenario", "Run a staged fight and report how it ends",
                    [this] { scenario(content(), storage::path_named(argument_)); })
            .add_option("FILE", argument_, "The scenario, or - for standard input")
            ->required();

        CLI::App& floors = add_command("floor", "Print the rooms of a floor", [this] { floor(content(), floor_); });
        floors.add_option("--seed", floor_.seed, "The run's seed")->capture_default_str();
        floors.add_option("--floor", floor_.floor, "Which floor")->check(CLI::Range(1, sim::max_floor));
        floors.add_option("--count", floor_.count, "How many seeds, counting on from --seed")
            ->check(CLI::Range(1, most_runs));
        floors.add_option("--mode", floor_.mode, "The mode's id")->capture_default_str();

        add_command("verify", "Play a replay from its seed and check it",
                    [this] {
                        content(); // A replay brings its own tables, but a broken mod is still bad input.
                        status_ = verify(storage::load_content(data()), storage::path_named(argument_));
                    })
            .add_option("REPLAY", argument_, "A replay or a save")
            ->required();

        CLI::App& timing =
            add_command("bench", "Time the simulation", [this] { bench(content(), argument_, lasting_); });
        timing.add_option("SCENE", argument_, "horde, maxed or rain")->required();
        timing.add_flag("--lasting", lasting_, "Keep every enemy alive");
    }

    void add_table_commands() {
        add_command("content", "Check the tables and list their ids", [this] {
            list_content(content(), argument_);
        }).add_option("--mode", argument_, "Only what this mode can meet");
        CLI::App& probing = add_command("probe", "Build each site, and check that it stands still",
                                        [this] { status_ = probe(content(), probe_); });
        probing.add_option("--seed", probe_.seed, "The first seed")->capture_default_str();
        probing.add_option("--count", probe_.count, "How many seeds, counting on from --seed")
            ->check(CLI::Range(1, most_runs));
        add_command("reference", "Print the tables as Markdown", [this] { std::cout << reference_page(content()); });
        add_command("schema", "Print the JSON Schema of a file, or list the schemas", [this] {
            if (!argument_.empty()) {
                std::cout << storage::json_schema(argument_);
                return;
            }
            for (const std::string& name : storage::schema_names()) {
                std::cout << name << '\n';
            }
        }).add_option("NAME", argument_, "A table, scenario or settings");
    }

    CLI::App app_{"MeatSlicer's simulation, with no window. Prints JSON, one object a line.", "meatslicer-sim"};
    std::string names_;
    std::vector<fs::path> mods_;
    /// The one positional argument that a subcommand may take.
    std::string argument_;
    AutoplayOptions autoplay_;
    FloorOptions floor_;
    ProbeOptions probe_;
    bool lasting_ = false;
    Status status_ = Status::fine;
};

} // namespace
} // namespace meatslicer::commands

int main(int count, char** arguments) {
    using namespace meatslicer::commands;
    const meatslicer::storage::StandardStreams streams;
    try {
        return static_cast<int>(Program().run(count, arguments));
    } catch (const std::exception& error) {
        complain(error.what());
        return static_cast<int>(Status::bad_input);
    }
}
