#include "app/screens/manual/page.hpp"

#include "meatslicer/view/ui/recipe_card.hpp"

namespace meatslicer::app::manual {
namespace {

Page page_of(const Sources& sources, sim::RecipeKind kind, Page page) {
    for (const sim::RecipeRow& row : sources.content.recipes) {
        if (row.kind() != kind) {
            continue;
        }
        const sim::RecipeRef recipe = sources.content.ref_to(row);
        const view::Card card = view::card_of(sources.content, recipe);
        Entry entry{.name = card.name, .text = card.effects, .aside = card.flavour, .emblem = card};
        if (sources.player != nullptr && sim::has_made(*sources.player, recipe)) {
            entry.held = "made";
        } else if (sources.player != nullptr && kind != sim::RecipeKind::cut) {
            entry.note = fmt::format("{} of {}", sim::items_held_for(*sources.player, row), row.items_needed());
        }
        page.entries.push_back(std::move(entry));
    }
    return page;
}

} // namespace

void add_recipe_pages(Pages& pages, const Sources& sources) {
    const Page cuts{
        "Cuts",
        "Cuts",
        "Carry the weapon and the item, and the weapon becomes a new one. Another of the old kind refills it.",
        {},
        2,
        56};
    const Page pairings{
        "Pairs", "Pairings", "Hold both items. A seal hangs over any pedestal that would complete a recipe.",
        {},      2,          66};
    const Page sets{"Sets", "Sets", "Hold enough items of one family, and they change you. Their cards keep the count.",
                    {},     2,      72};
    add_split(pages, page_of(sources, sim::RecipeKind::cut, cuts), 16);
    add_split(pages, page_of(sources, sim::RecipeKind::pairing, pairings), 12);
    add_split(pages, page_of(sources, sim::RecipeKind::set, sets), 6);
}

} // namespace meatslicer::app::manual
