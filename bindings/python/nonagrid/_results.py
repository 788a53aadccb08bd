"""What the calls for one puzzle take and give.

Rows and columns count from 0, as in an array. Text for people counts from 1, as in "r4c7".
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypedDict

from numpy.typing import NDArray

if TYPE_CHECKING:
    from ._core import Grid

Status: TypeAlias = Literal[
    "unique", "multiple", "solved", "unsolvable", "conflict", "malformed", "timeout"
]
Verdict: TypeAlias = Literal[
    "unreadable", "clue-changed", "conflict", "incomplete", "correct", "unverified"
]
Level: TypeAlias = Literal["easy", "medium", "hard", "diabolical"]
Depth: TypeAlias = Literal["where", "technique", "step"]
Symmetry: TypeAlias = Literal[
    "none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral"
]
Box: TypeAlias = str | tuple[int, int]
Cells: TypeAlias = Sequence[int | str | None]
Puzzle: TypeAlias = "Grid | str | bytes | Cells | Sequence[Cells] | NDArray[Any]"


class Recipe(TypedDict, total=False):
    """The keywords of `generate` and `generate_many`, as the options of `nonagrid generate`."""

    symmetry: Symmetry | None
    clues: int | str | tuple[int | None, int | None] | None
    """Such as 24, "22-25" or (22, 25)."""
    level: Level | None
    rating: float | str | tuple[float | None, float | None] | None
    technique: str | None
    """One of `TECHNIQUES` that the puzzle must need."""
    pattern: "Puzzle | None"
    """A grid with a digit, or in text also an x, wherever a clue is to go."""
    full: bool
    """Make full grids instead of puzzles."""
    size: int | None
    box: Box | None
    rules: str | None
    """Such as "x,windoku"; also "jigsaw" and "killer"."""
    effort: float | None
    """Scales the work spent on one puzzle before it is given up."""
    timeout: float | None


class _Result:
    """What a result has besides the fields that it unpacks to."""

    unapplied_rules: str = ""
    """Rules that came with the puzzle as prose or drawings, which this result ignores."""

    def __repr__(self) -> str:
        fields, rules = super().__repr__(), self.unapplied_rules
        return f"{fields[:-1]}, unapplied_rules={rules!r})" if rules else fields


class _Count(NamedTuple):
    status: Status
    solutions: int
    at_limit: bool


class Count(_Result, _Count):
    """How many solutions a puzzle has. With `at_limit` or a timeout, there may be more."""


class _Check(NamedTuple):
    status: Literal["solved", "incomplete", "conflict"]
    clashes: tuple[tuple[int, int], ...]
    message: str


class Check(_Result, _Check):
    """How a grid stands under its rules. `message` names the first broken rule."""


class _Rating(NamedTuple):
    status: Status
    er: float | None = None
    ep: float | None = None
    ed: float | None = None
    level: Level | None = None
    technique: str | None = None


class Rating(_Result, _Rating):
    """A rating on the Sudoku Explainer 1.2.1 scale; only a unique puzzle has the values.

    `er` is the hardest step, `ep` the hardest up to the first placement, and `ed` the first.
    """

    def __str__(self) -> str:
        return self.status if self.er is None else f"{self.er}/{self.ep}/{self.ed}"


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    column: int
    digit: int


class Link(NamedTuple):
    """In a chain. Strong: `source` false makes `target` true. Weak: true makes it false."""

    source: Candidate
    target: Candidate
    strong: bool


class Step(NamedTuple):
    """One deduction: its reason in words, what follows from it, and its pattern."""

    technique: str
    difficulty: float
    text: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    houses: tuple[str, ...]
    cells: tuple[tuple[int, int], ...]
    digits: tuple[int, ...]
    links: tuple[Link, ...]

    def __str__(self) -> str:
        return self.text


class _Explanation(NamedTuple):
    status: Status
    steps: tuple[Step, ...]


class Explanation(_Result, _Explanation):
    """The steps from the clues to the solution; after a timeout, those found until then."""

    def __str__(self) -> str:
        return "\n".join(step.text for step in self.steps) or self.status


class _Hint(NamedTuple):
    status: Status
    text: str
    mistakes: tuple[tuple[int, int], ...]
    houses: tuple[str, ...]
    steps: tuple[Step, ...]


class Hint(_Result, _Hint):
    """What to tell a player: the cells with `mistakes`, or else where to look and the `steps`."""

    def __str__(self) -> str:
        return self.text or self.status


class _Minimized(NamedTuple):
    status: Status
    grid: "Grid"


class Minimized(_Result, _Minimized):
    """A puzzle without redundant clues. Unless the status is unique, nothing was removed."""
