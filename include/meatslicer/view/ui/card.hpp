#pragma once

#include "meatslicer/view/ui/ui.hpp"
#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/preview.hpp"

namespace meatslicer::view {

/// What taking something would do for a recipe.
struct Promise {
    std::string icon;
    /// Stands in for an icon that has no art.
    std::string seal;
    std::string title;
    std::string detail;
    platform::Color color;
};

/// All that is said of one item, perk, weapon or active: at a pedestal, in a toast, a tooltip or the manual.
struct Card {
    std::string icon{};
    std::string name{};
    /// "Rare item · tier II of III".
    std::string kind{};
    platform::Color accent = palette::bone;
    std::string effects{};
    std::string flavour{};
    std::vector<words::Change> changes{};
    /// What taking it costs or forfeits.
    std::string warning{};
    std::vector<Promise> promises{};
    /// For a recipe: the icons of what it is made from, and of the weapon that it makes.
    std::vector<std::string> parts{};
    std::string result{};
};

inline constexpr double card_width = 272;
inline constexpr double change_height = 16;

/// A `tier` of zero for an item that is neither held nor on offer. `power` is as for `words::describe`.
Card card_of(const sim::Content& content, sim::ItemRef item, int tier, double power = 1);
Card card_of(const sim::Content& content, sim::PerkRef perk);
// These say what all its tiers or stacks come to.
Card card_of(const sim::Content& content, const sim::OwnedItem& owned, double power = 1);
Card card_of(const sim::Content& content, const sim::OwnedPerk& owned, double power = 1);
Card card_of(const sim::Content& content, sim::WeaponRef weapon);
Card card_of(const sim::Content& content, sim::ActiveRef active);
/// For a supply or a power-up, which has no row of its own.
Card card_of(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind,
             sim::Key key = sim::Key::none);

/// A sprite. A mod's zone gets the hatch.
std::string emblem_of(const platform::Sprites& sprites, const sim::ZoneRow& zone);

double card_height(const Ui& ui, const Card& card);
/// Inside `bounds`, and as near to `subject` as it can be without covering `offers`, `subject` or `others`. Where it
/// must cover something, it gives them up from the last. Above wins a tie.
core::Rect place_card(const Ui& ui, const Card& card, const core::Rect& subject, const core::Rect& bounds,
                      std::span<const core::Rect> offers = {}, std::span<const core::Rect> others = {});
void draw_card(Ui& ui, const Card& card, const core::Rect& box);

enum class Ground { steel, paper };
/// "Damage    100% → 125%", green when it is for the better.
void draw_change(Ui& ui, core::Rect row, const words::Change& change, Ground ground);

/// In whichever of its sizes suits the box.
void draw_icon(Ui& ui, const core::Rect& box, std::string_view icon, platform::Color tint = platform::white);

/// What the foot of a slot keeps for its count, in a small slot and in one of 64 or wider.
inline constexpr double count_height = 10;
inline constexpr double large_count_height = 14;
/// An icon, with a tier's numeral or a count under it.
void draw_slot(Ui& ui, core::Rect box, std::string_view icon, std::string_view count, platform::Color color);

} // namespace meatslicer::view
