#include "commands.hpp"

#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/recipes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace meatslicer::commands {
namespace {

using Cells = std::vector<std::string>;

std::string joined(const Cells& phrases) {
    return fmt::format("{}", fmt::join(phrases, "; "));
}

std::string code(std::string_view id) {
    return fmt::format("`{}`", id);
}

std::string figure(double number) {
    return fmt::format("{:g}", number);
}

/// For a figure where zero means that it does not apply.
std::string if_any(double number) {
    return number > 0 ? figure(number) : "–";
}

class Page {
public:
    void section(std::string_view title, std::string_view note, const Cells& columns) {
        text_ += fmt::format("\n## {}\n\n{}\n\n", title, note);
        row(columns);
        row(Cells(columns.size(), "---"));
    }

    void row(const Cells& cells) { text_ += fmt::format("| {} |\n", fmt::join(cells, " | ")); }

    const std::string& text() const { return text_; }

private:
    std::string text_ = "# Reference\n\nEvery row of `data/`. `tools/generate_docs` writes this page, so change the "
                        "tables and run it again.\nDistances are pixels, times are seconds, a heart is 2 HP, and a "
                        "pace is 30 pixels.\n";
};

void add_weapons(Page& page, const sim::Content& content, bool extra) {
    page.section(extra ? "Extra weapons" : "Weapons",
                 extra ? "These never drop, and are never met in Descent."
                       : "Higher tiers drop more often on deeper floors.",
                 {"Weapon", "Id", "Tier", "Damage", "Interval", "Magazine", "Refill", "In play"});
    for (const sim::WeaponRow& weapon : content.weapons) {
        if (weapon.extra == extra) {
            page.row({weapon.name, code(weapon.id), weapon.magazine > 0 && !extra ? figure(weapon.tier) : "–",
                      figure(weapon.damage), figure(weapon.interval), if_any(weapon.magazine), if_any(weapon.refill),
                      weapon.text});
        }
    }
}

void add_recipes(Page& page, const sim::Content& content) {
    page.section("Recipes", "Made only in a mode that has extras, and kept once made.",
                 {"Recipe", "Id", "Kind", "From", "Does"});
    for (const sim::RecipeRow& row : content.recipes) {
        page.row({row.name, code(row.id), std::string(core::name_of(row.kind())),
                  words::ingredients_of(content, content.ref_to(row)),
                  words::outcome_of(content, content.ref_to(row))});
    }
}

void add_arsenal(Page& page, const sim::Content& content) {
    add_weapons(page, content, false);
    add_weapons(page, content, true);
    page.section("Items", "Each tier applies the effects again, up to the cap. Descent has none that is extra.",
                 {"Item", "Id", "Band", "Cap", "Each tier"});
    for (const sim::ItemRow& item : content.items) {
        page.row({item.name, code(item.id), fmt::format("{}{}", core::name_of(item.band), item.extra ? ", extra" : ""),
                  figure(item.cap), joined(words::describe(content, content.ref_to(item)))});
    }
    page.section("Perks", "At plain strength. They stack without limit.", {"Perk", "Id", "Each pick"});
    for (const sim::PerkRow& perk : content.perks) {
        page.row({perk.name + (perk.extra ? " (extra)" : ""), code(perk.id),
                  joined(words::describe(content, perk.effects, perk.grant))});
    }
    page.section("Actives", "Cleared rooms recharge them.", {"Active", "Id", "Charges", "Effect"});
    for (const sim::ActiveRow& active : content.actives) {
        page.row({active.name, code(active.id), figure(active.cost), words::describe(content, content.ref_to(active))});
    }
}

void add_guns(Page& page, const sim::Content& content) {
    for (const sim::ButcherRow& butcher : content.butchers) {
        if (!butcher.guns.empty()) {
            page.section(butcher.name + "'s guns", "In the order of their keys.",
                         {"Gun", "From floor", "First reserve", "Reload", "In play"});
        }
        for (const sim::WeaponRef gun : butcher.guns) {
            const sim::Handling& handling = content[gun].handling;
            page.row({content[gun].name, figure(handling.first_floor), if_any(handling.first_reserve),
                      if_any(handling.reload), joined(words::describe(content, gun))});
        }
    }
}

void add_bestiary(Page& page, const sim::Content& content) {
    page.section("Enemies", "Before scaling by floor, power and pressure. Speed is a rating, not pixels a second.",
                 {"Enemy", "Id", "Zone", "HP", "Speed", "Touch", "XP", "From floor", "Weight", "In play"});
    for (const sim::EnemyRow& enemy : content.enemies) {
        page.row({enemy.name, code(enemy.id), enemy.zone ? content[enemy.zone].name : "–", figure(enemy.hp),
                  figure(enemy.speed), figure(enemy.touch), figure(enemy.xp),
                  if_any(enemy.weight > 0 ? enemy.first_floor : 0), if_any(enemy.weight), enemy.text});
    }
    page.section("Affixes", "Each elite of a wave has one, in a mode with extras.",
                 {"Affix", "Id", "Kind", "From floor", "In play"});
    for (const sim::AffixRow& affix : content.affixes) {
        page.row({affix.name, code(affix.id), code(core::name_of(affix.kind)), figure(affix.first_floor), affix.text});
    }
    page.section("Bosses", "In the order of Descent, then the zones' own, before scaling.",
                 {"Boss", "Id", "HP", "Speed", "Radius", "In play"});
    for (const sim::BossRow& boss : content.bosses) {
        page.row({boss.name, code(boss.id), figure(boss.hp), figure(boss.speed), figure(boss.radius), boss.text});
    }
}

void add_modes(Page& page, const sim::Content& content) {
    page.section("Modes", "Each keeps its own records.", {"Mode", "Id", "Floors", "Changes"});
    for (const sim::ModeRow& mode : content.modes) {
        const std::string floors = mode.final_floor > 0 ? figure(mode.final_floor) : "endless";
        page.row({mode.name, code(mode.id), mode.has_sites() ? "one site" : floors,
                  joined(words::describe(content, mode.effects, mode.grant))});
    }
    page.section("Zones", "In the modes that have acts. Each also draws on the common layouts.",
                 {"Zone", "Id", "Act", "Layouts", "Rule"});
    for (const sim::ZoneRow& zone : content.zones) {
        const auto layouts = std::ranges::count(content.layouts, content.ref_to(zone), &sim::LayoutRow::zone);
        page.row({zone.name, code(zone.id), figure(zone.act), figure(static_cast<double>(layouts)), zone.text});
    }
    page.section("Butchers", "In the modes that offer a choice.", {"Butcher", "Id", "Starts with", "Rule"});
    for (const sim::ButcherRow& butcher : content.butchers) {
        page.row({butcher.name, code(butcher.id), butcher.weapon ? content[butcher.weapon].name : "–",
                  joined(words::describe(content, content.ref_to(butcher)))});
    }
    page.section("Twists", "The date picks one for each Daily Cut.", {"Twist", "Id", "Changes"});
    for (const sim::TwistRow& twist : content.twists) {
        page.row({twist.name, code(twist.id), joined(words::describe(content, twist.effects, twist.grant))});
    }
}

void add_surprises(Page& page, const sim::Content& content) {
    page.section("Events", "In the modes that have extras.", {"Event", "Id", "Kind", "Floors", "Terms"});
    for (const sim::EncounterRow& event : content.events) {
        page.row({event.name, code(event.id), code(core::name_of(event.kind)),
                  event.last_floor < sim::max_floor ? fmt::format("{}–{}", event.first_floor, event.last_floor)
                                                    : fmt::format("{}+", event.first_floor),
                  words::describe(content, content.ref_to(event))});
    }
    page.section("Secret rooms", "The seed deals each once before any comes again.", {"Room", "Id", "Holds"});
    for (const sim::SecretRow& secret : content.secrets) {
        Cells goods;
        for (const sim::SecretGoods& each : secret.goods) {
            goods.push_back(fmt::format("{} {}{}{}", each.count, code(core::name_of(each.kind)),
                                        each.choice ? " (one of)" : "", each.price_share > 0 ? " (for sale)" : ""));
        }
        page.row({secret.name, code(secret.id), joined(goods)});
    }
}

void add_things(Page& page, const sim::Content& content) {
    page.section("Sites", "In the modes that are played on one.", {"Site", "Id", "Is"});
    for (const sim::SiteRow& site : content.sites) {
        page.row({site.name, code(site.id), site.text});
    }
    page.section("Things", "What there is to break. One with no mass is fixed in place.",
                 {"Thing", "Id", "Material", "Size", "Kilograms", "HP", "Pounds", "Litres"});
    for (const sim::ThingRow& thing : content.things) {
        page.row({thing.name, code(thing.id), std::string(core::name_of(thing.material)),
                  fmt::format("{}×{}", figure(thing.size.x), figure(thing.size.y)),
                  thing.mass > 0 ? figure(thing.mass) : "–", thing.swings ? "–" : figure(thing.full_hp()),
                  figure(thing.price), thing.litres > 0 ? figure(thing.litres) : "–"});
    }
}

void add_stats(Page& page, const sim::Content& content) {
    page.section("Stats", "What the effects of a row can change.", {"Stat", "Id", "Unit", "Base", "Cap"});
    for (const sim::Stat stat : core::all_of<sim::Stat>()) {
        const sim::StatRow& row = content.stats[stat];
        page.row({row.name, code(core::name_of(stat)), std::string(core::name_of(row.unit)), figure(row.base),
                  row.cap >= sim::StatRow{}.cap ? "–" : figure(row.cap)});
    }
}

} // namespace

std::string reference_page(const sim::Content& content) {
    Page page;
    add_arsenal(page, content);
    add_recipes(page, content);
    add_guns(page, content);
    add_bestiary(page, content);
    add_modes(page, content);
    add_surprises(page, content);
    add_things(page, content);
    add_stats(page, content);
    return page.text();
}

} // namespace meatslicer::commands
