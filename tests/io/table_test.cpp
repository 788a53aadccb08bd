#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

TEST(Tables, FindThePuzzleColumn) {
  for (const char* text : {
           "quizzes,solutions\n$1,$S\n$2,\n",
           "$1,$S\n$2,$S",
           "$S,$1\n$S,$2",
           "ID;PUZZLE;SOLUTION\r\n1;$1;$S\r\n;;\r\n\r\n2;$2;$S\r\n",
           "source\tquestion\tanswer\trating\nx, y\t$1\t$S\t3\nz\t$2\t$S\t4\n",
           "\"puzzle\",\"note\"\n\"$1\",\"a \"\"b\"\",\nc\"\n\"$2\",\"\"\n",
           "sep=;\nMy puzzles\n\nsolution ; puzzle \n$S ; $1\n$S ; $2\n",
           "Puzzle,Grid\n1,$1\n2,$2\n",
           "a,b,c\n1,$1,$S\n2,$2,$S\n",
           "puzzle\n$1\n$2\n",
           "puzzle,solution\n$1,$S\n# more\npuzzle,solution\n$2,$S\n",
           "| id | puzzle |\n|---|---|\n| 1 | $1 |\n| 2 | $2 |\n",
           "puzzle,note\n$1,\"stray\n$2,5\" wide\n",
           "id,puzzle\n1,=\"$1\"\n2,'$2\n",
           "{\"id\": 1, \"puzzle\": \"$1\", \"x\": NaN}\n\n{\"puzzle\": \"$2\", \"id\": 2}\n",
           "[\n {\"s\": \"$S\",\n  \"p\": \"$1\"},\n {\"s\": \"$S\", \"p\": \"$2\"},\n]",
           "{\"count\": 2, \"data\": {\"puzzles\": [\"$1\", \"$2\"]}}",
           "{'easy': '$1', 'hard': '$2'}",
           "[[\"$1\", \"$S\"], [\"$2\", \"$S\"]]",
       }) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
}

TEST(Tables, AMissingFirstPuzzleIsNotTakenForItsSolution) {
  EXPECT_EQ(read_summaries(filled_in("N/A,$S\n$2,$S\n")),
            (Texts{"! 'N/A' is not a puzzle", kSecond}));
}

TEST(Tables, AFieldMayHoldAnyLayout) {
  const std::string array =
      "[" + replaced(laid_out(kFirst, "[@, @, @, @, @, @, @, @, @],", "0"), "\n", "") + "]";
  EXPECT_EQ(read_summaries("id,board\n1,\"" + rows_of(kFirst) + "\"\n2,\"" + array + "\"\n"),
            (Texts{kFirst, kFirst}));
  EXPECT_EQ(read_summaries("{\"board\": " + array + "}\n{\"board\": \"" +
                           replaced(rows_of(kFirst), "\n", "\\n") + "\"}"),
            (Texts{kFirst, kFirst}));
}

TEST(Tables, BadRowsKeepTheirPlaces) {
  EXPECT_EQ(read_summaries(filled_in("puzzle,solution\n$1,$S\n#N/A,#N/A\n# a, b\n$2,$S\n")),
            (Texts{kFirst, "! '#N/A' is not a puzzle", kSecond}));
  EXPECT_EQ(read_summaries(
                filled_in("id,puzzle,solution\n1,,$S\n2,12,$S\n3,1.23E+80,$S\n$1,$S\n5,$2,$S\n")),
            (Texts{"! the column 'puzzle' is empty", "! 2 cells, expected 81",
                   "! '1.23E+80' is a puzzle rounded to a number; export its column as text",
                   "! the row has 2 fields, expected 3", kSecond}));
  EXPECT_EQ(read_summaries(kFirst.substr(1) + filled_in(",$S\n$2,$S\n")),
            (Texts{"! 80 cells, expected 81", kSecond}));
  EXPECT_EQ(read_summaries(filled_in("{\"puzzle\": \"$1\",\n{\"puzzle\": \"$1\"}\n{\"puzzle\": "
                                     "\"12\n{\"id\": 1}\n{\"puzzle\": \"$2\"}")),
            (Texts{"! the '{' is never closed", kFirst, "! a string on line 3 is not closed",
                   "! the object holds no puzzle", kSecond}));
}

TEST(Tables, ABadFirstRowKeepsItsPlaceToo) {
  EXPECT_EQ(read_summaries(filled_in(",$S\n$1,$S\n")),
            (Texts{"! the column 'puzzle' is empty", kFirst}));
  EXPECT_EQ(read_summaries(filled_in("lost,$S\n$1,$S\n")).at(1), kFirst);
  EXPECT_EQ(read_summaries(filled_in("a,b\n1,\n2,$2\n")),
            (Texts{"! the column 'b' is empty", kSecond}));
  EXPECT_EQ(read_summaries(filled_in("1,lost\n2,$2\n")),
            (Texts{"! 'lost' is not a puzzle", kSecond}));
}

TEST(Tables, NoRowVanishes) {
  for (const char* text :
       {"5.3E+80,5.3E+80\n$1,$S\n$2,$S", "puzzle\n$1\nNA\n$2", "id,puzzle\n#1,$1\n#2,$1\n#3,$2",
        "{\"puzzle\":\"$1\"}\n{}\n{\"puzzle\":\"$2\"}",
        "{\"puzzle\":\"$1\"}\n[]\n{\"puzzle\":\"$2\"}", "$1\n\1\1\n$2"}) {
    const Texts summaries = read_summaries(filled_in(text));
    EXPECT_EQ(summaries.size(), 3) << text;
    EXPECT_EQ(summaries.back(), kSecond) << text;
  }
}

TEST(Tables, ARowWithNoGridKeepsItsStatus) {
  EXPECT_EQ(read_summaries(filled_in("puzzle,status\n,timeout\n$1,unique\n")),
            (Texts{"- timeout", kFirst}));
  EXPECT_EQ(
      read_summaries(filled_in("{\"puzzle\":null,\"status\":\"timeout\"}\n{\"puzzle\":\"$1\"}")),
      (Texts{"- timeout", kFirst}));
}

TEST(Tables, OptionsNameTheColumns) {
  const std::string text = filled_in("puzzle,Other,guess\n$1,$2,oops\n");
  EXPECT_EQ(read_summaries(text, {.column = "other"}), Texts{kSecond});
  EXPECT_EQ(read_summaries(text, {.column = "2"}), Texts{kSecond});
  std::string storage;
  EXPECT_EQ(batch_of(text, {.answer_column = "guess"}).answer(0, storage), "oops");
  EXPECT_EQ(refusal(text, {.column = "x"}),
            "there is no column 'x'; the columns are 'puzzle', 'Other', 'guess'");
  EXPECT_EQ(refusal(kFirst, {.column = "x"}),
            "there is no column 'x': the input is not a table with a header");
  EXPECT_EQ(refusal("puzzle,solution\n"), "the table has a header but no rows");
}

TEST(Tables, ColumnsPassThrough) {
  const Batch batch = batch_of("name;puzzle;solution\n\"a;\"\"b\"\"\";$1;$S\nc,d;$2\n");
  EXPECT_EQ(batch.table()->columns, (Texts{"name", "puzzle", "solution"}));
  EXPECT_EQ(batch.fields(0), (Texts{"a;\"b\"", kFirst, kSolved}));
  EXPECT_EQ(batch.record(0).solution, grid_of(kSolved));
  EXPECT_EQ(batch.rewrite(0, "P", "S"), "\"a;\"\"b\"\"\";P;S");
  std::string csv;
  batch.append_csv(1, csv);
  EXPECT_EQ(csv, "\"c,d\"," + kSecond + ",");
  EXPECT_EQ(batch_of("7,$1,$S\n").table()->columns, (Texts{"column1", "puzzle", "solution"}));
  EXPECT_EQ(batch_of("$1\t\n").table(), nullptr);
}

TEST(Tables, JsonKeysAreColumns) {
  const auto named = batch_of("{'puzzle': '$1', 'n': [1, 2]}\n").json_fields(0);
  EXPECT_EQ(named.at(0).second, filled_in("\"$1\""));
  EXPECT_EQ(named.at(1).second, "[1, 2]");
  const Batch batch =
      batch_of("{\"id\": 7, \"puzzle\": \"$1\", \"solution\": [[1], [2]], \"by\": \"a\\tb\"}\n");
  EXPECT_EQ(batch.fields(0), (Texts{"7", kFirst, "[[1], [2]]", "a\tb"}));
  EXPECT_EQ(batch.rewrite(0, "P", "1234341221434321 "),
            "{\"id\": 7, \"puzzle\": \"P\", \"solution\": "
            "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]], \"by\": \"a\\tb\"}");
}

TEST(Tables, MayHaveAColumnForEachCell) {
  const auto cells = [](const std::string& line) {
    return replaced(laid_out(line, ",@", "0"), "\n", "");
  };
  std::string header = "id";
  for (const char* stem : {",p", ",s"}) {
    for (int cell = 0; cell < 81; cell++) header += stem + std::to_string(cell);
  }
  const std::string text = header + "\n1" + cells(kFirst) + cells(kSolved) + "\n2,0,0\n3" +
                           cells(kSecond) + cells(kSolved);
  EXPECT_EQ(read_summaries(text), (Texts{kFirst, "! the row has 3 fields, expected 163", kSecond}));
  EXPECT_EQ(batch_of(text).table()->columns, (Texts{"id", "puzzle", "solution"}));
  EXPECT_EQ(batch_of(text).fields(0), (Texts{"1", kFirst, kSolved}));
  std::string backwards = "id";
  for (int cell = 80; cell >= 0; cell--) backwards += ",c" + std::to_string(cell);
  EXPECT_EQ(read_summaries(backwards + "\n1" + cells({kFirst.rbegin(), kFirst.rend()})),
            Texts{kFirst});
  EXPECT_EQ(read_summaries("p17" + cells(kFirst) + "\n7" + cells(kSecond)),
            (Texts{kFirst, kSecond}));
  EXPECT_EQ(read_summaries("7" + cells(kFirst)),
            Texts{"! 82 cells, expected 81; if one is an id, give the table a header"});
}

TEST(Tables, TheAnswersAreNeverTakenFromTheSolutionsByMistake) {
  const auto chosen = [](const std::string& text) {
    const Batch batch = batch_of(text, {.answers = true});
    return batch.table()->columns.at(batch.table()->answer_column);
  };
  EXPECT_EQ(chosen("puzzle,solution,y_pred\n$1,$S,$S\n"), "y_pred");
  EXPECT_EQ(chosen("solution,response,response_ms\n$S,no idea,12\n"), "response");
  EXPECT_EQ(chosen("id,puzzle,solution,status\n1,$1,$S,unique\n"), "solution");
  EXPECT_EQ(chosen("puzzle,mine\n$1,$S\n"), "mine");
  EXPECT_EQ(chosen("id,grid\n1,$S\n"), "grid");
  EXPECT_EQ(chosen("{\"puzzle\":\"$1\",\"answer\":\"$S\",\"model_reply\":null}\n"), "model_reply");
  const std::pair<const char*, const char*> refused[] = {
      {"puzzle,solution,mine\n$1,$S,$S\n", "'solution', 'mine'"},
      {"puzzle,solution,mine\n$1,$S,\n", "'solution', 'mine'"},
      {"solution,answer\n$S,$S\n", "'solution', 'answer'"},
      {"pred_a,pred_b\n$S,$S\n", "'pred_a', 'pred_b'"},
      {"$1,$S,$S\n", "2, 3"}};
  for (const auto& [text, columns] : refused) {
    EXPECT_EQ(refusal(filled_in(text), {.answers = true}),
              joined({"the answers may be in any of the columns ", columns,
                      "; choose with --answer-column"}));
  }
}

TEST(Documents, HavePuzzlesAnywhere) {
  for (const char* text : {
           R"({"easy": ["$1"], "hard": {"more": ["$2"]}})",
           R"({"easy": "$1", "hard": ["$2"], "by": "me", "tags": ["a", "b"], "ids": [1, 2, 3]})",
           R"([{"level": 1, "items": [{"p": "$1"}]}, {"level": 2, "items": [{"p": "$2"}]}])",
           R"([["$1", "$2"]])",
           R"([[1, "$1", "$S"], [2, "$2"]])",
           R"({"puzzle": "$1"}{"puzzle": "$2"})",
           "dirs = [[0, 1], [1, 0]]\nlevels = {easy: '$1'}; more = ['$2']\nprint(levels)",
           "int main()\n{\n  int n = 9;\n  char *a[] = {\"$1\",\n \"$2\"};\n  return 0;\n}\n",
       }) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
  for (const char* text :
       {R"({"1": "$1", "2": "oops", "3": "$2"})", R"({"a": "$1", "b": null, "c": "$2"})",
        R"({"all": ["$1", {}, "$2"]})"}) {
    EXPECT_EQ(read_places(filled_in(text)), (Texts{kFirst, "-", kSecond})) << text;
  }
}

TEST(Documents, KeepTheirKeysAsColumns) {
  const Batch keyed = batch_of(R"({"data": {"easy": ["$1"], "hard": ["$2"]}, "count": 2})"
                               "\n");
  EXPECT_EQ(keyed.table()->columns, (Texts{"key", "puzzle"}));
  EXPECT_EQ(keyed.fields(1), (Texts{"hard", kSecond}));
  const Batch grouped = batch_of(R"([{"level": 1, "all": ["$1"]}, {"level": 2, "all": ["$2"]}])"
                                 "\n");
  EXPECT_EQ(grouped.table()->columns, (Texts{"level", "puzzle"}));
  EXPECT_EQ(grouped.fields(1), (Texts{"2", kSecond}));
  EXPECT_EQ(read_one(filled_in(R"({"solved": ["$S"], "raw": ["$1"]})")).solution, grid_of(kSolved));
}

TEST(Documents, MayHoldATableByColumns) {
  for (const char* text : {
           R"({"id": [7, 8], "puzzle": ["$1", "$2"], "y_pred": ["$S", "no"]})",
           R"({"train": {"id": {"a": 7, "b": 8}, "puzzle": {"a": "$1", "b": "$2"},
                         "y_pred": {"a": "$S", "b": "no"}}})",
           R"({"columns": ["id", "puzzle", "y_pred"], "data": [[7, "$1", "$S"], [8, "$2", "no"]]})",
       }) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
    const Batch batch = batch_of(text, {.answers = true});
    const Texts row = batch.fields(1);
    EXPECT_EQ(Texts(row.end() - 3, row.end()), (Texts{"8", kSecond, "no"})) << text;
    EXPECT_EQ(batch.table()->columns.at(batch.table()->answer_column), "y_pred") << text;
  }
  for (const char* text : {R"({"puzzles": ["$1"], "more": ["$2"]})",
                           R"({"id": [1], "puzzles": ["$1"], "last": "$2"})"}) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
}

TEST(Documents, ARowOfListedValuesMayLackSome) {
  EXPECT_EQ(read_places(filled_in(R"([[null, "$S"], ["$1", "$S"], ["$2", null]])")),
            (Texts{"-", kFirst, kSecond}));
  EXPECT_EQ(read_places(filled_in(
                R"([[1, "$1", "$S", null], [2, null, "$S", null], [3, "$2", null, "hard"]])")),
            (Texts{kFirst, "-", kSecond}));
}

TEST(Documents, AColumnOfSmallNumbersIsNoGrid) {
  std::string puzzles;
  std::string levels;
  std::string rows;
  for (int i = 0; i < 81; i++) {
    puzzles += "\"$1\",";
    levels += "2,";
    rows += "[\"$1\"],";
  }
  for (const std::string& text :
       {joined({R"({"level": [)", levels, R"(], "puzzle": [)", puzzles, "]}"}),
        joined({R"({"columns": ["puzzle"], "index": [)", levels, R"(], "data": [)", rows, "]}"})}) {
    EXPECT_EQ(read_summaries(filled_in(text)), Texts(81, kFirst));
  }
}

TEST(Documents, RulesByColumnsGoToTheirRows) {
  const Texts read =
      read_summaries(filled_in(R"({"puzzle": ["$1", "$2"], "constraints": [null, ".AntiKing"]})"));
  EXPECT_EQ(read, (Texts{kFirst, to_line(read_puzzle(kSecond + " .AntiKing"))}));
}

TEST(Documents, AChatHidesNoPuzzleAndNoRule) {
  const std::string chat = R"([{"role": "user", "content": "$1"}])";
  for (const std::string& text :
       Texts{R"({"a": )" + chat + R"(, "b": )" + replaced(chat, "$1", "$2") + "}",
             R"({"all": ["$1", "$2"], "template": [{"role": "user", "content": "Solve {}"}]})",
             R"({"puzzles": ["$1"], "more": [{"role": "user", "value": 3}], "last": "$2"})"}) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
  const std::string line = R"({"messages": )" + chat + "}\n";
  EXPECT_EQ(read_places(filled_in(
                joined({line, R"({"error": 1})", "\n", R"({"puzzle": "$2"})", "\n", line}))),
            (Texts{kFirst, "-", kSecond, kFirst}));
  for (
      const char* text :
      {R"({"messages": [{"role": "system", "content": "Hi. Killer sudoku"}, {"role": "user", "content": "$1"}]})",
       R"({"system": "Killer sudoku", "messages": [{"role": "user", "content": "$1"}]})",
       R"({"instruction": "Killer sudoku", "input": "$1"})", "puzzle,prompt\n$1,Killer sudoku"}) {
    EXPECT_EQ(read_summaries(filled_in(text)), Texts{kFirst + " unapplied_rules=\"Killer sudoku\""})
        << text;
  }
}

TEST(Documents, APromptMayShowExamples) {
  for (const char* text : {R"({"prompt": "Like this:\n$1\ngives:\n$S\n\nNow:\n$2"})",
                           R"({"prompt": "Solve:\n$2\n\nWrite it like this:\n$S"})"}) {
    EXPECT_EQ(read_places(filled_in(text)), Texts{kSecond}) << text;
  }
  EXPECT_EQ(read_places(filled_in(R"({"prompt": "Solve:\n$1\n$2"})")), Texts{"-"});
}

TEST(Documents, AChatIsOneRecord) {
  for (
      const char* chat : {
          R"({"contents": [{"role": "user", "parts": [{"text": "$1"}]}, {"role": "model", "parts": [{"text": "$S"}]},
               {"role": "user", "parts": [{"text": "Thanks"}]}, {"role": "model", "parts": [{"text": "Any time"}]}]})",
          R"({"request": {"messages": [{"role": "user", "content": "$1"}]}, "extra": {"solution": "$S"},
               "response": {"choices": [{"message": {"role": "assistant", "content": "$S"}}]}})",
          R"({"messages": [{"role": "system", "content": "Be brief."},
               {"role": "user", "content": "$2"}, {"role": "assistant", "content": "An example"},
               {"role": "user", "content": "Solve:\n$1"}, {"role": "assistant", "content": "No"},
               {"role": "user", "content": "Try again"}, {"role": "assistant", "content": "$S"}]})",
          R"({"conversations": [{"from": "human", "value": "$1"}, {"from": "gpt", "value": "$S"}]})",
      }) {
    const std::string line = replaced(chat, "\n", " ") + '\n';
    EXPECT_EQ(read_summaries(filled_in(line + line)), Texts(2, kFirst)) << chat;
    std::string storage;
    EXPECT_EQ(batch_of(line + line, {.answers = true}).answer(1, storage).substr(0, 81), kSolved)
        << chat;
  }
}

TEST(CellLists, MayBeAnObjectForEveryCell) {
  const std::string cell = R"({"value": @, "notes": []},)";
  std::string row;
  for (int column = 0; column < 9; column++) row += cell;
  EXPECT_EQ(read_summaries("[" + laid_out(kFirst, "[" + row + "],", "null") + "]"), Texts{kFirst});
  const std::string game =
      "[" +
      replaced(laid_out(kFirst, row, "0"), R"(7, "notes")", R"(7, "isGiven": false, "notes")") +
      "]";
  const Position position = *read_one(game).position;
  EXPECT_EQ(to_line(position.puzzle), replaced(kFirst, "7", "."));
  EXPECT_EQ(to_line(position.digits()), kFirst);

  for (const char* flag : {R"("is_given": 0)", R"("type": "user")", R"("userInput": true)"}) {
    EXPECT_EQ(read_one(replaced(game, R"("isGiven": false)", flag)).position, position) << flag;
  }

  std::string records;
  for (int i = 0; i < 81; i++) records += R"({"number": 1, "puzzle": "$1"},)";
  EXPECT_EQ(read_summaries(filled_in("[" + records + "]")), Texts(81, kFirst));
}

TEST(CellLists, MayComeFromADataFrame) {
  EXPECT_EQ(read_summaries("row,col,value\n0.0,0.0,1.0\n0.0,3.0,4.0\n2.0,1.0,2.0\n3.0,0.0,3.0\n"),
            Texts{"1..4.....2..3..."});
  const std::string table =
      ",puzzle_id,col,row,value,given\n0,a,1,1,1,True\n1,a,4,1,4,True\n2,a,1,4,3,False\n"
      "3,b,2,4,$,True\n4,b,3,1,2,True\n5,c,4,4,1,True\n";
  EXPECT_EQ(read_places(replaced(table, "$", "4")),
            (Texts{"1..4............", "..2..........4..", "...............1"}));
  EXPECT_EQ(read_places(replaced(table, "$", "x")),
            (Texts{"1..4............", "-", "...............1"}));
  EXPECT_EQ(read_places(replaced(table, "$", "4,4")), (Texts{"-", "-", "...............1"}));
  EXPECT_EQ(read_places("row col value\ninf 1 1\n1 4 4\n3 2 2\n4 1 3\n4 4 1\n"), Texts{"-"});
  EXPECT_EQ(read_puzzle("row,col,value,cage\n4,4,1,1\n").unapplied_rules,
            "The cells have a key named cage");
}

TEST(CellLists, SayWhereTheyCountFrom) {
  const std::string puzzle = "1..4.....2..3...";
  for (const char* text :
       {"1 1 1\n1 4 4\n3 2 2\n4 1 3\n", "4\n0,0,1\n0,3,4\n2,1,2\n3,0,3\n",
        "1,1,1,\n\n1,4,4,\n3,2,2,\n4,1,3,\n", "value,x,y\n1,1,1\n4,4,1\n2,2,3\n3,1,4\n",
        "[(1, 1, 1), (1, 4, 4), (3, 2, 2), (4, 1, 3)]"}) {
    EXPECT_EQ(read_summaries(text), Texts{puzzle}) << text;
  }
  EXPECT_TRUE(
      read_one("1 1 1\n1 3 4\n3 2 2\n2 1 3\n")
          .error.starts_with("the rows and columns of the list may count from 0 or from 1"));
  EXPECT_EQ(read_one("1 1 1\n1 1 4\n3 2 2\n4 1 3\n").error, "the list gives r1c1 twice");
}

TEST(Literals, ComeFromManyLanguages) {
  const std::string braces = laid_out(kSecond, "  {@, @, @, @, @, @, @, @, @}, // it's a row", "0");
  const std::string quoted = laid_out(kSecond, R"(["@","@","@","@","@","@","@","@","@"],)");
  for (const std::string& text : {
           "int[][] board = new int[][] {\n" + braces + "};",
           "int grid[9][9] = {" + braces + "};",
           "(define board '(" + laid_out(kSecond, "(@ @ @ @ @ @ @ @ @)", "0") + "))",
           "all = {1, 2, 3, 4, 5, 6, 7, 8, 9}\nprint(all)\n\nPuzzle\nSolve it.\nHere it is " +
               laid_out(kSecond, "@ @ @ @ @ @ @ @ @"),
           "Input: board = [" + replaced(quoted, "\n", "") + "]",
           "board = np.array([" + laid_out(kSecond, "[@, @, @, @, @, @, @, @, @],", "0") + "])",
           "[" + laid_out(kSecond, " [@. @. @. @. @. @. @. @. @.]", "0") + "]",
           "[" + laid_out(kSecond, "'@@@@@@@@@',") + "]",
           "[\n" + laid_out(kSecond, "[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n],", "null") + "]",
           "[" + laid_out(kSecond, "@,@,@,@,@,@,@,@,@,", "0") + "]",
       }) {
    EXPECT_EQ(read_summaries(joined({text, "\n", text})), (Texts{kSecond, kSecond})) << text;
  }
  EXPECT_EQ(read_summaries("[[" + quoted + "], [" + quoted.substr(quoted.find('\n')) + "]]"),
            (Texts{kSecond, "! the grid has 8 rows, expected 9"}));
}

TEST(Literals, HaveLimits) {
  EXPECT_EQ(read_one(std::string(65, '[') + std::string(65, ']')).error,
            "the brackets are nested more than 64 deep");
  EXPECT_TRUE(refusal("[" + std::string(kMaxDocumentBytes, ' '))
                  .starts_with("the document is larger than 32 MiB"));
  EXPECT_EQ(read_summaries("[" + std::string(kMaxRecordBytes, ' ') + filled_in("\"$1\"]")),
            Texts{kFirst});
}

}  // namespace
}  // namespace nonagrid::test
