#include "app/screens/build_sheet.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double butcher_height = 160;
constexpr double portrait_width = 160;
constexpr double heading_height = 18;
constexpr double gap = 4;
constexpr double hook_drop = 35;
/// Largest first. Only a mod's build needs less than the last.
constexpr std::array<Vec2, 4> slot_sizes{{{70, 88}, {52, 56}, {45, 48}, {37, 42}}};
/// Any smaller and a rim would crowd the icon.
constexpr double least_rimmed_slot = 45;

struct Rack {
    std::string_view title;
    std::string_view when_empty;
    std::span<const HeldCard> held;
    int rows = 1;
};

view::Card butcher_card(const RunSession& run, int player, const platform::Sprites& sprites) {
    const sim::World& world = run.world();
    const sim::Content& content = run.content();
    const sim::ButcherRef butcher = sim::butcher_of(world, world.players[player]);
    const sim::ButcherRow& row = content[butcher];
    view::Card card{.icon = view::portrait_of(sprites, row), .name = row.name, .flavour = row.text};
    if (sim::mode_of(world, content).butchers_have_rules()) {
        card.effects = view::listed(words::describe(content, butcher));
    }
    if (world.setup.twist) {
        const sim::TwistRow& twist = content[world.setup.twist];
        card.flavour = fmt::format("Today's twist is {}. {}", twist.name,
                                   view::listed(words::describe(content, twist.effects, twist.grant)));
    }
    return card;
}

std::string shift_of(const RunSession& run) {
    const sim::World& world = run.world();
    const std::string marks = marks_of(run.flags());
    return fmt::format("{}{}{}", sim::mode_of(world, run.content()).name,
                       world.setup.dial != 0 ? " · dial " + view::with_sign(world.setup.dial) : "",
                       marks.empty() ? "" : " · " + marks);
}

std::vector<Figure> figures_of(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    return {{"FLOOR", fmt::to_string(world.floor)},
            {"TIME", view::clock_time(static_cast<double>(world.play_ticks) * sim::dt)},
            {"HEALTH", fmt::format("{}/{}", player.hp, player.max_hp)},
            {"LEVEL", fmt::to_string(player.level)},
            {"POWER", fmt::format("{:.0f}", sim::power_score(world, content))},
            {"KILLS", view::compact(world.is_shared() ? player.contribution.kills : world.log.kills)},
            {"SCORE", view::compact(world.score)},
            {"PRESSURE", fmt::format("{:.0f}%", world.pressure * 100)}};
}

void draw_hollow(Ui& ui, const Rect& box) {
    ui.painter().fill(box, palette::night.faded(0.28));
}

/// Declares the control, and draws what lies behind its picture.
void draw_mount(Ui& ui, Menu& menu, const view::Card& card, const Rect& box) {
    const Menu::Touch touch = menu.touch(card.icon, box);
    const Rect well = box.inset(1);
    const platform::Color dark = platform::mix(palette::night, palette::blood, 0.55 * touch.glow);
    const platform::Color lit = platform::mix(dark, card.accent, 0.2);
    ui.painter().quad({{well.left, well.top}, dark}, {{well.right, well.top}, dark}, {{well.right, well.bottom}, lit},
                      {{well.left, well.bottom}, lit});
    if (box.width() >= least_rimmed_slot) {
        ui.outline(well, card.accent.shaded(0.42));
    }
    if (touch.glow > 0) {
        ui.outline(box, palette::brass.faded(touch.glow), 2);
    }
}

void draw_arm(Ui& ui, Menu& menu, const view::Card& card, const Rect& box) {
    draw_mount(ui, menu, card, box);
    Rect rest = box.inset(3);
    const Rect name = cut_bottom(rest, 18);
    ui.text(name, card.name,
            {ui.fitting_face(card.name, name.width(), {Face::label, Face::small}), card.accent, Align::centre});
    view::draw_icon(ui, rest, card.icon);
}

void draw_missing_arm(Ui& ui, const Rect& box, std::string_view title, std::string_view source) {
    draw_hollow(ui, box.inset(1));
    Rect rest = padded(box, 4, (box.height() - 36) / 2);
    ui.text(cut_top(rest, 20), title, {Face::label, palette::soot, Align::centre});
    ui.text(rest, source, {Face::small, palette::ash, Align::centre});
}

/// Gives each rack its rows, and returns the largest slot with which they all fit.
Vec2 fit_racks(std::span<Rack> racks, const Rect& area) {
    const double room = area.height() - heading_height * static_cast<double>(racks.size());
    for (std::size_t step = 0;; ++step) {
        const std::size_t listed = std::min(step, slot_sizes.size() - 1);
        const Vec2 slot = slot_sizes[listed] - Vec2{1, 1} * static_cast<double>(step - listed);
        const double columns = std::floor(area.width() / slot.x);
        int spare = static_cast<int>(room / slot.y);
        for (Rack& rack : racks) {
            rack.rows = std::max(1, static_cast<int>(std::ceil(static_cast<double>(rack.held.size()) / columns)));
            spare -= rack.rows;
        }
        if (spare >= 0 || slot.x <= view::count_height) {
            racks.front().rows += std::max(0, spare);
            return slot;
        }
    }
}

void draw_rack(Ui& ui, Menu& menu, const Rack& rack, Vec2 slot, Rect& area) {
    Rect heading = cut_top(area, heading_height);
    ui.text(cut_left(heading, std::max(48.0, ui.fonts().width(rack.title, Face::label) + 8)), rack.title,
            {Face::label, palette::brass});
    ui.text(heading, rack.held.empty() ? std::string(rack.when_empty) : fmt::to_string(rack.held.size()),
            {Face::small, palette::ash});
    const Rect shelves = cut_top(area, rack.rows * slot.y);
    const int columns = static_cast<int>(shelves.width() / slot.x);
    for (int index = 0; index < columns * rack.rows; ++index) {
        const int row = index / columns;
        const Rect box =
            Rect::sized(shelves.left + index % columns * slot.x, shelves.top + row * slot.y, slot.x, slot.y);
        if (index >= std::ssize(rack.held)) {
            draw_hollow(ui, box.inset(1));
            if (slot == slot_sizes.front()) {
                ui.picture("ui/bare_hook", {box.centre().x + 2, box.top + hook_drop}, {.tint = palette::ash});
            }
            continue;
        }
        const HeldCard& held = rack.held[index];
        draw_mount(ui, menu, held.card, box);
        const Rect inside = padded(box, 2, box.width() >= least_rimmed_slot ? 3 : 0);
        if (held.count.empty()) {
            view::draw_emblem(ui, inside, held.card);
        } else {
            view::draw_slot(ui, inside, held.card.icon, held.count, held.card.accent);
        }
    }
}

} // namespace

BuildSheet::BuildSheet(const RunSession& run, const platform::Sprites& sprites, int player)
    : butcher_{butcher_card(run, player, sprites)}, shift_(shift_of(run)),
      figures_(figures_of(run.world(), run.content(), run.world().players[player])),
      holdings_(holdings_of(run.world(), run.world().players[player], run.content())) {}

void BuildSheet::draw_butcher(Ui& ui, Menu& menu, Rect& area) const {
    Rect rest = cut_top(area, butcher_height, gap);
    const Rect frame = cut_left(rest, portrait_width, 2 * gap);
    draw_mount(ui, menu, {.icon = butcher_.card.icon, .accent = palette::alarm}, frame);
    ui.picture_within(butcher_.card.icon, frame.inset(2));

    Rect heading = cut_top(rest, 28, 2);
    ui.text(cut_left(heading, ui.fonts().width(butcher_.card.name, Face::heading), 12), butcher_.card.name,
            {Face::heading, palette::bone});
    ui.outside_text(heading, shift_, {Face::small, palette::ash, Align::right});
    draw_figures(ui, cut_top(rest, 36, gap), figures_, view::Ground::steel);

    const std::vector<HeldCard>& arms = holdings_.arms;
    const auto place = [&rest](int index) {
        const Rect exact = grid_cell(rest, 3, 1, index, gap);
        return Rect{std::round(exact.left), exact.top, std::round(exact.right), exact.bottom};
    };
    draw_arm(ui, menu, arms.front().card, place(0));
    if (arms.size() > 1 && arms[1].card.icon.starts_with("weapon/")) {
        draw_arm(ui, menu, arms[1].card, place(1));
    } else {
        draw_missing_arm(ui, place(1), "No special", "Every boss drops one");
    }
    if (arms.back().card.icon.starts_with("active/")) {
        draw_arm(ui, menu, arms.back().card, place(2));
    } else {
        draw_missing_arm(ui, place(2), "No active", "A boss may drop one");
    }
}

void BuildSheet::draw_racks(Ui& ui, Menu& menu, Rect area) const {
    std::vector racks{Rack{"Items", "None yet. Every boss leaves one.", holdings_.items},
                      Rack{"Perks", "None yet. Each level brings one.", holdings_.perks}};
    if (!holdings_.recipes.empty()) {
        racks.push_back({"Recipes", "", holdings_.recipes});
    }
    const Vec2 slot = fit_racks(racks, area);
    double spare = area.height();
    for (const Rack& rack : racks) {
        spare -= heading_height + rack.rows * slot.y;
    }
    for (const Rack& rack : racks) {
        area.top += std::floor(std::max(0.0, spare) / static_cast<double>(racks.size() + 1));
        draw_rack(ui, menu, rack, slot, area);
    }
}

void BuildSheet::draw_card(Ui& ui, const Menu& menu, const Rect& box) const {
    const HeldCard* held = in_focus(menu);
    const view::Card& card = (held != nullptr ? *held : butcher_).card;
    ui.panel(box, Surface::well);
    Rect rest = padded(box, 10, 4);
    if (card.icon != butcher_.card.icon) {
        const bool is_weapon = card.icon.starts_with("weapon/") || !card.result.empty();
        view::draw_emblem(ui, cut_left(rest, is_weapon ? 96 : 64, 10), card);
    }
    const double flavour = ui.paragraph_height(card.flavour, Face::small, rest.width());
    const double needed = 20 + ui.paragraph_height(card.effects, Face::body, rest.width());
    const bool with_flavour = needed + flavour <= rest.height();
    rest.top += std::max(0.0, std::floor((rest.height() - needed - (with_flavour ? flavour : 0)) / 2));
    Rect heading = cut_top(rest, 20);
    ui.text(cut_left(heading, ui.fonts().width(card.name, Face::label), 10), card.name, {Face::label, card.accent});
    if (held != nullptr) {
        ui.text(heading, card.kind, {Face::small, palette::ash});
    } else {
        ui.hints(
            heading,
            std::array{view::Hint{{ui.in_hand(Key::tab, PadButton::left_shoulder)},
                                  ui.on_pad() ? "Look through your build" : "or point to look through your build"}},
            Align::right);
    }
    rest.top = ui.paragraph(rest, card.effects, {Face::body}, palette::brass);
    if (with_flavour) {
        ui.paragraph(rest, card.flavour, {Face::small, palette::ash});
    }
}

const std::string& BuildSheet::first_focus() const {
    return (holdings_.items.empty() ? holdings_.arms : holdings_.items).front().card.icon;
}

bool BuildSheet::has_focus(const Menu& menu) const {
    return in_focus(menu) != nullptr;
}

const HeldCard* BuildSheet::in_focus(const Menu& menu) const {
    for (const std::vector<HeldCard>* group :
         {&holdings_.arms, &holdings_.items, &holdings_.perks, &holdings_.recipes}) {
        const auto found = std::ranges::find(
            *group, menu.focus(), [](const HeldCard& held) -> auto& { return held.card.icon; });
        if (found != group->end()) {
            return &*found;
        }
    }
    return menu.focus() == butcher_.card.icon ? &butcher_ : nullptr;
}

} // namespace meatslicer::app
