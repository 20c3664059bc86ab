#pragma once

#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "meatslicer/sim/modes/day_shift/state.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <map>

namespace meatslicer::view::close_up {

using namespace sim::day_shift;
using core::Rect;
using core::Vec2;
using platform::rgb;

/// The picture within the panel. A station draws from its top left.
inline constexpr Rect stage{0, 0, 512, 264};

/// The seconds since each deed was last done.
using Ages = std::map<std::string_view, double>;

/// What one frame of a station is drawn from, and with.
struct Desk {
    Ui& ui;
    platform::Painter& painter;
    const StationRules& rules;
    const Office& office;
    const Sitting& sitting;
    const Ages& ages;
    /// How far the frame lies before the last tick, in seconds.
    double lag = 0;
    /// Follows `focus_of` the task, a little behind.
    double focus = 0;
    /// How many pieces came before this one. It picks the jokes.
    int piece = 0;
    /// The player's comfort option.
    double flashes = 1;

    bool is_done() const { return sitting.verdict != Verdict::open; }
    /// A long time, if it has not been done.
    double since(std::string_view deed) const;
    /// Falls from 1 to 0 in the `seconds` after a deed.
    double jolt(std::string_view deed, double seconds) const { return 1 - eased(since(deed), seconds); }
    /// From 0 to 1, as the verdict settles and as the next piece slides in.
    double settled() const;
    double arrived() const;

    template <std::size_t Count>
    std::string_view pick(const std::array<std::string_view, Count>& lines, int further = 0) const {
        return lines[static_cast<std::size_t>(piece + further) % Count];
    }

    platform::Sprite sprite(std::string_view name) const;
    void draw(std::string_view name, Vec2 at, const platform::SpriteStyle& style = {}) const;
    /// Over its own shadow, which lies further off the higher it is.
    void draw_raised(std::string_view name, Vec2 at, double height, const platform::SpriteStyle& style = {}) const;
    void write(std::string_view words, Vec2 at, Face face, platform::Color color, Align align = Align::centre) const;
    /// The wall, and the top of the desk from `horizon` down.
    void draw_room(double horizon) const;
};

enum class Keys { four_ways, sideways, up_and_down, up, fire, use, search };

struct Instruction {
    Keys keys = Keys::fire;
    std::string_view words;
    /// Otherwise it is dimmed.
    bool applies = true;
};

/// What the panel says about a station.
struct Notice {
    std::string_view name;
    std::string_view brief;
    std::vector<Instruction> instructions;
    /// Where the stamp hides least of the work, and what is written under it.
    Vec2 stamp_at;
    std::string_view remark;
};

// Each station's own file.
Notice notice_of(const Desk& desk, const Spreadsheet& sheet);
void draw_work(const Desk& desk, const Spreadsheet& sheet);

Notice notice_of(const Desk& desk, const Photocopier& copier);
void draw_work(const Desk& desk, const Photocopier& copier);

Notice notice_of(const Desk& desk, const Staples& bundle);
void draw_work(const Desk& desk, const Staples& bundle);

Notice notice_of(const Desk& desk, const Guillotine& guillotine);
void draw_work(const Desk& desk, const Guillotine& guillotine);

Notice notice_of(const Desk& desk, const BagRoll& bag);
void draw_work(const Desk& desk, const BagRoll& bag);

Notice notice_of(const Desk& desk, const Archive& archive);
void draw_work(const Desk& desk, const Archive& archive);

/// Where his hand is wanted: the tray's level, the staple, the side rubbed or the sleeve.
double focus_of(const Task& task);

} // namespace meatslicer::view::close_up
