#include "question.hpp"

#include "common.hpp"
#include "meatslicer/core/text.hpp"

#include <fmt/format.h>
#include <functional>
#include <optional>
#include <vector>

namespace meatslicer::app {
namespace {

constexpr double sheet_width = 480;
constexpr double margins = 54;
constexpr double slip_height = 80;
constexpr double button_pitch = 47;
constexpr std::size_t most_listed = 9;

struct Answer {
    std::string label;
    std::function<Transition(Context&)> choose;
    std::string note{};
};

struct Question {
    /// What `--status` calls it.
    std::string name;
    std::string title;
    std::string text;
    /// The first has the focus, so it must destroy nothing. Going back is always offered too.
    std::vector<Answer> answers;
    /// Puts going back first, for a question whose every other answer destroys something.
    bool back_is_first = false;
    std::string back_label = "Back";
    /// The run that it is about, if any.
    std::optional<storage::RunSummary> run{};
    /// Asked every frame, for a question that events can settle.
    std::function<Transition(Context&)> watch{};
};

class QuestionScreen final : public Screen {
public:
    explicit QuestionScreen(Question question) : question_(std::move(question)) {}

    std::string_view name() const override { return question_.name; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui, menu_.age() >= double_press_seconds || ui.input().menu.back);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        const double words = ui.paragraph_height(question_.text, Face::body, sheet_width - 44) + 12;
        const double height = margins + words + (question_.run ? slip_height : 0) +
                              button_pitch * static_cast<double>(question_.answers.size() + 1);
        Rect rest = draw_sheet(ui, Rect::around(core::canvas_size / 2, {sheet_width / 2, std::round(height / 2)}),
                               question_.title);
        ui.paragraph(cut_top(rest, words), question_.text, {Face::body, palette::bone, Align::centre});
        if (question_.run) {
            draw_slip(context, cut_top(rest, slip_height - 14, 14), *question_.run);
        }
        rest = padded(rest, 60);
        const auto row = [&rest] { return cut_top(rest, button_pitch - 5, 5); };
        bool leaves = question_.back_is_first && menu_.back_button(row(), question_.back_label);
        const Answer* chosen = nullptr;
        for (const Answer& answer : question_.answers) {
            chosen = menu_.button(row(), answer.label, {.note = answer.note}) ? &answer : chosen;
        }
        leaves = leaves || (!question_.back_is_first && menu_.back_button(row(), question_.back_label));
        if (leaves) {
            return Transition::pop();
        }
        if (chosen != nullptr) {
            return chosen->choose(context);
        }
        return question_.watch ? question_.watch(context) : Transition{};
    }

private:
    static void draw_slip(Context& context, const Rect& box, const storage::RunSummary& run) {
        context.ui.panel(box, Surface::tag);
        const std::array<Figure, 4> figures{
            {{"MODE", name_for<sim::ModeRow>(*context.content, run.mode)},
             run.job ? Figure{"SITE", place_of(*context.content, run)} : Figure{"FLOOR", fmt::to_string(run.floor)},
             {"TIME", view::clock_time(run.ticks * sim::dt)},
             run.job && run.timed ? Figure{"BROKEN", fmt::to_string(run.job->broken)}
                                  : Figure{"SCORE", score_of(*context.content, run)}}};
        draw_figures(context.ui, box.inset(11), figures);
    }

    Question question_;
    Menu menu_;
};

Answer starting(std::string label, const RunRequest& request) {
    return {std::move(label), [request](Context& context) { return start_run(context, request); }};
}

Answer continuing(std::string label, const storage::RunSummary& run, std::string note = {}) {
    return {std::move(label), [mode = run.mode](Context& context) { return continue_run(context, mode); },
            std::move(note)};
}

ScreenPtr make_question(Question question) {
    return std::make_unique<QuestionScreen>(std::move(question));
}

} // namespace

ScreenPtr make_abandon_question(const RunRequest& request, const storage::RunSummary& run) {
    RunRequest agreed = request;
    agreed.abandons = run.id;
    return make_question(
        {.name = "abandon",
         .title = "Unfinished business",
         .text = run.job ? "A job is still on the hook. Starting another of its kind means walking out of it, and a "
                           "job that is left sets no best."
                 : run.flags.practice
                     ? "A practice run is still on the hook. Starting another in its mode ends it for good."
                     : "A run is still on the hook. Starting another in its mode ends it for good, and its "
                       "score goes into the records as it stands.",
         .answers = {continuing("Continue that run", run), starting("Abandon it and start", agreed)},
         .run = run});
}

ScreenPtr make_daily_question(const RunRequest& request) {
    RunRequest practice = request;
    practice.daily_try = DailyTry::keep;
    RunRequest scored = request;
    scored.daily_try = DailyTry::spend;
    return make_question(
        {.name = "daily_try",
         .title = "One try a day",
         .text = "Today's scored try is still yours. It is spent the moment that it starts, however the run ends.",
         .answers = {starting("Practise yesterday's cut", practice), starting("Spend today's try", scored)}});
}

ScreenPtr make_unsaved_question(const std::string& cause) {
    constexpr std::size_t longest_cause = 400;
    return make_question(
        {.name = "unsaved",
         .title = "Saving is failing",
         .text = fmt::format("{}.\n\nLeaving now loses what has not been saved. The game tries again every second, and "
                             "will close by itself once that works.",
                             core::clipped(cause, longest_cause)),
         .answers = {{"Leave and lose it", [](Context&) { return Transition::quit_unsaved(); }}},
         .back_is_first = true,
         .back_label = "Stay",
         .watch = [was_failing = false](Context& context) mutable {
             const bool is_failing = !context.writes.failure().empty();
             return std::exchange(was_failing, is_failing) && !is_failing ? Transition::quit() : Transition{};
         }});
}

ScreenPtr make_reset_question() {
    const auto reset = [](Context& context) {
        context.bindings.reset();
        return Transition::pop();
    };
    return make_question({.name = "reset_controls",
                          .title = "Reset the controls",
                          .text = "Every key and button that you have bound goes back to its default.",
                          .answers = {{"Reset them all", reset}},
                          .back_is_first = true,
                          .back_label = "Keep mine"});
}

ScreenPtr make_suspended_list(const Context& context) {
    Question list{.name = "suspended", .title = "On the hook", .text = "Each mode keeps one run until you finish it."};
    for (const storage::RunSummary& run : context.suspended) {
        if (list.answers.size() < most_listed) {
            list.answers.push_back(
                continuing(name_for<sim::ModeRow>(*context.content, run.mode), run, place_of(*context.content, run)));
        }
    }
    return make_question(std::move(list));
}

} // namespace meatslicer::app
