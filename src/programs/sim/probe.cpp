// The `probe` command.
#include "commands.hpp"
#include "output.hpp"

#include "meatslicer/sim/probe.hpp"
#include "meatslicer/storage/error.hpp"

#include <fmt/format.h>

namespace meatslicer::commands {

Status probe(const sim::Content& content, const ProbeOptions& options) {
    Status status = Status::fine;
    for (const sim::SiteRow& site : content.sites) {
        std::optional<int> fewest;
        sim::Probe all;
        for (int index = 0; index < options.count; ++index) {
            const std::string seed = seed_of_run(options.seed, index);
            const std::optional<sim::Probe> one = sim::probe_site(content, content.ref_to(site), seed);
            if (!one) {
                throw storage::Error("no mode is played on a site");
            }
            fewest = std::min(fewest.value_or(one->bodies), one->bodies);
            all.overlaps += one->overlaps;
            all.moving += one->moving;
            if (one->overlaps + one->moving > 0) {
                complain(fmt::format("{} is not at rest on seed {}", site.id, seed));
                status = Status::check_failed;
            }
        }
        print({{"site", site.id}, {"bodies", fewest.value_or(0)}, {"overlaps", all.overlaps}, {"moving", all.moving}});
    }
    return status;
}

} // namespace meatslicer::commands
