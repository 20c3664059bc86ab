// The jobs and the sites, with their records. Pressing a site's card starts the job there.
#include "app/modes/day_shift/screens.hpp"
#include "app/modes/day_shift/site_picture.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace day_shift {
namespace {

constexpr int cards_a_page = 5;
constexpr double cards_width = 306;
constexpr double card_gap = 5;
constexpr double corner_width = 108;

/// The one that is asked for, or else the one with that id, or else the first.
template <class Row>
sim::Ref<Row> first_of(const sim::Content& content, sim::Ref<Row> asked, const std::string& id) {
    return asked ? asked : sim::Ref<Row>{std::max(content.find<Row>(id).index, 0)};
}

class JobChoice final : public Screen {
public:
    JobChoice(const Context& context, sim::ModeRef mode)
        : jobs_(modes_on_sites(*context.content)), job_(first_of(*context.content, mode, context.settings.last_job)),
          site_(first_of(*context.content, sim::SiteRef{}, context.settings.last_site)) {
        job_ = std::ranges::count(jobs_, job_) > 0 ? job_ : jobs_.front();
        show_page(*context.content);
        focus_on_start(context);
    }

    std::string_view name() const override { return "jobs"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {24, 28, 936, 628}, "Choose your job");
        if (choose_mode(menu_, cut_top(rest, 34, 6), content, jobs_, job_)) {
            has_changed_job_ = true;
        } else if (std::exchange(has_changed_job_, false)) {
            // A frame late, since the tabs first hand the focus to the top card.
            focus_on_start(context);
        }
        ui.outside_text(cut_top(rest, 22, 8), content[job_].text, {Face::body, palette::bone, Align::centre});
        const Rect footer = cut_bottom(rest, 34, 10);
        const Rect cards = cut_left(rest, cards_width, 8);
        bool starts = false;
        for (int place = 0; place < std::ssize(pictures_); ++place) {
            starts = site_card(context, grid_cell(cards, 1, cards_a_page, place, card_gap), place) || starts;
        }
        draw_particulars(context, rest);
        Transition next = work_footer(context, footer);
        if (starts) {
            ui.play(MenuSound::start_run);
            return start_run(context, {.mode = job_, .seed = context.next_run.seed, .site = site_});
        }
        return next;
    }

private:
    int first_shown() const { return site_.index / cards_a_page * cards_a_page; }

    /// The page of cards that has the chosen site.
    void show_page(const sim::Content& content) {
        pictures_.clear();
        for (int index = first_shown(); index < std::ssize(content.sites) && pictures_.size() < cards_a_page; ++index) {
            pictures_.emplace_back(content, content.sites[index]);
        }
    }

    /// On the suspended job, or else on the chosen site.
    void focus_on_start(const Context& context) {
        const sim::Content& content = *context.content;
        const storage::RunSummary* run = context.suspended_in(content[job_].id);
        if (run != nullptr && run->job) {
            site_ = first_of(content, content.find<sim::SiteRow>(run->job->site), content[site_].id);
            show_page(content);
        }
        menu_.set_focus(run != nullptr ? "Resume" : content[site_].name);
    }

    bool site_card(Context& context, const Rect& box, int place) {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        const sim::SiteRef ref{first_shown() + place};
        const sim::SiteRow& site = content[ref];
        const Menu::Touch touch = menu_.touch(site.name, box);
        site_ = touch.focused || touch.pressed ? ref : site_;
        ui.panel(box, Surface::well);
        Rect rest = box.inset(3);
        const Rect corner = cut_left(rest, corner_width);
        pictures_[place].draw_corner(ui, corner);
        ui.painter().fill(corner, palette::night.faded(ref == site_ ? 0 : 0.3));
        ui.painter().fill(rest, palette::blood.faded(0.7 * touch.glow));
        rest = padded(rest, 8, 14);
        ui.outside_text(cut_top(rest, 28), site.name,
                        {ui.fitting_face(site.name, rest.width(), {Face::heading, Face::label})});
        const std::string best = best_of(context, content[job_], site.id);
        ui.outside_text(rest, best.empty() ? "No best yet" : "Best " + best,
                        {Face::small, !best.empty()   ? palette::brass
                                      : touch.focused ? palette::bone
                                                      : palette::ash});
        ui.outline(box, ref == site_ ? platform::mix(palette::ash, palette::alarm, touch.glow) : platform::transparent,
                   2);
        return touch.pressed;
    }

    void draw_particulars(Context& context, const Rect& box) const {
        Ui& ui = context.ui;
        const sim::Content& content = *context.content;
        const sim::SiteRow& site = content[site_];
        const sim::ModeRow& mode = content[job_];
        const SitePicture& picture = pictures_[site_.index - first_shown()];
        ui.panel(box, Surface::paper);
        Rect rest = padded(box, 20, 16);
        Rect heading = cut_top(rest, 38, 4);
        const double name_width = std::min(heading.width() / 2, ui.fonts().width(site.name, Face::heading));
        ui.outside_text(cut_left(heading, name_width, 16), site.name, {Face::heading, palette::red_ink});
        const Face face =
            ui.paragraph_height(site.text, Face::body, heading.width()) <= heading.height() ? Face::body : Face::small;
        heading.top += std::max(0.0, (heading.height() - ui.paragraph_height(site.text, face, heading.width())) / 2);
        heading.bottom += 4;
        ui.paragraph(heading, site.text, {face, palette::ink});

        const storage::ModeRecord record = context.records.of_job(mode.id, site.id);
        Figure best = best_in(record, mode);
        best.value = best.value.empty() ? "–" : best.value;
        const std::array<Figure, 5> figures{{time_allowed(content, mode.job),
                                             {"THINGS", view::grouped(picture.things())},
                                             {"WORTH", view::pounds(picture.worth())},
                                             {"TRIES", view::compact(record.runs)},
                                             best}};
        draw_figures(ui, cut_bottom(rest, 46, 8), figures);
        picture.draw_plan(ui, rest, mode.job);
    }

    Transition work_footer(Context& context, Rect footer) {
        const sim::Content& content = *context.content;
        const bool leaves = menu_.back_button(cut_left(footer, 116, 6));
        const bool reads = menu_.button(cut_left(footer, 164, 8), "Field Manual", {.key = Key::h, .pad = PadButton::y});
        const storage::RunSummary* run = context.suspended_in(content[job_].id);
        const bool resumes =
            run != nullptr &&
            menu_.button(cut_left(footer, 250, 6), "Resume",
                         {.key = Key::c, .note = place_of(content, *run), .sound = MenuSound::start_run});
        if (content.sites.size() > cards_a_page &&
            menu_.button(cut_left(footer, 130, 6), "More sites", {.sound = MenuSound::page})) {
            const int next = first_shown() + cards_a_page;
            site_ = {next < std::ssize(content.sites) ? next : 0};
            show_page(content);
        }
        if (menu_.focus() == content[site_].name) {
            context.ui.hints(footer, std::array{view::Hint{{context.ui.in_hand(Key::enter, PadButton::a)}, "Clock in"}},
                             Align::right, palette::brass);
        }
        // Over a job that has ended, the manual is written from that job's own tables.
        const sim::ModeRef job_in_manual = context.run ? context.run->world().setup.mode : job_;
        return leaves    ? Transition::pop()
               : reads   ? Transition::push(make_manual(context, job_in_manual))
               : resumes ? continue_run(context, content[job_].id)
                         : Transition{};
    }

    Menu menu_;
    std::vector<sim::ModeRef> jobs_;
    sim::ModeRef job_;
    sim::SiteRef site_;
    /// Of the cards on show.
    std::vector<SitePicture> pictures_;
    bool has_changed_job_ = false;
};

} // namespace
} // namespace day_shift

ScreenPtr DayShiftScreens::make_choice(const Context& context, sim::ModeRef mode) const {
    if (modes_on_sites(*context.content).empty()) { // A continued run has outlived its mod.
        return make_mode_choice(context, {});
    }
    return std::make_unique<day_shift::JobChoice>(context, mode);
}

} // namespace meatslicer::app
