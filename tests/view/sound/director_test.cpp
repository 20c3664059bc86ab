#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/sound/sound_director.hpp"
#include "notebook.hpp"
#include "site_studio.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <set>

namespace meatslicer::view {
namespace {

using sim::Event;
using sim::EventKind;
using test::baked_effects;
using test::Names;

template <class Enum>
std::vector<Enum> every() {
    std::vector<Enum> values;
    for (std::size_t index = 0; index < core::enum_count<Enum>(); ++index) {
        values.push_back(static_cast<Enum>(index));
    }
    return values;
}

/// A run in its first room, with a director listening.
struct Studio {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    sim::World world;
    sim::Events events;
    test::Notebook speaker;
    SoundDirector director{speaker};

    Studio() { restart(); }

    void restart() {
        sim::RunSetup setup;
        setup.seed = "sound";
        setup.god = true;
        world = sim::start_run(content, setup);
        world.visit.staged = true;
        speaker.forget_effects();
        director.enter(world, content);
    }

    void play(int ticks, const sim::Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, content, {input}, events);
            director.hear(world, content, events);
        }
    }

    /// What one event sounds like, by itself.
    std::vector<test::Notebook::Entry> sound_of(const Event& event, int ticks_later = 100) {
        speaker.forget_effects();
        events.clear();
        events.add(event);
        world.tick += ticks_later;
        director.hear(world, content, events);
        return speaker.played;
    }

    /// One kind of event, with each thing that it could be about.
    std::vector<Event> variants(EventKind kind) const {
        Event plain;
        plain.kind = kind;
        plain.weapon = {0};
        plain.enemy = {0};
        plain.boss = {0};
        plain.active = {0};
        plain.deed = sim::stampede_bell;
        std::vector<Event> result;
        const auto vary = [&](auto member, const auto& values) {
            for (const auto& value : values) {
                result.emplace_back(plain).*member = value;
            }
        };
        const auto refs = [&](const auto& table) {
            std::vector<decltype(content.ref_to(table.front()))> all;
            for (const auto& row : table) {
                all.push_back(content.ref_to(row));
            }
            return all;
        };
        vary(&Event::weapon, refs(content.weapons));
        vary(&Event::enemy, refs(content.enemies));
        vary(&Event::affix, refs(content.affixes));
        vary(&Event::boss, refs(content.bosses));
        vary(&Event::active, refs(content.actives));
        vary(&Event::recipe, refs(content.recipes));
        vary(&Event::item, refs(content.items));
        if (kind == EventKind::station_worked) {
            for (const double note : {-1.0, 0.0, 1.0}) {
                plain.amount = note;
                vary(&Event::encounter, refs(content.events));
            }
        }
        vary(&Event::damage_kind, every<sim::DamageKind>());
        vary(&Event::harm, every<sim::HarmKind>());
        vary(&Event::pickup, every<sim::PickupKind>());
        vary(&Event::move, every<sim::BossMove>());
        vary(&Event::material, every<sim::Material>());
        for (const sim::ZoneRow& zone : content.zones) {
            std::visit([&](const auto& rule) { vary(&Event::deed, rule.deeds); }, zone.rule);
        }
        vary(&Event::quirk, every<sim::Quirk>());
        vary(&Event::critical, std::array{true});
        vary(&Event::elite, std::array{true});
        return result;
    }
};

Event event_of(EventKind kind, core::Vec2 position = {480, 320}) {
    Event event;
    event.kind = kind;
    event.position = position;
    return event;
}

TEST_CASE_METHOD(Studio, "Every event that should sound has a baked sound, and every baked sound is used", "[sound]") {
    // The shot's own event speaks for the first three, and each hit for the last.
    const std::set silent{EventKind::swept, EventKind::ground, EventKind::beamed, EventKind::damaged};
    const Names held{"bile_blunderbuss", "red_right_hand", "the_cauterizer", "blood_drive", "waste_disposal",
                     "blast_freezer",    "raw_nerve",      "chainsaw",       "incinerator"};
    Names used;
    Names wrong;
    for (const EventKind kind : every<EventKind>()) {
        for (const Event& event : variants(kind)) {
            const auto entries = sound_of(event);
            const bool looped = kind == EventKind::fired && held.contains(content[event.weapon].id);
            if (entries.empty() != (silent.contains(kind) || looped)) {
                wrong.emplace(core::name_of(kind));
            }
            for (const auto& entry : entries) {
                used.insert(entry.effect);
            }
        }
    }
    CHECK(wrong == Names{});
    for (const MenuSound sound : every<MenuSound>()) {
        director.play(sound);
        used.insert(speaker.played.back().effect);
    }
    // These follow the world's state, and the tests below hear each of them.
    used.insert({"footstep", "heartbeat", "hold_bile_blunderbuss", "hold_red_right_hand", "hold_the_cauterizer",
                 "hold_beam_charge", "hold_storm", "hold_invulnerable", "hold_boss_beam", "hold_belt", "hold_grinder",
                 "hold_pit"});
    used.insert({"hold_blood_drive", "hold_waste_disposal", "hold_blast_freezer", "hold_raw_nerve", "hold_chainsaw",
                 "hold_incinerator"});
    content.recipes = {{}, {.any = 1}};
    for (const int recipe : {0, 1}) {
        used.insert(sound_of({.kind = EventKind::recipe_made, .recipe = {recipe}}).at(0).effect);
    }
    used.merge(test::SiteStudio().every_effect());
    CHECK(used == baked_effects());
    CHECK(used.size() >= 90);
}

TEST_CASE_METHOD(Studio, "Each weapon is heard in its own voice, and falls silent with the trigger", "[sound]") {
    for (const sim::WeaponRow& weapon : content.weapons) {
        INFO(weapon.id);
        restart();
        sim::give_weapon(world.players[0], content, content.ref_to(weapon));
        play(60, {.fire = true});
        play(1);
        const bool loops = weapon.drain > 0 || weapon.id == "chainsaw" || weapon.id == "incinerator";
        CHECK(speaker.heard((loops ? "hold_" : "fire_") + weapon.id));
        CHECK(speaker.heard("hold_beam_charge") == (weapon.id == "spinal_tap"));
        speaker.forget_effects();
        play(5);
        CHECK(speaker.held.empty());
    }
}

TEST_CASE_METHOD(Studio, "Each enemy has a tell and a death of its own", "[sound]") {
    for (const sim::EnemyRow& enemy : content.enemies) {
        INFO(enemy.id);
        restart();
        sim::add_enemy(world, content, content.ref_to(enemy), world.players[0].position + core::Vec2{120, 0});
        play(300);
        CHECK(speaker.heard("tell_" + enemy.id));
        Event death = event_of(EventKind::enemy_died);
        death.enemy = content.ref_to(enemy);
        CHECK(sound_of(death).at(0).effect == "death_" + enemy.id);
    }
}

TEST_CASE_METHOD(Studio, "Each boss has its own music and voice, and warns before it strikes", "[sound]") {
    for (const sim::BossRow& boss : content.bosses) {
        INFO(boss.id);
        restart();
        sim::add_boss(world, content, content.ref_to(boss));
        play(300);
        CHECK(speaker.music.back() == boss.id);
        const auto warning = std::ranges::find_if(speaker.played, [](const auto& entry) {
            return entry.effect.starts_with("warn_") && entry.playback.priority == platform::Priority::vital;
        });
        const auto strike = std::ranges::find(speaker.played, "strike_" + boss.id, &test::Notebook::Entry::effect);
        CHECK((warning < strike && strike < speaker.played.end()));
        CHECK((speaker.heard("hold_boss_beam") || boss.id != "auger_prime"));
    }
}

TEST_CASE_METHOD(Studio, "Music follows the title, the floors, death and victory", "[sound]") {
    Names floors;
    for (int floor = 1; floor <= 12; ++floor) {
        sim::warp_to_floor(world, content, floor, events);
        director.hear(world, content, events);
        floors.insert(speaker.music.back());
    }
    CHECK(floors == Names{"floor_1", "floor_2", "floor_3", "floor_4", "floor_5"});
    world.phase = sim::Phase::victory;
    play(1);
    CHECK(speaker.music.back() == "victory");
    world.phase = sim::Phase::dead;
    play(1);
    CHECK(speaker.music.back() == "death");
    director.enter_title();
    CHECK(speaker.music.back() == "title");
}

TEST_CASE_METHOD(Studio, "The hurt cue is vital, and sounds are panned by where they happen", "[sound]") {
    CHECK(sound_of(event_of(EventKind::hurt)).at(0).playback.priority == platform::Priority::vital);
    CHECK(sound_of(event_of(EventKind::hit, {60, 320})).at(0).playback.pan < -0.5);
    CHECK(sound_of(event_of(EventKind::hit, {480, 100})).at(0).playback.pan == 0);
    CHECK(sound_of(event_of(EventKind::hit, {900, 320})).at(0).playback.pan > 0.5);
}

TEST_CASE_METHOD(Studio, "A streak of gems climbs in pitch, and starts again after a pause", "[sound]") {
    const Event gem = event_of(EventKind::picked_up);
    double pitch = 0;
    for (int taken = 0; taken < 8; ++taken) {
        const double next = sound_of(gem, 10).at(0).playback.pitch;
        CHECK(next > pitch);
        pitch = next;
    }
    CHECK(sound_of(gem, 120).at(0).playback.pitch == 1);
}

TEST_CASE_METHOD(Studio, "What goes on is heard while it does, and not during a draft", "[sound]") {
    sim::add_enemy(world, content, {0}, {100, 100});
    for (const sim::PropKind kind : {sim::PropKind::belt, sim::PropKind::grinder, sim::PropKind::pit}) {
        world.room().props.push_back({kind, core::Rect::sized(500, 420, 40, 40), {}, 0});
    }
    sim::give_active(world.players[0], content, content.find<sim::ActiveRow>("cleaver_storm"));
    world.players[0].timers[sim::Timer::panic] = 10;
    world.players[0].hp = 1;
    play(1, {.use = true});
    play(60, {.move_x = sim::full_tilt});
    for (const char* effect :
         {"footstep", "heartbeat", "hold_storm", "hold_invulnerable", "hold_belt", "hold_grinder", "hold_pit"}) {
        INFO(effect);
        CHECK(speaker.heard(effect));
    }
    world.phase = sim::Phase::draft;
    sound_of(event_of(EventKind::draft_opened));
    CHECK(speaker.held.empty());
}

TEST_CASE_METHOD(Studio, "Rows that a mod added borrow sounds that exist", "[sound]") {
    const auto rename = [](auto& table) { std::ranges::for_each(table, [](auto& row) { row.id += "_modded"; }); };
    rename(content.weapons);
    rename(content.enemies);
    rename(content.bosses);
    rename(content.actives);
    Names used;
    for (const EventKind kind : every<EventKind>()) {
        for (const Event& event : variants(kind)) {
            for (const auto& entry : sound_of(event)) {
                used.insert(entry.effect);
            }
        }
    }
    CHECK(std::ranges::includes(baked_effects(), used));
    CHECK(used.contains("fire_spinal_tap"));
    CHECK(used.contains("tell_spitter"));
}

TEST_CASE_METHOD(Studio, "Mute silences both buses and remembers the sliders", "[sound]") {
    director.set_muted(true);
    director.set_volumes(0.3, 0.8);
    CHECK(speaker.effects_volume + speaker.music_volume == 0);
    director.set_muted(false);
    CHECK(speaker.effects_volume == 0.3);
    CHECK(speaker.music_volume == 0.8);
}

} // namespace
} // namespace meatslicer::view
