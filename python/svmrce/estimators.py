"""Estimators for scikit-learn. Their parameters come from the command's table of options."""

import inspect
import numbers
import textwrap
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import ClassifierTags, check_consistent_length, check_random_state
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from . import _core
from ._data import matrix_table
from ._execution import Execution
from ._labels import label_texts
from ._model import Model, issue_warnings
from ._options import option_texts, python_default, python_name, with_keyword_hints

_SECTIONS = {"Method", "Preparing", "Elimination", "Classifier", "Running"}
# scikit-learn has its own meaning for the first two names, and its own name for the third.
_RENAMED = {"transform": "value_transform", "groups": "gene_sets", "seed": "random_state"}
_OPTIONS = {
    _RENAMED.get(option.name, python_name(option)): option
    for option in _core.options_of("run")
    if option.section in _SECTIONS or option.name in {"positive", "seed"}
}
_DEFAULTS = {name: python_default(option) for name, option in _OPTIONS.items()}
_VALUES: dict[str, Any] = {"ensure_all_finite": "allow-nan", "dtype": np.float32}


class _PanelEstimator(BaseEstimator):
    _defaults: dict[str, Any] = _DEFAULTS

    def __init_subclass__(cls, **keywords: Any) -> None:
        """Gives the class the signature from which scikit-learn learns its parameters."""
        super().__init_subclass__(**keywords)
        if cls.__module__ != __name__:
            return
        keyword = inspect.Parameter.KEYWORD_ONLY
        signature = inspect.Signature(
            [inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
            + [inspect.Parameter(name, keyword, default=d) for name, d in cls._defaults.items()]
        )

        def initialise(self: Self, **parameters: Any) -> None:
            signature.bind(self, **parameters)
            self.__dict__.update(cls._defaults | parameters)

        vars(initialise)["__signature__"] = signature
        type.__setattr__(cls, "__init__", initialise)
        described = "".join(f"{name}\n    {option.help}.\n" for name, option in _OPTIONS.items())
        cls.__doc__ = f"{(cls.__doc__ or '').rstrip()}\n{textwrap.indent(described, '    ')}"

    def __init__(self, **parameters: Any) -> None: ...

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.target_tags.required = True
        tags.classifier_tags = ClassifierTags(multi_class=False)
        return tags

    def _request(self, **study_options: Any) -> _core.Request:
        options = {option.name: getattr(self, name) for name, option in _OPTIONS.items()}
        if not isinstance(options["seed"], numbers.Integral):
            options["seed"] = check_random_state(options["seed"]).randint(2**31 - 1)
        return _core.Request("run", option_texts(options | study_options))

    def _table(self, values: NDArray[np.float32], samples: list[str]) -> _core.Table:
        return matrix_table(values, samples, list(getattr(self, "feature_names_in_", ())))

    @with_keyword_hints(_RENAMED)
    def _fit_panel(self, X: Any, y: Any, groups: Any, calibration_folds: int = 0) -> _core.Model:
        values, y = validate_data(self, X, y, ensure_min_features=2, **_VALUES)
        check_classification_targets(y)
        self.classes_, class_of_sample = np.unique(y, return_inverse=True)
        if len(self.classes_) > 2:
            raise ValueError(
                f"Only binary classification is supported, and y has {len(self.classes_)} classes. "
                "Choose two, or use OneVsRestClassifier."
            )
        class_names = label_texts(self.classes_)
        table = self._table(values, _sample_names(X))
        table.annotate("class", [class_names[c] for c in class_of_sample])
        if groups is not None:
            check_consistent_length(y, groups)
            table.annotate("patient", label_texts(groups))
        request = self._request(
            folds=calibration_folds or None, patient_column=None if groups is None else "patient"
        )
        fit = Execution(request.threads).run(
            lambda: _core.fit_single(table, request, bool(calibration_folds))
        )

        model = fit.model
        rank_of_gene = {gene: rank for rank, gene in enumerate(fit.ranking, start=1)}
        unranked = len(rank_of_gene) + 1
        self.ranking_ = np.array([rank_of_gene.get(gene, unranked) for gene in fit.gene_of_column])
        self.support_ = self.ranking_ <= len(model.panel)
        self.positive_ = self.classes_[class_names.index(model.positive)]
        self.notes_ = fit.notes
        return model


def _sample_names(X: Any) -> list[str]:
    """A DataFrame's, which fix the order of the samples as a file's do."""
    names = list(X.index) if hasattr(X, "columns") and hasattr(X, "index") else []
    are_names = all(isinstance(name, str) for name in names) and len(set(names)) == len(names)
    return names if are_names else []


class RCESelector(SelectorMixin, _PanelEstimator):
    """Keeps the columns of a gene panel, chosen by any of svmrce's methods.

    `fit` makes the one fit that ends a study. It sets `support_`, `ranking_` (1 is best; genes
    that the filter removed share the last rank), `classes_`, `positive_` and `notes_`.

    Parameters
    ----------
    """

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """`groups` names each sample's patient, whom no inner split then divides."""
        self._fit_panel(X, y, groups)
        return self

    def _get_support_mask(self) -> NDArray[np.bool_]:
        check_is_fitted(self)
        return self.support_


class RCEClassifier(ClassifierMixin, _PanelEstimator):
    """Prepares the values, selects a gene panel, and classifies on it.

    Once fitted, it has the attributes of `RCESelector`, and `model_`, which `svmrce predict` can
    use when saved.

    Parameters
    ----------
    calibration_folds
        `predict_proba` is a Platt scaling of held-out decisions from this many folds, each of which
        reruns the preparation and the selection. 0 saves those fits, and gives no probabilities.
    """

    _defaults = _DEFAULTS | {"calibration_folds": 5}
    calibration_folds: int

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False  # The mixin has reset it.
        return tags

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """`groups` names each sample's patient, whom no inner split then divides."""
        self.model_ = Model(self._fit_panel(X, y, groups, self.calibration_folds))
        return self

    def _predict(self, X: Any) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The decision beyond the threshold, and the probability, of the positive class."""
        check_is_fitted(self)
        table = self._table(validate_data(self, X, reset=False, **_VALUES), [])
        # Rows never depend on one another, as scikit-learn expects.
        request = _core.Request("predict", {"keep-scale": "true"})
        prediction = self.model_._native.predict(table, request)
        issue_warnings(prediction.notes)
        probabilities, decisions = np.array([row[2:] for row in prediction.sheet.rows]).T
        if np.isnan(decisions).any():
            rows = np.flatnonzero(np.isnan(decisions)).tolist()
            raise ValueError(f"The rows {rows} of X have no value for any gene of the panel.")
        return decisions - self.model_.threshold, probabilities

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """Above 0 for `classes_[1]`, whichever class is the positive one."""
        decisions, _ = self._predict(X)
        return decisions if self.positive_ == self.classes_[1] else -decisions

    def predict(self, X: Any) -> NDArray[Any]:
        decisions, _ = self._predict(X)
        is_second = (decisions > 0) == (self.positive_ == self.classes_[1])
        return np.asarray(self.classes_[is_second.astype(int)])

    @available_if(lambda self: bool(self.calibration_folds))
    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """These reflect the training set's mix of classes, whereas `predict` weighs both alike."""
        _, positive = self._predict(X)
        return np.where(self.classes_ == self.positive_, positive[:, None], 1 - positive[:, None])
