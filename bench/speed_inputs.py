"""The tables that speed.py runs on: public sets, and larger ones made from them."""

from collections.abc import Sequence
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def read_set(path: Path) -> tuple[pd.DataFrame, "pd.Series[str]"]:
    """The values, samples in rows, and the classes."""
    table = pd.read_csv(path, index_col=0)
    classes = table.pop("class")
    return table, classes


def write_csv(path: Path, values: Floats, classes: list[str], genes: Sequence[str] = ()) -> Path:
    names = genes or [f"g{gene}" for gene in range(values.shape[1])]
    header = ",".join(["sample,class", *names])
    leads = np.array([[f"s{i}", label] for i, label in enumerate(classes)], dtype=object)
    formats = ["%s", "%s"] + ["%.6g"] * values.shape[1]
    np.savetxt(path, np.hstack([leads, values]), formats, ",", header=header, comments="")
    return path


def write_h5ad(path: Path, values: Floats, classes: list[str]) -> Path:
    samples = pd.DataFrame({"class": classes}, index=[f"s{i}" for i in range(len(classes))])
    genes = pd.DataFrame(index=[f"g{gene}" for gene in range(values.shape[1])])
    anndata.AnnData(values, samples, genes).write_h5ad(path)
    return path


def log_cpm(counts: Path) -> tuple[Floats, list[str]]:
    table, classes = read_set(counts)
    values = table.to_numpy(float)
    scaled = np.log2(values / values.sum(axis=1, keepdims=True) * 1e6 + 1)
    return scaled.astype(np.float32), list(classes)


class Population:
    """Draws samples with a real set's class means and, mostly, its covariance within classes."""

    NOISE = 0.2  # The share of each gene's variance that is its own, which gives full rank.

    def __init__(self, path: Path) -> None:
        table, classes = read_set(path)
        values = table.to_numpy(np.float32)
        self.codes, self.labels = pd.factorize(classes)
        self.means = np.stack([values[self.codes == code].mean(axis=0) for code in (0, 1)])
        self.residuals = values - self.means[self.codes]

    def draw(self, samples: int, genes: int) -> tuple[Floats, list[str]]:
        """Genes beyond the real ones repeat them, with draws of their own."""
        random = np.random.default_rng(0)
        codes = random.permutation(np.resize(self.codes, samples))
        real_samples, real_genes = self.residuals.shape
        shared = self.residuals * ((1 - self.NOISE) / real_samples) ** 0.5
        own = self.residuals.std(axis=0) * self.NOISE**0.5
        values = random.standard_normal((samples, genes), np.float32)
        for first in range(0, genes, real_genes):
            block = values[:, first : first + real_genes]
            width = block.shape[1]
            block *= own[:width]
            block += random.standard_normal((samples, real_samples), np.float32) @ shared[:, :width]
            block += self.means[codes, :width]
        return values, list(self.labels[codes])
