#pragma once

#include "app/harness.hpp"
#include "meatslicer/app/screens.hpp"

#include <optional>

namespace meatslicer::test {

/// One menu scene, run on real input events but with every pixel clipped away, so that thousands of frames are cheap.
/// What the screen asks to open is noted and not followed.
class Bench {
public:
    explicit Bench(const std::string& scene);

    Game& game() { return game_; }
    app::Context& context() { return game_.context(); }
    const view::LayoutLog& layout() const { return game_.layout(); }
    /// The staged run, which `open` starts from. Change it before opening.
    std::optional<sim::World>& staged() { return staged_; }

    /// Goes on to another scene, which is much cheaper than starting the program again.
    void stage(const std::string& scene);
    /// Makes the screen afresh and waits until it listens.
    void open();
    void frame(double seconds = sim::dt);
    void tap(platform::Control control);
    void point_at(core::Vec2 point);

    std::string focus() const;
    /// Whether the screen has asked for another since it was opened.
    bool has_left() const { return has_left_; }
    const std::vector<view::MenuSound>& sounds() const { return sounds_; }

private:
    Game game_;
    app::MenuScene scene_;
    std::optional<sim::World> staged_;
    app::ScreenPtr screen_;
    bool has_left_ = false;
    std::vector<view::MenuSound> sounds_;
};

/// Thirty past runs and a suspended one, with the longest text that each column can get.
void fill_records(app::Context& context);
/// Every item at its top tier, every perk, the longest names and the largest figures.
void max_out(sim::World& world, const sim::Content& content);

/// Clicks a control in the real program.
void press(Game& game, std::string_view id);

} // namespace meatslicer::test
