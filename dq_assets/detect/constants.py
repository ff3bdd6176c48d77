"""The numbers that the detector was tuned with. Lengths of time are in `calendar.lengths`."""

from dq_assets.core.monitor import Nature

# The forecast.
LOG_FROM, LOG_FROM_COUNT = 0.6, 500  # Of the mean: where the square root turns into a logarithm.
COUNT_OFFSET, PERCENT_OFFSET_ROWS = 1.0, 0.375  # Rows that are added before a root is taken.
WIDE_RANGE, NOISE_CORRELATION = 0.2, 0.25  # Tell an average whose noise does not grow with it.
HALF_LIVES = 2.5  # Of a point's weight in a training period; twice as many for level and noise.
LONE_GROUP = 8  # Squared standard errors from which one hour counts, though the rest are flat.
BLEND_SHARPNESS = 3  # A level's weight in the blend falls with this power of its error.
CLIP, LEVEL_CLIP = 3, 9  # Upper quartiles of the error, at which a value is pulled in.
NOISE_PRIOR = 10  # Points' worth of the overall noise in that of each hour or weekday.
VOLATILITY_POINTS, VOLATILITY_WEIGHT, VOLATILITY_RANGE = 12, 0.45, (0.5, 6)
SETTLING_POINTS = 3  # After a gap, the interval is wider until the level has taken in so many.
WANDERING = 4  # Times the best error: a long average that predicts worse is no anchor.
MATURE_CYCLES = 3  # With less history, the forecast is fitted again each day.

# The interval.
TAIL_PROBABILITY = {"low": 5e-6, "medium": 6e-5, "high": 6e-4}  # On each side, for a metric.
TAIL_INDEX = 0.16  # Of the Pareto tail that leads on from the largest errors seen.
TAIL_RANK = 4  # The tail is measured on this worst day, so that three faults cannot widen it.
TAIL_WEIGHT = 0.7  # How far that counts, against a normal distribution of that hour's noise.
HEAVY_TAILED = 1.5  # A factor for an extreme or a spread, which one odd row can move.
WORST_ERROR = 1.5  # Times the worst error at that hour, or time of week, is always within it.
LEAST_WEIGHTS = [[0.6], [0.65]]  # The shares of the least change that are added below, and above.
ANCHOR_DEVIATIONS = 3  # So near to the long average, a value is always within it.

# The least change that is flagged.
LEAST_BY_SENSITIVITY = {"low": 2.0, "medium": 1.0, "high": 0.4}
LEAST_SHARE = 0.1
LEAST_SHARES = {Nature.LEVEL: 0.05, Nature.DIFFERENCE: 0.01, Nature.PERCENT: 0.15, Nature.LAG: 0.5}
LEAST_COUNT, LEAST_SHARE_OF_ROWS, LEAST_SHARE_OF_INTERVAL = 3.5, 0.001, 0.05
CHANCE_DEVIATIONS, CHANCE_ROWS = 4, 2.5  # What chance does to a percentage: binomial, plus rows.
QUIET_GROWTH, QUIET_TOTAL = 0.8, 0.01  # Shares of its growth, and of a total, that a day may lack.
STATIC_TOTAL, STEADY_STEPS = 0.05, 8  # A total with fewer steps one way may move by this share.
LEAST_DEVIATIONS = 4  # Noise is never taken for less than the least change over this.
ROUNDING, LEAST_FLAW = 1e-9, 1e-7

# Obvious faults: flagged however short the history, wide the interval or many the slices.
OBVIOUS_FACTOR, OBVIOUS_PERCENT_POINTS, OBVIOUS_LAG_FACTOR = 10, 50, 30
UNIT_FACTOR = 8  # A value this many times too large or small is in another unit: ten, less noise.
FIRST_WEEK_FACTOR, FIRST_DAYS_SHARE_OF_TOTAL = 50, 0.25
PERCENT_ROWS = 5  # So many rows are not all null by chance,
PLENTY_OF_ROWS, MANY_ROWS = 12, 25  # nor so many absent from one window, or from several.
TELLING_ROWS = 20  # So many give an average that later rows are unlikely to overturn.

# The rules, and the runs that they open.
LEAST_POINTS, LEAST_FITTED = 3, 10  # The history that any rule needs, and that a forecast needs.
SHIFT_SHARE, SHIFT_STEP = 0.55, 0.3  # Of the half-width: for two points, and the second's own step.
DRIFT_DEVIATIONS, DRIFT_ERRORS = 8, 5  # Of the averages in the reference; of one average.
STABLE_RANGE, DRIFT_KEPT = 2, 0.75  # In typical errors; the share of it that the last point shows.
STUCK_CHANCE, STUCK_ERROR_WEIGHT, STUCK_ERROR_CAP = 3e-5, 0.3, 3
LULL_FACTOR = 3  # Times the longest earlier lull, or gap between irregular loads.
RECOVERY_ODDS, RECOVERY_ODDS_PER_OUTLIER = 6, 0.5  # Log odds that end a run; twice for damage.
DAMAGED_SHARE = 0.25  # A run with more damage than this among its last points is not learned.
NEAR_AN_END = 1.0  # Percentage points from 0 or 100 within which a share counts as none, or all.
SAME_SIZE, SIMILAR_SIZE = 1.25, 2.0  # Ratios: of two gaps or changes; of two recurring outliers.
REJECTION_MARGIN = 0.3
STILL_WRONG = 0.1  # A total that is off by this share stays flagged, though it grows normally.

# Absence, and loads on a cycle. Times are in days.
USUALLY_ABSENT = 0.25
LEAST_GAP, LONGEST_LOAD = 2, 5
CALENDAR_GAPS, CALENDAR_SLACK = ((28, 35), (88, 95)), 3  # One such gap makes a month or quarter.
LONGEST_CYCLE, STEADY_WAIT = 100, 8  # With no gap to go by: after one load; after steady rows.
LOOSE_WAIT = 1.5  # Times the longest of irregular gaps, where it has its like.
LOAD_FACTOR = 1.6  # How far a load may differ from the last.


# Profiles. Their trained weights are in `profiles/weights.json`.

# The reference, in steps: days, or windows where those are longer.
REFERENCE = 56
LEAST_REFERENCE = 14
"""With fewer values of a property, only a gross fault is flagged."""

# The forecast
WEEKDAYS = 7
LEVEL_HALF_LIVES = (1, 10)
"""Of a quick and a slow level. A property leans on the one that has served it better."""
TREND_HALF_LIFE = 5
"""Of the level that is taken out before weekdays are compared."""
BLEND_POWER = 6
LEAST_SAMPLING_NOISE = 0.3
"""A share's noise is at least this part of a random sample's."""
LEAST_LOG_NOISE = 0.01

# The evidence
NOTABLE = 2
"""Errors under this many deviations are not weighed."""
PEER_RANK = 3
"""A family of properties is held against its third worst day."""
ENOUGH_ROWS = 50
"""More changed rows than these add no evidence."""
COMMON_SHARE = 0.05
"""Rarer values slip in and out of a profile by chance."""
STEADY = 0.95
"""A mean that outruns its forecast on this share of days is that of serial numbers."""
EXCESS = (0.6, 1.5)
"""A finding keeps another company from this part of its family's bad days, and at most so much."""
HOURS_IN_BAND = 3
HOLIDAY_DISCOUNTS = (4.0, 1.5)
"""Taken off the log odds of a change in the mix, on a holiday and on the days beside it."""

# The budget
ALERTS_PER_MONTH = {"low": 0.1, "medium": 0.3, "high": 0.9}
USUAL_COLUMNS = 20
TAIL = 1.2
"""Raising the threshold by this much makes false alerts e times rarer."""
RESTLESS_QUANTILE, RESTLESS_MARGIN = 0.75, 3.0
"""A table's threshold lies at least this far above this quantile of its own past scores."""

# Damage
GROSS_FACTOR = 20
"""No business changes its amounts by this factor overnight."""
GROSS_ANGLES = (0.3, 0.5)
"""How far past its range a defect is gross, while learning and after: from 0 to 9%, and to 23%."""
DUE_ROWS = 15
"""Where fewer are expected, a day may be empty by chance. An hour of fewer is not weighed."""
CLEAN_SHARE = 0.02
"""A share under this is as good as none."""
DEFECT_SHARE = 0.1
"""A defect is damage if it was in fewer rows than this share, and spread to as many more."""
LEAST_ROWS = 5
"""A repair is believed once this many rows would have shown the damage, and did not."""
MUCH_WORSE = 3
TOLERANCE = 0.25
"""After a rejection, a property may pass its range by this part of its width."""
ALIKE = (0.2, 0.5)
"""Feedback outlasts a new reading that moves no angle, and no logarithm, by more."""
