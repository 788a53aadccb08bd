#include "steps.hpp"

#include <fmt/core.h>

#include "io/escape.hpp"
#include "nonagrid/draw_step.hpp"

namespace nonagrid::cli {
namespace {

std::string candidate_members(Candidate candidate) {
  return fmt::format(R"("cell":"{}","digit":{})", kClassicShape.name_of(candidate.cell),
                     candidate.digit);
}

std::string candidate_as_json(Candidate candidate) {
  return fmt::format("{{{}}}", candidate_members(candidate));
}

std::string mark_as_json(const Mark& mark) {
  constexpr std::array kRoles = {"pattern", "extra", "on", "off"};
  return fmt::format(R"({{{},"role":"{}"}})", candidate_members(mark.candidate),
                     kRoles.at(static_cast<int>(mark.role)));
}

std::string link_as_json(const Link& link) {
  return fmt::format(R"({{"from":{},"to":{},"strong":{}}})", candidate_as_json(link.from),
                     candidate_as_json(link.to), link.strong);
}

std::string step_as_json(const Step& step) {
  std::string text;
  append_json_string(step.text, text);
  return fmt::format(
      R"({{"technique":"{}","difficulty":{},"text":{},"placements":{},"eliminations":{},)"
      R"("houses":{},"cells":{},"digits":{},"marks":{},"links":{}}})",
      to_string(step.technique), to_string(step.difficulty), text,
      json_list(step.placements, candidate_as_json),
      json_list(step.eliminations, candidate_as_json), json_list(step.houses, house_as_json),
      json_list(step.cells,
                [](Cell cell) { return fmt::format("\"{}\"", kClassicShape.name_of(cell)); }),
      json_list(step.digits, [](Digit digit) { return std::to_string(digit); }),
      json_list(step.marks, mark_as_json), json_list(step.links, link_as_json));
}

bool is_single(const Step& step) {
  return step.technique <= Technique::hidden_single || step.technique == Technique::naked_single;
}

}  // namespace

std::string house_as_json(const NamedHouse& house) {
  return fmt::format("\"{}\"", to_string(house));
}

std::string steps_as_json(std::span<const Step> steps) { return json_list(steps, step_as_json); }

std::string steps_as_text(std::span<const Step> steps, char separator) {
  std::string text;
  for (const Step& step : steps) {
    if (!text.empty()) text += separator;
    text.append(to_string(step.technique)).append(": ").append(step.text);
  }
  return text;
}

void write_paragraphs(std::string_view text, Reply& reply) {
  constexpr std::size_t kWidth = 78;
  while (!text.empty()) {
    std::size_t end = std::min(text.size(), text.find('\n'));
    if (end > kWidth) end = std::min(end, text.rfind(' ', kWidth));
    reply.caption(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + 1));
  }
}

void draw_steps(std::span<const Step> steps, const Puzzle& puzzle, Reply& reply) {
  for (std::size_t i = 0; i < steps.size(); i++) {
    const Step& step = steps[i];
    if (i == 0 || !is_single(step) || !is_single(steps[i - 1])) {
      reply.write("\n");
      reply.draw_aside(position_before(step, puzzle), drawing_of(step).highlights);
    }
    write_paragraphs(fmt::format("{}. {}", i + 1, steps_as_text({&step, 1}, ' ')), reply);
  }
}

}  // namespace nonagrid::cli
