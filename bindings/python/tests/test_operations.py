"""`run`, and its agreement with the functions whose results have a fixed shape."""

import json
import locale
import pickle
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pandas
import pytest
from samples import CLASH, EASY, EMPTY, ESCARGOT, SMALL, SMALL_SOLVED, SOLVED

import nonagrid as ng

OPERATIONS = ng.describe()
OPTIONS = {(name, each["name"]): each for name, op in OPERATIONS.items() for each in op["options"]}
VALUES = json.loads((Path(__file__).parents[3] / "tests/support/option_values.json").read_text())
RULE = "Digits a camel's move apart differ."
WITH_RULE = json.dumps({"puzzle": EASY, "unapplied_rules": RULE})


@pytest.mark.parametrize(("operation", "name"), OPTIONS)
def test_every_option_is_accepted(operation: str, name: str) -> None:
    option = OPTIONS[operation, name]
    request = {"puzzle": VALUES["puzzle"], name: VALUES["by_type"].get(option["type"])}
    request |= VALUES["by_name"].get(name, {})
    if option["type"] == "choice":
        request[name] = option["choices"][-1]
    puzzle = request.pop("puzzle")
    keywords = {key.replace("-", "_"): value for key, value in request.items()}
    report = ng.run(
        operation, puzzle if OPERATIONS[operation]["takes_puzzles"] else None, **keywords
    )
    assert report.results or report.document
    # Some operations refuse a variant.
    assert name == "rules" or all(result["status"] != "malformed" for result in report.results)


def test_the_rules_are_the_described_ones() -> None:
    assert [*ng.RULES] == OPTIONS["solve", "rules"]["names"] and "anti-knight" in ng.RULES
    assert all(ng.Grid(EMPTY, rules=name).rules for name in ng.RULES)
    assert set(OPTIONS["generate", "rules"]["names"]) == {*ng.RULES, "jigsaw", "killer"}


def test_a_recipe_lists_what_generate_takes() -> None:
    names = {option["name"].replace("-", "_") for option in OPERATIONS["generate"]["options"]}
    assert set(ng.Recipe.__annotations__) <= names
    assert ng.generate(seed=1, size=6) == ng.generate(seed=1, box=(2, 3))
    with pytest.raises(TypeError, match="count"):
        ng.generate(count=2)
    with pytest.raises(TypeError, match="threads"):
        ng.generate(threads=2)


def test_too_many_threads_are_no_error() -> None:
    assert ng.count(EASY, threads=2000).solutions == 1
    assert ng.count_many([EASY], threads=2000).solutions[0] == 1


@pytest.mark.parametrize("name", ["solve", "count", "check", "rate", "hint", "minimize"])
def test_results_are_the_commands(name: str) -> None:
    text = f"{ESCARGOT}\n{CLASH}\n{ESCARGOT[1:]}\n{EASY}\n"
    command = ["nonagrid", name, "--format", "json"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert ng.run(name, text).results == [json.loads(line) for line in done.stdout.splitlines()]


def test_a_full_grid_needs_no_technique() -> None:
    assert ng.rate(SOLVED).technique == ng.run("rate", SOLVED).results[0]["technique"] == "none"
    assert [*ng.rate_many([SOLVED, EASY, CLASH]).technique] == ["none", "full-house", None]


def test_a_step_is_the_described_one() -> None:
    def named(row: int, column: int) -> str:
        return f"r{row + 1}c{column + 1}"

    def spot(candidate: ng.Candidate) -> dict[str, Any]:
        return {"cell": named(candidate.row, candidate.column), "digit": candidate.digit}

    described = ng.run("explain", ESCARGOT).results[0]["steps"]
    for step, given in zip(ng.explain(ESCARGOT).steps, described, strict=True):
        assert (step.difficulty, step.text) == (given["difficulty"], given["text"])
        assert [*map(spot, step.placements)] == given["placements"]
        assert [*map(spot, step.eliminations)] == given["eliminations"]
        assert [named(*cell) for cell in step.cells] == given["cells"]
        assert ([*step.houses], [*step.digits]) == (given["houses"], given["digits"])
        links = [{"from": spot(a), "to": spot(b), "strong": strong} for a, b, strong in step.links]
        assert links == given["links"]


def test_values_are_pythons_own() -> None:
    assert ng.run("solve", np.array(SMALL)).results[0]["solution"] == SMALL_SOLVED
    assert ng.run("count", [[0] * 4] * 4, rules="x", limit=None).results[0]["count"] == 48
    assert ng.run("solve", EASY, from_="lines", any=False).results[0]["status"] == "unique"
    [made] = ng.run("generate", seed=3, box=(2, 3), clues=(14, None)).results
    assert ng.Grid(made["puzzle"]) == ng.generate(seed=3, box="2x3", clues="14-")
    judged = ng.run("check", f"{EASY}\n{EASY}", answers=[ng.Grid(SOLVED), EMPTY]).results
    assert [result["status"] for result in judged] == ["correct", "clue-changed"]
    assert "<svg" in ng.run("print", EASY, per_page=4).document


@pytest.mark.parametrize("form", [list, tuple, np.array, pandas.Series])
def test_options_that_repeat_take_any_sequence(form: Any) -> None:
    [result] = ng.run("inspect", EMPTY, rules=form(["x", "windoku"])).results
    assert ng.Grid(result["puzzle"]) == ng.Grid(EMPTY, rules="x,windoku")
    judged = ng.run("check", f"{EASY}\n{EASY}", answers=form([SOLVED, None])).results
    assert [result["status"] for result in judged] == ["correct", "unreadable"]
    with pytest.raises(ValueError, match="answers"):
        ng.run("check", EASY, answers=form([]))


def test_a_players_work_reaches_the_operation() -> None:
    def played(puzzle: "str | ng.Grid", **work: Any) -> ng.Grid:
        [game] = ng.run("inspect", puzzle).results
        return ng.Grid(ng.run("convert", game | work, to="ipuz").results[0]["file"])

    game = played(EASY, entries=[6] + [0] * 80, marks=[[], [2, 3]] + [[]] * 79)
    mistakes = ng.run("hint", EASY, progress=game).results[0]["mistakes"]
    assert [mistake["cell"] for mistake in mistakes] == ["r1c1", "r1c2"]
    for puzzle, solution in (ng.Grid(EASY), SOLVED), (ng.Grid(SMALL), SMALL_SOLVED):
        game = played(puzzle, entries=[*map(int, solution)])
        assert ng.run("check", puzzle, answers=[game]).results[0]["status"] == "correct"
        variant = ng.Grid(game, rules="x")
        assert ng.run("check", variant, answers=variant).results[0]["status"] == "conflict"


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: ng.run("slove", EASY), ValueError, "solve"),
        (lambda: ng.run("solve"), TypeError, "needs a puzzle"),
        (lambda: ng.run("generate", EASY), TypeError, "takes no puzzle"),
        (lambda: ng.run("solve", EASY, colour=1), TypeError, "colour"),
        (lambda: ng.run("count", EASY, limit="3"), TypeError, "limit"),
        (lambda: ng.run("count", EASY, list=True, candidates=True), ValueError, "candidates"),
    ],
)
def test_a_wrong_call_is_named(call: Any, error: type[Exception], names: str) -> None:
    with pytest.raises(error, match=names):
        call()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_results_show_rules_that_were_not_applied() -> None:
    grid = ng.Grid(WITH_RULE)
    for call in [ng.Grid, ng.solve, ng.count, ng.check, ng.rate, ng.explain, ng.hint, ng.minimize]:
        assert pickle.loads(pickle.dumps(call(grid))).unapplied_rules == RULE
        assert call(EASY).unapplied_rules == ""
    assert RULE in repr(ng.count(grid))
    assert ng.run("solve", grid).results[0]["unapplied_rules"] == RULE
    assert ng.solve_many([EASY, grid]).to_pandas().unapplied_rules.fillna("").tolist() == ["", RULE]
    assert [hint.unapplied_rules for hint in ng.hint_many([EASY, grid])] == ["", RULE]
    assert ng.judge(grid, SOLVED) == ng.judge_many([grid], [SOLVED]).status[0] == "unverified"


@pytest.mark.skipif(not Path("/usr/share/i18n/locales/tr_TR").exists(), reason="needs locales")
def test_the_locale_changes_nothing(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Turkish has a decimal comma, and its small I is not an i."""
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", tmp_path / "tr"], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    before = locale.setlocale(locale.LC_ALL)
    locale.setlocale(locale.LC_ALL, "tr")
    try:
        assert ng.solve_many([EASY], timeout=30.5).status[0] == "unique"
        assert ng.Grid(EMPTY, rules="ANTI-KING") == ng.Grid(EMPTY, rules="anti-king")
        assert ng.run("generate", count=0, technique="HIDDEN PAIR").results == []
    finally:
        monkeypatch.undo()
        locale.setlocale(locale.LC_ALL, before)
