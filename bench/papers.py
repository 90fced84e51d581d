"""Reruns the experiments of the SVM-RCE-R and SVM-RCE-EC papers through `svmrce compare`.

    SVMRCE_DATA=... python bench/papers.py [--out DIR] [--program build/release/svmrce]

Prints the figures of docs/papers.md, and those of each set. The full results stay in DIR.
"""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

MICROARRAY_SETS = """alon_colon chiaretti_bcrabl chiaretti_relapse golub_leukemia gravier_breast_cgh
    pomeroy_cns_outcome shipp_dlbcl_fl singh_prostate subramanian_p53"""
R_PAPER = "--methods rce,rfe,ig --panel 100 --iterations 100 --test-fraction 0.1"

EC_FIGURES = {
    "liver": "gse14520_liver_paired.csv.gz",
    "mrna": "tcga_*_paired.csv.gz",
    "mirna": "tcga_*_mirna.csv.gz",
}
EC_PAPER = """--methods ec,rce,rfe,mrmr,imrelief,slimpls,osfs,smkl,ig,ttest --folds 10
    --weights R2 --clusters 100 --drop 10% --impute lls --normalize mad --patient-column patient"""


def compare(program: str, inputs: Iterable[Path], options: str, out: Path) -> None:
    command = [program, "compare", *map(str, inputs), "--out", str(out), "--force", "--quiet"]
    subprocess.run([*command, *options.split()], stdout=subprocess.DEVNULL, check=True)


def collected(out: Path, name: str) -> pd.DataFrame:
    """One result table of every data set under `out`, with a column `set`."""
    tables = [pd.read_csv(p).assign(set=p.parent.name) for p in sorted(out.glob(f"*/{name}.csv"))]
    return pd.concat(tables, ignore_index=True)


def write_pairs(path: Path, folder: Path) -> None:
    """Keeps one tumour and one normal sample of each patient with both, as the EC paper does."""
    name = path.name.removesuffix(".csv.gz")
    samples = pd.read_csv(path.with_name(f"{name}.samples.csv")).sort_values("sample")
    samples = samples.drop_duplicates(["patient", "class"])
    pairs = samples[samples.duplicated("patient", keep=False)]
    table = pairs[["sample", "patient"]].merge(pd.read_csv(path), on="sample")
    table.to_csv(folder / f"{name}.csv", index=False)


def print_table(title: str, table: pd.DataFrame) -> None:
    print(f"\n## {title}\n")
    print("| |", " | ".join(map(str, table.columns)), "|")
    print("|---" * (table.shape[1] + 1) + "|")
    for name, *cells in table.itertuples():
        texts = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells)
        print(f"| `{name}` |", " | ".join(texts), "|")


def by_set(rows: pd.DataFrame, value: str) -> pd.DataFrame:
    return rows.pivot_table(value, "set", "method").reindex(columns=rows["method"].unique())


def report_r_paper(out: Path) -> None:
    rows = collected(out, "comparison")
    accuracies = by_set(rows, "accuracy").assign(least_p_holm=rows.groupby("set")["p_holm"].min())
    print_table("Table 2: accuracy at 100 genes", accuracies)
    metrics = ["sensitivity", "specificity", "accuracy", "auc", "stability"]
    print_table("Table 2: means", rows.groupby("method", sort=False)[metrics].mean())


def report_ec_figure(name: str, out: Path) -> None:
    rows = collected(out, "comparison")
    print_table(f"{name}: mean effectiveness", by_set(rows, "mean_effectiveness"))
    columns = ["mean_effectiveness", "effectiveness_genes", "top_genes_accuracy"]
    print_table(f"{name}: means", rows.groupby("method", sort=False)[columns].mean())
    shared = collected(out, "overlap").query("method == 'ec'")["rce"].mean()
    print(f"\nOf the top 50 genes, `ec` and `rce` share {shared:.0f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/papers"))
    parser.add_argument("--program", default="build/release/svmrce")
    arguments = parser.parse_args()
    sets = Path(os.environ["SVMRCE_DATA"], "sets")
    arguments.out.mkdir(parents=True, exist_ok=True)

    inputs = (sets / f"{name}.csv.gz" for name in MICROARRAY_SETS.split())
    compare(arguments.program, inputs, R_PAPER, arguments.out / "table2")
    report_r_paper(arguments.out / "table2")
    for name, pattern in EC_FIGURES.items():
        with tempfile.TemporaryDirectory() as folder:
            for path in sets.glob(pattern):
                write_pairs(path, Path(folder))
            compare(arguments.program, [Path(folder)], EC_PAPER, arguments.out / name)
        report_ec_figure(name, arguments.out / name)


if __name__ == "__main__":
    main()
