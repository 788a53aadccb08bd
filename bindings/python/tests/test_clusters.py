import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dask_dataset
import pandas as pd
from distributed import Client

import nonagrid as ng

EXAMPLES = Path(dask_dataset.__file__).parent
COUNT = 3010
SEED = 11


def test_dask_equals_a_single_run_also_when_a_worker_is_killed(tmp_path):
    made = ng.generate_many(COUNT, seed=SEED)
    ratings = ng.rate_many(made.puzzles)

    def assert_complete(folder):
        table = pd.read_parquet(folder).sort_index()
        assert list(table.index) == list(range(COUNT))
        assert list(table.puzzle) == made.puzzles.lines()
        assert list(table.solution) == made.solutions.lines()
        assert list(table.er) == list(ratings.er)

    with dask_dataset.local_cluster(workers=2) as cluster, Client(cluster) as client:
        dask_dataset.write_dataset(tmp_path / "calm", COUNT, SEED, partition_size=1000)
        assert_complete(tmp_path / "calm")

        folder = tmp_path / "rough"
        worker = next(iter(client.run(os.getpid).values()))
        with ThreadPoolExecutor() as background:
            writing = background.submit(dask_dataset.write_dataset, folder, COUNT, SEED, 50)
            while not writing.done() and not any(folder.glob("*")):
                time.sleep(0.002)
            os.kill(worker, signal.SIGKILL)
            written_before = len(list(folder.glob("*")))
            writing.result()
        assert 0 < written_before < len(list(folder.glob("*")))
        assert_complete(folder)


def test_gnu_parallel_equals_a_single_run():
    single = f"nonagrid generate -n 250 --seed {SEED} | nonagrid rate --format json"
    divided = [EXAMPLES / "parallel_dataset.sh", "250", "60", str(SEED)]
    output = subprocess.check_output(divided)
    assert output.count(b"\n") == 250
    assert output == subprocess.check_output(single, shell=True)
