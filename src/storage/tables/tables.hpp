#pragma once

#include "meatslicer/sim/validity.hpp"
#include "storage/json/node.hpp"

#include <filesystem>
#include <span>

namespace meatslicer::storage {

/// Reads and checks an object that has a member for each table. Throws Error.
sim::Content read_tables(const Node& tables, bool skip_unknown_keys);

/// Gives the tables that an earlier release stored each key that has been added since, with its value in `today`.
void complete_tables(Node& stored, const sim::Content& today);

/// Lays each of a mod's files over the table of its name. Throws Error.
void lay_tables_over(Node& tables, std::span<const std::filesystem::path> files);

/// Gives a row that a mod has added to `table` the keys that it cannot work without.
void complete_new_row(const Node& tables, const Node& table, Node& row);
/// Whether two rows of this table have the same delivery, effect, behaviour or kit. True if it has no such key.
bool same_kind(std::string_view table, const Node& first, const Node& second);
/// Whether a new row that leaves this key out may get a stock row's value, and not the struct's default.
bool is_borrowed(std::string_view table, std::string_view key);

/// Throws Error, at the first row too many.
void check_row_count(const Node& root, const Node& table);

/// Throws an Error for a fault that the simulation found in what was read from `root`, at the nearest line.
[[noreturn]] void reject(const Node& root, const sim::Fault& fault);

} // namespace meatslicer::storage
