#include "meatslicer/view/ui/ui.hpp"

#include "meatslicer/view/ui/layout.hpp"
#include "view/ui/slices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;
using platform::Color;
using platform::Control;

/// The size of each surface's corners, as baked.
constexpr std::array<double, core::enum_count<Surface>()> surface_borders{20, 20, 12, 8, 8, 6, 14, 14, 14};
constexpr double control_gap = 2;
constexpr double hint_gap = 16;
constexpr double hint_text_gap = 5;

Vec2 anchor_in(const Rect& box, Align align) {
    const double x = align == Align::left ? box.left : align == Align::centre ? box.centre().x : box.right;
    return {x, box.centre().y};
}

double left_edge(const Rect& box, double width, Align align) {
    return anchor_in({box.left, box.top, box.right - width, box.bottom}, align).x;
}

} // namespace

Ui::Ui(const platform::Sprites& sprites) : sprites_(sprites), fonts_(sprites), prompts_(sprites, fonts_) {
    for (std::size_t index = 0; index < surfaces_.size(); ++index) {
        surfaces_[index] = sprites.get(fmt::format("ui/panel/{}", core::name_of(static_cast<Surface>(index))));
    }
}

void Ui::begin_frame(platform::Painter& painter, const platform::FrameInput& input) {
    painter_ = &painter;
    input_ = &input;
    clock_ += input.seconds;
    claims_.clear();
    if (log_ != nullptr) {
        *log_ = {};
    }
}

void Ui::record(const Rect& box, std::string_view text, const TextStyle& style) {
    if (text.empty()) {
        return;
    }
    const double width = fonts_.width(text, style.face);
    const double height = fonts_.capital_height(style.face) + 2;
    const Rect extent = Rect::sized(left_edge(box, width, style.align), box.centre().y - height / 2, width, height);
    claim(extent.inset(-2), Worth::lettering);
    if (log_ != nullptr) {
        log_->texts.push_back({std::string(text), extent, box, !fonts_.first_missing(text, style.face)});
    }
}

void Ui::text(const Rect& box, std::string_view text, const TextStyle& style) {
    record(box, text, style);
    fonts_.draw(*painter_, fonts_.shortened(text, style.face, box.width() + 0.5), anchor_in(box, style.align), style);
}

void Ui::outside_text(const Rect& box, std::string_view text, const TextStyle& style) {
    this->text(box, fonts_.shortened(text, style.face, box.width()), style);
}

double Ui::paragraph(const Rect& box, std::string_view text, const TextStyle& style, std::optional<Color> figures) {
    Rect rest = box;
    for (std::string_view line : fonts_.wrap(text, style.face, box.width())) {
        const Rect row = cut_top(rest, fonts_.line_height(style.face));
        record(row, line, style);
        if (row.bottom > box.bottom + 1) {
            if (log_ != nullptr && !line.empty()) {
                log_->texts.back().box = {};
            }
            return box.bottom;
        }
        Vec2 pen{left_edge(row, fonts_.width(line, style.face), style.align), row.centre().y};
        while (!line.empty()) {
            const std::string_view word =
                figures ? line.substr(0, std::min(line.find(' '), line.size() - 1) + 1) : line;
            const bool is_figure = figures && word.find_first_of("0123456789½") != std::string_view::npos;
            fonts_.draw(*painter_, word, pen,
                        {style.face, is_figure ? *figures : style.color, Align::left, style.outlined});
            pen.x += fonts_.width(word, style.face);
            line.remove_prefix(word.size());
        }
    }
    return rest.top;
}

double Ui::paragraph_height(std::string_view text, Face face, double width) const {
    return static_cast<double>(fonts_.wrap(text, face, width).size()) * fonts_.line_height(face);
}

Face Ui::fitting_face(std::string_view text, double width, std::initializer_list<Face> faces) const {
    return *std::find_if(faces.begin(), faces.end() - 1, [&](Face face) { return fonts_.width(text, face) <= width; });
}

void Ui::panel(const Rect& box, Surface surface, Color tint) {
    const auto index = static_cast<std::size_t>(surface);
    draw_sliced(*painter_, surfaces_[index], box, surface_borders[index], tint);
    if (log_ != nullptr) {
        log_->panels.push_back(box);
    }
    if (log_ != nullptr && (surface == Surface::plate || surface == Surface::tag)) {
        // Only these two float over other things. Text that any other panel hides stays in the log, where it may clash
        // with the panel's own.
        std::erase_if(log_->texts, [&](const LayoutLog::Text& text) { return box.contains(text.extent.centre()); });
        std::erase_if(log_->pictures, [&](const LayoutLog::Picture& picture) { return box.overlaps(picture.extent); });
    }
}

void Ui::sign(const Rect& box, std::string_view text, Surface surface) {
    panel(box, surface);
    const Rect inside = padded(box, 16);
    const Face largest = box.height() >= 56 ? Face::title : box.height() >= 36 ? Face::heading : Face::label;
    const Face face = fitting_face(text, inside.width(), {largest, std::min(largest, Face::heading), Face::label});
    this->text(inside, text,
               {face, surface == Surface::white_enamel ? palette::red_ink : palette::bone, Align::centre});
}

void Ui::dim(double darkness) {
    painter_->fill(whole_canvas, palette::night.faded(darkness));
    claims_.clear();
    if (log_ != nullptr) {
        *log_ = {};
    }
}

void Ui::outline(const Rect& box, Color color, double width) {
    Rect rest = box;
    for (const Rect& side :
         {cut_top(rest, width), cut_bottom(rest, width), cut_left(rest, width), cut_right(rest, width)}) {
        painter_->fill(side, color);
    }
}

void Ui::bar(const Rect& box, double share, Color color) {
    painter_->fill(box, palette::night);
    Rect rest = box.inset(1);
    Rect filled = cut_left(rest, rest.width() * std::clamp(share, 0.0, 1.0));
    painter_->fill(rest, color.shaded(0.2));
    const double band = std::max(1.0, std::floor(filled.height() / 4));
    painter_->fill(cut_top(filled, band), platform::mix(color, platform::white, 0.35));
    painter_->fill(cut_bottom(filled, band), color.shaded(0.65));
    painter_->fill(filled, color);
}

void Ui::stamp(Vec2 centre, std::string_view text, Face face, Color color) {
    const double margin = 6 + std::round(fonts_.capital_height(face) / 4);
    const Rect box =
        Rect::around(centre, {fonts_.width(text, face) / 2 + margin + 2, fonts_.capital_height(face) / 2 + margin});
    draw_sliced(*painter_, sprites_.get("ui/stamp_frame"), box, 8, color);
    this->text(box, text, {face, color, Align::centre});
}

void Ui::picture(std::string_view sprite, Vec2 at, const platform::SpriteStyle& style) {
    painter_->sprite(sprites_.get(sprite), {std::round(at.x), std::round(at.y)}, style);
}

void Ui::picture_within(std::string_view sprite, const Rect& box, double most, Color tint) {
    const auto found = sprites_.find(sprite);
    const platform::Sprite art = found ? *found : sprites_.get("ui/parcel");
    const Rect bounds = sprites_.bounds(art);
    const double scale = std::min({most, box.width() / bounds.width(), box.height() / bounds.height()});
    const Vec2 at = box.centre() - bounds.centre() * scale;
    painter_->sprite(art, {std::round(at.x), std::round(at.y)}, {.scale = {scale, scale}, .tint = tint});
    const Rect extent = Rect::around(at + bounds.centre() * scale, Vec2{bounds.width(), bounds.height()} * (scale / 2));
    claim(extent, Worth::gauge);
    if (log_ != nullptr) {
        log_->pictures.push_back({std::string(sprite), extent});
    }
}

double Ui::controls(Vec2 left_middle, std::span<const Control> controls) {
    double left = std::round(left_middle.x);
    for (const Control control : controls) {
        const double width = prompts_.width(control, input_->pad_style);
        const Vec2 centre{left + width / 2, std::round(left_middle.y)};
        prompts_.draw(*painter_, control, input_->pad_style, centre);
        const Rect extent = Rect::around(centre, {width / 2, Prompts::height / 2 - 2});
        claim(extent.inset(-2), Worth::lettering);
        if (log_ != nullptr) {
            log_->texts.push_back({fmt::format("[{}]", input_->label(control)), extent, extent});
        }
        left += width + control_gap;
    }
    return left_middle.x + controls_width(controls);
}

double Ui::controls_width(std::span<const Control> controls) const {
    double total = 0;
    for (const Control control : controls) {
        total += prompts_.width(control, input_->pad_style) + control_gap;
    }
    return std::max(0.0, total - control_gap);
}

void Ui::hints(const Rect& box, std::span<const Hint> hints, Align align, Color color) {
    double total = -hint_gap;
    for (const Hint& hint : hints) {
        total += controls_width(hint.controls) + hint_text_gap + fonts_.width(hint.text, Face::small) + hint_gap;
    }
    Rect rest = box;
    rest.left = std::max(box.left, left_edge(box, total, align));
    for (const Hint& hint : hints) {
        rest.left = controls({rest.left, box.centre().y}, hint.controls) + hint_text_gap;
        text(rest, hint.text, {Face::small, color, Align::left, color == palette::ash});
        rest.left += fonts_.width(hint.text, Face::small) + hint_gap;
    }
}

} // namespace meatslicer::view
