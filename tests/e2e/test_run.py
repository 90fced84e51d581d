"""The main job: a table in, a panel and an estimate out."""

import os
import pty
import shlex
import signal
import subprocess

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score, f1_score, roc_auc_score
from tables import EXAMPLE, csv_bytes, planted, sheet, summary

MARKERS = {f"G{i}" for i in range(1, 11)}
FEW = ("--iterations", 5)


@pytest.fixture
def study(svmrce, tmp_path):
    """Runs a command on a table, and returns its result folder."""
    count = iter(range(100))

    def run(table, *options, command="run"):
        folder = tmp_path / str(next(count))
        folder.mkdir()
        table.to_csv(folder / "data.csv")
        svmrce(command, folder / "data.csv", "--out", folder / "out", *options)
        return folder / "out"

    return run


@pytest.mark.parametrize("method", ["rce", "ec", "consensus", "ttest", "rfe"])
def test_planted_genes_are_found(study, method):
    out = study(planted(), "--method", method, "--panel", 10, *FEW)
    assert len(set(sheet(out, "panel").gene) & MARKERS) >= 8
    assert summary(out)["performance"]["auc"]["mean"] > 0.95
    assert set(sheet(out, "comparison").method) == {method, "ttest", "rfe"}


def test_the_example_gives_a_useful_panel(svmrce, tmp_path):
    done = svmrce("run", EXAMPLE, "--out", tmp_path / "out", "--iterations", 20)
    assert "Positive class: BCR/ABL" in done.stdout
    assert "20 of 20 splits" in done.stderr
    assert summary(tmp_path / "out")["performance"]["auc"]["low"] > 0.6
    assert len(sheet(tmp_path / "out", "panel")) == 30


def test_figures_follow_from_the_predictions(study):
    out = study(planted(effect=0.8), "--folds", 4, "--repeats", 2)
    splits = [
        (rows["class"] == "case", rows.predicted == "case", rows.decision)
        for _, rows in sheet(out, "predictions").groupby("split")
    ]
    assert len(splits) == 8
    for metric, values in {
        "auc": [roc_auc_score(truth, decision) for truth, _, decision in splits],
        "kappa": [cohen_kappa_score(truth, called) for truth, called, _ in splits],
        "f_measure": [f1_score(truth, called) for truth, called, _ in splits],
    }.items():
        reported = summary(out)["performance"][metric]
        assert reported["mean"] == pytest.approx(np.mean(values), abs=1e-5)
        assert reported["sd"] == pytest.approx(np.std(values, ddof=1), abs=1e-5)
    last_ten = sheet(out, "splits").query("level <= 10").groupby("split").accuracy.mean()
    assert summary(out)["mean_effectiveness"] == pytest.approx(last_ten.mean(), abs=1e-5)


def test_one_final_panel_has_each_genes_frequency(study):
    out = study(planted(effect=0.8), "--panel", 10, "--iterations", 20)
    panel = sheet(out, "panel").set_index("gene")
    genes = sheet(out, "genes").set_index("gene")
    assert list(panel.index) == summary(out)["panel"]
    assert genes.frequency.sum() == pytest.approx(10)
    assert panel.frequency.equals(genes.frequency[panel.index])
    assert panel.frequency.min() < 1


def test_order_and_orientation_change_nothing(study):
    table = planted(effect=0.8).assign(copy=lambda t: t.G1)
    shuffled = table.sample(frac=1, random_state=1).sample(frac=1, axis=1, random_state=2)
    options = ("--methods", "rce,ec,consensus,ife,ttest,rfe,ig,mrmr,imrelief,slimpls,osfs,smkl")
    expected = csv_bytes(study(table, *options, "--iterations", 2, command="compare"))
    for other in (shuffled, shuffled.T):
        assert csv_bytes(study(other, *options, "--iterations", 2, command="compare")) == expected


def test_the_seed_alone_decides(study):
    table = planted(effect=0.8)
    runs = [study(table, "--seed", 1, "--threads", threads, *FEW) for threads in (1, 2, 7)]
    assert csv_bytes(runs[0]) == csv_bytes(runs[1]) == csv_bytes(runs[2])
    other = study(table, "--seed", 2, *FEW)
    assert list(sheet(other, "predictions")["sample"]) != list(
        sheet(runs[0], "predictions")["sample"]
    )
    assert summary(study(table, *FEW))["options"]["seed"] == 1


@pytest.mark.parametrize(("positive", "negative"), [("AD", "control"), ("tumour", "normal")])
def test_the_positive_class_does_not_depend_on_spelling(study, positive, negative):
    table = planted(effect=0.8)
    renamed = table.replace({"case": positive, "control": negative})
    out = study(renamed, "--weights", "R5", *FEW)
    assert summary(out)["data"]["positive"] == positive
    assert sheet(out, "levels").equals(sheet(study(table, "--weights", "R5", *FEW), "levels"))


def test_imbalanced_noise_is_reported_as_such(study):
    out = study(
        planted(cases=15, controls=75, markers=0), "--weights", "prec=1", "--iterations", 30
    )
    assert (sheet(out, "predictions").groupby("split")["class"].nunique() == 2).all()
    result = summary(out)
    assert result["majority_rate"] == pytest.approx(0.833, abs=1e-3)
    assert result["performance"]["balanced_accuracy"]["mean"] == pytest.approx(0.5, abs=0.15)
    assert not result["beats_chance"]
    assert any("1 or 2 samples of 'case'" in note for note in result["notes"])
    assert sheet(out, "clusters").score.notna().all()


def test_patients_from_a_sample_sheet_stay_together(study, tmp_path):
    table = planted()
    labels = table[["class"]].assign(who=[f"P{i % 20}" for i in range(40)])
    labels[::-1].to_csv(tmp_path / "labels.csv")
    out = study(
        table.drop(columns="class"),
        "--labels",
        tmp_path / "labels.csv",
        "--patient-column",
        "who",
        *FEW,
    )
    held_out = sheet(out, "predictions").join(labels.who, on="sample")
    assert (held_out.groupby(["split", "who"]).size() == 2).all()


def test_a_batch_that_explains_the_class_is_named(study):
    table = planted().assign(run=["a"] * 20 + ["b"] * 20)
    assert summary(study(table, "--batch-column", "run", *FEW))["batch"]["explains_result"]
    mixed = table.assign(run=list("abcd") * 10)
    out = study(mixed, "--batch-column", "run", "--leave-batch-out")
    held_out = sheet(out, "predictions").join(mixed.run, on="sample")
    assert held_out.groupby("split").run.unique().map("".join).tolist() == list("abcd")
    assert not summary(out)["batch"]["explains_result"]


def test_compare_gives_each_method_its_own_results(study):
    table = planted(effect=0.8)
    compared = study(table, "--methods", "ttest,ec", "--panel", "5,30", *FEW, command="compare")
    rows = sheet(compared, "comparison").set_index(["method", "panel"])
    alone = summary(study(table, "--method", "ec", *FEW))
    assert rows.auc["ec", 30] == alone["performance"]["auc"]["mean"]
    assert rows.auc_difference["ec", 5] == pytest.approx(
        rows.auc["ec", 5] - rows.auc["ttest", 5], abs=1e-5
    )
    assert rows.p.notna().tolist() == [False, False, True, True]


@pytest.mark.parametrize(("mode", "rows"), [("--presets", 6), ("--sweep", 11), ("--search", 4)])
def test_tune(study, mode, rows):
    out = study(planted(), mode, "--iterations", 2, command="tune")
    assert len(sheet(out, "comparison")) == len(sheet(out, "overlap")) == rows


def test_a_config_file_and_the_recorded_command_repeat_the_run(svmrce, base_table, tmp_path):
    config = tmp_path / "options.toml"
    config.write_text(
        'iterations = 3\nweights = "sen=1,spe=2"\nclusters = [9, 3]\npanel = 7\nplain_cost = true\n'
    )
    svmrce("run", base_table, "--config", config, "--panel", 4, "--out", tmp_path / "first")
    first = summary(tmp_path / "first")
    assert (first["options"]["panel"], first["options"]["plain_cost"], first["splits"]) == (
        4,
        True,
        3,
    )
    svmrce(*shlex.split(first["command"])[1:], cwd=tmp_path)
    assert csv_bytes(tmp_path / "results") == csv_bytes(tmp_path / "first")


def test_a_clinical_column_cannot_leak_the_class_unless_it_is_kept(study, svmrce):
    table = planted(markers=0)
    table["died_of_it"] = (table["class"] == "case").astype(int)
    assert summary(study(table, *FEW))["data"]["genes"] == 200
    out = study(table, "--keep", "died_of_it", "--method", "ttest", "--panel", 1, *FEW)
    assert summary(out)["panel"] == ["died_of_it"]
    predicted = svmrce("predict", out, out.parent / "data.csv").stdout
    assert predicted.count(",case,") == 20


def test_one_bad_file_does_not_stop_a_folder(svmrce, tmp_path):
    (tmp_path / "in").mkdir()
    planted(seed=1).to_csv(tmp_path / "in/a.csv")
    planted(cases=2).to_csv(tmp_path / "in/b.csv")
    planted(seed=2).to_csv(tmp_path / "in/c.csv")
    out = tmp_path / "out"
    assert (
        "'case' has 2 patients"
        in svmrce("run", tmp_path / "in", "--out", out, *FEW, status=2).stderr
    )
    assert set(sheet(out, "all_res1_clusters").dataset) == {"a", "c"}
    assert list(sheet(out, "failures").dataset) == ["b"]
    assert sheet(out, "mean_ranks").mean_rank.sum() == pytest.approx(6)
    assert summary(out / "c")["data"]["name"] == "c"


def test_each_class_against_the_rest(study):
    table = planted(cases=15, controls=30, markers=0)
    table["class"] = np.repeat(["x", "y/z", "w"], 15)
    for i in range(3):
        table.iloc[15 * i : 15 * i + 15, 1 + 5 * i : 6 + 5 * i] += 3
    out = study(table, "--positive", "each", "--panel", 5, "--method", "ttest", *FEW)
    for i, folder in enumerate(["data_x", "data_y_z", "data_w"]):
        assert set(summary(out / folder)["panel"]) == {f"G{5 * i + j}" for j in range(1, 6)}


def test_earlier_results_go_only_with_force_and_other_files_never(svmrce, base_table, tmp_path):
    out = tmp_path / "out"
    svmrce("run", base_table, "--out", out, "--permutations", 1, *FEW)
    (out / "figures/mine.svg").write_text("mine")
    assert "--force" in svmrce("run", base_table, "--out", out, status=2).stderr
    svmrce("run", base_table, "--out", out, "--force", *FEW)
    assert (out / "figures/mine.svg").read_text() == "mine"
    assert not (out / "permutations.csv").exists()

    (out / "permutations.csv").write_text("mine")
    svmrce("run", base_table, "--out", out, "--permutations", 1, "--force", *FEW, status=2)
    assert (out / "permutations.csv").read_text() == "mine"
    assert not list(tmp_path.rglob("*.tmp"))


def test_ctrl_c_leaves_no_results(svmrce_bin, base_table, tmp_path):
    terminal, child_side = pty.openpty()
    command = [svmrce_bin, "run", base_table, "--out", tmp_path / "out", "--iterations", "100000"]
    with subprocess.Popen(command, stderr=child_side) as process:
        os.close(child_side)
        shown = b""
        while b" left" not in shown:
            shown += os.read(terminal, 1000)
        process.send_signal(signal.SIGINT)
    os.close(terminal)
    assert b"Fitting [" in shown
    assert process.returncode == 130
    assert not (tmp_path / "out").exists()
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--iterations 0", "--iterations must be a whole number from 1"),
        ("--methd rce", "--methd"),
        ("--method svm", "one of rce, ec"),
        ("--weights sen=-1", "--weights must be"),
        ("--clusters 5,10", "falling numbers"),
        ("--folds 5 --iterations 7", "exclude each other"),
        ("--panel 10,30", "one size"),
        ("--method groups", "--groups FILE"),
        ("--leave-batch-out", "--batch-column"),
        ("--config nowhere.toml", "nowhere.toml"),
    ],
)
def test_a_wrong_option_is_named(svmrce, base_table, tmp_path, options, cause):
    assert (
        cause
        in svmrce("run", base_table, "--out", tmp_path / "out", *options.split(), status=2).stderr
    )
    assert not list(tmp_path.iterdir())


def test_unclear_labels_must_be_chosen_for_uneven_weights(svmrce, tmp_path):
    planted().replace({"case": "ALL", "control": "AML"}).to_csv(tmp_path / "data.csv")
    command = ("run", tmp_path / "data.csv", "--out", tmp_path / "out", *FEW)
    assert "--positive" in svmrce(*command, "--weights", "R5", status=2).stderr
    assert "Positive class: AML" in svmrce(*command).stdout


def test_results_are_readable_tables(study):
    out = study(planted(), *FEW)
    assert list(sheet(out, "levels").columns[:6]) == [
        "level",
        "clusters",
        "genes",
        "splits",
        "accuracy",
        "accuracy_sd",
    ]
    assert list(sheet(out, "panel").columns[:4]) == ["gene", "cluster", "weight", "frequency"]
    assert pd.Series(sheet(out, "levels").level).is_monotonic_decreasing
