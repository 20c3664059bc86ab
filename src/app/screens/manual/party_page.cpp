// The page on playing together.
#include "app/screens/manual/page.hpp"

#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

namespace meatslicer::app::manual {
namespace {

void draw_marks(Context& context, Rect& area) {
    Ui& ui = context.ui;
    const Rect plate = cut_top(area, 44, 10);
    ui.panel(plate, Surface::plate);
    Rect rest = padded(plate, 16);
    ui.text(cut_left(rest, 150), "Find your mark", {Face::label, palette::brass});
    for (int player = 0; player < sim::max_players; ++player) {
        Rect cell = grid_cell(rest, sim::max_players, 1, player);
        view::draw_player_mark(ui, player, cut_left(cell, 24, 8).centre(), 22);
        ui.text(cell, fmt::format("Player {}", player + 1), {Face::label, view::colour_of_player(player)});
    }
}

} // namespace

Page party_page(const Sources& sources) {
    const sim::PartyRules& party = sources.content.rules.party;
    return {
        .tab = "Together",
        .title = "Working together",
        .lead =
            "Two to four can share any run but a Daily Cut, each on a pad or the keyboard. Nobody can hurt a friend.",
        .entries =
            {
                {view::portrait_of(sources.sprites, sources.content.butchers.front()), "Clocking in",
                 "Press Start, or Enter, on the mode screen or between fights. Leave from the pause menu: your build "
                 "is kept for "
                 "your return."},
                {"pickup/big_gem", "Fair shares",
                 "XP and money are shared. Everyone drafts their own cards at once, and one who joins late makes up "
                 "the drafts missed."},
                {"room/pedestal", "One each",
                 "Item rooms and bosses set out an item for each. Only the player whose mark it bears can take it."},
                {.name = "A bigger herd",
                 .text = fmt::format("Waves are {} times the size for two, {} for three and {} for four. Enemies and "
                                     "bosses are tougher too.",
                                     words::number(party.two.crowd, 1), words::number(party.three.crowd, 1),
                                     words::number(party.four.crowd, 1)),
                 .creature = &sources.content.enemies.front()},
                {"ghost/ready_0", "Ghosts",
                 fmt::format("Fall while a friend stands, and you fly on unhurt. Fire to wail, every {}: it chills "
                             "and shoves enemies, and ends their shots.",
                             words::seconds(party.wail.rest))},
                {"ui/figure/heart", "Raising a friend",
                 fmt::format("Stand by a ghost and press Search to give them half your HP. After a boss, all come "
                             "back with {} of their hearts.",
                             words::percent(party.boss_revival))},
                {"room/door/steel/plain/tall", "Doors",
                 fmt::format("The party leaves once all who stand are near. Stay at a door for {}, or the stairs for "
                             "{}, and the rest are brought along.",
                             words::seconds(party.door_wait), words::seconds(party.stairs_wait))},
                {"ui/figure/medal", "Records",
                 "Each size of party has its own bests. A run counts by everyone who took part, however briefly."},
            },
        .picture_size = 84,
        .diagram = draw_marks};
}

} // namespace meatslicer::app::manual
