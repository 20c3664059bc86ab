#include "app/screens/receipt.hpp"

#include "app/screens/till.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"
#include "meatslicer/words/blame.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double line = 16;
constexpr double margin = 20;
constexpr Rect longest_paper{36, 6, 516, 634};
constexpr double most_build_height = 116;
constexpr double bill_row = 20;
constexpr double best_stamp_room = 180;
constexpr double height_above_bill = 190;
constexpr double total_height = 48;
constexpr double bar_code_height = 26;
/// What the build and the bill share, once the fixed parts have their room.
constexpr double shared_height = 254;
constexpr view::TextStyle printed{Face::receipt, palette::ink};
constexpr view::TextStyle printed_right{Face::receipt, palette::ink, Align::right};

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
        {"Level", fmt::to_string(std::ranges::max_element(world.players, {}, &sim::Player::level)->level)},
        {"Bosses", fmt::to_string(log.bosses_killed)},
    }};
    for (int index = 0; index < std::ssize(facts); ++index) {
        const Rect cell = padded(grid_cell(padded(area, -10), 2, 4, index), 10);
        ui.text(cell, facts[index].caption, printed);
        ui.text(cell, facts[index].value, printed_right);
    }
}

std::string icon_of(const Ui& ui, const sim::Content& content, const sim::Giver& giver) {
    if (giver.recipe) {
        return view::picture_of(ui.sprites(), content, giver.recipe);
    }
    return giver.weapon   ? "weapon/" + content[giver.weapon].id
           : giver.item   ? "item/" + content[giver.item].id
           : giver.perk   ? "perk/" + content[giver.perk].id
           : giver.active ? "active/" + content[giver.active].id
                          : "ui/skull";
}

/// Their names. The last line says how many did not fit.
std::vector<std::string> recipe_lines(const sim::Player& player, const sim::Content& content) {
    constexpr std::size_t most_letters = 54;
    constexpr std::size_t most_lines = 3;
    constexpr std::size_t room_for_more = 9;
    std::vector<std::string> lines;
    std::size_t left = player.recipes.size();
    for (const sim::RecipeRef recipe : player.recipes) {
        const std::string name = content[recipe].name + (--left > 0 ? "," : "");
        const bool is_last_line = lines.size() == most_lines;
        if (lines.empty()) {
            lines.push_back("Recipes: " + name);
        } else if (lines.back().size() + name.size() + (is_last_line && left > 0 ? room_for_more : 0) < most_letters) {
            lines.back() += " " + name;
        } else if (!is_last_line) {
            lines.push_back(name);
        } else {
            lines.back() += fmt::format(" {} more", left + 1);
            break;
        }
    }
    return lines;
}

} // namespace

Receipt::Receipt(const RunSession& run)
    : credits_(sim::credits(run.world(), run.content())), graph_(run), day_(run.summary().date.substr(0, 10)) {
    if (const sim::World& world = run.world(); !world.is_shared()) {
        holdings_ = holdings_of(world, world.players.front(), run.content()).all();
        recipes_ = recipe_lines(world.players.front(), run.content());
    }
}

Rect Receipt::paper() const {
    const double spare = shared_height - bill_height() - build_height();
    return padded(longest_paper, 0, std::floor((spare >= bar_code_height ? spare - bar_code_height : spare) / 2));
}

double Receipt::bill_height() const {
    return line + std::clamp(static_cast<int>(credits_.size()), 1, bill_rows()) * bill_row;
}

double Receipt::build_height() const {
    return std::min(most_build_height, printed_height(longest_paper.width() - 2 * margin, holdings_)) +
           line * static_cast<double>(recipes_.size());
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
        view::draw_icon(ui, cut_left(row, 28, 4), icon_of(ui, content, credit.giver));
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
    const Rect box = paper();
    ui.panel(box, Surface::receipt);
    ui.picture("ui/stain_1", {box.right - 130, box.top + 62}, {.tint = platform::white.faded(0.3)});
    Rect rest = padded(box, margin, 14);
    Rect head = cut_top(rest, 76);
    head.right -= 74;
    ui.text(cut_top(head, 28), "MeatSlicer Wholesale Cuts", {Face::heading, palette::ink});
    ui.outside_text(
        cut_top(head, line),
        fmt::format("{} {}, dial {}", day_, sim::mode_of(world, content).name, view::with_sign(world.setup.dial)),
        printed);
    ui.outside_text(cut_top(head, line),
                    world.is_shared() ? fmt::format("Served by a party of {}", world.players.size())
                                      : "Served by " + content[world.setup.butcher].name,
                    printed);
    ui.outside_text(head, marks_of(run.flags()), {Face::receipt, palette::red_ink});
    draw_dashes(ui, rest);
    ui.text(cut_top(rest, line + 2),
            world.phase == sim::Phase::dead ? "Killed by " + words::describe(content, world.log.last_attacker)
                                            : "Walked out in one piece",
            {Face::receipt, palette::red_ink});
    draw_facts(ui, world, cut_top(rest, 4 * line));
    draw_dashes(ui, rest);
    draw_bill(ui, content, cut_top(rest, bill_height()), bill_part);
    draw_dashes(ui, rest);
    Rect build = cut_top(rest, build_height());
    for (const std::string& names : recipes_) {
        ui.outside_text(cut_top(build, line), names, printed);
    }
    print_holdings(ui, build, holdings_);
    if (holdings_.empty()) {
        rest.top += dashes_height;
    } else {
        draw_dashes(ui, rest);
    }
    graph_.draw(ui, cut_top(rest, RunGraph::height, 2));
    Rect total = cut_top(rest, total_height);
    ui.outside_text(cut_bottom(rest, line), "Seed " + world.setup.seed, {Face::receipt, palette::ink, Align::centre});
    if (rest.height() >= bar_code_height) {
        draw_bar_code(ui, world.seed, padded(rest, 110, 1));
    }
    total.left += run.is_new_best() ? best_stamp_room : 0;
    ui.text(cut_left(total, 64), "Total", {Face::heading, palette::ink});
    const std::string score = view::grouped(world.score);
    ui.text(
        total, score,
        {ui.fitting_face(score, total.width(), {Face::title, Face::heading, Face::label}), palette::ink, Align::right});
}

void Receipt::draw_stamps(Ui& ui, const RunSession& run, double pressed) const {
    const Rect box = paper();
    press_stamp(ui, {box.right - 52, box.top + 44}, std::string(1, sim::rank(run.world().log)), Face::title, pressed);
    ui.text(Rect::around({box.right - 52, box.top + 83}, {30, 7}), "RANK",
            {Face::receipt, palette::red_ink.faded(pressed), Align::centre});
    if (run.is_new_best()) {
        const double total_top =
            box.top + height_above_bill + bill_height() + build_height() + 2 * dashes_height + RunGraph::height + 2;
        press_stamp(ui, {box.left + margin + 82, total_top + total_height / 2}, "New best cut", Face::heading, pressed);
    }
}

} // namespace meatslicer::app
