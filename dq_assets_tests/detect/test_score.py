"""A floor under the detector's score on real series with injected faults."""

from benchmarks.airports import write_airport
from benchmarks.detection import load, scores, tally


def test_the_score_on_an_airport_s_series(tmp_path):
    write_airport("JFK", tmp_path)
    for grain, floor in (("daily", 0.88), ("hourly", 0.86)):
        found = scores(tally(load(path)) for path in tmp_path.glob(f"{grain}_*.csv"))
        assert found["faults"] > 150
        assert found["F1"] >= floor, found
