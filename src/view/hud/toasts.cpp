#include "view/hud/toasts.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/mode_view.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using sim::EventKind;
using sim::PickupKind;

constexpr std::size_t most_toasts = 3;
constexpr double widest_detail = 420;
constexpr double fade_seconds = 0.2;

} // namespace

double Toasts::lifetime(const Toast& toast) {
    return toast.detail.empty() ? 1.6 : 3.2;
}

void Toasts::add(std::string title, std::string detail, platform::Color color, std::string icon) {
    const auto same = std::ranges::find(toasts_, title, &Toast::title);
    if (same != toasts_.end()) {
        same->age = std::min(same->age, fade_seconds);
        return;
    }
    toasts_.push_back({std::move(icon), std::move(title), std::move(detail), color});
    if (toasts_.size() > most_toasts) {
        toasts_.pop_front();
    }
}

void Toasts::add(const Card& card, std::string_view suffix) {
    add(fmt::format("{}{}", card.name, suffix), card.icon.starts_with("weapon/") ? card.flavour : card.effects,
        card.accent, card.icon);
}

void Toasts::announce_floor(const sim::World& world, const sim::Content& content) {
    const int last = sim::mode_of(world, content).final_floor;
    const std::string title = last == 0            ? fmt::format("Floor {}", world.floor)
                              : world.floor > last ? fmt::format("Overtime · floor {}", world.floor)
                                                   : fmt::format("Floor {} of {}", world.floor, last);
    add(title, content[sim::boss_of_floor(world, content, world.floor)].name + " is on shift", palette::brass);
}

void Toasts::hear_pickup(const sim::ModeRow& mode, const sim::Content& content, const sim::Event& event) {
    switch (event.pickup) {
    case PickupKind::item: {
        const int tier = static_cast<int>(event.amount);
        add(card_of(content, event.item, tier), tier > 1 ? " " + numeral(tier) : "");
        break;
    }
    case PickupKind::weapon: add(card_of(content, event.weapon)); break;
    case PickupKind::active: add(card_of(content, event.active)); break;
    default:
        if (view_of(mode).look_of(event.pickup, event.key).announced) {
            add(card_of(content, mode, event.pickup, event.key));
        }
    }
}

void Toasts::hear(const sim::World& world, const sim::Content& content, const sim::Event& event) {
    const auto boss_name = [&] { return event.boss ? content[event.boss].name : "The boss"; };
    switch (event.kind) {
    case EventKind::floor_began:
        // News of the last floor is stale, but what a pickup does is still worth reading.
        std::erase_if(toasts_, [](const Toast& toast) { return toast.detail.empty(); });
        announce_floor(world, content);
        break;
    case EventKind::picked_up: hear_pickup(sim::mode_of(world, content), content, event); break;
    case EventKind::perk_taken:
        add(card_of(content, event.perk, 1).name, "", palette::fresh, "perk/" + content[event.perk].id);
        break;
    case EventKind::item_maxed:
        add(content[event.item].name + " MAX", "Paid out as score and XP.", palette::brass,
            "item/" + content[event.item].id);
        break;
    case EventKind::shield_down: add("Shield down", "", palette::frost, "ui/shield"); break;
    case EventKind::ran_dry: add("Out of ammo", "", palette::alarm, "pickup/ammo"); break;
    case EventKind::revived: add("Death cheated", "", palette::alarm, "ui/heart"); break;
    case EventKind::boss_enraged: add(boss_name() + " is enraged", "", palette::alarm, "ui/skull"); break;
    case EventKind::boss_phase: add(boss_name() + " changes tactics", "", palette::alarm, "ui/skull"); break;
    case EventKind::boss_died: add(boss_name() + " butchered", "", palette::brass, "ui/skull"); break;
    case EventKind::stairs_opened: add("The hatch is open", "", palette::bone); break;
    case EventKind::secret_found: add("Secret found", "", palette::teal); break;
    case EventKind::active_ready:
        if (const sim::ActiveRef active = event.active) {
            add(content[active].name + " ready", "", palette::frost, "active/" + content[active].id);
        }
        break;
    case EventKind::refused:
        add(event.pickup == PickupKind::active ? "Not ready" : "You cannot take that yet", "", palette::alarm);
        break;
    case EventKind::door_locked: add(std::string(view_of(world, content).terms().locked), "", palette::alarm); break;
    case EventKind::room_cleared:
        if (world.streak > 1) {
            add(fmt::format("Flawless ×{}", world.streak), "", palette::fresh);
        }
        break;
    default: break;
    }
}

void Toasts::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    for (Toast& toast : toasts_) {
        toast.age += world.phase == sim::Phase::playing ? sim::dt : 0;
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.age > lifetime(toast); });
    for (const sim::Event& event : events) {
        hear(world, content, event);
    }
}

std::vector<Rect> Toasts::draw(Ui& ui) const {
    std::vector<Rect> boxes;
    double top = 52;
    for (const Toast& toast : toasts_) {
        const double presence = eased(std::min(toast.age, lifetime(toast) - toast.age), fade_seconds);
        const double icon_width = toast.icon.empty()                  ? 0
                                  : toast.icon.starts_with("weapon/") ? 50
                                  : toast.detail.empty()              ? 22
                                                                      : 34;
        const double words_width = std::max(ui.fonts().width(toast.title, Face::label),
                                            std::min(ui.fonts().width(toast.detail, Face::small), widest_detail));
        const double detail_height = ui.paragraph_height(toast.detail, Face::small, words_width);
        const double width = words_width + (icon_width > 0 ? icon_width + 6 : 0) + 24;
        const Rect box = Rect::sized(std::round((core::canvas_size.x - width) / 2), top, width, 30 + detail_height);
        const auto faded = ui.painter().fade(presence);
        const auto sliding = ui.painter().shift({0, std::round(-10 * (1 - presence))});
        ui.panel(box, Surface::plate);
        Rect rest = padded(box, 12, 5);
        if (icon_width > 0) {
            ui.picture_within(toast.icon, cut_left(rest, icon_width, 6));
        }
        const Align align = icon_width > 0 ? Align::left : Align::centre;
        ui.text(cut_top(rest, 19), toast.title, {Face::label, toast.color, align});
        ui.paragraph(rest, toast.detail, {Face::small, palette::bone, align});
        top = box.bottom + 2;
        boxes.push_back(box);
    }
    return boxes;
}

} // namespace meatslicer::view::hud
