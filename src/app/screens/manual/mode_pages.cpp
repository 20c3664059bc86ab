// What a mode adds after Descent's pages.
#include "app/modes/mode_screens.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/words/describe.hpp"

#include <fmt/ranges.h>

namespace meatslicer::app::manual {
namespace {

Page staff(const platform::Sprites& sprites, const sim::Content& content, const sim::ModeRow& mode) {
    Page page{"Staff", "The staff", "Each butcher starts with a weapon and one rule of their own.", {}, 2, 150};
    for (const sim::ButcherRow& row : content.butchers) {
        page.entries.push_back({.picture = view::portrait_of(sprites, row),
                                .name = row.name,
                                .text = view::listed(words::describe(content, content.ref_to(row))),
                                .note = row.weapon ? content[row.weapon].name : "",
                                .aside = row.text});
    }
    if (mode.final_boss) {
        page.entries.push_back(boss_entry(content[mode.final_boss], fmt::format("Floor {}", mode.final_floor)));
    }
    if (mode.has_overtime) {
        page.entries.push_back({"room/hatch_shaft", "Overtime",
                                "After the win you may go on. Every further floor brings:\n" +
                                    view::listed(words::describe(content, mode.overtime_effects, {}))});
    }
    return page;
}

Page zones(const platform::Sprites& sprites, const sim::Content& content, const sim::ModeRow& mode) {
    Page page{
        "Zones",
        "The zones",
        fmt::format("An act is {} floors of one zone, and ends with that zone's own boss. Then you choose a hatch.",
                    mode.act_length),
        {},
        2,
        72};
    for (const sim::ZoneRow& row : content.zones) {
        page.entries.push_back({.picture = view::emblem_of(sprites, row),
                                .name = row.name,
                                .text = row.text,
                                .note = "Act " + view::numeral(row.act),
                                .aside = row.boss ? "Kept by " + content[row.boss].name : ""});
    }
    return page;
}

Page zone_bosses(const sim::Content& content, const sim::ModeRow& mode) {
    Page page{
        "Bosses",
        "Bosses of the zones",
        "Each ends its zone. It goes round the same attacks in the same order, until its next phase. Hit it while "
        "it sees stars.",
        {},
        2,
        128};
    for (const sim::ZoneRow& zone : content.zones) {
        if (zone.boss && content[zone.boss].extra) {
            page.entries.push_back(boss_entry(content[zone.boss], fmt::format("Floor {}", zone.act * mode.act_length)));
            page.entries.back().note = zone.name;
        }
    }
    return page;
}

Page twists(const sim::Content& content) {
    Page page{"Twists",
              "Daily twists",
              "The date, in UTC, picks the seed, the butcher and one of these. Only the day's first try is scored.",
              {},
              2,
              0};
    for (const sim::TwistRow& row : content.twists) {
        page.entries.push_back(
            {"", row.name, view::listed(words::describe(content, row.effects, row.grant)), "", row.text});
    }
    return page;
}

} // namespace

Entry draft_entry(const sim::ModeRow& mode) {
    std::vector<std::string> strengths;
    for (const sim::PerkStrength& strength : mode.perk_strengths) {
        strengths.push_back(fmt::format("{} ×{}", strength.name, strength.stacks));
    }
    return {"pickup/reroll", "Drafts",
            fmt::format("They wait until the room is clear. Perks come in strengths: {}.", fmt::join(strengths, ", "))};
}

Entry dash_entry(const sim::ModeRow& mode) {
    return {"perk/quickening/large", "Dash and sprint",
            fmt::format("A dash keeps you safe for {}. Hold it to sprint {} faster, for up to {}.",
                        words::seconds(mode.dash_immunity), words::percent(mode.sprint.speed - 1),
                        words::seconds(mode.sprint.lasts))};
}

void add_mode_pages(Pages& pages, const Sources& sources, const sim::ModeRow& mode) {
    const sim::Content& content = sources.content;
    screens_of(mode).add_pages(pages, content, mode);
    if (mode.has_sites()) {
        return;
    }
    if (mode.butchers_have_rules()) {
        add_split(pages, staff(sources.sprites, content, mode), 8);
        for (const sim::ButcherRow& butcher : content.butchers) {
            if (!butcher.guns.empty()) {
                pages.push_back(guns_page(sources, butcher));
            }
        }
    }
    if (mode.daily) {
        add_split(pages, twists(content), 18);
    }
    const auto add_chapter = [&pages](Chapter chapter, const auto& add_pages) {
        const std::size_t first = pages.size();
        add_pages();
        bind(pages, first, chapter);
    };
    if (mode.act_length > 0) {
        add_chapter(Chapter::zones, [&] {
            add_split(pages, zones(sources.sprites, content, mode), 8);
            add_split(pages, zone_bosses(content, mode), 6);
        });
    }
    if (mode.has_extras) {
        add_chapter(Chapter::zones, [&] { add_livestock(pages, content); });
        add_chapter(Chapter::stock, [&] { add_extra_stock(pages, sources); });
        add_chapter(Chapter::recipes, [&] { add_recipe_pages(pages, sources); });
    }
}

} // namespace meatslicer::app::manual
