#include "sim/enemies/enemies.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/mode.hpp"

namespace meatslicer::sim {
namespace {

constexpr double doorway_clearance = 100;
constexpr double most_player_clearance = 200;
constexpr double player_clearance_of_room = 0.42;
constexpr double roomy_width = 300;
constexpr int placement_tries = 64;

int round_up(double value) {
    // 5 x 1.4 must not come to more than 7.
    return static_cast<int>(std::ceil(std::min(value, 1e6) - 1e-9));
}

bool blocks_a_doorway(const Room& room, Vec2 position) {
    const auto sides = core::all_of<Side>();
    return std::any_of(sides.begin(), sides.end(), [&](Side side) {
        return room.doors[side].to >= 0 && within(position, door_position(room.bounds, side), doorway_clearance);
    });
}

Vec2 find_spot(Tick& tick, double radius) {
    const Room& room = tick.world.room();
    const Rect area = room.bounds.inset(spawn_margin);
    const auto player_near = [&](Vec2 spot) { return nearest_player(tick.world, spot).position; };
    const double clearance = std::min(most_player_clearance, player_clearance_of_room * room.bounds.shorter_side());
    for (int attempt = 0; attempt < placement_tries; ++attempt) {
        const double x = tick.random().between(area.left, area.right);
        const Vec2 spot{x, tick.random().between(area.top, area.bottom)};
        if (!within(spot, player_near(spot), clearance) && !blocks_a_doorway(room, spot) &&
            safe_spot(room, spot, radius) == spot) {
            return spot;
        }
    }
    const Vec2 player = player_near(area.centre());
    return {player.x < area.centre().x ? area.right : area.left, player.y < area.centre().y ? area.bottom : area.top};
}

} // namespace

void send_wave(Tick& tick) {
    World& world = tick.world;
    const Room& room = world.room();
    const WaveRules& rules = tick.rules.waves;
    const std::vector<int> sizes = wave_sizes(tick.content, world.floor, tick.world.stat(WorldStat::wave_size));
    const int wave = world.visit.waves_sent++;
    const int size = wave < std::ssize(sizes) ? std::min(sizes[wave], rules.crowd_limit) : 0;
    world.visit.wave_count = static_cast<int>(sizes.size());
    world.visit.next_wave = rules.gap;
    tick.emit(
        {.kind = EventKind::wave_began, .position = room.bounds.centre(), .amount = 1.0 * world.visit.waves_sent});

    std::vector<double> weights;
    for (const EnemyRow& row : tick.content.enemies) {
        const bool fits =
            (!row.needs_space || room.bounds.shorter_side() >= roomy_width) && mode_of(world, tick.content).meets(row);
        weights.push_back(world.floor >= row.first_floor && fits && row.most_in_wave > 0 ? row.weight : 0);
    }
    std::vector<int> counts(weights.size());
    Random random = room_stream(world, "wave", wave);
    const double elite_chance =
        tick.rules.scaling.elite_chance.at(world.floor) * tick.world.stat(WorldStat::elite_chance);
    int elites_owed = tick.mode.least_elites(tick);
    for (int made = 0; made < size; ++made) {
        const EnemyRef type{random.weighted(weights)};
        if (!type) {
            return;
        }
        const EnemyRow& row = tick.content[type];
        weights[type.index] = ++counts[type.index] < row.most_in_wave ? row.weight : 0;
        const bool lucky = random.chance(elite_chance);
        const bool elite = !row.never_elite && (elites_owed-- > 0 || lucky);
        const Vec2 spot = find_spot(tick, row.radius * (elite ? tick.rules.scaling.elite_radius : 1));
        if (Enemy* enemy = spawn_now(tick, {type, spot, elite, wave == 0 ? rules.first_sigil : rules.sigil})) {
            enemy->rises = world.setup.nightmare;
        }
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
    if (world.visit.staged || world.room().cleared || !world.enemies.empty() || !world.risers.empty()) {
        return;
    }
    if (world.visit.waves_sent >= world.visit.wave_count) {
        clear_room(tick);
    } else if (runs_out(world.visit.next_wave)) {
        send_wave(tick);
    }
}

} // namespace meatslicer::sim
