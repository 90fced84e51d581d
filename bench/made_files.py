"""A large table in each format that svmrce reads."""

import gzip
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

import anndata
import numpy as np
import openpyxl
import pandas as pd
from scipy.sparse import csr_matrix

SAMPLES, GENES = 180, 55_000


def rows(samples: int, genes_in_rows: bool) -> Iterator[list[str]]:
    """Log-scale values of six digits, drawn from a pool so that large files are quick to make."""
    random = np.random.default_rng(0)
    pool = np.array([f"{value:.6g}" for value in random.normal(8, 2, 100_000)], dtype=object)
    names = [f"s{i}" for i in range(samples)]
    classes = ["case" if i % 2 else "control" for i in range(samples)]
    genes = [f"ENSG{i:011}" for i in random.permutation(GENES)]
    if genes_in_rows:
        yield ["gene", *names]
        yield ["class", *classes]
        yield from ([gene, *random.choice(pool, samples)] for gene in genes)
    else:
        yield ["sample", "class", *genes]
        for name, label in zip(names, classes, strict=True):
            yield [name, label, *random.choice(pool, GENES)]


def write_lines(path: Path, lines: Iterable[list[str]], separator: str, head: str = "") -> Path:
    with path.open("w") as file:
        file.write(head)
        file.writelines(separator.join(line) + "\n" for line in lines)
    return path


def write_gzipped(path: Path) -> Path:
    text = "".join(",".join(row) + "\n" for row in rows(SAMPLES, genes_in_rows=True))
    path.write_bytes(gzip.compress(text.encode(), compresslevel=6))
    return path


def write_soft(path: Path) -> Path:
    names, classes, *genes = rows(SAMPLES, genes_in_rows=True)
    head = "^DATASET = GDS1\n"
    for name, label in zip(names[1:], classes[1:], strict=True):
        head += f"^SUBSET = {name}\n!subset_description = {label}\n!subset_sample_id = {name}\n"
        head += "!subset_type = disease state\n"
    table = ([row[0], *row] for row in [names, *genes])
    lines = chain([["!dataset_table_begin"]], table, [["!dataset_table_end"]])
    return write_lines(path, lines, "\t", head)


def write_series(path: Path) -> Path:
    names, classes, *genes = rows(SAMPLES, genes_in_rows=True)
    head = [
        ["!Series_title", "made"],
        ["!Sample_geo_accession", *names[1:]],
        ["!Sample_characteristics_ch1", *(f"disease state: {label}" for label in classes[1:])],
        ["!series_matrix_table_begin"],
        ["ID_REF", *names[1:]],
    ]
    return write_lines(path, chain(head, genes, [["!series_matrix_table_end"]]), "\t")


def write_gct(path: Path) -> Path:
    names, classes, *genes = rows(SAMPLES, genes_in_rows=True)
    header = ["Name", "Description", *map("_".join, zip(classes[1:], names[1:], strict=True))]
    lines = chain([header], ([row[0], *row] for row in genes))
    return write_lines(path, lines, "\t", f"#1.2\n{GENES}\t{SAMPLES}\n")


def write_arff(path: Path) -> Path:
    header, *samples = rows(SAMPLES, genes_in_rows=False)
    head = "@relation made\n" + "".join(f"@attribute {gene} numeric\n" for gene in header[2:])
    head += "@attribute class {case,control}\n@data\n"
    return write_lines(path, ([*row[2:], row[1]] for row in samples), ",", head)


def write_count_files(folder: Path) -> Path:
    folder.mkdir()
    header, *samples = rows(SAMPLES, genes_in_rows=False)
    for name, label, *values in samples:
        counts = (2 ** np.array(values, float)).astype(int).astype(str)
        lines = map(list, zip(header[2:], counts, strict=True))
        write_lines(folder / f"{label}_{name}.htseq.txt", lines, "\t")
    return folder


def write_anndata(path: Path, sparse: bool) -> Path:
    header, *samples = rows(SAMPLES, genes_in_rows=False)
    values = np.array([row[2:] for row in samples], np.float32)
    anndata.AnnData(
        csr_matrix(values * (values > 10)) if sparse else values,
        obs=pd.DataFrame({"class": [row[1] for row in samples]}, [row[0] for row in samples]),
        var=pd.DataFrame(index=header[2:]),
    ).write_h5ad(path, compression="gzip" if sparse else None)
    return path


def write_knime(path: Path) -> Path:
    """With numbers stored as text, as in the tables of the original workflow."""

    def block(text: str, cell_type: bytes) -> bytes:
        payload = cell_type + len(text).to_bytes(2, "big") + text.encode()
        return payload.replace(b"b", b"bb").replace(b"a", b"ba") + b"a"

    def config(key: str, inner: str) -> str:
        return f'<config key="{key}">{inner}</config>'

    def entry(key: str, value: object) -> str:
        return f'<entry key="{key}" value="{value}"/>'

    header, *samples = rows(SAMPLES, genes_in_rows=False)
    spec = entry("number_columns", len(header) - 1) + "".join(
        config(f"column_spec_{i}", entry("column_name", name)) for i, name in enumerate(header[1:])
    )
    classes = config("table.datacell.classes", config("element_0", entry("class", "StringCell")))
    data = b"".join(
        block(name, b"") + b"".join(block(cell, b"\x82") for cell in cells) + b"\x83"
        for name, *cells in samples
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as table:
        table.writestr("spec.xml", config("root", config("table.spec", spec)))
        meta = config("table.meta.internal", entry("table.size", SAMPLES) + classes)
        table.writestr("meta.xml", config("root", meta))
        table.writestr("data.bin", gzip.compress(data, compresslevel=1))
    return path


def write_workbook(path: Path) -> Path:
    """Fills an empty workbook's sheet with XML as Excel writes it; openpyxl would take minutes."""
    empty, sheet_part = path.with_name("empty.xlsx"), "xl/worksheets/sheet1.xml"
    openpyxl.Workbook().save(empty)
    letters = [openpyxl.utils.get_column_letter(i + 1) for i in range(SAMPLES + 1)]
    with (
        zipfile.ZipFile(empty) as source,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
    ):
        for part in set(source.namelist()) - {sheet_part}:
            book.writestr(part, source.read(part))
        head = source.read(sheet_part).partition(b"<dimension")[0]
        with book.open(sheet_part, "w") as sheet:
            sheet.write(head + b"<sheetData>")
            for number, row in enumerate(rows(SAMPLES, genes_in_rows=True), 1):
                cells = "".join(
                    f'<c r="{letter}{number}" t="inlineStr"><is><t>{text}</t></is></c>'
                    if text[0].isalpha()
                    else f'<c r="{letter}{number}"><v>{text}</v></c>'
                    for letter, text in zip(letters, row, strict=True)
                )
                sheet.write(f'<row r="{number}">{cells}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")
    return path


FORMATS: dict[str, tuple[str, Callable[[Path], Path]]] = {
    "CSV": ("table.csv", lambda path: write_lines(path, rows(SAMPLES, genes_in_rows=True), ",")),
    "CSV, gzipped": ("table.csv.gz", write_gzipped),
    "GEO DataSet": ("table.soft", write_soft),
    "GEO series": ("series.txt", write_series),
    "GCT": ("table.gct", write_gct),
    "ARFF": ("table.arff", write_arff),
    "HTSeq files": ("counts", write_count_files),
    "AnnData": ("dense.h5ad", lambda path: write_anndata(path, sparse=False)),
    "AnnData, sparse and gzipped": ("sparse.h5ad", lambda path: write_anndata(path, sparse=True)),
    "KNIME": ("table.table", write_knime),
    "Workbook": ("table.xlsx", write_workbook),
}
