// The library's operations, and three calls that only the page needs, as one function from JSON to
// JSON. src/protocol.ts gives the types of those that the page uses.
#include <cstring>
#include <nlohmann/json.hpp>

#include "nonagrid/api.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/trace.hpp"

namespace nonagrid {
namespace {

using Json = nlohmann::json;

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// `inspect` for one puzzle of a file, which may hold too many to inspect them all.
Json open_one(const Json& request, std::string_view bytes) {
  api::Options options(api::operation_named("inspect"));
  options.set_json(request.value("options", Json::object()).dump());
  const std::vector<Record> records = read_all(bytes, api::read_options(options));
  const std::size_t index = request.value("index", 0);
  if (index >= records.size()) throw Error("there is no puzzle with that number");
  const Record& record = records[index];
  return {
      {"count", records.size()},
      {"line", record.line},
      {"error", record.error},
      {"notices", record.notices},
      {"game", record.position ? Json::parse(api::call(options, record))["results"][0] : Json()}};
}

// Samples of a trace, which may have billions of steps. A search cannot be paused, so each stretch
// of it is found by searching again from the start.
Json trace_frames(const Json& request) {
  const std::uint64_t stride = request.at("stride");
  const std::size_t count = request.at("count");
  const std::string symbols = request.at("symbols");
  std::uint64_t next = request.at("after").get<std::uint64_t>() + stride;
  std::uint64_t number = 0, placed = 0, undone = 0;
  Json frames = Json::array();
  const auto add_frame = [&](const Grid& grid, const char* key, const Json& value) {
    frames.push_back({{"number", number},
                      {"entries", std::vector<int>(grid.begin(), grid.end())},
                      {"depth", placed - undone},
                      {"placed", placed},
                      {"undone", undone},
                      {key, value}});
  };
  const Puzzle puzzle = read_puzzle(request.at("puzzle").get<std::string>());
  const Trace end = trace(puzzle, [&](const TraceStep& step, const Grid& grid) {
    placed += step.kind == TraceStep::Kind::place;
    undone += step.kind == TraceStep::Kind::undo;
    if (++number != next) return true;
    next += stride;
    add_frame(grid, "step",
              {{"kind", api::step_name(step)},
               {"cell", grid.shape().name_of(step.cell)},
               {"text", api::step_sentence(step, grid.shape(), symbols)}});
    return frames.size() < count;
  });
  if (frames.size() < count) add_frame(end.grid, "status", to_string(end.status));
  return frames;
}

std::string reply_to(std::string_view name, std::string_view request, std::string_view bytes) {
  if (name == "describe") return api::describe();
  if (name == "open") return json_text(open_one(Json::parse(request), bytes));
  if (name == "frames") return json_text(trace_frames(Json::parse(request)));
  return api::call(name, request);
}

}  // namespace
}  // namespace nonagrid

// Replies {"value": ...} or {"error": "..."}, which the caller frees. A file's bytes come beside
// the request, because they need not be text.
extern "C" char* call(const char* name, const char* request, const char* bytes,
                      std::size_t size) try {
  return strdup(("{\"value\":" + nonagrid::reply_to(name, request, {bytes, size}) + "}").c_str());
} catch (const std::exception& error) {
  return strdup(nonagrid::json_text({{"error", error.what()}}).c_str());
}
