"""Whole studies: `run`, `compare` and `tune`."""

import logging
import os
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _core
from ._data import Data, make_table, request_texts
from ._execution import Execution
from ._labels import Labels
from ._options import is_path, with_keyword_hints
from ._results import Results

_log = logging.getLogger("svmrce")


@dataclass(frozen=True)
class Progress:
    """`stage` is reading, fitting, finishing or writing. While fitting, the counts are splits."""

    stage: str
    dataset: str
    done: int
    total: int


class _Listener:
    """The core calls these methods, from any of its threads."""

    def __init__(self, execution: Execution, progress: Callable[[Progress], object] | None) -> None:
        self.results = Results()
        self._execution = execution
        self.progress = progress

    def on_progress(self, stage: str, dataset: str, done: int, total: int) -> None:
        if self.progress is not None:
            self._execution.post(partial(self.progress, Progress(stage, dataset, done, total)))

    def on_output(self, subfolder: str, sheets: list[_core.Sheet], files: dict[str, bytes]) -> None:
        results = self._results_in(subfolder)
        results._sheets = sheets
        results.files = files

    def on_analysis(self, subfolder: str, text: str) -> None:
        self._results_in(subfolder).text = text

    def on_failure(self, message: str) -> None:
        self._execution.post(partial(warnings.warn, f"Left out {message}", stacklevel=6))

    def on_note(self, note: str) -> None:
        self._execution.post(partial(_log.warning, "%s", note))

    def _results_in(self, subfolder: str) -> Results:
        return self.results.datasets.setdefault(subfolder, Results()) if subfolder else self.results


def _named_inputs(data: Any) -> list[tuple[str | None, Any]]:
    if isinstance(data, Mapping):
        named: list[tuple[str | None, Any]] = [(str(name), each) for name, each in data.items()]
    elif isinstance(data, list | tuple) and all(
        is_path(each)
        or isinstance(each, Data)
        or getattr(each, "ndim", 0) == 2
        or hasattr(each, "obs")
        for each in data
    ):
        named = [(None, each) for each in data]
    else:
        named = [(None, data)]
    if not named:
        raise _core.InputError("No data set is given.")
    return named


def _shared_texts(
    command: str, inputs: list[Any], labels: Labels, options: Mapping[str, Any]
) -> dict[str, str]:
    first, *others = (request_texts(command, each, labels, options) for each in inputs)
    differing = {name for other in others for name, _ in first.items() ^ other.items()}
    if differing:
        raise _core.InputError(
            f"The data sets were read with different {', '.join(sorted(differing))}, and a study "
            "has one set of options. Study them in separate calls."
        )
    return first


class _StudyCommand:
    """The three studies take the same arguments, and differ in their options."""

    def __init__(self, command: str) -> None:
        self._command = command

    @with_keyword_hints()
    def study(
        self,
        data: Any,
        labels: Any = None,
        *,
        patients: Any = None,
        out: str | os.PathLike[str] | None = None,
        force: bool = False,
        executor: Any = None,
        progress: Callable[[Progress], object] | None = None,
        **options: Any,
    ) -> Results:
        """`run` finds a gene panel and estimates how it does on new patients, `compare` sets
        methods and panel sizes side by side, and `tune` explores or chooses the rank weights.

        data: A path, a DataFrame, an AnnData object, an array of samples by genes, or what `read`
            gave. A list, a dict by name, or a folder gives several data sets.
        labels: The classes, if the data lack them: a sample sheet's path, a DataFrame, a Series
            or a list. A pandas index is matched to the samples' names.
        patients: Each sample's patient, likewise. No patient is on both sides of a split.
        out: A folder to write. A long run then saves its progress, and the same call resumes it.
        force: Replace earlier results in `out`.
        executor: A Dask client or a `concurrent.futures` executor, in place of threads.
        progress: Called with each `Progress`, on the caller's thread. Raising stops the study.
        options: The command's, with underscores. `svmrce.options()` lists them.
        """
        inputs = _named_inputs(data)
        given = Labels(labels, patients)
        texts = _shared_texts(self._command, [each for _, each in inputs], given, options)
        request = _core.Request(self._command, texts)
        spreader = None
        if executor is not None:
            from ._executors import Spreader  # Most studies need none of what it imports.

            spreader = Spreader(executor, self._command, texts)
        execution = Execution(request.threads)
        listener = _Listener(execution, progress)

        def work() -> Results:
            paths, tables = [], []
            for name, each in inputs:
                if is_path(each) and name is None and not given.frames:
                    paths.append(each)  # Read in its turn, so that memory holds one at a time.
                    continue
                tables.append(make_table(each, given, request))
                if name is not None:
                    tables[-1].source = name.replace("/", "_")
            _core.run_job(request, paths, tables, out, force, listener, spreader)
            return listener.results

        return execution.run(work)


run = _StudyCommand("run").study
compare = _StudyCommand("compare").study
tune = _StudyCommand("tune").study
