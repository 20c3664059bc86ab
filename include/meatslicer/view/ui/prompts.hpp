#pragma once

#include "meatslicer/platform/controls.hpp"
#include "meatslicer/view/ui/fonts.hpp"

namespace meatslicer::view {

enum class Stick { left, right };

/// Pictures of controls: a key cap with the letter of the player's layout, a mouse with one button lit, a pad's button
/// in its maker's style. They are 20 high and drawn about their centre; use `Painter::zoom` and `fade` for more.
class Prompts {
public:
    static constexpr double height = 20;

    /// Keeps a reference to both.
    Prompts(const platform::Sprites& sprites, const Fonts& fonts) : sprites_(sprites), fonts_(fonts) {}

    double width(platform::Control control, platform::PadStyle style) const;
    void draw(platform::Painter& painter, platform::Control control, platform::PadStyle style, core::Vec2 centre) const;
    void draw_stick(platform::Painter& painter, Stick stick, core::Vec2 centre) const;
    /// The mouse with no button lit, for aiming.
    void draw_mouse(platform::Painter& painter, core::Vec2 centre) const;

private:
    const platform::Sprites& sprites_;
    const Fonts& fonts_;
};

} // namespace meatslicer::view
