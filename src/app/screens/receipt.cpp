#include "app/screens/receipt.hpp"

#include "meatslicer/core/random.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/words/blame.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double line = 16;
constexpr double margin = 20;
constexpr double slot_size = 36;
constexpr double least_counted_slot = 28;
constexpr double most_build_height = 132;
constexpr double bill_row = 18;
constexpr double best_stamp_room = 180;
constexpr double least_height_for_bar_code = 160;
/// What the build and the bill share, once the fixed parts have their room.
constexpr double shared_height = 252;
constexpr view::TextStyle printed{Face::receipt, palette::ink};
constexpr view::TextStyle printed_right{Face::receipt, palette::ink, Align::right};

void draw_dashes(Ui& ui, Rect& area) {
    const Rect row = cut_top(area, 9);
    for (int dash = 0; dash * 8 < row.width(); ++dash) {
        ui.painter().fill(Rect::sized(row.left + dash * 8, row.top + 4, 5, 1), palette::faint_ink);
    }
}

void draw_facts(Ui& ui, const sim::World& world, const Rect& area) {
    const sim::RunLog& log = world.log;
    const std::array<Figure, 8> facts{{
        {"Floor", fmt::to_string(world.floor)},
        {"Accuracy", fmt::format("{:.0f}%", 100 * sim::accuracy(log))},
        {"Time", view::race_time(world.play_ticks)},
        {"Damage taken", view::compact(log.damage_taken)},
        {"Kills", view::compact(log.kills)},
        log.secrets > 0 ? Figure{"Secrets", fmt::format("{}/{}", log.secrets_found, log.secrets)}
                        : Figure{"Flawless rooms", fmt::format("{}/{}", log.flawless_rooms, log.rooms_cleared)},
        {"Level", fmt::to_string(world.players.front().level)},
        {"Bosses", fmt::to_string(log.bosses_killed)},
    }};
    for (int index = 0; index < std::ssize(facts); ++index) {
        const Rect cell = padded(grid_cell(padded(area, -10), 2, 4, index), 10);
        ui.text(cell, facts[index].caption, printed);
        ui.text(cell, facts[index].value, printed_right);
    }
}

void draw_graph(Ui& ui, const sim::World& world, const sim::Content& content, Rect area) {
    Rect legend = cut_top(area, line, 1);
    const sim::Span range = content.rules.pressure.range;
    std::vector<sim::Sample> samples = world.log.samples;
    samples.push_back({world.pressure, world.players.front().hp, world.players.front().max_hp, world.floor});
    if (samples.size() == 1) {
        samples.push_back(samples.front());
    }
    const int most_hp = std::max({1, std::ranges::max(samples, {}, &sim::Sample::hp).hp, world.players.front().max_hp});
    ui.text(legend, fmt::format("HP (area) 0-{}", most_hp), {Face::receipt, palette::red_ink});
    ui.text(legend, fmt::format("Pressure (line) {:.0f}-{:.0f}%", 100 * range.low, 100 * range.high), printed_right);

    ui.outline(area, palette::faint_ink);
    const Rect plot = padded(area, 2, 4);
    const double step = plot.width() / static_cast<double>(samples.size() - 1);
    const auto height_of = [&plot](double share) {
        return core::lerp(plot.bottom, plot.top, std::clamp(share, 0.0, 1.0));
    };
    const auto pressure_at = [&](std::size_t index) {
        return Vec2{plot.left + static_cast<double>(index) * step,
                    height_of((samples[index].pressure - range.low) / (range.high - range.low))};
    };
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const double left = std::round(pressure_at(index - 1).x);
        const double right = std::round(pressure_at(index).x);
        const double hp = std::round(height_of(static_cast<double>(samples[index - 1].hp) / most_hp));
        const double next_hp = std::round(height_of(static_cast<double>(samples[index].hp) / most_hp));
        ui.painter().fill({left, hp, right, plot.bottom}, palette::red_ink.faded(0.14));
        ui.painter().fill({left, hp - 1, right, hp + 1}, palette::red_ink);
        ui.painter().fill({right - 1, std::min(hp, next_hp) - 1, right + 1, std::max(hp, next_hp) + 1},
                          palette::red_ink);
        if (samples[index].floor != samples[index - 1].floor) {
            ui.painter().fill({right - 1, plot.top, right, plot.bottom}, palette::faint_ink.faded(0.6));
        }
    }
    for (std::size_t index = 1; index < samples.size(); ++index) {
        ui.painter().line(pressure_at(index - 1), pressure_at(index), 2, palette::ink);
    }
}

/// Every seed gets stripes of its own.
void draw_bar_code(Ui& ui, std::uint64_t seed, Rect box) {
    core::Random random = core::Random::derive(seed, "bar code");
    while (box.width() > 4) {
        const int bar = random.whole(1, 3);
        ui.painter().fill(cut_left(box, bar, random.whole(1, 3)), palette::ink);
    }
}

std::string icon_of(const sim::Content& content, const sim::Giver& giver) {
    return giver.weapon   ? "weapon/" + content[giver.weapon].id
           : giver.item   ? "item/" + content[giver.item].id
           : giver.perk   ? "perk/" + content[giver.perk].id
           : giver.active ? "active/" + content[giver.active].id
                          : "ui/skull";
}

} // namespace

Receipt::Receipt(const RunSession& run)
    : credits_(sim::credits(run.world(), run.content())), holdings_(holdings_of(run.world(), run.content())) {}

double Receipt::build_height() const {
    const double across = std::floor((box.width() - 2 * margin) / slot_size);
    return std::min(most_build_height, slot_size * std::ceil(static_cast<double>(holdings_.size()) / across));
}

int Receipt::bill_rows() const {
    return static_cast<int>((shared_height - build_height() - line) / bill_row);
}

int Receipt::bill_parts() const {
    return std::max(1, (static_cast<int>(credits_.size()) + bill_rows() - 1) / bill_rows());
}

void Receipt::draw_bill(Ui& ui, const sim::Content& content, Rect area, int part) const {
    const auto draw_line = [&ui](Rect row, std::string_view name, std::string_view damage, std::string_view kills,
                                 platform::Color color) {
        ui.text(cut_right(row, 64), kills, {Face::receipt, color, Align::right});
        ui.text(cut_right(row, 72), damage, {Face::receipt, color, Align::right});
        ui.text(row, name, {Face::receipt, color});
    };
    draw_line(cut_top(area, line), bill_parts() > 1 ? fmt::format("TOOL ({}/{})", part + 1, bill_parts()) : "TOOL",
              "DAMAGE", "KILLS", palette::faint_ink);
    if (credits_.empty()) {
        ui.text(cut_top(area, bill_row), "No cuts were made.", printed);
    }
    for (int index = part * bill_rows();
         index < std::min<int>((part + 1) * bill_rows(), static_cast<int>(credits_.size())); ++index) {
        const sim::Credit& credit = credits_[index];
        Rect row = cut_top(area, bill_row);
        view::draw_slot(ui, cut_left(row, 26, 4), icon_of(content, credit.giver), "", palette::ink);
        const double share = credit.tally.damage / std::max(1.0, credits_.front().tally.damage);
        ui.painter().fill(Rect::sized(row.left - 2, row.top + 2, (row.width() - 140) * share, bill_row - 3),
                          palette::red_ink.faded(0.16));
        draw_line(row, view::as_words(words::name_of(content, credit)), view::compact(credit.tally.damage),
                  view::compact(credit.tally.kills), palette::ink);
    }
}

void Receipt::draw(Ui& ui, const RunSession& run, int bill_part) const {
    const sim::World& world = run.world();
    const sim::Content& content = run.content();
    ui.panel(box, Surface::receipt);
    ui.picture("ui/stain_1", {box.right - 130, box.top + 62}, {.tint = platform::white.faded(0.3)});
    Rect rest = padded(box, margin, 14);
    Rect head = cut_top(rest, 76);
    head.right -= 74;
    ui.text(cut_top(head, 28), "MeatSlicer Wholesale Cuts", {Face::heading, palette::ink});
    ui.outside_text(cut_top(head, line),
                    fmt::format("{} {}, dial {}", run.summary().date.substr(0, 10), sim::mode_of(world, content).name,
                                view::with_sign(world.setup.dial)),
                    printed);
    ui.outside_text(cut_top(head, line), "Served by " + content[world.setup.butcher].name, printed);
    ui.outside_text(head, marks_of(run.flags()), {Face::receipt, palette::red_ink});
    draw_dashes(ui, rest);
    ui.text(cut_top(rest, line + 2),
            world.phase == sim::Phase::dead ? "Killed by " + words::describe(content, world.log.last_attacker)
                                            : "Walked out in one piece",
            {Face::receipt, palette::red_ink});
    draw_facts(ui, world, cut_top(rest, 4 * line));
    draw_dashes(ui, rest);
    // The graph takes the room that a short bill leaves.
    const int rows = std::clamp(static_cast<int>(credits_.size()), 1, bill_rows());
    draw_bill(ui, content, cut_top(rest, line + rows * bill_row), bill_part);
    draw_dashes(ui, rest);

    const SlotGrid grid(cut_top(rest, build_height()), holdings_.size(), slot_size);
    for (std::size_t index = 0; index < holdings_.size(); ++index) {
        // A count of one goes without saying, and any count would bury a small icon.
        const std::string& count = holdings_[index].count;
        const bool counted = count != "I" && count != "1" && grid.slot(index).width() >= least_counted_slot;
        view::draw_slot(ui, grid.slot(index).inset(grid.slot(index).width() >= least_counted_slot ? 2 : 0),
                        holdings_[index].card.icon, counted ? count : "", palette::bone);
    }
    draw_dashes(ui, rest);
    ui.outside_text(cut_bottom(rest, line), "Seed " + world.setup.seed, {Face::receipt, palette::ink, Align::centre});
    // The stamp for a new best goes where the bar code would push the total.
    if (rest.height() > least_height_for_bar_code && !run.is_new_best()) {
        draw_bar_code(ui, world.seed, padded(cut_bottom(rest, 28), 110, 1));
    }
    Rect total = cut_bottom(rest, 48, 2);
    total.left += run.is_new_best() ? best_stamp_room : 0;
    ui.text(cut_left(total, 64), "Total", {Face::heading, palette::ink});
    const std::string score = view::grouped(world.score);
    ui.text(
        total, score,
        {ui.fitting_face(score, total.width(), {Face::title, Face::heading, Face::label}), palette::ink, Align::right});
    draw_graph(ui, world, content, rest);
}

void Receipt::draw_stamps(Ui& ui, const RunSession& run, double pressed) {
    const auto faded = ui.painter().fade(pressed);
    const auto stamp = [&](Vec2 centre, std::string_view words, Face face) {
        const auto falling = ui.painter().zoom(centre, core::lerp(2.2, 1, pressed));
        ui.stamp(centre, words, face, palette::red_ink);
    };
    stamp({box.right - 52, box.top + 44}, std::string(1, sim::rank(run.world().log)), Face::title);
    ui.text(Rect::around({box.right - 52, box.top + 83}, {30, 7}), "RANK",
            {Face::receipt, palette::red_ink, Align::centre});
    if (run.is_new_best()) {
        stamp({box.left + margin + 82, box.bottom - 53}, "New best cut", Face::heading);
    }
}

} // namespace meatslicer::app
