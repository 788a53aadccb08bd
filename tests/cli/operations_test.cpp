// The command and the JSON entry point, held against each other for everything in the tables.
#include <fstream>
#include <nlohmann/json.hpp>

#include "api/presentation.hpp"
#include "cli/harness.hpp"
#include "nonagrid/api.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

using nlohmann::json;
using OptionType = api::Option::Type;

// The option's sample requests: one for each choice, or else that of the bindings' tests.
std::vector<json> samples_for(const api::Option& option) {
  static const json values = json::parse(std::ifstream("tests/support/option_values.json"));
  constexpr const char* kTypes[] = {"flag", "whole", "limit",  "number",
                                    "",     "text",  "puzzle", "puzzles"};
  json request = {
      {"puzzle", values["puzzle"]},
      {option.name, values["by_type"].value(kTypes[static_cast<int>(option.type)], json())}};
  request.update(values["by_name"].value(option.name, json::object()));
  if (option.type != OptionType::choice) return std::vector<json>(1, request);
  std::vector<json> requests;
  for (const std::string_view choice : split(option.choices, " ")) {
    request[option.name] = choice;
    if (choice != "pdf") requests.push_back(request);  // Only the command has that.
  }
  return requests;
}

std::string command_line_for(const api::Operation& operation, const json& request) {
  std::string line = "nonagrid " + std::string(operation.name);
  for (const api::Option& option : operation.options) {
    if (!request.contains(option.name)) continue;
    const json& value = request[option.name];
    line += " --" + std::string(option.name);
    if (option.type == OptionType::flag) continue;
    line += " '" + (value.is_string() ? value.get<std::string>() : value.dump()) + "'";
  }
  return operation.makes_document ? line : line + " --format json";
}

void expect_same(const json& reply, const std::string& out, const std::string& line) {
  if (reply.contains("document")) {
    EXPECT_EQ(reply["document"], out) << line;
    return;
  }
  if (reply["results"].at(0).contains("file")) {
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
      for (json request : samples_for(option)) {
        if (operation.name == "generate" || operation.name == "shuffle") request.emplace("seed", 1);
        if (operation.name == "print") request.emplace("to", "svg");
        const std::string line = command_line_for(operation, request);
        const Outcome outcome = run(line, request["puzzle"].get<std::string>());
        if (!operation.takes_puzzles) request.erase("puzzle");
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
      const Outcome outcome = run(command_line_for(operation, request), kPuzzle);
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
