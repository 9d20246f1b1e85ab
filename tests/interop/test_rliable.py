# SPDX-License-Identifier: MIT
"""The comparison's statistics against rliable's, on the same score matrices."""

import numpy as np
import pytest
from rliable import metrics

TASKS = ["firewall-easy", "firewall-expert", "iot-easy", "iot-hard"]


@pytest.mark.parametrize("seeds", ["1-20", "1-7", "3-203"])
@pytest.mark.parametrize("agents", [("coin:0.3", "coin:0.35"), ("heuristic", "oracle"), ("allow-all", "coin:0.001")])
def test_statistics_agree(netdojo, agents, seeds):
    results = netdojo("run", "--task", *TASKS, "--agent", *agents, "--seeds", seeds)["results"]
    scores = {}
    for result in results:
        scores.setdefault(result["agent_title"], []).append([seed["score"] for seed in result["per_seed"]])
    matrices = {title: np.array(by_task).T for title, by_task in scores.items()}

    comparison = netdojo("compare", f"1-{len(results)}")["comparison"]

    assert len(comparison["agents"]) == 2
    for agent in comparison["agents"]:
        assert agent["interquartile_mean"] == pytest.approx(metrics.aggregate_iqm(matrices[agent["agent"]]), abs=1e-12)
    (difference,) = comparison["differences"]
    expected = metrics.probability_of_improvement(matrices[difference["first"]], matrices[difference["second"]])
    assert difference["probability_of_improvement"] == pytest.approx(expected, abs=1e-12)
