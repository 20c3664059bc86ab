#include "app/screens/holdings.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iterator>

namespace meatslicer::app {
namespace {

constexpr double printed_slot = 34;
/// So that a count plainly belongs to the icon above it.
constexpr double row_gap = 3;
/// Any narrower and neighbouring counts would run together.
constexpr double least_counted_slot = 24;

std::string tier_count(int tier) {
    return tier > 1 ? view::numeral(tier) : "";
}

std::string stack_count(int stacks) {
    return stacks > 1 ? fmt::format("×{}", stacks) : "";
}

template <class Row>
view::Card card_for(const sim::Content& content, std::string_view kind, const std::string& id) {
    return {.icon = fmt::format("{}/{}", kind, id), .name = name_for<Row>(content, id)};
}

struct Grid {
    Vec2 slot;
    int columns = 1;
    double height = 0;
    bool counted = false;
};

Grid grid_of(double width, double slot, std::span<const HeldCard> holdings) {
    const bool counted = slot >= least_counted_slot &&
                         std::ranges::any_of(holdings, [](const HeldCard& held) { return !held.count.empty(); });
    const Vec2 size{slot, slot + (counted ? view::count_height + row_gap : 0)};
    const int columns = std::max(1, static_cast<int>(width / slot));
    return {size, columns, size.y * std::ceil(static_cast<double>(holdings.size()) / columns), counted};
}

view::Card card_of_guns(const sim::Content& content, const sim::Bandolier& bandolier) {
    std::vector<std::string> stock;
    for (const sim::Gun& gun : bandolier.guns) {
        if (const sim::WeaponRow& row = content[gun.weapon]; gun.found) {
            stock.push_back(row.magazine > 0 ? fmt::format("{}\u00a0{}", row.name,
                                                           gun.loaded + static_cast<std::int64_t>(gun.reserve))
                                             : row.name);
        }
    }
    return {.icon = "weapon/bandolier",
            .name = fmt::format("{} of {} guns", stock.size(), bandolier.guns.size()),
            .kind = "Rounds in all",
            .effects = fmt::format("{}", fmt::join(stock, ", "))};
}

} // namespace

std::vector<HeldCard> Holdings::all() const {
    std::vector<HeldCard> all;
    std::ranges::copy_if(recipes, std::back_inserter(all),
                         [](const HeldCard& held) { return held.card.result.empty(); });
    all.insert(all.end(), arms.begin(), arms.end());
    all.insert(all.end(), items.begin(), items.end());
    all.insert(all.end(), perks.begin(), perks.end());
    return all;
}

Holdings holdings_of(const sim::World& world, const sim::Player& player, const sim::Content& content) {
    const double power = sim::quirk_power(world, content, player);
    Holdings holdings;
    holdings.arms.push_back({view::card_of(content, sim::sidearm_of(player, content))});
    if (player.arms.bandolier.is_worn()) {
        holdings.arms.push_back({card_of_guns(content, player.arms.bandolier)});
    } else if (player.arms.special) {
        holdings.arms.push_back({view::card_of(content, player.arms.special)});
    }
    if (player.arms.active) {
        holdings.arms.push_back({view::card_of(content, player.arms.active)});
    }
    for (const sim::OwnedItem& owned : player.items) {
        holdings.items.push_back({view::card_of(content, owned, power), tier_count(owned.tier)});
    }
    for (const sim::OwnedPerk& owned : player.perks) {
        holdings.perks.push_back({view::card_of(content, owned, power), stack_count(owned.stacks)});
    }
    for (const sim::RecipeRef recipe : player.recipes) {
        holdings.recipes.push_back({view::card_of(content, recipe, &player, power)});
    }
    return holdings;
}

Holdings holdings_of(const storage::RunBuild& build, const sim::Content& content) {
    Holdings holdings;
    holdings.arms.push_back({card_for<sim::WeaponRow>(content, "weapon", build.weapon)});
    if (!build.active.empty()) {
        holdings.arms.push_back({card_for<sim::ActiveRow>(content, "active", build.active)});
    }
    for (const storage::HeldRow& item : build.items) {
        holdings.items.push_back({card_for<sim::ItemRow>(content, "item", item.id), tier_count(item.count)});
    }
    for (const storage::HeldRow& perk : build.perks) {
        holdings.perks.push_back({card_for<sim::PerkRow>(content, "perk", perk.id), stack_count(perk.count)});
    }
    return holdings;
}

double printed_height(double width, std::span<const HeldCard> holdings) {
    return grid_of(width, printed_slot, holdings).height;
}

void print_holdings(Ui& ui, const Rect& area, std::span<const HeldCard> holdings) {
    Grid grid = grid_of(area.width(), printed_slot, holdings);
    while (grid.slot.x > 1 && grid.height > area.height()) {
        grid = grid_of(area.width(), grid.slot.x - 1, holdings);
    }
    for (int index = 0; index < std::ssize(holdings); ++index) {
        const int row = index / grid.columns;
        const Rect slot = Rect::sized(area.left + index % grid.columns * grid.slot.x, area.top + row * grid.slot.y,
                                      grid.slot.x, grid.slot.y);
        const HeldCard& held = holdings[index];
        if (grid.counted && !held.count.empty()) {
            view::draw_slot(ui, {slot.left + 1, slot.top, slot.right - 1, slot.bottom - row_gap}, held.card.icon,
                            held.count, palette::ink);
        } else {
            view::draw_emblem(ui, Rect::sized(slot.left, slot.top, grid.slot.x, grid.slot.x), held.card);
        }
    }
}

} // namespace meatslicer::app
