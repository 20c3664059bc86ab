// How an event's outcome is shown: in the room, and in the news.
#include "view/effects/reactions.hpp"

#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/contract/contract_view.hpp"
#include "view/modes/contract/encounter_words.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::EncounterKind;
using sim::EventKind;

/// From a station's footing to the middle of its picture.
constexpr Vec2 waist{0, -40};
constexpr Vec2 up{0, -1};

void show_work(Effects& effects, EncounterKind kind, const sim::Event& event) {
    const Vec2 at = event.position + waist;
    switch (kind) {
    case EncounterKind::vending:
    case EncounterKind::lockers:
    case EncounterKind::cage:
        effects.sparks(at + Vec2{0, 30}, hue::spark, {8, 260, up, 1.4}, Cause::world);
        effects.smoke(event.position + Vec2{0, 14}, hue::dust, 20, {4, 120}, Cause::world);
        effects.screen.shake(0.3);
        break;
    case EncounterKind::mincer:
        if (event.amount != sim::contract::hook_note) {
            effects.gibs(at, 1, {7, 260, {-1, 0.6}, 0.7});
            effects.drops(at, hue::blood, {14, 300, up, 1.2});
        }
        break;
    case EncounterKind::curse: effects.smoke(at, hue::bile.faded(0.4), 34, {10, 170}, Cause::world); break;
    case EncounterKind::bells: effects.wave(at, 64, hue::gold, Cause::world); break;
    case EncounterKind::slicer: effects.sparks(at, hue::spark, {7, 340, {1, -0.5}, 0.5}, Cause::world); break;
    case EncounterKind::break_room:
        if (event.amount == sim::contract::post::whetstone) {
            effects.sparks(at, hue::spark, {18, 380, {1, -0.7}, 0.5}, Cause::world);
        }
        break;
    default: break;
    }
}

std::optional<hud::Note> note_of_secret(const sim::World& world, const sim::Content& content) {
    const sim::SecretRef secret =
        sim::contract::secret_of_floor(content, sim::mode_of(world, content), world.seed, world.floor);
    if (!secret || world.room().type != sim::RoomType::secret) {
        return std::nullopt;
    }
    return hud::Note{{}, content[secret].name, content[secret].text, palette::teal};
}

} // namespace

void ContractView::react(const Reaction& reaction, const sim::Event& event) const {
    if (!event.encounter) {
        return;
    }
    Effects& effects = reaction.effects;
    const Vec2 at = event.position + waist;
    switch (event.kind) {
    case EventKind::station_worked: show_work(effects, reaction.content[event.encounter].kind, event); break;
    case EventKind::encounter_won:
    case EventKind::pledge_due:
        effects.wave(at, 110, hue::gold, Cause::world);
        effects.motes(effects.art.star, at, 44, hue::gold, 12, Cause::world);
        if (event.amount > 0) {
            effects.text.say(fmt::format("+{:.0f} SCRAPS", event.amount), at, palette::brass);
        }
        break;
    case EventKind::encounter_lost:
        effects.smoke(at, hue::smoke, 28, {8, 130, up, 1.2}, Cause::world);
        effects.screen.shake(0.45);
        break;
    default: break;
    }
}

std::optional<hud::Note> ContractView::news_of(const sim::World& world, const sim::Content& content,
                                               const sim::Event& event) const {
    if (!event.encounter) {
        return event.kind == EventKind::room_entered ? note_of_secret(world, content) : std::nullopt;
    }
    const sim::EncounterRow& row = content[event.encounter];
    const sim::Encounter& wager = sim::contract::state_of(world).encounter;
    const std::string weighing =
        row.kind == EncounterKind::scales ? fmt::format("{} kg, after {}. ", wager.weight, wager.last_weight) : "";
    switch (event.kind) {
    case EventKind::refused: return hud::Note{{}, "You cannot do that yet", {}, palette::alarm};
    case EventKind::encounter_won: return hud::Note{icon_of(row), row.name, row.won_text, palette::fresh};
    case EventKind::encounter_lost: return hud::Note{icon_of(row), row.name, weighing + row.lost_text, palette::alarm};
    case EventKind::pledge_due: return hud::Note{icon_of(row), row.name, row.due_text, palette::fresh};
    default: return std::nullopt;
    }
}

} // namespace meatslicer::view
