"""The calls for one puzzle."""

import random
from typing import Unpack

from . import _core
from ._core import Grid, Solution
from ._results import (
    Check,
    Count,
    Depth,
    Explanation,
    Hint,
    Minimized,
    Puzzle,
    Rating,
    Recipe,
    Symmetry,
    Verdict,
)


def seed_or_random(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else seed


def checked_recipe(recipe: Recipe) -> Recipe:
    """`nonagrid generate` has further options, which would be accepted and have no effect."""
    for name in recipe:
        if name not in Recipe.__annotations__:
            raise TypeError(f"unexpected keyword argument '{name}'")
    return recipe


def solve(puzzle: Puzzle, any: bool = False, timeout: float | None = None) -> Solution:
    """Solve a puzzle and prove the solution unique.

    Of several solutions to a classic puzzle, this gives the first in reading order. With `any`,
    it stops at any solution, with the status "solved". `timeout` is in seconds.
    """
    return _core.solve(puzzle, any, timeout)


def count(
    puzzle: Puzzle,
    limit: int | None = 1_000_000,
    timeout: float | None = None,
    threads: int | None = None,
) -> Count:
    """Count a puzzle's solutions, up to `limit`. A long count uses all cores by default."""
    return _core.count(puzzle, limit, timeout, threads)


def check(grid: Puzzle) -> Check:
    """Apply the rules to a grid as it stands, without searching."""
    return _core.check(grid)


def judge(puzzle: Puzzle, answer: Puzzle) -> Verdict:
    """Judge an answer by the rules, so that any valid solution is "correct".

    Any other gets the first that applies of "unreadable", "clue-changed", "conflict" and
    "incomplete". Text may be a model's whole reply, whose final grid is the answer. If the puzzle
    has rules that were not applied, "unverified" takes the place of "correct".
    """
    return _core.judge(puzzle, answer)


def rate(puzzle: Puzzle, timeout: float | None = None) -> Rating:
    """Rate a classic puzzle on the Sudoku Explainer 1.2.1 scale."""
    return _core.rate(puzzle, timeout)


def explain(puzzle: Puzzle, timeout: float | None = None) -> Explanation:
    """Solve a classic puzzle step by step, as a person would."""
    return _core.explain(puzzle, timeout)


def hint(
    puzzle: Puzzle,
    progress: "Puzzle | None" = None,
    depth: Depth = "step",
    timeout: float | None = None,
) -> Hint:
    """Point out a player's mistakes in a classic puzzle, or else give the next step.

    `progress` is the player's grid. Without it, the digits and pencil marks are those that the
    puzzle's text holds, as in an .sdk file. A lesser `depth` says only where to look, or also
    which technique.
    """
    return _core.hint(puzzle, progress, {"depth": depth, "timeout": timeout})


def generate(*, seed: int | None = None, index: int = 0, **recipe: Unpack[Recipe]) -> Grid:
    """Make a puzzle with one solution: number `index` of the seed, the same on every machine.

    Raises TimeoutError, or RuntimeError if the effort was spent before the recipe was met.
    """
    outcome, puzzle = _core.generate(seed_or_random(seed), index, checked_recipe(recipe))
    if outcome == "timeout":
        raise TimeoutError("no puzzle was made in time")
    if outcome == "unreached":
        raise RuntimeError("no such puzzle was found; ask for less, or raise `effort`")
    return puzzle


def minimize(
    puzzle: Puzzle, *, seed: int = 0, symmetry: Symmetry = "none", timeout: float | None = None
) -> Minimized:
    """Remove clues, in an order that `seed` fixes, until each one left is needed."""
    return _core.minimize(puzzle, {"seed": seed, "symmetry": symmetry, "timeout": timeout})


def canonical(puzzle: Puzzle) -> Grid:
    """The minimal lexicographic form of a classic puzzle, which equivalent puzzles share."""
    return _core.canonical(puzzle)


def shuffle(puzzle: Puzzle, *, seed: int | None = None, index: int = 0) -> Grid:
    """An equivalent puzzle, by random transformation number `index` of the seed.

    The same seed and index take the puzzle's solution to that of the new one. Not for variants.
    """
    return _core.shuffle(puzzle, seed_or_random(seed), index)
