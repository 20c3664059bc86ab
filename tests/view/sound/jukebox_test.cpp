#include "meatslicer/view/sound/jukebox.hpp"
#include "notebook.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <set>

namespace meatslicer::view {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("The jukebox lists exactly the baked pieces", "[sound]") {
    std::set<std::string> listed;
    std::set<std::string> baked;
    for (const Track& track : soundtrack()) {
        listed.emplace(track.id);
    }
    for (const auto& file : std::filesystem::directory_iterator(test::source_dir() / "assets/music")) {
        baked.insert(file.path().stem().string());
    }
    CHECK(listed == baked);
    CHECK(listed.size() >= 31);
}

TEST_CASE("The jukebox", "[sound]") {
    test::Notebook speaker;
    Jukebox jukebox(speaker);
    jukebox.follow("title", 1);

    SECTION("does not restart a piece that is asked for again") {
        jukebox.follow("title", 1);
        jukebox.follow("floor_1", 1);
        jukebox.follow("floor_1", 1);
        CHECK(speaker.music == Names{"title", "floor_1"});
    }
    SECTION("wraps at both ends") {
        jukebox.step(-1);
        CHECK(jukebox.track().id == soundtrack().back().id);
        jukebox.step(1);
        CHECK(jukebox.index() == 0);
    }
    SECTION("holds a chosen piece, then returns to what the game wants by now") {
        jukebox.step(1);
        jukebox.follow("bone_saw", 1);
        CHECK(jukebox.held());
        CHECK(speaker.music == Names{"title", "floor_1"});
        jukebox.return_to_automatic();
        CHECK_FALSE(jukebox.held());
        CHECK(speaker.music.back() == "bone_saw");
    }
    SECTION("holds the piece that is playing without restarting it") {
        jukebox.hold();
        jukebox.follow("floor_1", 1);
        CHECK(speaker.music == Names{"title"});
    }
    SECTION("keeps a skip until the game's next change of music") {
        jukebox.skip();
        jukebox.follow("title", 1);
        jukebox.follow("bone_saw", 1);
        CHECK(speaker.music == Names{"title", "floor_1", "bone_saw"});
    }
}

} // namespace
} // namespace meatslicer::view
