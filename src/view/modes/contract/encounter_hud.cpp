#include "view/modes/contract/encounter_hud.hpp"

#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/figures.hpp"
#include "view/modes/contract/encounter_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;
using sim::EncounterKind;
using sim::contract::Hindrance;

constexpr double reading_distance = 150;
/// From a station's footing to the middle of a label over it.
constexpr Vec2 overhead{0, -116};
constexpr Rect card_bounds{4, 50, 956, 592};

struct EncounterHud {
    const hud::HudFrame& frame;
    const sim::Encounter& encounter;
    const sim::EncounterRow& row = frame.content[encounter.row];
    Ui& ui = frame.ui;

    bool is_running() const { return encounter.stage == sim::EncounterStage::running; }
    Vec2 place_of(int station) const { return frame.on_screen(frame.world.room().props[station].area.centre()); }
    Vec2 headline() const { return frame.on_screen(frame.world.room().bounds.centre()) + Vec2{0, -186}; }

    void sign(Vec2 centre, std::string_view words, platform::Color colour) const {
        const Rect box = Rect::around(centre, {std::round(ui.fonts().width(words, Face::heading) / 2) + 12, 17});
        ui.panel(box, Surface::plate);
        ui.text(box, words, {Face::heading, colour, Align::centre});
    }

    void draw_prompt(int station) const {
        const sim::contract::Terms terms = sim::contract::terms_at(frame.world, frame.content, frame.player, station);
        if (terms.hindrance == Hindrance::spent || terms.hindrance == Hindrance::busy) {
            return;
        }
        const std::string deed = deed_at(frame.content, encounter, station, terms);
        const std::optional<platform::Control>& key = frame.buttons().search;
        const double key_width = key ? hud::prompt_width(frame, key) + 5 : 0;
        const Rect box = Rect::around(place_of(station) + overhead,
                                      {std::round((key_width + ui.fonts().width(deed, Face::label)) / 2) + 9, 14});
        ui.panel(box, Surface::tag);
        hud::draw_prompt(frame, key, {std::round(box.left + 7) + hud::prompt_width(frame, key) / 2, box.centre().y});
        ui.text({box.left + 7 + key_width, box.top, box.right, box.bottom}, deed,
                {Face::label, terms.hindrance == Hindrance::none ? palette::ink : palette::red_ink});
    }

    void draw_gauge() const {
        const Rect box = Rect::around(headline(), {130, 17});
        const Rect track = padded(box, 10, 9);
        const auto across = [&](double share) { return track.centre().x + share * track.width() / 2; };
        const double mark = sim::contract::slicer_mark(encounter, row);
        const double clock = std::max(0.0, encounter.clock - (1 - frame.options.fraction) * sim::dt);
        const double needle = across(sim::contract::slicer_needle(row, clock));
        ui.panel(box, Surface::plate);
        ui.painter().fill(track, palette::red_ink.shaded(0.6));
        ui.painter().fill({across(-mark), track.top, across(mark), track.bottom}, palette::fresh);
        ui.painter().fill({needle - 3, box.top + 2, needle + 3, box.bottom - 2}, palette::night);
        ui.painter().fill({needle - 1.5, box.top + 3, needle + 1.5, box.bottom - 3}, platform::white);
        sign(box.centre() - Vec2{184, 0}, fmt::format("Cuts {}", encounter.progress), palette::fresh);
        sign(box.centre() + Vec2{194, 0}, fmt::format("Misses {}", encounter.uses), palette::alarm);
    }

    void draw_scoreboard() const {
        constexpr double last_seconds = 4;
        if (row.kind == EncounterKind::slicer) {
            draw_gauge();
        } else if (row.kind == EncounterKind::scales) {
            sign(headline(), fmt::format("{} kg · pot {}", encounter.weight, encounter.pot), palette::brass);
        } else if (row.kind == EncounterKind::bells) {
            sign(headline(),
                 sim::contract::is_tune_playing(encounter, row)
                     ? "Watch and listen"
                     : fmt::format("Your turn: {} of {}", encounter.progress, row.count),
                 palette::brass);
        } else if (row.kind == EncounterKind::time_clock || row.kind == EncounterKind::drill) {
            const double left = std::max(0.0, sim::contract::time_allowed(frame.world, row) - encounter.clock);
            // On the wall, where it hides no enemy.
            if (row.kind == EncounterKind::time_clock) {
                sign(headline() + Vec2{150, -36}, fmt::format("Wave {} of {}", encounter.progress + 1, row.count),
                     palette::bone);
            }
            sign(headline() + Vec2{-130, -36}, fmt::format("{:.0f}", std::ceil(left)),
                 left < last_seconds ? palette::alarm : palette::brass);
        }
    }

    int nearest_station() const {
        const auto stations = std::span(frame.world.room().props).first(encounter.stations.size());
        const auto nearest = std::ranges::min_element(
            stations, {}, [&](const sim::Prop& prop) { return distance(prop.area.centre(), frame.player.position); });
        return static_cast<int>(nearest - stations.begin());
    }

    /// It keeps one place, clear of the doors, the stations and where one stands to work them.
    void draw_cards(int station) const {
        Rect subject = Rect::around(place_of(0), {});
        for (int index = 0; index < std::ssize(encounter.stations); ++index) {
            const Vec2 at = place_of(index);
            subject = {std::min(subject.left, at.x - 84), std::min(subject.top, at.y - 134),
                       std::max(subject.right, at.x + 84), std::max(subject.bottom, at.y + 96)};
        }
        std::vector<Rect> taken = frame.doors;
        for (const Card& card : cards_at(frame.world, frame.content, frame.player, station)) {
            const Rect box = place_card(ui, card, subject, card_bounds, taken);
            taken.push_back(box);
            const bool hides_player = frame.covers_a_player(box.inset(-10));
            const auto thinned = ui.painter().fade(hides_player ? 0.6 : 1);
            draw_card(ui, card, box);
            hud::mark_card(frame, box);
        }
    }

    double gap_to_stations() const {
        return distance(place_of(nearest_station()), frame.on_screen(frame.player.position));
    }

    void draw_cards_if_near() const {
        const int nearest = nearest_station();
        const bool is_near = within(place_of(nearest), frame.on_screen(frame.player.position), reading_distance);
        const bool is_open = encounter.stage == sim::EncounterStage::waiting && !encounter.stations[nearest].spent;
        const bool offer_is_up = std::ranges::any_of(frame.world.players, [&](const sim::Player& player) {
            return hud::nearest_offer(frame.world, player) != nullptr;
        });
        if (is_near && is_open && frame.world.room().cleared && !offer_is_up) {
            draw_cards(nearest);
        }
    }
};

} // namespace

void draw_encounter_hud(const hud::HudFrame& frame) {
    const sim::Encounter* encounter = sim::contract::encounter_here(frame.world);
    if (encounter == nullptr) {
        return;
    }
    if (const EncounterHud all{frame, *encounter}; all.is_running()) {
        all.draw_scoreboard();
    }
    // A station has one prompt, and the room one set of cards, for whoever is nearest.
    std::vector<std::pair<double, int>> by_nearness;
    for (const sim::Player& player : frame.world.players) {
        if (player.is_standing()) {
            by_nearness.emplace_back(EncounterHud{frame.of(player), *encounter}.gap_to_stations(), player.index);
        }
    }
    std::ranges::sort(by_nearness);
    std::vector<int> prompted;
    for (const auto& [gap, index] : by_nearness) {
        const hud::HudFrame own = frame.of(frame.world.players[index]);
        const std::optional<int> station = sim::contract::station_at_hand(own.world, own.content, own.player);
        if (station && std::ranges::count(prompted, *station) == 0) {
            prompted.push_back(*station);
            EncounterHud{own, *encounter}.draw_prompt(*station);
        }
    }
    if (!by_nearness.empty()) {
        EncounterHud{frame.of(frame.world.players[by_nearness.front().second]), *encounter}.draw_cards_if_near();
    }
}

} // namespace meatslicer::view
