"""Speed and peak memory of reading tables, and the speed of pandas on the same files.

    cmake --preset release -DSVMRCE_BENCH=ON && cmake --build build/release --target time_reading
    python bench/reading.py

Times are CPU seconds from the file to the ordered data set, the best of three. With SVMRCE_DATA
set, public sets are timed too. The made files take about 1.5 GB of temporary space.
"""

import argparse
import gzip
import os
import subprocess
import tempfile
import time
from pathlib import Path

import pandas as pd
from made_files import FORMATS, GENES, SAMPLES, rows, write_lines
from speed import SPEED_SETS

MB = 1e6


def time_reading(program: Path, path: Path) -> tuple[float, float, float]:
    """Seconds, and the megabytes of the peak and of the matrix."""
    command = ["/usr/bin/time", "--format=%M", str(program), str(path)]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(3)]
    seconds = min(float(run.stdout.split()[0]) for run in runs)
    return seconds, int(runs[0].stderr) * 1024 / MB, int(runs[0].stdout.split()[1]) / MB


def report(program: Path, title: str, path: Path) -> float:
    seconds, peak, matrix = time_reading(program, path)
    size = sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path]))
    if path.suffix == ".gz":
        size = len(gzip.decompress(path.read_bytes()))
    rate = "" if path.suffix in (".xlsx", ".table", ".h5ad") else f"{size / MB / seconds:.0f}"
    cells = [title, f"{size / MB:.1f}", f"{seconds:.3f}", rate, f"{peak:.0f}"]
    print("|", " | ".join(cells), f"| {3 * matrix + 100:.0f} |", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/release/time_reading"))
    parser.add_argument("--skip-pandas", action="store_true", help="it takes about a minute")
    options = parser.parse_args()

    print("| File | MB | Seconds | MB/s | Peak MB | 3 x matrix + 100 MB |\n" + "|---" * 6 + "|")
    if "SVMRCE_DATA" in os.environ:
        for name in SPEED_SETS:
            path = Path(os.environ["SVMRCE_DATA"], "sets", f"{name}.csv.gz")
            report(options.program, f"`{name}`, gzipped", path)
    with tempfile.TemporaryDirectory() as folder:
        for samples in (SAMPLES, 10 * SAMPLES):
            for lines in ("samples", "genes"):
                path = write_lines(Path(folder, "table.csv"), rows(samples, lines == "genes"), ",")
                report(options.program, f"CSV, {samples:,} x {GENES:,}, {lines} in rows", path)
        seconds = {
            title: report(options.program, title, write(Path(folder, name)))
            for title, (name, write) in FORMATS.items()
        }
        path, ours = Path(folder, FORMATS["Workbook"][0]), seconds["Workbook"]
        if not options.skip_pandas:
            start = time.process_time()
            pd.read_excel(path, index_col=0, engine="openpyxl")
            theirs = time.process_time() - start
            print(f"\npandas with openpyxl: {theirs:.1f} s, {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    main()
