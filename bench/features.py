#!/usr/bin/env python3
"""Time each feature through the command, Python and the web page, and print a Markdown table.

    SVMRCE_DATA=folder PYTHONPATH=build/release/python bench/features.py [WORD ...]

Times are wall seconds on one thread, from the file to the written result: the least of up to nine
runs, with the interfaces taking turns. Words pick the rows whose titles hold one of them.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import made_files
import numpy as np
import pandas as pd
from interfaces import CommandLine, Interface, Options, Python, WebPage, serving
from speed import ROOT, execute, print_table
from speed_inputs import Population, write_csv

PROGRAM = ROOT / "build/release/svmrce"
METHODS = "rce ec groups network ife consensus ttest rfe ig mrmr imrelief slimpls osfs smkl"
REAL_FILES = {
    "CSV": "counts/featurecounts/featCounts_S_cere_20200331.csv",
    "CSV, gzipped": "../sets/chowdary_breast_colon.csv.gz",
    "GEO DataSet": "geo/GDS507.soft.gz",
    "GEO series": "geo/GSE14520-GPL571_series_matrix.txt.gz",
    "GCT": "gct/all_aml_train.gct.gz",
    "ARFF": "arff/04_DLBCL.arff.gz",
    "HTSeq files": "counts/htseq-sartools",
    "AnnData": "h5ad/10x_pbmc68k_reduced.h5ad",
    "KNIME": "knime/PRAD_miRNA.table",
    "Workbook": "xlsx/notterman_colon.xlsx",
}
MOST_RUNS = 9
SECONDS_FOR_REPEATS = 7
ONE_THREAD: Options = {"threads": "1"}

Job = Callable[[Interface], None]


class Cohort(NamedTuple):
    table: Path
    with_gaps: Path
    splits: int


class Row(NamedTuple):
    title: str
    jobs: list[Job]  # On the small input, and on the large.


def cohorts(sets: Path, scratch: Path) -> list[Cohort]:
    small = sets / "tcga_stad_paired.csv.gz"
    source = sets / "tcga_prad_paired.csv.gz"
    values, classes = Population(source).draw(500, 20_000)
    real = list(pd.read_csv(source, nrows=0).columns[2:])
    genes = real + [f"made{gene}" for gene in range(len(real), values.shape[1])]
    large = write_csv(scratch / "large.csv", values, classes, genes)
    values[np.random.default_rng(0).random(values.shape) < 0.001] = np.nan
    gaps = write_csv(scratch / "gaps.csv", values, classes, genes)
    return [Cohort(small, small, 100), Cohort(large, gaps, 10)]


def study_rows(inputs: list[Cohort], formats: Path) -> Iterator[Row]:
    knowledge: dict[str, Options] = {
        "groups": {"groups": formats / "genesets/ReactomePathways.gmt.gz"},
        "network": {"network": formats / "network/BioPlex.sif.gz"},
    }

    def row(command: str, name: str, value: str, slow: bool = False) -> Row:
        def job(cohort: Cohort) -> Job:
            splits = cohort.splits // 10 if slow else cohort.splits
            options = ONE_THREAD | {name: value, "iterations": str(splits)}
            table = cohort.with_gaps if name == "impute" else cohort.table
            return lambda way: way.study(command, table, options | knowledge.get(value, {}))

        words = f"{command} --{name} {value}".removeprefix("run ").removesuffix(" true")
        return Row(f"`{words}`{' †' if slow else ''}", [job(cohort) for cohort in inputs])

    yield from (row("run", "method", method) for method in METHODS.split())
    yield from (row("run", "learner", learner) for learner in ("logistic", "lda", "rbf"))
    yield from (row("run", "learner", learner, slow=True) for learner in ("forest", "vote"))
    yield row("run", "impute", "median")
    yield row("run", "impute", "lls", slow=True)
    yield row("run", "normalize", "mad")
    yield row("run", "panel", "auto")
    yield row("run", "combine", "true")
    yield from (row("tune", mode, "true") for mode in ("presets", "sweep"))
    yield row("tune", "search", "true", slow=True)


def output_rows(inputs: list[Cohort], scratch: Path) -> Iterator[Row]:
    def report(cohort: Cohort) -> Job:
        options = ONE_THREAD | {"method": "ttest", "iterations": "1"}
        return lambda way: way.study("run", cohort.table, options)

    def predict(cohort: Cohort) -> Job:
        out = scratch / f"model-{cohort.splits}"
        execute([PROGRAM, "run", cohort.table, "--out", out, "--iterations", 5])
        return lambda way: way.predict(out / "model.json", cohort.table, ONE_THREAD)

    def default(cohort: Cohort) -> Job:
        return lambda way: way.study("run", cohort.table, ONE_THREAD)

    yield Row("Default run, 100 splits of both", [default(cohort) for cohort in inputs])
    yield Row("Report: one split of `ttest`", [report(cohort) for cohort in inputs])
    yield Row("`predict`", [predict(cohort) for cohort in inputs])


def reader_rows(formats: Path, scratch: Path, wanted: Callable[[str], bool]) -> Iterator[Row]:
    def job(path: Path) -> Job:
        return lambda way: way.read(path, ONE_THREAD)

    for name, (made, write) in made_files.FORMATS.items():
        if name in REAL_FILES and wanted(title := f"Reading: {name}"):
            yield Row(title, [job(formats / REAL_FILES[name]), job(write(scratch / made))])


def least_seconds(job: Job, ways: Sequence[Interface], page: WebPage) -> list[float]:
    runs: list[list[float]] = []
    while len(runs) < MOST_RUNS and sum(map(sum, runs)) < SECONDS_FOR_REPEATS:
        runs.append([])
        for way in ways:
            start = time.perf_counter()
            job(way)
            runs[-1].append(time.perf_counter() - start)
        page.tidy()
    return [min(times) for times in zip(*runs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*")
    words = parser.parse_args().words
    data = Path(os.environ["SVMRCE_DATA"]).resolve()

    def wanted(title: str) -> bool:
        return not words or any(word in title for word in words)

    with tempfile.TemporaryDirectory() as folder, serving(PROGRAM, Path(folder, "web")) as page:
        scratch = Path(folder)
        out = scratch / "out"
        ways: list[Interface] = [CommandLine(PROGRAM, out), Python(out), page]
        inputs = cohorts(data / "sets", scratch)

        def cells(row: Row) -> list[str]:
            line = [row.title]
            for job in row.jobs:
                command, *others = least_seconds(job, ways, page)
                line += [f"{command:.2f}", *(f"{time / command - 1:+.0%}" for time in others)]
            return line

        rows = [*study_rows(inputs, data / "formats"), *output_rows(inputs, scratch)]
        rows += reader_rows(data / "formats", scratch, wanted)
        header = ["Feature", "Small (s)", "Python", "Page", "Large (s)", "Python", "Page"]
        print_table(header, (cells(row) for row in rows if wanted(row.title)))


if __name__ == "__main__":
    main()
