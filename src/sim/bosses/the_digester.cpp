#include "meatslicer/sim/bosses/the_digester.hpp"

#include "sim/bosses/routine.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/machine_strokes.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

/// Lays out the machines of one tell.
struct Engineer {
    BossTurn& boss;
    const DigesterKit& kit;
    Vec2 anchor;
    /// How many tells of this step have gone before.
    int turn;
    Rect bounds = boss.tick.world.room().bounds;

    void call(MachineKind kind, const Rect& area) const {
        call_machine(boss.tick, kind, area, kind == MachineKind::press ? kit.press : kit.steam,
                     attacker_for(boss.body, HarmKind::press));
    }

    /// One of a pattern, which leaves out where it stands itself.
    void press_clear_of_body(const Rect& area) const {
        if (!within(area.clamp(boss.body.position), boss.body.position, boss.body.radius)) {
            call(MachineKind::press, area);
        }
    }

    Rect square_at(Vec2 middle) const { return Rect::around(middle, Vec2{kit.press_size, kit.press_size} / 2); }

    void stamp() const {
        call(MachineKind::press, square_at(bounds.inset(kit.press_size / 2).clamp(boss.target.position)));
    }

    /// The board is moved up whenever its target walks off it.
    void chequer() const {
        const Vec2 squares = (boss.target.position - anchor) / kit.press_size;
        const Vec2 nearest{std::round(squares.x), std::round(squares.y)};
        const Rect floor = bounds.inset(kit.press_size / 4);
        for (const int row : {-1, 0, 1}) {
            for (const int column : {-1, 0, 1}) {
                const Vec2 square = nearest + Vec2{1.0 * column, 1.0 * row};
                const Vec2 middle = anchor + square * kit.press_size;
                if (floor.contains(middle) && (std::lround(square.x + square.y) + turn) % 2 == 0) {
                    press_clear_of_body(square_at(middle));
                }
            }
        }
    }

    /// From the further wall. The way through is one row nearer to the middle than the target was.
    void production_line() const {
        const auto squares_in = [&](double length) { return std::max(1.0, std::round(length / kit.press_size)); };
        const int rows = static_cast<int>(squares_in(bounds.height()));
        const int columns = static_cast<int>(squares_in(bounds.width()));
        const Vec2 cell{bounds.width() / columns, bounds.height() / rows};
        const int column = anchor.x > bounds.centre().x ? turn % columns : columns - 1 - turn % columns;
        const int target_row = std::min(rows - 1, static_cast<int>((anchor.y - bounds.top) / cell.y));
        const int open_row = target_row + (anchor.y > bounds.centre().y ? -1 : 1);
        for (int row = 0; row < rows; ++row) {
            if (row != open_row) {
                press_clear_of_body(
                    Rect::sized(bounds.left + column * cell.x, bounds.top + row * cell.y, cell.x, cell.y));
            }
        }
    }

    void grate() const {
        const Vec2 across = turn % 2 == 0 ? Vec2{0, 1} : Vec2{1, 0};
        const Vec2 half = across * (kit.steam_width / 2) + Vec2{across.y * bounds.width(), across.x * bounds.height()};
        for (const int bar : {-1, 0, 1}) {
            call(MachineKind::steam, Rect::around(boss.target.position + across * (bar * kit.steam_pitch), half));
        }
    }

    void work(DigesterTrick trick) const {
        switch (trick) {
        case DigesterTrick::stamp: stamp(); break;
        case DigesterTrick::chequer: chequer(); break;
        case DigesterTrick::production_line: production_line(); break;
        case DigesterTrick::grate: grate(); break;
        case DigesterTrick::intake: break;
        }
    }
};

/// Every pattern starts on a beat, and its steps are whole beats long.
void wait_for_beat(BossTurn& boss, const RoutinePlace& place) {
    if (std::holds_alternative<zone_boss::Strolling>(place.state) &&
        visit_ticks(boss.tick.world) % ticks_per_beat != 0) {
        boss.fight.next_attack = std::max(boss.fight.next_attack, 2 * dt);
    }
}

void draw_players_in(BossTurn& boss, const DigesterKit& kit, const RoutinePlace& place) {
    const BossStep& step = pattern_at(kit.routine, place).steps[place.step];
    if (!std::holds_alternative<zone_boss::Attacking>(place.state) ||
        trick_of<DigesterTrick>(&step) != DigesterTrick::intake) {
        return;
    }
    for (Player* player : boss.tick.players) {
        const Vec2 drag = normalized(boss.body.position - player->position) * (kit.pull * dt);
        player->position = slide(boss.tick.world.room(), player->position, drag, boss.tick.rules.player.radius);
    }
}

void call_off_machines(World& world) {
    const int now = visit_ticks(world);
    std::erase_if(world.machine_strokes,
                  [&](const MachineStroke& stroke) { return stroke.attacker.boss && stroke.due >= now; });
}

void go_under_press(BossTurn& boss, const DigesterKit& kit, DigesterMind& mind) {
    const World& world = boss.tick.world;
    const auto has_just_fallen_on_it = [&](const MachineStroke& stroke) {
        return stroke.kind == MachineKind::press && stroke.due + 1 == visit_ticks(world) &&
               stroke.catches(boss.body.previous, boss.body.radius);
    };
    if (!runs_out(mind.dented)) {
        boss.walk_to_centre(kit.reeling_speed);
    } else if (std::ranges::any_of(world.machine_strokes, has_just_fallen_on_it)) {
        mind.dented = kit.dented_time;
        stagger(boss, kit.routine, mind.place, kit.dented_time);
        boss.emit(EventKind::boss_plate_broke, BossMove::slam);
    }
}

} // namespace

void DigesterKit::think(BossTurn& boss, Mind& mind) const {
    wait_for_beat(boss, mind.place);
    if (const std::optional<DigesterTrick> trick =
            trick_of<DigesterTrick>(play_routine(boss, routine, mind.place).told)) {
        mind.anchor = boss.tick.world.room().bounds.clamp(mind.place.times == 0 ? boss.target.position : mind.anchor);
        Engineer{boss, *this, mind.anchor, mind.place.times}.work(*trick);
    }
    draw_players_in(boss, *this, mind.place);
    go_under_press(boss, *this, mind);
    if (mind.dented > 0 || std::holds_alternative<zone_boss::ChangingPhase>(mind.place.state)) {
        call_off_machines(boss.tick.world);
    }
}

void DigesterKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    press.check(checker);
    steam.check(checker);
    checker.between(press_size, 48, 160, "press_size");
    checker.between(steam_width, 8, 160, "steam_width");
    checker.between(steam_pitch, 0, 1000, "steam_pitch");
    checker.between(pull, 0, 1000, "pull");
    checker.between(reeling_speed, 0, 1000, "reeling_speed");
}

} // namespace meatslicer::sim
