"""What the calls for many puzzles give: columns with an entry for each row."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._grids import Digits, Grids

if TYPE_CHECKING:
    import pandas


def _named(names: Sequence[str | None], codes: NDArray[Any]) -> NDArray[np.object_]:
    named: NDArray[np.object_] = np.array(names, object)[codes]
    return named


class Results:
    """A `status` for each row, and by row the input's `errors` and `unapplied_rules`."""

    _columns: tuple[str, ...] = ()

    def __init__(self, source: Grids, codes: Digits, names: Sequence[str]) -> None:
        self.errors, self.unapplied_rules = source.errors, source.unapplied_rules
        self._index, self._codes, self._names = source._index, codes, names

    @cached_property
    def status(self) -> NDArray[np.object_]:
        """An array of str, such as "unique"."""
        return _named(self._names, self._codes)

    def to_pandas(self) -> "pandas.DataFrame":
        """The columns as a table, with grids as text, and with the index of a pandas input."""
        import pandas

        columns = {}
        for name in (*self._columns, "status"):
            column = getattr(self, name)
            if isinstance(column, Grids):
                name, column = name.removesuffix("s"), column.lines()
            columns[name] = column
        if self.unapplied_rules:
            columns["unapplied_rules"] = [self.unapplied_rules.get(i) for i in range(len(self))]
        return pandas.DataFrame(columns, index=self._index)

    def __len__(self) -> int:
        return len(self._codes)

    def __repr__(self) -> str:
        tally = ", ".join(f"{n} {status}" for status, n in Counter(self.status).most_common())
        return f"<{type(self).__name__}: {tally or 'no rows'}>"


class GridResults(Results):
    """A grid for each row that has one."""

    _columns = ("grids",)

    def __init__(self, source: Grids, grids: Grids, codes: Digits, names: Sequence[str]) -> None:
        super().__init__(source, codes, names)
        self.grids = grids


class Counts(Results):
    """The number of `solutions` of each row, and whether the search stopped `at_limit`."""

    _columns = ("solutions", "at_limit")

    def __init__(
        self,
        source: Grids,
        codes: Digits,
        solutions: NDArray[np.uint64],
        at_limit: NDArray[np.bool_],
    ) -> None:
        super().__init__(source, codes, _core.STATUSES)
        self.solutions = solutions
        self.at_limit = at_limit


class Ratings(Results):
    """The fields of `Rating` as arrays, with NaN or None for a row that is not unique."""

    _columns = ("er", "ep", "ed", "level", "technique")

    def __init__(self, source: Grids, codes: Digits, values: NDArray[np.int32]) -> None:
        super().__init__(source, codes, _core.STATUSES)
        rated = codes == _core.STATUSES.index("unique")
        er, ep, ed, level, technique = values.T
        self.er: NDArray[np.float64] = np.where(rated, er / 10, np.nan)
        self.ep: NDArray[np.float64] = np.where(rated, ep / 10, np.nan)
        self.ed: NDArray[np.float64] = np.where(rated, ed / 10, np.nan)
        self.level = _named([*_core.LEVELS, None], np.where(rated, level, -1))
        self.technique = _named([*_core.TECHNIQUES, "none", None], np.where(rated, technique, -1))


class Generated(Results):
    """`puzzles` and their `solutions`. A status is "made", "unreached" or "timeout"."""

    _columns = ("puzzles", "solutions")

    def __init__(self, puzzles: Grids, solutions: Grids, codes: Digits, seed: int) -> None:
        super().__init__(puzzles, codes, _core.OUTCOMES)
        self.puzzles = puzzles
        self.solutions = solutions
        self.seed = seed
