#pragma once

#include "meatslicer/platform/window.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace meatslicer::app {

MEATSLICER_ENUM(Difficulty, easy, normal, hard, nightmare)

/// The command line. `docs/commands.md` describes each flag.
struct Options {
    /// The answer to `--help` or `--version`: print it and stop.
    std::string answer;

    std::string seed;
    std::string mode;
    std::string site;
    std::string butcher;
    int players = 1;
    std::optional<int> dial;
    std::optional<Difficulty> difficulty;

    int floor = 1;
    bool god = false;
    bool armory = false;
    bool full_map = false;
    bool dev = false;

    std::filesystem::path record;
    std::filesystem::path demo;
    bool autoplay = false;

    std::optional<bool> hd;
    std::optional<core::Vec2> window;
    bool fullscreen = false;
    std::optional<int> max_fps;
    platform::Renderer renderer = platform::Renderer::automatic;

    std::filesystem::path user_dir;
    std::vector<std::filesystem::path> mods;

    std::optional<int> quit_after;
    std::filesystem::path screenshot;
    std::filesystem::path dump_frames;
    std::string scene;
    std::filesystem::path status;
    std::string bench;

    /// Whether the launch ends by itself or is only wanted for its pictures, and so needs nobody to watch it.
    bool captures() const { return quit_after || !screenshot.empty() || !dump_frames.empty() || !bench.empty(); }
};

/// A flag is wrong. `what()` is one line naming the cause.
class BadFlag : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `arguments` leaves out the program's name. Throws BadFlag.
Options parse_options(std::vector<std::string> arguments, const std::string& version);

} // namespace meatslicer::app
