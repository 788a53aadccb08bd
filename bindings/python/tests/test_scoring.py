import bz2
import gzip
import zipfile

import numpy as np
import pandas
import pyarrow
import pyarrow.parquet
import pytest
from samples import EASY, ESCARGOT, SMALL, SMALL_SOLVED, SOLVED, digits, rows

import nonagrid as ng

REPLY = f"<think>It is {ESCARGOT}, so…</think> The answer is **{SOLVED}**."


def test_judging_takes_whole_replies():
    assert ng.judge(ESCARGOT, REPLY) == "correct"
    answers = [REPLY, REPLY[:-10], None, rows(digits(SOLVED)), f"\ud800 {SOLVED}"]
    verdicts = ["correct", "unreadable", "unreadable", "correct", "correct"]
    assert list(ng.judge_many([ESCARGOT] * 5, answers).status) == verdicts
    assert list(ng.judge_many([ESCARGOT] * 2, np.array(answers[:2])).status) == verdicts[:2]


def test_reward_is_called_as_a_trainer_calls_it():
    completions = [
        [{"role": "assistant", "content": REPLY}],
        [{"role": "assistant", "content": "No."}, {"role": "tool", "content": SOLVED}],
        [{"role": "assistant", "content": [{"type": "text", "text": REPLY}]}],
        None,
        f"So {SMALL_SOLVED}",
    ]
    batch = {"prompts": ["Solve."] * 5, "puzzle": [*[ESCARGOT] * 4, SMALL], "trainer_state": None}
    assert ng.reward(completions=completions, **batch) == [1.0, 0.0, 1.0, 0.0, 1.0]


@pytest.mark.parametrize("form", [list, iter, ng.Grids, lambda lines: ng.Grids(lines).array])
def test_reward_heeds_columns_of_rules(form):
    def rewards(**columns):
        return ng.reward(form(["1.....2..3.....4"] * 3), ["1243342143122134"] * 3, **columns)

    prose = ["Normal sudoku rules apply.", "Both diagonals hold each digit once", None]
    assert rewards(rules=prose) == rewards(Constraints=np.array(prose)) == [1, 0, 1]
    assert rewards(variant=[float("nan"), ".AntiKing.", ""]) == [1, 0, 1]
    assert rewards(rules="x") == [0, 0, 0]
    assert rewards(prompts=[[{"role": "system", "content": text}] for text in prose]) == [1, 0, 1]
    chats = [[{"role": "user", "content": f"Solve {ESCARGOT}"}]] * 3
    assert rewards(note=prose, prompts=chats, solution=[SOLVED] * 3, id=range(3)) == [1, 1, 1]


def test_reward_heeds_a_column_of_layouts():
    boxes = "".join(str(cell // 27 * 3 + cell % 9 // 3 + 1) for cell in range(81))
    jigsaw = boxes[:2] + "2" + boxes[3:21] + "1" + boxes[22:]
    assert ng.reward([EASY] * 3, [SOLVED] * 3, layout=[None, jigsaw, boxes]) == [1, 0, 1]
    for layouts in [boxes, jigsaw], [boxes, jigsaw[1:]], np.array([digits(boxes), digits(jigsaw)]):
        assert ng.reward([EASY] * 2, [SOLVED] * 2, layout=layouts) == [1, 0]
    assert ng.reward([EASY] * 2, [SOLVED] * 2, extra=[{}, {"regions": jigsaw}]) == [1, 0]
    latin = "12345 23451 34512 45123 51234"
    assert ng.reward(["1" + "." * 24], [latin], layout=["1111122222333334444455555"]) == [1]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("nothing", [None, pandas.NA, "Normal sudoku rules apply."])
def test_a_column_of_rules_takes_nothing_from_a_puzzle(nothing):
    cases = [
        (ng.Grid(EASY, rules="x"), SOLVED, 0),
        (ng.Grid(SOLVED, rules="x"), SOLVED, 0),
        (ng.Grid(f'{{"puzzle": "{EASY}", "rules": "No two sevens touch."}}'), SOLVED, 0),
        (ng.Grid("." * 36, box="3x2"), "142536253641364152415263526314631425", 1),
        (ng.Grid(SMALL, symbols="WXYZ"), "WXZYYZXWZYWXXWYZ", 1),
        (EASY.encode(), SOLVED, 1),
    ]
    puzzles, replies, expected = zip(*cases, strict=True)
    assert ng.reward(puzzles, replies, variant=[nothing] * len(cases)) == list(expected)


def test_partial_credit_needs_progress():
    replies = [SOLVED, "." + SOLVED[1:], "6" + SOLVED[1:], EASY, SOLVED[:-1] + "1"] * 100
    expected = [1, 8 / 9, 7 / 9, 0, 0] * 100
    assert ng.reward([EASY] * 500, replies, partial=True) == pytest.approx(expected)


def test_reward_refuses_a_wrong_call():
    with pytest.raises(ValueError, match="index 1"):
        ng.reward([EASY, "no puzzle"], [SOLVED, SOLVED])
    with pytest.raises(ValueError, match="1 puzzles but 2"):
        ng.reward([EASY], [SOLVED, SOLVED])
    with pytest.raises(TypeError, match="partial_credit"):
        ng.reward([EASY], [SOLVED], partial_credit=True)
    with pytest.raises(TypeError, match="chat messages"):
        ng.reward([EASY], [[101, 2023]])


def test_reading_packed_files(tmp_path):
    path, text = tmp_path / "file", f"{ESCARGOT}\n{EASY}\n".encode()
    for pack in gzip.compress, bz2.compress:
        path.write_bytes(pack(text))
        assert ng.Grids.read(path).lines() == [ESCARGOT, EASY]
        path.write_bytes(pack(text)[:-2])
        with pytest.raises(ValueError, match="cut short"):
            ng.Grids.read(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.txt", text)
        archive.writestr("b.csv", f"id,puzzle\n1,{EASY}\n")
    assert ng.Grids.read(path).lines() == [ESCARGOT, EASY, EASY]


@pytest.mark.parametrize("dtype", ["u1", "i8", ">i2", "f4"])
@pytest.mark.parametrize("order", "CF")
def test_reading_arrays(tmp_path, dtype, order):
    path, cells = tmp_path / "file.npy", np.array([digits(ESCARGOT), digits(EASY)] * 1000)
    for shape in (-1, 81), (-1, 9, 9):
        np.save(path, np.array(cells.reshape(shape), dtype, order=order))
        assert np.array_equal(ng.Grids.read(path).array, cells)
    np.save(path, np.array(cells + 1, dtype, order=order))
    assert np.array_equal(ng.Grids.read(path, plus_one=True).array, cells)
    with pytest.raises(ValueError, match="plus"):
        ng.Grids.read(path)


def test_reading_parquet(tmp_path):
    path = tmp_path / "file"
    table = {
        "id": [1, 2, 3],
        "solution": [SOLVED] * 3,
        "question": [ESCARGOT, None, EASY],
        "cells": [rows(digits(EASY))] * 3,
        "picture": [b"\x89PNG"] * 3,
    }
    pyarrow.parquet.write_table(pyarrow.table(table), path)
    grids = ng.Grids.read(path)
    assert (grids.lines(), list(grids.errors)) == ([ESCARGOT, None, EASY], [1])
    assert ng.Grids.read(path, column="cells").lines() == [EASY] * 3
