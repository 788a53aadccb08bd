"""A reward for training language models."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._bulk import _checked_grids
from ._grids import Grids, Puzzles

Completion: TypeAlias = str | bytes | Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


def _text_of(completion: Any) -> str | bytes:
    """Of a chat, the assistant's last message."""
    if isinstance(completion, str | bytes):
        return completion
    if completion is None or isinstance(completion, float):  # NaN, from pandas
        return ""
    messages = [completion] if isinstance(completion, Mapping) else completion
    if not isinstance(messages, Iterable) or not all(isinstance(m, Mapping) for m in messages):
        raise TypeError(f"a completion must be text or chat messages, not {completion!r:.40}")
    contents = [m["content"] for m in messages if m.get("role", "assistant") == "assistant"]
    content = contents[-1] if contents else None
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return _text_of(content)


def _plain(value: Any) -> object:
    """What stands in JSON for an array, bytes, pandas.NA or any other object."""
    if hasattr(value, "tolist"):
        return value.tolist()
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return None if text == "<NA>" else text


def _with_rules(puzzle: Puzzles, columns: Mapping[str, object], count: int) -> Puzzles:
    lists = {
        name: [values] * count if isinstance(values, str) else list(values)
        for name, values in columns.items()
        if isinstance(values, Collection) and (isinstance(values, str) or len(values) == count)
    }
    if not lists or isinstance(puzzle, str | bytes):
        return puzzle
    return _core.with_rules(puzzle, json.dumps(lists, skipkeys=True, default=_plain))


def reward(
    puzzle: Puzzles,
    completions: Iterable[Completion],
    *,
    partial: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
    **columns: object,
) -> list[float]:
    """1.0 for each completion whose final grid solves its puzzle, and otherwise 0.0.

    With `partial`, one that keeps the clues gets the share of the empty cells that it fills
    rightly less the share that it fills wrongly, if that is more.

    `puzzle` has one for each completion. It is named after a data set's column, so that a trainer
    can call this with a batch as keywords. Columns of rules, prompts or layouts count as in a file,
    and others are ignored. One text as `rules` names the rules of all, as it does for `Grids`.
    """
    for name, value in columns.items():
        if isinstance(value, int | float):
            raise TypeError(f"reward has no option {name!r}")
    if isinstance(completions, str | bytes):
        raise TypeError("expected a list of completions, not one text")
    texts = [text if type(text) is str else _text_of(text) for text in completions]
    names = str(columns.pop("rules")) if isinstance(columns.get("rules"), str) else None
    puzzle = _with_rules(puzzle, columns, len(texts))
    grids = _checked_grids(Grids(puzzle, rules=names) if names else puzzle)
    if len(grids) != len(texts):
        raise ValueError(f"there are {len(grids)} puzzles but {len(texts)} completions")
    if grids.errors:
        index = min(grids.errors)
        raise ValueError(f"puzzle at index {index}: {grids.errors[index]}")
    rewards = np.zeros(len(texts))
    options = {"timeout": timeout, "threads": threads}
    _core.reward_replies(grids, texts, rewards, bool(partial), options)
    return list(rewards.tolist())
