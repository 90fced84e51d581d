"""Paths, arrays, DataFrames and AnnData objects as the core's tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from . import _core
from ._deferred import np, pd
from ._execution import Execution
from ._labels import Labels, label_texts, text_columns
from ._options import is_path, option_texts, with_keyword_hints


def matrix_table(
    values: Any,
    samples: Sequence[str] = (),
    features: Sequence[str] = (),
    of_samples: Sequence[tuple[str, list[str]]] = (),
    of_features: Sequence[tuple[str, list[str]]] = (),
) -> _core.Table:
    dense = values.toarray() if hasattr(values, "toarray") else values
    matrix = np.ascontiguousarray(np.ma.asarray(dense, dtype=np.float32).filled(np.nan))
    if matrix.ndim != 2 or matrix.size == 0:
        raise _core.InputError(
            f"The values must be a matrix of samples by genes, not of the shape {matrix.shape}."
        )
    return _core.table_of_matrix("data", matrix, samples, features, of_samples, of_features)


def _frame_table(
    frame: pd.DataFrame, request: _core.Request, sheets: list[_core.SampleSheet]
) -> _core.Table:
    if isinstance(frame.columns, pd.MultiIndex) or isinstance(frame.index, pd.MultiIndex):
        raise _core.InputError("The DataFrame has a MultiIndex. Keep one level, with droplevel.")
    is_number = np.array([dtype.kind in "iuf" for dtype in frame.dtypes], dtype=bool)
    texts = {int(c) + 1: label_texts(frame.iloc[:, int(c)]) for c in np.flatnonzero(~is_number)}
    texts[0] = label_texts(frame.index)
    numbers = frame.loc[:, is_number].to_numpy(np.float64, na_value=np.nan)
    header = label_texts([frame.index.name, *frame.columns])
    return _core.table_of_frame("data", header, texts, numbers, request, sheets)


def make_table(data: Any, labels: Labels, request: _core.Request) -> _core.Table:
    """Any kind of data, with its labels joined."""
    sheets, by_position = labels.sorted_for(data)
    if labels.path is not None and not is_path(data):
        sheets.insert(0, _core.read_sample_sheet(request))

    if is_path(data):
        table = _core.read_table(data, request)
    elif isinstance(data, Data):
        table = _core.Table(data._table)
    elif hasattr(data, "obs"):
        names = label_texts(data.obs_names), label_texts(data.var_names)
        values = data.X[:] if data.isbacked else data.X
        table = matrix_table(values, *names, text_columns(data.obs), text_columns(data.var))
    elif not isinstance(data, pd.DataFrame):
        table = matrix_table(np.transpose(data) if request.genes_in_rows else data)
    elif isinstance(data.columns, pd.RangeIndex) and not request.genes_in_rows:
        table = matrix_table(data, label_texts(data.index) if sheets else ())
    else:
        taken = [name for name in labels.names if name in data and data[name].dtype.kind in "iuf"]
        table = _frame_table(data.drop(columns=taken), request, sheets)

    for sheet in sheets:
        table.join(sheet)
    for frame in by_position:
        if len(frame) != len(table.values):
            raise _core.InputError(
                f"{table.source} has {len(table.values)} samples with values, but {len(frame)} "
                "labels are given. Give one for each, or a Series indexed by the samples' names."
            )
        for name, cells in text_columns(frame):
            table.annotate(name, cells)
    if not is_path(data):
        table.finish(request)
    return table


class Data:
    """A table as `read` understood it. The studies and `Model.predict` take it in place of a path.

    Its DataFrames are copies: to study changed values, pass those.
    """

    def __init__(self, table: _core.Table, options: Mapping[str, str]) -> None:
        self._table = table
        self._options = dict(options)
        self._samples = pd.Index(table.samples, name="sample")
        classes, patients = table.classes_and_patients(_core.Request("inspect", options))
        #: Each sample's class as the file spells it; None if no column clearly holds the classes.
        self.y = self._series(classes, "class") if classes else None
        #: Each sample's patient, for scikit-learn's `groups`; None if no patient repeats.
        self.patients = self._series(patients, "patient") if patients else None
        self.notes = table.notes

    def _series(self, cells: list[str], name: str) -> pd.Series[Any]:
        return pd.Series([cell or None for cell in cells], index=self._samples, name=name)

    @cached_property
    def X(self) -> pd.DataFrame:
        """Samples by features, on the file's scale."""
        return pd.DataFrame(self._table.values, self._samples, self._table.features, copy=True)

    @cached_property
    def annotations(self) -> pd.DataFrame:
        """All that the file and its sample sheet say of the samples."""
        columns = {name: self._series(cells, name) for name, cells in self._table.annotations}
        return pd.DataFrame(columns, index=self._samples)

    @cached_property
    def symbols(self) -> pd.Series[Any] | None:
        """The gene symbol of each feature, if known."""
        symbols = self._table.symbols
        return pd.Series(symbols, index=self._table.features, name="symbol") if symbols else None

    def __repr__(self) -> str:
        samples, features = self._table.values.shape
        classes = "" if self.y is None else f", classes {self.y.value_counts().to_dict()}"
        return f"<svmrce.Data: {samples} samples, {features} features{classes}>"


def request_texts(
    command: str, data: Any, labels: Labels, options: Mapping[str, Any]
) -> dict[str, str]:
    """The options of a call, over those that `data` was read with."""
    implied = labels.options | {"orientation": labels.orientation_of(data)}
    texts = option_texts(implied) | option_texts(options)
    if not isinstance(data, Data):
        return texts
    known = {option.name.replace("-", "_") for option in _core.options_of(command)}
    still_apply = known - {"labels", "ignore", "annotation"}  # Those three have done their work.
    return {name: text for name, text in data._options.items() if name in still_apply} | texts


@with_keyword_hints()
def read(data: Any, labels: Any = None, *, patients: Any = None, **options: Any) -> Data:
    """Reads a file of any supported format, a DataFrame, an AnnData object or an array.

    `labels` and `patients` are as for `run`; `svmrce.options("read")` lists the options.
    """
    given = Labels(labels, patients)
    texts = request_texts("inspect", data, given, options)
    request = _core.Request("inspect", texts)
    return Data(Execution(request.threads).run(lambda: make_table(data, given, request)), texts)
