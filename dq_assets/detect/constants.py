"""The numbers that the detector was tuned with. Lengths of time are in `calendar.lengths`."""

from dq_assets.core.monitor import Nature

# The forecast.
LOG_FROM, LOG_FROM_COUNT = 0.6, 500  # Of the mean: where the square root turns into a logarithm.
COUNT_OFFSET, PERCENT_OFFSET_ROWS = 1.0, 0.375  # Rows that are added before a root is taken.
WIDE_RANGE, NOISE_CORRELATION = 0.2, 0.25  # Tell an average whose noise does not grow with it.
HALF_LIVES = 3  # Of a point's weight in a training period; twice as many for level and noise.
LONE_GROUP = 8  # Squared standard errors from which one hour counts, though the rest are flat.
BLEND_SHARPNESS = 3  # A level's weight in the blend falls with this power of its error.
CLIP, LEVEL_CLIP = 3, 6  # Upper quartiles of the error, at which a value is pulled in.
FIRST_POINTS = 5  # Their median stands for the level before a training period.
NOISE_PRIOR, NOISY_GROUP_PRIOR = 10, 2  # Points' worth that pull an hour's noise towards the rest.
UNSEEN_STRETCH = 4.0  # Times the noise, at an hour or on a weekday that has had no value.
VOLATILITY_POINTS, VOLATILITY_WEIGHT, VOLATILITY_RANGE = 12, 0.45, (0.5, 6)
SETTLING_POINTS = 3  # After a gap, the interval is wider until the level has taken in so many.
WANDERING = 4  # Times the best error: a long average that predicts worse is no anchor.
MATURE_CYCLES = 2  # With less history, the forecast is fitted again each day.

# The interval.
TAIL_PROBABILITY = {"low": 5e-6, "medium": 6e-5, "high": 6e-4}  # On each side, for a metric.
TAIL_INDEX = 0.16  # Of the Pareto tail that leads on from the largest errors seen.
TAIL_RANK = 4  # The tail is measured on this worst day, so that three faults cannot widen it.
DAYS_PER_TAIL_RANK = 10  # A short history is measured on a worse day.
TAIL_WEIGHT = 0.7  # How far that counts, against a normal distribution of that hour's noise.
HEAVY_TAILED = 1.5  # A factor for an extreme or a spread, which one odd row can move.
WORST_ERROR = 1.5  # Times the worst error at that hour, or time of week, is always within it.
LONE_WINDOW = 1.3  # A factor for the mix of one window within the day. Two in a row need less.
LEAST_WEIGHTS = [[0.6], [0.65]]  # The shares of the least change that are added below, and above.
ANCHOR_DEVIATIONS = 3  # So near to the long average, a value is always within it.

# The budget of single metrics.
USUAL_METRICS = 3  # So many of a table's metrics each have the whole tail probability.
BUDGET_TAIL_INDEX = 0.25  # It is divided as if errors had the heavy tail of Student's t(4).

# The least change that is flagged.
LEAST_BY_SENSITIVITY = {"low": 2.0, "medium": 1.0, "high": 0.4}
LEAST_SHARE = 0.1
LEAST_SHARES = {Nature.LEVEL: 0.05, Nature.DIFFERENCE: 0.01, Nature.PERCENT: 0.15, Nature.LAG: 0.5}
LEAST_COUNT, LEAST_SHARE_OF_ROWS, LEAST_SHARE_OF_INTERVAL = 3.5, 0.001, 0.05
LEAST_PERCENT_POINTS, LEAST_LAG = 1.0, 60
LEAST_DISTINCT = (0.5, 1.5)  # If the count has never changed, and if it has.
HOPPING_ZEROS = 0.1  # An average that is exactly 0 more often than this hops by its nature.
CHANCE_DEVIATIONS, CHANCE_ROWS = 4, 2.5  # What chance does to a percentage: binomial, plus rows.
FEW_ROWS = 40  # The most rows that are inferred from the fractions that a percentage has been.
QUIET_GROWTH, QUIET_TOTAL = 0.8, 0.01  # Shares of its growth, and of a total, that a day may lack.
STATIC_TOTAL, STEADY_STEPS = 0.05, 8  # A total with fewer steps one way may move by this share.
QUIET_NOISE, STEADY_ODDS = 8, 10  # The most typical errors that it may lack; steps for one against.
LEAST_DEVIATIONS = 20  # Noise is never taken for less than the least change over this.
ROUNDING, LEAST_FLAW = 1e-9, 1e-7

# Obvious faults: flagged however short the history, wide the interval or many the slices.
OBVIOUS_FACTOR, OBVIOUS_PERCENT_POINTS, OBVIOUS_LAG_FACTOR = 10, 50, 30
UNIT_FACTOR = 8  # A value this many times too large or small is in another unit: ten, less noise.
FIRST_WEEK_FACTOR, FIRST_DAYS_SHARE_OF_TOTAL = 50, 0.25
PERCENT_ROWS = 5  # So many rows are not all null by chance,
PLENTY_OF_ROWS, MANY_ROWS = 12, 25  # nor so many absent from one window, or from several.
TELLING_ROWS = 20  # So many give an average that later rows are unlikely to overturn.
PLAINLY = 2  # Times the distance to a bound: a morning's rows need not be like a whole day's.

# The rules, and the runs that they open.
LEAST_POINTS, LEAST_FITTED = 3, 10  # The history that any rule needs, and that a forecast needs.
SHIFT_SHARE, SHIFT_STEP = 0.55, 0.3  # Of the half-width: for two points, and the second's own step.
DRIFT_DEVIATIONS, DRIFT_ERRORS = 8, 5  # Of the averages in the reference; of one average.
DRIFT_RANGES = 2  # And times the whole range of those averages.
STABLE_RANGE, DRIFT_KEPT = 2, 0.75  # In typical errors; the share of it that the last point shows.
SUM_FACTOR, SUM_KEPT = 1.35, 0.5  # A moving sum's least change; the share of it in its last point.
SUM_LEAST_POINTS = 2  # It must rest on so many, or a night and one odd hour would do.
SUM_AGREEMENT = 0.7  # The points on its side, less the others, as a share of all.
SUM_QUARTILES, SUM_PEAKS = 6, 1.9  # Times its upper quartile; times its `TAIL_RANK`th worst day.
SUM_LEAST_NOISE, SUM_LEAST_QUARTILE = 0.02, 0.3  # For a timetable, which has next to no noise.
STUCK_PRIORS = (0.05, 0.5)  # Repeats that are taken as seen: of any number, and of a round one.
STUCK_GROUP_PRIOR = 0.3  # Repeats that are added to those seen, and due, at an hour or weekday.
LEAST_WHOLE_NOISE = 0.875  # Whole numbers are never taken for more precise than this.
STUCK_MOST_CHANCE = 0.5  # A value that repeats more readily is never stuck.
STUCK_CHANCE, STUCK_ERROR_WEIGHT, STUCK_ERROR_CAP = 3e-5, 0.3, 3
LULL_FACTOR = 3  # Times the longest earlier lull, or gap between irregular loads.
RECOVERY_ODDS, RECOVERY_ODDS_PER_OUTLIER = 6, 0.5  # Log odds that end a run; twice for damage.
DAMAGED_SHARE = 0.25  # A run with more damage than this among its last points is not learned.
NEAR_AN_END = 1.0  # Percentage points from 0 or 100 within which a share counts as none, or all.
SAME_SIZE, SIMILAR_SIZE = 1.25, 2.0  # Ratios: of two gaps or changes; of two recurring outliers.
REJECTION_MARGIN = 0.3
BUSY_SHARE = 0.05  # Of the busiest hour: idler ones tell nothing of a new level.
STAYED_WITHIN = 1 / 3  # Of its change: a value this near to the last outlier has not come back.
ONE_SIGNED = 0.8  # Values with this surplus of one sign have a unit.
DEBT_SLACK, DEBT_LEFT = 0.1, 0.75  # Shares of a total's fault that may remain, once it is mended.
STILL_WRONG = 0.1  # A total that is off by this share stays flagged, though it grows normally.

# Absence, and loads on a cycle. Times are in days.
USUALLY_ABSENT, RARELY_VALUELESS = 0.25, 0.05  # Shares of the windows without rows; without value.
IDLE_SHARE = 0.9  # Of its window: a freshness above this tells of no rows.
NONE_DUE = 0.5  # Where fewer rows are expected, an empty window shows nothing.
LONG_WEEKEND, GAP_SLACK = 3, 0.125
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
PLAIN_MARGIN, RARE_FAULTS = 1, 3
"""Runs that pass the threshold by so much stay out of the reference, while it has no more."""
ONSET_GROWTH = 2
"""A record that the next window outdoes by this factor was the onset of the same change."""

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
"""A forecast rests on at least so many. More changed rows than these add no evidence."""
COMMON_SHARE = 0.05
"""Rarer values slip in and out of a profile by chance."""
STEADY = 0.95
"""A mean that outruns its forecast on this share of days is that of serial numbers."""
CREEP = 0.05
"""If a mean moved less while most values crossed a bin's edge, they had lain just beside it."""
EXCESS = (0.6, 1.5)
"""A finding keeps another company from this part of its family's bad days, and at most so much."""
HOURS_IN_BAND = 3
WIDEST_TERMS = 6, 1000
"""The most deviations of the volume, and the most rows, that the model tells apart."""
LONGEST_TURN = 31 * 86_400
TURNOVER_SHARE = 0.45
"""A column turns over if values that lasted no longer than that took this much of its reference."""
SINGLE_VALUED, SWITCHES = 0.75, 4
"""So does one that has a single value in this share of its windows, and changed it so often."""
LEADING_SHARE, ARRIVALS = 0.25, 6
"""And the values of one in which so many new ones each took this share of a window."""
HOLIDAY_DISCOUNTS = (4.0, 1.5)
"""Taken off the log odds of a change in the mix, on a holiday and on the days beside it."""

# Columns that ripen
RIPENING_ANGLE, RIPENING_TIMES = 0.05, 3
"""A share has moved if its angle did by so much. It ripens if so many collections found that."""
AGE_SLACK = 0.08
"""Two readings are of one age within this part of a window, and of that age."""
SUPERSEDED_AGES = 1.4
"""A window keeps a reading if it is this many times as old as the last that it kept."""
WIDEST_ZONE = 14 * 3600
"""How far ahead a time may seem to lie, if it is a local one."""

# The budget
ALERTS_PER_MONTH = {"low": 0.1, "medium": 0.3, "high": 0.9}
USUAL_COLUMNS = 20
COUNT_PEERS = (12, 24)
"""The count has the interval of one metric in so many: for days or longer, and within the day."""
TAIL = 1.2
"""Raising the threshold by this much makes false alerts e times rarer."""
RESTLESS_QUANTILE, RESTLESS_MARGIN = 0.9, 3.5
"""A table's threshold lies at least this far above this quantile of its own past scores."""

# Windows within the day
USUAL_CLUSTER, LARGEST_CLUSTER, CLUSTER_POWER = 4, 5, 3
"""A design effect beyond the first counts, up to so many times, as this power of more chances."""
SPLIT_ANGLE = 0.49
"""Only shares that lie so near to a half, from 9% to 91%, measure it."""
HOURLY_EVIDENCE, LASTING_EVIDENCE = (-2, 3), 6
"""The least and most that an hour adds to a column's CUSUM, and where that is a fault."""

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
"""A change in fewer rows is not weighed. A repair is believed once so many lack the damage."""
MUCH_WORSE = 3
TOLERANCE = 0.25
"""After a rejection, a property may pass its range by this part of its width."""
ALIKE = (0.2, 0.5)
"""Feedback outlasts a new reading that moves no angle, and no logarithm, by more."""
