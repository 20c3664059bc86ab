// The left edge: what the office is doing to the butcher, and the report of what he did to it.
#include "view/modes/day_shift/hud/incident_report.hpp"
#include "view/modes/day_shift/hud/office_hours.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

using sim::day_shift::NuisanceKind;

/// Narrow enough to leave a station's close-up clear.
constexpr Rect notes_place{2, 72, 196, 300};
constexpr double note_height = 46;
constexpr double news_seconds = 4;
/// For how long a nuisance is still shown once it is over.
constexpr double afterglow = 2;
/// For how long a report stays once it is printed.
constexpr double reading_seconds = 6;

struct Mail {
    std::string_view sender;
    std::string_view words;
};

constexpr auto mails = std::to_array<Mail>({{"Facilities", "Whose is the blue van?"},
                                            {"RE: Keith", "Not mine."},
                                            {"RE: RE: Pam", "Why am I on this list?"},
                                            {"RE: RE: RE: Keith", "Please remove me too."},
                                            {"RE: RE: RE: RE: Clive", "STOP REPLYING TO ALL"},
                                            {"RE: RE: RE: RE: RE: Pam", "Agreed, Clive."},
                                            {"Automatic reply: Denise", "I am away until March."}});

/// Each lands on the last, and leaves only its message showing.
void draw_mails(const SiteFrame& frame, Rect& column, double share) {
    constexpr double height = 34;
    constexpr double pitch = 19;
    Ui& ui = frame.ui;
    const double arrived = share * mails.size();
    const std::size_t count = std::min(mails.size(), static_cast<std::size_t>(arrived) + 1);
    const Rect pile = cut_top(column, height + pitch * static_cast<double>(count - 1), 4);
    for (std::size_t index = 0; index < count; ++index) {
        const double place = static_cast<double>(index);
        const double landing = 1 - eased(arrived - place, 0.3);
        const Vec2 corner{pile.left + std::round(8 * scattered(place) - 30 * landing), pile.top + pitch * place};
        const Rect card = Rect::sized(std::max(0.0, corner.x), corner.y, pile.width() - 8, height);
        frame.tag(card);
        Rect rest = padded(card, 6, 3);
        if (index + 1 == count) {
            ui.picture(sign_of(NuisanceKind::reply_all), cut_right(rest, 24).centre());
            ui.outside_text(cut_bottom(rest, 13), mails[index].sender, {Face::small, palette::red_ink});
        }
        ui.text(cut_top(rest, 14), mails[index].words, {Face::small, palette::ink});
    }
}

/// It reads on as the nuisance wears on.
hud::Note note_of(NuisanceKind kind, double age, double share) {
    constexpr auto tube = std::to_array<std::string_view>(
        {"Facilities have been told.", "Facilities have opened a ticket.", "Facilities have closed the ticket."});
    constexpr auto fish = std::to_array<std::string_view>(
        {"Somebody has put it in the microwave.", "It is mackerel.", "They have given it another minute."});
    constexpr auto telephone = std::to_array<std::string_view>(
        {"Somebody will get that.", "Surely somebody will get that.", "Nobody is getting that."});
    constexpr double seconds_a_ring = 2;
    if (kind == NuisanceKind::tube) {
        return {sign_of(kind), "That tube again", std::string(staged(tube, share)), palette::frost};
    }
    if (kind == NuisanceKind::fish) {
        return {sign_of(kind), "Is that fish?", std::string(staged(fish, share)), palette::fresh};
    }
    std::string rings = "Ring";
    for (int ring = 1; ring <= std::min(3.0, age / seconds_a_ring); ++ring) {
        rings += " ring";
    }
    return {sign_of(kind), rings, std::string(staged(telephone, share)), palette::alarm};
}

void draw_nuisance(const SiteFrame& frame, Rect& column) {
    const NuisanceKind kind = frame.memory.nuisance.kind;
    const double age = frame.memory.nuisance_age;
    const double lasts = std::max(frame.rules.rage.nuisances[kind].lasts, sim::dt);
    Painter& painter = frame.ui.painter();
    const auto shown = painter.fade(presence(age, lasts + afterglow));
    if (kind == NuisanceKind::reply_all) {
        draw_mails(frame, column, age / lasts);
        return;
    }
    const ArenaOptions& comfort = frame.options.comfort;
    const bool is_at_it = age < lasts && std::fmod(age, 1) < 0.4;
    const auto flickering = painter.fade(kind == NuisanceKind::tube && is_at_it ? 1 - 0.3 * comfort.flashes : 1);
    const double rattle = kind == NuisanceKind::telephone && is_at_it ? 3 * pulse(age, 12) * comfort.shake : 0;
    const auto rattling = painter.shift({std::round(rattle), 0});
    hud::draw_note(frame, cut_top(column, note_height, 4), note_of(kind, std::min(age, lasts), age / lasts));
}

} // namespace

void draw_notes(const SiteFrame& frame) {
    constexpr double pile_height = 150;
    const Memory& memory = frame.memory;
    const bool has_nuisance = memory.nuisance_age < frame.rules.rage.nuisances[memory.nuisance.kind].lasts + afterglow;
    const bool has_news = memory.news_age < news_seconds;
    if (!has_nuisance && !has_news) {
        return;
    }
    Rect column = notes_place;
    const double nuisance_height = memory.nuisance.kind == NuisanceKind::reply_all ? pile_height : note_height;
    column.bottom = column.top + (has_nuisance ? nuisance_height : 0) + (has_news ? note_height : 0);
    const auto placed = frame.place(Part::notes, column, hud::Standing::news);
    if (has_nuisance) {
        draw_nuisance(frame, column);
    }
    if (has_news) {
        const auto shown = frame.ui.painter().fade(presence(memory.news_age, news_seconds));
        hud::draw_note(frame, cut_top(column, note_height), memory.news);
    }
}

void draw_report(const SiteFrame& frame) {
    constexpr double most_seconds_a_line = 0.22;
    constexpr double leaving_seconds = 0.4;
    const sim::day_shift::Office& office = frame.state.office;
    const double age = frame.memory.report_age;
    const double left = report_printing_seconds + reading_seconds - age;
    if (office.incidents.empty() || office.is_melting_down() || left <= 0) {
        return;
    }
    const sim::day_shift::Incident& incident = office.incidents.back();
    const double time_left = frame.state.time_left + seconds_since(frame.world, incident.began);
    const IncidentReport report(
        frame.content, incident.bill,
        fmt::format("No. {}, at {}", office.incidents.size(), time_of_day(frame.rules, time_left)),
        frame.foot() - notes_place.bottom);
    if (report.line_count() == 0) {
        return;
    }
    // The paper jerks up by a line, and then that line is printed.
    const double lines = age / std::min(most_seconds_a_line, report_printing_seconds / report.line_count());
    const int printed = std::min(static_cast<int>(lines), report.line_count());
    const double height = core::lerp(report.height(printed), report.height(printed + 1), eased(lines - printed, 0.5));
    const Vec2 corner{notes_place.left + 4, frame.foot() - std::round(height)};
    const auto placed =
        frame.place(Part::report, Rect::sized(corner.x, corner.y, IncidentReport::width, height), hud::Standing::news);
    Painter& painter = frame.ui.painter();
    const auto torn_off = painter.shift({std::round((eased(left, leaving_seconds) - 1) * IncidentReport::width), 0});
    const auto thinned = painter.fade(core::lerp(1, 0.5, frame.thinned));
    report.draw(frame.ui, corner, printed);
}

} // namespace meatslicer::view::site_hud
