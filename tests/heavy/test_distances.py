"""`standin compare` against SciPy and POT, from the recordings up."""

import numpy as np
import pytest

from standin import Recording

ot, distance, stats = map(pytest.importorskip, ["ot", "scipy.spatial.distance", "scipy.stats"])


def samples(episodes):
    return {
        "speed": np.concatenate([10 * np.hypot(*np.diff(each.positions[:, :2], axis=0).T) for each in episodes]),
        "turn": np.concatenate([abs((np.diff(each.views[:, 0]) + 180) % 360 - 180) for each in episodes]),
        "count:event": [len(each.events) for each in episodes],
    }


@pytest.mark.parametrize(("seed", "pace", "cell"), [(1, 1.0, 1.0), (2, 0.3, 0.7), (3, 2.0, 2.0), (4, 1.2, 9.0)])
def test_every_distance_agrees(command, wander, tmp_path, seed, pace, cell):
    paths = wander(tmp_path / "a.rec", 0), wander(tmp_path / "b.rec", seed, pace, episodes=9)
    found = command("compare", "--human", paths[0], "--bots", paths[1], "--cell", cell)
    sides = [Recording.load(path).episodes for path in paths]
    for name in ("speed", "turn", "count:event"):
        counts = [np.histogram(samples(side)[name], [0, *found["bin_edges"][name], np.inf])[0] for side in sides]
        assert found["js"][name] == pytest.approx(distance.jensenshannon(*counts) ** 2, abs=1e-9)

    places = [np.floor(np.concatenate([each.positions[:, :2] for each in side]) / cell) for side in sides]
    cells, index = np.unique(np.concatenate(places), axis=0, return_inverse=True)
    a, b = (np.bincount(part, minlength=len(cells)) / len(part) for part in np.split(index.ravel(), [len(places[0])]))
    assert found["emd_2d"] == pytest.approx(ot.emd2(a, b, distance.cdist(cells, cells), numItermax=10**7), rel=1e-7)
    assert found["emd_1d"] == pytest.approx(stats.wasserstein_distance(a * len(cells), b * len(cells)), rel=1e-9)
    assert found["asd"] == pytest.approx(distance.cityblock(a, b), rel=1e-9)
