"""The server of `svmrce serve`: its results, its queue, its store and its guards."""

import io
import json
import os
import shlex
import socket
import subprocess
import zipfile
from pathlib import Path

import numpy as np
import pytest
from tables import planted
from web_server import ENDLESS, QUICK, Server, files_in


@pytest.fixture
def server(svmrce_bin, tmp_path):
    with Server(svmrce_bin, tmp_path / "store") as running:
        yield running


def is_under_way(view):
    return view["progress"]["done"] > 0


@pytest.mark.parametrize(
    ("command", "options"),
    [("run", {"panel": "5"}), ("compare", {"methods": "rce,ttest"}), ("tune", {"presets": "true"})],
)
def test_the_shown_command_writes_the_same_bytes(server, svmrce, tmp_path, command, options):
    table, sheet = tmp_path / "Müller's data.csv", tmp_path / "sheet.csv"
    planted(genes=40).drop(columns="class").to_csv(table)
    planted(genes=40)["class"].to_csv(sheet)
    run = server.submit(table, {**QUICK, **options, "labels": server.upload(sheet)}, command)
    view = server.wait(run, "done")

    svmrce(*shlex.split(view["command_line"])[1:], cwd=tmp_path)
    expected = files_in(tmp_path / "results")
    assert {"report.html", "summary.json", "model.json", "results.xlsx"} <= set(expected)
    assert server.results(run) == expected
    archive = zipfile.ZipFile(io.BytesIO(server.request(view["results"] + "results.zip").body))
    assert {name: archive.read(name) for name in archive.namelist()} == expected


def test_several_tables_give_an_overview_and_a_folder_each(server, base_table):
    tables = [server.upload(base_table, name) for name in ("colon.csv", "Müller.csv")]
    run = server.api("runs", {"command": "run", "data": tables, "options": QUICK})
    results = server.results(run["id"])
    assert {"report.html", "colon/report.html", "Müller/report.html"} <= set(results)
    archive = zipfile.ZipFile(io.BytesIO(server.request(run["results"] + "results.zip").body))
    assert set(archive.namelist()) == set(results)


def test_count_files_of_single_samples_are_one_data_set(server, tmp_path):
    ids = []
    for sample, counts in enumerate(np.random.default_rng(1).poisson(50, (6, 30))):
        path = tmp_path / f"mouse{sample}.txt"
        path.write_text("".join(f"gene{g}\t{count}\n" for g, count in enumerate(counts)))
        ids.append(server.upload(path))
    [found] = server.api("inspect", {"command": "inspect", "data": ids})
    assert (found["samples"], found["genes"]) == (6, 30)
    assert found["preview"]["samples"][0] == "mouse0"


def test_runs_queue_and_a_failure_stops_no_other(server, base_table):
    first = server.submit(base_table, ENDLESS)
    failing = server.submit(base_table, {"positive": "nobody"})
    withdrawn, last = server.submit(base_table), server.submit(base_table)
    server.wait(first, is_under_way)
    assert [run["state"] for run in server.api("runs")] == ["queued"] * 3 + ["running"]
    assert "Cancel it first" in server.api("delete", first, status=400)["message"]

    server.api("cancel", withdrawn)
    server.api("cancel", first)
    server.wait(last, "done")
    states = [run["state"] for run in server.api("runs")]
    assert states == ["done", "cancelled", "failed", "cancelled"]
    [message] = server.api(f"runs/{failing}")["messages"]
    assert message.startswith("base.csv") and "nobody" in message


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_a_restart_queues_an_unfinished_run_again(server, base_table, end):
    finished = server.submit(base_table)
    results = server.results(finished)
    going, waiting = server.submit(base_table, ENDLESS), server.submit(base_table)
    server.wait(going, is_under_way)
    old_root = server.root
    assert not end(server)

    server.start()
    assert server.request(old_root).status == 403
    assert server.results(finished) == results
    server.wait(going, is_under_way)
    server.api("cancel", going)
    assert server.results(waiting) == results


def test_a_long_run_goes_on_from_its_saved_splits(server, base_table):
    run = server.submit(base_table, ENDLESS)
    saved = server.folder / "runs" / run / "results.partial"
    server.wait(run, lambda _: any(saved.glob("*.svmrce-splits")))
    server.stop()
    done = int((saved / "progress.log").read_text().split(": ")[1].split()[0])
    server.start()
    view = server.wait(run, lambda view: view["progress"]["stage"] == "fitting")
    assert view["progress"]["done"] >= done


def test_a_run_that_keeps_killing_the_server_is_given_up(server, base_table):
    run = server.submit(base_table, ENDLESS)
    for _ in range(3):
        server.wait(run, is_under_way)
        server.kill()
        server.start()
    assert "killed 3 times" in server.wait(run, "failed")["messages"][0]


def test_an_upload_under_its_own_name_still_opens(server, base_table):
    form = {"command": "run", "data": [server.upload(base_table)], "options": QUICK}
    results = server.results(server.api("runs", form)["id"])
    folder = server.folder / "uploads" / form["data"][0]
    (folder / "content").rename(folder / "base.csv")
    (folder / ".name").unlink()
    assert server.results(server.api("runs", form)["id"]) == results


def test_waiting_for_a_run_ends_with_it_or_gives_its_progress(server, base_table):
    run = server.submit(base_table, ENDLESS)
    assert server.api(f"runs/{run}/next")["state"] == "running"
    server.api("cancel", run)
    server.wait(run, "cancelled")
    assert server.api(f"runs/{run}/next")["state"] == "cancelled"


def test_a_run_leaves_the_working_directory_alone(server, base_table):
    server.wait(server.submit(base_table, ENDLESS), is_under_way)
    assert Path(f"/proc/{server.process.pid}/cwd").samefile(Path.cwd())


def test_a_run_of_a_later_format_is_left_as_it_is(server, base_table):
    run = server.submit(base_table)
    server.wait(run, "done")
    server.stop()
    record = server.folder / "runs" / run / "run.json"
    later = json.dumps({**json.loads(record.read_text()), "format": 2})
    record.write_text(later)
    server.start()
    assert "later version" in server.api(f"runs/{run}")["messages"][0]
    assert (record.read_text(), server.uploads()) == (later, ["base.csv"])


def test_an_upload_goes_with_the_last_run_that_uses_it(server, base_table):
    form = {"command": "run", "data": [server.upload(base_table)], "options": QUICK}
    one, other = (server.api("runs", form)["id"] for _ in range(2))
    server.wait(one, "done")
    results = server.wait(other, "done")["results"]
    server.api("delete", one)
    assert server.uploads() == ["base.csv"]
    server.api("delete", other)
    assert [*server.folder.glob("*/*")] == []
    assert server.request(results + "report.html").status == 403


def test_a_store_and_a_port_serve_one_server(server, svmrce, tmp_path):
    def refusal(*options):
        return svmrce("serve", "--no-browser", *options, status=2, timeout=30).stderr

    assert "Another 'svmrce serve'" in refusal("--folder", server.folder)
    assert "in use" in refusal("--folder", tmp_path / "other", "--port", server.port)
    assert "holds other files" in refusal("--folder", tmp_path)
    assert server.address in (server.folder / "open.html").read_text()


def test_the_store_is_private(server):
    assert server.folder.stat().st_mode & 0o777 == 0o700


def test_it_listens_on_one_loopback_address(server):
    with Path("/proc/net/tcp").open() as sockets:
        listening = [line.split()[1] for line in sockets if line.split()[3] == "0A"]
    port = f":{server.port:04X}"
    assert [address for address in listening if address.endswith(port)] == ["0100007F" + port]


def test_the_browser_is_not_given_the_token_as_an_argument(svmrce_bin, tmp_path):
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$@"\n')
    opener.chmod(0o700)
    environment = {**os.environ, "PATH": str(tmp_path), "HOME": str(tmp_path), "DISPLAY": ":0"}
    words = [svmrce_bin, "serve"]
    with subprocess.Popen(words, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address, opened = (process.stdout.readline().split()[-1] for _ in range(2))
            assert opened == str(tmp_path / "svmrce-runs/open.html")
            assert address in (tmp_path / "svmrce-runs/open.html").read_text()
        finally:
            process.kill()


def test_nothing_is_served_without_the_token(server):
    wrong = "/" + "0" * 32
    for path in ["/", "/main.js", "/api/runs", f"{wrong}/", f"/results{wrong}/report.html"]:
        assert server.request(path).status == 403
    assert server.request(f"{wrong}/api/uploads?name=a.csv", b"1,2").status == 403
    assert server.uploads() == []
    page = server.request(server.root)
    assert (page.status, page.getheader("Set-Cookie")) == (200, None)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.org"}, 403),
        ({"Host": "localhost.example.org:80"}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
    ],
)
def test_host_and_origin_are_checked(server, headers, status):
    assert server.request(server.root + "api/runs", headers=headers).status == status


def test_a_result_key_opens_only_its_own_sandboxed_files(server, base_table):
    results = server.wait(server.submit(base_table), "done")["results"]
    policy = server.request(results + "report.html").getheader("Content-Security-Policy")
    assert policy.startswith("sandbox") and "allow-same-origin" not in policy
    for name in ["../run.json", "%2e%2e/run.json", ".svmrce-files", str(base_table)]:
        assert server.request(results + name).status == 404
    assert server.request(results.removeprefix("/results") + "api/runs").status == 403


def test_names_and_options_are_not_paths(server, base_table, tmp_path):
    for name in ["../../../escaped.csv", str(tmp_path / "escaped.csv"), ".."]:
        upload = server.upload(base_table, name)
        assert {path.name for path in server.folder.glob(f"*/{upload}/*")} == {".name", "content"}
    assert [*tmp_path.rglob("escaped.csv")] == []

    table = server.upload(base_table)
    file_options = [o["name"] for o in server.api("setup")["options"]["run"] if o["kind"] == "file"]
    assert "labels" in file_options
    forms = [{"data": [table], "options": {name: str(base_table)}} for name in file_options]
    for form in [*forms, {"data": [str(base_table)]}, {"data": [f"../uploads/{table}"]}]:
        refusal = server.api("runs", {"command": "run", **form}, status=400)
        assert "not stored here" in refusal["message"]


@pytest.mark.parametrize("body", ["", "[1]", "{", '{"command": "serve", "data": []}'])
def test_what_is_no_form_is_refused(server, body):
    assert server.api("runs", body, status=400)["message"]


@pytest.mark.parametrize("declared", [4_000_000_001, 1000])
def test_an_upload_too_large_or_cut_off_leaves_nothing(server, declared):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        head = f"POST {server.root}api/uploads?name=a.csv HTTP/1.1\r\nHost: localhost\r\n"
        connection.sendall(f"{head}Content-Length: {declared}\r\n\r\n".encode())
        if declared == 1000:
            connection.sendall(b"1,2,3")
            connection.shutdown(socket.SHUT_WR)
        reply = connection.makefile("rb").read()
    assert declared == 1000 or b"limit of 4000 MB" in reply
    assert [*server.folder.glob("*/*")] == []
