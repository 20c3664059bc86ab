#include "meatslicer/view/ui/overlay.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <algorithm>

namespace meatslicer::view {
namespace {

constexpr double notice_width = 520;
constexpr std::size_t longest_notice = 600;
constexpr double seconds_a_notice = 2.5;
constexpr double seconds_a_letter = 0.045;
constexpr double fade_seconds = 0.2;

} // namespace

void Notices::post(std::string message) {
    message.resize(core::clipped(message, longest_notice).size());
    std::replace(message.begin(), message.end(), '\n', ' ');
    if (std::find(waiting_.begin(), waiting_.end(), message) == waiting_.end()) {
        waiting_.push_back(std::move(message));
    }
}

void Notices::draw(Ui& ui) {
    if (waiting_.empty()) {
        return;
    }
    if (shown_for_ == 0) {
        ui.play(MenuSound::notice);
    }
    shown_for_ += ui.input().seconds;
    const std::string& message = waiting_.front();
    const double left = seconds_a_notice + seconds_a_letter * static_cast<double>(message.size()) - shown_for_;
    const auto faded = ui.painter().fade(eased(std::min(shown_for_, left), fade_seconds));

    const double width = std::min(notice_width, ui.fonts().width(message, Face::body) + 1);
    const double height = ui.paragraph_height(message, Face::body, width);
    const auto words = core::Rect::sized((core::canvas_size.x - width) / 2, 574 - height, width, height);
    ui.panel(padded(words, -14, -8), Surface::tag);
    ui.paragraph(words, message, {Face::body, palette::ink, Align::centre});
    if (left <= 0) {
        waiting_.pop_front();
        shown_for_ = 0;
    }
}

void draw_saving_alarm(Ui& ui) {
    ui.sign(core::Rect::sized(536, 2, 132, 30), "Not saving");
}

void draw_pointer(Ui& ui) {
    if (ui.input().device == platform::DeviceKind::mouse) {
        ui.picture("ui/pointer", ui.input().pointer);
    }
}

void draw_crosshair(Ui& ui, core::Vec2 at, double spread) {
    const double reach = 8 + 4 * spread;
    ui.picture("ui/crosshair_dot", at);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const double angle = quarter * core::pi / 2;
        ui.picture("ui/crosshair_blade", at + core::heading(angle) * reach, {.angle = angle});
    }
}

} // namespace meatslicer::view
