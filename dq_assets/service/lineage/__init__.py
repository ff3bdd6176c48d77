"""The graph of tables, where it is learned from, and what it says of an incident."""
