#include "meatslicer/view/ui/recipe_card.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/wording.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {
namespace {

std::string icon_of(const sim::RecipeRow& row) {
    return "recipe/" + row.id;
}

std::string result_of(const sim::Content& content, const sim::RecipeRow& row) {
    return row.becomes ? "weapon/" + content[row.becomes].id : "";
}

} // namespace

platform::Color recipe_color(sim::RecipeKind kind) {
    constexpr core::EnumMap<sim::RecipeKind, platform::Color> colors{
        {platform::rgb(0xffa04a), palette::teal, palette::fresh}};
    return colors[kind];
}

std::string seal_of(sim::RecipeKind kind) {
    return fmt::format("seal/{}", core::name_of(kind));
}

std::string picture_of(const platform::Sprites& sprites, const sim::Content& content, sim::RecipeRef recipe) {
    const sim::RecipeRow& row = content[recipe];
    if (row.becomes) {
        return result_of(content, row);
    }
    return sprites.find(icon_of(row)) ? icon_of(row) : seal_of(row.kind());
}

Card card_of(const sim::Content& content, sim::RecipeRef recipe, const sim::Player* player, double power) {
    const sim::RecipeRow& row = content[recipe];
    Card card{.icon = icon_of(row),
              .name = row.name,
              .kind = as_words(core::name_of(row.kind())),
              .accent = recipe_color(row.kind()),
              .effects = words::outcome_of(content, recipe, power),
              .flavour = words::ingredients_of(content, recipe),
              .result = result_of(content, row)};
    for (const sim::ItemRef item : row.items) {
        const bool counts = player == nullptr || row.any == 0 || sim::tier_of(*player, item) > 0;
        if (counts && std::ssize(card.parts) < row.items_needed()) {
            card.parts.push_back("item/" + content[item].id);
        }
    }
    if (row.weapon) {
        card.parts.insert(card.parts.begin(), "weapon/" + content[row.weapon].id);
    }
    return card;
}

void note_recipes(Card& card, const sim::Content& content, std::span<const words::RecipeNote> notes, double power) {
    constexpr std::size_t most_notes = 3;
    for (const words::RecipeNote& note : notes.first(std::min(notes.size(), most_notes))) {
        const sim::RecipeKind kind = content[note.recipe].kind();
        // More than one explanation would make the card too tall for a small room.
        const bool explains = note.completes && card.promises.empty();
        card.promises.push_back({icon_of(content[note.recipe]), seal_of(kind), note.text,
                                 explains ? words::outcome_of(content, note.recipe, power) : "",
                                 note.completes ? recipe_color(kind) : palette::bone});
    }
}

void draw_emblem(Ui& ui, const core::Rect& box, const Card& card) {
    constexpr double part_share = 0.68;
    constexpr double largest_part = 32;
    if (card.parts.empty() || !card.result.empty() || ui.sprites().find(card.icon)) {
        draw_icon(ui, box, card.result.empty() ? card.icon : card.result);
        return;
    }
    const double size = std::min(largest_part, std::floor(box.shorter_side() * part_share / 2) * 2);
    const double spread = std::min(size / 2.5, (box.shorter_side() - size) / 2);
    const auto count = static_cast<double>(card.parts.size());
    double angle = -0.75 * core::pi;
    for (const std::string& part : card.parts) {
        const core::Vec2 out = core::heading(angle) * (spread * std::sqrt(2.0));
        const core::Vec2 at = box.inset(size / 2).clamp(box.centre() + out);
        draw_icon(ui, core::Rect::around({std::round(at.x), std::round(at.y)}, {size / 2, size / 2}), part);
        angle += core::tau / count;
    }
}

} // namespace meatslicer::view
