#include "meatslicer/sim/zones/route.hpp"
#include "sim/enemies/affixes.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/floor/formations.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"

namespace meatslicer::sim {
namespace {

constexpr double roomy_width = 300;
/// How far a room's size may scale a written wave.
constexpr Span room_scale{0.75, 1.4};

int round_up(double value) {
    // 5 x 1.4 must not come to more than 7.
    return static_cast<int>(std::ceil(std::min(value, 1e6) - 1e-9));
}

bool is_roomy(const Room& room) {
    return room.bounds.shorter_side() >= roomy_width;
}

double wave_scale(const Tick& tick) {
    return tick.world.stat(WorldStat::wave_size) * crowd_scale(tick);
}

/// Who is in one wave so far, and who may still join it.
class Muster {
public:
    Muster(Tick& tick, int wave)
        : tick_(tick), random_(room_stream(tick.world, "wave", wave)), counts_(tick.content.enemies.size()),
          sigil_(wave == 0 ? tick.rules.waves.first_sigil : tick.rules.waves.sigil),
          elites_owed_(tick.mode.least_elites(tick)) {}

    /// All by weight, and put down anywhere.
    void send_drawn(int size) {
        for (int made = 0; made < size; ++made) {
            const EnemyRef type = draw_enemy();
            if (!type) {
                return;
            }
            const bool elite = draw_elite(type);
            bring_in({type, find_spot(tick_, radius_of(type, elite)), elite});
        }
    }

    /// Groups for as long as any fits, and then a few by weight.
    void send_written(const ZoneRow& zone, int size) {
        const int drawn = static_cast<int>(size * tick_.rules.waves.drawn_share + random_.unit());
        Ground ground(tick_);
        std::vector<Spawn> wave;
        while (const WaveGroup* group = draw_group(zone, size - drawn - static_cast<int>(wave.size()))) {
            ground.begin_group();
            for (const GroupMember& member : group->members) {
                counts_[member.enemy.index] += member.count;
                for (int place = 0; place < member.count; ++place) {
                    wave.push_back({member.enemy, ground.post(member, place)});
                }
            }
        }
        // One short is near enough, and keeps the drawn share small.
        for (int left = std::max(drawn, size - 1 - static_cast<int>(wave.size())); left > 0; --left) {
            if (const EnemyRef type = draw_enemy()) {
                ground.begin_group();
                wave.push_back({type, ground.post({type}, 0)});
            }
        }
        // Or the elites that are owed would always be the first written.
        random_.shuffle(wave);
        keep_newest(wave, tick_.rules.waves.crowd_limit);
        for (Spawn& spawn : wave) {
            spawn.elite = draw_elite(spawn.type);
            spawn.position = ground.free_spot_near(spawn.position, radius_of(spawn.type, spawn.elite));
            bring_in(spawn);
        }
    }

private:
    bool has_room_for(EnemyRef type, int count) const {
        const EnemyRow& row = tick_.content[type];
        const double most = row.most_in_wave * crowd_scale(tick_);
        return counts_[type.index] + count <= most && (!row.needs_space || is_roomy(tick_.world.room())) &&
               mode_of(tick_.world, tick_.content).meets(row);
    }

    EnemyRef draw_enemy() {
        const World& world = tick_.world;
        std::vector<double> weights;
        for (const EnemyRow& row : tick_.content.enemies) {
            const bool is_met = world.floor >= row.first_floor && (!row.zone || row.zone == world.zone);
            weights.push_back(is_met && has_room_for(tick_.content.ref_to(row), 1) ? row.weight : 0);
        }
        const EnemyRef type{random_.weighted(weights)};
        if (type) {
            ++counts_[type.index];
        }
        return type;
    }

    /// A group may overfill what is left of the wave by one.
    bool fits(const WaveGroup& group, int places_left) const {
        int size = 0;
        for (const GroupMember& member : group.members) {
            size += member.count;
            if (!has_room_for(member.enemy, member.count)) {
                return false;
            }
        }
        const World& world = tick_.world;
        return size <= places_left + 1 && (!group.needs_space || is_roomy(world.room())) &&
               group.first_floor <= place_in_acts(mode_of(world, tick_.content), world.floor).floor;
    }

    const WaveGroup* draw_group(const ZoneRow& zone, int places_left) {
        std::vector<int>& sent = tick_.world.visit.groups_sent;
        std::vector<double> weights;
        for (const WaveGroup& group : zone.groups) {
            const bool is_fresh = std::ranges::count(sent, std::ssize(weights)) == 0;
            weights.push_back(is_fresh && fits(group, places_left) ? group.weight : 0);
        }
        const int drawn = random_.weighted(weights);
        return drawn < 0 ? nullptr : &zone.groups[sent.emplace_back(drawn)];
    }

    bool draw_elite(EnemyRef type) {
        const World& world = tick_.world;
        const bool lucky =
            random_.chance(tick_.rules.scaling.elite_chance.at(world.floor) * world.stat(WorldStat::elite_chance));
        return !tick_.content[type].never_elite && (elites_owed_-- > 0 || lucky);
    }

    double radius_of(EnemyRef type, bool elite) const {
        return tick_.content[type].radius * (elite ? tick_.rules.scaling.elite_radius : 1);
    }

    void bring_in(Spawn spawn) {
        spawn.sigil = sigil_;
        if (Enemy* enemy = spawn_now(tick_, spawn)) {
            enemy->rises = tick_.world.setup.nightmare;
            add_affix(*enemy, spawn.elite ? draw_affix(tick_, random_) : AffixRef{});
        }
    }

    Tick& tick_;
    Random random_;
    /// By row.
    std::vector<int> counts_;
    double sigil_;
    int elites_owed_;
};

std::vector<int> written_sizes(const Tick& tick) {
    const World& world = tick.world;
    const WaveRules& rules = tick.rules.waves;
    const auto area = [](const Rect& bounds) { return bounds.width() * bounds.height(); };
    const double scale = std::sqrt(area(world.room().bounds) / area(tick.rules.shapes[RoomShape::full_hall].bounds));
    const double size =
        rules.written_size.at(world.floor) * wave_scale(tick) * std::clamp(scale, room_scale.low, room_scale.high);
    std::vector<int> sizes(static_cast<std::size_t>(rules.written_waves.at(world.floor)));
    std::ranges::fill(sizes, round_up(std::max(0.0, size)));
    return sizes;
}

} // namespace

void send_wave(Tick& tick) {
    World& world = tick.world;
    const WaveRules& rules = tick.rules.waves;
    const bool is_written = world.zone && !tick.content[world.zone].groups.empty();
    const std::vector<int> sizes =
        is_written ? written_sizes(tick) : wave_sizes(tick.content, world.floor, wave_scale(tick));
    const int wave = world.visit.waves_sent++;
    const int size = wave < std::ssize(sizes) ? std::min(sizes[wave], rules.crowd_limit) : 0;
    world.visit.wave_count = static_cast<int>(sizes.size());
    world.visit.next_wave = rules.gap;
    tick.emit({.kind = EventKind::wave_began,
               .position = world.room().bounds.centre(),
               .amount = 1.0 * world.visit.waves_sent});

    Muster muster(tick, wave);
    if (is_written) {
        muster.send_written(tick.content[world.zone], size);
    } else {
        muster.send_drawn(size);
    }
}

std::vector<int> wave_sizes(const Content& content, int floor, double scale) {
    const WaveRules& rules = content.rules.waves;
    const int base = round_up(rules.size.at(floor) * scale);
    std::vector<int> sizes;
    for (const WaveRule& wave : rules.waves) {
        if (floor >= wave.first_floor) {
            sizes.push_back(round_up(base * wave.share));
        }
    }
    return sizes;
}

void run_waves(Tick& tick) {
    World& world = tick.world;
    const bool has_more = world.visit.waves_sent < world.visit.wave_count;
    const double stragglers = has_more ? world.stat(WorldStat::wave_overlap) : 0;
    if (world.visit.staged || world.room().cleared || static_cast<double>(world.enemies.size()) > stragglers ||
        !world.risers.empty()) {
        return;
    }
    if (tick.mode.keeps_doors_shut(tick)) {
        return;
    }
    if (!has_more) {
        clear_room(tick);
    } else if (runs_out(world.visit.next_wave)) {
        send_wave(tick);
    }
}

} // namespace meatslicer::sim
