import runpy
from pathlib import Path

import pytest

difference = runpy.run_path(Path(__file__).parents[2] / "scripts/measure/ciede2000.py")[
    "difference"
]


# Pairs 13 to 15 of the test data by Sharma, Wu and Dalal (2005). In 14 the hues are opposite.
@pytest.mark.parametrize(("a", "expected"), [(0.0009, 4.8045), (0.001, 4.8045), (0.0011, 4.7461)])
def test_the_mean_hue_changes_sides_only_past_opposite_hues(a, expected):
    one, other = (50, -0.001, 2.49), (50, a, -2.49)
    assert difference(one, other) == pytest.approx(expected, abs=5e-5)
    assert difference(other, one) == pytest.approx(expected, abs=5e-5)
