"""Python values as the text that the command takes."""

from __future__ import annotations

import contextlib
import numbers
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _core
from ._deferred import pd

_FILE_OPTIONS = {option.name for option in _core.options_of("run") if option.kind == "file"}


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def value_text(value: Any) -> str:
    """1.0 is 1, as pandas makes floats of whole numbers beside a gap."""
    is_float = isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral)
    return str(int(value)) if is_float and float(value).is_integer() else str(value)


def _option_text(value: Any) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Mapping):
        return ",".join(f"{name}={weight}" for name, weight in value.items())
    if isinstance(value, Iterable):
        return ",".join(map(value_text, value))
    return value_text(value)


def option_texts(values: Mapping[str, Any]) -> dict[str, str]:
    """None leaves an option at its default."""
    for name in _FILE_OPTIONS & values.keys():
        if values[name] is not None and not is_path(values[name]):
            raise _core.InputError(
                f"{name} must be a file's path, not a {type(values[name]).__name__}."
            )
    return {name: _option_text(value) for name, value in values.items() if value is not None}


def keyword_hint(message: str, renamed: Mapping[str, str] | None = None) -> str:
    """Messages are the command's. This says how to write the options that one names."""
    spellings = {"help": "svmrce.options()"} | {
        option: f"{keyword}=" for option, keyword in (renamed or {}).items()
    }
    hints = [
        f"{spellings.get(name, name.replace('-', '_') + '=')} for --{name}"
        for name in dict.fromkeys(re.findall(r"(?<!\S)--([a-z]+(?:-[a-z]+)*)", message))
    ]
    return f"In Python, write {', '.join(hints)}." if hints else ""


@contextlib.contextmanager
def with_keyword_hints(renamed: Mapping[str, str] | None = None) -> Iterator[None]:
    try:
        yield
    except _core.InputError as error:
        if hint := keyword_hint(str(error), renamed):
            error.add_note(hint)
        raise


def python_name(option: _core.Option) -> str:
    return option.name.replace("-", "_")


def python_default(option: _core.Option) -> bool | int | float | str | None:
    text = option.default
    if not text:
        return None
    if option.kind == "flag":
        return text == "true"
    if option.kind == "number":
        return float(text)
    return int(text) if text.isdigit() else text


def options(command: str = "run") -> pd.DataFrame:
    """The keyword options of `run`, `compare`, `tune`, `read` or `predict`, with their help."""
    commands = {name: name for name in ("run", "compare", "tune", "predict")} | {"read": "inspect"}
    if command not in commands:
        raise _core.InputError(f"Choose one of {', '.join(commands)}, not {command!r}.")
    rows = [
        (python_name(option), python_default(option), option.choices, option.help, option.section)
        for option in _core.options_of(commands[command])
    ]
    columns = ["option", "default", "choices", "help", "section"]
    return pd.DataFrame(rows, columns=columns).set_index("option")
