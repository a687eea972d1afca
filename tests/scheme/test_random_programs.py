"""The compiler agrees with a plain tree-walking evaluator."""

from random_programs import disagreement
from running import mostly_slow


@mostly_slow("batch", range(10))
def test_the_compiler_agrees_with_the_oracle(batch):
    results = [disagreement(seed) for seed in range(batch * 50, batch * 50 + 50)]
    assert not any(results), min(filter(None, results), key=len)
    assert results.count(None) > 40
