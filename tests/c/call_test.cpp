#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "nonagrid.h"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using Json = nlohmann::json;

void parse_reply(const char* reply, size_t length, void* json) {
  *static_cast<Json*>(json) = Json::parse(std::string_view(reply, length));
}

// The reply, or else the error's message.
Json call(const std::string& operation, const Json& request,
          const nonagrid_flag* cancel = nullptr) {
  Json reply;
  nonagrid_error error;
  const nonagrid_code code =
      nonagrid_call(operation.c_str(), request.dump().c_str(), cancel, parse_reply, &reply, &error);
  return code == NONAGRID_OK ? reply : Json(error.message);
}

Json only_result(const std::string& operation, const Json& request) {
  return call(operation, request).at("results").at(0);
}

TEST(CCall, AcceptsEveryOptionOfEveryOperation) {
  const Json values = Json::parse(std::ifstream("tests/support/option_values.json"));
  Json operations;
  ASSERT_EQ(nonagrid_describe(parse_reply, &operations, nullptr), NONAGRID_OK);
  ASSERT_GE(operations.size(), 14);
  for (const Json& operation : operations) {
    for (const Json& option : operation["options"]) {
      const std::string name = option["name"], type = option["type"];
      Json request = {{"puzzle", values["puzzle"]}, {name, values["by_type"].value(type, Json())}};
      request.update(values["by_name"].value(name, Json::object()));
      if (type == "choice") request[name] = option["choices"].back();
      if (!operation["takes_puzzles"]) request.erase("puzzle");
      const Json reply = call(operation["name"], request);
      SCOPED_TRACE(operation["name"].dump() + request.dump() + reply.dump().substr(0, 200));
      ASSERT_TRUE(reply.is_object());
      EXPECT_TRUE(!reply["results"].empty() || reply.contains("document"));
      if (name == "rules") continue;  // some operations refuse a variant
      for (const Json& result : reply["results"]) EXPECT_NE(result["status"], "malformed");
    }
  }
}

TEST(CCall, KeepsTheRowOfABadPuzzle) {
  const std::string puzzle(kEscargot);
  const Json results = call("solve", {{"puzzle", puzzle.substr(1) + "\n" + puzzle}})["results"];
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0]["status"], "malformed");
  EXPECT_EQ(results[1]["solution"], kEscargotSolution);
}

TEST(CCall, NamesWhatIsWrong) {
  const auto says = [](const Json& message, const char* part) {
    return message.is_string() && message.get<std::string>().find(part) != std::string::npos;
  };
  EXPECT_TRUE(says(call("slove", Json::object()), "solve"));
  EXPECT_TRUE(says(call("solve", Json::object()), "puzzle"));
  EXPECT_TRUE(says(call("solve", Json::array()), "object"));
  EXPECT_TRUE(says(call("count", {{"puzzle", kEscargot}, {"limit", -1}}), "limit"));
  EXPECT_EQ(nonagrid_call("solve", "{", nullptr, parse_reply, nullptr, nullptr),
            NONAGRID_ERROR_ARGUMENT);
  EXPECT_EQ(nonagrid_call(nullptr, nullptr, nullptr, nullptr, nullptr, nullptr),
            NONAGRID_ERROR_ARGUMENT);
}

TEST(CCall, IsCancelled) {
  nonagrid_flag flag{};
  nonagrid_cancel(&flag);
  const Json reply = call("count", {{"puzzle", std::string(81, '.')}, {"limit", "none"}}, &flag);
  EXPECT_EQ(reply.at("cancelled"), true);
}

TEST(CCall, FollowsAPlayersGame) {
  Json game =
      only_result("inspect", {{"puzzle", "........." + std::string(kEscargotSolution.substr(9))}});
  const Json hint = only_result("hint", {{"puzzle", game}, {"scenes", true}});
  EXPECT_EQ(hint["after"]["entries"][0], 1);

  game["entries"][0] = 6;
  const Json review = only_result("solve", {{"puzzle", game}, {"review", true}});
  EXPECT_EQ(review["mistakes"], Json::array({"r1c1"}));
  EXPECT_EQ(review["empty_cells"], 8);
  EXPECT_EQ(only_result("draw", {{"puzzle", game}, {"clashes", true}})["clashes"],
            Json::array({"r1c1", "r6c1"}));

  game["clues"][0] = 1;
  const Json edited = only_result("inspect", {{"puzzle", game}});
  EXPECT_EQ(edited["clue_count"], 73);
  EXPECT_EQ(edited["entries"][0], 0);
}

}  // namespace
}  // namespace nonagrid::test
