"""Every operation of the command, with every option."""

import json
from typing import Any, NamedTuple

from . import _core
from ._results import Puzzle


class Report(NamedTuple):
    """The objects that the command writes under `--format json`, its messages, and any book."""

    results: list[dict[str, Any]]
    messages: list[str]
    document: str = ""


def run(
    operation: str, puzzle: "Puzzle | dict[str, Any] | None" = None, /, **options: Any
) -> Report:
    """Run an operation of the command, such as "count", with its options as keywords.

    As text, `puzzle` may hold many. Write `per_page` for `--per-page`, and `from_` for `--from`.
    """
    return Report(**json.loads(_core.call(operation, puzzle, options)))


def describe() -> dict[str, dict[str, Any]]:
    """By name, each operation that `run` takes, with its options and its results' fields."""
    return {operation["name"]: operation for operation in json.loads(_core.describe())}
