#pragma once

#include "meatslicer/sim/validity.hpp"

namespace meatslicer::sim {

/// The most that a table may ask for of anything that is made one at a time.
inline constexpr int most_count = 100;
inline constexpr int most_props = 400;
inline constexpr double fastest_trick = 2000;

/// Keeps the first failed requirement. The path is only spelt out on failure, so that checks are cheap.
class Checker {
public:
    /// Runs `check` on each value, with faults placed under `list[index]`.
    template <class List, class Check>
    void each(std::string_view list, const List& values, Check check) {
        for (std::size_t index = 0; index < values.size() && !fault_; ++index) {
            check(values[index]);
            if (fault_) {
                fault_->path.insert(0, std::string(list).append("[").append(std::to_string(index)).append("]."));
            }
        }
    }

    void require(bool holds, std::string_view path, std::string_view cause) {
        if (!holds && !fault_) {
            fault_ = Fault{std::string(path), std::string(cause)};
        }
    }

    void between(double value, double low, double high, std::string_view path) {
        if (!(value >= low && value <= high)) {
            require(false, path,
                    "must be from " + std::to_string(std::llround(low)) + " to " + std::to_string(std::llround(high)));
        }
    }

    void positive(double value, std::string_view path) { require(value >= 0.001, path, "must be at least 0.001"); }

    void room_bounds(const Rect& bounds, std::string_view path) {
        require(largest_floor.encloses(bounds) && bounds.shorter_side() >= 160, path,
                "must lie within [0, 0, 3840, 2560] and be 160 across");
    }

    void mass(double value, std::string_view path) {
        require(value == 0 || (value >= 0.001 && value <= 1e6), path, "must be 0, or from 0.001 to 1000000");
    }

    void stash(const Stash& stash, std::string_view path) {
        const bool is_plain =
            is_currency(stash.kind) || stash.kind == PickupKind::heart || stash.kind == PickupKind::ammo;
        require(is_plain && stash.count >= 0 && stash.count <= most_count, path,
                "must be up to 100 of a currency, hearts or ammo");
    }

    template <class List>
    void at_most(const List& list, int most, std::string_view path) {
        if (std::ssize(list) > most) {
            require(false, path, "holds more than " + std::to_string(most));
        }
    }

    const std::optional<Fault>& fault() const { return fault_; }

private:
    std::optional<Fault> fault_;
};

} // namespace meatslicer::sim
