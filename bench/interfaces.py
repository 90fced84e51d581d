"""The same jobs through the command, Python and the page's server, each from a file on disk."""

import json
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from speed import execute

import svmrce

Options = dict[str, str | Path]


class Interface(Protocol):
    def study(self, command: str, table: Path, options: Options) -> None: ...
    def read(self, table: Path, options: Options) -> None: ...
    def predict(self, model: Path, table: Path, options: Options) -> None: ...


class CommandLine:
    def __init__(self, program: Path, out: Path) -> None:
        self.program = program
        self.out = out

    def call(self, *words: str | Path, options: Options) -> None:
        execute([self.program, *words, *(f"--{name}={value}" for name, value in options.items())])

    def study(self, command: str, table: Path, options: Options) -> None:
        self.call(command, table, "--out", self.out, "--force", options=options)

    def read(self, table: Path, options: Options) -> None:
        self.call("inspect", table, options=options)

    def predict(self, model: Path, table: Path, options: Options) -> None:
        self.call("predict", model, table, options=options)


class Python:
    """In this process, as in a notebook: starting Python and its imports are not counted."""

    def __init__(self, out: Path) -> None:
        self.out = out

    @staticmethod
    def keywords(options: Options) -> dict[str, Any]:
        return {name.replace("-", "_"): value for name, value in options.items()}

    def study(self, command: str, table: Path, options: Options) -> None:
        getattr(svmrce, command)(table, out=self.out, force=True, **self.keywords(options))

    def read(self, table: Path, options: Options) -> None:
        svmrce.read(table, **self.keywords(options))

    def predict(self, model: Path, table: Path, options: Options) -> None:
        svmrce.load_model(model).predict(table, **self.keywords(options))


class WebPage:
    """Makes the page's requests, uploads included."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.uploads: list[str] = []
        self.runs: list[str] = []

    def call(self, route: str, body: bytes | None = None) -> Any:
        with self.opener.open(f"{self.address}api/{route}", body) as reply:
            return json.loads(reply.read() or "null")

    def upload(self, path: Path) -> str:
        with path.open("rb") as file:
            request = urllib.request.Request(
                f"{self.address}api/uploads?name={path.name}",
                iter(lambda: file.read(1 << 20), b""),
                {"Content-Length": str(path.stat().st_size)},
            )
            with self.opener.open(request) as reply:
                self.uploads.append(json.load(reply)["id"])
        return self.uploads[-1]

    def submit(self, route: str, command: str, table: Path, options: Options, **more: str) -> Any:
        files = sorted(table.iterdir()) if table.is_dir() else [table]
        texts = {k: self.upload(v) if isinstance(v, Path) else v for k, v in options.items()}
        form = {"command": command, "data": [self.upload(f) for f in files], "options": texts}
        return self.call(route, json.dumps(form | more).encode())

    def study(self, command: str, table: Path, options: Options) -> None:
        run = self.submit("runs", command, table, options)
        self.runs.append(run["id"])
        while run["state"] in ("queued", "running"):
            run = self.call(f"runs/{run['id']}/next")
        if run["state"] != "done":
            raise RuntimeError(run)

    def read(self, table: Path, options: Options) -> None:
        (reading,) = self.submit("inspect", "run", table, options)
        if "samples" not in reading:
            raise RuntimeError(reading)

    def predict(self, model: Path, table: Path, options: Options) -> None:
        reply = self.submit("predict", "predict", table, options, model=self.upload(model))
        if "csv" not in reply:
            raise RuntimeError(reply)

    def tidy(self) -> None:
        """Frees the server's disk."""
        while self.runs:
            self.call("delete", self.runs.pop().encode())
        self.call("release", json.dumps(self.uploads).encode())
        self.uploads.clear()


@contextmanager
def serving(program: Path, folder: Path) -> Iterator[WebPage]:
    command = [str(program), "serve", "--no-browser", "--folder", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield WebPage(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
