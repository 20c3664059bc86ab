#pragma once

#include "meatslicer/sim/validity.hpp"
#include "storage/json/node.hpp"

#include <filesystem>

namespace meatslicer::storage {

/// Reads and checks an object that has a member for each table. Throws Error.
sim::Content read_tables(const Node& tables, bool skip_unknown_keys);

/// Gives the tables that an earlier release stored each key that has been added since, with its value in `today`.
void complete_tables(Node& stored, const sim::Content& today);

/// Lays each JSON file of a mod's folder over the table of its name, and returns how many there were. Throws Error.
int lay_mod_over(Node& tables, const std::filesystem::path& mod);

/// Throws an Error for a fault that the simulation found in what was read from `root`, at the nearest line.
[[noreturn]] void reject(const Node& root, const sim::Fault& fault);

} // namespace meatslicer::storage
