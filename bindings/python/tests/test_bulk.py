import pickle
import subprocess

import numpy as np
import pandas as pd
import pytest
from samples import CLASH, EASY, EMPTY, ESCARGOT, SMALL, SMALL_SOLVED, SOLVED, digits

import nonagrid as ng

# More than one thread takes at a time.
MADE = ng.generate_many(1200, seed=7, start=3)
PUZZLES = MADE.puzzles.array
LINES = MADE.puzzles.lines()


@pytest.mark.parametrize(
    "puzzles",
    [
        PUZZLES,
        PUZZLES.astype(np.int64),
        np.asfortranarray(PUZZLES),
        PUZZLES.tolist(),
        LINES,
        tuple(LINES),
        np.array(LINES),
        pd.Series(LINES),
        pd.DataFrame(PUZZLES),
        MADE.puzzles,
    ],
    ids=lambda puzzles: type(puzzles).__name__,
)
def test_every_form_gives_the_solutions(puzzles):
    solved = ng.solve_many(puzzles, threads=3)
    assert (solved.status == "unique").all()
    assert np.array_equal(solved.grids.array, MADE.solutions.array)


def test_an_array_keeps_its_shape_and_is_not_copied():
    squares = PUZZLES.reshape(-1, 9, 9)
    assert np.shares_memory(ng.Grids(squares).array, squares)
    assert ng.solve_many(squares).grids.array.shape == (1200, 9, 9)
    assert ng.solve_many(np.array([SMALL] * 2)).grids.array.shape == (2, 4, 4)
    assert ng.solve_many([]).grids.array.shape == (0, 81)


def test_each_row_gets_a_status():
    column = pd.Series([ESCARGOT, ESCARGOT[1:], None, CLASH, SMALL, EASY], index=list("abcdef"))
    solved = ng.solve_many(column)
    table = solved.to_pandas()
    assert list(table.index) == list("abcdef")
    assert list(table.status) == ["unique", "malformed", "malformed", "conflict"] + ["unique"] * 2
    assert list(table.grid.fillna("")) == [SOLVED, "", "", "", SMALL_SOLVED, SOLVED]
    assert sorted(solved.errors) == [1, 2] and "80" in solved.errors[1]
    assert list(ng.count_many(column).solutions) == [1, 0, 0, 0, 1, 1]
    assert list(ng.check_many(solved.grids).status[3:]) == ["malformed", "solved", "solved"]
    assert not ng.solve_many(column[:4]).grids.array[1:].any()


@pytest.mark.parametrize(
    "call", [ng.solve_many, ng.count_many, ng.rate_many, ng.check_many, ng.shuffle_many]
)
@pytest.mark.parametrize(("dtype", "digit"), [(np.uint8, 10), (np.int64, 257), (np.int8, -1)])
def test_a_wrong_digit_is_named(call, dtype, digit):
    puzzles = PUZZLES.astype(dtype)
    puzzles[1100, 10] = digit
    with pytest.raises(ValueError, match=f"index 1100: r2c2 .* not {digit}"):
        call(puzzles)


@pytest.mark.parametrize(
    ("puzzles", "error", "names"),
    [
        (np.zeros((3, 80), int), ValueError, r"shape \(3, 80\)"),
        (np.zeros((9, 9), int), ValueError, r"shape \(9, 9\)"),
        (np.zeros((3, 81)), TypeError, "float64"),
        (ESCARGOT, TypeError, "not a str"),
        ([ESCARGOT, 5], TypeError, r"index 1: .* 5 \(int\)"),
        ([ESCARGOT, [10] * 81], ValueError, "index 1: r1c1"),
        (pd.DataFrame({"puzzle": [EASY], "id": ["a"]}), ValueError, "one column"),
    ],
)
def test_wrong_puzzles_are_named(puzzles, error, names):
    with pytest.raises(error, match=names):
        ng.solve_many(puzzles)


def test_many_agree_with_one():
    some = [*LINES[:20], None, EMPTY]
    ratings = ng.rate_many(some)
    for row, line in enumerate(LINES[:20]):
        fields = (getattr(ratings, name)[row] for name in ng.Rating._fields)
        assert tuple(fields) == ng.rate(line)
    assert np.isnan(ratings.er[20:]).all() and list(ratings.level[20:]) == [None, None]
    assert ng.explain_many(some)[19:21] == [ng.explain(LINES[19]), ("malformed", ())]
    assert ng.hint_many(some)[19] == ng.hint(LINES[19])
    assert ng.count_many(some, limit=50).to_pandas().iloc[-1].tolist() == [50, True, "multiple"]
    assert MADE.puzzles[-1] == ng.generate(seed=7, index=1202)
    assert ng.canonical_many(PUZZLES).grids[-1] == ng.canonical(LINES[-1])
    assert ng.shuffle_many(PUZZLES, seed=1).grids[-1] == ng.shuffle(LINES[-1], seed=1, index=1199)
    assert ng.minimize_many([SOLVED, EASY], seed=2).grids[1] == ng.minimize(EASY, seed=2).grid


def test_results_are_the_commands(tmp_path):
    def command(*words):
        done = subprocess.run(["nonagrid", *words], capture_output=True, text=True, check=True)
        return done.stdout.splitlines()

    path = tmp_path / "puzzles.csv"
    command("generate", "-n", "1200", "--seed", "7", "--start", "3", "-o", path)
    assert ng.Grids.read(path).lines() == LINES
    shuffled = command("shuffle", "--seed", "1", "--format", "line", path)
    assert ng.shuffle_many(PUZZLES, seed=1).grids.lines() == shuffled


def test_a_file_keeps_its_bad_rows(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{ESCARGOT}\n{ESCARGOT[1:]}\n{EASY}\n")
    grids = ng.Grids.read(path)
    assert (grids.lines(), list(grids.errors)) == ([ESCARGOT, None, EASY], [1])
    assert ng.Grids.read(path, from_="lines").lines() == grids.lines()
    with pytest.raises(ValueError, match="from"):
        ng.Grids.read(path, from_="scrolls")


def test_garbled_predictions_are_wrong_answers():
    predictions = np.array([digits(SOLVED), digits(ESCARGOT), [257] * 81, [-1] * 81])
    verdicts = ["correct", "incomplete", "unreadable", "unreadable"]
    assert list(ng.judge_many([ESCARGOT] * 4, predictions).status) == verdicts
    assert list(ng.judge_many([ESCARGOT, None], ["no idea", SOLVED]).status) == [
        "unreadable",
        "malformed",
    ]
    with pytest.raises(ValueError, match="1 puzzles but 2 answers"):
        ng.judge_many([ESCARGOT], [SOLVED, SOLVED])


def test_variants_in_bulk():
    made = ng.generate_many(6, seed=1, box="2x3", rules="x")
    assert made.puzzles[5] == ng.generate(seed=1, index=5, box="2x3", rules="x")
    solved = ng.solve_many(ng.Grids(made.puzzles.array, rules="x"))
    assert list(solved.grids) == list(made.solutions)
    with pytest.raises(ValueError, match=r"index 0: .*classic"):
        ng.rate_many(made.puzzles)


def test_a_puzzle_that_is_not_made_keeps_its_row():
    made = ng.generate_many(2, clues=17, timeout=0.01)
    assert (list(made.status), made.puzzles.lines()) == (["timeout"] * 2, [None] * 2)


@pytest.mark.parametrize("call", [ng.solve_many, ng.count_many, ng.check_many, ng.minimize_many])
def test_results_can_be_pickled(call):
    results = call([ESCARGOT, "nonsense", SMALL])
    assert pickle.loads(pickle.dumps(results)).to_pandas().equals(results.to_pandas())
