#pragma once

#include "view/modes/day_shift/building/building.hpp"
#include "view/world/things/pieces.hpp"

#include <optional>
#include <vector>

namespace meatslicer::view::day_shift {

/// The building's ground and all that lies still on it, kept as opaque tiles so that a wrecked site costs no more to
/// draw than a tidy one. Unlike a room's floor, it can be cleaned.
class SiteFloor {
public:
    /// Past this, the oldest of what belongs to no body is forgotten.
    static constexpr std::size_t most_stains = 1200;

    explicit SiteFloor(const Rect& bounds);

    /// A `body` of zero stays for good.
    void lay(const Remnant& remnant);
    /// Takes up what is left of a body.
    std::vector<Remnant> lift(int body);
    void draw(const ArenaFrame& frame, const Building& building);

    std::size_t size() const { return marks_.size(); }

private:
    struct Mark {
        Remnant remnant;
        /// Counts from 1, in the order laid.
        std::size_t number = 0;
    };

    struct Tile {
        Rect area;
        std::optional<platform::Layer> layer;
        /// The number of the last mark that it shows. None when it must be painted from the start.
        std::optional<std::size_t> painted;
    };

    /// True if it had to start afresh.
    bool paint(const ArenaFrame& frame, const Building& building, Tile& tile) const;

    Rect bounds_;
    std::vector<Tile> tiles_;
    std::vector<Mark> marks_;
    /// Of marks lifted since the last frame.
    std::vector<Stain> lifted_;
    std::size_t laid_ = 0;
    std::size_t stains_ = 0;
};

} // namespace meatslicer::view::day_shift
