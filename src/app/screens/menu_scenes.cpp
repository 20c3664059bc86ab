#include "app/screens/common.hpp"

#include "app/modes/mode_screens.hpp"
#include "app/screens/party.hpp"
#include "question.hpp"

namespace meatslicer::app {
namespace {

sim::ModeRef mode_named(const Context& context, std::string_view id) {
    const sim::ModeRef mode = context.content->find<sim::ModeRow>(id);
    return mode ? mode : sim::ModeRef{0};
}

void add_manual(std::vector<MenuScene>& scenes) {
    scenes.push_back({"manual", Backdrop::none, [](Context& context) { return make_manual(context, {}); }});
    for (int page = 0; page < descent_manual_pages; ++page) {
        scenes.push_back({fmt::format("manual_{}", page + 1), Backdrop::full_build,
                          [page](Context& context) { return make_manual(context, {}, page); }});
    }
}

void add_tabs(std::vector<MenuScene>& scenes) {
    int tab = 0;
    for (const char* name : {"options", "options_sound", "options_comfort", "options_assists", "options_pad"}) {
        scenes.push_back({name, Backdrop::none, [tab](Context&) { return make_options(tab); }});
        ++tab;
    }
    tab = 0;
    for (const char* name : {"records", "records_replays", "records_totals", "records_sites"}) {
        scenes.push_back({name, Backdrop::none, [tab](Context& context) { return make_records(context, tab); }});
        ++tab;
    }
}

void add_party(std::vector<MenuScene>& scenes) {
    scenes.push_back({"mode_party", Backdrop::none,
                      [](Context& context) {
                          const std::vector<sim::ButcherRef> asked =
                              std::exchange(context.next_run.partners, partners_after(*context.content, {}, 3));
                          ScreenPtr screen = make_mode_choice(context, mode_named(context, "descent"));
                          context.next_run.partners = asked;
                          return screen;
                      },
                      3});
    scenes.push_back(
        {"party_screen", Backdrop::fight, [](Context& context) { return make_party(context, PartyCause::pause); }});
    scenes.push_back({"party_seats", Backdrop::fight,
                      [](Context& context) {
                          context.seats.take(1);
                          context.seats.take(2);
                          return make_party(context, PartyCause::empty_seat);
                      },
                      3});
    scenes.push_back({"pause_party", Backdrop::fight, make_pause, sim::max_players});
}

} // namespace

MenuScene mode_choice_scene(std::string_view mode) {
    return {fmt::format("mode_{}", mode), Backdrop::none,
            [mode](Context& context) { return make_mode_choice(context, mode_named(context, mode)); }};
}

MenuScene manual_scene(std::string_view name, std::string_view mode, int page) {
    return {fmt::format("manual_{}", name), Backdrop::none, [=](Context& context) {
                return make_manual(context, mode_named(context, mode), descent_manual_pages + page);
            }};
}

MenuScene manual_scene(std::string_view name, std::string_view mode, std::string_view title) {
    return {fmt::format("manual_{}", name), Backdrop::none,
            [=](Context& context) { return make_manual_at(context, mode_named(context, mode), title); }};
}

std::vector<MenuScene> menu_scenes() {
    std::vector<MenuScene> scenes{
        {"title", Backdrop::none, make_title},
        {"seed", Backdrop::none, [](Context&) { return make_seed_entry(); }},
        {"abandon", Backdrop::none,
         [](Context& context) {
             return make_abandon_question(context.next_run,
                                          context.suspended.empty()
                                              ? storage::RunSummary{.mode = context.content->modes.front().id}
                                              : context.suspended.front());
         }},
        {"daily_try", Backdrop::none,
         [](Context& context) { return make_daily_question({.mode = mode_named(context, "daily_cut")}); }},
        {"unsaved", Backdrop::none,
         [](Context&) { return make_unsaved_question("run.mssave: cannot write: No space left on device"); }},
        {"reset_controls", Backdrop::none, [](Context&) { return make_reset_question(); }},
        {"pause_continued", Backdrop::fight, make_ready_pause},
        {"rebinding", Backdrop::none, [](Context&) { return make_rebinding(); }},
        {"pause", Backdrop::fight, make_pause},
        {"pause_full", Backdrop::full_build, make_pause},
        {"draft", Backdrop::draft, make_draft},
        {"boss_approach", Backdrop::boss, make_boss_approach},
        {"victory", Backdrop::victory, make_victory},
        {"game_over", Backdrop::dead, make_game_over},
    };
    for (int players = 2; players <= sim::max_players; ++players) {
        scenes.push_back({fmt::format("draft_{}", players), Backdrop::draft_with_strengths, make_draft, players});
        scenes.push_back({fmt::format("victory_{}", players), Backdrop::victory, make_victory, players});
        scenes.push_back({fmt::format("game_over_{}", players), Backdrop::dead, make_game_over, players});
    }
    add_party(scenes);
    add_tabs(scenes);
    add_manual(scenes);
    for (const sim::Plan plan : core::all_of<sim::Plan>()) {
        std::ranges::move(screens_of(plan).scenes(), std::back_inserter(scenes));
    }
    return scenes;
}

} // namespace meatslicer::app
