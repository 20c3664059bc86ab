#include "view/modes/day_shift/stations/desk.hpp"

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 roll_at{256, 24};
constexpr Vec2 bag_at{256, 146};
/// From the bag's middle to the right thumb.
constexpr Vec2 grip{40, 66};
constexpr int most_crinkles = 14;
constexpr int rubs_a_mutter = 7;

constexpr std::array<std::string_view, 7> mutters{"Come on.",         "Come ON.",          "Nearly.", "It moved.",
                                                  "It did not move.", "Is it even a bag?", "Please."};
constexpr std::array<std::string_view, 3> praise{"A bag. Well done.", "Only 499 to go.", "Twenty years a butcher."};

/// The same at either end, whichever opens.
void draw_crinkles(const Desk& desk, const BagRoll& bag, Vec2 at) {
    for (int crinkle = 0; crinkle < std::min(bag.rubs, most_crinkles); ++crinkle) {
        const Vec2 place{crinkle * 37 % 96 - 48.0, 58.0 - crinkle * 23 % 26 - crinkle * 3};
        desk.draw("crinkle", at + place, {.angle = crinkle * 2.4, .tint = platform::white.faded(0.6)});
    }
}

void draw_mutter(const Desk& desk, const BagRoll& bag) {
    if (bag.rubs < rubs_a_mutter) {
        return;
    }
    const std::string_view words = mutters[(bag.rubs / rubs_a_mutter - 1) % mutters.size()];
    const Vec2 at{424, 104 + 2 * desk.focus};
    desk.ui.panel(Rect::around(at, {desk.ui.fonts().width(words, Face::label) / 2 + 12, 15}), Surface::tag);
    desk.write(words, at, Face::label, palette::ink);
}

void draw_thumbs(const Desk& desk, double let_go) {
    for (const double side : {-1.0, 1.0}) {
        const Vec2 rub{5 * desk.focus, 9 * desk.focus * side};
        const Vec2 at = bag_at + Vec2{side * (grip.x + 46 * let_go), grip.y - 8} + rub;
        desk.draw_raised("thumb", at, 6, {.angle = side * -0.75 + 0.06 * desk.focus, .scale = {side, 1}});
    }
}

} // namespace

Notice notice_of(const Desk& desk, const BagRoll&) {
    return {.name = "Bag roll",
            .brief = "Open the bag. It is only a bag.",
            .instructions = {{Keys::sideways, "Rub, each in turn"}, {Keys::use, "Turn it over"}},
            .stamp_at = {420, 84},
            .remark = desk.pick(praise)};
}

void draw_work(const Desk& desk, const BagRoll& bag) {
    desk.draw_room(200);
    desk.draw_raised("poster", {66, 78}, 3);
    desk.draw_raised("chop", {44, 206}, 3);
    desk.draw_raised("sausage", {466, 204}, 3);
    if (desk.is_done()) {
        const double puff = core::lerp(0.85, 1, desk.settled());
        desk.draw_raised("roll", roll_at, 6);
        desk.draw_raised("open_bag", bag_at, 12, {.scale = {puff, puff}});
        desk.draw("greeting", bag_at - Vec2{0, 14}, {.scale = Vec2{1, 1} * (bag.turned_over ? -1 : 1)});
        draw_thumbs(desk, 0.7 * desk.settled());
        return;
    }
    const double to_turn = 1 - eased(desk.rules.bag_roll.turn - bag.turning, desk.rules.bag_roll.turn);
    const double half_turns = (bag.turned_over ? 1 : 0) - to_turn;
    const Vec2 at = bag_at + Vec2{4 * desk.focus, -150 * (1 - desk.arrived())};
    const platform::SpriteStyle turned{.angle = half_turns * core::tau / 2 - 0.035 * desk.focus};
    desk.draw_raised("bag", at, 10, turned);
    desk.draw("greeting", at, turned);
    desk.draw_raised("roll", roll_at, 6);
    draw_crinkles(desk, bag, at);
    draw_thumbs(desk, std::min(1.0, 4 * to_turn));
    draw_mutter(desk, bag);
}

} // namespace meatslicer::view::close_up
