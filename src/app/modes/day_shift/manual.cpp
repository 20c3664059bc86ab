// The Field Manual for the office upstairs. Nothing in it gives away what the audit hides.
#include "app/modes/day_shift/screens.hpp"
#include "app/modes/day_shift/site_picture.hpp"
#include "app/modes/day_shift/tool_table.hpp"
#include "app/screens/manual/controls_table.hpp"
#include "meatslicer/words/modes/day_shift/names.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace day_shift {
namespace {

using manual::Entry;
using manual::Page;

constexpr std::size_t sites_a_page = 6;

Page jobs_page(const sim::Content& content) {
    constexpr core::EnumMap<Job, std::string_view> pictures{
        {"site/station/spreadsheet", "tool/drawer", "thing/desk/damaged", "thing/printer/damaged"}};
    constexpr core::EnumMap<Job, std::string_view> bests{
        {"Best: net pay", "Best: clients", "Best: time", "Best: value"}};
    Page page{"Jobs",
              "The jobs",
              "The butcher has been moved upstairs. Nothing here can hurt him, and each site keeps its own bests.",
              {},
              2,
              132};
    for (const sim::ModeRef job : modes_on_sites(content)) {
        const sim::ModeRow& mode = content[job];
        page.entries.push_back(
            {std::string(pictures[mode.job]), mode.name, goal_of(content, mode.job), std::string(bests[mode.job])});
    }
    return page;
}

void draw_controls(Context& context, Rect& area) {
    manual::ControlsTable table(context, area);
    const auto add = [&table](std::string_view name, Action action, std::string_view lesson) {
        table.add(name, std::array{action}, lesson);
    };
    table.add_walking("Light things get shoved aside.");
    table.add_aiming("A blow meets what is nearest to your aim.");
    add("Swing or throw", Action::fire, "Hold it to keep swinging. It throws whatever you carry.");
    add("Dash", Action::dash, "Hold it to sprint.");
    add("Lift, ride or work", Action::search, "Works a station, else mounts a chair, else picks up or puts down.");
    table.add("Choose a tool", std::span(gun_actions).first(core::enum_count<Tool>()), "In the order of the table.");
    table.add("Change tool", cycling_actions, "To the one before, and the one after.");
    add("Last tool", Action::swap, "Back to the one that you held before.");
    add("Pause", Action::pause, "The plan of the site, the table of tools and this manual.");
    context.ui.text(padded(cut_top(area, 44), 8), "At a station", {Face::heading, palette::red_ink});
    table.add_walking("Moves the cursor, the sheet or your thumbs.");
    add("Fire", Action::fire, "Types, copies, lifts, cuts and reports.");
    add("Use", Action::use, "Turns a bag over.");
    add("Get up", Action::search, "The work stays just as you left it.");
}

Page tools_page(const sim::Content& content) {
    const DayShiftRules& rules = content.rules.day_shift;
    Page page{
        "Tools",
        "Tools and materials",
        fmt::format(
            "A blow deals its tool's power: ×{} if it is poor for the material, ×{} if good, ×{} if great and ×{} "
            "if it shreds. A useless one only clanks.",
            rules.factors[Rating::poor], rules.factors[Rating::good], rules.factors[Rating::great],
            rules.factors[Rating::shreds]),
        {},
        3,
        48,
        [&content](Context& context, Rect& area) {
            draw_tool_table(context, content, padded(cut_top(area, 296, 8), 4));
        }};
    for (const Tool tool : core::all_of<Tool>()) {
        const ToolRules& figures = rules.tools[tool];
        page.entries.push_back({fmt::format("tool/{}/icon", core::name_of(tool)), std::string(words::tool_names[tool]),
                                fmt::format("Power {}, every {}.\nReach {}, {} a blow.", words::number(figures.power),
                                            words::seconds(figures.time), words::paces(figures.reach),
                                            counted(figures.targets, "thing"))});
    }
    return page;
}

Page premises_page(const sim::Content& content) {
    const DayShiftRules& rules = content.rules.day_shift;
    const int vacuum_price = rules.vacuum.thing ? content[rules.vacuum.thing].price : 0;
    return {
        "Premises",
        "About the premises",
        "Everything has a price, and nearly everything breaks: under a blow, or by meeting something else too fast.",
        {{"tool/bat/icon", "The combo",
          fmt::format("Break things in a row, and you swing up to {} faster. A useless blow ends it, and so do {} "
                      "without harm done.",
                      words::percent(rules.combo.haste.most - 1), words::seconds(rules.combo.lasts))},
         {"thing/mug/whole", "Carrying",
          fmt::format("Pick up anything under {} kg. Put it down again, or throw it: it breaks where it lands, and "
                      "so may what it hits.",
                      words::number(rules.handling.lifts_under))},
         {"thing/office_chair/whole", "The office chair",
          "It is shoved hard, steers badly and keeps going. Ram things with it. When it breaks, the ride ends there."},
         {"thing/melon/whole", "Produce",
          "It bursts into a puddle that stays, and is counted in litres. Take from the bottom of a pyramid, and the "
          "rest follow."},
         {"thing/water_cooler/whole", "Puddles",
          "On a wet floor you are as fast as ever, but slow to start and slower to stop."},
         {"thing/robot_vacuum/whole", "The robot vacuum",
          fmt::format("It sets out at the first breakage, and eats the evidence. A dent makes it flee for {}. "
                      "Killing it costs {}.",
                      words::seconds(rules.vacuum.flees_for), view::pounds(vacuum_price))},
         {"thing/printer/whole", "The printer",
          "Steel, and far tougher than it has any right to be. You know what it did."},
         {"thing/scales/whole", "Hanging scales", "They never break. They do swing, and are heavier than a tomato."}},
        2,
        96};
}

Page stations_page(const sim::Content& content) {
    struct Lesson {
        std::string_view controls;
        std::string_view hint;
    };
    constexpr core::EnumMap<StationKind, Lesson> lessons{{{
        {"Move to the cell on the slip, and press Fire for each digit.", "Touch typists are not encouraged."},
        {"Hold Fire to copy. If it stops, choose a tray and pull it with Fire.",
         "Read what it asks for. Then read the trays."},
        {"Fire lifts a staple. Then pull it out, with a direction.", "Look at it first, but not for long."},
        {"Slide the sheet left and right, and cut with Fire.", "The guide is nothing if not consistent."},
        {"Rub left and right in turn. Use turns the bag over.", "Persistence is not always a virtue."},
        {"Choose a sleeve, hold up to slide its disc out, and report one with Fire.",
         "Never judge a disc by its sleeve."},
    }}};
    const ShiftRules& rules = content.rules.day_shift.shift;
    Page page{
        "Stations",
        "The stations",
        fmt::format("Only clean work is paid. Each station holds up to {}, and more comes as the shift goes on, so "
                    "keep doing the rounds.",
                    counted(rules.most_backlog, "piece")),
        {},
        2,
        132};
    for (const StationKind kind : core::all_of<StationKind>()) {
        page.entries.push_back({fmt::format("site/station/{}", core::name_of(kind)),
                                std::string(words::station_names[kind]), std::string(lessons[kind].controls),
                                view::pounds(rules.wages[kind]) + " a piece", std::string(lessons[kind].hint)});
    }
    return page;
}

Page rage_page(const sim::Content& content) {
    const RageRules& rules = content.rules.day_shift.rage;
    const auto nuisance = [&rules](std::string picture, std::string name, NuisanceKind kind, std::string_view words) {
        return Entry{std::move(picture), std::move(name),
                     fmt::format("{} It adds {} over {}.", words, words::percent(rules.nuisances[kind].rage),
                                 words::seconds(rules.nuisances[kind].lasts))};
    };
    return {"Rage",
            "Rage",
            "Only a shift has it. Watch the edges of the screen, and listen to your heart.",
            {{"thing/paper_stack/whole", "Work",
              fmt::format("Each second at a station adds {}, and a botched piece {}. A clean one takes off {}.",
                          words::percent(rules.work), words::percent(rules.botch), words::percent(rules.relief))},
             {"thing/monitor/damaged", "The meltdown",
              fmt::format("At 100% you snap, and can do no work. Each thing that you break drains {}, whatever it "
                          "cost.",
                          words::percent(rules.vent))},
             {"thing/mug/whole", "The incident report",
              "All that you broke is docked at its price. A mug is as soothing as a printer. Know where the mugs are."},
             nuisance("shift_hud/tube", "The tube", NuisanceKind::tube, "It has been reported."),
             nuisance("thing/microwave/whole", "The fish", NuisanceKind::fish, "Somebody has brought mackerel."),
             nuisance("thing/telephone/whole", "The telephone", NuisanceKind::telephone, "It is not yours."),
             nuisance("shift_hud/reply_all", "The reply to all", NuisanceKind::reply_all,
                      "Please remove them from this list."),
             {"ui/figure/heart", "Your heart",
              fmt::format("It climbs from {} to {} beats a minute. Nothing that you break will stop the office.",
                          words::number(rules.heartbeat.low), words::number(rules.heartbeat.high))}},
            2,
            96};
}

void draw_site(Ui& ui, Rect cell, const sim::SiteRow& site, const SitePicture& picture) {
    picture.draw_plan(ui, cut_top(cell, 168, 2), std::nullopt);
    Rect heading = cut_top(cell, 20);
    const std::string note = fmt::format("{}, {}", counted(picture.things(), "thing"), view::pounds(picture.worth()));
    ui.text(cut_right(heading, ui.fonts().width(note, Face::small), 4), note, {Face::small, palette::faint_ink});
    ui.outside_text(heading, site.name, {Face::label, palette::ink});
    ui.paragraph(cell, site.text, {Face::small, palette::ink});
}

Page sites_page(const sim::Content& content, std::span<const sim::SiteRow> sites) {
    // The pictures wait until the page is opened.
    const auto draw = [&content, sites, pictures = std::vector<SitePicture>()](Context& context, Rect& area) mutable {
        for (std::size_t index = 0; index < sites.size(); ++index) {
            if (index == pictures.size()) {
                pictures.emplace_back(content, sites[index]);
            }
            draw_site(context.ui, grid_cell(area, 3, 2, static_cast<int>(index), 10), sites[index], pictures[index]);
        }
    };
    return {.tab = "Sites",
            .title = "The sites",
            .lead = "Any job can be done on any of them. It pays to know your way around.",
            .diagram = draw};
}

} // namespace
} // namespace day_shift

void DayShiftScreens::add_pages(manual::Pages& pages, const sim::Content& content, const sim::ModeRow&) const {
    using namespace day_shift;
    manual::add_split(pages, jobs_page(content), 6);
    pages.push_back({.tab = "Controls",
                     .title = "Controls",
                     .lead = "They are the same keys as downstairs, and Options rebinds them for both.",
                     .diagram = draw_controls});
    pages.insert(pages.end(),
                 {tools_page(content), premises_page(content), stations_page(content), rage_page(content)});
    for (std::span sites(content.sites); !sites.empty(); sites = sites.subspan(std::min(sites.size(), sites_a_page))) {
        pages.push_back(sites_page(content, sites.first(std::min(sites.size(), sites_a_page))));
    }
}

} // namespace meatslicer::app
