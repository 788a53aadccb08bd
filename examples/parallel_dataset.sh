#!/usr/bin/env bash
# Generates and rates a data set with GNU parallel, and writes it in order as JSON Lines. Further
# arguments go to parallel, such as --sshloginfile hosts.txt.
#   examples/parallel_dataset.sh COUNT PUZZLES_PER_JOB SEED [OPTION...] > puzzles.jsonl
set -euo pipefail
count=$((10#$1)) size=$((10#$2)) seed=$3
[[ $seed =~ ^[0-9]+$ ]] || { echo "the seed must be a whole number" >&2 && exit 2; }

for ((start = 0; start < count; start += size)); do
  echo "$start $((count - start < size ? count - start : size))"
done | parallel --keep-order --halt now,fail=1 --colsep ' ' "${@:4}" \
  "set -o pipefail; nonagrid generate -j 1 --seed $seed --start {1} -n {2} |" \
  "nonagrid rate -j 1 --format json"
