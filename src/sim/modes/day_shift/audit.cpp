#include "sim/modes/day_shift/audit.hpp"

#include "meatslicer/sim/things.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/space.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr std::array<Letters, cabinet_count> ranges{{{'A', 'E'}, {'F', 'J'}, {'K', 'O'}, {'P', 'T'}, {'U', 'Z'}}};
/// How far past the butcher's own edge folders land.
constexpr Span scatter{14, 96};

int range_of(const std::string& client) {
    const auto holds = [&](const Letters& letters) { return client.front() <= letters.last; };
    return static_cast<int>(std::ranges::find_if(ranges, holds) - ranges.begin());
}

/// Never from the last one's cabinet, while there is another.
void name_client(Tick& tick) {
    DayShiftState& state = state_of(tick.world);
    Audit& audit = state.audit;
    const AuditRules& rules = tick.rules.day_shift.audit;
    std::vector<double> weights;
    weights.reserve(rules.clients.size());
    for (const std::string& client : rules.clients) {
        weights.push_back(audit.done > 0 && range_of(client) == range_of(rules.clients[audit.client]) ? 0 : 1);
    }
    audit.client = std::max(0, Random::derive(tick.world.seed, "client", {audit.done}).weighted(weights));
    audit.folders.clear();
    for (int index = 0; index < std::ssize(audit.cabinets); ++index) {
        audit.cabinets[index].pulled = state.worker.drawer == index;
    }
    state.time_left = rules.time.at(audit.done);
    report(tick, deeds::client_named);
}

void finish_client(Tick& tick) {
    Audit& audit = state_of(tick.world).audit;
    ++audit.done;
    report(tick, deeds::client_done, audit.done);
    if (audit.done < tick.rules.day_shift.audit.most) {
        name_client(tick);
    }
}

/// Empties his hands, and says whether it was the client's.
bool give_up_drawer(Tick& tick) {
    return std::exchange(state_of(tick.world).worker.drawer, std::nullopt) ==
           cabinet_of_client(tick.world, tick.content);
}

/// Short of any wall, pane or furniture on the way.
Vec2 landing_place(const Room& room, Vec2 from, Vec2 to, const ThingRow& folder) {
    const double radius = length(folder.size) / 2;
    double share = 1;
    room.bodies.near(Rect::spanning(from, to).inset(-radius), [&](int index) {
        const Body& body = room.bodies.list[index];
        const bool is_in_the_way = body.is_on_floor() && (body.mass <= 0 || body.mass > folder.mass);
        if (const std::optional<Obstruction> entry =
                is_in_the_way ? enter(body.outline(), radius, from, to) : std::nullopt) {
            share = std::min(share, entry->share);
        }
    });
    return short_of_walls(room, from, lerp(from, to, share), radius);
}

} // namespace

Letters letters_of(const Cabinet& cabinet) {
    return ranges[cabinet.range];
}

const std::string& client_of(const World& world, const Content& content) {
    return content.rules.day_shift.audit.clients[state_of(world).audit.client];
}

int cabinet_of_client(const World& world, const Content& content) {
    const std::vector<Cabinet>& cabinets = state_of(world).audit.cabinets;
    return static_cast<int>(std::ranges::find(cabinets, range_of(client_of(world, content)), &Cabinet::range) -
                            cabinets.begin());
}

void open_audit(Tick& tick) {
    std::vector<Cabinet>& cabinets = state_of(tick.world).audit.cabinets;
    for (int range = 0; range < cabinet_count; ++range) {
        cabinets.push_back({range});
    }
    Random::derive(tick.world.seed, "cabinets").shuffle(cabinets);
    name_client(tick);
}

void run_audit(Tick& tick) {
    Audit& audit = state_of(tick.world).audit;
    if (runs_out(audit.shredding) && std::exchange(audit.shreds_client, false)) {
        finish_client(tick);
    }
}

void pull_drawer(Tick& tick, int cabinet) {
    DayShiftState& state = state_of(tick.world);
    state.audit.cabinets[cabinet].pulled = true;
    state.worker.drawer = cabinet;
    report(tick, deeds::drawer_pulled, {.position = site_of(tick.world, tick.content).cabinets[cabinet]});
}

void return_drawer(Tick& tick) {
    DayShiftState& state = state_of(tick.world);
    if (const std::optional<int> cabinet = std::exchange(state.worker.drawer, std::nullopt)) {
        state.audit.cabinets[*cabinet].pulled = false;
        report(tick, deeds::drawer_returned, {.position = site_of(tick.world, tick.content).cabinets[*cabinet]});
    }
}

void feed_shredder(Tick& tick) {
    Audit& audit = state_of(tick.world).audit;
    if (audit.shredding > 0) {
        report(tick, deeds::refused);
        return;
    }
    audit.shreds_client = give_up_drawer(tick);
    audit.shredding = tick.rules.day_shift.audit.shredding;
    report(tick, deeds::shredder_fed, {.position = site_of(tick.world, tick.content).shredder});
}

void tip_drawer(Tick& tick, double speed) {
    constexpr int tries = 8;
    const AuditRules& rules = tick.rules.day_shift.audit;
    const Player& player = butcher(tick);
    Room& room = tick.world.room();
    std::vector<int>& wanted = state_of(tick.world).audit.folders;
    const bool is_clients = give_up_drawer(tick);
    const double nearest = tick.rules.player.radius + scatter.low;
    report(tick, deeds::drawer_tipped);
    for (int count = 0; count < rules.folders; ++count) {
        Vec2 place = player.position;
        for (int tried = 0; tried < tries && within(place, player.position, nearest - 1); ++tried) {
            const Vec2 way = normalized(player.aim / 2 + random_heading(tick.random()));
            const Vec2 thrown_to = player.position + way * (tick.rules.player.radius + scatter.draw(tick.random()));
            place = landing_place(room, player.position, thrown_to, tick.content[rules.folder]);
        }
        Body folder = body_of(tick.content, rules.folder, place);
        folder.velocity = normalized(place - player.position) * tick.random().between(0, speed);
        folder.asleep = false;
        if (const int id = room.bodies.add(folder); id != 0 && is_clients) {
            wanted.push_back(id);
        }
    }
    // The site was too full to take any.
    if (is_clients && wanted.empty()) {
        finish_client(tick);
    }
}

void note_folder_destroyed(Tick& tick, int id) {
    std::vector<int>& folders = state_of(tick.world).audit.folders;
    if (std::erase(folders, id) > 0 && folders.empty()) {
        finish_client(tick);
    }
}

} // namespace meatslicer::sim::day_shift
