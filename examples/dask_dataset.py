"""Generate and rate a data set on a Dask cluster, and write it as Parquet.

    python examples/dask_dataset.py puzzles.parquet -n 1000000 --seed 1

Puzzle K depends only on K and the seed. So the data is the same however it is divided, and a
partition that is lost with its worker is simply made again.
"""

import argparse
import os
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
from distributed import Client, LocalCluster

import nonagrid


def make_rows(ids: range, seed: int) -> pd.DataFrame:
    """These puzzles of the seed, with their solutions and ratings."""
    # One thread, since Dask runs a partition on each core.
    made = nonagrid.generate_many(len(ids), seed=seed, start=ids.start, threads=1)
    ratings = nonagrid.rate_many(made.puzzles, threads=1)
    rows = made.to_pandas().drop(columns="status").join(ratings.to_pandas().drop(columns="status"))
    return rows.set_axis(pd.Index(list(ids), name="id"))


def write_dataset(folder: Path, count: int, seed: int, partition_size: int) -> None:
    """Write a file for each partition into a new folder, which every worker must reach."""
    ids = range(count)
    partitions = [ids[first : first + partition_size] for first in ids[::partition_size]]
    table = dd.from_map(make_rows, partitions, seed=seed, meta=make_rows(range(1), seed).head(0))
    folder.mkdir(parents=True)
    table.to_parquet(folder.resolve())


def local_cluster(workers: int) -> LocalCluster:
    """Worker processes that only this machine can reach."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Generate and rate a data set with Dask.")
    parser.add_argument("folder", type=Path, help="must not exist yet")
    parser.add_argument("-n", "--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--partition-size", type=int, default=10_000)
    parser.add_argument("--scheduler", help="its address (default: start a cluster here)")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="of such a cluster")
    options = parser.parse_args()
    if options.folder.exists():
        parser.error(f"{options.folder} already exists")
    if min(options.count, options.partition_size) < 1:
        parser.error("the count and the partition size must be at least 1")
    with Client(options.scheduler or local_cluster(options.workers)):
        write_dataset(options.folder, options.count, options.seed, options.partition_size)


if __name__ == "__main__":
    main()
