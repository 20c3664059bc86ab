#include "view/modes/contract/speech.hpp"

#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "view/modes/contract/contract_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;
using sim::Topic;

constexpr double patter_seconds = 7;
constexpr double talking_seconds = 1.3;
constexpr double fade_seconds = 0.2;
constexpr double bubble_width = 188;
constexpr double bubble_margin = 11;
constexpr int last_early_floor = 2;

double seconds_since_remark(const sim::World& world) {
    return static_cast<double>(world.play_ticks - sim::contract::state_of(world).custom.spoke_at) * sim::dt;
}

bool fits_the_past(Topic topic, const PastRuns& past) {
    const bool has_died = past.last_end == PastRuns::End::died;
    switch (topic) {
    case Topic::first_run: return past.last_end == PastRuns::End::none;
    case Topic::died_last: return has_died;
    case Topic::died_early: return has_died && past.last_floor <= last_early_floor;
    case Topic::quit_last: return past.last_end == PastRuns::End::quit;
    case Topic::won_last: return past.last_end == PastRuns::End::won;
    case Topic::has_won: return past.has_won;
    case Topic::never_won: return !past.has_won && past.last_end != PastRuns::End::none;
    default: return false;
    }
}

/// The rules' own choice, unless this is his first word and he knows of earlier runs.
sim::RemarkRef remark_due(const hud::HudFrame& frame) {
    const sim::World& world = frame.world;
    const sim::Custom& custom = sim::contract::state_of(world).custom;
    if (!custom.is_first_word || !frame.options.past) {
        return custom.remark;
    }
    std::vector<double> weights;
    for (const sim::RemarkRow& row : frame.content.remarks) {
        const bool fits = fits_the_past(row.topic, *frame.options.past) && row.suits(world.zone, world.setup.butcher);
        weights.push_back(fits ? row.weight : 0);
    }
    const sim::RemarkRef recalled{core::Random::derive(world.seed, "recall", {custom.spoke_at}).weighted(weights)};
    return recalled ? recalled : custom.remark;
}

void fill_in(std::string& line, std::string_view blank, const std::string& words) {
    for (std::size_t at = line.find(blank); at != std::string::npos; at = line.find(blank, at + words.size())) {
        line.replace(at, blank.size(), words);
    }
}

/// Empty while he is silent.
std::string patter_of(const hud::HudFrame& frame) {
    const sim::World& world = frame.world;
    const bool is_speaking =
        world.room().type == sim::RoomType::counter && seconds_since_remark(world) < patter_seconds;
    const sim::RemarkRef remark = is_speaking ? remark_due(frame) : sim::RemarkRef{};
    if (!remark) {
        return {};
    }
    const sim::ItemRef item = sim::contract::state_of(world).custom.last_item;
    const PastRuns past = frame.options.past.value_or(PastRuns{});
    std::string line = frame.content[remark].text;
    fill_in(line, "{item}", item ? frame.content[item].name : "thing");
    fill_in(line, "{killer}", past.last_killer);
    fill_in(line, "{floor}", std::to_string(past.last_floor));
    return line;
}

/// Beside his stall, and above the goods.
Rect bubble_for(const hud::HudFrame& frame, const std::string& line) {
    const Rect& bounds = frame.world.room().bounds;
    const Vec2 corner = frame.on_screen({bounds.right - 30, bounds.top - 32});
    const double height = frame.ui.paragraph_height(line, Face::strong, bubble_width - 2 * bubble_margin);
    return kept_inside(Rect::sized(corner.x, corner.y, bubble_width, height + 2 * bubble_margin - 2),
                       whole_canvas.inset(4));
}

void draw_bubble(Ui& ui, const Rect& box, Vec2 toward) {
    platform::Painter& painter = ui.painter();
    const auto shape = [&](double swell, platform::Color colour) {
        constexpr double radius = 8;
        const Rect core = box.inset(radius);
        const double reach = radius + swell;
        painter.fill(padded(core, -reach, 0), colour);
        painter.fill({core.left, core.top - reach, core.right, core.top}, colour);
        painter.fill({core.left, core.bottom, core.right, core.bottom + reach}, colour);
        const std::array<Vec2, 4> corners{
            {{core.right, core.bottom}, {core.left, core.bottom}, {core.left, core.top}, {core.right, core.top}}};
        double angle = 0;
        for (const Vec2 corner : corners) {
            painter.ring(corner, 0, reach, colour, colour, platform::Blend::alpha, angle, core::pi / 2);
            angle += core::pi / 2;
        }
        painter.triangle({{box.left, box.top + 9 - swell}, colour}, {{box.left, box.top + 25 + swell}, colour},
                         {toward - Vec2{3 * swell, 0}, colour});
    };
    shape(2, palette::night);
    shape(0, palette::bone);
}

struct OpeningLine {
    sim::ButcherRef butcher;
    /// In that butcher's opening.
    std::size_t place = 0;
};

/// The players take turns, each with their butcher's next line, for as long as one alone would talk or until all have.
std::vector<OpeningLine> opening_lines(const sim::World& world, const sim::Content& content) {
    const std::size_t turns = std::max(world.players.size(), content[world.setup.butcher].opening.size());
    std::vector<OpeningLine> lines;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        const sim::ButcherRef butcher = sim::butcher_of(world, world.players[turn % world.players.size()]);
        const auto said = static_cast<std::size_t>(std::ranges::count(lines, butcher, &OpeningLine::butcher));
        if (said < content[butcher].opening.size()) {
            lines.push_back({butcher, said});
        }
    }
    return lines;
}

} // namespace

std::optional<Rect> ContractView::place_of_speech(const hud::HudFrame& frame) const {
    const std::string line = patter_of(frame);
    return line.empty() ? std::nullopt : std::optional(bubble_for(frame, line));
}

void draw_patter(const hud::HudFrame& frame) {
    const std::string line = patter_of(frame);
    if (line.empty()) {
        return;
    }
    const double age = seconds_since_remark(frame.world);
    const Rect box = bubble_for(frame, line);
    const Vec2 tip{box.left - 32, box.top + 6};
    const auto popped =
        frame.ui.painter().zoom(tip, eased(std::min(age + sim::dt, patter_seconds - age), fade_seconds));
    draw_bubble(frame.ui, box, tip);
    frame.ui.paragraph(padded(box, bubble_margin, bubble_margin - 2), line, {Face::strong, palette::ink});
}

void draw_opening(const hud::HudFrame& frame) {
    constexpr double first_line_at = 0.5;
    constexpr double seconds_a_line = 3.6;
    constexpr double face_size = 64;
    constexpr Rect place{66, 198, 410, 262};
    const sim::World& world = frame.world;
    const double age = static_cast<double>(world.play_ticks) * sim::dt - first_line_at;
    const auto index = static_cast<std::size_t>(std::max(0.0, age) / seconds_a_line);
    if (world.room().type != sim::RoomType::start || world.visit.staged || age < 0 ||
        !sim::mode_of(world, frame.content).has_extras) {
        return;
    }
    const std::vector<OpeningLine> lines = opening_lines(world, frame.content);
    if (index >= lines.size()) {
        return;
    }
    const sim::ButcherRow& butcher = frame.content[lines[index].butcher];
    Ui& ui = frame.ui;
    const double left = static_cast<double>(lines.size()) * seconds_a_line - age;
    const bool hides_player = frame.covers_a_player(place.inset(-24));
    const auto faded = ui.painter().fade(eased(std::min(age, left), fade_seconds) * (hides_player ? 0.5 : 1));
    Rect rest = place;
    const Rect face = cut_left(rest, face_size, 12);
    const std::string cameo = "cameo/" + butcher.id;
    ui.picture_within(ui.sprites().find(cameo) ? cameo : portrait_of(ui.sprites(), butcher), face);
    const std::string& line = butcher.opening[lines[index].place];
    rest.bottom =
        rest.top + ui.paragraph_height(line, Face::strong, rest.width() - 2 * bubble_margin) + 2 * bubble_margin - 2;
    const Vec2 tip{face.right - 4, face.top + 26};
    const auto popped = ui.painter().zoom(tip, eased(std::fmod(age, seconds_a_line) + sim::dt, fade_seconds));
    draw_bubble(ui, rest, tip);
    ui.paragraph(padded(rest, bubble_margin, bubble_margin - 2), line, {Face::strong, palette::ink});
}

bool ContractView::is_clerk_talking(const sim::World& world) const {
    return sim::contract::state_of(world).custom.remark && seconds_since_remark(world) < talking_seconds;
}

} // namespace meatslicer::view
