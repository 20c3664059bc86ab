#include "meatslicer/bot/trial.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {
namespace {

namespace rules = sim::day_shift;

sim::World job_on(const sim::Content& content, std::string_view mode, const sim::SiteRow& site,
                  const std::string& seed) {
    return sim::start_run(content, {.seed = seed, .mode = ref<sim::ModeRow>(mode), .site = ref<sim::SiteRow>(site.id)});
}

/// The net pay of a real shift, worked by a bot that believes in other tables.
int pay_believing(const sim::Content& belief, const sim::SiteRow& site) {
    sim::World world = job_on(stock(), "day_shift", site, "pay");
    bot::Bot bot;
    sim::Events events;
    while (!world.over()) {
        sim::step(world, stock(), {bot.play(world, belief)}, events);
    }
    return rules::payslip(world, stock()).net();
}

TEST_CASE("The bot clears out Head Office", "[day_shift]") {
    sim::World world = job_on(stock(), "clear_out", stock().sites.front(), "1");
    CHECK(bot::run_trial(world, stock(), {}).outcome == bot::Outcome::won);
}

TEST_CASE("The bot finishes each job on each site", "[day_shift][long]") {
    for (const sim::SiteRow& site : stock().sites) {
        for (const char* mode : {"day_shift", "audit", "clear_out", "against_the_clock"}) {
            CAPTURE(site.id, mode);
            sim::World world = job_on(stock(), mode, site, "jobs");
            CHECK(bot::run_trial(world, stock(), {}).outcome == bot::Outcome::won);
        }
    }
}

TEST_CASE("Careful work pays more than smashing, and cheap meltdowns more than dear ones", "[day_shift][long]") {
    sim::Content smashing = stock();
    smashing.modes[ref<sim::ModeRow>("day_shift").index].job = rules::Job::against_the_clock;
    sim::Content extravagant = stock();
    for (sim::ThingRow& row : extravagant.things) {
        row.price = row.price < 100 ? 500 : 1;
    }
    for (const sim::SiteRow& site : stock().sites) {
        CAPTURE(site.id);
        const int careful = pay_believing(stock(), site);
        CHECK(careful > 0);
        CHECK(careful > pay_believing(smashing, site));
        CHECK(careful > pay_believing(extravagant, site));
    }
}

TEST_CASE("By hand an audit is barely possible, and the shredder goes far past it", "[day_shift][long]") {
    sim::Content by_hand = stock();
    by_hand.rules.day_shift.audit.shredding = 1000;
    const int quota = stock().rules.day_shift.audit.quota;
    const auto clients_done = [](const sim::Content& content) {
        std::int64_t done = 0;
        for (const sim::SiteRow& site : content.sites) {
            sim::World world = job_on(content, "audit", site, "folders");
            bot::run_trial(world, content, {.skill = bot::Skill::expert});
            done += world.score;
        }
        return static_cast<double>(done) / static_cast<double>(content.sites.size());
    };
    const double unaided = clients_done(by_hand);
    CHECK(unaided >= quota);
    CHECK(unaided < 2 * quota);
    CHECK(clients_done(stock()) > 2 * unaided);
}

} // namespace
} // namespace meatslicer::test
