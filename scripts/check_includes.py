#!/usr/bin/env python3
"""Report each #include that goes against the order of the folders: check_includes.py [ROOT]"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A layer may include itself and those on earlier lines. Layers on one line stay apart.
ORDER = [
    ["support"],
    ["batch"],
    ["model"],
    ["constraints"],
    ["engine/simd"],
    ["engine"],  # what the engines share
    ["engine/classic", "engine/general", "engine/textbook"],
    ["engine/solve"],  # the one place that picks an engine
    ["symmetry", "logic", "io", "render"],
    ["generate", "score"],
    ["api"],
    ["cli", "bindings", "web"],
]
RANKS = {layer: rank for rank, layers in enumerate(ORDER) for layer in layers}
# Drawing must not solve, and the textbook solver is a check on the engines.
WITHOUT_ENGINES = {"render", "engine/textbook"}
# A public header belongs to the layer that implements it.
PUBLIC_HEADERS = {
    "support": "budget error version",
    "batch": "chunks parallel pipeline",
    "model": "check digits grid layout level progress puzzle rules",
    "engine/textbook": "trace",
    "engine/solve": "solve",
    "symmetry": "equivalence",
    "logic": "logic step technique",
    "io": "files read stream write",
    "render": "book draw draw_text",
    "generate": "generate",
    "score": "score",
    "api": "api draw_step",
    "bindings": "nonagrid",
}
OWNERS = {name: layer for layer, names in PUBLIC_HEADERS.items() for name in names.split()}


def layer_of(path: Path) -> str | None:
    """The layer of a file, given by its path from the root."""
    top, *rest = path.parts
    if top == "include":
        return OWNERS.get(path.stem)
    if top != "src":
        return top
    if rest[0] == "engine" and len(rest) > 2:
        return f"engine/{rest[1]}" if f"engine/{rest[1]}" in RANKS else "engine/general"
    return rest[0]


def may_include(layer: str, other: str) -> bool:
    if layer == other:
        return True
    if layer in WITHOUT_ENGINES and other.startswith("engine"):
        return False
    return RANKS[other] < RANKS[layer]


def included_by(file: Path, root: Path) -> Iterator[tuple[int, Path]]:
    """The line and the path of each of the project's own files that `file` includes."""
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if match := re.match(r'\s*#\s*include\s*["<](.+?)[">]', line):
            places = (folder / match[1] for folder in (file.parent, root / "src", root / "include"))
            if found := next((place for place in places if place.is_file()), None):
                yield number, found.resolve().relative_to(root)


def faults_in(root: Path) -> Iterator[str]:
    for folder in ("include", "src", "cli", "bindings", "web/bridge"):
        for file in sorted((root / folder).rglob("*.[ch]*")):
            if file.suffix not in (".c", ".cpp", ".h", ".hpp"):
                continue
            path = file.relative_to(root)
            layer = layer_of(path)
            if layer is None or layer not in RANKS:
                yield f"{path}: is in no layer; add it to scripts/check_includes.py"
                continue
            for number, header in included_by(file, root):
                other = layer_of(header)
                if other is not None and other in RANKS and not may_include(layer, other):
                    yield f"{path}:{number}: {layer} may not include {header}, of {other}"


if __name__ == "__main__":
    tree = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    sys.exit("\n".join(faults_in(tree.resolve())) or 0)
