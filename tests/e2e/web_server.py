"""Starts `svmrce serve` for a test, and talks to it as its page does."""

import http.client
import json
import subprocess
import time
from urllib.parse import quote, urlsplit

QUICK = {"iterations": "4"}
ENDLESS = {"iterations": "100000", "threads": "1"}


class Server:
    def __init__(self, binary, folder):
        self.binary, self.folder = binary, folder
        self.start()

    def start(self):
        words = [self.binary, "serve", "--no-browser", "--folder", self.folder]
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, text=True)
        with self.process.stdout as printed:
            self.address = printed.readline().split()[-1]
        self.port, self.root = urlsplit(self.address).port, urlsplit(self.address).path

    def stop(self):
        self.process.terminate()
        return self.process.wait(timeout=30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def request(self, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def api(self, route, body=None, status=200):
        body = json.dumps(body) if isinstance(body, dict) else body
        response = self.request(f"{self.root}api/{route}", body)
        assert response.status == status, response.body
        return json.loads(response.body or "null")

    def upload(self, path, name=None):
        return self.api(f"uploads?name={quote(name or path.name)}", path.read_bytes())["id"]

    def submit(self, table, options=QUICK, command="run"):
        form = {"command": command, "data": [self.upload(table)], "options": options}
        return self.api("runs", form)["id"]

    def wait(self, run, until):
        """The run, once it is in the state `until`, or once that function holds for it."""
        deadline = time.monotonic() + 120
        while True:
            view = self.api(f"runs/{run}")
            if until(view) if callable(until) else view["state"] == until:
                return view
            assert view["state"] in ("queued", "running"), view
            assert time.monotonic() < deadline, view
            time.sleep(0.02)

    def results(self, run):
        view = self.wait(run, "done")
        return {name: self.request(view["results"] + quote(name)).body for name in view["files"]}

    def uploads(self):
        return sorted(path.read_text() for path in self.folder.glob("uploads/*/.name"))


def files_in(folder):
    """What the command line wrote, as `Server.results` gives it."""
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}
