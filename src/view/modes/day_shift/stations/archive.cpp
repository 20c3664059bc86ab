#include "view/modes/day_shift/stations/desk.hpp"

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 crate_at{256, 238};
constexpr double first_sleeve = 76;
constexpr double last_sleeve = 436;
constexpr double sleeve_height = 180;
/// How far the chosen sleeve stands out of the crate, and a disc out of its sleeve.
constexpr double sleeve_rise = 22;
constexpr double disc_rise = 90;

constexpr std::array<std::uint32_t, 8> inks{0xf08070, 0x70c0d8, 0xf8d060, 0x90cc80,
                                            0xc898e0, 0xf8a858, 0x8898e8, 0xe8e0d0};
constexpr std::array<std::string_view, 3> stars{"pig", "chop", "sausage"};
constexpr std::array<std::string_view, 11> albums{
    "Offal Waltzes, Vol. 2",    "Pan Pipes of the Abattoir", "Your Call Is Important to Ham",
    "Songs for Slicing Lovers", "The Loin Sleeps Tonight",   "Brisket at Midnight",
    "Twenty Golden Giblets",    "Tripe Goes Latin",          "An Evening with the Liver",
    "Lard, Unplugged",          "Chops for Four Hands"};
constexpr std::array<std::string_view, 3> praise{"Someone will be let go.", "Order is restored.",
                                                 "A rare find. Well done."};
constexpr std::array<std::string_view, 2> blame{"That one was fine.", "A false report is a form."};

Vec2 place_of_sleeve(const Desk& desk, const Archive& archive, int place) {
    const double along = place / static_cast<double>(archive.sleeves.size() - 1);
    const double raised = std::max(0.0, 1 - std::abs(desk.focus - place));
    return {std::round(core::lerp(first_sleeve, last_sleeve, along)),
            std::round(sleeve_height - sleeve_rise * raised + 110 * (1 - desk.arrived()))};
}

void draw_record(const Desk& desk, const Archive& archive, int place) {
    const Sleeve& sleeve = archive.sleeves[place];
    const Vec2 at = place_of_sleeve(desk, archive, place);
    // The verdict shows which one it was.
    const bool is_exposed = desk.is_done() && sleeve.disc != sleeve.label;
    const double out = std::max(sleeve.out, is_exposed ? desk.settled() : 0);
    const Vec2 disc = at - Vec2{0, std::round(core::lerp(8, disc_rise, out))};
    desk.draw_raised("disc", disc, 3);
    desk.write(std::to_string(sleeve.disc), disc, Face::label, is_exposed ? palette::red_ink : palette::ink);

    const double light = place == archive.chosen || is_exposed ? 1 : 0.68;
    const platform::Color lit = platform::white.shaded(light);
    desk.draw_raised("sleeve", at, 4, {.tint = rgb(inks[(place + desk.piece) % inks.size()]).shaded(light)});
    desk.draw(desk.pick(stars, place), at + Vec2{0, 8}, {.tint = lit});
    // On whichever side its neighbour leaves in view.
    const Vec2 sticker = at + Vec2{place < archive.chosen ? -31.0 : place > archive.chosen ? 31.0 : 0.0, -44};
    desk.draw("sticker", sticker, {.tint = lit});
    desk.write(std::to_string(sleeve.label), sticker, Face::label, palette::ink);
}

void draw_wall(const Desk& desk) {
    constexpr Vec2 slip_at{436, 66};
    constexpr std::array<std::string_view, 3> lines{"Numbers", "must match.", "- Pam"};
    desk.draw_raised("poster", {66, 58}, 3);
    desk.draw_raised("slip", slip_at, 3);
    for (int line = 0; line < std::ssize(lines); ++line) {
        desk.write(lines[line], slip_at + Vec2{0, line * 20.0 - 26}, Face::label, palette::ink);
    }
}

} // namespace

Notice notice_of(const Desk& desk, const Archive& archive) {
    const auto misfiled =
        std::ranges::find_if(archive.sleeves, [](const Sleeve& one) { return one.disc != one.label; });
    const bool is_on_left = 2 * (misfiled - archive.sleeves.begin()) < std::ssize(archive.sleeves);
    return {.name = "Archive",
            .brief = "One disc is in the wrong sleeve.",
            .instructions = {{Keys::sideways, "Choose"}, {Keys::up, "Hold to slide it out"}, {Keys::fire, "Report it"}},
            .stamp_at = {is_on_left ? 416.0 : 96.0, 52},
            .remark = desk.sitting.verdict == Verdict::clean ? desk.pick(praise) : desk.pick(blame)};
}

void draw_work(const Desk& desk, const Archive& archive) {
    desk.draw_room(228);
    draw_wall(desk);
    for (int place = 0; place < archive.chosen; ++place) {
        draw_record(desk, archive, place);
    }
    for (auto place = static_cast<int>(archive.sleeves.size()) - 1; place >= archive.chosen; --place) {
        draw_record(desk, archive, place);
    }
    desk.draw("crate", crate_at);
    desk.write(desk.pick(albums, archive.chosen + desk.piece * 3), crate_at + Vec2{0, -5}, Face::strong, palette::ink);
}

} // namespace meatslicer::view::close_up
