"""A fitted gene panel, for new samples."""

from __future__ import annotations

import json
import os
import warnings
from pathlib import Path
from typing import Any

from . import _core
from ._data import make_table, request_texts
from ._deferred import pd
from ._execution import Execution
from ._labels import Labels, label_texts
from ._options import is_path, keyword_hint, with_keyword_hints


def issue_warnings(notes: list[str]) -> None:
    """Those that the command prints even with --quiet."""
    for note in notes:
        if note.startswith("Warning"):
            message = f"{note.removeprefix('Warning: ')} {keyword_hint(note)}"
            warnings.warn(message.rstrip(), stacklevel=4)


class Model:
    """What a `model.json` holds: the panel, its preparation, the classifier and its calibration."""

    def __init__(self, native: _core.Model) -> None:
        self._native = native
        self.genes = native.panel
        self.positive = native.positive
        self.negative = native.negative
        #: A decision above it means the positive class.
        self.threshold = native.threshold

    @with_keyword_hints()
    def predict(self, data: Any, labels: Any = None, **options: Any) -> pd.DataFrame:
        """Classifies new samples, whose genes are matched by name.

        Gives each sample's `predicted` class, the `probability` of the positive class and the
        `decision`. Its `attrs` hold `notes` and, if the samples have labels, their `validation`.
        """
        given = Labels(labels, None)
        if isinstance(data, pd.DataFrame):
            implied = {"orientation": self._orientation_of(data), "keep": self._native.features}
            options = implied | options
        request = _core.Request("predict", request_texts("predict", data, given, options))

        def work() -> _core.Prediction:
            if is_path(data) and not given.frames:
                return self._native.predict_file(data, request)
            return self._native.predict(make_table(data, given, request), request)

        prediction = Execution(request.threads).run(work)
        sheet = prediction.sheet
        frame = pd.DataFrame(sheet.rows, columns=sheet.columns).set_index("sample")
        frame.attrs = json.loads(prediction.json)
        issue_warnings(prediction.notes)
        return frame

    def _orientation_of(self, frame: pd.DataFrame) -> str | None:
        known = set(self._native.features)
        in_rows, in_columns = (len(known.intersection(label_texts(axis))) for axis in frame.axes)
        if in_rows == in_columns:
            return None
        return "genes-in-rows" if in_rows > in_columns else "samples-in-rows"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file for `load_model` and `svmrce predict`."""
        Path(path).write_text(self._native.json, encoding="utf-8")

    def __repr__(self) -> str:
        return f"<svmrce.Model: {self.positive} against {self.negative}, {len(self.genes)} genes>"


def load_model(path: str | os.PathLike[str]) -> Model:
    """Reads a model file, or the `model.json` of a result folder."""
    return Model(_core.read_model(path))
