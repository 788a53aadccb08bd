"""The calls for many puzzles.

Each releases the GIL, stops on Ctrl-C, and uses all cores unless `threads` says otherwise. A
`timeout` is for each puzzle.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, Unpack

import numpy as np

from . import _core
from ._core import Grid
from ._grids import Digits, Grids, Others, Puzzles, new_cells, require_digits
from ._results import Depth, Explanation, Hint, Recipe, Symmetry
from ._single import checked_recipe, seed_or_random
from ._tables import Counts, Generated, GridResults, Ratings, Results

_Result = TypeVar("_Result", Explanation, Hint)
_TRANSFORMED = ("done", "malformed")
_PROGRESSES = (*_core.PROGRESSES, "malformed")
_VERDICTS = (*_core.VERDICTS, "malformed")
_SOLVED = _core.STATUSES.index("solved")


def _grids(puzzles: Puzzles) -> Grids:
    return puzzles if isinstance(puzzles, Grids) else Grids(puzzles)


def _checked_grids(puzzles: Puzzles) -> Grids:
    grids = _grids(puzzles)
    require_digits(grids._cells)
    return grids


def _new_codes(grids: Grids, names: Sequence[str]) -> Digits:
    """Zeros, but for the rows without a puzzle."""
    codes = np.zeros(len(grids), np.uint8)
    if grids._others:
        missing = [row for row, grid in grids._others.items() if grid is None]
        codes[missing] = names.index("malformed")
    return codes


def _unsolved_rows(grids: Grids, codes: Digits) -> Others:
    """None for each row without a solution. Raises if a wrong digit is why."""
    if codes.max(initial=0) <= _SOLVED:
        return {}
    require_digits(grids._cells)
    return dict.fromkeys(np.flatnonzero(codes > _SOLVED).tolist())


def _with_unapplied_rules(grids: Grids, results: Sequence[_Result]) -> list[_Result]:
    for row, rules in grids.unapplied_rules.items():
        results[row].unapplied_rules = rules
    return list(results)


def solve_many(
    puzzles: Puzzles, *, any: bool = False, timeout: float | None = None, threads: int | None = None
) -> GridResults:
    """`solve` for a list, an array or a pandas column of puzzles."""
    grids = _grids(puzzles)
    cells, codes = new_cells(len(grids)), _new_codes(grids, _core.STATUSES)
    options = {"any": any, "timeout": timeout, "threads": threads}
    others = _core.solve_rows(grids, cells, codes, options)
    others |= _unsolved_rows(grids, codes)
    return GridResults(grids, Grids._of(cells, others, grids), codes, _core.STATUSES)


def count_many(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    timeout: float | None = None,
    threads: int | None = None,
) -> Counts:
    """`count` for many puzzles."""
    grids = _grids(puzzles)
    codes = _new_codes(grids, _core.STATUSES)
    solutions, at_limit = np.zeros(len(grids), np.uint64), np.zeros(len(grids), np.bool_)
    options = {"limit": limit, "timeout": timeout, "threads": threads}
    _core.count_rows(grids, codes, solutions, at_limit, options)
    if codes.max(initial=0) > _SOLVED:
        require_digits(grids._cells)
    return Counts(grids, codes, solutions, at_limit)


def check_many(grids: Puzzles, *, threads: int | None = None) -> Results:
    """`check` for many grids. A status is "solved", "incomplete", "conflict" or "malformed"."""
    grids = _checked_grids(grids)
    codes = _new_codes(grids, _PROGRESSES)
    _core.check_rows(grids, codes, {"threads": threads})
    return Results(grids, codes, _PROGRESSES)


def _answers_in(answers: Any) -> Grids | list[Any]:
    """A new list of them if some may be text."""
    if hasattr(answers, "__array__"):
        answers = np.asarray(answers)
        if answers.dtype.kind in "iu" and answers.dtype != np.uint8:
            answers = np.where((answers < 0) | (answers > 127), 127, answers).astype(np.uint8)
        return list(answers.tolist()) if answers.dtype.kind in "OSUT" else Grids(answers)
    if isinstance(answers, str | bytes | Grid | Mapping):
        raise TypeError(f"expected a list or an array of answers, not a {type(answers).__name__}")
    return list(answers)


def judge_many(puzzles: Puzzles, answers: Puzzles, *, threads: int | None = None) -> Results:
    """`judge` answer N against puzzle N. The status is the verdict, or "malformed".

    An answer may be a model's whole reply, or its prediction as cells. Garbled text, or a number
    out of range in an array of 9x9 grids, is "unreadable".
    """
    grids = _checked_grids(puzzles)
    items = answers if isinstance(answers, Grids) else _answers_in(answers)
    if len(grids) != len(items):
        raise ValueError(f"there are {len(grids)} puzzles but {len(items)} answers")
    codes, options = _new_codes(grids, _VERDICTS), {"threads": threads}
    if isinstance(items, Grids):
        _core.judge_rows(grids, items, codes, options)
    elif set(map(type, items)) <= {str}:
        _core.judge_replies(grids, items, codes, options)
    else:
        texts = [item if isinstance(item, str | bytes) else None for item in items]
        cells = [item if text is None else None for item, text in zip(items, texts, strict=True)]
        replied = codes.copy()
        _core.judge_replies(grids, [text or "" for text in texts], replied, options)
        _core.judge_rows(grids, Grids(cells), codes, options)
        codes = np.maximum(codes, replied)  # One of the two is "unreadable", the least.
    return Results(grids, codes, _VERDICTS)


def rate_many(
    puzzles: Puzzles, *, timeout: float | None = None, threads: int | None = None
) -> Ratings:
    """`rate` for many puzzles."""
    grids = _checked_grids(puzzles)
    codes, values = _new_codes(grids, _core.STATUSES), np.zeros((len(grids), 5), np.int32)
    _core.rate_rows(grids, codes, values, {"timeout": timeout, "threads": threads})
    return Ratings(grids, codes, values)


def explain_many(
    puzzles: Puzzles, *, timeout: float | None = None, threads: int | None = None
) -> list[Explanation]:
    """`explain` for many puzzles."""
    grids = _checked_grids(puzzles)
    options = {"timeout": timeout, "threads": threads}
    return _with_unapplied_rules(grids, _core.explain_rows(grids, options))


def hint_many(
    puzzles: Puzzles,
    *,
    depth: Depth = "step",
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Hint]:
    """`hint` for many puzzles."""
    grids = _checked_grids(puzzles)
    options = {"depth": depth, "timeout": timeout, "threads": threads}
    return _with_unapplied_rules(grids, _core.hint_rows(grids, options))


def generate_many(
    count: int,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    **recipe: Unpack[Recipe],
) -> Generated:
    """Make puzzles `start`, `start + 1`, ... of the seed, as `generate` would one by one."""
    if count < 0:
        raise ValueError(f"count must be at least 0, not {count}")
    seed = seed_or_random(seed)
    puzzles, solutions, codes = new_cells(count), new_cells(count), np.zeros(count, np.uint8)
    options = {"seed": seed, "start": start, **checked_recipe(recipe), "threads": threads}
    variants, solved = _core.generate_rows(puzzles, solutions, codes, options)
    failed: Others = dict.fromkeys(np.flatnonzero(codes).tolist())
    return Generated(
        Grids._of(puzzles, variants | failed), Grids._of(solutions, solved | failed), codes, seed
    )


def minimize_many(
    puzzles: Puzzles,
    *,
    seed: int = 0,
    symmetry: Symmetry = "none",
    timeout: float | None = None,
    threads: int | None = None,
) -> GridResults:
    """`minimize` for many puzzles."""
    grids = _checked_grids(puzzles)
    cells, codes = new_cells(len(grids)), _new_codes(grids, _core.STATUSES)
    options = {"seed": seed, "symmetry": symmetry, "timeout": timeout, "threads": threads}
    others = _core.minimize_rows(grids, cells, codes, options)
    return GridResults(grids, Grids._of(cells, others, grids), codes, _core.STATUSES)


def canonical_many(puzzles: Puzzles, *, threads: int | None = None) -> GridResults:
    """`canonical` for many puzzles. A status is "done" or "malformed"."""
    grids = _checked_grids(puzzles)
    cells = new_cells(len(grids))
    others = _core.canonical_rows(grids, cells, {"threads": threads})
    codes = _new_codes(grids, _TRANSFORMED)
    return GridResults(grids, Grids._of(cells, others, grids), codes, _TRANSFORMED)


def shuffle_many(
    puzzles: Puzzles, *, seed: int | None = None, start: int = 0, threads: int | None = None
) -> GridResults:
    """`shuffle` row N with index `start + N`. A status is "done" or "malformed".

    To keep puzzles and their solutions in step, shuffle both with one seed.
    """
    grids = _checked_grids(puzzles)
    cells = new_cells(len(grids))
    options = {"seed": seed_or_random(seed), "start": start, "threads": threads}
    others = _core.shuffle_rows(grids, cells, options)
    codes = _new_codes(grids, _TRANSFORMED)
    return GridResults(grids, Grids._of(cells, others, grids), codes, _TRANSFORMED)
