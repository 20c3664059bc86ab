#include "arena.hpp"
#include "meatslicer/view/sound/sound_director.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "support/catch.hpp"
#include "view/party.hpp"
#include "view/sound/notebook.hpp"

namespace meatslicer::arena_test {
namespace {

using core::Rect;
using sim::EventKind;

template <class Test>
int count_pixels(const Rect& area, Test test) {
    int count = 0;
    for (int y = static_cast<int>(area.top); y < area.bottom; ++y) {
        for (int x = static_cast<int>(area.left); x < area.right; ++x) {
            count += test(x, y) ? 1 : 0;
        }
    }
    return count;
}

int pixels_of_player(const Image& image, const sim::Player& player) {
    const Rect area = Rect::around(player.position - Vec2{0, 20}, {60, 65});
    return count_pixels(area,
                        [&](int x, int y) { return !differs(image.at(x, y), view::colour_of_player(player.index)); });
}

int changed_pixels(const Image& before, const Image& after, const Rect& area) {
    return count_pixels(area, [&](int x, int y) { return differs(before.at(x, y), after.at(x, y)); });
}

TEST_CASE("Each of four alike shows their own colour, however deep the crowd", "[arena][party]") {
    Arena arena(test::party_of(tables(), 4));
    for (const sim::Player& player : arena.world.players) {
        for (int enemy = 0; enemy < 16; ++enemy) {
            const Vec2 at = player.position + core::heading(enemy * 2.4) * (15.0 + 4 * enemy);
            sim::add_enemy(arena.world, tables(), {0}, at);
        }
    }
    const Image image = arena.frame();
    for (const sim::Player& player : arena.world.players) {
        CHECK(pixels_of_player(image, player) > 200);
    }
    CHECK(arena.sprites.missing().empty());
}

TEST_CASE("Nothing is drawn of a player who is away", "[arena][party]") {
    Arena arena(test::party_of(tables(), 2));
    sim::Player& first = arena.world.players.front();
    for (const sim::ItemRow& row : tables().items) {
        sim::add_item(arena.world, tables(), first, tables().ref_to(row));
    }
    first.away = true;
    const Image before = arena.frame();
    first.position = first.previous = {700, 200};
    CHECK(changed_pixels(before, arena.frame(), Rect::spanning({}, core::canvas_size)) == 0);
}

TEST_CASE("A ghost shows whether it can wail, and outlasts the run", "[arena][party]") {
    Arena arena(test::party_of(tables(), 2));
    sim::Player& ghost = arena.world.players.front();
    const Rect about = Rect::around(ghost.position - Vec2{0, 10}, {30, 32});
    const Image alive = arena.frame();
    ghost.hp = 0;
    arena.show({.kind = EventKind::score, .position = {800, 200}}, 1);
    const Image ready = arena.frame();
    CHECK(changed_pixels(alive, ready, about) > 1500);

    ghost.timers[sim::Timer::wail] = tables().rules.party.wail.rest;
    const Image spent = arena.frame();
    CHECK(changed_pixels(ready, spent, about) > 100);

    arena.world.players[1].hp = 0;
    arena.world.phase = sim::Phase::dead;
    CHECK(changed_pixels(spent, arena.frame(), about) < 10);
    CHECK(arena.sprites.missing().empty());
}

TEST_CASE("One player's trouble does not redden everyone's screen", "[arena][party]") {
    const int players = GENERATE(1, 2);
    Arena arena(test::party_of(tables(), players));
    const view::ArenaOptions steady{.shake = 0};
    constexpr Rect edge{950, 100, 960, 200};
    const Image calm = arena.frame(steady);
    SECTION("a blow") {
        arena.show({.kind = EventKind::hurt, .boss = {0}, .player = 0}, 1);
    }
    SECTION("low health") {
        arena.world.players.front().hp = 1;
        arena.play(30);
    }
    CHECK((changed_pixels(calm, arena.frame(steady), edge) > 100) == (players == 1));
}

TEST_CASE("A fall leaves the music playing, and a blow does not duck it for friends", "[sound][party]") {
    test::Notebook speaker;
    view::SoundDirector director(speaker);
    sim::World world = test::party_of(tables(), 2);
    director.enter(world, tables());
    world.players.front().hp = 0;
    sim::Events events;
    events.add({.kind = EventKind::hurt, .player = 0});
    events.add({.kind = EventKind::fell, .player = 0});
    director.hear(world, tables(), events);
    CHECK(speaker.music.size() == 1);
    CHECK(speaker.heard("fell"));
    CHECK(speaker.played.front().playback.priority != platform::Priority::vital);
}

} // namespace
} // namespace meatslicer::arena_test
