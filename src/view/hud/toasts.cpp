#include "view/hud/toasts.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"
#include "view/modes/mode_view.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using sim::EventKind;
using sim::PickupKind;

constexpr std::size_t most_toasts = 3;
constexpr double fade_seconds = 0.2;

Note brief(std::string title, platform::Color color, std::string icon = {}) {
    return {std::move(icon), std::move(title), {}, color};
}

Note note_of(const Card& card, const std::string& suffix = {}) {
    return {card.icon, card.name + suffix, card.icon.starts_with("weapon/") ? card.flavour : card.effects, card.accent};
}

std::optional<Note> news_of_pickup(const sim::World& world, const sim::Content& content, const sim::Event& event) {
    const sim::ModeRow& mode = sim::mode_of(world, content);
    switch (event.pickup) {
    case PickupKind::item: {
        const int tier = static_cast<int>(event.amount);
        const double power = sim::quirk_power(world, content, world.players[std::max(0, event.player)]);
        return note_of(card_of(content, event.item, tier, power), tier > 1 ? " " + numeral(tier) : "");
    }
    case PickupKind::weapon: return note_of(card_of(content, event.weapon));
    case PickupKind::ammo:
        if (!event.weapon) {
            return std::nullopt;
        }
        return brief(fmt::format("+{:.0f} {} ammo", event.amount, content[event.weapon].name), palette::brass,
                     "pickup/ammo");
    case PickupKind::active: return note_of(card_of(content, event.active));
    default:
        if (!view_of(mode).look_of(event.pickup, event.key).announced) {
            return std::nullopt;
        }
        return note_of(card_of(content, mode, event.pickup, event.key));
    }
}

std::optional<Note> news_of_player(const sim::World& world, const sim::Content& content, const sim::Event& event) {
    switch (event.kind) {
    case EventKind::picked_up: return news_of_pickup(world, content, event);
    case EventKind::perk_taken:
        return brief(card_of(content, event.perk).name, palette::fresh, "perk/" + content[event.perk].id);
    case EventKind::item_maxed:
        return Note{"item/" + content[event.item].id, content[event.item].name + " is at its top tier",
                    "Paid out as score and XP.", palette::brass};
    case EventKind::shield_down: return brief("Shield down", palette::frost, "ui/shield");
    case EventKind::ran_dry: return brief("Out of ammo", palette::alarm, "pickup/ammo");
    case EventKind::revived: return brief("Death cheated", palette::alarm, "ui/heart");
    case EventKind::active_ready:
        if (!event.active) {
            return std::nullopt;
        }
        return brief(content[event.active].name + " ready", palette::frost, "active/" + content[event.active].id);
    case EventKind::refused:
        return brief(event.pickup == PickupKind::active ? "Not ready" : "You cannot take that yet", palette::alarm);
    case EventKind::joined: return brief("Clocked in", palette::fresh);
    case EventKind::left: return brief("Clocked out", palette::bone);
    case EventKind::fell:
        return Note{"ghost/ready_0", "Gave up the ghost", "A friend can raise them, for half their own hearts.",
                    palette::alarm};
    case EventKind::raised: return brief("Back on shift", palette::fresh, "ui/heart");
    default: return std::nullopt;
    }
}

std::optional<Note> news_of_run(const sim::World& world, const sim::Content& content, const sim::Event& event) {
    const auto boss_name = [&] { return event.boss ? content[event.boss].name : "The boss"; };
    switch (event.kind) {
    case EventKind::boss_enraged: return brief(boss_name() + " is enraged", palette::alarm, "ui/skull");
    case EventKind::boss_phase: return brief(boss_name() + " changes tactics", palette::alarm, "ui/skull");
    case EventKind::boss_died: return brief(boss_name() + " butchered", palette::brass, "ui/skull");
    case EventKind::stairs_opened: {
        const auto hatches = std::ranges::count(world.room().pickups, PickupKind::stairs, &sim::Pickup::kind);
        return brief(hatches > 1 ? "Choose your hatch" : "The hatch is open", palette::bone);
    }
    case EventKind::secret_found: return brief("Secret found", palette::teal);
    case EventKind::door_locked: return brief(std::string(view_of(world, content).terms().locked), palette::alarm);
    case EventKind::room_cleared:
        if (world.streak <= 1) {
            return std::nullopt;
        }
        return brief(fmt::format("Flawless ×{}", world.streak), palette::fresh);
    default: return std::nullopt;
    }
}

std::optional<Note> news_of(const sim::World& world, const sim::Content& content, const sim::Event& event) {
    std::optional<Note> news = view_of(world, content).news_of(world, content, event);
    news = news ? news : news_of_player(world, content, event);
    if (!news) {
        return news_of_run(world, content, event);
    }
    news->player = world.is_shared() ? event.player : sim::nobody;
    return news;
}

} // namespace

void draw_note(const HudFrame& frame, Rect box, const Note& note) {
    Ui& ui = frame.ui;
    constexpr double title_height = 16;
    constexpr double line_height = 12;
    constexpr double mark_size = 14;
    const bool is_marked = frame.world.is_shared() && note.player != sim::nobody;
    const double margins = 19 + (is_marked ? mark_size + 2 : 0);
    const double icon_width = note.icon.empty()                  ? 0
                              : note.icon.starts_with("weapon/") ? 48
                                                                 : std::min(32.0, box.height() - 4);
    const double words_width =
        std::max(ui.fonts().width(note.title, Face::label), ui.fonts().width(note.detail, Face::small));
    box.right = std::min(box.right, box.left + margins + icon_width + std::ceil(words_width) + 4);
    frame.plate(box);
    ui.painter().fill({box.left + 1, box.top + 2, box.left + 4, box.bottom - 2}, note.color);
    Rect rest = padded(box, 7, 2);
    if (is_marked) {
        draw_player_mark(ui, note.player, cut_left(rest, mark_size, 2).centre(), mark_size);
    }
    if (!note.icon.empty()) {
        draw_icon(ui, cut_left(rest, icon_width, 2), note.icon);
    }
    rest.left += 3;
    std::vector<std::string_view> lines = ui.fonts().wrap(note.detail, Face::small, rest.width());
    if (lines.size() > 2) {
        // The second line takes all that is left, and ends in an ellipsis.
        lines = {lines[0], std::string_view(note.detail).substr(lines[1].data() - note.detail.data())};
    }
    rest.top += std::floor((rest.height() - title_height - line_height * static_cast<double>(lines.size())) / 2);
    ui.text(cut_top(rest, title_height), note.title, frame.style(Face::label, note.color));
    for (const std::string_view line : lines) {
        ui.outside_text(cut_top(rest, line_height), line, frame.style(Face::small, palette::bone));
    }
}

void Toasts::add(Note note) {
    const auto same = std::ranges::find_if(toasts_, [&note](const Toast& toast) {
        return toast.note.title == note.title && toast.note.player == note.player;
    });
    double age = 0;
    if (same != toasts_.end()) {
        age = std::min(same->age, fade_seconds);
        toasts_.erase(same);
    }
    toasts_.push_front({std::move(note), age});
    if (toasts_.size() > most_toasts) {
        toasts_.pop_back();
    }
}

void Toasts::announce_floor(const sim::World& world, const sim::Content& content) {
    const int last = sim::mode_of(world, content).final_floor;
    const std::string title = last == 0            ? fmt::format("Floor {}", world.floor)
                              : world.floor > last ? fmt::format("Overtime · floor {}", world.floor)
                                                   : fmt::format("Floor {} of {}", world.floor, last);
    add({{}, title, content[sim::boss_of_floor(world, content, world.floor)].name + " is on shift", palette::brass});
}

void Toasts::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    for (Toast& toast : toasts_) {
        const bool waits = !toast.is_brief() && &toast != &toasts_.front();
        toast.age += world.phase == sim::Phase::playing && !waits ? sim::dt : 0;
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.age > toast.lifetime(); });
    for (const sim::Event& event : events) {
        if (std::optional<Note> news = news_of(world, content, event)) {
            add(std::move(*news));
        } else if (event.kind == EventKind::floor_began) {
            // News of the last floor is stale, but what a pickup does is still worth reading.
            std::erase_if(toasts_, [](const Toast& toast) { return toast.is_brief(); });
            announce_floor(world, content);
        }
    }
}

void Toasts::draw(const HudFrame& frame) const {
    Ui& ui = frame.ui;
    const std::size_t shown = toasts_.size() > 1 && toasts_[0].is_brief() && toasts_[1].is_brief() ? 2 : 1;
    Rect rest = places::news;
    for (std::size_t index = 0; index < std::min(shown, toasts_.size()); ++index) {
        const Toast& toast = toasts_[index];
        const double presence = eased(std::min(toast.age, toast.lifetime() - toast.age), fade_seconds);
        const auto faded = ui.painter().fade(presence);
        const auto sliding = ui.painter().shift({0, std::round(-10 * (1 - presence))});
        draw_note(frame, cut_top(rest, places::news.height() / static_cast<double>(shown)), toast.note);
    }
}

} // namespace meatslicer::view::hud
