#include "app/screens/wage_slips.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double slip_gap = 4;
constexpr double seconds_between_slips = 0.18;
constexpr double name_height = 20;
constexpr double caption_height = 12;
/// The portrait and the figures take this share of a slip, within limits, and the build the rest.
constexpr double head_share = 0.4;
constexpr double lowest_head = 48;
constexpr double highest_head = 80;

struct Deed {
    std::string_view caption;
    double (*amount)(const sim::Contribution&);
    /// Whether it is an honour to have the most.
    bool is_praised = false;
};

constexpr auto deeds = std::to_array<Deed>({
    {"KILLS", [](const sim::Contribution& part) { return static_cast<double>(part.kills); }, true},
    {"DAMAGE", [](const sim::Contribution& part) { return part.damage; }, true},
    {"HP LOST", [](const sim::Contribution& part) { return static_cast<double>(part.damage_taken); }},
    {"FALLS", [](const sim::Contribution& part) { return static_cast<double>(part.falls); }},
    {"RAISED", [](const sim::Contribution& part) { return static_cast<double>(part.friends_raised); }, true},
});

void draw_deeds(Ui& ui, const sim::World& world, const sim::Player& player, const Rect& row) {
    for (int index = 0; index < std::ssize(deeds); ++index) {
        const Deed& deed = deeds[index];
        const double amount = deed.amount(player.contribution);
        const bool leads =
            deed.is_praised && amount > 0 && std::ranges::none_of(world.players, [&](const sim::Player& other) {
                return deed.amount(other.contribution) > amount;
            });
        Rect cell = grid_cell(row, static_cast<int>(deeds.size()), 1, index, 3);
        if (leads) {
            ui.painter().fill(cell, palette::red_ink.faded(0.16));
        }
        ui.text(cut_top(cell, caption_height), deed.caption, {Face::small, palette::faint_ink, Align::centre});
        const std::string figure = view::compact(amount);
        const Face largest = cell.height() >= 26 ? Face::heading : Face::label;
        ui.text(cell, figure,
                {ui.fitting_face(figure, cell.width(), {largest, Face::label}), leads ? palette::red_ink : palette::ink,
                 Align::centre});
    }
}

void draw_head(Ui& ui, const RunSession& run, const sim::Player& player, Rect head) {
    const sim::ButcherRow& butcher = run.content()[sim::butcher_of(run.world(), player)];
    const Rect frame = cut_left(head, head.height(), 8);
    ui.panel(frame, Surface::well);
    ui.picture_within(view::portrait_of(ui.sprites(), butcher), frame.inset(2));
    ui.outline(frame, view::colour_of_player(player.index), 2);

    const bool is_roomy = head.height() >= highest_head;
    Rect title = cut_top(head, is_roomy ? name_height + 10 : name_height);
    view::draw_player_mark(ui, player.index, cut_left(title, 18, 6).centre(), 16);
    const std::string level = fmt::format("{}Level {}", player.away ? "Left early. " : "", player.level);
    ui.text(cut_right(title, ui.fonts().width(level, Face::receipt), 6), level, {Face::receipt, palette::ink});
    ui.outside_text(title, butcher.name, {is_roomy ? Face::heading : Face::label, palette::ink});
    draw_deeds(ui, run.world(), player, head);
}

} // namespace

WageSlips::WageSlips(const RunSession& run) {
    for (const sim::Player& player : run.world().players) {
        builds_.push_back(holdings_of(run.world(), player, run.content()).all());
    }
}

void WageSlips::draw(Ui& ui, const Menu& menu, const RunSession& run, const Rect& area) const {
    const double pitch = std::floor((area.height() + slip_gap) / static_cast<double>(builds_.size()));
    Rect rest = area;
    for (const sim::Player& player : run.world().players) {
        const auto entrance = menu.enter({30, 0}, seconds_between_slips * player.index);
        const Rect slip = cut_top(rest, pitch - slip_gap, slip_gap);
        ui.panel(slip, Surface::receipt);
        Rect inside = padded(slip, 10, 7);
        const double head = std::clamp(std::round(slip.height() * head_share), lowest_head, highest_head);
        draw_head(ui, run, player, cut_top(inside, head, head >= highest_head ? 8 : 2));
        print_holdings(ui, inside, builds_[player.index]);
    }
}

} // namespace meatslicer::app
