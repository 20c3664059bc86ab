#pragma once

#include "app/screens/holdings.hpp"

namespace meatslicer::app {

/// One player's butcher and build, for the pause screen. Each thing is a control, whose id is its icon.
class BuildSheet {
public:
    BuildSheet(const RunSession& run, const platform::Sprites& sprites, int player = 0);

    /// The portrait, the run's figures, the weapons and the active. Cuts its place from the area.
    void draw_butcher(Ui& ui, Menu& menu, Rect& area) const;
    /// The racks of items and perks.
    void draw_racks(Ui& ui, Menu& menu, Rect area) const;
    /// The card of what is in focus, or else the butcher's.
    void draw_card(Ui& ui, const Menu& menu, const Rect& box) const;

    /// The first item, or the sidearm for want of one.
    const std::string& first_focus() const;
    bool has_focus(const Menu& menu) const;

private:
    const HeldCard* in_focus(const Menu& menu) const;

    HeldCard butcher_;
    std::string shift_;
    std::vector<Figure> figures_;
    Holdings holdings_;
};

} // namespace meatslicer::app
