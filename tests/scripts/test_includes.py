import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts/check_includes.py"


def faults(root: Path, file: str, header: str, spelling: str | None = None) -> str:
    """What the script says of a tree in which `file` includes `header`."""
    for path in (file, header):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).touch()
    spelling = spelling or f'"{header.split("/", 1)[1]}"'
    (root / file).write_text(f"#include <vector>\n#include {spelling}\n")
    done = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
    assert (done.returncode != 0) == bool(done.stderr)
    return done.stderr


@pytest.mark.parametrize(
    ("file", "header"),
    [
        ("src/model/check.cpp", "src/engine/search/board.hpp"),
        ("src/model/check.cpp", "include/nonagrid/solve.hpp"),
        ("include/nonagrid/puzzle.hpp", "include/nonagrid/read.hpp"),
        ("src/engine/classic/kernel.cpp", "src/engine/sat/formula.hpp"),
        ("src/engine/search/sweep.cpp", "src/engine/classic/kernel.hpp"),
        ("src/engine/classic/search.hpp", "src/engine/solve/outcome.hpp"),
        ("src/engine/textbook/backtracker.cpp", "src/engine/shared.hpp"),
        ("src/render/grade.cpp", "include/nonagrid/solve.hpp"),
        ("src/render/grade.cpp", "include/nonagrid/logic.hpp"),
        ("src/generate/dig.cpp", "src/api/operation.hpp"),
    ],
)
def test_an_include_against_the_order_is_reported(tmp_path: Path, file: str, header: str) -> None:
    assert faults(tmp_path, file, header).startswith(f"{file}:2: ")


@pytest.mark.parametrize("spelling", ['"../io/text.hpp"', "<io/text.hpp>"])
def test_its_spelling_does_not_hide_it(tmp_path: Path, spelling: str) -> None:
    assert "model may not include" in faults(
        tmp_path, "src/model/grid.cpp", "src/io/text.hpp", spelling
    )


@pytest.mark.parametrize(
    ("file", "header"),
    [
        ("src/engine/solve/solve.cpp", "src/engine/classic/kernel.hpp"),
        ("src/engine/search/search.cpp", "src/engine/sat/formula.hpp"),
        ("src/logic/rate.cpp", "include/nonagrid/solve.hpp"),
        ("bindings/c/one.cpp", "src/api/operation.hpp"),
    ],
)
def test_an_include_in_order_passes(tmp_path: Path, file: str, header: str) -> None:
    assert faults(tmp_path, file, header) == ""


@pytest.mark.parametrize("file", ["src/extras/new.cpp", "include/nonagrid/new.hpp"])
def test_a_file_must_be_in_a_layer(tmp_path: Path, file: str) -> None:
    assert "is in no layer" in faults(tmp_path, file, "src/support/random.hpp")
