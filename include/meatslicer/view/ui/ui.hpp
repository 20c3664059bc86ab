#pragma once

#include "meatslicer/platform/input.hpp"
#include "meatslicer/view/sound/menu_sound.hpp"
#include "meatslicer/view/ui/fonts.hpp"
#include "meatslicer/view/ui/layout_log.hpp"
#include "meatslicer/view/ui/prompts.hpp"

#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

namespace meatslicer::view {

/// What a panel is made of. `steel` and `paper` are for whole sheets, `plate` and `tag` for small ones, and a `well` is
/// a hollow in steel.
MEATSLICER_ENUM(Surface, steel, paper, receipt, plate, tag, well, red_enamel, white_enamel, black_enamel)

/// How much it matters that nothing floats over a part of the screen. Buttons, doors and the floor are vital.
MEATSLICER_ENUM(Worth, lettering, gauge, vital)

/// Some controls and what they do, for a line of reminders.
struct Hint {
    std::vector<platform::Control> controls;
    std::string text;
};

/// Draws lettering, panels and gauges for one frame at a time. The game has one, shared by every screen and the HUD.
class Ui {
public:
    explicit Ui(const platform::Sprites& sprites);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    /// Both must last until the frame ends.
    void begin_frame(platform::Painter& painter, const platform::FrameInput& input);

    platform::Painter& painter() const { return *painter_; }
    const platform::FrameInput& input() const { return *input_; }
    const platform::Sprites& sprites() const { return sprites_; }
    const Fonts& fonts() const { return fonts_; }
    const Prompts& prompts() const { return prompts_; }
    /// Real seconds since the first frame.
    double clock() const { return clock_; }
    bool on_pad() const { return input_->device == platform::DeviceKind::pad; }
    platform::Control in_hand(platform::Control key, platform::Control pad) const { return on_pad() ? pad : key; }

    /// One line, halfway down `box`. Text that is too wide is shortened, and the layout log holds that against it.
    void text(const core::Rect& box, std::string_view text, const TextStyle& style = {});
    /// The same for text that came from a player or a file, and may be of any length.
    void outside_text(const core::Rect& box, std::string_view text, const TextStyle& style = {});
    /// Wraps from the top of `box` and returns where it ended. Words with a digit take the colour `figures`.
    double paragraph(const core::Rect& box, std::string_view text, const TextStyle& style = {},
                     std::optional<platform::Color> figures = {});
    double paragraph_height(std::string_view text, Face face, double width) const;
    /// The first of `faces` in which the text fits, or the last.
    Face fitting_face(std::string_view text, double width, std::initializer_list<Face> faces) const;

    /// A plate or a tag hides from the layout log whatever text lies under it.
    void panel(const core::Rect& box, Surface surface, platform::Color tint = platform::white);
    /// A sign with a heading on it.
    void sign(const core::Rect& box, std::string_view text, Surface surface = Surface::red_enamel);
    /// Darkens the whole canvas, and so ends its claims and the layout log's interest in it.
    void dim(double darkness);
    void outline(const core::Rect& box, platform::Color color, double width = 1);
    void bar(const core::Rect& box, double share, platform::Color color);
    /// Words in a ruled frame, as a rubber stamp leaves them.
    void stamp(core::Vec2 centre, std::string_view text, Face face, platform::Color color);

    void picture(std::string_view sprite, core::Vec2 at, const platform::SpriteStyle& style = {});
    /// Centred in `box`, and scaled to fit it but by no more than `most`. Art that a mod left out is drawn as a parcel.
    void picture_within(std::string_view sprite, const core::Rect& box, double most = 1,
                        platform::Color tint = platform::white);

    /// Draws controls side by side from `left_middle`, and returns where they ended.
    double controls(core::Vec2 left_middle, std::span<const platform::Control> controls);
    double controls_width(std::span<const platform::Control> controls) const;
    void hints(const core::Rect& box, std::span<const Hint> hints, Align align = Align::centre,
               platform::Color color = palette::ash);

    struct Claim {
        core::Rect area;
        Worth worth = Worth::vital;
    };
    /// Asks a `Floater` to keep off an area for this frame. Lettering and a menu's controls ask by themselves.
    void claim(const core::Rect& area, Worth worth) { claims_.push_back({area, worth}); }
    const std::vector<Claim>& claims() const { return claims_; }

    void play(MenuSound sound) { sounds_.push_back(sound); }
    /// For the owner of the speaker, once a frame.
    std::vector<MenuSound> take_sounds() { return std::exchange(sounds_, {}); }

    /// From now on each frame's text and controls are written to `log`. Null stops it.
    void keep_log(LayoutLog* log) { log_ = log; }
    LayoutLog* log() const { return log_; }

private:
    void record(const core::Rect& box, std::string_view text, const TextStyle& style);

    const platform::Sprites& sprites_;
    Fonts fonts_;
    Prompts prompts_;
    std::array<platform::Sprite, core::enum_count<Surface>()> surfaces_;
    platform::Painter* painter_ = nullptr;
    const platform::FrameInput* input_ = nullptr;
    double clock_ = 0;
    std::vector<MenuSound> sounds_;
    std::vector<Claim> claims_;
    LayoutLog* log_ = nullptr;
};

} // namespace meatslicer::view
