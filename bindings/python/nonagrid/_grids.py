"""Many puzzles in one object."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, BinaryIO, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._core import Grid
from ._results import Box, Puzzle

Digits: TypeAlias = NDArray[np.uint8]
Others: TypeAlias = dict[int, Grid | None]
Puzzles: TypeAlias = "Grids | Iterable[Puzzle | None] | NDArray[Any]"


def new_cells(count: int) -> Digits:
    return np.empty((count, 81), np.uint8)


def require_digits(array: NDArray[Any]) -> None:
    """Raise an error that names the first cell of these 9x9 grids that is out of range."""
    if array.size == 0 or (array.max() <= 9 and (array.dtype.kind == "u" or array.min() >= 0)):
        return
    place = int(np.argmax((array < 0) | (array > 9)))
    index, cell = divmod(place, 81)
    raise ValueError(
        f"puzzle at index {index}: r{cell // 9 + 1}c{cell % 9 + 1} must be from 0 to 9, "
        f"not {array.flat[place]}"
    )


def _side_of(array: NDArray[Any]) -> int:
    side = math.isqrt(math.prod(array.shape[1:]))
    if array.shape[1:] not in ((side * side,), (side, side)) or side < 4:
        hint = "; for a column of text, read it with dtype=str" if array.ndim == 1 else ""
        raise ValueError(
            f"expected shape (N, 81), (N, 9, 9) or the like, not shape {array.shape}{hint}"
        )
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, not of {array.dtype}")
    return side


def _parquet_as_json(file: BinaryIO) -> Iterator[bytes]:
    """JSON Lines, so that the columns are chosen as in any other table."""
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError as error:
        raise ImportError("reading Parquet needs pyarrow: pip install pyarrow") from error
    encode = json.JSONEncoder(default=lambda _: None).encode
    for batch in ParquetFile(file).iter_batches(4096):
        if batch.num_rows:
            yield "".join(encode(row) + "\n" for row in batch.to_pylist()).encode()


class Grids:
    """A sequence of puzzles or solutions, with None for a row that holds none.

    `source` is a list or a pandas column of whatever `Grid` takes, or an array of shape (N, 81),
    (N, 9, 9) or the like for another size. A contiguous uint8 array is not copied. The keywords
    are those of `Grid`, for every row.

    A missing value, or text that is no puzzle, keeps its row, and `errors` has the cause.
    """

    errors: dict[int, str]
    # Classic grids are rows of `_cells`. `_others` has the rest, whose rows there are zero.
    _cells: Digits
    _others: Others
    _square: bool = False
    _index: Any = None

    def __init__(
        self,
        source: Puzzles,
        *,
        rules: str | None = None,
        box: Box | None = None,
        symbols: str | None = None,
    ) -> None:
        if isinstance(source, str | bytes | Grid | Mapping | os.PathLike):
            raise TypeError(
                f"expected a list, an array or a column of puzzles, not a {type(source).__name__}"
            )
        if hasattr(source, "iloc") and hasattr(source, "index"):
            self._index = source.index
        if hasattr(source, "__array__") and not isinstance(source, Grids):
            source = np.asarray(source)
            if source.dtype.kind not in "OSUT" and source.shape != (0,):
                self._square = source.ndim == 3
                if _side_of(source) == 9 and rules is box is symbols is None:
                    self._take_array(source)
                    return
            elif self._index is not None and source.ndim == 2:
                raise ValueError("give one column of the table, such as table['puzzle']")
            source = source.tolist()
        items = source if isinstance(source, list) else list(source)
        self._cells = new_cells(len(items))
        self._others, self.errors = _core.read_rows(items, self._cells, rules, box, symbols)

    def _take_array(self, array: NDArray[Any]) -> None:
        # A pass over uint8 would add a good part to the time of solving, which finds such faults.
        if array.dtype != np.uint8:
            require_digits(array)
        self._cells = np.ascontiguousarray(array, np.uint8).reshape(-1, 81)
        self._others, self.errors = {}, {}

    @classmethod
    def _of(cls, cells: Digits, others: Others, like: "Grids | None" = None) -> Self:
        grids = cls.__new__(cls)
        if others:
            cells[list(others)] = 0
        grids._cells, grids._others, grids.errors = cells, others, {}
        if like is not None:
            grids.errors, grids._square, grids._index = like.errors, like._square, like._index
        return grids

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str],
        *,
        column: str | None = None,
        rules: str | None = None,
        box: Box | None = None,
        symbols: str | None = None,
        from_: str | None = None,
        plus_one: bool = False,
    ) -> Self:
        """Read a file in any format that the command reads, or with pyarrow, Parquet.

        In a table, `column` is optional. `from_` names the format, as `--from` does. `plus_one` is
        for a NumPy array that holds each digit + 1.
        """
        options: dict[str, Any]
        options = {"column": column, "rules": rules or None, "box": box, "symbols": symbols}
        options |= {"from": from_, "plus_one": plus_one}
        with open(path, "rb") as file:
            blocks = iter(lambda: file.read(1 << 16), b"")
            if file.peek(5).startswith(b"PAR1\x15"):
                blocks = _parquet_as_json(file)
            digits, others, errors = _core.read_stream(blocks, options)
        grids = cls._of(np.frombuffer(digits, np.uint8).reshape(-1, 81), others)
        grids.errors = errors
        return grids

    @property
    def array(self) -> Digits:
        """The digits, one grid a row, or one a square if they came so. A row without any is 0."""
        cells, side = self._cells, 9
        grids = {row: grid for row, grid in self._others.items() if grid is not None}
        if grids:
            sides = {grid.side for grid in grids.values()}
            if len(self._others) < len(self):
                sides.add(9)
            side = sides.pop()
            if sides:
                raise ValueError("grids of different sizes do not fit in one array")
            cells = cells.copy() if side == 9 else np.zeros((len(self), side * side), np.uint8)
            for row, grid in grids.items():
                cells[row] = np.ravel(grid)
        return cells.reshape(-1, side, side) if self._square else cells

    @property
    def unapplied_rules(self) -> dict[int, str]:
        """By row, the rules that came as prose or drawings, which no result takes into account."""
        grids = self._others.items()
        return {row: grid.unapplied_rules for row, grid in grids if grid and grid.unapplied_rules}

    def lines(self) -> list[str | None]:
        """Each grid as one line of text."""
        require_digits(self._cells)
        lines = _core.lines_of(self._cells)
        for row, grid in self._others.items():
            lines[row] = None if grid is None else str(grid)
        return lines

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, index: int) -> Grid | None:
        row = range(len(self))[index]
        if not isinstance(row, int):
            raise TypeError("Grids take one index; for a part, slice their array or their lines")
        return self._others[row] if row in self._others else Grid(self._cells[row].tolist())

    def __iter__(self) -> Iterator[Grid | None]:
        return map(self.__getitem__, range(len(self)))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.array, dtype) if copy else np.asarray(self.array, dtype)

    def __repr__(self) -> str:
        return f"<Grids: {len(self)} rows>"
