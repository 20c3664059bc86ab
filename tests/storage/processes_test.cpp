#ifndef _WIN32

#include "meatslicer/storage/growing_file.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/settings.hpp"
#include "support.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <fmt/format.h>
#include <set>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

pid_t start_process(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    REQUIRE(child > 0);
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return status;
}

/// Writes settings, records and the save side by side until it is killed. It speaks once each has been written.
[[noreturn]] void write_for_ever(const fs::path& root, const std::array<Recording, 2>& saves, int pipe_end) {
    UserDir user(root);
    WriteQueue writes;
    GrowingFile save(root / "run.mssave");
    Records records;
    for (int turn = 0;; ++turn) {
        writes.supersede("save", [&, turn] { save.write(saves[turn % 2]); });
        save_settings(user, {}, {.pressure_dial = turn % 10 + 1, .window_width = 1001 + turn % 10});
        record_run(user, records, {.id = std::to_string(turn % 3), .mode = "contract", .score = 10});
        if (turn == 0) {
            writes.flush();
            close(pipe_end);
        }
    }
}

} // namespace

TEST_CASE("200 kills at random moments leave settings, records and the save whole", "[long]") {
    const ScratchDir scratch;
    RecordedRun run({.seed = "killed"});
    std::array<Recording, 2> saves;
    for (Recording& save : saves) {
        run.play(200);
        save = run.recording();
        replay_bytes(save); // Packs its parts once, and not in each process.
    }

    core::Random random{7};
    std::set<std::string> saves_read; // Most kills leave the same bytes, and reading them is most of the time.
    for (int kills = 0; kills < 200; ++kills) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t child = start_process([&] { write_for_ever(scratch.path(), saves, ends[1]); });
        close(ends[1]);
        char unused = 0;
        REQUIRE(read(ends[0], &unused, 1) == 0);
        close(ends[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(6000)));
        kill(child, SIGKILL);
        const int status = wait_for(child);
        REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));

        UserDir user(scratch.path());
        const Settings settings = load_settings(user);
        REQUIRE(settings.window_width == 1000 + settings.pressure_dial);
        const Records records = load_records(user);
        REQUIRE(records.totals.runs > 0);
        REQUIRE(records.totals.score == 10 * std::ssize(records.runs));
        if (saves_read.insert(slurp(scratch.path() / "run.mssave")).second) {
            REQUIRE(read_replay(scratch.path() / "run.mssave", *stock_tables()).length() >= 200);
        }
        REQUIRE(notices_of(user).empty());
    }
}

TEST_CASE("two copies in one folder lose none of each other's records") {
    constexpr int runs_each = 25;
    const ScratchDir scratch;
    const auto play_as = [&](const std::string& mode) {
        return start_process([&] {
            UserDir user(scratch.path());
            Records records = load_records(user);
            const Settings settings = load_settings(user);
            for (int run = 1; run <= runs_each; ++run) {
                record_run(user, records, {.id = fmt::format("{}{}", mode, run), .mode = mode, .score = run});
                save_settings(user, {}, settings);
            }
        });
    };
    const pid_t first = play_as("descent");
    const pid_t second = play_as("contract");
    CHECK(wait_for(first) == 0);
    CHECK(wait_for(second) == 0);

    CHECK_SAYS(slurp(scratch.path() / "settings.json"), "\"best\": 25,");
    UserDir user(scratch.path());
    const Records records = load_records(user);
    CHECK(records.runs.size() == 2 * runs_each);
    CHECK(records.totals.score == runs_each * (runs_each + 1));
    CHECK(records.of("contract").best_score == runs_each);
}

#endif
