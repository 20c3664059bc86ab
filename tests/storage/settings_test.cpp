#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/settings.hpp"
#include "support.hpp"

#include <clocale>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

const std::string clean = R"({
  "best": 1200,
  "sfx_volume": 0.25,
  "autoperk": true,
  "pressure_dial": -3,
  "hud_style": "work_order"
}
)";

const Settings expected{
    .best = 1200, .sfx_volume = 0.25, .autoperk = true, .pressure_dial = -3, .hud_style = HudStyle::work_order};

struct Folder {
    explicit Folder(std::string_view settings) { spill(file, settings); }

    ScratchDir scratch;
    fs::path file = scratch.path() / "settings.json";
    UserDir user{scratch.path()};
};

} // namespace

TEST_CASE("a first launch has the brief's defaults and nothing to say") {
    const ScratchDir scratch;
    UserDir user(scratch.path() / "new");
    const Settings settings = load_settings(user);
    CHECK(settings.sfx_volume == 0.45);
    CHECK(settings.music_volume == 0.55);
    CHECK(settings.hud_alpha == 1);
    CHECK(settings.pressure_dial == 0);
    CHECK_FALSE(settings.hd_remaster);
    CHECK_FALSE(settings.autoperk);
    CHECK(notices_of(user).empty());
}

TEST_CASE("settings come back as saved, in a folder with any name and under any locale") {
    const ScratchDir scratch;
    UserDir user(scratch.path() / u8"Fleischwölfe 肉");
    Settings settings = expected;
    settings.keys = {{"move_up", {"Z", "Keypad 8"}}, {"dash", {}}};
    settings.pad = {{"fire", {"\"\\"}}};
    settings.game_speed = 0.65;
    std::setlocale(LC_NUMERIC, "de_DE.UTF-8"); // A decimal comma, where the system has that locale.
    save_settings(user, {}, settings);
    const Settings loaded = load_settings(user);
    std::setlocale(LC_NUMERIC, "C");
    CHECK(loaded == settings);
    CHECK_SAYS(slurp(user.root() / "settings.json"), R"("sfx_volume": 0.25,)");
    CHECK(notices_of(user).empty());
}

TEST_CASE("settings edited in Notepad read as the clean file does") {
    for (const auto& [name, bytes] : as_people_save_it(clean)) {
        INFO(name);
        Folder folder(bytes);
        CHECK(load_settings(folder.user) == expected);
        CHECK(notices_of(folder.user).empty());
    }
}

TEST_CASE("unknown keys outlive a save") {
    Folder folder(R"({"future": {"list": [1, 2.5, null, "a\nb"]}, "SFX_Volume": 0.1})");
    Settings settings = load_settings(folder.user);
    settings.sfx_volume = 0.9;
    save_settings(folder.user, {}, settings);
    CHECK_SAYS(slurp(folder.file), R"("future": {"list": [1, 2.5, null, "a\nb"]})");
    CHECK(load_settings(folder.user).sfx_volume == 0.9);
    CHECK(notices_of(folder.user).empty());
}

TEST_CASE("with no good copy, a damaged settings file gives its good values, is set aside, and is reported once") {
    struct Case {
        std::string bytes;
        Settings kept;
        std::string cause;
    };
    Settings without_volume = expected;
    without_volume.sfx_volume = Settings{}.sfx_volume;
    Settings highest_dial = expected;
    highest_dial.pressure_dial = 10;
    const Case cases[] = {
        {"", {}, "the file is empty"},
        {std::string(512, '\0'), {}, "the file is empty"},
        {"[1, 2]", {}, "expected an object"},
        {clean.substr(0, clean.find("\"autoperk") + 4), {.best = 1200, .sfx_volume = 0.25}, "settings.json:4"},
        {clean.substr(0, clean.find("0.25") + 3), {.best = 1200}, "not valid JSON"},
        {replaced(clean, "0.25", "\"loud\""), without_volume, "settings.json:3: sfx_volume: expected a number"},
        {replaced(clean, "0.25", "0,25"), {.best = 1200}, "settings.json:3: not valid JSON at `25,`"},
        {replaced(clean, "1200,", "1200"), {.best = 1200}, "settings.json:3"},
        {replaced(clean, "-3", "99"), highest_dial, "pressure_dial: expected -10 to 10, found 99"},
    };
    for (const Case& damaged : cases) {
        INFO(damaged.bytes);
        Folder folder(damaged.bytes);
        const Settings loaded = load_settings(folder.user);
        CHECK(loaded == damaged.kept);
        const std::string notices = notices_of(folder.user);
        CHECK_SAYS(notices, damaged.cause);
        CHECK_SAYS(notices, "settings.json.damaged");
        CHECK(slurp(folder.scratch.path() / "settings.json.damaged") == damaged.bytes);

        UserDir next_launch(folder.scratch.path());
        CHECK(load_settings(next_launch) == loaded);
        CHECK(notices_of(next_launch).empty());
    }
}

TEST_CASE("a second damaged file does not replace the first that was set aside") {
    Folder folder("first");
    load_settings(folder.user);
    spill(folder.file, "second");
    load_settings(folder.user);
    CHECK(slurp(folder.scratch.path() / "settings.json.damaged") == "first");
    CHECK(slurp(folder.scratch.path() / "settings.json.damaged2") == "second");
}

TEST_CASE("settings and records from a newer version are left untouched, with a message") {
    const std::string newer = R"({"format": 2, "best": {"descent": 5}, "runs": "packed"})";
    Folder folder(newer);
    spill(folder.scratch.path() / "records.json", newer);
    save_settings(folder.user, {}, load_settings(folder.user));
    Records records = load_records(folder.user);
    CHECK(record_run(folder.user, records, {.id = "a", .mode = "descent", .score = 70}));
    CHECK(records.of("descent").best_score == 70);
    CHECK(slurp(folder.file) == newer);
    CHECK(slurp(folder.scratch.path() / "records.json") == newer);
    const std::string notices = notices_of(folder.user);
    CHECK_SAYS(notices, "settings.json is from a newer version");
    CHECK_SAYS(notices, "records.json is from a newer version");
}

TEST_CASE("damaged settings go back to the last good copy, and keep the edits that are sound") {
    Folder folder(clean);
    load_settings(folder.user);
    spill(folder.file, replaced(clean, "1200,", "1200"));
    CHECK(load_settings(folder.user) == expected);
    CHECK_SAYS(notices_of(folder.user), "The last good copy is used");

    spill(folder.file, replaced(replaced(clean, "0.25", "\"loud\""), "-3", "4"));
    Settings edited = expected;
    edited.pressure_dial = 4;
    CHECK(load_settings(folder.user) == edited);
    CHECK_SAYS(notices_of(folder.user), "That part is taken from the last good copy");
}

TEST_CASE("two copies keep each other's changes to the settings") {
    Folder folder("{}");
    save_settings(folder.user, {}, {.muted = true});
    save_settings(folder.user, {}, {.gore = 0});
    CHECK(load_settings(folder.user) == Settings{.muted = true, .gore = 0});
}

TEST_CASE("where nothing can be written, reading gives the defaults and writing says why") {
    Folder plain_file("{}");
    for (const fs::path& root : {fs::path(), plain_file.file / "below"}) {
        UserDir user(root);
        CHECK_SAYS(error_of([&] { save_settings(user, {}, expected); }), "folder");
        CHECK_SAYS(error_of([&] { store_run(user, {.id = "a", .mode = "descent"}); }), "folder");
        CHECK(load_settings(user) == Settings{});
    }
}

#ifndef _WIN32 // There only an administrator may make a link.
TEST_CASE("a settings file that is a link stays a link") {
    Folder elsewhere(clean);
    const ScratchDir scratch;
    fs::create_symlink(elsewhere.file, scratch.path() / "settings.json");
    UserDir user(scratch.path());
    save_settings(user, {}, {.muted = true});
    CHECK(fs::is_symlink(scratch.path() / "settings.json"));
    CHECK(load_settings(elsewhere.user).muted);
}
#endif
