#include "meatslicer/view/effects/floating_text.hpp"

#include "drawing.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

/// Longer than the slowest common interval between shots, so that steady fire reads as one total.
constexpr double merge_time = 0.65;
constexpr double fade_time = 0.25;
constexpr double pop_time = 0.12;
constexpr double word_life = 1.0;
constexpr double line_gap = 18;
constexpr double widest_number = 52;
constexpr double tallest_number = 24;
constexpr Vec2 number_size{40, 20};

/// The nearest place that is clear of the HUD's two rows, its item tray and its map.
Vec2 on_screen(Vec2 in_room, Vec2 camera, double width) {
    const Vec2 position = in_room - camera;
    constexpr double row = 58;
    constexpr double tray = 50;
    constexpr Vec2 map_corner{828, 104};
    const double top = position.x + width / 2 > map_corner.x ? map_corner.y : row;
    return Rect{tray + width / 2, top, core::canvas_size.x - width / 2 - 4, core::canvas_size.y - row}.clamp(position) +
           camera;
}

/// Over the picture, or beside it where the HUD leaves no room above.
Vec2 clear_of(const Rect& picture, Vec2 position, Vec2 camera) {
    const Rect kept = picture.inset(-number_size.y / 2);
    if (!kept.contains(on_screen(position, camera, widest_number))) {
        return position;
    }
    const Vec2 above = on_screen({position.x, kept.top}, camera, widest_number);
    if (above.y <= picture.top) {
        return above;
    }
    const bool room_on_right = picture.centre().x - camera.x < core::canvas_size.x / 2;
    return {room_on_right ? picture.right + widest_number / 2 : picture.left - widest_number / 2, above.y + line_gap};
}

/// The middle of a box, lifted over the labels that it would touch, or dropped under them where the HUD leaves no room.
Vec2 off_labels(std::span<const Rect> labels, Vec2 at, Vec2 size, Vec2 camera) {
    const auto past = [&](double sense) {
        Vec2 place = at;
        for (std::size_t tries = 0; tries < labels.size(); ++tries) {
            const Rect box = Rect::around(place, size / 2);
            const auto label = std::ranges::find_if(labels, [&](const Rect& other) { return other.overlaps(box); });
            if (label == labels.end()) {
                break;
            }
            place.y = label->centre().y + sense * ((label->height() + size.y) / 2 + 1);
        }
        return place;
    };
    const Vec2 above = past(-1);
    return on_screen(above, camera, size.x).y < above.y + 1 ? above : past(1);
}

} // namespace

std::string short_number(double amount) {
    if (amount < 9999.5) {
        return fmt::format("{:.0f}", std::max(amount, 1.0));
    }
    for (const char unit : std::string_view("KMBT")) {
        amount /= 1000;
        if (amount < 999.5) {
            return fmt::format("{:.{}f}{}", amount, amount < 9.95 ? 1 : 0, unit);
        }
    }
    return "LOTS";
}

void FloatingText::add_damage(sim::EntityId target, Vec2 position, double amount, bool critical) {
    for (Number& number : numbers_) {
        if (number.target == target && number.quiet < merge_time) {
            // A burn's trickle must not wipe the colour of the critical hit that began it.
            const bool stays_critical = number.critical && amount < 1;
            number = {target, position, number.total + amount, critical || stays_critical, amount < 1 ? pop_time : 0};
            return;
        }
    }
    if (numbers_.size() < most_numbers) {
        numbers_.push_back({target, position, amount, critical});
    }
}

void FloatingText::say(std::string text, Vec2 position, Color colour) {
    std::erase_if(words_, [&](const Word& word) { return word.text == text; });
    if (words_.size() == most_words) {
        words_.erase(words_.begin());
    }
    for (const Word& word : words_) {
        if (std::abs(word.position.x - position.x) < 100 && std::abs(word.position.y - position.y) < line_gap) {
            position.y = word.position.y + line_gap;
        }
    }
    words_.push_back({std::move(text), position, colour});
}

void FloatingText::update() {
    for (Number& number : numbers_) {
        number.quiet += sim::dt;
    }
    for (Word& word : words_) {
        word.age += sim::dt;
    }
    std::erase_if(numbers_, [](const Number& number) { return number.quiet >= merge_time + fade_time; });
    std::erase_if(words_, [](const Word& word) { return word.age >= word_life; });
}

void FloatingText::draw(Painter& painter, const Fonts& fonts, double fraction, const ArenaOptions& options, Vec2 camera,
                        const std::optional<Rect>& boss, std::span<const Rect> labels) const {
    const auto place_of = [&](const Word& word) {
        const Vec2 risen = word.position - Vec2{0, 20 * eased_out((word.age + fraction * sim::dt) / word_life)};
        const Vec2 size{fonts.width(word.text, Face::label), line_gap};
        return off_labels(labels, on_screen(risen, camera, size.x), size, camera);
    };
    std::vector<Rect> taken;
    taken.reserve(words_.size() + numbers_.size());
    for (const Word& word : words_) {
        taken.push_back(Rect::around(place_of(word), Vec2{fonts.width(word.text, Face::label), line_gap} / 2));
    }
    for (const Number& number : numbers_) {
        const double quiet = number.quiet + fraction * sim::dt;
        const double leaving = saturate((quiet - merge_time) / fade_time);
        const Vec2 start = boss ? clear_of(*boss, number.position, camera) : number.position;
        const Vec2 risen =
            on_screen(start - Vec2{0, 6 * eased_out(quiet / pop_time) + 14 * leaving}, camera, widest_number);
        const Vec2 at = off_labels(labels, risen, {widest_number, tallest_number}, camera);
        const Rect box = Rect::around(at, number_size / 2);
        if (!options.damage_numbers || number.total < 0.5 ||
            !whole_canvas.inset(-number_size.x * 2).contains(number.position - camera) ||
            std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(box); })) {
            continue;
        }
        taken.push_back(box);
        const auto faded = painter.fade(1 - leaving);
        fonts.draw(painter, short_number(number.total), at,
                   {number.critical ? Face::heading : Face::label, number.critical ? palette::brass : palette::bone,
                    Align::centre, true});
    }
    for (const Word& word : words_) {
        const double age = word.age + fraction * sim::dt;
        const auto faded = painter.fade(saturate((word_life - age) / fade_time));
        fonts.draw(painter, word.text, place_of(word), {Face::label, word.colour, Align::centre, true});
    }
}

} // namespace meatslicer::view
