"""Reading a DuckDB file without its lock, which would make any writer that starts fail."""
