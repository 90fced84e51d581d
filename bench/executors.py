"""Times one fit on threads, and one study on threads, a process pool and a local Dask cluster.

Usage: executors.py [--permutations N] [--workers N] [TABLE]
"""

import argparse
import os
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import psutil
from distributed import Client
from speed_inputs import Population

import svmrce

EXAMPLE = Path(__file__).resolve().parents[1] / "data/example/all_bcrabl.csv.gz"
IDLE_SECONDS = 8


def cpu_seconds() -> float:
    """Of this process, which holds Dask's scheduler, and of its workers."""
    own = psutil.Process()
    return sum(sum(process.cpu_times()[:2]) for process in [own, *own.children(recursive=True)])


def measure(data: svmrce.Data, **options: Any) -> tuple[float, float, dict[str, bytes]]:
    wall, cpu = time.perf_counter(), cpu_seconds()
    files = svmrce.run(data, **options).files
    return time.perf_counter() - wall, cpu_seconds() - cpu, files


def single_fit(threads: int) -> float:
    """The least seconds of several fits to 500 samples of 20,000 genes, drawn like the example."""
    values, classes = Population(EXAMPLE).draw(500, 20_000)
    selector = svmrce.RCESelector(threads=threads)
    return min(timeit.repeat(lambda: selector.fit(values, classes), number=1, repeat=7))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", default=EXAMPLE)
    parser.add_argument("--permutations", type=int, default=50)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    data = svmrce.read(arguments.table)
    study = {"permutations": arguments.permutations, "threads": arguments.workers}

    one, many = single_fit(1), single_fit(arguments.workers)
    print(f"One fit: {one:.3f} s on one thread, {many:.3f} s on {arguments.workers}.")

    runs = {"threads": measure(data, **study)}
    with ProcessPoolExecutor(arguments.workers) as pool:
        runs["process pool"] = measure(data, executor=pool, **study)
    layout = {"n_workers": arguments.workers, "threads_per_worker": 1, "dashboard_address": None}
    with Client(**layout) as client:  # type: ignore[no-untyped-call]
        svmrce.run(data, executor=client, iterations=2 * arguments.workers)  # Imports the package.
        runs["Dask"] = measure(data, executor=client, **study)
        before = cpu_seconds()
        time.sleep(IDLE_SECONDS)
        print(
            f"An idle Dask cluster takes {(cpu_seconds() - before) / IDLE_SECONDS:.1%} of a core."
        )

    base_wall, base_cpu, base_files = runs["threads"]
    for name, (wall, cpu, files) in runs.items():
        print(
            f"{name:13} wall {wall:6.1f} s ({wall / base_wall - 1:+.1%})  "
            f"CPU {cpu:6.1f} s ({cpu / base_cpu - 1:+.1%})  same bytes: {files == base_files}"
        )


if __name__ == "__main__":
    main()
