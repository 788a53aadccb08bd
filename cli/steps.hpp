// Steps as `explain` and `hint` write them.
#pragma once

#include <span>
#include <string>

#include "nonagrid/step.hpp"
#include "reply.hpp"

namespace nonagrid::cli {

/// Each as "Technique: text", with this between them.
std::string steps_as_text(std::span<const Step> steps, char separator);

std::string steps_as_json(std::span<const Step> steps);

/// Numbers and tells each step, under its pencil marks. Of a run of singles, only the first is
/// drawn.
void draw_steps(std::span<const Step> steps, const Puzzle& puzzle, Reply& reply);

/// A caption, broken into lines that fit a terminal.
void write_paragraphs(std::string_view text, Reply& reply);

/// A JSON list of what `json_of` gives for each item.
template <class Items, class JsonOf>
std::string json_list(const Items& items, const JsonOf& json_of) {
  std::string list = "[";
  for (const auto& item : items) list.append(list.size() > 1 ? "," : "").append(json_of(item));
  return list + ']';
}

std::string house_as_json(const NamedHouse& house);

}  // namespace nonagrid::cli
