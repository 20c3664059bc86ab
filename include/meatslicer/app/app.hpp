#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/options.hpp"
#include "meatslicer/app/screen.hpp"

#include <filesystem>
#include <memory>

namespace meatslicer::app {

struct Scene;

/// The whole game, one frame at a time. It reads no clock, so a test runs it as the real loop does.
class App {
public:
    /// `root` holds `data/` and `assets/`. Throws BadFlag or storage::Error for bad input, and std::runtime_error when
    /// the system cannot run the game.
    App(const Options& options, const std::filesystem::path& root);
    /// Suspends the run and saves the settings.
    ~App();

    /// Reads the devices, runs the top screen and shows the result. `seconds` have passed since the last frame.
    void frame(double seconds);

    /// Replaces every screen with the scene's.
    void open(const Scene& scene);

    bool has_quit() const;
    /// Nothing would change if the next frame waited for an event.
    bool is_resting() const;
    const Screen& screen() const;
    /// The world on screen, if there is one.
    const sim::World* world() const;

    Context& context();
    platform::Window& window();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::app
