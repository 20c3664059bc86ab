#pragma once

#include "meatslicer/view/ui/ui.hpp"

#include <map>
#include <optional>

namespace meatslicer::view {

struct ButtonStyle {
    /// These press the button wherever the focus is, and the one for the device in hand is shown on it.
    std::optional<platform::Control> key{};
    std::optional<platform::Control> pad{};
    /// Small print at the right end.
    std::string note{};
    bool enabled = true;
    /// The first press only arms it, and a second within three seconds counts.
    bool asks_twice = false;
    MenuSound sound = MenuSound::confirm;
};

struct SliderRange {
    double low = 0;
    double high = 1;
    double step = 0.05;

    /// The nearest notch.
    double nearest(double value) const;
};

/// The controls of one screen. Each is declared every frame, by a call that draws it and says whether it was worked;
/// its label is its id. The focus follows the pointer and moves by position with keys or a pad, so no screen has code
/// for any one device.
class Menu {
public:
    /// What happened to a control that the screen draws for itself.
    struct Touch {
        bool focused = false;
        bool pressed = false;
        /// Follows `focused` from 0 to 1, a little late.
        double glow = 0;
        /// -1 or 1 when left or right was pressed on a control that keeps them.
        int nudge = 0;
    };
    enum class Sideways { moves_focus, kept };

    /// Fades and slides whatever is drawn while it lasts.
    struct Entrance {
        platform::Painter::Scope fade;
        platform::Painter::Scope shift;
    };

    /// Without a first focus, the first control has it.
    explicit Menu(std::string first_focus = {}) : focus_(std::move(first_focus)) {}

    /// Once a frame, before the controls. A menu that is not listening is only drawn.
    void begin(Ui& ui, bool listening = true);
    /// The same for one of several menus on a screen, which hears one player's device and shows its prompts. `device`
    /// must last until the frame ends.
    void begin_for(Ui& ui, int player, const platform::FrameInput& device, bool listening);

    /// Seconds since the menu first appeared.
    double age() const { return age_; }
    Entrance enter(core::Vec2 from = {0, 14}, double delay = 0) const;
    const std::string& focus() const { return focus_; }
    void set_focus(std::string id) { focus_ = std::move(id); }

    /// This frame's input, or none at all when the menu is not listening.
    const platform::FrameInput& input() const;
    bool pointer_is_over_a_control() const;
    bool on_pad() const { return device_->device == platform::DeviceKind::pad; }
    /// In the style of the device that this menu hears.
    void draw_prompt(core::Vec2 left_middle, platform::Control control) const;

    Touch touch(std::string_view id, const core::Rect& box, Sideways sideways = Sideways::moves_focus);
    bool button(const core::Rect& box, std::string_view label, const ButtonStyle& style = {});
    /// A small button with an arrow, which points left for a `direction` of -1.
    bool arrow(const core::Rect& box, std::string_view id, int direction, bool enabled = true);
    /// A button that Escape and the pad's B also press.
    bool back_button(const core::Rect& box, std::string_view label = "Back");

    // Rows for a steel panel: a label on the left and the value on the right. Each returns true when the value changed.
    bool toggle(const core::Rect& box, std::string_view label, bool& value);
    /// Shows the value as a percentage.
    bool slider(const core::Rect& box, std::string_view label, double& value, SliderRange range = {});
    bool chooser(const core::Rect& box, std::string_view label, int& index, std::span<const std::string> choices);
    /// The track of a slider, inside a control that the screen has declared with `Sideways::kept`.
    bool track(const core::Rect& box, const Touch& touch, double& value, SliderRange range);

    /// A row of signs. The shoulder buttons and Tab also step through them. A change moves the focus into the page.
    bool tabs(const core::Rect& box, std::span<const std::string> names, int& index);
    /// The light behind a focused row.
    void highlight(const core::Rect& box, const Touch& touch);

private:
    struct Place {
        std::string id;
        core::Rect box;
        Sideways sideways;
    };

    void read(Ui& ui, const platform::FrameInput& device, bool listening);
    void move_focus(core::Vec2 direction);
    /// Declares a row and draws its label. Leaves in `box` the part that is for the value.
    Touch row(core::Rect& box, std::string_view label, Sideways sideways);
    bool is_second_press(std::string_view id);

    Ui* ui_ = nullptr;
    const platform::FrameInput* device_ = nullptr;
    /// Tells one player's controls from another's in the layout log.
    std::string log_prefix_;
    bool listening_ = true;
    double age_ = 0;
    std::string focus_;
    /// The place that takes the focus next, after a key has changed the tab.
    std::optional<std::size_t> first_of_page_;
    /// Left or right, if it went to the focused control instead of moving the focus.
    int nudge_ = 0;
    /// Controls are found by where they were in the last frame.
    std::vector<Place> places_;
    std::vector<Place> last_places_;
    std::map<std::string, double, std::less<>> glows_;
    bool dragging_ = false;
    std::string armed_;
    double armed_until_ = 0;
};

} // namespace meatslicer::view
