"""The compiler agrees with a plain tree-walking evaluator."""

from random_programs import disagreement
from running import mostly_slow


@mostly_slow("batch", range(5))
def test_the_compiler_agrees_with_the_oracle(batch):
    results = [disagreement(seed) for seed in range(batch * 100, batch * 100 + 100)]
    assert not any(results), min(filter(None, results), key=len)
    assert results.count(None) > 80
