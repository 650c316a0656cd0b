"""Worked examples of the rules. The cases are model-written."""

import json
from pathlib import Path

import pytest

from pocketrows_core import replay

FILES = sorted((Path(__file__).parents[2] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]


def test_every_game_has_cases():
    assert {case["record"]["game"] for case in CASES} == {"lineup", "columns", "gridlock"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['record']['game']}: {case['name']}")
def test_case(case):
    result = replay(case["record"])
    assert {key: result.get(key, "missing") for key in case["expect"]} == case["expect"]
