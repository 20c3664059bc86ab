#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/storage/user_dir.hpp"
#include "meatslicer/view/ui/fonts.hpp"

namespace meatslicer::app {

/// Tells the player, once a launch, of a letter that no font has.
class LetteringCheck {
public:
    LetteringCheck(const view::Fonts& fonts, storage::UserDir& user) : fonts_(fonts), user_(user) {}

    /// So that a mod's author hears of it without having to meet the row in play.
    void check_tables(const sim::Content& content);
    /// For a seed, a file's name, or the tables of a replay.
    void check_drawn();

private:
    void report(char32_t letter, const std::string& place);

    const view::Fonts& fonts_;
    storage::UserDir& user_;
    bool has_reported_ = false;
};

} // namespace meatslicer::app
