"""Classes and patients that are given apart from the values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import _core
from ._deferred import np, pd
from ._options import is_path, value_text


def label_texts(values: Iterable[Any]) -> list[str]:
    """Labels or identifiers, empty where missing."""
    listed = values.tolist() if isinstance(values, pd.Index | pd.Series) else values
    return [
        each if type(each) is str else "" if pd.isna(each) is True else value_text(each)
        for each in listed
    ]


def text_columns(frame: pd.DataFrame) -> list[tuple[str, list[str]]]:
    return [(str(name), label_texts(column)) for name, column in frame.items()]


def _has_all_rows(labels: pd.DataFrame, data: pd.DataFrame) -> bool:
    """Row numbers are no samples' names, so only pandas can align them."""
    are_numbered = pd.api.types.is_numeric_dtype(labels.index) and labels.index.is_unique
    return are_numbered and len(labels.columns) == 1 and bool(data.index.isin(labels.index).all())


class Labels:
    def __init__(self, labels: Any, patients: Any) -> None:
        self.path = labels if is_path(labels) else None
        self.frames: list[pd.DataFrame] = []
        #: Columns that they were taken from must not stay among the genes.
        self.names: list[Any] = []
        self.options: dict[str, Any] = {"labels": self.path}
        if labels is not None and self.path is None:
            self._add_classes(labels)
        if patients is not None:
            self._add("patient", patients)
            self.options["patient_column"] = "patient"

    def _add_classes(self, labels: Any) -> None:
        if isinstance(labels, pd.DataFrame):
            self.frames.append(labels)
            self.names += list(labels.columns)
        else:
            self._add("class", labels)

    def _add(self, name: str, values: Any) -> None:
        if np.ndim(values) != 1:
            raise _core.InputError(f"Give one {name} for each sample, in a list or a Series.")
        series = pd.Series(values)
        self.frames.append(series.to_frame(name))
        self.names.append(series.name)

    def sorted_for(self, data: Any) -> tuple[list[_core.SampleSheet], list[pd.DataFrame]]:
        """Those to be joined by the samples' names, and those that go by position."""
        by_name, by_position = [], []
        has_names = is_path(data) or any(hasattr(data, a) for a in ("_table", "obs", "columns"))
        for frame in self.frames:
            if isinstance(data, pd.DataFrame) and _has_all_rows(frame, data):
                by_position.append(frame.loc[data.index])
                continue
            index = frame.index
            is_aligned = isinstance(data, pd.DataFrame) and index.equals(data.index)
            is_counted = index.equals(pd.RangeIndex(len(index)))
            is_sheet = len(frame.columns) > 1 and not pd.api.types.is_numeric_dtype(
                frame.iloc[:, 0]
            )
            if not has_names or is_aligned or (is_counted and not is_sheet):
                by_position.append(frame)
                continue
            columns = [] if is_counted else [("sample", label_texts(index))]
            columns += text_columns(frame)
            by_name.append(_core.SampleSheet("labels", [[name, *cells] for name, cells in columns]))
        return by_name, by_position

    def orientation_of(self, data: Any) -> str | None:
        """Labels that go by position tell which side of a DataFrame has the samples."""
        _, by_position = self.sorted_for(data)
        if not by_position or not isinstance(data, pd.DataFrame) or len(set(data.shape)) == 1:
            return None
        sides = dict(zip(data.shape, ("samples-in-rows", "genes-in-rows"), strict=True))
        return sides.get(len(by_position[0]))
