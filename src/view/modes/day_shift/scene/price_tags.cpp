#include "price_tags.hpp"

#include "meatslicer/view/ui/wording.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

constexpr double merge_time = 0.7;
constexpr double merge_reach = 96;
constexpr double fade_time = 0.3;
constexpr double pop_time = 0.14;
constexpr double rise_time = 0.4;
constexpr double second_line = 18;
constexpr int dear = 150;
constexpr int ruinous = 1000;
/// Clear of the HUD's rows.
constexpr Rect readable{50, 70, core::canvas_size.x - 50, core::canvas_size.y - 84};

std::string in_litres(double litres) {
    return fmt::format("{:.{}f} L", litres, litres < 9.95 ? 1 : 0);
}

} // namespace

void PriceTags::add(const Tag& tag) {
    if (tag.pounds == 0 && tag.litres == 0) {
        return;
    }
    for (Tag& other : tags_) {
        if (other.quiet < merge_time && core::within(other.position, tag.position, merge_reach) &&
            (other.pounds < 0) == (tag.pounds < 0)) {
            other.position.y = std::min(other.position.y, tag.position.y);
            other.pounds += tag.pounds;
            other.litres += tag.litres;
            other.quiet = 0;
            return;
        }
    }
    if (tags_.size() == capacity) {
        tags_.erase(std::ranges::max_element(tags_, {}, &Tag::quiet));
    }
    tags_.push_back(tag);
}

void PriceTags::update() {
    for (Tag& tag : tags_) {
        tag.quiet += sim::dt;
        tag.age += sim::dt;
    }
    std::erase_if(tags_, [](const Tag& tag) { return tag.quiet >= merge_time + fade_time; });
}

void PriceTags::draw(const ArenaFrame& frame, const Fonts& fonts) const {
    if (!frame.options.damage_numbers) {
        return;
    }
    for (const Tag& tag : tags_) {
        const double quiet = tag.quiet + frame.fraction * sim::dt;
        const double leaving = saturate((quiet - merge_time) / fade_time);
        const double risen = 16 * eased_out(tag.age / rise_time) + 8 * tag.age / (1 + tag.age) + 14 * leaving;
        Vec2 at = readable.clamp(tag.position - Vec2{0, risen + (tag.pounds != 0 && tag.litres > 0 ? second_line : 0)} -
                                 frame.camera()) +
                  frame.camera();
        const auto faded = frame.painter.fade(1 - leaving);
        const auto popped = frame.painter.zoom(at, 1 + 0.3 * (1 - eased_out(quiet / pop_time)));
        if (tag.pounds != 0) {
            const int sum = std::abs(tag.pounds);
            const Face face = sum >= ruinous ? Face::title : sum >= dear ? Face::heading : Face::label;
            const Color colour = tag.pounds < 0 ? palette::alarm : palette::brass;
            fonts.draw(frame.painter, (tag.pounds > 0 ? "+" : "") + pounds(tag.pounds), at,
                       {face, colour, Align::centre, true});
            at.y += fonts.capital_height(face) / 2 + 11;
        }
        if (tag.litres > 0) {
            fonts.draw(frame.painter, in_litres(tag.litres), at, {Face::label, palette::fresh, Align::centre, true});
        }
    }
}

} // namespace meatslicer::view::day_shift
