#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/screen.hpp"

#include <functional>

namespace meatslicer::app {

/// For this long a screen that can cost the player something ignores presses: the second half of a double click, or of
/// a bounce on Enter, was meant for the screen before.
inline constexpr double double_press_seconds = 0.5;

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

ScreenPtr make_question(Question question);

/// Asks before `request` takes the place of its mode's suspended run.
ScreenPtr make_abandon_question(const RunRequest& request, const storage::RunSummary& run);
/// Asks before `request` spends the day's scored try.
ScreenPtr make_daily_question(const RunRequest& request);
/// Asks before leaving while a write is failing.
ScreenPtr make_unsaved_question(const std::string& cause);
ScreenPtr make_reset_question();
/// Offers every suspended run.
ScreenPtr make_suspended_list(const Context& context);

} // namespace meatslicer::app
