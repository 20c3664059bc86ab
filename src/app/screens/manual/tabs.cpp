#include "app/screens/manual/tabs.hpp"

#include <array>
#include <cmath>

namespace meatslicer::app::manual {
namespace {

constexpr double least_padding = 9;
/// By `Chapter`. A mode's is named by its first page.
constexpr auto chapter_names =
    std::to_array<std::string_view>({"Basics", "", "Zones", "Surprises", "Stock", "Recipes"});

struct Tab {
    std::string name;
    int page = 0;
    bool is_chapter = false;
};

std::vector<Tab> tabs_of(const Pages& pages, std::optional<Chapter> only_open) {
    std::vector<Tab> tabs;
    for (int index = 0; index < std::ssize(pages); ++index) {
        const Page& page = pages[index];
        if (page.chapter == only_open.value_or(page.chapter)) {
            tabs.push_back({page.tab, index});
        } else if (index == 0 || pages[index - 1].chapter != page.chapter) {
            const std::string_view name = chapter_names.at(static_cast<std::size_t>(page.chapter));
            tabs.push_back({name.empty() ? page.tab : std::string(name), index, true});
        }
    }
    return tabs;
}

double spare_width(const Ui& ui, const Rect& strip, const std::vector<Tab>& tabs) {
    double spare = strip.width();
    for (const Tab& tab : tabs) {
        spare -= ui.fonts().width(tab.name, Face::small);
    }
    return spare;
}

std::vector<Tab> fitting_tabs(const Ui& ui, const Rect& strip, const Pages& pages, int open) {
    const auto fit = [&](const std::vector<Tab>& tabs) {
        return spare_width(ui, strip, tabs) >= least_padding * static_cast<double>(tabs.size());
    };
    std::vector<Tab> tabs = tabs_of(pages, std::nullopt);
    if (!fit(tabs)) {
        tabs = tabs_of(pages, pages[open].chapter);
    }
    if (!fit(tabs)) {
        for (Tab& tab : tabs) {
            tab.name = tab.is_chapter ? tab.name : fmt::to_string(tab.page + 1);
        }
    }
    return tabs;
}

} // namespace

std::optional<int> draw_tabs(Ui& ui, const platform::FrameInput& input, Rect strip, const Pages& pages, int open) {
    const std::vector<Tab> tabs = fitting_tabs(ui, strip, pages, open);
    // Each tab is as wide as its name, and they share what is left.
    double spare = spare_width(ui, strip, tabs);
    auto sharers = static_cast<double>(tabs.size());
    std::optional<int> clicked;
    for (const Tab& tab : tabs) {
        const double padding = std::floor(spare / sharers--);
        spare -= padding;
        const Rect cell = cut_left(strip, ui.fonts().width(tab.name, Face::small) + padding - 1, 1);
        const bool pointed_at = cell.contains(input.pointer);
        const bool is_open = tab.page == open;
        ui.panel(cell, is_open ? Surface::tag : tab.is_chapter ? Surface::red_enamel : Surface::plate);
        const platform::Color closed = pointed_at && !ui.on_pad() ? palette::brass : palette::bone;
        ui.text(cell, tab.name, {Face::small, is_open ? palette::red_ink : closed, Align::centre});
        if (pointed_at && input.clicked()) {
            clicked = tab.page;
        }
    }
    return clicked;
}

} // namespace meatslicer::app::manual
