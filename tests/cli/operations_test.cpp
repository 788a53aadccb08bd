// The command and the JSON entry point, held against each other for everything in the tables.
#include <map>
#include <nlohmann/json.hpp>

#include "api/words.hpp"
#include "cli/harness.hpp"
#include "nonagrid/api.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

using nlohmann::json;
using OptionType = api::Option::Type;

const std::string kEasy =
    "8.4.31.57..3....2....6....4.51......7..2.....6....349.....7..451...........8.....";
const std::string kEasyTable = "id,puzzle,guess\n7," + kEasy + "," + kSolution + "\n";

// Values that the option's type alone does not suggest.
std::vector<std::string> samples_for(const api::Option& option) {
  static const std::map<std::string_view, std::string> known = {
      {"box", "3x3"},     {"symbols", "1-9"},     {"rules", "x"},
      {"from", "csv"},    {"column", "puzzle"},   {"answer-column", "guess"},
      {"rating", "1-3"},  {"clues", "30"},        {"technique", "naked-single"},
      {"size", "6"},      {"to", "sdk"},          {"pattern", kEasy},
      {"timeout", "100"}, {"answers", kSolution}, {"scene", R"({"highlights":[{"cell":"r1c2"}]})"}};
  if (option.type == OptionType::flag) return {"true"};
  if (option.type == OptionType::choice) {
    std::vector<std::string> choices;
    for (const std::string_view choice : api::split(option.choices)) choices.emplace_back(choice);
    std::erase(choices, "pdf");  // Only the command has it.
    return choices;
  }
  if (known.contains(option.name)) return {known.at(option.name)};
  if (option.type == OptionType::puzzle || option.type == OptionType::puzzles) return {kEasy};
  return {"2"};
}

// What makes a request repeatable, short, and complete.
json basis_for(std::string_view operation, std::string_view option) {
  json request = json::object();
  if (operation == "generate" || operation == "shuffle") request["seed"] = "1";
  if (operation == "trace") request["limit"] = "20";
  if (operation == "print") request["to"] = "svg";
  if (option == "leaked") request["against"] = kEasy;
  return request;
}

std::string command_line_for(const api::Operation& operation, const json& request) {
  std::string line = "nonagrid " + std::string(operation.name);
  for (const api::Option& option : operation.options) {
    if (!request.contains(option.name)) continue;
    line += " --" + std::string(option.name);
    if (option.type != OptionType::flag)
      line += " '" + request[option.name].get<std::string>() + "'";
  }
  return operation.makes_document ? line : line + " --format json";
}

void expect_same(const json& reply, const std::string& out, const std::string& line) {
  if (reply.contains("document")) {
    EXPECT_EQ(reply["document"], out) << line;
    return;
  }
  ASSERT_FALSE(out.empty() && line.find("--against") == std::string::npos) << line;
  if (!out.empty() && reply["results"].at(0).contains("file")) {
    EXPECT_EQ(reply["results"][0]["file"], out) << line;
    return;
  }
  json results = json::array();
  for (const std::string& row : lines_of(out)) results.push_back(json::parse(row));
  EXPECT_EQ(reply["results"], results) << line;
}

TEST_F(Cli, EveryOptionDoesTheSameInTheCommandAndInJson) {
  int compared = 0;
  for (const api::Operation& operation : api::operations()) {
    for (const api::Option& option : operation.options) {
      for (const std::string& value : samples_for(option)) {
        json request = basis_for(operation.name, option.name);
        request[option.name] = value;
        const std::string line = command_line_for(operation, request);
        const Outcome outcome = run(line, kEasyTable);
        EXPECT_EQ(outcome.err.find("option"), std::string::npos) << line << outcome.err;
        if (operation.takes_puzzles) request["puzzle"] = kEasyTable;
        expect_same(json::parse(api::call(operation.name, request.dump())), outcome.out, line);
        compared++;
      }
    }
  }
  EXPECT_GT(compared, 150);
}

TEST_F(Cli, EveryOptionRefusesTheSameValuesInTheCommandAndInJson) {
  for (const api::Operation& operation : api::operations()) {
    for (const api::Option& option : operation.options) {
      const bool is_free = option.type >= OptionType::text && !option.check;
      if (is_free || option.type == OptionType::flag || option.type == OptionType::puzzle) continue;
      const json request = {{option.name, "?"}};
      const Outcome outcome = run(command_line_for(operation, request), kEasy);
      EXPECT_EQ(outcome.exit, 2) << operation.name << " " << option.name;
      try {
        api::Options(operation).set_json(request.dump());
        ADD_FAILURE() << operation.name << " took " << request;
      } catch (const Error& error) {
        EXPECT_TRUE(contains(outcome.err, std::string(error.what()).substr(option.name.size())));
      }
    }
  }
}

TEST_F(Cli, EveryOptionIsInTheHelpTheManPageAndTheCompletions) {
  const std::string man = run("nonagrid describe --as man | tr -d '\\\\'").out;
  const std::string bash = run("nonagrid describe --as bash").out;
  const std::string zsh = run("nonagrid describe --as zsh").out;
  for (const api::Operation& operation : api::operations()) {
    const std::string help = run("nonagrid help " + std::string(operation.name)).out;
    for (const api::Option& option : operation.options) {
      for (const std::string* text : {&help, &man, &bash, &zsh}) {
        EXPECT_TRUE(contains(*text, "--" + std::string(option.name)));
      }
    }
  }
  EXPECT_EQ(run("nonagrid describe --as json").out, api::describe() + "\n");
}

}  // namespace
}  // namespace nonagrid::test
