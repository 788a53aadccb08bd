import doctest
import pickle
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from samples import (
    CLASH,
    EASY,
    EMPTY,
    ESCARGOT,
    SMALL,
    SMALL_SOLVED,
    SOLVED,
    UNSOLVABLE,
    digits,
    rows,
)

import nonagrid as ng


@pytest.mark.parametrize(
    "puzzle",
    [
        ESCARGOT,
        ESCARGOT.encode(),
        "\ufeff" + "\r\n".join(rows(ESCARGOT)),
        rows(ESCARGOT),
        rows(list(ESCARGOT)),
        digits(ESCARGOT),
        rows(tuple(digit or None for digit in digits(ESCARGOT))),
        np.array(digits(ESCARGOT)),
        np.array(rows(digits(ESCARGOT)), np.uint8, order="F"),
        list(np.array(rows(digits(ESCARGOT)))),
        ng.Grid(ESCARGOT),
    ],
    ids=lambda puzzle: type(puzzle).__name__,
)
def test_every_form_gives_the_solution(puzzle):
    status, grid = solution = ng.solve(puzzle)
    assert (status, str(grid), solution.line) == ("unique", SOLVED, SOLVED)
    assert grid.tolist() == np.asarray(grid).tolist() == rows(digits(SOLVED))
    assert (grid[0, 1], grid[-1, -1]) == (6, 4)


@pytest.mark.parametrize(
    ("puzzle", "error", "names"),
    [
        (ESCARGOT[1:], ValueError, "80"),
        (digits(ESCARGOT)[1:], ValueError, "80 cells"),
        ([[0] * 8] * 9, ValueError, "row 1 has 8 cells"),
        ([0] * 80 + [10], ValueError, "r9c9 .* not 10"),
        ([0] * 80 + [256], ValueError, "r9c9 .* not 256"),
        ([0] * 80 + [2**64], ValueError, f"r9c9 .* not {2**64}"),
        ([0] * 80 + [-1], ValueError, "r9c9 .* not -1"),
        ([0] * 80 + ["5x"], ValueError, "r9c9 .* not '5x'"),
        (np.zeros((9, 9)), TypeError, "r1c1 .*float"),
        (np.zeros((9, 9), bool), TypeError, "r1c1 .*bool"),
        (np.zeros((5, 81), int), ValueError, r"shape \(5, 81\).*solve_many"),
        (np.zeros((9, 9, 9), int), ValueError, r"shape \(9, 9, 9\)"),
        ([], ValueError, "0 cells"),
        (None, TypeError, "NoneType"),
        ({0: 1}, TypeError, "dict"),
    ],
)
def test_a_wrong_puzzle_is_named(puzzle, error, names):
    with pytest.raises(error, match=names):
        ng.solve(puzzle)


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: ng.solve(EASY, timeout=-1), ValueError, "timeout"),
        (lambda: ng.solve(EASY, timeout="1"), TypeError, "timeout"),
        (lambda: ng.count(EASY, limit=0), ValueError, "limit"),
        (lambda: ng.shuffle(EASY, seed=-1), ValueError, "seed"),
        (lambda: ng.hint(EASY, depth="all"), ValueError, "depth"),
        (lambda: ng.hint(EASY, CLASH[::-1]), ValueError, "clue in r9c8"),
        (lambda: ng.rate(SMALL), ValueError, "classic"),
        (lambda: ng.Grid(EASY, rules="bishop"), ValueError, "bishop"),
        (lambda: ng.Grid(SMALL, box="2x3"), ValueError, "side of 6"),
        (lambda: ng.generate(level="silly"), ValueError, "silly"),
        (lambda: ng.generate(clues=16), ValueError, "17"),
        (lambda: ng.generate(colour="red"), TypeError, "colour"),
        (lambda: ng.generate(clues=17, timeout=0.01), TimeoutError, "time"),
    ],
)
def test_a_wrong_option_is_named(call, error, names):
    with pytest.raises(error, match=names):
        call()


def test_statuses():
    assert tuple(ng.solve(CLASH)) == ("conflict", None)
    assert ng.solve(UNSOLVABLE).status == "unsolvable"
    assert ng.solve(EMPTY).line.startswith("123456789456789123")
    assert ng.solve(EMPTY, any=True).status == "solved"


def test_count():
    assert ng.count(ESCARGOT) == ("unique", 1, False)
    assert [ng.count(EMPTY, limit) for limit in (3, 8, 9)] == [
        ("multiple", limit, True) for limit in (3, 8, 9)
    ]
    assert ng.count("." * 16, limit=None) == ("multiple", 288, False)
    assert ng.count(ng.Grid("." * 16, rules="x")).solutions == 48
    assert ng.count(EMPTY, limit=None, timeout=0.01).status == "timeout"


def test_check_and_judge():
    assert ng.check(SOLVED) == ("solved", (), "")
    assert ng.check(CLASH).clashes == ((0, 0), (0, 1))
    answers = [SOLVED, digits(SOLVED), ESCARGOT, EMPTY, "no idea"]
    verdicts = ["correct", "correct", "incomplete", "clue-changed", "unreadable"]
    assert [ng.judge(ESCARGOT, answer) for answer in answers] == verdicts


def test_rate_explain_and_hint():
    assert ng.rate(EASY) == ("unique", 1.0, 1.0, 1.0, "easy", "full-house")
    assert str(ng.rate(EMPTY)) == "multiple"

    puzzle = ng.generate(seed=1, level="hard")
    cells = puzzle.tolist()
    for step in ng.explain(puzzle).steps:
        for row, column, digit in step.placements:
            cells[row][column] = digit
    assert cells == ng.solve(puzzle).grid.tolist()

    assert ng.hint(EASY, "2" + EASY[1:]).mistakes == ((0, 0),)
    assert ng.hint(EASY, SOLVED[:8] + EASY[8:]).steps[0].placements == ((0, 8, 3),)
    assert ng.hint(EASY, depth="where").steps == ()


def test_generate_and_minimize():
    puzzle = ng.generate(seed=3, clues=(28, 30), symmetry="rotate180", rating=(None, 2.3))
    given = np.asarray(puzzle) > 0
    assert 28 <= given.sum() == puzzle.clue_count <= 30
    assert (given == given[::-1, ::-1]).all()
    assert ng.rate(puzzle).er <= 2.3
    assert ((np.asarray(ng.generate(pattern=puzzle)) > 0) == given).all()
    assert ng.generate() != ng.generate()
    status, minimal = ng.minimize(SOLVED)
    assert (status, ng.solve(minimal).line) == ("unique", SOLVED)
    assert minimal.clue_count < 35


def test_shuffle_and_canonical():
    shuffled = ng.shuffle(ESCARGOT, seed=5)
    assert str(shuffled) != ESCARGOT
    assert ng.canonical(shuffled) == ng.canonical(ESCARGOT)
    assert ng.solve(shuffled).grid == ng.shuffle(SOLVED, seed=5)


@pytest.mark.parametrize(
    "recipe", [{"rules": "killer", "box": (2, 3)}, {"rules": "jigsaw"}, {"box": "3x2"}]
)
def test_a_variant_keeps_its_rules(recipe):
    puzzle = ng.generate(seed=1, **recipe)
    assert ng.Grid(str(puzzle)) == pickle.loads(pickle.dumps(puzzle)) == puzzle
    status, grid = ng.solve(puzzle)
    assert (status, ng.check(grid).status) == ("unique", "solved")
    assert ng.judge(puzzle, str(grid).split()[0]) == "correct"


def test_symbols_are_kept():
    assert ng.solve(SMALL).line == SMALL_SOLVED
    assert ng.solve(ng.Grid(SMALL, symbols="A-D")).line == "ABDCCDBADCABBACD"


def test_results_can_be_pickled():
    played = ng.Grid(
        "\n".join(["[Puzzle]", *rows(EASY), "[State]", *rows("2" + EASY[1:])]),
    )
    assert ng.hint(played).mistakes == ((0, 0),)
    calls = [ng.solve, ng.count, ng.check, ng.rate, ng.explain, ng.hint, ng.minimize]
    for result in [played, *(call(puzzle) for call in calls for puzzle in (EASY, CLASH))]:
        assert pickle.loads(pickle.dumps(result)) == result


def test_grids_draw_themselves():
    def shown(picture):
        return sum(character.isdigit() for character in "".join(ET.XML(picture).itertext()))

    assert shown(ng.solve(EASY)._repr_svg_()) == shown(ng.Grid(EASY)._repr_svg_()) + 9
    assert ng.Grid(ng.Grid(ESCARGOT).pretty()) == ng.Grid(ESCARGOT)


def test_everything_is_documented():
    assert all(getattr(ng, name).__doc__ for name in ng.__all__)
    assert doctest.testmod(ng) == (0, 2)
