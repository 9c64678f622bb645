"""The norms' solver against clingo, on the same weak constraints."""

from random import Random

import pytest
from conftest import ROOT


@pytest.mark.parametrize("hundred", range(10))
def test_the_penalty_is_clingos_optimum(command, monkeypatch, tmp_path, hundred):
    monkeypatch.syspath_prepend(ROOT / "tools/bench")
    draw = pytest.importorskip("versus_clingo").Case.draw
    for seed in range(100 * hundred, 100 * hundred + 100):
        random = Random(seed)
        case = draw(random, random.choice([2, 3, 4, 5, 6, 7, 7]), random.randint(1, 3))
        ours, best = command("norms", "solve", *case.write(tmp_path)), case.optimum()
        assert {int(level): total for level, total in ours["penalties"].items()} == best, seed
        assert case.optimum(ours["queues"]) == best, seed
