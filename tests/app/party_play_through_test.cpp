// One shared run from end to end, through pads that SDL believes in and the keyboard. Nothing edits the world.
#include "app/sofa.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/bot/bot.hpp"
#include "meatslicer/storage/verify.hpp"

using namespace meatslicer;
using core::Vec2;
using platform::Key;
using platform::PadButton;
using platform::PadStyle;
using test::a_moment;
using test::Sofa;
using test::VirtualPad;
using Players = std::vector<int>;

namespace {

constexpr int ticks_a_frame = 2;

/// Works each player's device as a bot would work the simulation. The keyboard is the first player, and the pads
/// follow.
class Company {
public:
    Company(Sofa& sofa, std::vector<VirtualPad*> pads) : sofa_(sofa), pads_(std::move(pads)) {
        for (int player = 0; player <= std::ssize(pads_); ++player) {
            bots_.emplace_back(bot::Skill::expert, player);
        }
    }

    /// Then everyone lets go.
    bool play_until(const std::function<bool()>& done) {
        constexpr int most_frames = 5 * 60 * sim::ticks_per_second / ticks_a_frame;
        for (int frame = 0; frame < most_frames && !done() && !sofa_.world().over(); ++frame) {
            play();
        }
        const bool is_done = done();
        work({});
        sofa_.frames(1, 0);
        return is_done;
    }

    /// He walks into the enemy, and never fires.
    bool is_first_reckless = false;

private:
    void play() {
        if (sofa_.screen() == "draft") {
            sofa_.tap(Key::digit_2);
            std::ranges::for_each(pads_, [this](VirtualPad* pad) { sofa_.tap(*pad, PadButton::a); });
            return;
        }
        const sim::World& world = sofa_.world();
        sim::Inputs wishes;
        for (std::size_t player = 0; player < bots_.size(); ++player) {
            wishes[player] = bots_[player].play(world, sofa_.content());
            wishes[player].fire = wishes[player].fire && (!is_first_reckless || world.enemies.size() > 1);
        }
        if (is_first_reckless && !world.enemies.empty()) {
            wishes[0] = {};
            wishes[0].set_move(core::normalized(world.enemies.front().position - sofa_.player(0).position, {}));
        }
        work(wishes);
        sofa_.frames(1, ticks_a_frame * sim::dt);
    }

    void work(const sim::Inputs& wishes) {
        test::work_keyboard(sofa_, wishes[0]);
        for (std::size_t index = 0; index < pads_.size(); ++index) {
            const sim::Input& wish = wishes[index + 1];
            VirtualPad& pad = *pads_[index];
            const Vec2 aim = Vec2{1.0 * wish.aim_x, 1.0 * wish.aim_y} - sofa_.world().players[index + 1].position;
            pad.tilt(view::Stick::left, Vec2{1.0 * wish.move_x, 1.0 * wish.move_y} / sim::full_tilt);
            pad.tilt(view::Stick::right, core::normalized(aim, {}));
            pad.hold(PadButton::right_trigger, wish.fire);
            pad.hold(PadButton::left_trigger, wish.dash);
            pad.hold(PadButton::right_shoulder, wish.swap);
            pad.hold(PadButton::a, wish.search && !sofa_.context().input_of(index + 1).held(PadButton::a));
        }
    }

    Sofa& sofa_;
    std::vector<VirtualPad*> pads_;
    std::vector<bot::Bot> bots_;
};

/// After a fight anyone may still be sliding, so who moves would prove nothing.
bool aims_with(Sofa& sofa, VirtualPad& pad, int player) {
    const Vec2 away = sofa.player(player).aim * -1;
    pad.tilt(view::Stick::right, away);
    sofa.wait(0.2);
    return core::dot(sofa.player(player).aim, away) > 0.9;
}

} // namespace

TEST_CASE("by input alone a party joins, fights, drafts, falls, revives, unplugs, saves and continues", "[party]") {
    const test::ScratchDir folder;
    const std::vector<std::string> flags{"--user-dir", folder.path().string(), "--seed", "sofa"};
    std::vector<sim::Player> saved;
    {
        Sofa sofa(flags);
        VirtualPad& second = sofa.plug();
        VirtualPad& third = sofa.plug(PadStyle::playstation);

        // One joins on the mode screen, and steps on from the second butcher to the fourth.
        sofa.click_on("Contract");
        CHECK(sofa.shows("A friend joins"));
        sofa.tap(second, PadButton::start);
        sofa.tap(second, PadButton::right, 2);
        CHECK(sofa.shows("Back out"));
        sofa.tap(second, PadButton::a);
        REQUIRE(sofa.screen() == "modes");
        sofa.tap(Key::enter);
        REQUIRE(sofa.screen() == "play");

        // Another joins in the first room, and steps back from the third to the second.
        sofa.tap(third, PadButton::start);
        REQUIRE(sofa.screen() == "party");
        sofa.tap(third, PadButton::left);
        CHECK(sofa.shows("Cleaver"));
        sofa.tap(third, PadButton::a);
        sofa.tap(second, PadButton::start);
        REQUIRE(sofa.screen() == "play");
        REQUIRE(sofa.butchers() == Players{0, 3, 1});
        CHECK(sofa.context().input_of(1).pad_style == PadStyle::xbox);
        CHECK(sofa.context().input_of(2).pad_style == PadStyle::playstation);
        CHECK(sofa.moved_by(second) == Players{1});
        CHECK(sofa.moved_by(third, {0, -1}) == Players{2});

        Company company(sofa, {&second, &third});
        REQUIRE(company.play_until([&] { return sofa.screen() == "draft"; }));

        // Each who has a hand takes the card of their own number.
        sofa.wait(a_moment);
        const std::vector<sim::Player> dealt = sofa.world().players;
        sofa.tap(third, PadButton::right);
        sofa.tap(second, PadButton::a);
        sofa.tap(Key::digit_1);
        sofa.tap(third, PadButton::a);
        for (const sim::Player& was : dealt) {
            CHECK((was.draft.offers.empty() ||
                   sofa.player(was.index).perks.at(0).perk == was.draft.offers[was.index].perk));
        }

        company.is_first_reckless = true;
        REQUIRE(company.play_until([&] { return sofa.player(0).has_fallen(); }));
        company.is_first_reckless = false;
        REQUIRE(company.play_until([&] { return sofa.player(0).is_standing() && sofa.screen() == "play"; }));
        CHECK(sofa.player(1).contribution.friends_raised + sofa.player(2).contribution.friends_raised > 0);
        REQUIRE(company.play_until([&] { return sofa.world().room().cleared && sofa.screen() == "play"; }));
        for (const sim::Player& player : sofa.world().players) {
            CHECK(player.contribution.damage > 0);
        }

        sofa.unplug(second);
        REQUIRE(sofa.screen() == "party");
        CHECK(sofa.shows("Player 2's pad has dropped out"));
        const std::int64_t stopped = sofa.world().tick;
        sofa.wait(a_moment);
        sofa.tap(third, PadButton::start);
        CHECK(sofa.world().tick == stopped);
        VirtualPad& second_again = sofa.plug();
        sofa.tap(second_again, PadButton::start);
        REQUIRE(sofa.screen() == "play");
        CHECK(aims_with(sofa, second_again, 1));

        sofa.tap(Key::escape);
        sofa.tap(Key::q);
        saved = sofa.world().players;
        sofa.tap(Key::q);
        REQUIRE(sofa.screen() == "title");
    }

    // On another evening a pad takes the keyboard's butcher, the keyboard the third, and the second stays at home.
    Sofa sofa(flags);
    VirtualPad& pad = sofa.plug(PadStyle::playstation);
    sofa.tap(Key::c);
    REQUIRE(sofa.screen() == "party");
    CHECK(sofa.shows("Who plays each butcher?"));
    for (const sim::Player& was : saved) {
        CHECK(sofa.player(was.index).position == was.position);
        CHECK(sofa.player(was.index).hp == was.hp);
    }
    sofa.wait(a_moment);
    sofa.tap(pad, PadButton::a);
    sofa.tap(Key::right);
    sofa.tap(Key::enter);
    sofa.focus(pad, 0, "Go on without player 2");
    sofa.tap(pad, PadButton::a, 2);
    CHECK(sofa.player(1).away);
    sofa.tap(pad, PadButton::start);
    REQUIRE(sofa.screen() == "pause");
    sofa.tap(pad, PadButton::start);
    CHECK(aims_with(sofa, pad, 0));
    sofa.point_at({100, 200});
    sofa.wait(0.2);
    CHECK(core::distance(sofa.player(2).aim_point - sofa.world().camera.position, {100, 200}) < 10);

    const std::uint64_t hash = sim::hash_world(sofa.world());
    app::leave_to_title(sofa.context());
    const std::optional<storage::SavedRun> run = sofa.context().saves.claim("contract").value().load();
    const storage::Verdict verdict = storage::verify(run.value().recording);
    CHECK_FALSE(run.value().recording.summary.flags.practice);
    CHECK_FALSE(verdict.mismatch);
    CHECK(sim::hash_world(verdict.world) == hash);
}
