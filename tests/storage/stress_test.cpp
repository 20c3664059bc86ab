// Two copies of the game share a folder, while kills and a full disk strike them at random.
#ifndef _WIN32

#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/verify.hpp"
#include "support.hpp"

#include <csignal>
#include <fmt/format.h>
#include <map>
#include <set>
#include <sstream>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

enum class Deed : char { take_up, play, leave, end, fill_disk, free_disk };

struct Order {
    Deed deed;
    char detail;
};

/// One copy of the game. It says what it has done, and what it has been told is on the disk.
class Copy {
public:
    Copy(const fs::path& root, int socket) : user_(root), socket_(socket) {}

    [[noreturn]] void serve() {
        std::signal(SIGXFSZ, SIG_IGN);
        for (Order order{}; read(socket_, &order, sizeof order) == sizeof order;) {
            obey(order);
            say("done");
        }
        _exit(0);
    }

private:
    void say(const std::string& what, const RunSummary& run = {.id = "-", .mode = "-"}) const {
        const std::string line = fmt::format("{} {} {} {}\n", what, run.id, run.mode, run.ticks);
        if (write(socket_, line.data(), line.size()) < 0) {
            _exit(1);
        }
    }

    void obey(Order order) {
        if (order.deed == Deed::fill_disk || order.deed == Deed::free_disk) {
            // From no room at all, to room that runs out in the middle of a write.
            const rlimit room{order.deed == Deed::free_disk ? RLIM_INFINITY : rlim_t{300} * order.detail,
                              RLIM_INFINITY};
            setrlimit(RLIMIT_FSIZE, &room);
        } else if (!claim_) {
            take_up(order.detail % 2 == 0 ? "descent" : "contract");
        } else if (order.deed == Deed::end) {
            end(order.detail % 2 == 0 ? RunEnd::died : RunEnd::abandoned);
        } else {
            play(order.detail, order.deed == Deed::leave);
        }
    }

    void take_up(const std::string& mode) {
        claim_ = saves_.claim(mode);
        if (!claim_) {
            return say("refused");
        }
        const std::vector<RunSummary> offered = saves_.list(load_records(user_));
        std::optional<SavedRun> saved =
            std::ranges::count(offered, mode, &RunSummary::mode) > 0 ? claim_->load() : std::nullopt;
        const char* what = saved ? "continued" : "began";
        if (saved) {
            world_ = *saved->world;
            recorder_.emplace(std::move(saved->recording), world_);
        } else {
            world_ =
                sim::start_run(*stock_tables(), {.seed = "stress", .mode = stock_tables()->find<sim::ModeRow>(mode)});
            recorder_.emplace(stock_tables(), world_, RunFlags{});
        }
        say(what, recorder_->summary(world_));
        claim_->save(recorder_->recording(world_));
    }

    void play(int ticks, bool leaves) {
        int saved = 0;
        for (sim::Events events; ticks > 0; --ticks) {
            // Round and round the first room, where nothing but an order ends a run.
            const sim::Input input{.move_x = world_.tick % 40 < 20 ? 90 : -90, .fire = true};
            sim::step(world_, *stock_tables(), {input}, events);
            const Recorder::Due due = recorder_->record({input}, world_);
            if (due == Recorder::Due::snapshot) {
                claim_->save(recorder_->recording(world_));
            } else if (due == Recorder::Due::ticks) {
                claim_->save_ticks(recorder_->take_ticks());
            }
            saved = due == Recorder::Due::nothing ? saved : static_cast<int>(world_.play_ticks);
        }
        RunSummary run = recorder_->summary(world_);
        if (leaves) {
            recorder_->take_snapshot(world_);
            claim_->save(recorder_->recording(world_));
            say("left", run);
            claim_.reset();
        } else {
            run.ticks = saved;
        }
        say(writes_.flush() ? "saved" : "failed", run);
    }

    void end(RunEnd how) {
        Recording recording = recorder_->recording(world_);
        recording.summary.end = how;
        say("ending", recording.summary);
        claim_->finish(recording);
        claim_.reset();
        say(writes_.flush() ? "saved" : "failed", recording.summary);
        say("ended", recording.summary);
    }

    UserDir user_;
    int socket_;
    WriteQueue writes_;
    Saves saves_{user_, writes_, stock_tables()};
    std::optional<Claim> claim_;
    std::optional<Recorder> recorder_;
    sim::World world_;
};

/// What the copies have been promised about one run.
struct Promise {
    std::string mode;
    int saved_ticks = -1;
    bool may_have_ended = false;
    bool has_ended = false;
};

struct Process {
    pid_t id = 0;
    int socket = -1;
    /// The mode that it is playing.
    std::string mode;

    void start(const fs::path& root) {
        std::array<int, 2> ends{};
        REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
        id = fork();
        if (id == 0) {
            close(ends[0]);
            Copy(root, ends[1]).serve();
        }
        close(ends[1]);
        socket = ends[0];
    }

    /// All that it says until it is done or dead.
    std::string listen() const {
        std::string said;
        for (char letter = 0; !said.ends_with("done - - 0\n") && read(socket, &letter, 1) == 1;) {
            said += letter;
        }
        return said;
    }

    void bury() {
        int status = 0;
        waitpid(id, &status, 0);
        close(socket);
        *this = {};
        REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    }
};

class Trial {
public:
    Trial(int seed, std::map<std::string, int>& counts) : random_{static_cast<std::uint64_t>(seed)}, counts_(counts) {}

    ~Trial() {
        for (const Process& process : processes_) {
            if (process.id > 0) {
                kill(process.id, SIGKILL);
                waitpid(process.id, nullptr, 0);
                close(process.socket);
            }
        }
    }

    void run() {
        // Fewer runs than the library keeps replays of, so that each must still have its own.
        for (int turn = 0; turn < 60 && promises_.size() + 2 <= recent_replays_kept; ++turn) {
            take_turn();
        }
        for (Process& process : processes_) {
            if (process.id > 0) {
                kill(process.id, SIGKILL);
                process.bury();
            }
        }
        check_folder();
    }

private:
    void take_turn() {
        constexpr std::array deeds{Deed::play, Deed::play, Deed::play,      Deed::leave,     Deed::leave,
                                   Deed::end,  Deed::end,  Deed::fill_disk, Deed::free_disk, Deed::free_disk};
        for (Process& process : processes_) {
            if (process.id == 0) {
                process.start(folder_.path());
            }
            const Order order{deeds[random_.below(deeds.size())], static_cast<char>(random_.below(120))};
            REQUIRE(write(process.socket, &order, sizeof order) == sizeof order);
        }
        const int victim = random_.chance(0.3) ? random_.below(processes_.size()) : -1;
        if (victim >= 0) {
            std::this_thread::sleep_for(std::chrono::microseconds(random_.below(1 << random_.whole(8, 14))));
            kill(processes_[victim].id, SIGKILL);
            ++counts_["killed"];
        }
        // The two act at once, so each is held only to what was promised before this turn.
        const std::map<std::string, Promise> before = promises_;
        for (Process& process : processes_) {
            hear(process, before);
        }
        if (victim >= 0) {
            processes_[victim].bury();
        }
        REQUIRE((processes_[0].mode.empty() || processes_[0].mode != processes_[1].mode));
    }

    void hear(Process& process, const std::map<std::string, Promise>& before) {
        std::istringstream lines(process.listen());
        std::string what;
        std::string id;
        std::string mode;
        for (int ticks = 0; lines >> what >> id >> mode >> ticks;) {
            ++counts_[what];
            if (id == "-") {
                continue;
            }
            INFO(what << ' ' << id << ' ' << mode << ' ' << ticks);
            Promise& promise = promises_[id];
            promise.mode = mode;
            if (what == "continued" && before.contains(id)) {
                REQUIRE_FALSE(before.at(id).has_ended);
                REQUIRE(ticks >= before.at(id).saved_ticks);
            } else if (what == "began") {
                begun_.emplace_back(mode, before);
            }
            promise.saved_ticks = what == "saved" ? std::max(promise.saved_ticks, ticks) : promise.saved_ticks;
            promise.may_have_ended = promise.may_have_ended || what == "ending";
            promise.has_ended = promise.has_ended || what == "ended";
            process.mode = what == "began" || what == "continued" ? mode
                           : what == "left" || what == "ending"   ? ""
                                                                  : process.mode;
        }
    }

    void check_folder() {
        // A new run began only where no saved one was waiting.
        for (const auto& [mode, then] : begun_) {
            for (const auto& [id, promise] : then) {
                REQUIRE((promise.mode != mode || promise.saved_ticks < 0 || promises_.at(id).may_have_ended));
            }
        }
        UserDir user(folder_.path());
        WriteQueue writes;
        Saves saves(user, writes, stock_tables());
        const std::vector<RunSummary> suspended = saves.list(load_records(user));
        REQUIRE(writes.flush());
        const Records records = load_records(user);
        const std::vector<KeptReplay> replays = list_replays(user);
        REQUIRE(records.totals.runs == std::ssize(records.runs));
        REQUIRE(replays.size() <= records.runs.size());
        for (const auto& [id, promise] : promises_) {
            INFO(id);
            const auto recorded = std::ranges::find(records.runs, id, &RunSummary::id);
            const bool is_offered = std::ranges::count(suspended, id, &RunSummary::id) > 0;
            if (recorded != records.runs.end()) {
                const auto replay =
                    std::ranges::find(replays, id, [](const KeptReplay& kept) { return kept.summary.id; });
                REQUIRE((promise.may_have_ended && !is_offered));
                if (replay == replays.end()) {
                    REQUIRE(promise.saved_ticks < 0); // The disk had room for its record, but never for the run itself.
                    continue;
                }
                REQUIRE(recorded->ticks >= promise.saved_ticks);
                const Verdict verdict = verify(read_replay(replay->file, *stock_tables()));
                REQUIRE_FALSE(verdict.mismatch);
                REQUIRE(verdict.ticks >= promise.saved_ticks);
            } else if (is_offered) {
                REQUIRE_FALSE(promise.has_ended);
                REQUIRE(saves.claim(promise.mode).value().load().value().world->play_ticks >= promise.saved_ticks);
            } else {
                REQUIRE(promise.saved_ticks < 0);
            }
        }
    }

    ScratchDir folder_;
    core::Random random_;
    std::map<std::string, int>& counts_;
    std::array<Process, 2> processes_;
    std::map<std::string, Promise> promises_;
    std::vector<std::pair<std::string, std::map<std::string, Promise>>> begun_;
};

} // namespace

TEST_CASE("no run, record or replay is lost to two copies, kills and failed writes, and no finished run returns",
          "[.stress]") {
    stock_tables(); // Once, and not in each copy.
    std::map<std::string, int> counts;
    for (int seed = 1; seed <= 30; ++seed) {
        INFO("seed " << seed);
        Trial(seed, counts).run();
    }
    for (const char* what : {"killed", "failed", "refused", "continued", "ended"}) {
        INFO(what);
        CHECK(counts[what] >= 100);
    }
}

#endif
