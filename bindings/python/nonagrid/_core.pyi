from collections.abc import Iterator
from typing import Any, BinaryIO, final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._grids import Digits, Grids, Others
from ._results import (
    Box,
    Check,
    Count,
    Depth,
    Explanation,
    Hint,
    Minimized,
    Puzzle,
    Rating,
    Recipe,
    Status,
    Symmetry,
    Verdict,
)

VERSION: str
STATUSES: list[str]
PROGRESSES: list[str]
VERDICTS: list[str]
OUTCOMES: list[str]
LEVELS: list[str]
TECHNIQUES: tuple[str, ...]

@final
class Grid:
    def __init__(
        self,
        source: Puzzle,
        *,
        rules: str | None = None,
        box: Box | None = None,
        symbols: str | None = None,
    ) -> None: ...
    @property
    def side(self) -> int: ...
    @property
    def box(self) -> tuple[int, int]: ...
    @property
    def clue_count(self) -> int: ...
    @property
    def rules(self) -> tuple[str, ...]: ...
    def tolist(self) -> list[list[int]]: ...
    def pretty(self) -> str: ...
    def svg(self) -> str: ...
    def __getitem__(self, place: tuple[int, int], /) -> int: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...

@final
class Solution:
    @property
    def status(self) -> Status: ...
    @property
    def grid(self) -> Grid | None: ...
    @property
    def line(self) -> str | None: ...
    def __iter__(self) -> Iterator[Any]: ...

def instruction_set() -> str: ...

_Time = float | None
_Threads = int | None
_Text = str | None

def solve(puzzle: Puzzle, any: bool, timeout: _Time, /) -> Solution: ...
def count(puzzle: Puzzle, limit: int | None, timeout: _Time, threads: _Threads, /) -> Count: ...
def check(grid: Puzzle, /) -> Check: ...
def judge(puzzle: Puzzle, answer: Puzzle, /) -> Verdict: ...
def rate(puzzle: Puzzle, timeout: _Time, /) -> Rating: ...
def explain(puzzle: Puzzle, timeout: _Time, /) -> Explanation: ...
def hint(puzzle: Puzzle, progress: Puzzle | None, depth: Depth, timeout: _Time, /) -> Hint: ...
def generate(seed: int, index: int, recipe: Recipe, /) -> tuple[str, Grid]: ...
def minimize(puzzle: Puzzle, seed: int, symmetry: Symmetry, timeout: _Time, /) -> Minimized: ...
def canonical(puzzle: Puzzle, /) -> Grid: ...
def shuffle(puzzle: Puzzle, seed: int, index: int, /) -> Grid: ...
def read_rows(
    items: list[Any], cells: Digits, rules: _Text, box: Box | None, symbols: _Text, /
) -> tuple[Others, dict[int, str]]: ...
def read_stream(
    file: BinaryIO, column: _Text, rules: _Text, box: Box | None, symbols: _Text, /
) -> tuple[bytearray, Others, dict[int, str]]: ...
def lines_of(cells: Digits, /) -> list[str | None]: ...
def solve_rows(
    grids: Grids, cells: Digits, codes: Digits, any: bool, timeout: _Time, threads: _Threads, /
) -> Others: ...
def count_rows(
    grids: Grids,
    codes: Digits,
    solutions: NDArray[np.uint64],
    at_limit: NDArray[np.bool_],
    limit: int | None,
    timeout: _Time,
    threads: _Threads,
    /,
) -> None: ...
def check_rows(grids: Grids, codes: Digits, threads: _Threads, /) -> None: ...
def judge_rows(grids: Grids, answers: Grids, codes: Digits, threads: _Threads, /) -> None: ...
def rate_rows(
    grids: Grids, codes: Digits, values: NDArray[np.int32], timeout: _Time, threads: _Threads, /
) -> None: ...
def explain_rows(grids: Grids, timeout: _Time, threads: _Threads, /) -> tuple[Explanation, ...]: ...
def hint_rows(
    grids: Grids, depth: Depth, timeout: _Time, threads: _Threads, /
) -> tuple[Hint, ...]: ...
def generate_rows(
    puzzles: Digits,
    solutions: Digits,
    codes: Digits,
    seed: int,
    start: int,
    recipe: Recipe,
    threads: _Threads,
    /,
) -> tuple[Others, Others]: ...
def minimize_rows(
    grids: Grids,
    cells: Digits,
    codes: Digits,
    seed: int,
    symmetry: Symmetry,
    timeout: _Time,
    threads: _Threads,
    /,
) -> Others: ...
def canonical_rows(grids: Grids, cells: Digits, threads: _Threads, /) -> Others: ...
def shuffle_rows(
    grids: Grids, cells: Digits, seed: int, start: int, threads: _Threads, /
) -> Others: ...
