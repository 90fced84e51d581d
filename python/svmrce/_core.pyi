from collections.abc import Callable, Mapping, Sequence
from os import PathLike

import numpy as np
from numpy.typing import NDArray

_Path = str | PathLike[str]
_Columns = Sequence[tuple[str, Sequence[str]]]

class InputError(ValueError): ...

def version() -> str: ...
def build_identity() -> str: ...
def instruction_set() -> str: ...
def limit_instruction_set(name: str) -> None: ...

class Execution:
    def __init__(self, threads: int, /) -> None: ...
    def run(self, work: Callable[[], None], /) -> None: ...
    def cancel(self) -> None: ...

def throw_if_cancelled() -> None: ...

class Option:
    name: str
    help: str
    section: str
    kind: str
    choices: list[str]
    default: str

def options_of(command: str, /) -> list[Option]: ...

class Request:
    threads: int
    genes_in_rows: bool
    def __init__(self, command: str, options: Mapping[str, str], /) -> None: ...

class Sheet:
    name: str
    columns: list[str]
    rows: list[list[str | float]]

class SampleSheet:
    def __init__(self, source: str, columns: Sequence[Sequence[str]], /) -> None: ...

def read_sample_sheet(request: Request, /) -> SampleSheet: ...

class Table:
    source: str
    samples: list[str]
    features: list[str]
    symbols: list[str]
    notes: list[str]
    values: NDArray[np.float32]
    annotations: list[tuple[str, list[str]]]
    def __init__(self, other: Table, /) -> None: ...
    def classes_and_patients(self, request: Request, /) -> tuple[list[str], list[str]]: ...
    def join(self, sheet: SampleSheet, /) -> None: ...
    def annotate(self, name: str, values: Sequence[str], /) -> None: ...
    def finish(self, request: Request, /) -> None: ...

def read_table(path: _Path, request: Request, /) -> Table: ...
def table_of_matrix(
    source: str,
    values: NDArray[np.float32],
    samples: Sequence[str],
    features: Sequence[str],
    of_samples: _Columns,
    of_features: _Columns,
    /,
) -> Table: ...
def table_of_frame(
    source: str,
    header: Sequence[str],
    texts: Mapping[int, Sequence[str]],
    numbers: NDArray[np.float64],
    request: Request,
    sheets: Sequence[SampleSheet],
    /,
) -> Table: ...

class Assignment:
    tasks: list[int]
    def packed_data(self) -> bytes: ...
    def deliver(self, packed_results: bytes, /) -> None: ...

def run_job(
    request: Request,
    paths: Sequence[_Path],
    tables: Sequence[Table],
    out: _Path | None,
    force: bool,
    listener: object,
    fit_elsewhere: Callable[[Assignment], None] | None,
) -> None: ...
def save_folder(path: _Path, files: Sequence[tuple[str, bytes]], force: bool, /) -> None: ...

class Plan:
    def __init__(self, request: Request, packed_data: bytes, /) -> None: ...
    def fit(self, tasks: Sequence[int], /) -> bytes: ...

class Prediction:
    sheet: Sheet
    notes: list[str]
    json: str

class Model:
    positive: str
    negative: str
    threshold: float
    features: list[str]
    panel: list[str]
    json: str
    def predict_file(self, path: _Path, request: Request, /) -> Prediction: ...
    def predict(self, table: Table, request: Request, /) -> Prediction: ...

def parse_model(text: str, source: str, /) -> Model: ...
def read_model(path: _Path, /) -> Model: ...

class SingleFit:
    model: Model
    gene_of_column: list[int]
    ranking: list[int]
    notes: list[str]

def fit_single(table: Table, request: Request, calibrated: bool, /) -> SingleFit: ...
