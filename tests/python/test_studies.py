"""`read`, `run`, `compare`, `tune` and `load_model` against the command."""

import io
import os
import pickle
import signal
import subprocess
import sys
import threading
import time

import anndata
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from tables import csv_bytes, planted

import svmrce

QUICK = {"iterations": 4, "panel": 5}


def all_files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def tables_of(results):
    return {name: content for name, content in results.files.items() if name.endswith(".csv")}


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("run", {"weights": {"sen": 0.3, "spe": 0.7}}, ["--weights", "sen=0.3,spe=0.7"]),
        ("compare", {"methods": ["ec", "ig"], "panel": [3, 9]}, ["--methods=ec,ig", "--panel=3,9"]),
        ("tune", {"presets": True}, ["--presets"]),
    ],
)
def test_saves_the_folder_that_the_command_does(command, csv, tmp_path, name, options, words):
    done = command(name, csv, "--iterations", 4, *words, "--out", tmp_path / "command")
    results = getattr(svmrce, name)(csv, iterations=4, out=tmp_path / "direct", **options)
    pickle.loads(pickle.dumps(results)).save(tmp_path / "saved")

    expected = all_files(tmp_path / "command")
    assert all_files(tmp_path / "direct") == expected
    assert all_files(tmp_path / "saved") == expected
    assert repr(results) in done.stdout
    written = pd.read_csv(tmp_path / "command/levels.csv")
    pd.testing.assert_frame_equal(results.levels, written, check_dtype=False, rtol=1e-5)


def test_every_kind_of_input_gives_the_tables_of_the_file(frame, csv):
    values, classes = frame.drop(columns="class"), frame["class"]
    shuffled = classes.sample(frac=1, random_state=1)
    cells = anndata.AnnData(values, obs=frame[["class"]])
    sparse = cells.copy()
    sparse.X = scipy.sparse.csr_matrix(cells.X)
    sheet = csv.with_name("sheet.csv")
    shuffled.to_csv(sheet)
    bare = csv.with_name("bare.csv")
    values.to_csv(bare)

    expected = tables_of(svmrce.run(csv, **QUICK))
    kinds = {
        "DataFrame": (frame,),
        "names in a column": (frame.reset_index(),),
        "genes in rows, as objects": (frame.T,),
        "list of labels": (values, list(classes)),
        "shuffled Series": (values, shuffled),
        "genes in rows and a Series": (values.T, shuffled),
        "sheet in memory": (values, shuffled.reset_index()),
        "sheet in a file": (values, sheet),
        "path and a Series": (bare, shuffled),
        "AnnData": (cells,),
        "sparse AnnData": (sparse,),
        "Data": (svmrce.read(bare, sheet),),
    }
    for kind, arguments in kinds.items():
        assert tables_of(svmrce.run(*arguments, **QUICK)) == expected, kind


def test_an_array_finds_the_planted_columns():
    frame = planted()
    results = svmrce.run(frame.iloc[:, 1:].to_numpy(), frame["class"] == "case", **QUICK)
    assert set(results.panel.gene) <= {f"feature {i}" for i in range(1, 11)}
    assert results.summary["data"]["positive"] == "True"
    assert results.performance.loc["auc", "mean"] > 0.9


def test_the_number_of_labels_tells_which_side_has_the_samples():
    values = np.random.default_rng(1).standard_normal((3000, 3))
    labels = np.arange(3000) % 2
    tall = pd.DataFrame(values, columns=list("abc"))
    for data in (tall, tall.T):
        assert list(svmrce.read(data, labels).X) == list("abc")
    assert svmrce.read(values.T, labels, orientation="genes-in-rows").X.shape == (3000, 3)


def test_a_numeric_class_column_is_never_a_gene(frame):
    frame["class"] = (frame["class"] == "case").astype(int)
    assert "class" not in svmrce.read(frame).X
    assert "class" not in svmrce.read(frame, frame["class"]).X
    for name in ("responded", "Y17"):
        renamed = frame.rename(columns={"class": name}).iloc[:, [1, 2, 0, *range(3, 201)]]
        assert name not in svmrce.read(renamed, renamed[name]).X
        assert name not in svmrce.read(renamed, class_column=name).X


def test_labels_follow_a_numeric_index(frame):
    frame = frame.reset_index(drop=True)
    shuffled = frame.drop(columns="class").sample(frac=1, random_state=2)
    data = svmrce.read(shuffled, frame["class"])
    assert list(data.y) == list(frame["class"][shuffled.index])


def test_patients_stay_on_one_side(frame):
    patients = pd.Series(np.arange(40) // 2, index=frame.index)
    predictions = svmrce.run(frame, patients=patients, **QUICK).predictions
    held_out = predictions.assign(patient=patients[predictions["sample"]].to_numpy())
    assert (held_out.groupby(["split", "patient"]).size() == 2).all()


def test_read_shows_what_was_understood(frame, csv):
    frame.insert(1, "patient", [f"P{i % 20}" for i in range(40)])
    frame.to_csv(csv)
    data = svmrce.read(csv, positive="control")
    pd.testing.assert_frame_equal(data.X, frame.iloc[:, 2:].astype(np.float32))
    pd.testing.assert_series_equal(data.y, frame["class"])
    pd.testing.assert_series_equal(data.patients, frame["patient"])
    assert svmrce.run(data, **QUICK).model.positive == "control"


def test_several_data_sets_go_on_past_a_bad_one(command, frame, tmp_path):
    sets = {"a": frame, "b": planted(seed=2), "tiny": planted(cases=2)}
    for name, table in sets.items():
        table.to_csv(tmp_path / f"{name}.csv")
    paths = [tmp_path / f"{name}.csv" for name in sets]
    command("run", *paths, "--iterations=4", "--panel=5", "--out", tmp_path / "command")
    with pytest.warns(UserWarning, match="tiny: The class 'case' has 2 patients"):
        results = svmrce.run(sets, **QUICK)
    results.save(tmp_path / "saved")

    assert list(results.datasets) == ["a", "b"]
    assert list(results.failures.dataset) == ["tiny"]
    for folder in (".", "a", "b"):
        assert csv_bytes(tmp_path / "saved" / folder) == csv_bytes(tmp_path / "command" / folder)


def test_a_model_predicts_as_the_command_does(command, csv, tmp_path):
    svmrce.run(csv, **QUICK).model.save(tmp_path / "model.json")
    cohort = planted(seed=5)
    cohort.to_csv(tmp_path / "cohort.csv")
    printed = command("predict", tmp_path / "model.json", tmp_path / "cohort.csv").stdout
    expected = pd.read_csv(io.StringIO(printed), index_col="sample")

    model = pickle.loads(pickle.dumps(svmrce.load_model(tmp_path / "model.json")))
    values = cohort.drop(columns="class")
    for data in (tmp_path / "cohort.csv", cohort, values.iloc[:, ::-1], values.T):
        pd.testing.assert_frame_equal(model.predict(data), expected, rtol=1e-5)
    pd.testing.assert_frame_equal(model.predict(values[:1]), expected[:1], rtol=1e-5)
    assert model.predict(cohort).attrs["validation"]["performance"]["auc"]["mean"] > 0.9
    with pytest.raises(svmrce.InputError, match=model.genes[0]):
        model.predict(values.drop(columns=model.genes[0]))


@pytest.mark.parametrize("option", [{"panel": 0}, {"method": "best"}, {"positive": "tumour"}])
def test_errors_have_the_words_of_the_command(command, csv, tmp_path, option):
    words = [f"--{name}={value}" for name, value in option.items()]
    printed = command("run", csv, *words, "--out", tmp_path / "out").stderr
    with pytest.raises(svmrce.InputError) as refusal:
        svmrce.run(csv, **option)
    assert printed.endswith(f"Error: {refusal.value}\n")


def test_an_error_says_how_python_spells_its_options(csv):
    with pytest.raises(svmrce.InputError) as refusal:
        svmrce.run(csv, folds=5, test_fraction=0.2)
    assert refusal.value.__notes__ == [
        "In Python, write folds= for --folds, test_fraction= for --test-fraction."
    ]


def test_an_option_of_a_file_takes_only_a_path(csv, frame):
    with pytest.raises(svmrce.InputError, match="genes must be a file's path, not a DataFrame"):
        svmrce.run(csv, genes=frame)


def test_a_study_of_a_file_imports_neither_numpy_nor_pandas(csv):
    script = "import svmrce, sys; svmrce.run(sys.argv[1], iterations=2); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, csv], text=True).split()
    assert "svmrce._core" in modules
    assert not {"numpy", "pandas"} & set(modules)


@pytest.mark.parametrize(
    ("data", "labels", "cause"),
    [
        (np.ones(8), [0, 1] * 4, "matrix of samples by genes"),
        (np.ones((8, 3)), [0, 1] * 3, "8 samples with values, but 6 labels"),
        (np.full((8, 3), np.inf), [0, 1] * 4, "infinite"),
        (np.ones((8, 3)), None, "no class column"),
        ([], None, "No data set"),
    ],
)
def test_bad_data_in_memory_are_refused(data, labels, cause):
    with pytest.raises(svmrce.InputError, match=cause):
        svmrce.run(data, labels)


def test_saving_replaces_results_only_by_force(csv, tmp_path):
    results = svmrce.run(csv, out=tmp_path / "out", **QUICK)
    with pytest.raises(svmrce.InputError, match="not empty"):
        results.save(tmp_path / "out")
    results.save(tmp_path / "out", force=True)


def test_progress_comes_on_the_callers_thread(csv):
    heard = []
    svmrce.run(csv, progress=lambda p: heard.append((threading.get_ident(), p)), **QUICK)
    assert {thread for thread, _ in heard} == {threading.get_ident()}
    assert [p.done for _, p in heard if p.stage == "fitting"] == [0, 1, 2, 3, 4]


def test_ctrl_c_from_another_thread_stops_a_long_study(csv, tmp_path):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can only fire if the study has let go of the GIL.
    timer = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])
    threads = threading.active_count()
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        svmrce.run(csv, iterations=100_000, out=tmp_path / "out")
    timer.join()
    assert time.monotonic() - started < 30
    assert threading.active_count() <= threads
    assert not (tmp_path / "out").exists()


def test_the_notebook_view_keeps_names_as_text(frame):
    frame = frame.rename(columns={f"G{i}": f'"><b id=x>{i}' for i in range(1, 201)})
    view = svmrce.run(frame, **QUICK)._repr_html_()
    assert view.count("<") == 2
    assert "&amp;lt;b id=x" in view


def test_a_kept_clinical_column_is_found_again_at_prediction():
    table = planted(markers=0)
    table["age"] = 40 + 30 * (table["class"] == "case") + np.arange(40) % 5
    results = svmrce.run(table, keep=["age"], method="ttest", panel=1, iterations=2)
    assert list(results.model.predict(table)["predicted"]) == list(table["class"])
