// The middle of the top edge: the one thing that each job is about.
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

/// A bar with words at each end of the line above it.
struct Meter {
    std::string title;
    std::string remark;
    double share = 0;
    Color colour = palette::brass;
    Tone tone = Tone::plain;
};

std::string_view temper_at(double rage) {
    constexpr auto tempers = std::to_array<std::string_view>({"Fine", "Irked", "Vexed", "Seething", "Livid"});
    return staged(tempers, rage);
}

Meter rage_meter(const SiteFrame& frame) {
    constexpr double worrying = 0.8;
    const sim::day_shift::Office& office = frame.state.office;
    if (office.is_melting_down()) {
        // Not one too many for the last bit of a division.
        const double more = std::ceil(office.rage / frame.rules.rage.vent - 1e-9);
        const int bill = sim::day_shift::total_of(office.incidents.back().bill, frame.content);
        return {fmt::format("Break {} more", compact(std::max(1.0, more))), bill > 0 ? pounds(-bill) : "", office.rage,
                rgb(0xff5a28), Tone::bad};
    }
    return {fmt::format("Rage {:.0f}%", std::floor(office.rage * 100)), std::string(temper_at(office.rage)),
            office.rage, platform::mix(palette::brass, palette::blood, saturate(office.rage / worrying)),
            office.rage >= worrying ? Tone::bad : Tone::plain};
}

Meter meter_of(const SiteFrame& frame) {
    const sim::day_shift::Wreckage& wreckage = frame.state.wreckage;
    if (frame.job == Job::shift) {
        return rage_meter(frame);
    }
    const std::int64_t best = frame.options.past ? frame.options.past->best_score : 0;
    if (frame.job == Job::against_the_clock && best > 0) {
        const std::int64_t value = sim::day_shift::value_broken(frame.world, frame.content);
        return value > best ? Meter{"A new best", "by " + pounds(value - best), 1, palette::fresh, Tone::good}
                            : Meter{"Your best", pounds(best - value) + " to go",
                                    static_cast<double>(value) / static_cast<double>(best)};
    }
    const double share = 1.0 * wreckage.broken / std::max(1, wreckage.things);
    return {fmt::format("{:.0f}% wrecked", std::floor(share * 100)),
            fmt::format("{} of {}", wreckage.broken, wreckage.things), share};
}

std::string beats_a_minute(const SiteFrame& frame) {
    return compact(sim::day_shift::heartbeat(frame.world, frame.content));
}

void draw_heart(const SiteFrame& frame, Rect& row) {
    Ui& ui = frame.ui;
    const double swell = core::lerp(0.06, 0.24, frame.memory.flush) * frame.throb();
    ui.picture("shift_hud/heart", cut_left(row, 30, 2).centre(), {.scale = both(1 + swell)});
    Rect cell = cut_left(row, 34, 6);
    ui.text(cut_bottom(cell, 12), "BPM", frame.ink(Face::small, Tone::faint, Align::centre));
    const std::string beats = beats_a_minute(frame);
    ui.outside_text(cell, beats, frame.ink(Face::heading, Tone::plain, Align::centre));
}

void draw_meter(const SiteFrame& frame, const Meter& meter) {
    constexpr int notches = 5;
    Ui& ui = frame.ui;
    frame.backing(gauge_place);
    Rect rest = padded(gauge_place, 8, 4);
    if (frame.job == Job::shift) {
        draw_heart(frame, rest);
    }
    Rect caption = cut_top(rest, 20, 1);
    ui.text(cut_right(caption, ui.fonts().width(meter.remark, Face::small), 4), meter.remark,
            frame.ink(Face::small, meter.tone == Tone::plain ? Tone::faint : meter.tone));
    ui.outside_text(caption, meter.title, frame.ink(Face::label, meter.tone));
    const Rect bar = cut_top(rest, frame.is(HudLook::minimal) ? 7 : 13);
    const double glow = meter.tone == Tone::bad ? 0.35 * frame.throb() : 0;
    ui.bar(bar, meter.share, platform::mix(meter.colour, platform::white, glow));
    for (int notch = 1; notch < notches; ++notch) {
        const double x = std::round(bar.left + bar.width() * notch / notches);
        ui.painter().fill({x, bar.top, x + 1, bar.bottom}, palette::night.faded(0.6));
    }
    ui.outline(bar, meter.colour.shaded(0.6));
}

void type_meter(const SiteFrame& frame, const Meter& meter) {
    constexpr int marks = 30;
    Rect lines = hud::draw_order_paper(frame, gauge_place);
    const auto filled = static_cast<std::size_t>(saturate(meter.share) * marks);
    hud::draw_order_line(frame, lines, meter.title, meter.remark, frame.colour(meter.tone));
    frame.ui.text(cut_top(lines, 13), fmt::format("[{:.<{}}]", std::string(filled, '#'), marks),
                  {Face::receipt, frame.colour(meter.tone)});
    if (frame.job == Job::shift) {
        hud::draw_order_line(frame, lines, "Pulse", beats_a_minute(frame) + " bpm", palette::ink);
    }
}

/// What is to hand for the present client. It never says whether a drawer is the right one.
std::string progress_of_audit(const SiteFrame& frame) {
    if (const std::size_t left = frame.state.audit.folders.size(); left > 0) {
        return fmt::format("{} folder{} left", left, left == 1 ? "" : "s");
    }
    return frame.state.worker.drawer ? "Drawer " + letters_in_hand(frame) + " in hand" : "";
}

void draw_brief(const SiteFrame& frame) {
    constexpr std::string_view order = "DESTROY THE FILES OF";
    Ui& ui = frame.ui;
    const std::string& client = sim::day_shift::client_of(frame.world, frame.content);
    const std::string progress = progress_of_audit(frame);
    if (frame.is(HudLook::work_order)) {
        Rect lines = hud::draw_order_paper(frame, gauge_place);
        hud::draw_order_line(frame, lines, "Destroy the files of", "", palette::ink);
        hud::draw_order_line(frame, lines, "> " + client, "", palette::red_ink);
        hud::draw_order_line(frame, lines, progress, "", palette::ink);
        return;
    }
    frame.backing(gauge_place);
    Rect rest = padded(gauge_place, 8, 3);
    Rect caption = cut_top(rest, 14);
    ui.text(cut_right(caption, ui.fonts().width(progress, Face::small), 4), progress,
            frame.ink(Face::small, Tone::cool));
    ui.text(caption, order, frame.ink(Face::small, Tone::faint));
    ui.outside_text(rest, client,
                    frame.ink(ui.fitting_face(client, rest.width(), {Face::heading, Face::label}), Tone::money));
}

} // namespace

void draw_gauge(const SiteFrame& frame) {
    // The other two jobs' bars only repeat their figures.
    if (frame.is(HudLook::minimal) && frame.job != Job::shift && frame.job != Job::audit) {
        return;
    }
    const auto placed = frame.place(Part::gauge, gauge_place, hud::Standing::vital);
    if (frame.job == Job::audit) {
        draw_brief(frame);
    } else if (frame.is(HudLook::work_order)) {
        type_meter(frame, meter_of(frame));
    } else {
        draw_meter(frame, meter_of(frame));
    }
}

} // namespace meatslicer::view::site_hud
