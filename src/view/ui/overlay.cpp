#include "meatslicer/view/ui/overlay.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

/// Of the words. The last two show two lines at a time, to fit on a wall band.
constexpr std::array<double, 5> notice_widths{520, 380, 240, 380, 256};
constexpr std::size_t first_paged_width = 3;
constexpr std::size_t lines_a_page = 2;
constexpr core::Vec2 notice_margin{12, 5};
constexpr core::Vec2 alarm_size{132, 28};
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
    const double lifetime = seconds_a_notice + seconds_a_letter * static_cast<double>(message.size());
    const auto faded = ui.painter().fade(eased(std::min(shown_for_, lifetime - shown_for_), fade_seconds));

    const double unbroken = std::ceil(ui.fonts().width(message, Face::body)) + 1;
    const double line_height = ui.fonts().line_height(Face::body);
    std::array<Floater::Shape, notice_widths.size()> shapes;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const double width = std::min(notice_widths[index], unbroken);
        const double height = ui.paragraph_height(message, Face::body, width);
        const bool is_paged = index >= first_paged_width && height > lines_a_page * line_height;
        shapes[index] = {core::Vec2{width, is_paged ? lines_a_page * line_height : height} + notice_margin * 2,
                         is_paged};
    }
    const Floater::Place place = floater_.place(ui, shapes);
    ui.panel(place.box, Surface::tag);
    core::Rect rest = padded(place.box, notice_margin.x, notice_margin.y);
    const std::vector<std::string_view> lines = ui.fonts().wrap(message, Face::body, rest.width());
    const std::size_t shown = shapes[place.shape].last_resort ? lines_a_page : std::max<std::size_t>(1, lines.size());
    const std::size_t pages = (lines.size() + shown - 1) / shown;
    const std::size_t first = shown * static_cast<std::size_t>(shown_for_ / lifetime * static_cast<double>(pages));
    for (std::size_t line = first; line < std::min(first + shown, lines.size()); ++line) {
        ui.text(cut_top(rest, line_height), lines[line], {Face::body, palette::ink, Align::centre});
    }
    if (shown_for_ >= lifetime) {
        waiting_.pop_front();
        shown_for_ = 0;
        floater_.forget();
    }
}

void SavingAlarm::draw(Ui& ui) {
    ui.sign(floater_.place(ui, std::array{Floater::Shape{alarm_size}}).box, "Not saving");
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
