// OpenSudoku's XML, which has a <game data="..."/> for each puzzle.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

bool starts_xml(std::string_view line);

// Shows `visit` the data of each game, as a part of `document`. Throws `Error` if the document is
// not well formed or has no game.
void for_each_game(std::string_view document, const std::function<void(std::string_view)>& visit);

// Throws `Error` with the cause.
Record read_game(std::string_view data, const Settings& settings);

std::string game_element(std::string_view data);
// For a classic puzzle.
std::string game_data(const Position& position);

}  // namespace nonagrid::io
