// What the keys would do now, at the butcher's feet.
#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/modes/day_shift/names.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

using sim::day_shift::Offer;
using sim::day_shift::StationKind;

constexpr double longest_name = 150;
constexpr double refusal_seconds = 1.2;
constexpr double row_height = 22;

std::string_view chore_at(StationKind kind) {
    constexpr core::EnumMap<StationKind, std::string_view> chores{
        {"Do the spreadsheet", "Make copies", "Pull staples", "Trim paper", "Open bags", "Check the archive"}};
    return chores[kind];
}

Cue cue_to_work(const SiteFrame& frame, int station) {
    if (frame.state.office.workplaces[station].backlog <= 0) {
        return {{}, "No work here yet", palette::ash};
    }
    const StationKind kind = frame.site.stations[station].kind;
    return {{frame.buttons().search}, fmt::format("{} · {}", chore_at(kind), pounds(frame.rules.shift.wages[kind]))};
}

std::optional<Cue> cue_of(const SiteFrame& frame, const Offer& offer) {
    const auto cue = [&frame](std::string words) { return Cue{{frame.buttons().search}, std::move(words)}; };
    // In the thick of a spree there is always something to hand, and nobody is asking.
    const bool is_busy =
        frame.state.worker.swing || frame.state.wreckage.combo > 0 || !frame.state.audit.folders.empty();
    switch (offer.kind) {
    case Offer::Kind::work: return cue_to_work(frame, offer.index);
    case Offer::Kind::mount: return is_busy ? std::nullopt : std::optional(cue("Ride"));
    case Offer::Kind::dismount: return cue("Get off");
    case Offer::Kind::lift: {
        const sim::ThingRef thing = frame.world.room().bodies.list[offer.index].thing;
        if (is_busy || !thing) {
            return std::nullopt;
        }
        return cue("Pick up: " + frame.ui.fonts().shortened(frame.content[thing].name, Face::strong, longest_name));
    }
    case Offer::Kind::put_down: return cue(frame.state.worker.drawer ? "Tip it out" : "Put down");
    case Offer::Kind::pull_drawer: {
        const auto letters = sim::day_shift::letters_of(frame.state.audit.cabinets[offer.index]);
        return cue(fmt::format("Pull drawer {}–{}", letters.first, letters.last));
    }
    case Offer::Kind::return_drawer: return cue("Put it back");
    case Offer::Kind::none:
    case Offer::Kind::get_up:
    case Offer::Kind::shred: break;
    }
    return std::nullopt;
}

std::vector<Cue> cues_at_hand(const SiteFrame& frame) {
    const sim::day_shift::Worker& worker = frame.state.worker;
    const Offer offer = sim::day_shift::offer_at_hand(frame.world, frame.content);
    std::vector<Cue> cues;
    if (frame.memory.refusal_age < refusal_seconds &&
        (offer.kind == Offer::Kind::put_down || offer.kind == Offer::Kind::dismount)) {
        cues.push_back({{}, "No room here", palette::alarm});
    } else if (std::optional<Cue> cue = cue_of(frame, offer)) {
        cues.push_back(std::move(*cue));
    }
    if (worker.carried || worker.drawer) {
        cues.push_back({{frame.buttons().fire}, "Throw"});
    }
    return cues;
}

/// After a futile blow: the tool that would do, and how to take it out.
std::array<Cue, 2> advice(const SiteFrame& frame) {
    constexpr int count = core::enum_count<Tool>();
    const Memory::Futility& futility = frame.memory.futility;
    const Buttons& buttons = frame.buttons();
    const int steps = (static_cast<int>(futility.better) - static_cast<int>(frame.state.worker.tool) + count) % count;
    const std::optional<platform::Control> key = key_of(buttons, futility.better);
    const std::optional<platform::Control> toward = steps <= count / 2 ? buttons.next : buttons.previous;
    return {Cue{{}, fmt::format("Useless on {}. Try", core::name_of(futility.material)), palette::alarm},
            Cue{{key ? key : toward}, std::string(words::tool_names[futility.better]), palette::fresh}};
}

} // namespace

void draw_prompts(const SiteFrame& frame) {
    constexpr double below_butcher = 54;
    constexpr double above_butcher = -76;
    const Vec2 butcher = frame.butcher();
    const Rect bounds{4, plan_place.bottom, whole_canvas.right - 4, frame.foot() - belt_height - 10};
    // Near the belt they go over his head.
    const double step = butcher.y + below_butcher + 2 * row_height > bounds.bottom ? -row_height : row_height;
    Vec2 centre = butcher + Vec2{0, step > 0 ? below_butcher : above_butcher};
    centre.y = std::clamp(centre.y, bounds.top, bounds.bottom - row_height / 2);
    const auto draw_row = [&](std::span<const Cue> cues) {
        const Vec2 half{std::round(width_of(frame, cues) / 2), row_height / 2};
        Rect row = Rect::around(centre, half);
        row = kept_inside(row, {bounds.left, row.top, bounds.right, row.bottom});
        draw_shade(frame.ui.painter(), padded(row, -4, 2));
        draw_cues(frame, row, cues);
        centre.y += step;
    };
    if (const double age = frame.memory.futility.age; age < advice_seconds) {
        const auto leaving = frame.ui.painter().fade(eased(advice_seconds - age, 0.3));
        draw_row(advice(frame));
    }
    if (const std::vector<Cue> cues = cues_at_hand(frame); !cues.empty()) {
        draw_row(cues);
    }
}

} // namespace meatslicer::view::site_hud
