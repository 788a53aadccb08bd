"""A fast Sudoku engine: solve, count, check, rate, explain and generate.

>>> import nonagrid
>>> nonagrid.solve([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]).line
'1243342143122134'

A puzzle is text in any format that the `nonagrid` command reads, nested lists, an array or a
`Grid`. The functions whose names end in `_many` take a list, an array or a pandas column of them.
`run` has every operation and option of the command.
"""

from . import _core
from ._bulk import (
    canonical_many,
    check_many,
    count_many,
    explain_many,
    generate_many,
    hint_many,
    judge_many,
    minimize_many,
    rate_many,
    shuffle_many,
    solve_many,
)
from ._core import RULES, TECHNIQUES, Grid, Solution, instruction_set
from ._grids import Grids
from ._operations import Report, describe, run
from ._results import (
    Candidate,
    Check,
    Count,
    Explanation,
    Hint,
    Link,
    Minimized,
    Rating,
    Recipe,
    Step,
)
from ._reward import reward
from ._single import (
    canonical,
    check,
    count,
    explain,
    generate,
    hint,
    judge,
    minimize,
    rate,
    shuffle,
    solve,
)
from ._tables import Counts, Generated, GridResults, Ratings, Results

__version__ = _core.VERSION

__all__ = [
    "RULES",
    "TECHNIQUES",
    "Candidate",
    "Check",
    "Count",
    "Counts",
    "Explanation",
    "Generated",
    "Grid",
    "GridResults",
    "Grids",
    "Hint",
    "Link",
    "Minimized",
    "Rating",
    "Ratings",
    "Recipe",
    "Report",
    "Results",
    "Solution",
    "Step",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "count",
    "count_many",
    "describe",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "hint_many",
    "instruction_set",
    "judge",
    "judge_many",
    "minimize",
    "minimize_many",
    "rate",
    "rate_many",
    "reward",
    "run",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_many",
]
