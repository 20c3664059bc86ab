#include "meatslicer/core/random.hpp"
#include "platform/audio/mixer.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/listening.hpp"
#include "support/tape.hpp"

#include <SDL.h>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

namespace meatslicer::platform {
namespace {

namespace fs = std::filesystem;
using test::peak;
using test::Recording;

/// A few of the game's files, where a test may damage them.
class Assets {
public:
    Assets() {
        for (const char* file : {"music/title.ogg", "music/floor_1.ogg", "sfx/hurt_0.ogg", "sfx/explosion_0.ogg",
                                 "sfx/death_shambler_0.ogg", "sfx/death_elite_0.ogg", "sfx/gore_burst_0.ogg"}) {
            write(file, original(file));
        }
    }

    static std::string original(const char* file) {
        std::ifstream stream(test::source_dir() / "assets" / file, std::ios::binary);
        std::string bytes(fs::file_size(test::source_dir() / "assets" / file), '\0');
        stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        return bytes;
    }

    void write(const char* file, const std::string& bytes) const {
        fs::create_directories((path() / file).parent_path());
        std::ofstream(path() / file, std::ios::binary) << bytes;
    }

    const fs::path& path() const { return folder_.path(); }

private:
    test::ScratchDir folder_;
    test::ScopedVariable driver_{"SDL_AUDIODRIVER", "dummy"};
};

/// A mixer with its effects loaded and the sliders at their defaults.
class Desk : public Mixer {
public:
    explicit Desk(const Assets& assets) : Mixer(assets.path()) {
        set_volumes(0.45, 0.55);
        while (!effects_loaded()) {
            std::this_thread::yield();
        }
        record(0.1);
    }

    Recording record(double seconds) {
        constexpr std::size_t block = 441;
        Recording frames(block * std::lround(seconds * 100));
        for (std::size_t start = 0; start < frames.size(); start += block) {
            render(std::span(frames).subspan(start, block));
        }
        return frames;
    }
};

double power(const Recording& frames) {
    double sum = 0;
    for (const StereoSample& frame : frames) {
        sum += frame.left * frame.left + frame.right * frame.right;
    }
    return sum / static_cast<double>(frames.size());
}

TEST_CASE("72 deaths in one tick do not clip, and the hurt cue is heard over them", "[audio]") {
    const Assets assets;
    Desk desk(assets);
    desk.set_volumes(1, 1);
    desk.play_music("floor_1", 0);
    desk.record(0.5);
    for (int death = 0; death < 72; ++death) {
        for (const char* effect : {"death_shambler", "death_elite", "explosion", "gore_burst"}) {
            desk.play(effect, {.pan = death / 36.0 - 1});
        }
    }
    const bool hurt = GENERATE(true, false);
    if (hurt) {
        desk.play("hurt", {.priority = Priority::vital});
    }
    const Recording mix = desk.record(0.12);
    CHECK(peak(mix) > 0.8);
    CHECK(peak(mix) < 0.9);
    CHECK((test::likeness_to_hurt(mix) > 0.7) == hurt);
}

TEST_CASE("Asking for music reads nothing on the game's thread", "[audio]") {
    const Assets assets;
    fs::remove(assets.path() / "music/title.ogg");
    Desk desk(assets);
    desk.play_music("title", 0);
    assets.write("music/title.ogg", Assets::original("music/title.ogg"));
    CHECK(peak(desk.record(0.5)) > 0.05);
    CHECK_FALSE(desk.take_notice());
    CHECK(std::abs(desk.music_position().seconds - 0.5) < 0.03);
    CHECK(desk.music_position().length >= 90);
}

TEST_CASE("A crossfade has no gap, and ends with the new piece alone", "[audio]") {
    const Assets assets;
    Desk changed(assets);
    changed.play_music("title", 0);
    changed.record(0.5);
    changed.play_music("floor_1", 0.5);
    for (int part = 0; part < 12; ++part) {
        CHECK(peak(changed.record(0.05)) > 0.02);
    }
    Desk alone(assets);
    alone.play_music("floor_1", 0);
    alone.record(0.6);
    CHECK(power(changed.record(0.2)) == power(alone.record(0.2)));
    changed.play_music("", 0.1);
    changed.record(0.15);
    CHECK(peak(changed.record(0.1)) == 0);
    CHECK(changed.music_position().length == 0);
}

TEST_CASE("A piece loops without losing or adding a frame", "[audio]") {
    const Assets assets;
    assets.write("music/short.ogg", Assets::original("sfx/hold_grinder_0.ogg"));
    const std::size_t length = OggReader(assets.path() / "music/short.ogg").length();
    Desk desk(assets);
    desk.play_music("short", 0);
    const Recording mix = desk.record(2.1 * static_cast<double>(length) / sample_rate);
    const auto same = [](StereoSample first, StereoSample second) { return first.left == second.left; };
    const auto seam = mix.begin() + static_cast<std::ptrdiff_t>(length);
    CHECK(peak({seam - 200, seam + 200}) > 0.01);
    CHECK(std::equal(seam - 2000, seam + 2000, seam + static_cast<std::ptrdiff_t>(length) - 2000, same));
}

TEST_CASE("Each slider sets its own bus, and zero is silence", "[audio]") {
    const Assets assets;
    const auto power_at = [&](double effects, double music) {
        Desk desk(assets);
        desk.set_volumes(effects, music);
        desk.record(0.1);
        desk.play_music("title", 0);
        desk.play("explosion", {});
        return power(desk.record(0.2));
    };
    CHECK(power_at(0, 0) == 0);
    CHECK(power_at(0.3, 0) > 0);
    CHECK(power_at(0.6, 0) > 4 * power_at(0.3, 0));
    CHECK(power_at(0, 0.3) > 0);
    CHECK(power_at(0, 0.6) > 4 * power_at(0, 0.3));
}

TEST_CASE("A vital sound ducks the music, which then comes back", "[audio]") {
    const Assets assets;
    Desk plain(assets);
    Desk ducked(assets);
    plain.play_music("title", 0);
    ducked.play_music("title", 0);
    // Hard left, so that the right channel holds the music alone.
    ducked.play("hurt", {.pan = -1, .priority = Priority::vital});
    const auto music_power = [](Desk& desk, double seconds) {
        Recording frames = desk.record(seconds);
        std::ranges::for_each(frames, [](StereoSample& frame) { frame.left = 0; });
        return power(frames);
    };
    CHECK(music_power(ducked, 0.2) < 0.5 * music_power(plain, 0.2));
    plain.record(1);
    ducked.record(1);
    CHECK(music_power(ducked, 0.2) > 0.95 * music_power(plain, 0.2));
}

TEST_CASE("A missing or broken file is named once, and the rest plays on", "[audio]") {
    const Assets assets;
    const std::string file = GENERATE("music/title.ogg", "sfx/hurt_0.ogg");
    const std::string whole = Assets::original(file.c_str());
    SECTION("missing") {
        fs::remove(assets.path() / file);
    }
    SECTION("empty") {
        assets.write(file.c_str(), "");
    }
    SECTION("not sound") {
        assets.write(file.c_str(), std::string(5000, 'x'));
    }
    SECTION("cut short") {
        assets.write(file.c_str(), whole.substr(0, 2000));
    }
    SECTION("a folder") {
        fs::remove(assets.path() / file);
        fs::create_directory(assets.path() / file);
    }
    Desk desk(assets);
    for (const bool first_time : {true, false}) {
        desk.play_music("title", 0);
        desk.play("hurt", {});
        desk.play("explosion", {});
        CHECK(peak(desk.record(0.1)) > 0.05);
        const std::string notice = desk.take_notice().value_or("");
        CHECK((notice.find(file) != std::string::npos) == first_time);
        CHECK(notice.empty() != first_time);
    }
}

TEST_CASE("Damage anywhere in a file never hangs the mixer or passes the ceiling", "[audio]") {
    const Assets assets;
    core::Random random{7};
    for (int round = 0; round < 20; ++round) {
        std::string bytes = Assets::original("sfx/explosion_0.ogg");
        bytes[random.below(bytes.size())] ^= 0x55;
        bytes.resize(random.chance(0.5) ? bytes.size() : random.below(bytes.size()));
        assets.write("music/title.ogg", bytes);
        assets.write("sfx/hurt_0.ogg", bytes);
        Desk desk(assets);
        desk.play_music("title", 0);
        desk.play("hurt", {});
        CHECK(peak(desk.record(1)) < 0.9);
    }
}

TEST_CASE("With no audio device the speaker is silent and says so once", "[audio]") {
    const auto driver = GENERATE(as<std::string>{}, "nonesuch", "dummy");
    const Assets assets;
    const test::ScopedVariable chosen("SDL_AUDIODRIVER", driver);
    const std::unique_ptr<Speaker> speaker = open_speaker(assets.path());
    speaker->play_music("title", 1);
    speaker->play("hurt", {});
    CHECK(speaker->take_notice().has_value() == (driver == "nonesuch"));
    CHECK_FALSE(speaker->take_notice());
}

TEST_CASE("The speaker takes up a device that is plugged in, and leaves one that is lost", "[audio]") {
    const Assets assets;
    // This driver's device is a file, which cannot be opened while its folder is missing.

    const test::ScopedVariable driver("SDL_AUDIODRIVER", "disk");
    const test::ScopedVariable unplugged("SDL_DISKAUDIOFILE", "no/such/folder");
    test::Tape tape;
    const std::unique_ptr<Speaker> speaker = open_speaker(assets.path());
    const auto announce = [&](SDL_EventType type, Uint32 device) {
        SDL_Event event{.adevice = {.type = type, .which = device}};
        SDL_PushEvent(&event);
        speaker->follow_devices();
    };
    const auto is_heard = [&] {
        tape.wait_for(tape.length() + test::Tape::frames_a_second);
        return tape.comes(test::is_loud);
    };
    speaker->set_volumes(0.5, 1);
    speaker->play_music("floor_1", 0);
    CHECK(speaker->take_notice());

    const test::ScopedVariable plugged("SDL_DISKAUDIOFILE",
                                       SDL_GetPlatform() != std::string("Windows") ? "/dev/null" : "NUL");
    announce(SDL_AUDIODEVICEADDED, 0);
    CHECK(is_heard());

    announce(SDL_AUDIODEVICEADDED, 1);
    announce(SDL_AUDIODEVICEREMOVED, 0);
    CHECK(speaker->music_position().seconds >= 0.6);

    announce(SDL_AUDIODEVICEREMOVED, 2);
    CHECK(speaker->music_position().seconds < 0.6);
    CHECK(is_heard());
}

} // namespace
} // namespace meatslicer::platform
