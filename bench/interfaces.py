"""Time every feature through the command, C++, C and Python, on one puzzle and on many.

    python bench/interfaces.py BUILD_FOLDER [--puzzles FILE] [FEATURE...]

The build folder needs the targets nonagrid and bench_interfaces. Times are microseconds a puzzle
on one thread, the least of seven rounds. "One" goes from a string, and for the command is a whole
process. "Many" goes from an array, or for the command a file; C++ and C reuse the memory for their
results, and Python makes new arrays.
"""

import argparse
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import nonagrid

ROUNDS = 7
MOST_SINGLES = 20_000
# So many of each that a round takes some tens of milliseconds.
COUNTS = {
    "solve": 200_000,
    "count": 200_000,
    "check": 100_000,
    "rate": 500,
    "explain": 100,
    "hint": 2_000,
    "generate": 2_000,
    "minimize": 2_000,
    "canonical": 5_000,
    "shuffle": 100_000,
}


def least_time(work: Callable[[], object], count: int) -> float:
    def timed() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(timed() for _ in range(ROUNDS)) / count


def time_python(feature: str, lines: list[str]) -> tuple[float, float, float]:
    """An array, a list of strings, and one string at a time."""
    one, many = getattr(nonagrid, feature), getattr(nonagrid, feature + "_many")
    singles = lines[:MOST_SINGLES]

    def each() -> None:
        if feature == "generate":
            for index in range(len(singles)):
                one(seed=0, index=index)
        else:
            for line in singles:
                one(line)

    def time_many(puzzles: Any) -> float:
        if feature == "generate":
            return least_time(lambda: many(len(puzzles), seed=0, threads=1), len(lines))
        return least_time(lambda: many(puzzles, threads=1), len(lines))

    return time_many(nonagrid.Grids(lines).array), time_many(lines), least_time(each, len(singles))


def time_command(command: Path, feature: str, file: Path, lines: list[str]) -> tuple[float, float]:
    def run(inputs: list[str], count: int) -> float:
        words = [str(command), feature, "-j", "1"]
        words += ["--seed", "0", "-n", str(count)] if feature == "generate" else inputs
        quiet = subprocess.DEVNULL

        def work() -> None:
            if subprocess.run(words, stdout=quiet, stderr=quiet).returncode not in (0, 1):
                raise RuntimeError(f"{words} failed")

        return least_time(work, count)

    return run(lines[:1], 1), run([str(file)], len(lines))


def time_feature(build: Path, feature: str, lines: list[str]) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.txt")
        file.write_text("\n".join(lines) + "\n")
        command_one, command_many = time_command(build / "nonagrid", feature, file, lines)
        with file.open() as text:
            native = subprocess.check_output(
                [build / "bench/bench_interfaces", feature], stdin=text
            )
    cpp_one, c_one, cpp_many, c_many = map(float, native.split())
    array, strings, one = time_python(feature, lines)
    return [command_one, cpp_one, c_one, one, command_many, cpp_many, c_many, array, strings]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time every feature through every interface.")
    parser.add_argument("build", type=Path)
    parser.add_argument("features", nargs="*", default=list(COUNTS), help=", ".join(COUNTS))
    parser.add_argument("--puzzles", type=Path, help="default: random minimal ones")
    options = parser.parse_intermixed_args()
    if options.puzzles:
        puzzles = nonagrid.Grids.read(options.puzzles).array
    else:
        puzzles = nonagrid.generate_many(10_000, seed=1).puzzles.array

    print("| | One: command | C++ | C | Python | Many: command | C++ | C | array | strings |")
    print("|---" + "|--:" * 9 + "|")
    for feature in options.features:
        repeated = np.resize(puzzles, (COUNTS[feature], 81))
        lines = [line for line in nonagrid.shuffle_many(repeated, seed=1).grids.lines() if line]
        times = time_feature(options.build.resolve(), feature, lines)
        cells = (f"{seconds * 1e6:.4g}" if seconds else "" for seconds in times)
        print(f"| `{feature}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
