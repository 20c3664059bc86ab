#include "commands.hpp"
#include "output.hpp"

#include "meatslicer/bot/trial.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/storage/recorder.hpp"

#include <chrono>
#include <fmt/format.h>
#include <span>

namespace meatslicer::commands {
namespace {

/// Reports on standard error every few seconds, so a short job says nothing.
class Progress {
public:
    explicit Progress(int total) : total_(total) {}

    void reach(int done) {
        constexpr std::chrono::seconds interval{5};
        const Clock::time_point now = Clock::now();
        if (now - last_report_ >= interval && done < total_) {
            last_report_ = now;
            const double spent = std::chrono::duration<double>(now - start_).count();
            complain(fmt::format("{} of {} runs, about {:.0f} s to go", done, total_, spent * (total_ - done) / done));
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    int total_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_report_ = start_;
};

template <class Row>
Json id_of(const sim::Content& content, sim::Ref<Row> ref) {
    return ref ? Json(content[ref].id) : Json();
}

template <class Row>
Json ids_of(const sim::Content& content, const std::vector<sim::Ref<Row>>& refs) {
    Json ids = Json::array();
    for (const sim::Ref<Row> ref : refs) {
        ids.push_back(content[ref].id);
    }
    return ids;
}

Json killer_of(const sim::World& world, const sim::Content& content) {
    const bool was_killed = world.phase == sim::Phase::dead && !world.setup.site;
    return was_killed ? Json(sim::attacker_id(content, world.log.last_attacker)) : Json();
}

/// Empty for one player.
Json party_of(const sim::World& world, const sim::Content& content) {
    Json party = Json::array();
    for (const sim::Player& player : world.is_shared() ? std::span(world.players) : std::span<const sim::Player>{}) {
        const sim::Contribution& part = player.contribution;
        party.push_back({{"butcher", id_of(content, sim::butcher_of(world, player))},
                         {"kills", part.kills},
                         {"damage", part.damage},
                         {"damage_taken", part.damage_taken},
                         {"falls", part.falls},
                         {"friends_raised", part.friends_raised}});
    }
    return party;
}

Json detail_of(const sim::World& world, const sim::Content& content, const bot::Trial& trial) {
    const sim::RunLog& log = trial.log_at_win ? *trial.log_at_win : world.log;
    Json bosses = Json::array();
    for (const bot::BossBout& bout : trial.bouts) {
        bosses.push_back(
            {{"floor", bout.floor}, {"boss", id_of(content, bout.boss)}, {"ticks", bout.ticks}, {"won", bout.won}});
    }
    Json items = Json::object();
    for (const sim::OwnedItem& owned : trial.items) {
        items[content[owned.item].id] = owned.tier;
    }
    Json by_weapon = Json::object();
    for (const sim::WeaponTally& entry : log.by_weapon) {
        by_weapon[content[entry.weapon].id] = entry.tally.damage;
    }
    Json by_kind = Json::object();
    for (const sim::DamageKind kind : core::all_of<sim::DamageKind>()) {
        if (log.by_kind[kind].damage > 0) {
            by_kind[std::string(core::name_of(kind))] = log.by_kind[kind].damage;
        }
    }
    for (const sim::Quirk quirk : core::all_of<sim::Quirk>()) {
        if (log.by_quirk[quirk].damage > 0) {
            by_kind[std::string(core::name_of(quirk))] = log.by_quirk[quirk].damage;
        }
    }
    return {{"mode", id_of(content, world.setup.mode)},
            {"dial", world.setup.dial},
            {"butcher", id_of(content, world.setup.butcher)},
            {"twist", id_of(content, world.setup.twist)},
            {"room", core::name_of(world.room().type)},
            {"won_at", world.won_at > 0 ? Json(world.won_at) : Json()},
            {"kills", log.kills},
            {"damage_taken", log.damage_taken},
            {"max_hp", world.players.front().max_hp},
            {"secrets_found", log.secrets_found},
            {"rank", std::string(1, sim::rank(log))},
            {"zones", ids_of(content, log.zones)},
            {"recipes", ids_of(content, trial.recipes)},
            {"items", items},
            {"dearest_hit", trial.dearest_hit},
            {"first_floor",
             {{"earned", trial.first_earnings},
              {"cheapest_item", trial.first_price > 0 ? Json(trial.first_price) : Json()}}},
            {"party", party_of(world, content)},
            {"bosses", bosses},
            {"weapon_damage", by_weapon},
            {"other_damage", by_kind}};
}

Json report_of(const sim::World& world, const sim::Content& content, const bot::Trial& trial) {
    Json report{{"seed", world.setup.seed},
                {"outcome", core::name_of(trial.outcome)},
                {"floor", world.floor},
                {"ticks", world.tick},
                {"score", world.score},
                {"level", world.players.front().level},
                {"killed_by", killer_of(world, content)},
                {"hash", core::to_hex(sim::hash_world(world))}};
    if (world.setup.site) {
        report["site"] = content[world.setup.site].id;
    }
    if (trial.fault) {
        report["fault"] = trial.fault->path + " " + trial.fault->cause;
    }
    return report;
}

sim::RunSetup setup_of(const sim::Content& content, const AutoplayOptions& options, int run) {
    const sim::ModeRef mode{storage::choose_row("mode", options.mode, content.modes)};
    const std::string seed = seed_of_run(options.seed, run);
    sim::RunSetup setup =
        content[mode].daily ? sim::daily_setup(content, mode, seed) : sim::RunSetup{.seed = seed, .mode = mode};
    setup.dial = options.dial;
    if (options.butcher) {
        setup.butcher = {storage::choose_row("butcher", *options.butcher, content.butchers)};
        if (!content[mode].picks_butcher) {
            throw storage::Error(fmt::format("--butcher: {} offers no choice of butcher", content[mode].name));
        }
    }
    if (options.site) {
        setup.site = {storage::choose_row("site", *options.site, content.sites)};
        if (!content[mode].has_sites()) {
            throw storage::Error(fmt::format("--site: {} is not played on a site", content[mode].name));
        }
    }
    if (options.players > 1 && !content[mode].allows_partners()) {
        throw storage::Error(fmt::format("--players: {} is for one player", content[mode].name));
    }
    for (int place = 1; place < options.players; ++place) {
        const sim::ButcherRef next{place % static_cast<int>(content.butchers.size())};
        setup.partners.push_back(options.butcher ? setup.butcher : next);
    }
    return setup;
}

bot::Trial record_trial(sim::World& world, const sim::Content& content, const bot::TrialOptions& options,
                        const std::filesystem::path& file) {
    storage::Recorder recorder(std::make_shared<const sim::Content>(content), world,
                               {.practice = true, .chosen_seed = true});
    const bot::Trial trial =
        bot::run_trial(world, content, options,
                       [&](const sim::Inputs& inputs, const sim::World& now) { recorder.record(inputs, now); });
    storage::write_replay(file, recorder.recording(world));
    return trial;
}

} // namespace

Status autoplay(const sim::Content& content, const AutoplayOptions& options) {
    if (options.record && options.runs > 1) {
        throw storage::Error("--record holds one run, so it cannot go with --runs");
    }
    const bot::TrialOptions trial_options{
        .skill = static_cast<bot::Skill>(storage::choose_name("skill", options.skill, enum_names(bot::Skill{}))),
        .max_floor = options.max_floor,
        .overtime = options.overtime};
    Status status = Status::fine;
    Progress progress(options.runs);
    for (int run = 0; run < options.runs; ++run) {
        sim::World world = sim::start_run(content, setup_of(content, options, run));
        const bot::Trial trial = options.record
                                     ? record_trial(world, content, trial_options, storage::path_named(*options.record))
                                     : bot::run_trial(world, content, trial_options);
        Json report = report_of(world, content, trial);
        if (options.detail || world.is_shared()) {
            report["players"] = world.players.size();
        }
        if (options.detail) {
            report["skill"] = core::name_of(trial_options.skill);
            report.update(detail_of(world, content, trial));
        }
        print(report);
        if (trial.outcome == bot::Outcome::stuck) {
            complain(fmt::format("seed {} is stuck on floor {} at tick {}: {}", world.setup.seed, world.floor,
                                 world.tick, report.value("fault", "no room was cleared for too long")));
            status = Status::check_failed;
        }
        progress.reach(run + 1);
    }
    return status;
}

} // namespace meatslicer::commands
