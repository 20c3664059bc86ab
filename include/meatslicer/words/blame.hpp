#pragma once

#include "meatslicer/sim/report.hpp"

namespace meatslicer::words {

/// "an elite Spitter's shot". The id is a `sim::attacker_id`, and may be of a row that these tables lack.
std::string describe_killer(const sim::Content& content, std::string_view id, sim::HarmKind how, bool elite);
std::string describe(const sim::Content& content, const sim::Attacker& attacker);

std::string name_of(const sim::Content& content, const sim::Credit& credit);

} // namespace meatslicer::words
