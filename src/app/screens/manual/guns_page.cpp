// The page of a butcher who keeps every gun that he finds.
#include "app/screens/manual/page.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <fmt/format.h>

namespace meatslicer::app::manual {
namespace {

void draw_gun_controls(Context& context, Rect& area) {
    std::vector<view::Hint> hints{{bound_to(context, gun_actions), "Choose"},
                                  {bound_to(context, cycling_actions), "Previous and next"},
                                  {bound_to(context, Action::swap), "Reload"}};
    std::erase_if(hints, [](const view::Hint& hint) { return hint.controls.empty(); });
    context.ui.hints(cut_top(area, 28, 4), hints, Align::centre, palette::ink);
}

Entry gun_entry(const Sources& sources, sim::WeaponRef gun, int slot) {
    const view::Card card = view::card_of(sources.content, gun);
    const sim::WeaponRow& row = sources.content[gun];
    const int held = sources.player != nullptr ? sim::slot_of(*sources.player, gun) : -1;
    const bool is_found = held >= 0 && sources.player->arms.bandolier.guns[held].found;
    const char* trait = row.heat == sim::Heat::fire     ? ". Fire, which some enemies shrug off"
                        : row.heat == sim::Heat::plasma ? ". Burns even the fireproof"
                        : row.pierces_all               ? ". Pierces every enemy in line"
                                                        : "";
    return {.picture = card.icon,
            .name = fmt::format("{}  {}", slot + 1, card.name),
            .text = card.effects + trait,
            .note = slot > 0 ? fmt::format("floor {}", row.handling.first_floor) : "at the start",
            .aside = card.flavour,
            .held = is_found ? std::optional<std::string>("") : std::nullopt};
}

} // namespace

Page guns_page(const Sources& sources, const sim::ButcherRow& butcher) {
    Page page{.tab = "Guns",
              .title = butcher.name + "'s guns",
              .lead = "The first fight of a gun's floor yields it. Items work on them all, and cuts on none. The "
                      "crosshair turns red while a shot would land.",
              .picture_size = 60,
              .diagram = draw_gun_controls};
    for (int slot = 0; slot < std::ssize(butcher.guns); ++slot) {
        page.entries.push_back(gun_entry(sources, butcher.guns[slot], slot));
    }
    const sim::WeaponRow& first = sources.content[butcher.guns.front()];
    page.entries.push_back({"pickup/ammo", "Ammo",
                            "A plain box goes to the gun in hand. Where others would find a weapon, you find two "
                            "boxes tagged for your emptiest gun."});
    page.entries.push_back({"pickup/backpack", "Backpacks", "Each adds a full reserve to every gun, and room for it."});
    if (first.handling.pocket_rounds > 0) {
        page.entries.push_back({"weapon/bandolier", "Running dry",
                                fmt::format("The {} comes out. With no reserve it loads {} rounds from your pockets, "
                                            "slowly.",
                                            first.name, first.handling.pocket_rounds)});
    }
    return page;
}

} // namespace meatslicer::app::manual
