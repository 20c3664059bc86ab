#include "app/screens/common.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/ids.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

constexpr std::string_view keys = "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM._";
constexpr int keys_a_row = 10;

/// Adds whole letters for as long as they fit, and leaves out control codes.
void append(std::string& seed, std::string_view text) {
    while (!text.empty()) {
        const char32_t letter = core::take_letter(text);
        const std::string bytes = core::to_utf8(letter);
        if (!core::is_control(letter) && letter != core::broken_letter &&
            seed.size() + bytes.size() <= storage::longest_seed) {
            seed += bytes;
        }
    }
}

void trim(std::string& seed) {
    constexpr const char* blanks = " \t\r\n";
    seed.erase(seed.find_last_not_of(blanks) + 1);
    seed.erase(0, seed.find_first_not_of(blanks));
}

class SeedEntry final : public Screen {
public:
    std::string_view name() const override { return "seed"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        std::string& seed = context.next_run.seed;
        const std::string before = seed;
        context.requests.text = true;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {210, 110, 750, 530}, "Seed");
        ui.paragraph(cut_top(rest, 40, 4),
                     "The same seed lays out the same floors. Leave it blank for a fresh one. A run on a chosen seed "
                     "is marked in the records.",
                     {Face::body, palette::ash, Align::centre});
        const Rect field = cut_top(rest, 46, 12);
        append(seed, input.text);
        work_keys(ui, cut_top(rest, 168, 12), seed);

        const Rect tools = cut_top(rest, 34, 6);
        if (menu_.button(grid_cell(tools, 4, 1, 0, 4), "Delete", {.pad = PadButton::x}) ||
            input.pressed_or_repeated(Key::backspace)) {
            core::erase_last_letter(seed);
        }
        if (menu_.button(grid_cell(tools, 4, 1, 1, 4), "Clear")) {
            seed.clear();
        }
        if (menu_.button(grid_cell(tools, 4, 1, 2, 4), "Paste") || (input.shortcut_held() && typed(input, "V"))) {
            paste(context, seed);
        }
        if ((menu_.button(grid_cell(tools, 4, 1, 3, 4), "Copy", {.enabled = !seed.empty()}) ||
             (input.shortcut_held() && typed(input, "C"))) &&
            !seed.empty()) {
            copy_seed(context, seed);
        }
        if (seed != before) {
            ui.play(MenuSound::type);
        }
        draw_field(ui, field, seed);
        if (menu_.back_button(padded(cut_top(rest, 38), 130), "Done")) {
            trim(seed);
            seed = core::composed(seed);
            return Transition::pop();
        }
        return {};
    }

private:
    /// A seed that was cut to fit would be another seed.
    static void paste(Context& context, std::string& seed) {
        std::string text = platform::clipboard_text();
        trim(text);
        if (const std::optional<std::string> cause = storage::seed_fault(text)) {
            context.notices.post("Nothing was pasted: " + *cause);
        } else {
            seed = text;
        }
    }

    /// Shortcuts go by the letter on the key, not by its place.
    static bool typed(const platform::FrameInput& input, std::string_view letter) {
        return std::ranges::any_of(input.presses,
                                   [&](platform::Control press) { return input.label(press) == letter; });
    }

    void draw_field(Ui& ui, const Rect& box, std::string_view seed) const {
        ui.panel(box, Surface::tag);
        const Rect inside = padded(box, 16);
        while (ui.fonts().width(seed, Face::receipt) > inside.width()) {
            core::take_letter(seed);
        }
        ui.text(inside, seed, {Face::receipt, palette::ink, Align::centre});
        if (std::fmod(menu_.age(), 1) < 0.6) {
            const Vec2 end = inside.centre() + Vec2{ui.fonts().width(seed, Face::receipt) / 2 + 2, 0};
            ui.painter().fill(Rect::around(end, {1, 9}), palette::red_ink);
        }
    }

    void work_keys(Ui& ui, const Rect& area, std::string& seed) {
        const auto key = [&](int index, std::string_view id, std::string_view legend) {
            const Rect box = grid_cell(area, keys_a_row, 4, index, 4);
            const Menu::Touch touch = menu_.touch(id, box);
            ui.panel(box, touch.focused ? Surface::red_enamel : Surface::black_enamel);
            ui.text(box, legend, {Face::strong, palette::bone, Align::centre});
            return touch.pressed;
        };
        const int count = static_cast<int>(keys.size());
        for (int index = 0; index < count; ++index) {
            const char capital = keys[index];
            const bool lowered = lower_case_ && capital >= 'A' && capital <= 'Z';
            const std::string letter(1, lowered ? static_cast<char>(capital - 'A' + 'a') : capital);
            if (key(index, keys.substr(index, 1), letter)) {
                append(seed, letter);
            }
        }
        if (key(count, "Letter case", lower_case_ ? "ABC" : "abc")) {
            lower_case_ = !lower_case_;
            ui.play(MenuSound::toggle);
        }
    }

    Menu menu_{"Done"};
    bool lower_case_ = false;
};

} // namespace

ScreenPtr make_seed_entry() {
    return std::make_unique<SeedEntry>();
}

} // namespace meatslicer::app
