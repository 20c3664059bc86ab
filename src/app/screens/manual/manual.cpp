// The Field Manual's screen: it lays out a page and turns them.
#include "app/screens/manual/page.hpp"

#include "meatslicer/view/actors/actors.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

using manual::Entry;
using manual::Page;

constexpr Rect sheet{14, 30, 946, 598};
constexpr double name_height = 19;
constexpr double roomy_cell = 84;

void draw_picture(Ui& ui, const Entry& entry, const Rect& box) {
    ui.panel(box, Surface::well, platform::white.faded(0.9));
    constexpr std::string_view creature = "enemy/";
    if (entry.picture.starts_with(creature)) {
        const auto framed = ui.painter().clip(box.inset(1));
        view::draw_enemy_showcase(ui.painter(), std::string_view(entry.picture).substr(creature.size()), box.centre(),
                                  {core::pi / 2, 1, ui.clock()});
    } else {
        const bool is_small =
            ui.sprites().bounds(ui.sprites().find(entry.picture).value_or(platform::Sprite{})).height() <= 22;
        ui.picture_within(entry.picture, box.inset(1), is_small && box.height() >= 48 ? 2 : 1);
    }
    if (entry.held) {
        ui.outline(box.inset(-1), platform::rgb(0x2f9a38), 2);
        ui.text({box.left - 4, box.bottom - 11, box.right + 3, box.bottom + 2}, "✓" + *entry.held,
                {Face::small, palette::fresh, Align::right, true});
    }
}

void draw_entry(Ui& ui, const Entry& entry, Rect cell, double picture_size) {
    if (picture_size > 0) {
        Rect column = cut_left(cell, picture_size, 8);
        draw_picture(ui, entry, cut_top(column, std::min(picture_size, cell.height() - 4)));
    }
    const bool roomy = cell.height() >= roomy_cell;
    Rect heading = cut_top(cell, name_height - (roomy ? 0 : 2), roomy ? 3 : 0);
    if (!entry.note.empty()) {
        ui.text(cut_right(heading, ui.fonts().width(entry.note, Face::small), 4), entry.note,
                {Face::small, entry.color == palette::ink ? palette::faint_ink : entry.color});
    }
    ui.text(heading, entry.name, {Face::label, entry.color});
    const double aside_height = ui.paragraph_height(entry.aside, Face::small, cell.width());
    const bool fits_large =
        ui.paragraph_height(entry.text, Face::body, cell.width()) + aside_height + 2 <= cell.height();
    cell.top = ui.paragraph(cell, entry.text, {roomy && fits_large ? Face::body : Face::small, palette::ink},
                            palette::red_ink) +
               (roomy ? 2 : 0);
    ui.paragraph(cell, entry.aside, {Face::small, palette::faint_ink});
}

void draw_page(Context& context, const Page& page) {
    Ui& ui = context.ui;
    Rect rest{sheet.left + 24, sheet.top + 26, sheet.right - 24, sheet.bottom - 12};
    ui.text(cut_top(rest, 20, 3), page.lead, {Face::body, palette::ink});
    ui.painter().fill(cut_top(rest, 2, 9), palette::red_ink);
    if (page.diagram) {
        page.diagram(context, rest);
    }
    const int count = static_cast<int>(page.entries.size());
    const int rows = (count + page.columns - 1) / page.columns;
    for (int index = 0; index < count; ++index) {
        const Rect cell = padded(grid_cell(padded(rest, -7), page.columns, rows, index), 7);
        draw_entry(ui, page.entries[index],
                   {std::round(cell.left), std::round(cell.top), std::round(cell.right), std::round(cell.bottom)},
                   page.picture_size);
    }
}

class Manual final : public Screen {
public:
    Manual(const manual::Sources& sources, sim::ModeRef mode, int page) {
        pages_ = {manual::controls_page(), manual::loop_page(sources)};
        manual::add_catalogues(pages_, sources);
        pages_.push_back(manual::pressure_page(sources));
        // Mods may lengthen the catalogues, and a mode's pages are still asked for by their usual numbers.
        const int longer_by = static_cast<int>(pages_.size()) - descent_manual_pages;
        if (mode) {
            manual::add_mode_pages(pages_, sources, sources.content[mode]);
        }
        page_ =
            std::clamp(page >= descent_manual_pages ? page + longer_by : page, 0, static_cast<int>(pages_.size()) - 1);
    }

    std::string_view name() const override { return "manual"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        turn_pages(ui, {sheet.left, 603, sheet.right, 635});
        ui.panel(sheet, Surface::paper);
        {
            const auto turning = menu_.enter({12, 0}, turned_at_);
            draw_page(context, pages_[page_]);
        }
        ui.sign({34, 6, 394, 50}, pages_[page_].title);
        ui.sign({402, 14, 642, 46}, fmt::format("Field Manual · {} of {}", page_ + 1, pages_.size()),
                Surface::white_enamel);
        const bool leaves =
            menu_.back_button({786, 12, 926, 46}) || ui.input().pressed(Key::h) || ui.input().pressed(Key::slash);
        return leaves ? Transition::pop() : Transition{};
    }

private:
    void turn_pages(Ui& ui, const Rect& box) {
        const platform::FrameInput& input = menu_.input();
        const Menu::Touch touch = menu_.touch("Pages", box, Menu::Sideways::kept);
        const int count = static_cast<int>(pages_.size());
        const int places = count + 2;
        const bool forward =
            input.menu.right || input.menu.next_tab || input.wheel < 0 || (touch.focused && input.menu.confirm);
        const bool backward = input.menu.left || input.menu.previous_tab || input.wheel > 0;
        int wanted = page_ + (forward ? 1 : 0) - (backward ? 1 : 0);
        // The first and last places are the arrows.
        for (int place = 0; place < places; ++place) {
            const Rect cell = grid_cell(box, places, 1, place, 3);
            const bool is_arrow = place == 0 || place == places - 1;
            const bool hovered = !ui.on_pad() && cell.contains(input.pointer);
            if (hovered && input.clicked()) {
                wanted = !is_arrow ? place - 1 : place == 0 ? page_ - 1 : page_ + 1;
            }
            const bool open = place - 1 == page_;
            ui.panel(cell, open                                     ? Surface::white_enamel
                           : hovered || (is_arrow && touch.focused) ? Surface::red_enamel
                                                                    : Surface::black_enamel);
            if (is_arrow) {
                ui.picture(place == 0 ? "ui/arrow_left" : "ui/arrow_right", cell.centre());
            } else {
                ui.text(cell, fmt::to_string(place),
                        {Face::label, open ? palette::red_ink : palette::bone, Align::centre});
            }
        }
        if (wanted != page_) {
            page_ = (wanted + count) % count;
            turned_at_ = menu_.age() - 0.04;
            ui.play(MenuSound::page);
        }
    }

    Menu menu_;
    manual::Pages pages_;
    int page_ = 0;
    double turned_at_ = 0;
};

} // namespace

ScreenPtr make_manual(Context& context, sim::ModeRef mode, int page) {
    const manual::Sources sources{context.run ? context.run->content() : *context.content,
                                  context.run ? &context.run->world().player : nullptr};
    return std::make_unique<Manual>(sources, mode, page);
}

} // namespace meatslicer::app
