#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "nonagrid/api.hpp"
#include "nonagrid/error.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using nlohmann::json;

json call(std::string_view operation, const json& request) {
  return json::parse(api::call(operation, request.dump()));
}

std::string error_of(std::string_view operation, std::string_view request) try {
  return "no error: " + api::call(operation, request);
} catch (const Error& error) {
  return error.what();
}

bool is_of_type(const json& value, const std::string& type) {
  if (value.is_null()) return true;
  if (type.ends_with("[]")) {
    const std::string item_type = type.substr(0, type.size() - 2);
    return value.is_array() && std::all_of(value.begin(), value.end(), [&](const json& item) {
             return is_of_type(item, item_type);
           });
  }
  if (type == "flag") return value.is_boolean();
  if (type == "whole") return value.is_number_unsigned();
  if (type == "number") return value.is_number();
  if (type == "object") return value.is_object();
  return value.is_string() && (type == "text" || type == "cell" || type == "grid");
}

TEST(Api, GivesAResultForEachPuzzleOfAText) {
  const json reply =
      call("solve", {{"puzzle", std::string(kEscargot) + "\n11" + std::string(79, '.')}});
  ASSERT_EQ(reply["results"].size(), 2);
  EXPECT_EQ(reply["results"][0]["solution"], kEscargotSolution);
  EXPECT_EQ(reply["results"][1]["status"], "conflict");
  EXPECT_EQ(reply["messages"][0], "puzzle 2: r1c1 and r1c2 both hold 1 in row 1");
}

TEST(Api, TakesTypedValuesListsAndArrays) {
  const json rows = {{1, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};
  const json request = {
      {"puzzle", rows}, {"rules", {"x"}}, {"limit", 100}, {"list", false}, {"timeout", nullptr}};
  EXPECT_EQ(call("count", request)["results"][0]["count"], 12);
}

TEST(Api, JudgesAnswerNAgainstPuzzleN) {
  const std::string puzzle = std::string(kEscargot) + "\n";
  const json results =
      call("check", {{"puzzle", puzzle + puzzle}, {"answers", {"", kEscargotSolution}}})["results"];
  EXPECT_EQ(results[0]["status"], "unreadable");
  EXPECT_EQ(results[1]["status"], "correct");
  EXPECT_EQ(error_of("check", json{{"puzzle", puzzle + puzzle}, {"answers", puzzle}}.dump()),
            "answers: there must be one for each puzzle, not 1 for 2");
  EXPECT_EQ(error_of("check", json{{"puzzle", puzzle}, {"answers", json::array()}}.dump()),
            "answers: the list is empty");
}

TEST(Api, NamesWhatIsWrongWithARequest) {
  EXPECT_EQ(error_of("slove", "{}"), "'slove' is not an operation; did you mean 'solve'?");
  EXPECT_EQ(error_of("solve", "[1"), "the options must be a JSON object");
  EXPECT_TRUE(error_of("generate", R"({"clues":[22,25]})").starts_with("clues: "));
  EXPECT_EQ(error_of("solve", "{}"), "solve needs a \"puzzle\"");
  EXPECT_EQ(error_of("generate", R"({"levle":1})"),
            "generate has no option 'levle'; did you mean 'level'?");
  EXPECT_EQ(error_of("generate", R"({"count":-1})"),
            "count: '-1' is not a whole number of at least 0");
  EXPECT_EQ(error_of("count", R"({"puzzle":"","list":true,"candidates":true})"),
            "--candidates does not go with --list");
  EXPECT_EQ(error_of("print", R"({"puzzle":"","to":"pdf"})"),
            "only the command writes PDF; ask for svg");
  EXPECT_EQ(error_of("solve", "{\"any\":" + std::string(100'000, '[')),
            "the options are nested too deeply");
}

TEST(Api, ResultsHaveJustTheFieldsThatAreDescribed) {
  for (const json& operation : json::parse(api::describe())) {
    const std::string name = operation["name"];
    for (const json& mode : operation["modes"]) {
      json request = json::object();
      if (operation["takes_puzzles"])
        request["puzzle"] = name == "trace" ? "1..............." : kEscargot;
      if (name == "convert") request["to"] = "ss";
      const auto turn_on = [&](const json& option_name) {
        for (const json& option : operation["options"]) {
          if (option["name"] != option_name) continue;
          request[option_name] = option["type"] == "flag" ? "true" : "1";
        }
      };
      if (!mode["chosen_by"].empty()) turn_on(mode["chosen_by"][0]);
      for (const json& field : mode["fields"]) turn_on(field.value("only_with", ""));
      for (const json& result : call(name, request).value("results", json())) {
        EXPECT_EQ(result.size() - result.count("message"), mode["fields"].size() + 2)
            << request << result;
        for (const json& field : mode["fields"]) {
          EXPECT_TRUE(is_of_type(result.at(field["name"]), field["type"])) << name << field;
        }
      }
    }
  }
}

TEST(Api, TakesBackWhatInspectGave) {
  json game = call("inspect", {{"puzzle", kEscargot}, {"marks", true}})["results"][0];
  EXPECT_EQ(game["marks"][1], json({2, 5, 6, 8}));
  game["entries"][1] = 2;
  EXPECT_EQ(call("hint", {{"puzzle", game}})["results"][0]["mistakes"],
            json::parse(R"([{"kind":"wrong-digit","cell":"r1c2","digit":2}])"));
  game["entries"][1] = 10;
  EXPECT_EQ(error_of("hint", json{{"puzzle", game}}.dump()), "puzzle: a digit is out of range");
}

TEST(Api, StopsWhenCancelled) {
  const std::atomic<bool> cancel = true;
  const std::string cut_short = R"({"results":[],"messages":["cancelled"],"cancelled":true})";
  EXPECT_EQ(api::call("generate", R"({"count":1000000000,"seed":1})", &cancel), cut_short);
  for (const char* operation : {"canonical", "dedupe", "convert", "print"}) {
    EXPECT_EQ(api::call(operation, json{{"puzzle", kEscargot}}.dump(), &cancel), cut_short);
  }
}

TEST(Api, ShowsRulesThatWereNotApplied) {
  Record record = read_one(kEscargot);
  record.position->puzzle.unapplied_rules = "No two sevens touch.";
  for (const api::Operation& operation : api::operations()) {
    if (!operation.takes_puzzles || operation.makes_document) continue;
    api::Options options(operation);
    if (operation.name == "trace") options.set("summary", "true");
    const json result = json::parse(api::call(options, record))["results"].at(0);
    EXPECT_EQ(result["unapplied_rules"], "No two sevens touch.") << operation.name;
  }
}

}  // namespace
}  // namespace nonagrid::test
