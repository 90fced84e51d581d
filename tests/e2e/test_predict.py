"""Applying a model to new samples."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from tables import ROOT, planted, sheet, summary

FIXTURES = ROOT / "tests/fixtures"
RELEASED = FIXTURES / "release_0_1"


@pytest.fixture(scope="module")
def fit(svmrce, tmp_path_factory):
    def run(table, *options):
        folder = tmp_path_factory.mktemp("fit")
        table.to_csv(folder / "training.csv")
        quick = ["--method", "ttest", "--iterations", 30]
        svmrce("run", folder / "training.csv", "--out", folder / "results", *quick, *options)
        return folder / "results"

    return run


@pytest.fixture(scope="module")
def model(fit):
    return fit(planted())


@pytest.fixture
def predict(svmrce, tmp_path):
    """Gives the predictions and what was said on standard error."""

    def run(model, table, *options, status=0):
        table.to_csv(tmp_path / "new.csv")
        done = svmrce("predict", model, tmp_path / "new.csv", *options, status=status)
        rows = pd.read_csv(io.StringIO(done.stdout), index_col=0) if done.stdout else None
        return rows, done.stderr

    return run


@pytest.fixture
def cohort():
    return planted(seed=2).drop(columns="class")


def test_new_patients_are_classified_and_validated(model, predict):
    new = planted(seed=2)
    rows, said = predict(model, new)
    assert list(rows.reset_index()) == ["sample", "predicted", "probability", "decision"]
    assert list(rows.index) == list(new.index)
    right = (rows.predicted == new["class"]).groupby(new["class"]).sum()
    assert right.sum() >= 38
    assert f"{right['case']} of 20 case and {right['control']} of 20 control" in said
    assert ((rows.probability > 0.5) == (new["class"] == "case")).sum() >= 38
    assert "Warning" not in said


def test_decisions_follow_the_documented_formula(model, predict, cohort):
    stored = json.loads((model / "model.json").read_text())
    panel = pd.DataFrame(stored["panel"]).set_index("gene")
    scaled = (cohort[panel.index] - panel.centre) / panel.scale
    decision = scaled @ stored["classifier"]["weights"] + stored["classifier"]["intercept"]
    odds = np.exp(stored["calibration"]["slope"] * decision + stored["calibration"]["intercept"])
    rows, _ = predict(model / "model.json", cohort)
    np.testing.assert_allclose(rows.decision, decision, atol=2e-5)
    np.testing.assert_allclose(rows.probability, odds / (1 + odds), atol=2e-5)


def test_order_extras_and_orientation_change_nothing(model, predict, cohort):
    expected, _ = predict(model, cohort)
    shuffled = cohort.sample(frac=1, axis=1, random_state=1).assign(EXTRA=0.5)
    panel = cohort[sheet(model, "panel").gene]
    for table in (shuffled, shuffled.T.rename_axis("gene"), panel, panel.T.rename_axis(None)):
        assert predict(model, table)[0].equals(expected)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_few_unlabelled_samples_score_as_in_a_batch(model, predict, cohort, count):
    expected = predict(model, cohort)[0][:count]
    few = cohort[:count]
    for table in (few, few.T.rename_axis("gene"), few.T.rename_axis(None), few.rename_axis(None)):
        assert predict(model, table)[0].equals(expected)


@pytest.mark.parametrize(
    ("labels", "remark"),
    [
        ({"class": ["lung", "liver", "skin", "gut"] * 10}, "--positive"),
        ({"class": ["case"] * 40}, "only"),
        ({"class": [None] * 40}, "Predicted"),
        ({"sex": ["F", "M"] * 20, "site": ["a", "a", "b", "b"] * 10}, "Predicted"),
        ({"sex": ["F", "M"] * 20, "seen": ["Case"] * 20 + ["Control"] * 20}, "auc"),
        ({"class": ["case"] * 20 + ["control"] * 18 + ["unsure", None]}, "38 of 40"),
    ],
)
def test_no_labels_stop_a_prediction(model, predict, cohort, labels, remark):
    rows, said = predict(model, cohort.assign(**labels))
    assert rows.equals(predict(model, cohort)[0])
    assert remark in said


def test_labels_of_another_name_or_merged_classes_validate(fit, model, predict, cohort):
    renamed = cohort.assign(status=["ill"] * 20 + ["well"] * 20)
    assert "of 20 case" in predict(model, renamed, "--positive", "ill")[1]

    several = planted().assign(**{"class": list("abcd") * 5 + ["control"] * 20})
    merged = fit(several, "--negative", "control")
    new = cohort.assign(**{"class": list(several["class"])})
    assert "Validated on 40 of 40" in predict(merged, new)[1]


def test_the_other_of_two_labels_validates_if_it_is_the_opposite(model, predict, cohort):
    def said(other):
        return predict(model, cohort.assign(**{"class": [other] * 20 + ["control"] * 20}))[1]

    assert "of 20 case" in said("tumor")
    for other in ("unsure", "healthy"):
        assert "No validation" in said(other)
        assert "--positive" in said(other)


def test_training_samples_are_never_counted_in_a_validation(model, predict):
    rows, said = predict(model, planted())
    assert rows.predicted.notna().all()
    assert "trained on 40 of this table's 40" in said
    assert "are right" not in said

    renamed = planted()[::2].rename(index=lambda name: f"old {name}")
    mixed = pd.concat([renamed, planted(seed=2)])[["class", *sheet(model, "panel").gene]]
    said = predict(model, mixed)[1]
    assert "trained on 20 of this table's 60" in said
    assert "Validated on 40 of 60" in said
    assert "S00" not in (model / "model.json").read_text()


def test_samples_with_few_distinct_values_leave_no_fingerprint(fit):
    table = planted()
    table.iloc[:, 1:] = table.iloc[:, 1:].clip(0, 2).round()
    for model in (fit(table, "--transform", "none"), fit(planted(), "--panel", 4)):
        assert json.loads((model / "model.json").read_text())["fingerprints"] == []


def test_a_missing_panel_gene_is_named(model, predict, cohort):
    _, said = predict(model, cohort.drop(columns=["G3", "G7"]), status=2)
    assert "G3" in said
    assert "G7" in said
    assert "--genes" in said


@pytest.mark.parametrize("kind", ["table", "turned table", "list"])
def test_a_panel_can_be_chosen_among_a_cohorts_genes(fit, predict, cohort, tmp_path, kind):
    smaller = cohort.iloc[:, 1::2].rename(columns=str.lower)
    texts = {
        "table": smaller.to_csv(),
        "turned table": smaller.T.rename_axis("gene").to_csv(),
        "list": "\n".join(smaller),
    }
    (tmp_path / "genes.csv").write_text(texts[kind])
    model = fit(planted(), "--genes", tmp_path / "genes.csv")
    assert summary(model)["data"]["genes"] == 100
    assert (predict(model, smaller)[0].predicted == planted()["class"]).sum() >= 36


def test_a_list_of_other_genes_is_refused(svmrce, base_table, tmp_path):
    (tmp_path / "genes.txt").write_text("TP53\nBRCA1\n")
    words = ["--genes", tmp_path / "genes.txt", "--out", tmp_path / "out"]
    assert "names 0 genes" in svmrce("run", base_table, *words, status=2).stderr


def test_another_scale_draws_a_warning_and_can_be_standardised(model, predict, cohort):
    assert "another scale" in predict(model, 2**cohort, "--quiet")[1]
    rows, said = predict(model, 2 ** (cohort + 8), "--standardize-cohort")
    assert (rows.predicted == planted()["class"]).sum() >= 38
    assert "Warning" not in said


def test_another_platform_is_standardised_only_if_it_holds_both_classes(model, predict, cohort):
    shifted = 2 * cohort + 9
    rows, said = predict(model, shifted)
    assert rows.equals(predict(model, shifted, "--standardize-cohort")[0])
    assert (rows.predicted == planted()["class"]).sum() >= 38
    assert "another scale" in said
    assert set(predict(model, shifted, "--keep-scale")[0].predicted) == {"case"}

    for part in (shifted[:20], shifted[20:], shifted[:2]):
        rows, said = predict(model, part)
        assert rows.predicted.isna().all()
        assert "No sample is predicted" in said


def test_a_few_samples_on_another_scale_change_no_other(model, predict, cohort):
    odd = cohort.copy()
    odd.iloc[:4] += 100
    rows, said = predict(model, odd)
    assert rows[4:].equals(predict(model, cohort)[0][4:])
    assert "another scale" in said


def test_values_that_are_already_logged_are_not_logged_again(fit, predict, cohort):
    linear = planted()
    linear.iloc[:, 1:] = 2 ** (linear.iloc[:, 1:] + 8) - 1
    model = fit(linear)
    expected = predict(model, 2 ** (cohort + 8) - 1)[0]
    for count in (1, 40):
        rows, said = predict(model, cohort[:count] + 8)
        np.testing.assert_allclose(rows.decision, expected.decision[:count], atol=1e-3)
        assert "another scale" in said


@pytest.mark.parametrize("merge", ["max", "mean", "keep"])
def test_repeated_genes_are_treated_as_in_training(fit, predict, merge):
    repeated = planted().rename(columns={"G2": "G1", "G3": "G1", "G4": "G1.1"})
    repeated.iloc[:, 1:4] += [0, 0.5, 1]
    model = fit(repeated, "--merge", merge)
    stored = json.loads((model / "model.json").read_text())
    rows, _ = predict(model, repeated)
    # Every scaled gene averages 0 over the training samples, if it is rebuilt as it was then.
    assert rows.decision.mean() == pytest.approx(stored["classifier"]["intercept"], abs=1e-4)
    assert (rows.predicted == repeated["class"]).all()


def test_a_model_of_noise_stays_near_the_base_rate(fit, predict):
    spreads = []
    for seed in range(5):
        model = fit(planted(cases=20, controls=60, effect=0, genes=1000, seed=seed))
        rows, _ = predict(model, planted(effect=0, genes=1000, seed=99))
        spreads.append((rows.probability - 0.25).abs().mean())
    assert np.mean(spreads) < 0.07


def test_a_file_is_replaced_only_with_force_and_an_input_never(svmrce, model, base_table, tmp_path):
    out = tmp_path / "predictions.csv"
    out.write_text("mine")
    assert "--force" in svmrce("predict", model, base_table, "--out", out, status=2).stderr
    assert out.read_text() == "mine"
    assert "20 case" in svmrce("predict", model, base_table, "--out", out, "--force").stdout
    assert out.read_text() == svmrce("predict", model, base_table).stdout
    for wrong in (base_table, model / "model.json", tmp_path, tmp_path / "no" / "such.csv"):
        svmrce("predict", model, base_table, "--out", wrong, "--force", status=2)


def test_what_is_no_usable_model_is_refused(svmrce, model, base_table, tmp_path):
    text = (model / "model.json").read_text()
    newer = json.dumps({**json.loads(text), "format_version": 2})
    for content, cause in [(text[:500], "damaged"), (newer, "newer"), ("a,b", "not an svmrce")]:
        (tmp_path / "m.json").write_text(content)
        assert cause in svmrce("predict", tmp_path / "m.json", base_table, status=2).stderr
    assert "model.json" in svmrce("predict", tmp_path, base_table, status=2).stderr


@pytest.mark.parametrize("stored", [FIXTURES / "model/version_1.json", RELEASED / "model.json"])
def test_a_version_1_model_predicts_as_it_always_did(svmrce, stored):
    done = svmrce("predict", stored, stored.with_name("cohort.csv"))
    expected = pd.read_csv(stored.with_name("expected.csv"))
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(done.stdout)), expected, atol=1e-4)


def test_a_config_file_of_the_first_release_means_the_same(svmrce, base_table, tmp_path):
    svmrce("run", base_table, "--config", RELEASED / "config.toml", "--out", tmp_path / "out")
    expected = json.loads((RELEASED / "options.json").read_text())
    options = summary(tmp_path / "out")["options"]
    assert {name: options[name] for name in expected} == expected
