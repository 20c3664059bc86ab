// The Field Manual's screen: it lays out a page and turns them.
#include "app/screens/manual/page.hpp"

#include "app/screens/manual/tabs.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

using manual::Entry;
using manual::Page;

constexpr Rect sheet{14, 30, 946, 598};
constexpr double name_height = 17;
constexpr double cell_margin = 4;
constexpr double picture_gap = 8;

bool shows_creature(const Entry& entry) {
    return entry.creature != nullptr;
}

void draw_picture(Ui& ui, const Entry& entry, const Rect& box) {
    ui.panel(box, Surface::well);
    ui.painter().ring(box.centre(), 0, box.shorter_side() / 2 - 1, palette::ash.faded(0.35), palette::ash.faded(0));
    if (shows_creature(entry)) {
        const auto framed = ui.painter().clip(box.inset(1));
        view::draw_enemy_showcase(ui.painter(), *entry.creature, box.centre(), {1, ui.clock()});
    } else if (entry.emblem) {
        view::draw_emblem(ui, box.inset(1), *entry.emblem);
    } else {
        // Small art grows by whole numbers, which keeps its pixels even.
        const Rect art = ui.sprites().bounds(ui.sprites().find(entry.picture).value_or(platform::Sprite{}));
        const double room = std::floor((box.shorter_side() - 4) / std::max({art.width(), art.height(), 1.0}));
        ui.picture_within(entry.picture, box.inset(1), std::clamp(room, 1.0, 2.0));
        if (!entry.inlay.empty()) {
            ui.picture_within(entry.inlay, box.inset(box.shorter_side() / 8));
        }
    }
}

double words_height(const Ui& ui, const Entry& entry, Face face, double width) {
    return name_height + ui.paragraph_height(entry.text, face, width);
}

Rect words_in(Rect cell, double picture_size) {
    cell = padded(cell, cell_margin + 2, 2);
    cell.left += picture_size > 0 ? picture_size + picture_gap - 2 : 0;
    return cell;
}

void draw_entry(Ui& ui, const Entry& entry, const Rect& cell, double picture_size, Face face) {
    ui.painter().fill(cell, platform::white.faded(entry.held ? 0.55 : 0.16));
    ui.outline(cell, entry.held ? palette::green_ink : palette::faint_ink.faded(0.3), entry.held ? 2 : 1);
    if (picture_size > 0) {
        const double half_height = std::floor(std::min(picture_size, cell.height() - 2 * cell_margin) / 2);
        const Rect frame = Rect::around({cell.left + cell_margin + picture_size / 2, std::round(cell.centre().y)},
                                        {picture_size / 2, half_height});
        draw_picture(ui, entry, frame);
    }

    Rect rest = words_in(cell, picture_size);
    const double needed = words_height(ui, entry, face, rest.width());
    const double aside_height = ui.paragraph_height(entry.aside, Face::small, rest.width());
    const bool with_aside = needed + aside_height <= rest.height() - cell_margin;
    rest.top += std::max(0.0, std::floor((rest.height() - needed - (with_aside ? aside_height : 0)) / 2));
    Rect heading = cut_top(rest, name_height);
    const std::string note = entry.held ? "✓ " + (entry.held->empty() ? entry.note : *entry.held) : entry.note;
    ui.text(cut_right(heading, ui.fonts().width(note, Face::small), 3), note,
            {Face::small, entry.held                    ? palette::green_ink
                          : entry.color == palette::ink ? palette::faint_ink
                                                        : entry.color});
    ui.text(heading, entry.name, {Face::label, entry.color});
    rest.top = ui.paragraph(rest, entry.text, {face, palette::ink}, palette::red_ink);
    if (with_aside) {
        ui.paragraph(rest, entry.aside, {Face::small, palette::faint_ink});
    }
}

void draw_page(Context& context, const Page& page) {
    Ui& ui = context.ui;
    Rect rest{sheet.left + 20, sheet.top + 24, sheet.right - 20, sheet.bottom - 16};
    ui.text(cut_top(rest, 20, 2), page.lead, {Face::body, palette::ink});
    ui.painter().fill(cut_top(rest, 2, 5), palette::red_ink);
    if (page.diagram) {
        page.diagram(context, rest);
    }
    const int count = static_cast<int>(page.entries.size());
    const int rows = (count + page.columns - 1) / page.columns;
    const auto cell = [&](int index) {
        const Rect exact = grid_cell(rest, page.columns, rows, index, 4);
        return Rect{std::round(exact.left), std::round(exact.top), std::round(exact.right), std::round(exact.bottom)};
    };
    // One size of lettering serves the whole page: the larger, if every entry has room for it.
    const bool roomy = std::ranges::all_of(page.entries, [&](const Entry& entry) {
        const Rect words = words_in(cell(0), page.picture_size);
        return words_height(ui, entry, Face::body, words.width()) +
                   ui.paragraph_height(entry.aside, Face::small, words.width()) <
               words.height();
    });
    for (int index = 0; index < count; ++index) {
        draw_entry(ui, page.entries[index], cell(index), page.picture_size, roomy ? Face::body : Face::small);
    }
}

class Manual final : public Screen {
public:
    Manual(const manual::Sources& sources, sim::ModeRef mode, int page) {
        if (mode && sources.content[mode].has_sites()) {
            manual::add_mode_pages(pages_, sources, sources.content[mode]);
            page_ = std::clamp(page, 0, static_cast<int>(pages_.size()) - 1);
            return;
        }
        pages_ = {manual::controls_page(), manual::loop_page(sources)};
        manual::add_catalogues(pages_, sources);
        pages_.push_back(manual::pressure_page(sources));
        manual::bind(pages_, 0, manual::Chapter::basics);
        // Mods may lengthen the catalogues, and a mode's pages are still asked for by their usual numbers.
        const int longer_by = static_cast<int>(pages_.size()) - descent_manual_pages;
        if (mode) {
            manual::add_mode_pages(pages_, sources, sources.content[mode]);
        }
        if (!mode || sources.content[mode].allows_partners()) {
            pages_.push_back(manual::party_page(sources));
        }
        std::ranges::stable_sort(pages_, {}, &Page::chapter);
        page_ =
            std::clamp(page >= descent_manual_pages ? page + longer_by : page, 0, static_cast<int>(pages_.size()) - 1);
    }

    void turn_to(std::string_view title) {
        const auto found =
            std::ranges::find_if(pages_, [&](const Page& page) { return page.title.starts_with(title); });
        page_ = found != pages_.end() ? static_cast<int>(found - pages_.begin()) : page_;
    }

    std::string_view name() const override { return "manual"; }
    bool rests() const override { return std::ranges::none_of(pages_[page_].entries, shows_creature); }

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

        const bool forward =
            input.menu.right || input.menu.next_tab || input.wheel < 0 || (touch.focused && input.menu.confirm);
        const bool backward = input.menu.left || input.menu.previous_tab || input.wheel > 0;
        int wanted = page_ + (forward ? 1 : 0) - (backward ? 1 : 0);
        const auto clicked = [&input](const Rect& cell) { return input.clicked() && cell.contains(input.pointer); };
        Rect strip = box;
        for (const auto& [cell, step] :
             {std::pair{cut_left(strip, 32, 3), -1}, std::pair{cut_right(strip, 32, 3), 1}}) {
            ui.panel(cell, touch.focused ? Surface::red_enamel : Surface::black_enamel);
            ui.picture(step < 0 ? "ui/arrow_left" : "ui/arrow_right", cell.centre());
            wanted += clicked(cell) ? step : 0;
        }
        wanted = manual::draw_tabs(ui, input, strip, pages_, page_).value_or(wanted);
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

manual::Sources sources_of(Context& context, int player = 0) {
    return {context.run ? context.run->content() : *context.content,
            context.run ? &context.run->world().players[player] : nullptr, context.ui.sprites()};
}

} // namespace

ScreenPtr make_manual(Context& context, sim::ModeRef mode, int page, int player) {
    return std::make_unique<Manual>(sources_of(context, player), mode, page);
}

ScreenPtr make_manual_at(Context& context, sim::ModeRef mode, std::string_view title) {
    auto manual = std::make_unique<Manual>(sources_of(context), mode, 0);
    manual->turn_to(title);
    return manual;
}

} // namespace meatslicer::app
