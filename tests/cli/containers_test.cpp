#include <fmt/core.h>

#include <bit>

#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kTwoPuzzles = as_lines({kPuzzle, kAmbiguous});

// As numpy.save writes it. `cells` are in the order of the file.
template <class Number>
std::string npy(std::string_view type, std::string_view shape, std::string_view cells,
                int offset = 0, std::string_view is_by_columns = "False") {
  const std::string header = fmt::format(
      "{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}\n", type, is_by_columns, shape);
  std::string file = "\x93NUMPY" + std::string{1, 0, static_cast<char>(header.size()), 0} + header;
  for (const char cell : cells) {
    auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(
        static_cast<Number>((cell == '.' ? 0 : cell - '0') + offset));
    if (type[0] == '>') std::ranges::reverse(bytes);
    file.append(bytes.begin(), bytes.end());
  }
  return file;
}

TEST_F(Cli, ReadsCompressedFilesByTheirContent) {
  const std::string text = repeated(kTwoPuzzles, 2000);
  write_file("p", text);
  for (const std::string tool : {"gzip", "zstd -q", "bzip2"}) {
    EXPECT_EQ(run(tool + " < p > one; nonagrid convert one").out, text) << tool;
    EXPECT_EQ(run("cat one one | nonagrid convert").out, text + text) << tool;
    EXPECT_EQ(run("(head -c 1 one; sleep 0.05; tail -c +2 one) | nonagrid convert").out, text)
        << tool;
    for (const std::string damage : {"head -c -1 one", "head -c 30 one", "(cat one; echo junk)",
                                     "(head -c -3 one; echo -n abc)"}) {
      const Outcome outcome = run(damage + " | nonagrid convert > /dev/null");
      EXPECT_TRUE(contains(outcome.err, " data is ")) << tool << damage;
      EXPECT_EQ(outcome.exit, 2);
    }
  }
}

TEST_F(Cli, AppliesLimitsToWhatIsUnpacked) {
  EXPECT_TRUE(contains(run("head -c 3000000 /dev/zero | tr '\\0' 1 | gzip | nonagrid solve").out,
                       "malformed"));
  EXPECT_TRUE(contains(run("gzip | gzip | gzip | gzip | gzip | nonagrid solve", kPuzzle).err,
                       "several times over"));
}

TEST_F(Cli, ReadsEveryMemberOfAZipArchive) {
  run("mkdir set __MACOSX; echo junk > __MACOSX/._a.txt");
  write_file("set/a.txt", as_lines({kPuzzle, kPuzzle.substr(1)}));
  write_file("b.csv", "id,puzzle\n7," + kAmbiguous);
  run("gzip b.csv; zip -qr all.zip set __MACOSX b.csv.gz");
  const std::string expected = as_lines({kPuzzle, "-\tmalformed", kAmbiguous});
  const Outcome outcome = run("nonagrid convert --to line all.zip");
  EXPECT_EQ(outcome.out, expected);
  EXPECT_TRUE(contains(outcome.err, "all.zip/set/a.txt:2: "));
  EXPECT_EQ(run("cat all.zip | nonagrid convert --to line").out, expected);
  EXPECT_TRUE(contains(run("head -c -30 all.zip | nonagrid convert").err, "cut short"));
  EXPECT_TRUE(
      contains(run("zip -q0 - set/a.txt | sed 's/1\\.\\.\\.\\.7/2....7/' | nonagrid convert").err,
               "damaged"));
  EXPECT_TRUE(contains(run("zip -qP secret - set/a.txt | nonagrid convert").err, "encrypted"));
}

TEST_F(Cli, NamesTheMembersOfAZipArchiveThatItPassesOver) {
  write_file("z.txt", kPuzzle);
  run("mkdir __MACOSX; echo junk > __MACOSX/._z.txt; echo Two puzzles. | tee README.md > LICENSE; "
      "touch empty; zip -qr all.zip README.md LICENSE empty __MACOSX z.txt");
  const Outcome outcome = run("nonagrid solve all.zip");
  EXPECT_EQ(outcome.out, kSolution + "\n");
  EXPECT_EQ(outcome.exit, 0);
  for (const std::string name : {"README.md", "LICENSE", "empty", "__MACOSX/._z.txt"})
    EXPECT_TRUE(contains(outcome.err, "all.zip: " + name + ": passed over"));
  EXPECT_EQ(run("zip -q - README.md | nonagrid solve").exit, 2);
}

TEST_F(Cli, RefusesOtherFilesByName) {
  const std::pair<std::string, std::string> cases[] = {
      {"printf 'PAR1\\x15\\x04'", "Parquet"},
      {"printf '\\x89PNG\\r\\n'", "PNG"},
      {"nonagrid print --to pdf " + kPuzzle, "PDF"},
      {"echo > p; tar cz p", "tar archive"},
      {"mkdir xl; echo > xl/workbook.xml; zip -qr - xl", ".xlsx"}};
  for (const auto& [command, name] : cases) {
    const Outcome outcome = run(command + " | nonagrid solve");
    EXPECT_TRUE(contains(outcome.err, name));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.exit, 2);
  }
}

TEST_F(Cli, ReadsArraysOfAnyTypeAndOrder) {
  const std::string cells = kPuzzle + kAmbiguous;
  std::string flat_by_columns;
  std::string rows_by_columns;
  for (int i = 0; i < 81; i++) {
    flat_by_columns += {kPuzzle[i], kAmbiguous[i]};
    rows_by_columns += {kPuzzle[i % 9 * 9 + i / 9], kAmbiguous[i % 9 * 9 + i / 9]};
  }
  for (const std::string& file :
       {npy<std::uint8_t>("|u1", "2, 81", cells), npy<std::int64_t>("<i8", "2, 9, 9", cells),
        npy<std::int32_t>(">i4", "2, 81", cells), npy<float>("<f4", "2, 9, 9", cells),
        npy<float>("<f4", "2, 1, 9, 9", cells), npy<float>("<f4", "2, 81, 1", cells),
        npy<double>("<f8", "2, 81", flat_by_columns, 0, "True"),
        npy<std::int16_t>("<i2", "2, 9, 9", rows_by_columns, 0, "True")}) {
    EXPECT_EQ(run("nonagrid convert", file).out, kTwoPuzzles);
    EXPECT_EQ(run("gzip | nonagrid convert", file).out, kTwoPuzzles);
    EXPECT_TRUE(contains(run("head -c -1 | nonagrid convert", file).err, "cut short"));
  }
  EXPECT_EQ(run("nonagrid convert", npy<char>("|i1", "9, 9", kPuzzle)).out, kPuzzle + "\n");
  EXPECT_EQ(run("nonagrid convert", npy<char>("|i1", "81,", kPuzzle)).out, kPuzzle + "\n");
  EXPECT_EQ(run("nonagrid convert", npy<char>("|i1", "2, 81", "/" + cells.substr(1))).out,
            as_lines({"-\tmalformed", kAmbiguous}));
  EXPECT_TRUE(contains(run("nonagrid convert", npy<char>("|i1", "1, 2, 81", cells)).err, "shape"));
  const std::string doubtful = npy<char>("|i1", "16, 16", repeated("1.2.", 64));
  EXPECT_TRUE(contains(run("nonagrid convert", doubtful).err, "--box"));
  EXPECT_EQ(lines_of(run("nonagrid convert --box 2x2", doubtful).out).size(), 16U);
  EXPECT_EQ(lines_of(run("nonagrid convert --box 4x4", doubtful).out).size(), 1U);
}

TEST_F(Cli, DoesNotMisreadAnArrayOfDigitsPlusOne) {
  for (const std::string& grid : {kPuzzle, kSolution, "12" + std::string(79, '.')}) {
    const std::string file = npy<char>("|u1", "1, 81", grid, 1);
    const Outcome outcome = run("nonagrid convert", file);
    EXPECT_TRUE(contains(outcome.err, "--plus-one"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(run("nonagrid convert --plus-one", file).out, grid + "\n");
  }
}

TEST_F(Cli, WritesArrays) {
  EXPECT_EQ(run("nonagrid solve -o s.npy", as_lines({kClashing, kPuzzle, kClashing})).exit, 1);
  const std::string file = read_file("s.npy");
  EXPECT_TRUE(contains(file, "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 81), }"));
  EXPECT_EQ(file.size(), 128 + 3 * 81U);
  const std::string empty(81, '.');
  EXPECT_EQ(run("nonagrid solve -o s.npy", "Rules: more\n" + kPuzzle).exit, 2);
  EXPECT_EQ(run("nonagrid convert s.npy").out, as_lines({empty, kSolution, empty}));
  EXPECT_EQ(run("nonagrid generate -n 2 --box 3x4 --seed 1 -o g.npy; nonagrid check g.npy").out,
            "incomplete\nincomplete\n");
  for (const std::string command : {"rate", "count", "convert --rules x", "solve --format csv"}) {
    EXPECT_EQ(run("nonagrid " + command + " -o s.npy", kPuzzle).exit, 2) << command;
    EXPECT_EQ(read_file("s.npy"), file);
  }
}

TEST_F(Cli, CompressesByTheExtension) {
  write_file("p", repeated(kTwoPuzzles, 2000));
  EXPECT_EQ(run("nonagrid solve p -o s.csv.gz; gzip -dc s.csv.gz").out,
            run("nonagrid solve p --format csv").out);
  EXPECT_EQ(run("nonagrid solve p -o s.JSON.ZST; zstd -dc < s.JSON.ZST").out,
            run("nonagrid solve p --format json").out);
}

TEST_F(Cli, RefusesAnExtensionThatItDoesNotWrite) {
  for (const std::string name :
       {"parquet", "xlsx", "png", "csv.bz2", "zip", "tar.gz", "pdf", "ipuz", "npy.gz"}) {
    const Outcome outcome = run("nonagrid solve -o out." + name + "; echo $?; ls -A", kPuzzle);
    EXPECT_EQ(outcome.out, "2\n") << name;
    EXPECT_TRUE(contains(outcome.err, "out." + name));
  }
}

TEST_F(Cli, KeepsTheOldFileWhenNoPuzzleGetsAnAnswer) {
  write_file("out", "old");
  for (const std::string& input : {kPuzzle.substr(1), as_lines({kClashing, kUnsolvable})}) {
    EXPECT_TRUE(contains(run("nonagrid solve -o out", input).err, "out is left as it was"));
    EXPECT_EQ(run("ls -A; cat out").out, "out\nold");
  }
  for (const std::string command :
       {"rate", "explain", "hint", "minimize", "generate --seed 1 --clues 17 --effort 0.0001"}) {
    EXPECT_EQ(run("nonagrid " + command + " -o out; cat out", kAmbiguous).out, "old") << command;
  }
  EXPECT_EQ(run("nonagrid check -o out; cat out", kClashing).out, "conflict\n");
  EXPECT_EQ(run("nonagrid count -o out; cat out", kUnsolvable).out, "0\n");
  EXPECT_EQ(run("nonagrid solve -o out; cat out", as_lines({kClashing, kPuzzle})).out,
            as_lines({"-\tconflict", kSolution}));
}

}  // namespace
}  // namespace nonagrid::test
