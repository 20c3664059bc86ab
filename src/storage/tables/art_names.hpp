#pragma once

#include "storage/json/node.hpp"

// The keys by which an enemy, a weapon or a boss names its sprites and sounds. Storage cannot see the assets, so the
// names that exist are those that the rows of `stock` use.
namespace meatslicer::storage {

/// Whether this is such a key, or goes with one as `art_radius` does.
bool names_art(std::string_view table, std::string_view key);

/// Throws Error if one of the game's own rows would have to borrow its look or its sound.
void require_art(const Node& stock);
/// Throws Error at a name that does not exist.
void check_art(const Node& tables, const Node& stock);
/// Gives each row, for a name that it lacks or that does not exist, that of the most similar stock row.
void lend_art(Node& tables, const Node& stock);

/// If `patch` gives a row other art, removes the key that went with the old art.
void drop_replaced_art(std::string_view table, Node& row, const Node& patch);

} // namespace meatslicer::storage
