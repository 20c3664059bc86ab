#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/schema.hpp"
#include "storage/json/json.hpp"
#include "support.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>

using namespace meatslicer;
using namespace meatslicer::test;

namespace {

struct Answer {
    int status = 0;
    std::string out;
    std::string errors;
};

struct Terminal {
    Answer sim(const std::string& arguments, const std::string& input = "") const {
        spill(here / "in", input);
        const int status = run(arguments + " <in >out 2>errors");
        return {status, slurp(here / "out"), slurp(here / "errors")};
    }

    /// From another folder and, where there are links, through one, as an installed program is started.
    int run(const std::string& arguments) const {
#ifdef _WIN32
        const std::string program = storage::shown(fs::absolute(build_dir() / "meatslicer-sim.exe"));
        // NOLINTNEXTLINE(bugprone-command-processor): a shell is how people run it.
        return std::system(fmt::format(R"(cd /d "{}" && "{}" {})", storage::shown(here), program, arguments).c_str());
#else
        std::error_code already_there;
        fs::create_symlink(build_dir() / "meatslicer-sim", here / "link", already_there);
        // NOLINTNEXTLINE(bugprone-command-processor): a shell is how people run it.
        const int status = std::system(fmt::format("cd '{}' && ./link {}", here.string(), arguments).c_str());
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
    }

    ScratchDir scratch;
    fs::path here = scratch.path() / u8"dépeçage";
};

int lines_in(const std::string& text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

void check_keys(const Answer& answer, std::string_view keys) {
    CHECK(answer.errors.empty());
    CHECK(answer.status == 0);
    while (!keys.empty()) {
        const std::string key = fmt::format("\"{}\":", core::take_name(keys));
        CHECK_SAYS(answer.out, key);
    }
}

} // namespace

TEST_CASE_METHOD(Terminal, "scenario prints one line with every figure of the report") {
    const std::string fight = R"({"player": {"weapon": "ribcage_repeater"}, "enemies": [{"hp": 500, "pinned": true}]})";
    const Answer answer = sim("scenario -", fight);
    check_keys(answer,
               "ticks, hash, score, kills, power, pressure, damage_dealt, enemy_shots, enemy_count, player, x, y, "
               "hp, max_hp, shield, ammo, enemies, stats, damage, fire_rate, move_speed, shot_speed, range, size, "
               "magnet, xp_gain, knockback, crit_chance, crit_damage, armor, luck, pierce, bounce");
    CHECK(lines_in(answer.out) == 1);
    CHECK_SAYS(answer.out, "\"ticks\":0,");
    CHECK_SAYS(answer.out, "\"ammo\":84.0");
    CHECK_SAYS(answer.out, "\"max_hp\":500.0");
    CHECK(sim("scenario in", fight).out == answer.out);
    CHECK_SAYS(sim("scenario -", "{}").out, "\"ammo\":null");
}

TEST_CASE_METHOD(Terminal, "scenario refuses a mode that has no fights") {
    const Answer answer = sim("scenario -", R"({"mode": "audit"})");
    CHECK(answer.status == 2);
    CHECK_SAYS(answer.errors, "mode: Audit is played on a site");
}

TEST_CASE_METHOD(Terminal, "floor prints a line for each seed, counting on") {
    const Answer three = sim("floor --seed 7 --floor 4 --count 3");
    check_keys(three, "rooms, x, y, type, shape, theme, doors");
    CHECK(lines_in(three.out) == 3);
    CHECK(three.out.ends_with(sim("floor --seed 9 --floor 4").out));
    CHECK_SAYS(sim("floor --seed ham --count 2 --mode \"Daily Cut\"").out, "\"seed\":\"ham-2\"");
}

TEST_CASE_METHOD(Terminal, "content --mode lists only what that mode can meet") {
    const auto counts = [&](const std::string& mode, std::initializer_list<const char*> tables) {
        const storage::Node listed = storage::parse_json(sim("content --mode " + mode).out, "output");
        std::vector<std::size_t> sizes;
        for (const char* table : tables) {
            sizes.push_back(listed.find(table)->children.size());
        }
        return sizes;
    };
    using Sizes = std::vector<std::size_t>;
    CHECK(counts("descent", {"items", "perks", "weapons", "enemies", "bosses"}) == Sizes{82, 22, 16, 11, 9});
    CHECK(counts("descent", {"zones", "affixes", "recipes", "events", "layouts"}) == Sizes(5, 0));
    CHECK(counts("boss_gauntlet", {"bosses", "butchers", "zones"}) == Sizes{10, 5, 0});
    CHECK(counts("descent", {"sites", "things"}) == Sizes{0, 0});
    CHECK(counts("audit", {"sites", "items", "enemies", "weapons"}) == Sizes{5, 0, 0, 0});
    const Sizes wanted{7, 35, 8, 16, 122, 46, 12, 120};
    const Sizes met = counts(GENERATE("contract", "daily_cut"),
                             {"zones", "enemies", "affixes", "bosses", "items", "recipes", "events", "layouts"});
    CHECK(std::ranges::equal(met, wanted, std::greater_equal{}));
}

TEST_CASE_METHOD(Terminal, "content lists the ids, with mods given before or after the subcommand") {
    check_keys(sim("content"), "items, perks, actives, weapons, enemies, bosses");
    spill(here / "one" / "items.json",
          R"([{"id": "first", "name": "First", "effects": [{"stat": "luck", "add": 1}]}])");
    spill(here / "two" / "perks.json",
          R"([{"id": "second", "name": "Second", "effects": [{"stat": "luck", "add": 1}]}])");
    for (const char* arguments :
         {"content --mod one --mod two", "--mod one --mod two content", "--mod one content --mod=two"}) {
        const Answer answer = sim(arguments);
        CHECK_SAYS(answer.out, "\"first\"],\"perks\"");
        CHECK_SAYS(answer.out, "\"second\"],\"actives\"");
    }
}

TEST_CASE_METHOD(Terminal, "verify confirms a replay, and gives status 1 with the tick and field of a false one") {
    RecordedRun run({.seed = "proof"});
    run.play(100);
    spill(here / "true", run.bytes());
    const Answer confirmed = sim("verify true");
    check_keys(confirmed, "ok, ticks, score, hash, mode, seed, date, practice, stock_tables");
    CHECK_SAYS(confirmed.out, R"({"ok":true,"ticks":100,)");
    CHECK_SAYS(confirmed.out, core::to_hex(run.hashes.back()));
    CHECK_SAYS(confirmed.out, R"("practice":false,"stock_tables":true)");

    run.world.score += 1000;
    run.play(100);
    spill(here / "false", run.bytes());
    const Answer refuted = sim("verify false");
    CHECK(refuted.status == 1);
    CHECK_SAYS(refuted.out, R"({"ok":false,)");
    CHECK_SAYS(refuted.out, R"("tick":101,"field":"score")");

    auto richer = std::make_shared<sim::Content>(*stock_tables());
    richer->rules.score.kill = 1000;
    spill(here / "modded", RecordedRun({.seed = "proof"}, richer).bytes());
    CHECK_SAYS(sim("verify modded").out, R"("stock_tables":false)");
}

TEST_CASE_METHOD(Terminal, "arguments and standard input arrive as they were given, in any alphabet") {
    CHECK_SAYS(sim("floor --seed \"κρέας мясо\"").out, "\"seed\":\"κρέας мясо\"");
    spill(here / u8"σφαγή.json", R"({"seed": "ham"})");
    const Answer from_file = sim("scenario σφαγή.json");
    check_keys(from_file, "hash");
    CHECK(from_file.out.find('\r') == std::string::npos);
    // A stream in Windows' text mode would end at the byte 26.
    CHECK(sim("scenario -", "/* \x1a */\r\n{\"seed\": \"ham\"}").out == from_file.out);
    CHECK_SAYS(sim("verify /nowhere/run").errors, "/nowhere/run: cannot read");
}

TEST_CASE_METHOD(Terminal, "a mod's site is probed and played, and one with an overlap is refused") {
    const auto write_site = [&](const std::string& things) {
        spill(here / "mod" / "sites.json", R"([{"id": "annexe", "name": "Annexe", "bounds": [48, 112, 1100, 700],
            "start": [560, 560], "stations": [{"kind": "staples", "at": [200, 134]}], "shredder": [1082, 686],
            "cabinets": [[400, 130], [500, 130], [600, 130], [700, 130], [800, 130]],
            "things": [{"thing": "desk", "at": [400, 400], "holds": ["mug"]},
)" + things + "]}]");
    };
    write_site(R"({"thing": "sofa", "at": [600, 410]})");
    const Answer probed = sim("probe --mod mod --count 2");
    check_keys(probed, "site, bodies, overlaps, moving");
    CHECK(lines_in(probed.out) == 6);
    CHECK_SAYS(probed.out, R"({"site":"annexe","bodies":3,"overlaps":0,"moving":0})");
    CHECK_SAYS(sim("autoplay --mod mod --mode clear_out --site annexe --record job.msreplay").out,
               R"("outcome":"won")");
    CHECK_SAYS(sim("verify job.msreplay").out, R"("ok":true)");

    write_site(R"({"thing": "sofa", "at": [490, 410]})");
    const Answer refused = sim("probe --mod mod");
    CHECK(refused.status == 2);
    CHECK_SAYS(refused.errors,
               "sites.json:5: sites[0].things[1]: the sofa at (490, 410) overlaps the desk at (400, 400)");
}

TEST_CASE_METHOD(Terminal, "the bot's replay of each job verifies", "[long]") {
    for (const char* job : {"day_shift --site incubator", "audit --site sub_level_4", "clear_out --site farm_shop",
                            "against_the_clock --site inspectorate"}) {
        INFO(job);
        CHECK_SAYS(sim(fmt::format("autoplay --record job.msreplay --mode {}", job)).out, R"("outcome":"won")");
        CHECK_SAYS(sim("verify job.msreplay").out, R"("ok":true)");
    }
}

TEST_CASE_METHOD(Terminal, "bench prints its figures") {
    check_keys(sim("bench horde"), "tick_us, mean, p99, max, shots_peak");
}

TEST_CASE_METHOD(Terminal, "bad input gives status 2 and one line that names the cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"", "name a subcommand"},
        {"senario -", "did you mean \"scenario\"?"},
        {"content --frob", "--frob"},
        {"scenario", "FILE"},
        {"scenario missing.json", "missing.json: cannot read"},
        {"scenario .", "cannot read"},
        {"scenario -", "standard input:2: player.weapon: unknown weapon \"hemofage\"; did you mean \"hemophage\"?"},
        {"floor --floor 0", "--floor"},
        {"floor --floor two", "--floor"},
        {"floor --mode decent", "did you mean \"descent\"?"},
        {"autoplay --mode audit --site hed_office", "did you mean \"head_office\"?"},
        {"autoplay --site farm_shop", "--site: Descent is not played on a site"},
        {"autoplay --mode clear_out --players 2", "--players: Clear-Out is for one player"},
        {"verify in", "in: not a MeatSlicer replay"},
        {"bench hoard", "did you mean \"horde\"?"},
        {"content --mod nowhere", "nowhere: a mod is a folder"},
    };
    for (const auto& [arguments, cause] : cases) {
        INFO(arguments);
        const Answer answer = sim(arguments, "{\n\"player\": {\"weapon\": \"hemofage\"}}");
        CHECK(answer.status == 2);
        CHECK(answer.out.empty());
        CHECK(lines_in(answer.errors) == 1);
        CHECK_SAYS(answer.errors, cause);
    }
}

TEST_CASE_METHOD(Terminal, "the reference and the schemas are up to date") {
    INFO("Run tools/generate_docs");
    const fs::path docs = source_dir() / "docs";
    CHECK((sim("reference").out == slurp(docs / "reference.md")));
    for (const std::string& name : storage::schema_names()) {
        INFO(name);
        CHECK((storage::json_schema(name) == slurp(docs / "schemas" / (name + ".schema.json"))));
    }
    CHECK(storage::list_folder(docs / "schemas").size() == storage::schema_names().size());
}
