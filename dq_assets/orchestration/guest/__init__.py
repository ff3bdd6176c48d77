"""Running on someone else's Dagster instance, through its public API alone.

A run of assets has the daemon write an event for each planned partition before it starts, while the
host's sensors wait. So a guest collects and reports in plain ops, for which nothing is planned.
"""
