#include "meatslicer/app/launch.hpp"

#include "app/launch/main_loop.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/platform/system.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace meatslicer::app {
namespace {

namespace fs = std::filesystem;

constexpr int system_failure = 1;
constexpr int bad_input = 2;

void list_scenes(const Options& options, const fs::path& root) {
    for (const Scene& scene : all_scenes(storage::load_content(root / "data", options.mods))) {
        fmt::print("{}\n", scene.name);
    }
}

/// Finds out now, and not after an hour's play, whether a flag's file can be written.
void check_output(std::string_view flag, const fs::path& file) {
    std::error_code error;
    if (file.empty() || fs::is_other(file, error)) {
        return;
    }
    if (fs::is_directory(file, error)) {
        throw BadFlag(fmt::format("{}: {} is a folder", flag, storage::shown(file)));
    }
    fs::create_directories(file.parent_path(), error);
    const fs::path trial = fs::path(file) += ".tmp";
    if (!std::ofstream(trial)) {
        const std::string cause = std::generic_category().message(errno);
        throw BadFlag(fmt::format("{}: cannot write {}: {}", flag, storage::shown(file), cause));
    }
    fs::remove(trial, error);
}

void check_outputs(const Options& options) {
    check_output("--record", options.record);
    check_output("--status", options.status);
    check_output("--screenshot", options.screenshot);
    check_output("--dump-frames", options.dump_frames.empty() ? fs::path() : frame_file(options, 1));
}

/// Someone who double-clicked has no terminal, so the cause also goes to a log and a box.
void tell_the_player(const Options& options, const std::string& cause, bool wants_box) {
    const fs::path folder = options.user_dir.empty() ? platform::preference_folder() : options.user_dir;
    const fs::path file = folder / "meatslicer.log";
    std::error_code unwritable;
    fs::create_directories(folder, unwritable);
    const bool is_logged = !folder.empty() && std::ofstream(file, std::ios::app)
                                                  << storage::utc_now() << ' ' << cause << std::endl;
    if (wants_box) {
        platform::show_error_box(is_logged ? fmt::format("{}\n\nThis is also in {}", cause, storage::shown(file))
                                           : cause);
    }
}

int fail(std::string cause, int status) {
    std::replace(cause.begin(), cause.end(), '\n', ' ');
    fmt::print(stderr, "meatslicer: {}\n", cause);
    return status;
}

} // namespace

int launch(const std::vector<std::string>& arguments, const std::string& version) {
    const Stopwatch since_launch = Stopwatch::from_launch();
    platform::survive_signals();
    platform::return_freed_memory();
    const storage::StandardStreams streams;
    // Flags mean a terminal or a script, and a script could never close a box.
    const bool wants_box = !streams.has_reader() || std::ranges::none_of(arguments, [](const std::string& word) {
        return word.starts_with('-');
    });
    Options options;
    try {
        options = parse_options(arguments, version);
        if (!options.answer.empty()) {
            fmt::print("{}", options.answer);
            return 0;
        }
        const fs::path root = storage::find_resources(storage::program_folder());
        if (options.scene == "list") {
            list_scenes(options, root);
        } else {
            check_outputs(options);
            App app(options, root);
            run_main_loop(app, options, since_launch);
        }
        return 0;
    } catch (const BadFlag& error) {
        if (!streams.has_reader()) {
            platform::show_error_box(error.what());
        }
        return fail(error.what(), bad_input);
    } catch (const std::exception& error) {
        const int status =
            fail(error.what(), dynamic_cast<const storage::Error*>(&error) != nullptr ? bad_input : system_failure);
        tell_the_player(options, error.what(), wants_box);
        return status;
    }
}

} // namespace meatslicer::app
