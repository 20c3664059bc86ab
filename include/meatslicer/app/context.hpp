#pragma once

#include "meatslicer/app/bindings.hpp"
#include "meatslicer/app/run_session.hpp"
#include "meatslicer/app/seats.hpp"
#include "meatslicer/storage/growing_file.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/view/sound/sound_director.hpp"
#include "meatslicer/view/ui/overlay.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace meatslicer::app {

/// What the player has said about the day's scored try.
enum class DailyTry { unasked, keep, spend };

/// What a player chooses before a run. The dial comes from the settings.
struct RunRequest {
    /// With none, Descent and the first butcher.
    sim::ModeRef mode;
    sim::ButcherRef butcher;
    /// Empty for a fresh one.
    std::string seed;
    /// For a daily mode, which takes no other seed. Empty for today.
    std::string day;
    DailyTry daily_try = DailyTry::unasked;
    /// The id of the suspended run that the player has agreed to give up.
    std::string abandons;
    /// The butchers of the players after the first.
    std::vector<sim::ButcherRef> partners;
    /// By player. With none the first has the device in hand, and the rest are asked for.
    std::array<std::optional<platform::DeviceId>, sim::max_players> devices;
    /// For a mode that has sites. With none, the first.
    sim::SiteRef site;
};

/// What the frame asks of the window. It starts blank each frame.
struct Requests {
    /// A text field has the focus: input methods are on and the keys that work anywhere are off.
    bool text = false;
    /// The next press is about to be bound, so the keys that work anywhere are off.
    bool raw_keys = false;
    /// By player, from 0 to 1.
    std::array<double, sim::max_players> rumble{};
    /// F3 is on.
    bool diagnostics = false;
};

/// The settings that each player has for themselves.
struct OwnSettings {
    double& move_dead_zone;
    double& aim_dead_zone;
    double& rumble;
    /// Auto-Draft.
    bool& autoperk;
};

/// What every screen shares. The frame's painter and input are `ui.painter()` and `ui.input()`.
struct Context {
    view::Ui& ui;
    view::Notices& notices;
    view::SoundDirector& sound;
    storage::UserDir& user;
    storage::WriteQueue& writes;
    storage::Saves& saves;

    /// Just change them: the change takes effect on the next frame, and is saved once no control is held.
    storage::Settings& settings;
    Bindings& bindings;
    Seats& seats;
    storage::Records records;
    /// Of the file that `records` were read from.
    std::filesystem::file_time_type records_stamp;

    /// The tables for new runs. A continued run has its own: use `run->content()` with `run->world()`.
    std::shared_ptr<const sim::Content> content;
    std::vector<std::string> mods;

    /// What Enter on the title starts: Descent with a fresh seed, unless flags said otherwise.
    RunRequest next_run;
    /// The flags' difficulty and practice aids, for every run of this launch.
    sim::RunSetup aids;
    /// Where the replay of this launch's first run is also written, if anywhere, and that run's id.
    std::shared_ptr<storage::GrowingFile> record_file;
    std::string recorded_run;

    /// One for each mode that has one, the latest played first.
    std::vector<storage::RunSummary> suspended;
    /// The run on screen; none at the title.
    std::unique_ptr<RunSession> run;

    Requests requests;

    /// What one player's own device did this frame. One who plays alone has every device.
    const platform::FrameInput& input_of(int player) const { return seats.input_of(player); }
    /// The first player's, and those of one who plays alone, are the ones in the options.
    OwnSettings settings_of(int player) const {
        const auto within = [](auto& all) {
            return OwnSettings{all.move_dead_zone, all.aim_dead_zone, all.rumble, all.autoperk};
        };
        const std::array partners{&settings.player_2, &settings.player_3, &settings.player_4};
        const bool is_alone = seats.is_taken(player) && !seats.is_shared();
        return player == 0 || is_alone ? within(settings) : within(*partners[player - 1]);
    }

    /// Null if that mode has none.
    const storage::RunSummary* suspended_in(std::string_view mode) const {
        const auto run = std::ranges::find(suspended, mode, &storage::RunSummary::mode);
        return run == suspended.end() ? nullptr : &*run;
    }
};

} // namespace meatslicer::app
