#pragma once

#include "app/screens/common.hpp"

namespace meatslicer::app::manual {

/// Ruled rows that show what is bound on the keyboard and the pad. Each is cut from the top of the area.
class ControlsTable {
public:
    ControlsTable(Context& context, Rect& area) : context_(context), area_(area) {}

    void add_walking(std::string_view lesson);
    void add_aiming(std::string_view lesson);
    void add(std::string_view name, std::span<const Action> actions, std::string_view lesson);

private:
    struct Cells {
        Rect keys;
        Rect pad;
    };

    Cells add_row(std::string_view name, std::string_view lesson);
    void show(Rect& cell, std::span<const Action> actions, Slot slot) const;

    Context& context_;
    Rect& area_;
    int rows_ = 0;
};

} // namespace meatslicer::app::manual
