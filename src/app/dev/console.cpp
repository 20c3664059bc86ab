#include "app/dev/console.hpp"

#include "app/dev/commands.hpp"
#include "meatslicer/app/context.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace meatslicer::app {
namespace {

using platform::Key;
using Kind = ConsoleMemory::Line::Kind;

constexpr core::Rect sheet{120, 6, 840, 292};
constexpr double line_height = 16;
constexpr std::size_t longest_command = 80;
constexpr std::size_t lines_kept = 100;

platform::Color color_of(Kind kind) {
    switch (kind) {
    case Kind::typed: return view::palette::brass;
    case Kind::answer: return view::palette::bone;
    default: return view::palette::alarm;
    }
}

class Console final : public Screen {
public:
    explicit Console(ConsoleMemory& memory) : memory_(memory), recalled_(memory.history.size()) {
        if (memory_.lines.empty()) {
            print(Kind::answer, console_help());
        }
    }

    std::string_view name() const override { return "console"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        const platform::FrameInput& input = context.ui.input();
        const bool closing = input.menu.back || input.pressed(Key::grave);
        if (!closing) {
            context.requests.text = true;
            edit_line(context, input);
        }
        context.run->draw();
        draw(context.ui);
        return closing ? Transition::pop() : Transition{};
    }

private:
    void edit_line(Context& context, const platform::FrameInput& input) {
        const bool pasting = input.shortcut_held() && input.pressed(Key::v);
        std::string typed = core::printable(pasting ? platform::clipboard_text() : input.text);
        std::erase(typed, '`');
        line_ = core::clipped(line_ + typed, longest_command);
        if (input.pressed_or_repeated(Key::backspace)) {
            core::erase_last_letter(line_);
        }
        if ((input.menu.up && recalled_ > 0) || (input.menu.down && recalled_ < memory_.history.size())) {
            recalled_ = input.menu.up && recalled_ > 0 ? recalled_ - 1 : recalled_ + 1;
            line_ = recalled_ < memory_.history.size() ? memory_.history[recalled_] : "";
        }
        if (input.pressed_or_repeated(Key::enter)) {
            submit(*context.run, std::exchange(line_, {}));
        }
    }

    void submit(RunSession& run, const std::string& line) {
        if (line.empty()) {
            run.skip(1);
            return;
        }
        memory_.history.push_back(line);
        recalled_ = memory_.history.size();
        print(Kind::typed, "> " + line);
        try {
            print(Kind::answer, run_command(run, line));
        } catch (const std::runtime_error& error) {
            print(Kind::error, error.what());
        }
    }

    void print(Kind kind, std::string text) {
        memory_.lines.push_back({kind, std::move(text)});
        if (memory_.lines.size() > lines_kept) {
            memory_.lines.erase(memory_.lines.begin());
        }
    }

    void draw(view::Ui& ui) const {
        ui.panel(sheet, view::Surface::steel);
        core::Rect area = view::padded(sheet, 20, 14);
        const std::array hints{view::Hint{{Key::enter}, "Run, or step one tick"},
                               view::Hint{{Key::up, Key::down}, "History"}, view::Hint{{Key::escape}, "Close"}};
        ui.hints(view::cut_bottom(area, 22, 4), hints);
        const core::Rect field = view::cut_bottom(area, 26, 6);
        ui.panel(field, view::Surface::well);
        ui.outside_text(view::padded(field, 8), "> " + line_ + "_", {view::Face::receipt, view::palette::brass});
        for (auto line = memory_.lines.rbegin(); line != memory_.lines.rend() && area.height() >= line_height; ++line) {
            const std::vector<std::string_view> rows = ui.fonts().wrap(line->text, view::Face::receipt, area.width());
            for (auto row = rows.rbegin(); row != rows.rend() && area.height() >= line_height; ++row) {
                ui.text(view::cut_bottom(area, line_height), *row, {view::Face::receipt, color_of(line->kind)});
            }
        }
    }

    ConsoleMemory& memory_;
    std::string line_;
    std::size_t recalled_;
};

} // namespace

ScreenPtr make_console(ConsoleMemory& memory) {
    return std::make_unique<Console>(memory);
}

} // namespace meatslicer::app
