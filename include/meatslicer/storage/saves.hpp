#pragma once

#include "meatslicer/storage/recording.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/user_dir.hpp"
#include "meatslicer/storage/write_queue.hpp"

#include <map>
#include <memory>
#include <optional>
#include <set>

namespace meatslicer::storage {

/// Step `*world` with `*recording.content`, and hand both to a Recorder to go on.
struct SavedRun {
    Recording recording;
    std::shared_ptr<const sim::World> world;
};

class ModeLock;
struct RunFile;
class Saves;

/// This copy's sole right to one mode's suspended run. It lasts until the claim is gone and its writes are done.
class Claim {
public:
    /// The mode's suspended run, which the calls below then go on with. A damaged save goes on from what is sound, and
    /// one that is past help is set aside.
    std::optional<SavedRun> load();

    void save(Recording recording);
    /// For the ticks that a Recorder has taken since the last snapshot saved.
    void save_ticks(Recording::Bytes ticks);
    /// Marks the run as over, enters it in the records, keeps its replay, and only then deletes its save. What a kill
    /// leaves undone is finished by the next launch. The claim is then free for a new run.
    void finish(Recording recording);

private:
    friend class Saves;
    Claim(Saves& saves, std::string mode, std::shared_ptr<ModeLock> lock);
    void begin_file();

    Saves* saves_;
    std::string mode_;
    std::shared_ptr<ModeLock> lock_;
    std::shared_ptr<RunFile> file_;
};

/// The suspended runs, one for each mode. For the main thread; it must outlive its claims.
class Saves {
public:
    /// `today` is as for `read_replay`.
    Saves(UserDir& user, WriteQueue& writes, std::shared_ptr<const sim::Content> today);

    /// The latest played first, including any that this copy could not write yet. It reads only their heads. A save
    /// whose run has ended according to `records` is not offered again.
    std::vector<RunSummary> list(const Records& records);
    /// None while another copy of the game has the mode.
    std::optional<Claim> claim(const std::string& mode);

    /// F5 and F9.
    void quick_save(Recording recording);
    std::optional<SavedRun> quick_load();

private:
    friend class Claim;
    struct Found {
        std::filesystem::path file;
        RunSummary run;
    };

    std::vector<Found> find_saves();
    /// The mode's run, if writing it is still under way or failing.
    std::shared_ptr<RunFile> unwritten(const std::string& mode);

    UserDir& user_;
    WriteQueue& writes_;
    std::shared_ptr<const sim::Content> today_;
    std::map<std::string, std::weak_ptr<ModeLock>> locks_;
    std::map<std::string, std::weak_ptr<RunFile>> files_;
    /// The ids of the runs that this copy has ended, whatever the disk says.
    std::set<std::string> ended_;
};

} // namespace meatslicer::storage
