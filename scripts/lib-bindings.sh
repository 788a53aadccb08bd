# Shared by test-bindings and test-installs, after lib.sh.
# shellcheck shell=bash disable=SC2154

# Sets $python to an interpreter with the tools that build and test the module: $PYTHON if that is
# set, else one that it installs from conda-forge.
need_python_tools() {
  local tools=${XDG_CACHE_HOME:-$HOME/.cache}/nonagrid/python conda
  python=${PYTHON:-$tools/bin/python}
  [[ -n ${PYTHON:-} || -x $python ]] && return
  conda=$(command -v micromamba mamba conda | head -1) || true
  if [[ -z $conda ]]; then
    say "needs micromamba, mamba or conda; or set PYTHON, as docs/python.md describes"
    exit 2
  fi
  say "installing Python and its tools from conda-forge into $tools"
  "$conda" create -qy -p "$tools" -c conda-forge python=3.12 pip python-build nanobind=2 \
    scikit-build-core numpy pandas pyarrow dask-core distributed pytest ruff mypy >&2
}

# has_licences FILE...: fails unless the files hold the whole of our licence and of each library's.
has_licences() {
  local notices licence
  notices=$(cat "$@")
  for licence in "$root"/LICENSE "$root"/licences/*.txt; do
    [[ $notices == *"$(cat "$licence")"* ]] || { say "$1 lacks the text of $licence" && return 1; }
  done
}

# solves COMMAND...: fails unless the command, given AI Escargot, prints its solution.
solves() {
  local puzzle=1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..
  local solution=162857493534129678789643521475312986913586742628794135356478219241935867897261354
  local output
  output=$("$@" "$puzzle")
  [[ $output == *$solution* ]] && return
  say "$1 printed '$output' instead of the solution"
  return 1
}
