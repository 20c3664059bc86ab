#include "app/modes/day_shift/tool_table.hpp"

#include "app/modes/day_shift/job_words.hpp"
#include "meatslicer/words/modes/day_shift/names.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app::day_shift {
namespace {

constexpr double heading_height = 20;
constexpr double name_width = 134;
constexpr double largest_icon = 40;
constexpr double key_width = 26;

struct Shade {
    platform::Color paper;
    platform::Color ink;
};

/// From pale to dark as well as from red to green, so that it reads without its colours.
constexpr core::EnumMap<Rating, Shade> shades{{{
    {platform::transparent, palette::red_ink},
    {platform::rgb(0xe0a070, 0.35), palette::faint_ink},
    {platform::rgb(0xfff4d0, 0.6), palette::ink},
    {platform::rgb(0xa9c97c), palette::ink},
    {platform::rgb(0x3d7a35), palette::bone},
    {platform::rgb(0x143d1c), palette::brass},
}}};

std::vector<sim::Material> materials_in_use(const sim::Content& content) {
    std::vector<sim::Material> materials;
    for (const sim::Material material : core::all_of<sim::Material>()) {
        if (std::ranges::count(content.things, material, &sim::ThingRow::material) > 0) {
            materials.push_back(material);
        }
    }
    return materials;
}

void draw_tool(const Context& context, Rect cell, Tool tool, bool is_in_hand) {
    Ui& ui = context.ui;
    const std::vector<platform::Control> keys = bound_to(context, gun_actions[static_cast<std::size_t>(tool)]);
    const Rect key = cut_left(cell, key_width);
    if (ui.controls_width(keys) <= key.width()) {
        ui.controls({key.left, key.centre().y}, keys);
    }
    ui.picture_within(fmt::format("tool/{}/icon", core::name_of(tool)),
                      cut_left(cell, std::min(largest_icon, cell.height()), 4));
    ui.text(cell, words::tool_names[tool], {Face::label, is_in_hand ? palette::red_ink : palette::ink});
}

} // namespace

void draw_tool_table(const Context& context, const sim::Content& content, Rect area, std::optional<Tool> in_hand) {
    Ui& ui = context.ui;
    const std::vector<sim::Material> materials = materials_in_use(content);
    const int columns = static_cast<int>(materials.size());
    const double height = std::floor((area.height() - heading_height) / core::enum_count<Tool>());
    const double tool_width = name_width + std::min(largest_icon, height);
    const auto cell_of = [=](Rect row, int column) {
        row.left += tool_width;
        const Rect exact = grid_cell(row, columns, 1, column, 2);
        return Rect{std::round(exact.left), exact.top, std::round(exact.right), exact.bottom};
    };
    const Rect heading = cut_top(area, heading_height);
    const Face face = ui.fitting_face("Cardboard", cell_of(heading, 0).width(), {Face::label, Face::small});
    for (int column = 0; column < columns; ++column) {
        const Rect cell = cell_of(heading, column);
        const std::string name = view::as_words(core::name_of(materials[column]));
        ui.text(padded(cell, -1), name, {face, palette::red_ink, Align::centre});
    }
    for (const Tool tool : core::all_of<Tool>()) {
        const Rect row = cut_top(area, height - 2, 2);
        ui.painter().fill(padded(row, -4),
                          tool == in_hand ? platform::white.faded(0.6) : palette::faint_ink.faded(0.08));
        draw_tool(context, {row.left, row.top, row.left + tool_width, row.bottom}, tool, tool == in_hand);
        for (int column = 0; column < columns; ++column) {
            const Rating rating = content.rules.day_shift.tools[tool].ratings[materials[column]];
            const Rect cell = cell_of(row, column);
            ui.painter().fill(cell, shades[rating].paper);
            ui.text(cell, rating == Rating::ok ? "OK" : view::as_words(core::name_of(rating)),
                    {rating > Rating::ok ? Face::strong : Face::body, shades[rating].ink, Align::centre});
        }
    }
}

} // namespace meatslicer::app::day_shift
