#include "meatslicer/app/options.hpp"

#include "app/modes/stock_ids.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/sim/basics.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>
#include <memory>
#include <sstream>

namespace meatslicer::app {
namespace {

constexpr core::Rect window_sizes{320, 240, 16384, 16384};

core::Vec2 window_size(const std::string& text) {
    std::istringstream words(text);
    int width = 0;
    int height = 0;
    char by = 0;
    words >> width >> by >> height;
    const core::Vec2 size{1.0 * width, 1.0 * height};
    if (!words || !words.eof() || (by != 'x' && by != 'X') || !window_sizes.contains(size)) {
        throw BadFlag("--window: expected a size from 320x240 to 16384x16384, not \"" + text + "\"");
    }
    return size;
}

/// Adds a flag whose text is turned into its value by `read`.
template <class Value, class Read>
CLI::Option* add_read(CLI::App& group, const std::string& names, Value& value, Read read, const std::string& help) {
    return group.add_option_function<std::string>(
        names, [&value, read](const std::string& text) { value = read(text); }, help);
}

template <class Enum>
auto enum_reader(std::string_view kind) {
    return [kind](const std::string& text) {
        return static_cast<Enum>(storage::choose_name(kind, text, enum_names(Enum{})));
    };
}

std::filesystem::path to_path(const std::string& text) {
    if (text.empty()) {
        throw BadFlag("a file or folder name is empty");
    }
    return storage::path_named(text);
}

/// What is wrong with it, if anything.
std::string check_folder(const std::string& text) {
    std::error_code absent;
    return std::filesystem::is_directory(storage::path_named(text), absent) ? "" : "there is no folder " + text;
}

std::string to_seed(const std::string& text) {
    if (const std::optional<std::string> cause = storage::seed_fault(text)) {
        throw BadFlag("--seed: " + *cause);
    }
    return core::composed(text);
}

std::string to_name(const std::string& text) {
    if (text.empty()) {
        throw BadFlag("the name of a mode, site, butcher or scene is empty");
    }
    return text;
}

/// Shows what a flag takes, and leaves its range and its rivals to the error messages.
class PlainHelp final : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        const std::string type = option->get_type_name();
        return option->get_type_size() == 0 || option->get_expected_max() == 0 ? ""
                                                                               : " " + type.substr(0, type.find(':'));
    }
};

void add_run_flags(CLI::App& app, Options& options) {
    app.option_defaults()->group("The next run");
    add_read(app, "--seed", options.seed, to_seed, "Any text; one seed always gives the same floors");
    add_read(app, "--mode", options.mode, to_name, stock_mode_ids)->type_name("ID");
    add_read(app, "--site", options.site, to_name, "Where to work, in modes that have sites")->type_name("ID");
    add_read(app, "--butcher", options.butcher, to_name, "Who to play, in modes that offer a choice")->type_name("ID");
    app.add_option("--players", options.players, "How many play, from 1 to 4")
        ->type_name("N")
        ->check(CLI::Range(1, sim::max_players));
    app.add_option("--dial", options.dial, "The pressure dial, from -10 to 10")
        ->type_name("N")
        ->check(CLI::Range(-10, 10));
    add_read(app, "-d,--difficulty", options.difficulty, enum_reader<Difficulty>("difficulty"),
             "easy, normal, hard or nightmare")
        ->type_name("NAME");

    app.option_defaults()->group("Practice (kept off the records)");
    app.add_option("-l,--floor,--level", options.floor, "Start on this floor")
        ->type_name("N")
        ->check(CLI::Range(1, sim::max_floor));
    app.add_flag("-g,--god", options.god, "Take no damage");
    app.add_flag("-a,--armory", options.armory, "Carry every weapon, with endless ammo");
    app.add_flag("-f,--full-map", options.full_map, "Show the whole map");
    app.add_flag("--dev", options.dev, "Open a console with the key under Escape");
}

void add_display_flags(CLI::App& app, Options& options) {
    app.option_defaults()->group("Display, for this launch");
    app.add_flag_callback(
           "--hd", [&options] { options.hd = true; }, "HD Remaster on")
        ->trigger_on_parse();
    app.add_flag_callback(
           "--no-hd", [&options] { options.hd = false; }, "HD Remaster off")
        ->trigger_on_parse();
    add_read(app, "--window", options.window, window_size, "The window's size")->type_name("WxH");
    app.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    app.add_option("--max-fps", options.max_fps, "The most frames a second; 0 for no limit")
        ->type_name("N")
        ->check(CLI::Range(0, 10000));
    add_read(app, "--renderer", options.renderer, enum_reader<platform::Renderer>("renderer"), "automatic, gpu or cpu")
        ->type_name("NAME");
}

void add_file_flags(CLI::App& app, Options& options, std::vector<std::string>& mods) {
    app.option_defaults()->group("Files");
    add_read(app, "--record", options.record, to_path, "Write the run's replay here")->type_name("FILE");
    add_read(app, "replay,--demo", options.demo, to_path, "Watch a replay")->type_name("FILE");
    add_read(app, "--user-dir", options.user_dir, to_path, "Where settings, records, the save and replays live")
        ->type_name("DIR");
    app.add_option("--mod", mods, "Lay these tables over the game's; repeatable")
        ->type_name("DIR")
        ->check(check_folder)
        ->allow_extra_args(false)
        ->take_all();
}

void add_script_flags(CLI::App& app, Options& options) {
    app.option_defaults()->group("Scripts");
    CLI::Option* autoplay = app.add_flag("--autoplay", options.autoplay, "The bot plays");
    CLI::Option* scene =
        add_read(app, "--scene", options.scene, to_name, "Open on a staged scene; \"list\" names them");
    CLI::Option* bench =
        add_read(app, "--bench", options.bench, to_name, "Time a scene's frames and print the figures");
    scene->type_name("NAME")->excludes(autoplay)->excludes("--demo");
    bench->type_name("SCENE")->excludes(scene)->excludes(autoplay)->excludes("--demo");
    autoplay->excludes("--demo");
    app.add_option("--quit-after", options.quit_after, "Stop after this many frames")
        ->type_name("FRAMES")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()));
    add_read(app, "--screenshot", options.screenshot, to_path, "Save the last frame")->type_name("FILE.png");
    add_read(app, "--dump-frames", options.dump_frames, to_path, "Save every frame, at one tick a frame")
        ->type_name("DIR");
    add_read(app, "--status", options.status, to_path, "Keep the game's state in this JSON file")->type_name("FILE");
}

} // namespace

Options parse_options(std::vector<std::string> arguments, const std::string& version) {
    Options options;
    std::vector<std::string> mods;
    CLI::App app("MeatSlicer: A Butcher's Descent", "meatslicer");
    app.allow_windows_style_options(false); // A path may begin with a slash.
    app.formatter(std::make_shared<PlainHelp>());
    app.set_version_flag("--version", "meatslicer " + version);
    // A wrapper script's flags can then be overridden by the player's.
    app.option_defaults()->take_last();
    add_run_flags(app, options);
    add_display_flags(app, options);
    add_file_flags(app, options, mods);
    add_script_flags(app, options);
    try {
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        options.answer = app.help();
    } catch (const CLI::CallForVersion& call) {
        options.answer = std::string(call.what()) + "\n";
    } catch (const CLI::ParseError& error) {
        throw BadFlag(error.what());
    } catch (const storage::Error& error) {
        throw BadFlag(error.what());
    }
    std::transform(mods.begin(), mods.end(), std::back_inserter(options.mods), to_path);
    return options;
}

} // namespace meatslicer::app
