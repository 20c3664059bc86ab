#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/growing_file.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/scenario.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/storage/verify.hpp"
#include "storage/reflect/packed.hpp"
#include "storage/replay/parts.hpp"
#include "support.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

// Files as each format wrote them. Every later release must open them, so nothing here depends on today's tuning.
using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

constexpr int replay_ticks = 2400;
constexpr int party_ticks = 30;
constexpr int killed_at = 1000;
constexpr int ticks_at_each_boss = 240;

fs::path frozen(int format = replay_format) {
    return source_dir() / "tests" / "fixtures" / ("format_" + std::to_string(format));
}

/// Runs the rest of the test once for each.
int each_format() {
    return GENERATE(range(1, replay_format + 1));
}

/// Where the migration puts a name of format 1's world. The first prefix that fits is used, and an empty place is for
/// what tests/storage/migration_test.cpp and boss_minds_test.cpp follow instead.
std::string after_migration(std::string name) {
    const std::array<std::pair<std::string_view, std::string_view>, 13> moves{{
        {"world.player.scraps", "world.purse"},
        {"world.player.keycard", "world.key"},
        {"world.player.plating", "world.mode.contract.supplies[].plating"},
        {"world.player.arms.backpacks", "world.mode.contract.supplies[].backpacks"},
        {"world.player.timers.berserk", "world.mode.contract.supplies[].berserk"},
        {"world.player.timers.invulnerable", "world.mode.contract.supplies[].invulnerable"},
        {"world.player.timers.soul_fade", "world.mode.contract.supplies[].soul_fade"},
        {"world.player.", "world.players[]."},
        {"world.draft.", "world.players[].draft."},
        {"world.rooms[].keycard", "world.mode.contract.keycard"},
        {"world.rooms[].pickups[].keycard", "world.rooms[].pickups[].key"},
        {"world.traps[].weapon", "world.traps[].source.weapon"},
        {"world.boss[].mind", ""},
    }};
    if (const std::string_view stat = "world.player.stats."; name.starts_with(stat)) {
        const std::string rest = name.substr(stat.size());
        return (core::enum_named<sim::WorldStat>(rest.substr(0, rest.find(':'))) ? "world.stats."
                                                                                 : "world.players[].stats.") +
               rest;
    }
    for (const auto& [from, to] : moves) {
        if (name.starts_with(from)) {
            return to.empty() ? "" : name.replace(0, from.size(), to);
        }
    }
    return name;
}

/// Nothing is at its default, so a key that is no longer read shows.
Settings frozen_settings() {
    return {.best = 4321,
            .sfx_volume = 0.1,
            .music_volume = 0.2,
            .muted = true,
            .autoperk = true,
            .pressure_dial = -7,
            .hud_alpha = 0.3,
            .hd_remaster = true,
            .fullscreen = true,
            .whole_number_scaling = true,
            .vsync = false,
            .frame_cap = 144,
            .window_width = 1440,
            .window_height = 960,
            .shake = 0.4,
            .flashes = 0.5,
            .gore = 0.6,
            .damage_numbers = false,
            .own_effects_alpha = 0.7,
            .colour_blind = true,
            .hud_style = HudStyle::work_order,
            .auto_fire = true,
            .auto_aim = true,
            .game_speed = 0.8,
            .move_dead_zone = 0.3,
            .aim_dead_zone = 0.35,
            .aim_assist = true,
            .rumble = 0.9,
            .keys = {{"dash", {"Left Ctrl", "E"}}},
            .pad = {{"dash", {"b"}}},
            .last_butcher = "the_trimmer"};
}

/// A practice Contract that looks in on each boss, and is saved in the midst of the last.
Recording tour_of_the_bosses() {
    const sim::Content& content = *stock_tables();
    RecordedRun run({.seed = "frozen", .mode = content.find<sim::ModeRow>("contract"), .god = true});
    sim::add_item(run.world, content, run.world.players[0], content.find<sim::ItemRow>("ember_jar"));
    for (int floor = 1; floor <= 10; ++floor) {
        sim::Events unseen;
        sim::warp_to_floor(run.world, content, floor, unseen);
        const auto lair = std::ranges::find(run.world.rooms, sim::RoomType::boss, &sim::Room::type);
        sim::warp_to_room(run.world, content, static_cast<int>(lair - run.world.rooms.begin()), unseen);
        sim::give_weapon(run.world.players[0], content, {floor});
        run.recorder.record_edit(run.world);
        run.play(ticks_at_each_boss);
    }
    return run.recording();
}

constexpr PartnerSettings frozen_partner{.move_dead_zone = 0.4, .aim_dead_zone = 0.5, .rumble = 0.2, .autoperk = true};

/// A Descent that The Knacker and The Renderer join, one after the other, and that the first of them leaves.
Recording comings_and_goings() {
    RecordedRun run({.seed = "frozen"});
    for (const sim::Inputs& change :
         {sim::Inputs{{{}, {.join = 2}}}, sim::Inputs{{{}, {}, {.join = 3}}}, sim::Inputs{{{}, {.leave = true}}}}) {
        run.play(party_ticks / 3 - 1);
        sim::Events unseen;
        sim::step(run.world, *run.content, change, unseen);
        run.recorder.record(change, run.world);
    }
    return run.recording();
}

/// The path of every key, enum value and variant that a file can hold, and each id in the tables.
class StoredNames {
public:
    /// `brief` lists a type's insides only where it is first met.
    explicit StoredNames(bool brief) : brief_(brief) {
        walk("tables", type_of<sim::Content>());
        walk("world", type_of<sim::World>());
        walk("scenario", type_of<sim::Scenario>());
        walk("settings", type_of<Settings>());
        walk("records", type_of<Records>());
        walk("head", type_of<ReplayHead>());
        walk("inputs", type_of<InputBlock>());
        walk("marks", type_of<std::vector<Mark>>());
        const Value tables = value_of(*stock_tables());
        for (const Field& table : tables.type.fields) {
            for (int row = 0; is_table(*table.type) && row < tables.member(table).number(); ++row) {
                const Value entry = tables.member(table).element(row);
                names.insert("ids." + table.name + " " + entry.member(*find_field(entry.type, "id")).text());
            }
        }
    }

    std::set<std::string> names;

private:
    void walk(const std::string& path, const Type& type) {
        if (!type.fields.empty() && !met_.insert(&type).second && brief_) {
            return;
        }
        if (const Node layout = layout_of(type); !layout.is_container()) {
            names.insert(path + ": " + layout.text);
        } else if (type.element != nullptr) {
            walk(path + "[]", type.element());
        }
        for (const Field& field : type.fields) {
            if (type.kind == Type::Kind::choice) {
                names.insert(path + " " + field.name);
            } else {
                walk(path + "." + field.name, *field.type);
            }
        }
    }

    bool brief_;
    std::set<const Type*> met_;
};

/// The file as a release that had no such key would have written it.
void forget_key(ReplayParts& file, std::string_view tag, const std::string& key) {
    std::string& json = file.find(tag).payload;
    json = replaced(json, "\"" + key + "\": ", "\"not_" + key + "\": ");
}

/// A copy, since loading may write.
struct FrozenFolder {
    FrozenFolder() { fs::copy(frozen(format), scratch.path(), fs::copy_options::recursive); }

    int format = each_format();
    ScratchDir scratch;
    UserDir user{scratch.path()};
    WriteQueue writes;
    Saves saves{user, writes, stock_tables()};
};

void check_opens_whole(const Recording& recording, int ticks) {
    Playback playback(recording);
    for (auto segment = recording.segments.rbegin(); segment != recording.segments.rend(); ++segment) {
        playback.seek(segment->tick);
    }
    for (sim::Events events; !playback.finished();) {
        playback.step(events);
    }
    INFO(playback.notice());
    CHECK_FALSE(recording.cut_short);
    CHECK(playback.tick() == ticks);
    CHECK(playback.world().tick == ticks);
    CHECK(playback.world().score == recording.summary.score);
    CHECK(playback.world().floor == recording.summary.floor);
    CHECK(playback.world().log.kills == recording.summary.kills);
    CHECK(playback.world().setup.seed == "frozen");
}

} // namespace

// Only for a format that has not been released. Format 1's mod and scenario are not generated.
TEST_CASE("write the frozen files", "[.freeze]") {
    const ScratchDir scratch;
    UserDir user(scratch.path());
    save_settings(user, {}, frozen_settings());
    Records records = load_records(user);
    WriteQueue writes;
    claim_daily_try(user, writes, records, "2026-01-31");
    record_run(user, records,
               {.id = "0123456789abcdef",
                .date = "2026-01-31T18:05:00Z",
                .mode = "contract",
                .butcher = "the_knacker",
                .seed = "frozen",
                .dial = 3,
                .flags = {.assisted = true, .chosen_seed = true},
                .end = RunEnd::won,
                .floor = 12,
                .ticks = 120'000,
                .won_at = 100'000,
                .score = 98'765,
                .kills = 900,
                .level = 31,
                .killed_by = "grinder",
                .fatal_blow = FatalBlow{sim::HarmKind::grinder},
                .rank = "A",
                .build = RunBuild{"gut_hook", "bone_nova", {{"ember_jar", 3}}, {{"deadeye", 7}}}});
    for (const char* name : {"settings.json", "records.json"}) {
        replace_file(frozen() / name, slurp(scratch.path() / name));
    }
    std::string names;
    for (const std::string& name : StoredNames(true).names) {
        names += name + "\n";
    }
    replace_file(frozen() / "names.txt", names);
    RecordedRun run({.seed = "frozen"});
    run.play(replay_ticks);
    write_replay(frozen() / "descent.msreplay", run.recording());
    write_replay(frozen() / "run.mssave", tour_of_the_bosses());
}

TEST_CASE("write the frozen files of a party", "[.freeze]") {
    const ScratchDir scratch;
    UserDir user(scratch.path());
    save_settings(user, {}, {.player_3 = frozen_partner});
    const Recording recording = comings_and_goings();
    store_run(user, recording.summary);
    fs::create_directories(frozen() / "party");
    for (const char* name : {"settings.json", "records.json"}) {
        replace_file(frozen() / "party" / name, slurp(scratch.path() / name));
    }
    write_replay(frozen() / "party" / "party.msreplay", recording);
}

TEST_CASE("a party's frozen settings, records and replay open whole") {
    const ScratchDir scratch;
    fs::copy(frozen(GENERATE(range(2, replay_format + 1))) / "party", scratch.path());
    UserDir user(scratch.path());
    CHECK(load_settings(user) == Settings{.player_3 = frozen_partner});
    const Records records = load_records(user);
    CHECK((records.of("descent", 3).runs == 1 && records.of("descent").runs == 0));
    CHECK(records.runs.at(0).partners.at(1).butcher == "the_renderer");
    CHECK(notices_of(user).empty());

    const Recording recording = read_replay(scratch.path() / "party.msreplay", *stock_tables());
    check_opens_whole(recording, party_ticks);
    CHECK_FALSE(verify(recording).mismatch);
    Playback playback(recording);
    playback.seek(party_ticks);
    CHECK((playback.world().players.at(1).away && !playback.world().players.at(2).away));
}

TEST_CASE_METHOD(FrozenFolder, "frozen settings and records open whole") {
    CHECK(load_settings(user) == frozen_settings());
    const Records records = load_records(user);
    CHECK(records.tried_daily("2026-01-31"));
    CHECK(records.of("contract").best_score == 98'765);
    CHECK(records.of("contract").best_floor == 12);
    CHECK(records.of("contract").fastest_win_ticks == 100'000);
    CHECK(records.totals.kills == 900);
    const RunSummary& run = records.runs.at(0);
    CHECK((run.butcher == "the_knacker" && run.dial == 3 && run.end == RunEnd::won && run.rank == "A"));
    CHECK((records.of("contract").assisted.score && !records.of("descent").assisted.score));
    CHECK((run.flags.assisted && run.flags.chosen_seed && run.level == 31 && run.killed_by == "grinder"));
    CHECK(run.fatal_blow.value().how == sim::HarmKind::grinder);
    CHECK(notices_of(user).empty());
    REQUIRE(run.build.has_value() == (format > 1));
    if (const std::optional<RunBuild>& build = run.build) {
        CHECK((build->weapon == "gut_hook" && build->active == "bone_nova"));
        CHECK((build->items.at(0).id == "ember_jar" && build->items.at(0).count == 3));
        CHECK((build->perks.at(0).id == "deadeye" && build->perks.at(0).count == 7));
    }
}

TEST_CASE("a frozen replay plays to its recorded end") {
    const Recording recording = read_replay(frozen(each_format()) / "descent.msreplay", *stock_tables());
    check_opens_whole(recording, replay_ticks);
    CHECK_FALSE(verify(recording).mismatch);
}

TEST_CASE_METHOD(FrozenFolder, "a frozen save goes on from the midst of a boss") {
    SavedRun saved = saves.claim("contract").value().load().value();
    CHECK(notices_of(user).empty());
    check_opens_whole(saved.recording, 10 * ticks_at_each_boss);
    RecordedRun run(*saved.world, saved.recording.content);
    CHECK((*run.content)[run.world.boss.value().boss].id == "the_foreman");
    CHECK((*run.content)[run.world.players[0].items.at(0).item].id == "ember_jar");
    run.recorder = Recorder(std::move(saved.recording), run.world);
    run.play(100);
    check_opens_whole(opened(run.bytes()), 10 * ticks_at_each_boss + 100);
}

TEST_CASE_METHOD(FrozenFolder, "a frozen save is carried on in its own file, beside a new run of another mode") {
    Claim contract = saves.claim("contract").value();
    const SavedRun saved = contract.load().value();
    contract.save(Recorder(saved.recording, *saved.world).recording(*saved.world));
    saves.claim("descent").value().save(RecordedRun({.seed = "new"}).recording());
    REQUIRE(writes.flush());
    check_opens_whole(read_replay(scratch.path() / "run.mssave", *stock_tables()), 10 * ticks_at_each_boss);
    CHECK(Saves(user, writes, stock_tables()).list({}).size() == 2);
}

TEST_CASE("a save that was appended to and then killed opens at its last tick") {
    const Recording recording = read_replay(frozen(each_format()) / "killed.mssave", *stock_tables());
    check_opens_whole(recording, killed_at);
    CHECK_FALSE(verify(recording).mismatch);
}

TEST_CASE("write the frozen save that was killed", "[.freeze_killed]") {
    RecordedRun run({.seed = "frozen"});
    GrowingFile file(frozen() / "killed.mssave");
    file.write(run.recording());
    for (int tick = 0; tick < killed_at; ++tick) {
        if (const Recorder::Due due = run.play(1); due == Recorder::Due::snapshot) {
            file.write(run.recording());
        } else if (due == Recorder::Due::ticks || tick + 1 == killed_at) {
            file.write_ticks(run.recorder.take_ticks());
        }
    }
}

TEST_CASE("a format 1 mod and scenario still load") {
    const sim::Content content = load_content(source_dir() / "data", std::array{frozen(1) / "mod"});
    const sim::ScenarioResult result = sim::run_scenario(content, read_scenario(frozen(1) / "scenario.json", content));
    CHECK(result.world.tick == 120);
    CHECK(result.world.players[0].stat(sim::Stat::luck) == Approx(content.stats[sim::Stat::luck].base + 2 * 0.25));
    CHECK(content.rules.player.speed == 200);
    CHECK(result.enemies.size() == 2);
    CHECK(result.damage_dealt > 0);
}

// A reader skips a key that it does not know, so a rename would lose its value without a word.
TEST_CASE("no stored name has been renamed, removed or given another type without a migration") {
    const int format = each_format();
    const StoredNames today(false);
    std::istringstream lines(slurp(frozen(format) / "names.txt"));
    std::string lost;
    int count = 0;
    for (std::string name; std::getline(lines, name); ++count) {
        const std::string moved = format == 1 ? after_migration(name) : name;
        lost += moved.empty() || today.names.contains(moved) ? "" : name + "\n";
    }
    CHECK(count > 500);
    CHECK(lost == "");
}

TEST_CASE("a file from before a key, a stat or a room shape was added plays with today's") {
    RecordedRun run({.seed = "older"});
    run.play(400);
    ReplayParts file(run.bytes());
    // Left at zero, these would stop the player and the enemies, or make the tables invalid.
    for (const char* key : {"enemy_speed", "dash_time", "interval", "shapes", "twists"}) {
        forget_key(file, "TABL", key);
    }
    forget_key(file, "LAYO", "enemy_speed");
    const Recording older = opened(file.bytes());
    CHECK(same_tables(*older.content, *stock_tables()));
    CHECK_FALSE(verify(older).mismatch);
    Playback playback(older);
    playback.seek(400);
    CHECK(sim::hash_world(playback.world()) == run.hashes.back());
}

TEST_CASE("an older file keeps its own figures, and gains a row only if a new key names it") {
    sim::Content today = *stock_tables();
    today.rules.player.speed *= 2;
    today.items.push_back(today.items.front());
    today.items.back().id = "new_item";
    today.weapons.push_back(today[today.rules.player.sidearm]);
    today.weapons.back().id = "new_sidearm";
    today.rules.player.sidearm = today.find<sim::WeaponRow>("new_sidearm");

    ReplayParts file(RecordedRun({.seed = "older"}).bytes());
    CHECK(same_tables(*parse_replay(file.bytes(), "older", today).content, *stock_tables()));
    forget_key(file, "TABL", "sidearm");
    const auto tables = parse_replay(file.bytes(), "older", today).content;
    CHECK((*tables)[tables->rules.player.sidearm].id == "new_sidearm");
    CHECK(tables->rules.player.speed == stock_tables()->rules.player.speed);
    CHECK_FALSE(tables->find<sim::ItemRow>("new_item"));
}

TEST_CASE("tables that differ only in their wording are the same tables") {
    sim::Content other = *stock_tables();
    other.stats[sim::Stat::luck].name = "fortune";
    other.actives.front().text = "Boom.";
    CHECK(same_but_for_wording(other, *stock_tables()));
    other.actives.front().damage += 1;
    CHECK_FALSE(same_but_for_wording(other, *stock_tables()));
}
