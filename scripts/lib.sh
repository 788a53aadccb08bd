# Shared by the scripts in this folder. Everything it prints goes to standard error.
# shellcheck shell=bash disable=SC2120

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "nonagrid: $*" >&2; }

# Scripts may run side by side, and apt does not wait for its own lock.
apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  flock "$root/scripts/lib.sh" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get "$@" \
    >&2 </dev/null
}

# Installs those of the named Debian packages that are missing. On other systems it does nothing.
need_debian() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "installing with apt-get: ${missing[*]}"
  apt_get update -qq
  apt_get install -y -qq --no-install-recommends "${missing[@]}"
}

need_build_tools() {
  need_debian g++ cmake make libcli11-dev libfmt-dev nlohmann-json3-dev libpugixml-dev \
    libcadical-dev libhpdf-dev zlib1g-dev libminizip-dev libzstd-dev libbz2-dev "$@"
}

need_test_tools() {
  need_build_tools ninja-build libgtest-dev libgmock-dev poppler-utils zip zstd bzip2 "$@"
}

cores() { getconf _NPROCESSORS_ONLN; }

# configure FOLDER [CMAKE OPTION...]: with the tests and benchmarks, and warnings as errors.
configure() {
  cmake -S "$root" -G Ninja -B "$@" -DNONAGRID_DEVELOP=ON -DCMAKE_UNITY_BUILD=ON \
    --log-level=WARNING >&2
}

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" -j "$(cores)" --target "${@:-all}" >&2 </dev/null
}
