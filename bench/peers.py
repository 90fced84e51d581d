"""Times each method and learner beside its peer, on one core and the same values.

    SVMRCE_DATA=... python bench/peers.py [--build build/release]

Both sides get the 1,000 genes of highest |t|, standardised. Exits with 1 unless ours is at least 5
times as fast in every row. The build needs -DSVMRCE_BENCH=ON.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import peer_methods as peer
from peer_methods import Array, learner, run_program
from scipy import stats
from sklearn.model_selection import RepeatedStratifiedKFold
from threadpoolctl import threadpool_limits

SET = "sets/chiaretti_bcrabl.csv.gz"
LEAST_SPEED_UP = 5
CLUSTER_GENES = 10
TOP = 50

# What was timed, the peer, our seconds, the peer's seconds, and how far the answers agree.
Row = tuple[str, str, float, float, str]


def filtered(path: Path) -> tuple[Array, Array]:
    table = pd.read_csv(path, index_col="sample")
    y = pd.factorize(table.pop("class"))[0]
    x = table.to_numpy()
    t = stats.ttest_ind(x[y == 1], x[y == 0], equal_var=False).statistic
    return stats.zscore(x[:, np.argsort(-abs(t))[:1000]]).round(6), y


def timed(work: Callable[[], Array]) -> tuple[float, Array]:
    """The least CPU seconds of as many runs as fit in a second, and the answer."""
    seconds: list[float] = []
    while sum(seconds) < 1:
        start = time.process_time()
        answer = work()
        seconds.append(time.process_time() - start)
    return min(seconds), answer


def ranked_by(command: list[str], x: Array, y: Array) -> tuple[float, Array]:
    seconds, scores = run_program(command, x, y)
    return seconds, np.argsort(-scores.round(10), kind="stable")


def method_rows(program: str, x: Array, y: Array) -> Iterator[Row]:
    peers: list[tuple[str, str, Callable[[], tuple[float, Array]]]] = [
        ("rfe", "scikit-learn's RFE", lambda: timed(partial(peer.rfe_ranking, x, y))),
        ("rfe", "its SVC, in our steps", lambda: timed(partial(peer.shrinking_rfe_ranking, x, y))),
        ("ig", "Weka", lambda: ranked_by(peer.WEKA, x, y)),
        ("mrmr", "mrmr-selection", lambda: timed(partial(peer.mrmr_ranking, x, y))),
        ("imrelief", "mlpy", lambda: ranked_by(peer.MLPY, x, y)),
    ]
    for name, peer_name, run_peer in peers:
        ours, ranking = run_program([program, "method", name], x, y)
        theirs, peer_ranking = run_peer()
        shared = len(np.intersect1d(ranking[:TOP], peer_ranking[:TOP]))
        yield f"`{name}`", peer_name, ours, theirs, f"{shared} of the top {TOP}"


def peer_fit(name: str, x: Array, y: Array) -> Array:
    return np.array(learner(name, x.shape[1]).fit(x, y).classes_)


def peer_folds(name: str, x: Array, y: Array) -> Array:
    folds = RepeatedStratifiedKFold(n_splits=3, n_repeats=5, random_state=1).split(x, y)
    model = learner(name, x.shape[1])
    return np.concatenate([model.fit(x[train], y[train]).predict(x[test]) for train, test in folds])


def learner_rows(program: str, x: Array, y: Array) -> Iterator[Row]:
    cluster = x[:, :: x.shape[1] // CLUSTER_GENES][:, :CLUSTER_GENES]
    for name in ("rbf", "logistic", "lda", "forest", "vote"):
        for task, label, values, run_peer in (
            ("folds", "15 folds", cluster, peer_folds),
            ("fit", "one fit", x, peer_fit),
        ):
            ours, _ = run_program([program, task, name], values, y)
            theirs, _ = timed(partial(run_peer, name, values, y))
            yield (
                f"`{name}`, {label} of {values.shape[1]:,} genes",
                "scikit-learn",
                ours,
                theirs,
                "",
            )


def beside_peers(build: Path, data: Path) -> bool:
    x, y = filtered(data / SET)
    print("\n| Task | Peer | Ours, ms | Peer, ms | Times as fast | Genes shared |")
    print("|---|---|---|---|---|---|")
    speed_ups = []
    with threadpool_limits(1):
        for rows in (method_rows, learner_rows):
            for task, peer_name, ours, theirs, agreement in rows(str(build / "time_method"), x, y):
                speed_ups.append(theirs / ours)
                times = f"{1000 * ours:.3g} | {1000 * theirs:,.1f} | {theirs / ours:,.0f}"
                print(f"| {task} | {peer_name} | {times} | {agreement} |", flush=True)
    return min(speed_ups) >= LEAST_SPEED_UP


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build/release"))
    return 0 if beside_peers(parser.parse_args().build, Path(os.environ["SVMRCE_DATA"])) else 1


if __name__ == "__main__":
    sys.exit(main())
