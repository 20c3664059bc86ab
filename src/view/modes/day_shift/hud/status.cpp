// The top left corner: the clock and the job's figures, in each of the HUD's looks.
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/office_hours.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

constexpr double hurry_seconds = 10;
constexpr double dial_size = 62;
constexpr double order_line_height = 13;

struct Figure {
    std::string_view caption;
    std::string value;
    Tone tone = Tone::plain;
};

/// What matters less, in small print under the figures.
struct Footnote {
    std::string words;
    Color colour;
    std::string_view icon{};
};

/// The first two are the time and the score, which every look shows.
std::vector<Figure> figures_of(const SiteFrame& frame) {
    const sim::DayShiftState& state = frame.state;
    const Figure time_left{"TIME LEFT", clock_time(std::ceil(state.time_left)),
                           state.time_left <= hurry_seconds ? Tone::bad : Tone::plain};
    const Figure broken{"BROKEN", compact(std::int64_t{state.wreckage.broken})};
    switch (frame.job) {
    case Job::shift: {
        const sim::day_shift::Payslip slip = sim::day_shift::payslip(frame.world, frame.content);
        return {time_left,
                {"PAY", pounds(slip.net()), slip.net() < 0 ? Tone::bad : Tone::money},
                {"WAGES", pounds(slip.wages), Tone::good},
                {"DAMAGES", pounds(slip.damages), slip.damages > 0 ? Tone::bad : Tone::faint}};
    }
    case Job::audit:
        return {time_left,
                {"CLIENTS", fmt::format("{} of {}", state.audit.done, frame.rules.audit.quota),
                 state.audit.done >= frame.rules.audit.quota ? Tone::good : Tone::money}};
    case Job::clear_out:
        return {{"TIME", race_time(frame.world.won_at > 0 ? frame.world.won_at : frame.world.play_ticks)},
                {"THINGS LEFT", compact(std::int64_t{state.wreckage.things - state.wreckage.broken}), Tone::money}};
    case Job::against_the_clock: break;
    }
    return {time_left,
            {"VALUE", pounds(sim::day_shift::value_broken(frame.world, frame.content)), Tone::money},
            broken,
            {"VACUUMED", pounds(state.wreckage.eaten), state.wreckage.eaten > 0 ? Tone::bad : Tone::faint}};
}

std::string best_to_beat(const SiteFrame& frame) {
    const PastRuns past = frame.options.past.value_or(PastRuns{});
    if (frame.job == Job::clear_out) {
        return past.fastest_win_ticks > 0 ? "Best " + race_time(past.fastest_win_ticks) : "";
    }
    return past.best_score <= 0
               ? ""
               : "Best " + (frame.job == Job::audit ? compact(past.best_score) : pounds(past.best_score));
}

std::string litres_spilt(const SiteFrame& frame) {
    constexpr double most_with_tenths = 1000;
    const double litres = frame.state.wreckage.litres;
    return litres <= 0 ? "" : (litres < most_with_tenths ? fmt::format("{:.1f}", litres) : compact(litres)) + " litres";
}

void draw_hand(Painter& painter, Vec2 centre, double turns, double length, double half_width, Color colour) {
    const Vec2 way = core::heading((turns - 0.25) * core::tau);
    // The ribbon softens the line's hard edges.
    draw_ribbon(painter, centre - way * 3, centre + way * length, half_width + 1, colour, colour.faded(0));
    painter.line(centre - way * 3, centre + way * length, half_width * 1.5, colour);
}

/// The part of a dial that its hand has still to cross.
void draw_wedge(Painter& painter, Vec2 centre, double from_turns, double turns) {
    constexpr Color red = palette::blood.faded(0.4);
    painter.ring(centre, 0, 21, red.faded(0.4), red, Blend::alpha, (from_turns - 0.25) * core::tau, turns * core::tau);
}

void draw_dial(const SiteFrame& frame, Vec2 centre) {
    Painter& painter = frame.ui.painter();
    if (frame.job == Job::shift) {
        const double hour = office_hour(frame.rules, frame.state.time_left);
        frame.ui.picture("shift_hud/wall_clock", centre);
        draw_wedge(painter, centre, hour / 12, (closing_hour - hour) / 12);
        draw_hand(painter, centre, hour / 12, 13, 1.7, palette::ink);
        draw_hand(painter, centre, hour, 20, 1, palette::ink);
    } else {
        centre.y += 4;
        const double length =
            frame.job == Job::audit ? frame.rules.audit.time.at(frame.state.audit.done) : frame.rules.clock;
        const bool counts_down = frame.job != Job::clear_out;
        const double turns =
            counts_down ? 1 - saturate(frame.state.time_left / length) : seconds_since(frame.world, 0) / 60;
        frame.ui.picture("shift_hud/stopwatch", centre);
        if (counts_down) {
            draw_wedge(painter, centre, turns, 1 - turns);
        }
        draw_hand(painter, centre, turns, 19, 1.1, palette::red_ink);
    }
    painter.ring(centre, 0, 2.6, palette::brass, palette::gold_ink);
}

void draw_footnotes(const SiteFrame& frame, Rect row) {
    Ui& ui = frame.ui;
    for (const Footnote& note : {Footnote{best_to_beat(frame), palette::bone, "ui/star"},
                                 Footnote{litres_spilt(frame), palette::brass, "shift_hud/litres"}}) {
        if (!note.words.empty()) {
            Rect box = cut_left(row, ui.fonts().width(note.words, Face::small) + 22, 2);
            ui.painter().fill(box, palette::night.faded(0.7));
            ui.picture(note.icon, cut_left(box, 17).centre());
            ui.text(box, note.words, bare(Face::small, note.colour));
        }
    }
}

/// The widest that a figure is likely to be, so that the panel does not twitch as it counts.
double width_of(const SiteFrame& frame, const Figure& figure, Face face) {
    std::string widest = figure.value;
    std::ranges::replace_if(
        widest, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    return std::max(frame.ui.fonts().width(figure.caption, Face::small), frame.ui.fonts().width(widest, face));
}

void draw_in_full(const SiteFrame& frame, const std::vector<Figure>& figures) {
    constexpr double gap = 9;
    constexpr double least_width = 44;
    constexpr double lead = dial_size + 6;
    std::vector<double> widths;
    double total = lead;
    for (const Figure& figure : figures) {
        widths.push_back(std::max(least_width, width_of(frame, figure, Face::label)));
        total += widths.back() + gap;
    }
    Rect box = status_place;
    box.right = std::min(box.right, box.left + total);
    const auto placed =
        frame.place(Part::status, {box.left, box.top, box.right, box.top + dial_size}, hud::Standing::vital);
    frame.back({box.left + dial_size / 2, box.top, box.right, box.bottom});
    draw_dial(frame, {box.left + dial_size / 2, box.top + dial_size / 2});
    Rect rest{box.left + lead, box.top + 4, box.right, box.bottom - 4};
    draw_footnotes(frame, {rest.left - 4, box.bottom + 1, status_place.right, box.bottom + 17});
    // Large sums take their room from the gaps.
    const double spacing = gap - (total - box.width()) / static_cast<double>(figures.size());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        hud::draw_figure(frame, cut_left(rest, widths[index], std::floor(spacing)), figure.caption, figure.value,
                         frame.colour(figure.tone));
    }
}

void draw_briefly(const SiteFrame& frame, std::span<const Figure> figures) {
    Rect rest = padded(status_place, 8, 4);
    Rect box = status_place;
    box.right =
        rest.left + width_of(frame, figures[0], Face::heading) + width_of(frame, figures[1], Face::heading) + 20;
    const auto placed = frame.place(Part::status, box, hud::Standing::vital);
    frame.backing(box);
    for (const Figure& figure : figures.first(2)) {
        Rect cell = cut_left(rest, width_of(frame, figure, Face::heading), 14);
        frame.ui.text(cut_top(cell, 24), figure.value, frame.ink(Face::heading, figure.tone));
        frame.ui.text(cell, figure.caption, frame.ink(Face::small, Tone::faint));
    }
}

/// "Time left 4:10".
std::string as_entry(const Figure& figure) {
    std::string caption(figure.caption);
    std::transform(caption.begin() + 1, caption.end(), caption.begin() + 1,
                   [](char letter) { return letter == ' ' ? letter : static_cast<char>(letter - 'A' + 'a'); });
    return caption + " " + figure.value;
}

void draw_as_work_order(const SiteFrame& frame, const std::vector<Figure>& figures) {
    const bool has_more = figures.size() > 2;
    const std::string litres = litres_spilt(frame);
    Rect box = status_place;
    box.bottom += has_more && !litres.empty() ? order_line_height : 0;
    const auto placed = frame.place(Part::status, box, hud::Standing::vital);
    Rect lines = hud::draw_order_paper(frame, box);
    const std::string heading =
        frame.job == Job::shift ? "It is " + time_of_day(frame.rules, frame.state.time_left) : frame.site.name;
    const Tone urgency = figures[0].tone == Tone::bad ? Tone::bad : Tone::plain;
    hud::draw_order_line(frame, lines, "> " + heading, as_entry(figures[1]), palette::red_ink);
    hud::draw_order_line(frame, lines, as_entry(figures[0]), best_to_beat(frame), frame.colour(urgency));
    if (has_more) {
        hud::draw_order_line(frame, lines, as_entry(figures[2]), as_entry(figures[3]), palette::ink);
    }
    if (!litres.empty()) {
        hud::draw_order_line(frame, lines, "Spilt " + litres, "", palette::ink);
    }
}

} // namespace

void draw_status(const SiteFrame& frame) {
    const std::vector<Figure> figures = figures_of(frame);
    if (frame.is(HudLook::work_order)) {
        draw_as_work_order(frame, figures);
    } else if (frame.is(HudLook::minimal)) {
        draw_briefly(frame, figures);
    } else {
        draw_in_full(frame, figures);
    }
}

void draw_site_readout(const SiteFrame& frame) {
    constexpr Vec2 from_corner{176, 50};
    const sim::DayShiftState& state = frame.state;
    const std::vector<sim::Body>& bodies = frame.world.room().bodies.list;
    hud::Readout rows{
        {"tick", fmt::to_string(frame.world.tick)},
        {"at", fmt::format("{:.0f},{:.0f}", frame.player.position.x, frame.player.position.y)},
        {"bodies", fmt::to_string(bodies.size())},
        {"awake", fmt::to_string(std::ranges::count(bodies, false, &sim::Body::asleep))},
        {"debris", fmt::to_string(state.wreckage.debris.size())},
        {"puddles", fmt::to_string(frame.world.room().slicks.size())},
        {"haste", fmt::format("x{:.3f}", frame.rules.combo.haste.at(state.wreckage.combo))},
        {"vacuum", state.vacuum.body != 0 ? std::string(core::name_of(state.vacuum.mood)) : "none"},
    };
    if (frame.job == Job::shift) {
        rows.emplace_back("rage", fmt::format("{:.4f}", state.office.rage));
        rows.emplace_back("nuisance", fmt::format("in {:.1f}", state.office.next_nuisance));
        rows.emplace_back("delivery", fmt::format("in {:.1f}", state.office.next_delivery));
    }
    hud::draw_readout(frame, Vec2{whole_canvas.right, frame.foot()} - from_corner, rows);
}

} // namespace meatslicer::view::site_hud
