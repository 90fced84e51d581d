"""What a study gives."""

from __future__ import annotations

import html
import json
import os
from functools import cached_property
from typing import Any

from . import _core
from ._deferred import np, pd
from ._model import Model
from ._options import with_keyword_hints


def _frame_of(sheet: _core.Sheet) -> pd.DataFrame:
    """A column of whole numbers is of integers, as it is when its CSV file is read."""
    frame = pd.DataFrame(sheet.rows, columns=sheet.columns)
    numbers = frame.select_dtypes(np.float64)
    return frame.astype({name: np.int64 for name in numbers if (numbers[name] % 1 == 0).all()})


class Results:
    """A result folder in memory. Each table is an attribute too, such as `results.panel`.

    For several data sets, the tables are those across them, and `datasets` has the rest.
    """

    def __init__(self) -> None:
        self._sheets: list[_core.Sheet] = []
        #: By their path in the folder.
        self.files: dict[str, bytes] = {}
        self.datasets: dict[str, Results] = {}
        #: The answer, as the command prints it.
        self.text = ""

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        """By the name of their CSV file, with numbers unrounded."""
        return {sheet.name: _frame_of(sheet) for sheet in self._sheets}

    @property
    def summary(self) -> dict[str, Any]:
        """The content of `summary.json`."""
        return dict(json.loads(self._own_file("summary.json")))

    @property
    def performance(self) -> pd.DataFrame:
        """The panel on held-out samples: each metric's mean, spread and 95% interval."""
        return pd.DataFrame(self.summary["performance"]).T

    @property
    def notes(self) -> list[str]:
        return list(self.summary["notes"])

    @property
    def model(self) -> Model:
        """The final panel, fitted on all samples."""
        return Model(_core.parse_model(self._own_file("model.json").decode(), "model.json"))

    @with_keyword_hints()
    def save(self, folder: str | os.PathLike[str], *, force: bool = False) -> None:
        """Writes the folder that the command would. `force` replaces earlier results."""
        files = [
            (f"{dataset}/{name}", content)
            for dataset, results in self.datasets.items()
            for name, content in results.files.items()
        ]
        _core.save_folder(folder, files + list(self.files.items()), force)

    def _own_file(self, name: str) -> bytes:
        if self.datasets:
            raise _core.InputError(f"Choose one of results.datasets: {', '.join(self.datasets)}.")
        return self.files[name]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"tables": self.tables, "_sheets": []}

    def __getattr__(self, name: str) -> pd.DataFrame:
        tables = (
            {} if name.startswith("_") else self.tables
        )  # Unpickling asks before there are any.
        if name not in tables:
            raise AttributeError(f"There is no table {name!r}. These are: {', '.join(tables)}.")
        return tables[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables]

    def __repr__(self) -> str:
        return self.text or "\n".join(map(repr, self.datasets.values()))

    def _repr_html_(self) -> str:
        # In a frame, the report's styles and script cannot touch the notebook's.
        page = self.files["report.html"].decode()
        page = page.replace("<head>", '<head><base href="about:srcdoc">', 1)
        return (
            f'<iframe title="svmrce report" sandbox="allow-scripts" srcdoc="{html.escape(page)}" '
            'style="width: 100%; height: 700px; border: 0"></iframe>'
        )
