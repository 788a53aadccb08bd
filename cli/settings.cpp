#include "settings.hpp"

#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::uint64_t kMaxThreads = 1024;

void add_input_options(ReadOptions& read, std::vector<Option>& options) {
  options.push_back({"--from", "FORMAT",
                     "Read the input as lines, grids, csv, json or opensudoku (default: by its "
                     "content)",
                     [&](std::string_view name) { read.format = input_format_named(name); }});
  options.push_back(
      {"--column", "NAME", "The column or JSON key that holds the puzzle", store(read.column)});
}

void add_puzzle_options(ReadOptions& read, std::vector<Option>& options) {
  options.push_back({"--box", "RxC", "Boxes of R rows and C columns, such as 2x3",
                     [&](std::string_view text) { read.box = box_named(text); }});
  options.push_back(
      {"--symbols", "TEXT", "The character for each digit, such as 0-9A-F", store(read.symbols)});
  options.push_back({"--rules", "LIST", "Extra rules, such as x,windoku,anti-knight",
                     [&](std::string_view names) { add_named_rules(read.rules, names); }});
}

}  // namespace

std::vector<Option> shared_options(Settings& settings, Takes takes) {
  std::vector<Option> options;
  options.push_back({"-o,--output", "FILE", "Write to FILE, replacing it once the run has finished",
                     [&](std::string_view path) { settings.output = path == "-" ? "" : path; }});
  if (takes.format) {
    options.push_back({"--format",
                       "FORMAT",
                       "Default: by the extension of -o, else grid on a terminal, else line",
                       [&](std::string_view name) { settings.format = format_named(name); },
                       {"line", "grid", "csv", "json"}});
  }
  options.push_back(
      {"-j,--threads", "N", "Threads to use (default: all available)", [&](std::string_view text) {
         settings.threads = static_cast<int>(whole_number(text, 1, kMaxThreads));
       }});
  if (takes.timeout) {
    options.push_back(
        {"--timeout", "SECONDS", "Give up on a puzzle after this long", [&](std::string_view text) {
           settings.budget.time = std::chrono::duration<double>(positive_number(text));
         }});
  }
  if (takes.input) add_input_options(settings.read, options);
  add_puzzle_options(settings.read, options);
  return options;
}

std::optional<Format> format_named(std::string_view name) {
  if (name == "line") return Format::line;
  if (name == "grid") return Format::grid;
  if (name == "csv") return Format::csv;
  if (name == "json" || name == "jsonl" || name == "ndjson") return Format::json;
  return std::nullopt;
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  if (dot == std::string_view::npos || path[dot] != '.') return {};
  return lower_case(path.substr(dot + 1));
}

}  // namespace nonagrid::cli
