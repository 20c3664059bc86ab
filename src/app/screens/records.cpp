// The ledger: past runs, kept replays, lifetime totals and the bests on each site.
#include "app/screens/run_entry.hpp"

#include "app/screens/site_ledger.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/saves.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

using storage::RunSummary;

constexpr int rows_a_page = 7;
constexpr double row_height = 37;
constexpr double details_height = 138;
enum Tab { past_runs, replays, totals, sites };
constexpr int any_party = 0;

std::string size_in_words(int players) {
    return players == any_party ? "Any number" : players == 1 ? "Alone" : fmt::format("Party of {}", players);
}

class Records final : public Screen {
public:
    Records(Context& context, int tab) : tab_(tab) {
        context.writes.flush();
        replays_ = storage::list_replays(context.user);
        if (const std::vector<sim::ModeRef> jobs = modes_on_sites(*context.content); !jobs.empty()) {
            tabs_.push_back((*context.content)[jobs.front()].name);
        }
        tab_ = std::min(tab_, static_cast<int>(tabs_.size()) - 1);
        menu_.set_focus(tabs_[tab_]);
        const auto is_shared = [](const RunSummary& run) { return run.players() > 1; };
        knows_parties_ =
            !context.records.parties.empty() || std::ranges::any_of(replays_, is_shared, &storage::KeptReplay::summary);
    }

    std::string_view name() const override { return "records"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {40, 30, 920, 626}, "Records");
        if (menu_.tabs(cut_top(rest, 34, 8), tabs_, tab_)) {
            page_ = detailed_ = 0;
        }
        Rect footer = cut_bottom(rest, 34, 8);
        ui.panel(rest, Surface::paper);
        const Rect back = cut_left(footer, 150, 10);
        const bool offers_sizes = knows_parties_ && tab_ != sites;
        const Rect party_size = offers_sizes ? cut_left(footer, 200, 10) : Rect{};
        Transition next;
        if (tab_ == totals) {
            draw_totals(context, rest.inset(28));
        } else if (tab_ == sites) {
            turn_pages(ui, cut_right(footer, 170), site_ledger_pages(*context.content));
            draw_site_ledger(context, rest.inset(28), page_);
        } else {
            next = list_runs(context, padded(rest, 14, 14), footer);
        }
        if (offers_sizes) {
            choose_party_size(party_size);
        }
        return menu_.back_button(back) ? Transition::pop() : std::move(next);
    }

private:
    /// Bests are of one size of party or another, so the totals have no "any".
    int shown_size() const { return tab_ == totals ? std::max(1, players_) : players_; }

    void choose_party_size(const Rect& box) {
        if (menu_.button(
                box, "Players",
                {.key = Key::p, .pad = PadButton::y, .note = size_in_words(shown_size()), .sound = MenuSound::page})) {
            players_ = (shown_size() + 1) % (sim::max_players + 1);
            page_ = detailed_ = 0;
        }
    }

    /// Places in the open tab's list.
    std::vector<int> listed(const Context& context) const {
        std::vector<int> places;
        const auto count = static_cast<int>(tab_ == replays ? replays_.size() : context.records.runs.size());
        for (int place = 0; place < count; ++place) {
            if (players_ == any_party || run_at(context, place).players() == players_) {
                places.push_back(place);
            }
        }
        return places;
    }

    Transition list_runs(Context& context, Rect area, Rect footer) {
        Ui& ui = context.ui;
        const std::vector<int> places = listed(context);
        const int count = static_cast<int>(places.size());
        if (count == 0) {
            ui.picture("ui/stain_0", area.centre() + Vec2{190, 80});
            ui.stamp(area.centre() - Vec2{0, 20}, "Nothing on the books", Face::title, palette::red_ink);
            ui.text(view::moved(area, {0, 36}), "Every run that ends is entered here, with its replay.",
                    {Face::body, palette::ink, Align::centre});
            return {};
        }
        turn_pages(ui, cut_right(footer, 170), (count + rows_a_page - 1) / rows_a_page);
        ui.hints(footer,
                 std::array{view::Hint{{ui.in_hand(Key::enter, PadButton::a)},
                                       tab_ == replays ? "Watch" : "Take its seed for the next run"}},
                 Align::left);

        const Rect titles = cut_top(area, 22);
        ui.painter().fill(cut_top(area, 2, 2), palette::red_ink);
        const Rect details = padded(cut_bottom(area, details_height), 4);

        Transition next;
        for (int index = page_ * rows_a_page; index < std::min(count, (page_ + 1) * rows_a_page); ++index) {
            const RunSummary& run = run_at(context, places[index]);
            const bool best = tab_ == replays && replays_[places[index]].best;
            const Rect row = cut_top(area, row_height);
            const Menu::Touch touch = menu_.touch(fmt::format("Row {}", index % rows_a_page + 1), row);
            ui.painter().fill(
                row, platform::mix(palette::faint_ink.faded(index % 2 == 0 ? 0.1 : 0), palette::red_ink, touch.glow));
            draw_run_row(context, row, run, {.best = best, .focused = touch.focused});
            detailed_ = touch.focused ? index : detailed_;
            if (touch.pressed) {
                ui.play(MenuSound::confirm);
                next = tab_ == replays ? watch_replay(context, replays_[places[index]].file) : take_seed(context, run);
            }
        }
        if (detailed_ / rows_a_page != page_ || detailed_ >= count) {
            detailed_ = page_ * rows_a_page;
        }
        draw_column_titles(ui, titles, run_at(context, places[detailed_]));
        draw_run_details(context, details, run_at(context, places[detailed_]));
        return next;
    }

    const RunSummary& run_at(const Context& context, int index) const {
        return tab_ == replays ? replays_[index].summary : context.records.runs[index];
    }

    static Transition take_seed(Context& context, const RunSummary& run) {
        context.next_run.seed = run.seed;
        copy_seed(context, run.seed);
        return Transition::pop();
    }

    void turn_pages(Ui& ui, Rect box, int pages) {
        if (pages > 1) {
            page_ -= menu_.input().wheel;
            page_ -= menu_.arrow(cut_left(box, 44), "Newer", -1, page_ > 0) ? 1 : 0;
            page_ += menu_.arrow(cut_right(box, 44), "Older", 1, page_ < pages - 1) ? 1 : 0;
        }
        page_ = std::clamp(page_, 0, pages - 1);
        ui.text(box, pages > 1 ? fmt::format("{} / {}", page_ + 1, pages) : "",
                {Face::label, palette::bone, Align::centre});
    }

    void draw_totals(Context& context, Rect area) const {
        Ui& ui = context.ui;
        const storage::LifetimeTotals& all = context.records.totals;
        ui.text(cut_top(area, 30), "A life in the trade", {Face::heading, palette::red_ink});
        const std::array<Figure, 7> lifetime{{{"RUNS", view::compact(all.runs)},
                                              {"WINS", view::compact(all.wins)},
                                              {"DEATHS", view::compact(all.deaths)},
                                              {"KILLS", view::compact(all.kills)},
                                              {"FLOORS", view::compact(all.floors)},
                                              {"TIME", view::clock_time(static_cast<double>(all.ticks) * sim::dt)},
                                              {"SCORE", view::compact(all.score)}}};
        draw_figures(ui, cut_top(area, 52, 12), lifetime);
        ui.painter().fill(cut_top(area, 2, 6), palette::red_ink);
        const std::vector<sim::ModeRef> modes = modes_on_floors(*context.content);
        const double height = std::min(74.0, area.height() / std::max(1.0, static_cast<double>(modes.size())));
        for (const sim::ModeRef ref : modes) {
            const sim::ModeRow& mode = (*context.content)[ref];
            if (shown_size() > 1 && !mode.allows_partners()) {
                continue;
            }
            const storage::ModeRecord record = context.records.of(mode.id, shown_size());
            Rect row = cut_top(area, height - 1);
            ui.painter().fill(cut_top(area, 1), palette::faint_ink.faded(0.4));
            Rect title = cut_left(row, 200);
            if (knows_parties_) {
                title = padded(title, 0, std::max(0.0, (height - 44) / 2));
                ui.text(cut_bottom(title, 14), size_in_words(shown_size()), {Face::small, palette::faint_ink});
            }
            ui.text(title, mode.name, {Face::heading, palette::red_ink});
            const std::array<Figure, 5> figures{
                {{"BEST SCORE", view::compact(record.best_score), record.assisted.score},
                 {"DEEPEST", fmt::to_string(record.best_floor), record.assisted.floor},
                 {"RUNS", view::compact(record.runs)},
                 {"WINS", mode.final_floor > 0 ? view::compact(record.wins) : "–"},
                 {"FASTEST WIN", record.fastest_win_ticks > 0 ? view::race_time(record.fastest_win_ticks) : "–",
                  record.assisted.win}}};
            draw_figures(ui, padded(row, 0, std::max(0.0, (height - 46) / 2)), figures);
        }
    }

    Menu menu_;
    std::vector<std::string> tabs_{"Past runs", "Replays", "Totals"};
    std::vector<storage::KeptReplay> replays_;
    int tab_;
    /// Until a run has been shared, nothing is said of parties.
    bool knows_parties_ = false;
    int players_ = any_party;
    int page_ = 0;
    /// The run under the list: the last to have had the focus.
    int detailed_ = 0;
};

} // namespace

ScreenPtr make_records(Context& context, int tab) {
    return std::make_unique<Records>(context, tab);
}

} // namespace meatslicer::app
