// The events that test a player's hands, feet or memory.
#include "sim/enemies/threats.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::sim::contract {
namespace {

constexpr int bell_count = 4;

/// Pay the fine, or break the lock and fight whoever comes.
class Cage final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 2> row{{{{-50, -36}, 32}, {{90, -36}, 14}}};
        return row;
    }

    void set_up(const Proceedings& now) const override { now.encounter.stations[post::cage].item = now.prize().item; }

    Terms terms(const Enquiry& asked) const override {
        return {.price = asked.station == post::meter ? asked.row.price : 0};
    }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        if (station == post::meter) {
            end_fight(now);
        } else {
            now.start_fight();
        }
    }

    int least_elites(const EncounterRow& row) const override { return row.count; }

    void end_fight(const Proceedings& now) const override {
        now.encounter.station = post::cage;
        now.encounter.stations[post::cage].idle = 0;
        now.hand_over(now.encounter.stations[post::cage].item);
        now.win();
    }
};

/// Each wave comes the moment that the last is dead. Once the time is out, no more do.
class TimeClock final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry&) const override { return {}; }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        now.start_fight();
    }

    bool keeps_doors_shut() const override { return true; }

    void run(const Proceedings& now) const override {
        const World& world = now.tick.world;
        if (now.encounter.clock >= time_allowed(world, now.row)) {
            now.lose();
        } else if (world.enemies.empty() && world.risers.empty()) {
            if (++now.encounter.progress < now.row.count) {
                now.send_one_wave();
            } else {
                now.give_prize();
            }
        }
    }
};

/// They ring a tune once, and it must be rung back. `uses` counts the notes that they have rung.
class Bells final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, bell_count> row{
            {{{-150, -24}, 20}, {{-50, -48}, 20}, {{50, -48}, 20}, {{150, -24}, 20}}};
        return row;
    }

    Terms terms(const Enquiry& asked) const override {
        return {is_tune_playing(asked.encounter, asked.row) ? Hindrance::busy : Hindrance::none};
    }

    void work(const Proceedings& now, int station) const override {
        if (now.encounter.stage == EncounterStage::waiting) {
            now.encounter.stage = EncounterStage::running;
            return;
        }
        now.stir(station, station);
        if (station != note_of_tune(now.tick.world, now.encounter.progress)) {
            now.lose();
        } else if (++now.encounter.progress >= now.row.count) {
            now.give_prize();
        }
    }

    void run(const Proceedings& now) const override {
        if (is_tune_playing(now.encounter, now.row) && now.encounter.clock >= now.row.pace * (now.encounter.uses + 1)) {
            const int bell = note_of_tune(now.tick.world, now.encounter.uses++);
            now.stir(bell, bell);
        }
    }
};

/// Cut while the needle is on the mark, which narrows. `uses` counts the misses.
class Slicer final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry& asked) const override { return {.hp = asked.row.hp}; }

    void work(const Proceedings& now, int station) const override {
        Encounter& job = now.encounter;
        now.stir(station, job.progress);
        if (job.stage == EncounterStage::waiting) {
            job.stage = EncounterStage::running;
        } else if (std::abs(slicer_needle(now.row, job.clock)) > slicer_mark(job, now.row)) {
            now.draw_blood();
            if (++job.uses >= now.row.count) {
                now.lose();
            }
        } else if (++job.progress >= now.row.count) {
            now.give_prize();
        }
        job.clock = job.is_over() ? job.clock : 0;
    }
};

/// Knives come up through the floor until the time is out. The first that lands ends it, so it can cost only one hit.
class Drill final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry& asked) const override { return {.hp = 1 + asked.player.whole_stat(Stat::hurt_penalty)}; }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        now.shut_doors();
    }

    bool keeps_doors_shut() const override { return true; }

    void run(const Proceedings& now) const override {
        std::vector<Hazard>& hazards = now.tick.world.hazards;
        const bool is_time_up = now.encounter.clock >= time_allowed(now.tick.world, now.row);
        if (std::ranges::any_of(hazards, [](const Hazard& hazard) { return hazard.cooldown > 0; })) {
            hazards.clear();
            now.lose();
        } else if (is_time_up) {
            hazards.clear();
            now.give_prize();
        } else if (now.encounter.clock >= now.row.pace * (now.encounter.uses + 1)) {
            mark_floor(now);
        }
    }

    /// One where each player stands and one where each is heading, and the rest anywhere.
    static void mark_floor(const Proceedings& now) {
        constexpr double knives_stay = 0.45;
        const EncounterRow& row = now.row;
        const auto mark = [&](Vec2 position) {
            place_hazard(now.tick, {.attacker = {HarmKind::knives},
                                    .position = position,
                                    .radius = row.radius,
                                    .warning = row.warning,
                                    .life = knives_stay});
        };
        const bool leads = now.encounter.uses % 2 == 1;
        for (Player* player : now.tick.players) {
            // A drill that a partner began is no danger to one who could not survive it.
            if (player->hp <= 1 + player->whole_stat(Stat::hurt_penalty)) {
                double& immunity = player->timers[Timer::immunity];
                immunity = std::max(immunity, row.warning + knives_stay + 2 * dt);
            }
            mark(player->position + player->velocity * (leads ? row.warning : 0));
        }
        Random luck = now.luck(now.encounter.uses++);
        const Rect floor = now.tick.world.room().bounds;
        for (int placed = 1; placed < row.count; ++placed) {
            const double x = luck.between(floor.left, floor.right);
            mark({x, luck.between(floor.top, floor.bottom)});
        }
    }
};

} // namespace

double time_allowed(const World& world, const EncounterRow& row) {
    constexpr double longest = 600;
    return std::min(row.time.at(world.floor), longest);
}

int note_of_tune(const World& world, int place) {
    Random random = room_stream(world, "tune");
    int bell = random.below(bell_count);
    // No bell rings twice running, which would be hard to see.
    for (; place > 0; --place) {
        bell = (bell + random.whole(1, bell_count - 1)) % bell_count;
    }
    return bell;
}

bool is_tune_playing(const Encounter& encounter, const EncounterRow& row) {
    return encounter.stage == EncounterStage::running && encounter.uses < row.count;
}

double slicer_needle(const EncounterRow& row, double clock) {
    const double sweeps = clock / row.pace;
    return 1 - 2 * std::abs(sweeps - 2 * std::floor(sweeps / 2) - 1);
}

double slicer_mark(const Encounter& encounter, const EncounterRow& row) {
    double mark = row.chance;
    for (int cut = 0; cut < std::min(encounter.progress, row.count - 1); ++cut) {
        mark = std::min(1.0, mark * row.growth);
    }
    return mark;
}

const Attraction& cage() {
    static constexpr Cage rules{};
    return rules;
}

const Attraction& time_clock() {
    static constexpr TimeClock rules{};
    return rules;
}

const Attraction& bells() {
    static constexpr Bells rules{};
    return rules;
}

const Attraction& slicer() {
    static constexpr Slicer rules{};
    return rules;
}

const Attraction& drill() {
    static constexpr Drill rules{};
    return rules;
}

} // namespace meatslicer::sim::contract
