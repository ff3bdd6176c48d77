"""The edit to a file that gives one metric other monitor settings. Nothing is written."""
