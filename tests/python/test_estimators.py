import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks
from tables import planted

import svmrce
from svmrce import RCEClassifier, RCESelector

MARKERS = {f"G{i}" for i in range(1, 11)}


def values_and_classes(**design):
    frame = planted(**design)
    return frame.drop(columns="class"), frame["class"]


@parametrize_with_checks([RCESelector(), RCEClassifier()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("method", svmrce.options().choices["method"])
def test_every_method_selects_the_panel_of_a_study(method, tmp_path):
    X, y = values_and_classes(genes=60)
    (tmp_path / "sets.gmt").write_text(
        "".join(f"set{i}\t-\t" + "\t".join(X.columns[i : i + 5]) + "\n" for i in range(0, 60, 5))
    )
    (tmp_path / "net.sif").write_text("".join(f"G{i}\tpp\tG{i + 1}\n" for i in range(1, 60)))
    sets = tmp_path / "sets.gmt" if method == "groups" else None
    network = tmp_path / "net.sif" if method == "network" else None
    options = {"method": method, "panel": 5, "weights": "R5", "network": network}

    selector = RCESelector(gene_sets=sets, **options).fit(X, y)
    study = svmrce.run(X, y, iterations=1, groups=sets, **options)
    best_first = X.columns[np.argsort(selector.ranking_)][: selector.support_.sum()]
    assert list(best_first) == list(study.panel.gene)
    assert set(selector.get_feature_names_out()) == set(study.panel.gene)


def test_the_selector_works_in_a_searched_pipeline():
    X, y = values_and_classes()
    pipeline = make_pipeline(RCESelector(), LogisticRegression()).set_output(transform="pandas")
    grid = {"rceselector__panel": [3, 5], "rceselector__method": ["rce", "ttest"]}
    search = GridSearchCV(pipeline, grid, cv=GroupKFold(3), error_score="raise")
    patients = np.arange(40) % 20
    search.fit(X, y, groups=patients)
    assert search.best_score_ > 0.9
    assert len(MARKERS.intersection(search.best_estimator_[-1].feature_names_in_)) >= 3


def test_groups_are_patients():
    X, y = values_and_classes()
    fitted = RCESelector().fit(X, y, groups=np.arange(40) // 2)
    assert any("40 samples come from 20 patients" in note for note in fitted.notes_)
    with pytest.raises(svmrce.InputError, match="has 2 patients"):
        RCEClassifier().fit(X, y, groups=np.arange(40) // 10)


def test_decisions_follow_the_order_of_classes_whichever_is_positive():
    X, y = values_and_classes()
    new_X, new_y = values_and_classes(seed=2)
    for names in ({"case": "case", "control": "control"}, {"case": "tumor", "control": "normal"}):
        fitted = pickle.loads(pickle.dumps(RCEClassifier(panel=5).fit(X, y.map(names))))
        is_second = (new_y.map(names) == fitted.classes_[1]).to_numpy()
        assert fitted.positive_ == names["case"]
        assert fitted.score(new_X, new_y.map(names)) > 0.9
        assert np.mean((fitted.decision_function(new_X) > 0) == is_second) > 0.9
        assert np.mean((fitted.predict_proba(new_X)[:, 1] > 0.5) == is_second) > 0.9


def test_the_classifier_is_the_model_of_a_study_on_five_folds():
    X, y = values_and_classes(effect=1.0)
    X = (2**X * 200).mask(np.random.default_rng(1).random(X.shape) < 0.02)
    fitted = RCEClassifier(panel=8).fit(X, y)
    pd.testing.assert_frame_equal(
        fitted.model_.predict(X), svmrce.run(X, y, panel=8, folds=5).model.predict(X)
    )


def test_noise_gives_chance_scores_and_modest_probabilities():
    scores, confidence = [], []
    for seed in range(6):
        X, y = values_and_classes(effect=0, genes=500, seed=seed)
        classifier = RCEClassifier(method="ttest")
        scores.append(cross_val_score(classifier, X, y, scoring="roc_auc", cv=4).mean())
        new_X, _ = values_and_classes(effect=0, genes=500, seed=100 + seed)
        confidence.append(classifier.fit(X, y).predict_proba(new_X).max(axis=1).mean())
    assert 0.35 < np.mean(scores) < 0.65
    assert np.mean(confidence) < 0.6


def test_calibration_can_be_left_out():
    X, y = values_and_classes()
    quick = RCEClassifier(calibration_folds=0).fit(X, y)
    assert not hasattr(quick, "predict_proba")
    full = RCEClassifier().fit(X, y)
    np.testing.assert_array_equal(quick.decision_function(X), full.decision_function(X))


def test_a_mistyped_parameter_is_refused():
    with pytest.raises(TypeError, match="pannel"):
        RCESelector(pannel=3)


def test_rows_on_another_scale_do_not_depend_on_one_another():
    X, y = values_and_classes()
    classifier = RCEClassifier(method="ttest", calibration_folds=0).fit(X, y)
    with pytest.warns(UserWarning, match="another scale"):
        together, alone = (classifier.decision_function(rows + 9) for rows in (X, X[:1]))
    assert together[0] == alone[0]


def test_an_error_names_the_estimators_own_parameter():
    with pytest.raises(svmrce.InputError, match="write gene_sets= for --groups"):
        RCESelector(method="groups").fit(*values_and_classes())
