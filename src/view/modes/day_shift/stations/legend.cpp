#include "view/modes/day_shift/stations/legend.hpp"

namespace meatslicer::view::close_up {
namespace {

using sim::Side;
using Controls = std::vector<std::optional<platform::Control>>;

constexpr double key_gap = 2;
constexpr double words_gap = 4;
constexpr double instruction_gap = 14;
constexpr double dimmed = 0.4;

Controls controls_of(const Buttons& buttons, Keys keys) {
    const auto& move = buttons.move;
    switch (keys) {
    case Keys::four_ways: return {move[Side::north], move[Side::west], move[Side::south], move[Side::east]};
    case Keys::sideways: return {move[Side::west], move[Side::east]};
    case Keys::up_and_down: return {move[Side::north], move[Side::south]};
    case Keys::up: return {move[Side::north]};
    case Keys::fire: return {buttons.fire};
    case Keys::use: return {buttons.use};
    case Keys::search: break;
    }
    return {buttons.search};
}

/// For a pad with no buttons for the directions: what is written beside its stick.
std::optional<std::string_view> stick_arrows(const Buttons& buttons, Keys keys) {
    constexpr std::array<std::string_view, 4> arrows{"", "← → ", "↑ ↓ ", "↑ "};
    const bool needs_stick = buttons.on_pad && keys <= Keys::up && !controls_of(buttons, keys).front();
    return needs_stick ? std::optional(arrows[static_cast<std::size_t>(keys)]) : std::nullopt;
}

class Entry {
public:
    Entry(const hud::HudFrame& frame, const Instruction& instruction)
        : frame_(frame), instruction_(instruction), arrows_(stick_arrows(frame.buttons(), instruction.keys)),
          controls_(arrows_ ? Controls{} : controls_of(frame.buttons(), instruction.keys)),
          words_(std::string(arrows_.value_or("")).append(instruction.words)) {}

    double width(Face face) const {
        double total = (arrows_ ? Prompts::height + key_gap : 0) + words_gap + frame_.ui.fonts().width(words_, face);
        for (const auto& control : controls_) {
            total += hud::prompt_width(frame_, control) + key_gap;
        }
        return total;
    }

    void draw(Rect box, Face face) const {
        Ui& ui = frame_.ui;
        const auto faded = ui.painter().fade(instruction_.applies ? 1 : dimmed);
        if (arrows_) {
            ui.prompts().draw_stick(ui.painter(), Stick::left, cut_left(box, Prompts::height, key_gap).centre());
        }
        for (const auto& control : controls_) {
            hud::draw_prompt(frame_, control, cut_left(box, hud::prompt_width(frame_, control), key_gap).centre());
        }
        cut_left(box, words_gap);
        ui.text(box, words_, {face, palette::bone});
    }

private:
    const hud::HudFrame& frame_;
    Instruction instruction_;
    std::optional<std::string_view> arrows_;
    Controls controls_;
    std::string words_;
};

} // namespace

void draw_legend(const hud::HudFrame& frame, Rect row, std::span<const Instruction> instructions) {
    const Entry way_out(frame, {Keys::search, "Get up"});
    std::vector<Entry> entries;
    for (const Instruction& instruction : instructions) {
        entries.emplace_back(frame, instruction);
    }
    const auto needed = [&](Face face) {
        double total = way_out.width(face);
        for (const Entry& entry : entries) {
            total += entry.width(face) + instruction_gap;
        }
        return total;
    };
    const Face face = needed(Face::body) <= row.width() ? Face::body : Face::small;
    // Keys with long names may need more than the panel has.
    const auto squeezed =
        frame.ui.painter().zoom({row.left, row.centre().y}, std::min(1.0, row.width() / needed(face)));
    row.right = std::max(row.right, row.left + needed(face));
    way_out.draw(cut_right(row, way_out.width(face)), face);
    for (const Entry& entry : entries) {
        entry.draw(cut_left(row, entry.width(face), instruction_gap), face);
    }
}

} // namespace meatslicer::view::close_up
