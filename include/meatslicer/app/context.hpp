#pragma once

#include "meatslicer/app/bindings.hpp"
#include "meatslicer/app/run_session.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/view/sound/sound_director.hpp"
#include "meatslicer/view/ui/overlay.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace meatslicer::storage {
class Autosaver;
} // namespace meatslicer::storage

namespace meatslicer::app {

/// What a player chooses before a run. The dial comes from the settings.
struct RunRequest {
    /// With none, Descent and the first butcher.
    sim::ModeRef mode;
    sim::ButcherRef butcher;
    /// Empty for a fresh one.
    std::string seed;
};

/// What the frame asks of the window. It starts blank each frame.
struct Requests {
    /// A text field has the focus: input methods are on and the keys that work anywhere are off.
    bool text = false;
    /// The next press is about to be bound, so the keys that work anywhere are off.
    bool raw_keys = false;
    /// From 0 to 1.
    double rumble = 0;
    /// F3 is on.
    bool diagnostics = false;
};

/// What every screen shares. The frame's painter and input are `ui.painter()` and `ui.input()`.
struct Context {
    view::Ui& ui;
    view::Notices& notices;
    view::SoundDirector& sound;
    storage::UserDir& user;
    storage::Autosaver& autosaver;

    /// Just change them: the change takes effect on the next frame, and is saved once no control is held.
    storage::Settings& settings;
    Bindings& bindings;
    storage::Records records;

    /// The tables for new runs. A continued run has its own: use `run->content()` with `run->world()`.
    std::shared_ptr<const sim::Content> content;
    std::vector<std::string> mods;

    /// What Enter on the title starts: Descent with a fresh seed, unless flags said otherwise.
    RunRequest next_run;
    /// The flags' difficulty and practice aids, for every run of this launch.
    sim::RunSetup aids;
    /// Where the replay of this launch's first run is also written, if anywhere, and that run's id.
    std::filesystem::path record_file;
    std::string recorded_run;

    /// The run that CONTINUE would take up.
    std::optional<storage::RunSummary> suspended;
    /// The run on screen; none at the title.
    std::unique_ptr<RunSession> run;

    Requests requests;
};

} // namespace meatslicer::app
