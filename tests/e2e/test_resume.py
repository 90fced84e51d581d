"""A long run that is stopped takes up its saved work."""

import re
import resource
import shutil
import signal
import subprocess
import time

import pytest
from tables import ROOT, csv_bytes, planted

OPTIONS = ["--iterations", "100", "--threads", "1"]
PIECES = "*.svmrce-splits"


def start(svmrce_bin, *arguments, **options):
    """The running command, once it has fitted a split and is old enough to save its progress."""
    words = [svmrce_bin, "run", *arguments, *OPTIONS]
    process = subprocess.Popen(words, stderr=subprocess.PIPE, text=True, **options)
    assert any("Fitting 1 of" in line for line in process.stderr)
    age(process, 3)
    return process


def age(process, seconds):
    """Lets time pass for the process without any work, however fast the machine is."""
    process.send_signal(signal.SIGSTOP)
    time.sleep(seconds)
    process.send_signal(signal.SIGCONT)


def wait_for_pieces(process, partial, count):
    while sum(piece.stat().st_size > 0 for piece in partial.glob(PIECES)) < count:
        assert process.poll() is None
        time.sleep(0.002)


def splits_resumed(done):
    return sum(map(int, re.findall(r"Resuming .* splits done: (\d+)", done.stderr)))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("resume") / "base.csv"
    planted(effect=0.8).to_csv(path)
    return path


@pytest.fixture(scope="module")
def unbroken(svmrce, table):
    svmrce("run", table, *OPTIONS, "--out", table.parent / "unbroken")
    return csv_bytes(table.parent / "unbroken")


@pytest.fixture(scope="module")
def killed(svmrce_bin, table):
    """What kill -9 leaves of a run that has saved three times."""
    partial = table.parent / "killed.partial"
    with start(svmrce_bin, table, "--out", table.parent / "killed") as process:
        for count in (1, 2):
            wait_for_pieces(process, partial, count)
            age(process, 1.1)
        wait_for_pieces(process, partial, 3)
        process.kill()
    assert not (table.parent / "killed").exists()
    return partial


@pytest.fixture
def partial(killed, tmp_path):
    return shutil.copytree(killed, tmp_path / "out.partial")


@pytest.fixture
def rerun(svmrce, table, tmp_path):
    def run(*more, data=table, **options):
        return svmrce("run", data, *OPTIONS, *more, "--out", tmp_path / "out", **options)

    return run


def test_the_log_has_progress_and_time_left(killed):
    assert re.search(r"base: \d+ of 100 splits, .* left", (killed / "progress.log").read_text())


@pytest.mark.parametrize("more", [[], ["--force"]])
def test_a_resumed_run_equals_an_unbroken_one(rerun, partial, unbroken, tmp_path, more):
    done = rerun(*more)
    assert splits_resumed(done) >= 3
    assert f"Fitting {splits_resumed(done)} of 100" in done.stderr
    assert "Fitting 0 of" not in done.stderr
    assert csv_bytes(tmp_path / "out") == unbroken
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_damaged_pieces_are_fitted_again(rerun, partial, unbroken, tmp_path):
    cut, changed, *_ = sorted(partial.glob(PIECES), key=lambda piece: piece.stat().st_mtime)
    cut.write_bytes(cut.read_bytes()[:-100])
    content = bytearray(changed.read_bytes())
    content[len(content) // 2] ^= 1
    changed.write_bytes(content)
    (partial / "empty.svmrce-splits").touch()

    assert rerun().stderr.count("is damaged") >= 3
    assert csv_bytes(tmp_path / "out") == unbroken


def test_changes_are_refused_and_lose_nothing(rerun, partial, tmp_path):
    changed = planted(effect=0.8)
    changed.loc["S0007", "G100"] += 0.01
    changed.to_csv(tmp_path / "base.csv")
    pieces = set(partial.iterdir())

    assert "data that have changed" in rerun(data=tmp_path / "base.csv", status=2).stderr
    assert "other inputs or options" in rerun("--seed", 2, status=2).stderr
    rerun("--force", data=tmp_path / "mistyped.csv", status=2)
    assert set(partial.iterdir()) == pieces

    assert splits_resumed(rerun("--force", data=tmp_path / "base.csv")) == 0
    assert not partial.exists()


def test_another_instruction_set_is_refused(svmrce, rerun, partial):
    refusal = rerun("--instruction-set", "none", status=2).stderr
    _, *others = re.findall(r"\w+", refusal.split("Choose from:")[1])
    if not others:
        pytest.skip("this machine has one instruction set")
    assert "another build" in rerun("--instruction-set", others[0], status=2).stderr


def test_builds_of_other_sources_have_another_identity(svmrce, tmp_path):
    def digest(*texts):
        for name, text in zip("ab", texts, strict=True):
            (tmp_path / name).write_text(text)
        words = ["cmake", "-DSOURCES=a;b", "-DOUTPUT=out", "-P", ROOT / "cmake/source_digest.cmake"]
        subprocess.run(words, cwd=tmp_path, check=True)
        return (tmp_path / "out").read_text()

    assert len({digest("1", "1"), digest("1", "1"), digest("2", "1"), digest("1", "2")}) == 3
    assert re.search(r"\(source [0-9a-f]{8},", svmrce("--version").stdout)


def test_a_users_file_in_the_folder_stays(rerun, partial):
    (partial / "mine.txt").write_text("kept")
    rerun()
    assert [path.name for path in partial.iterdir()] == ["mine.txt"]


def test_a_full_disk_loses_no_saved_work(svmrce_bin, table, rerun, partial, unbroken, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    pieces = set(partial.glob(PIECES))
    # Python ignores SIGXFSZ and passes that on, so a write fails as on a full disk.
    words = [svmrce_bin, "run", table, *OPTIONS, "--out", tmp_path / "out"]
    with subprocess.Popen(
        words, stderr=subprocess.PIPE, text=True, preexec_fn=limit_file_size, restore_signals=False
    ) as process:
        assert any("left" in line for line in process.stderr)
        age(process, 3)
        messages = process.stderr.read()
    assert process.returncode == 1
    assert "Progress cannot be saved" in messages
    assert set(partial.glob(PIECES)) == pieces
    assert not (tmp_path / "out").exists()

    assert splits_resumed(rerun()) > 0
    assert csv_bytes(tmp_path / "out") == unbroken


def test_several_data_sets_resume_into_a_folder_made_beforehand(
    svmrce, svmrce_bin, table, unbroken, tmp_path
):
    planted(genes=12).to_csv(tmp_path / "first.csv")
    out = tmp_path / "out"
    out.mkdir()
    arguments = [tmp_path / "first.csv", table, "--out", out]
    words = [svmrce_bin, "run", *arguments, *OPTIONS]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        assert any("Reading base" in line for line in process.stderr)
        age(process, 3)
        assert any("Progress is saved" in line for line in process.stderr)
        process.kill()

    assert splits_resumed(svmrce("run", *arguments, *OPTIONS)) > 100
    assert csv_bytes(out / "base") == unbroken
    assert not list(out.glob(".svmrce-*.tmp"))


def test_a_short_run_saves_nothing(svmrce, table, tmp_path):
    started = time.monotonic()
    done = svmrce("run", table, "--iterations", 2, "--out", tmp_path / "out")
    assert "Progress is saved" not in done.stderr or time.monotonic() - started > 3
