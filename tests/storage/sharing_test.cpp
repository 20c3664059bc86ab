// On Windows a file that anyone has open cannot be replaced, renamed or deleted.
#include "meatslicer/storage/files.hpp"
#include "support.hpp"

#include <chrono>
#include <fmt/format.h>
#include <fstream>
#include <future>
#include <thread>
#include <utility>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

/// Holds the file open for a moment, as a virus scanner does.
std::future<void> scan(const fs::path& file) {
    return std::async(std::launch::async, [open = std::ifstream(file)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        open.close();
    });
}

} // namespace

TEST_CASE("a file that a scanner holds for a moment is still replaced, renamed and deleted") {
    const ScratchDir scratch;
    const fs::path file = scratch.path() / "held";
    const fs::path other = scratch.path() / "other";
    spill(file, "old");
    [[maybe_unused]] const std::future<void> scanner = scan(file);
    SECTION("replaced") {
        replace_file(file, "new");
        CHECK(slurp(file) == "new");
    }
    SECTION("posted") {
        post_file(file, "new");
        CHECK(slurp(file) == "new");
    }
    SECTION("renamed") {
        rename_file(file, other);
        CHECK(list_folder(scratch.path()) == std::vector{other});
    }
    SECTION("deleted") {
        remove_file(file);
        CHECK(list_folder(scratch.path()).empty());
    }
}

TEST_CASE("renaming or deleting a file that is gone does nothing") {
    const ScratchDir scratch;
    for (const fs::path& folder : {scratch.path(), scratch.path() / "gone too"}) {
        CHECK(error_of([&] { rename_file(folder / "gone", folder / "other"); }) == "no error");
        CHECK(error_of([&] { remove_file(folder / "gone"); }) == "no error");
    }
}

TEST_CASE("files written within one second are still told apart by age") {
    const ScratchDir scratch;
    fs::file_time_type last = change_stamp(scratch.path() / "absent");
    for (const char* name : {"c", "b", "a"}) {
        replace_file(scratch.path() / name, name);
        const fs::file_time_type stamp = change_stamp(scratch.path() / name);
        CHECK((std::exchange(last, stamp) < stamp));
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
}

TEST_CASE("two writers and a reader in one folder lose no record, and meet no error") {
    constexpr int runs_each = 25;
    const ScratchDir scratch;
    const auto play_as = [&](const std::string& mode) {
        UserDir user(scratch.path());
        Records records;
        for (int run = 1; run <= runs_each; ++run) {
            record_run(user, records, {.id = fmt::format("{}{}", mode, run), .mode = mode, .score = run});
        }
        return notices_of(user);
    };
    auto first = std::async(std::launch::async, play_as, "descent");
    auto second = std::async(std::launch::async, play_as, "contract");
    UserDir user(scratch.path());
    while (second.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
        load_records(user);
    }
    CHECK(first.get() + second.get() + notices_of(user) == "");
    CHECK(load_records(user).totals.score == runs_each * (runs_each + 1));
}
