#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/ui/fonts.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace meatslicer::view {

/// At most four letters for any amount: "7", "9999", "12K", "1.2M".
std::string short_number(double amount);

/// Damage numbers, and words such as "BLOCKED", that rise from where they happened.
class FloatingText {
public:
    static constexpr std::size_t most_numbers = 14;
    static constexpr std::size_t most_words = 6;

    struct Number {
        sim::EntityId target = 0;
        core::Vec2 position;
        double total = 0;
        bool critical = false;
        /// Since it last grew.
        double quiet = 0;
    };

    /// Joins the target's running total, unless that has already begun to float away.
    void add_damage(sim::EntityId target, core::Vec2 position, double amount, bool critical);
    /// The same words said again restart, and do not pile up.
    void say(std::string text, core::Vec2 position, platform::Color colour);

    void update();
    /// Numbers keep off `boss`, the box of its picture. Numbers and words both keep off `labels`.
    void draw(platform::Painter& painter, const Fonts& fonts, double fraction, const ArenaOptions& options,
              core::Vec2 camera = {}, const std::optional<core::Rect>& boss = {},
              std::span<const core::Rect> labels = {}) const;

    const std::vector<Number>& numbers() const { return numbers_; }

private:
    struct Word {
        std::string text;
        core::Vec2 position;
        platform::Color colour;
        double age = 0;
    };

    std::vector<Number> numbers_;
    std::vector<Word> words_;
};

} // namespace meatslicer::view
