#include "app/screens/build_sheet.hpp"

#include "meatslicer/sim/queries.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

using sim::Stat;

constexpr std::array main_stats{Stat::damage, Stat::fire_rate, Stat::move_speed,  Stat::shot_speed,    Stat::range,
                                Stat::size,   Stat::knockback, Stat::crit_chance, Stat::crit_damage,   Stat::pierce,
                                Stat::bounce, Stat::homing,    Stat::armor,       Stat::hurt_immunity, Stat::max_shield,
                                Stat::luck,   Stat::magnet,    Stat::xp_gain};
constexpr int stat_columns = 3;
constexpr double column_gap = 22;
constexpr double roomy_row = 18;
constexpr double arms_height = 100;

std::vector<Stat> stats_to_show(const sim::World& world, const sim::Content& content) {
    std::vector<Stat> shown(main_stats.begin(), main_stats.end());
    for (const Stat stat : core::all_of<Stat>()) {
        if (sim::stat_of(world, world.players.front(), stat) != content.stats[stat].base &&
            std::ranges::count(main_stats, stat) == 0) {
            shown.push_back(stat);
        }
    }
    return shown;
}

/// The weapons and the active, one to a column.
void draw_arms(Ui& ui, const sim::World& world, const sim::Content& content, Rect area) {
    ui.painter().fill(cut_top(area, 1, 4), palette::red_ink);
    const sim::Arms& arms = world.players.front().arms;
    const std::array cards{view::card_of(content, content.rules.player.sidearm),
                           arms.special ? view::card_of(content, arms.special)
                                        : view::Card{.name = "No special", .effects = "Every boss drops one."},
                           arms.active ? view::card_of(content, arms.active) : view::Card{.name = "No active"}};
    for (int index = 0; index < stat_columns; ++index) {
        const view::Card& card = cards[index];
        Rect rest = grid_cell(area, stat_columns, 1, index, column_gap);
        Rect heading = cut_top(rest, 34, 2);
        heading.right += column_gap - 4;
        if (!card.icon.empty()) {
            ui.picture_within(card.icon, cut_left(heading, card.icon.starts_with("weapon/") ? 48 : 34, 4));
        }
        ui.text(heading, card.name, {Face::label, card.icon.empty() ? palette::faint_ink : palette::ink});
        rest.top = ui.paragraph(rest, card.effects, {Face::small, palette::ink}, palette::red_ink);
        if (ui.paragraph_height(card.flavour, Face::small, rest.width()) <= rest.height()) {
            ui.paragraph(rest, card.flavour, {Face::small, palette::faint_ink});
        }
    }
}

void draw_stats(Ui& ui, const sim::World& world, const sim::Content& content, Rect area) {
    const std::vector<Stat> shown = stats_to_show(world, content);
    const int rows = (static_cast<int>(shown.size()) + stat_columns - 1) / stat_columns;
    // A big build's stats need the whole sheet; the arms still have their cards in the tray.
    if (rows * roomy_row + arms_height <= area.height()) {
        draw_arms(ui, world, content, cut_bottom(area, arms_height, 4));
    }
    const double height = std::min(34.0, std::floor(area.height() / rows));
    for (int index = 0; index < std::ssize(shown); ++index) {
        const sim::StatRow& stat = content.stats[shown[index]];
        const double value = sim::stat_of(world, world.players.front(), shown[index]);
        const Rect column = grid_cell(area, stat_columns, 1, index / rows, column_gap);
        Rect row = Rect::sized(column.left, column.top + index % rows * height, column.width(), height);
        if (index % rows % 2 == 0) {
            ui.painter().fill(padded(row, -4), palette::faint_ink.faded(0.14));
        }
        const bool better = (value > stat.base) != stat.lower_is_better;
        const platform::Color color = value == stat.base ? palette::ink
                                      : better           ? palette::green_ink
                                                         : palette::red_ink;
        const std::string figure = words::stat_value(content, shown[index], value);
        const Face face = height >= 17 ? Face::strong : Face::small;
        ui.text(cut_right(row, ui.fonts().width(figure, face), 4), figure, {face, color});
        const std::string name = view::as_words(stat.name);
        ui.text(
            row, name,
            {ui.fitting_face(name, row.width(), {height >= 17 ? Face::body : Face::small, Face::small}), palette::ink});
    }
}

} // namespace

std::vector<HeldCard> holdings_of(const sim::World& world, const sim::Content& content) {
    const sim::Player& player = world.players.front();
    std::vector<HeldCard> holdings{{view::card_of(content, content.rules.player.sidearm), ""}};
    if (player.arms.special) {
        holdings.push_back({view::card_of(content, player.arms.special), ""});
    }
    if (player.arms.active) {
        holdings.push_back({view::card_of(content, player.arms.active), ""});
    }
    for (const sim::OwnedItem& owned : player.items) {
        holdings.push_back({view::card_of(content, owned.item, owned.tier), view::numeral(owned.tier)});
    }
    for (const sim::OwnedPerk& owned : player.perks) {
        holdings.push_back({view::card_of(content, owned.perk, owned.stacks), fmt::to_string(owned.stacks)});
    }
    return holdings;
}

SlotGrid::SlotGrid(const Rect& area, std::size_t count, double largest) : area_(area), size_(largest) {
    const auto fit = [this](double length) { return static_cast<std::size_t>(length / size_); };
    while (size_ > 1 && fit(area.width()) * fit(area.height()) < count) {
        size_ -= 1;
    }
    columns_ = std::max<std::size_t>(1, fit(area.width()));
}

Rect SlotGrid::slot(std::size_t index) const {
    const std::size_t row = index / columns_;
    return Rect::sized(area_.left + static_cast<double>(index % columns_) * size_,
                       area_.top + static_cast<double>(row) * size_, size_, size_);
}

void draw_stat_sheet(Ui& ui, const RunSession& run, const Rect& box) {
    const sim::World& world = run.world();
    const sim::Content& content = run.content();
    ui.panel(box, Surface::paper);
    ui.picture("ui/stain_2", {box.left + 190, box.top + 26}, {.tint = platform::white.faded(0.3)});
    Rect rest = padded(box, 22, 14);
    Rect heading = cut_top(rest, 28, 2);
    ui.text(cut_left(heading, 120), "Stat sheet", {Face::heading, palette::red_ink});
    const std::string marks = marks_of(run.flags());
    ui.outside_text(heading,
                    fmt::format("{} · dial {}{}", sim::mode_of(world, content).name, view::with_sign(world.setup.dial),
                                marks.empty() ? "" : " · " + marks),
                    {Face::body, palette::faint_ink, Align::right});
    const std::array<Figure, 8> figures{
        {{"FLOOR", fmt::to_string(world.floor)},
         {"TIME", view::clock_time(static_cast<double>(world.play_ticks) * sim::dt)},
         {"HEALTH", fmt::format("{}/{}", world.players.front().hp, world.players.front().max_hp)},
         {"LEVEL", fmt::to_string(world.players.front().level)},
         {"KILLS", view::compact(world.log.kills)},
         {"SCORE", view::compact(world.score)},
         {"PRESSURE", fmt::format("{:.0f}%", world.pressure * 100)},
         {"POWER", fmt::format("{:g}", sim::power_score(world, content))}}};
    draw_figures(ui, cut_top(rest, 42, 2), figures);
    ui.painter().fill(cut_top(rest, 2, 5), palette::red_ink);
    draw_stats(ui, world, content, rest);
}

} // namespace meatslicer::app
