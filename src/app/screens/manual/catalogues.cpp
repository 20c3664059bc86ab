// The pages that list a table of data/, one entry a row.
#include "app/screens/manual/page.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <algorithm>
#include <span>

namespace meatslicer::app::manual {
namespace {

Entry entry_of(const view::Card& card, bool held) {
    return {.picture = card.icon,
            .name = card.name,
            .text = card.effects,
            .aside = card.flavour,
            .held = held ? std::optional<std::string>("") : std::nullopt};
}

Page weapons(const Sources& sources) {
    const sim::Content& content = sources.content;
    Page page{"Weapons",
              "Weapons",
              "You carry the sidearm and one special. When the special runs dry, the sidearm comes out.",
              {},
              2,
              56};
    for (const sim::WeaponRow& row : content.weapons) {
        if (row.extra) {
            continue;
        }
        const sim::WeaponRef weapon = content.ref_to(row);
        const bool is_sidearm = weapon == content.rules.player.sidearm;
        Entry entry = entry_of(view::card_of(content, weapon),
                               sources.player != nullptr && (is_sidearm || sources.player->arms.special == weapon));
        entry.note = is_sidearm ? "sidearm" : fmt::format("grade {}", row.tier + 1);

        page.entries.push_back(std::move(entry));
    }
    return page;
}

Page perks(const Sources& sources, bool extra) {
    Page page{"Perks", "Perks", "Each level opens a Mutation Draft: take one perk of three. They stack without limit.",
              {},      3,       44};
    for (const sim::PerkRow& row : sources.content.perks) {
        if (row.extra != extra) {
            continue;
        }
        const sim::PerkRef perk = sources.content.ref_to(row);
        Entry entry = entry_of(view::card_of(sources.content, perk), false);
        if (sources.player != nullptr) {
            const auto owned = std::ranges::find(sources.player->perks, perk, &sim::OwnedPerk::perk);
            entry.held =
                owned != sources.player->perks.end() ? std::optional(fmt::format("×{}", owned->stacks)) : std::nullopt;
        }
        page.entries.push_back(std::move(entry));
    }
    return page;
}

Page items(const Sources& sources, bool extra) {
    std::vector<const sim::ItemRow*> rows;
    for (const sim::ItemRow& row : sources.content.items) {
        if (row.extra == extra) {
            rows.push_back(&row);
        }
    }
    std::ranges::sort(rows, {}, [](const sim::ItemRow* row) { return std::tie(row->band, row->name, row->id); });
    Page page{"Items",
              "Items",
              "A second copy raises the tier and applies the effect again, up to the numeral shown. Only bosses drop "
              "legendaries.",
              {},
              3,
              44};
    for (const sim::ItemRow* row : rows) {
        const sim::ItemRef item = sources.content.ref_to(*row);
        Entry entry = entry_of(view::card_of(sources.content, item, 0), false);
        entry.note = fmt::format("{} {}", core::name_of(row->band), view::numeral(row->cap));
        entry.color = view::band_ink(row->band);
        if (const int tier = sources.player != nullptr ? sim::tier_of(*sources.player, item) : 0; tier > 0) {
            entry.held = fmt::format("{} of {}", view::numeral(tier), view::numeral(row->cap));
        }
        page.entries.push_back(std::move(entry));
    }
    return page;
}

Page actives(const Sources& sources) {
    Page page{"Actives",
              "Actives",
              "You hold one. Clearing rooms and killing bosses charges it, and using it spends every charge.",
              {},
              2,
              80};
    for (const sim::ActiveRow& row : sources.content.actives) {
        const sim::ActiveRef active = sources.content.ref_to(row);
        Entry entry = entry_of(view::card_of(sources.content, active),
                               sources.player != nullptr && sources.player->arms.active == active);
        entry.note = fmt::format("{} charge{}", row.cost, row.cost == 1 ? "" : "s");
        page.entries.push_back(std::move(entry));
    }
    return page;
}

Entry enemy_entry(const sim::EnemyRow& row, std::string note) {
    return {.name = row.name,
            .text = row.text,
            .note = std::move(note),
            .aside = fmt::format("{:g} HP, hits for {}, {} XP", row.hp, row.touch, row.xp),
            .creature = &row};
}

std::string first_met(const sim::EnemyRow& row) {
    return row.weight > 0 ? fmt::format("floor {}+", row.first_floor) : "spawned";
}

Page enemies(const sim::Content& content) {
    const sim::ScalingRules& scaling = content.rules.scaling;
    Page page{"Enemies",
              "Enemies",
              fmt::format("The figures are for floor 1. An elite is larger, has {:g} times the HP, hits for {} more "
                          "and may drop an item.",
                          scaling.elite_health, scaling.elite_touch),
              {},
              3,
              84};
    for (const sim::EnemyRow& row : content.enemies) {
        if (!row.extra) {
            page.entries.push_back(enemy_entry(row, first_met(row)));
        }
    }
    return page;
}

Page affixes(const sim::Content& content) {
    Page page{"Elites", "Elites", "Each elite has one of these, and wears it. Its name is over its head.", {}, 2, 84};
    for (const sim::AffixRow& row : content.affixes) {
        page.entries.push_back({.picture = view::emblem_of(row),
                                .name = row.name,
                                .text = row.text,
                                .note = fmt::format("floor {}+", row.first_floor)});
    }
    return page;
}

Page bosses(const sim::Content& content) {
    Page page{"Bosses",
              "Bosses",
              "One ends each floor, in this order, and then they all come round again with new tricks. Near death they "
              "enrage.",
              {},
              3,
              128};
    for (const sim::BossRow& row : content.bosses) {
        if (row.in_rotation()) {
            page.entries.push_back(boss_entry(row, fmt::format("Floor {}", page.entries.size() + 1)));
        }
    }
    return page;
}

} // namespace

Entry supply_entry(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind) {
    return entry_of(view::card_of(content, mode, kind), false);
}

Entry boss_entry(const sim::BossRow& boss, std::string_view when) {
    return {.picture = view::portrait_of(boss),
            .name = boss.name,
            .text = boss.text,
            .aside = fmt::format("{}, {:g} HP or more", when, boss.hp)};
}

void bind(Pages& pages, std::size_t first, Chapter chapter) {
    for (Page& page : std::span(pages).subspan(first)) {
        page.chapter = chapter;
    }
}

void add_split(Pages& pages, const Page& whole, std::size_t most) {
    const std::size_t parts = (whole.entries.size() + most - 1) / most;
    const auto boundary = [&](std::size_t part) {
        const std::size_t each = (whole.entries.size() + parts - 1) / parts;
        return whole.entries.begin() + static_cast<std::ptrdiff_t>(std::min(part * each, whole.entries.size()));
    };
    for (std::size_t part = 0; part < parts; ++part) {
        Page& page = pages.emplace_back(whole);
        page.entries.assign(boundary(part), boundary(part + 1));
        if (parts > 1) {
            page.tab += fmt::format(" {}", part + 1);
            page.title += fmt::format(", {} of {}", part + 1, parts);
        }
    }
}

void add_livestock(Pages& pages, const sim::Content& content) {
    Page page{"Livestock", "Livestock", "Each zone keeps its own, and sends them in groups. None is met in Descent.",
              {},          2,           84};
    const auto add_those_of = [&](sim::ZoneRef zone) {
        for (const sim::EnemyRow& row : content.enemies) {
            if (row.extra && row.zone == zone) {
                page.entries.push_back(enemy_entry(row, zone ? content[zone].name : first_met(row)));
            }
        }
    };
    for (const sim::ZoneRow& zone : content.zones) {
        add_those_of(content.ref_to(zone));
    }
    add_those_of({});
    add_split(pages, page, 12);
    add_split(pages, affixes(content), 12);
}

void add_extra_stock(Pages& pages, const Sources& sources) {
    Page more_items = items(sources, true);
    more_items.tab = more_items.title = "Extra items";
    more_items.lead =
        "These never drop in Descent. Here they join all of its items, and their damage grows with yours.";
    add_split(pages, more_items, 15);
    Page more_perks = perks(sources, true);
    more_perks.tab = more_perks.title = "Extra perks";
    more_perks.lead =
        "These are never drafted in Descent. Here every draft has a card that you will feel in the next room.";
    more_perks.columns = 2;
    add_split(pages, more_perks, 12);
}

void add_catalogues(Pages& pages, const Sources& sources) {
    add_split(pages, weapons(sources), 16);
    add_split(pages, perks(sources, false), 24);
    add_split(pages, items(sources, false), 21);
    add_split(pages, actives(sources), 12);
    add_split(pages, enemies(sources.content), 12);
    add_split(pages, bosses(sources.content), 9);
}

} // namespace meatslicer::app::manual
