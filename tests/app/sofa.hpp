#pragma once

#include "app/harness.hpp"
#include "app/virtual_pad.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <list>

namespace meatslicer::test {

/// Longer than a screen ignores presses that were meant for the one before.
inline constexpr double a_moment = 0.6;

/// A game with the keyboard and any number of pads.
class Sofa : public Game {
public:
    using Game::Game;
    using Game::tap;

    VirtualPad& plug(platform::PadStyle style = platform::PadStyle::xbox) {
        VirtualPad& pad = pads_.emplace_back(style);
        frames(2);
        return pad;
    }

    void unplug(const VirtualPad& pad) {
        pads_.remove_if([gone = &pad](const VirtualPad& each) { return &each == gone; });
        frames(2);
    }

    void tap(VirtualPad& pad, platform::PadButton button, int times = 1) {
        for (int press = 0; press < times; ++press) {
            pad.hold(button);
            frames();
            pad.hold(button, false);
            frames();
        }
    }

    /// From the title, with the keyboard as the first player.
    void start_with(std::initializer_list<VirtualPad*> guests) {
        click_on("Play together");
        for (VirtualPad* guest : guests) {
            tap(*guest, platform::PadButton::start);
        }
        tap(platform::Key::enter);
        REQUIRE(screen() == "play");
    }

    /// Walks down the player's own column of the party screen.
    void focus(VirtualPad& pad, int player, std::string_view label) {
        const std::string id = fmt::format("Player {}: {}", player + 1, label);
        const auto is_there = [&](const view::LayoutLog::Widget& widget) { return widget.id == id && widget.focused; };
        for (std::size_t step = 0; std::ranges::none_of(layout().widgets, is_there); ++step) {
            REQUIRE(step < layout().widgets.size());
            tap(pad, platform::PadButton::down);
        }
    }

    const sim::Player& player(int index) { return world().players.at(index); }
    const sim::Content& content() { return context().run->content(); }

    /// Each player's row.
    std::vector<int> butchers() {
        std::vector<int> rows;
        for (const sim::Player& each : world().players) {
            rows.push_back(sim::butcher_of(world(), each).index);
        }
        return rows;
    }

    void edit(const std::function<void(sim::World&)>& change) {
        context().run->edit([&](sim::World& world, sim::Events&) { change(world); });
    }

    /// Who moves when this pad's stick is pushed.
    std::vector<int> moved_by(VirtualPad& pad, core::Vec2 tilt = {0, 1}) {
        const std::vector<sim::Player> before = world().players;
        pad.tilt(view::Stick::left, tilt);
        frames(8);
        pad.tilt(view::Stick::left, {});
        frames(2);
        std::vector<int> moved;
        for (const sim::Player& was : before) {
            if (player(was.index).position != was.position) {
                moved.push_back(was.index);
            }
        }
        return moved;
    }

    /// Also checks that everything on it fits.
    bool shows(std::string_view words) {
        CHECK(fmt::format("{}", fmt::join(layout().faults(), "\n")) == "");
        return layout().shows(words);
    }

private:
    std::list<VirtualPad> pads_;
};

} // namespace meatslicer::test
