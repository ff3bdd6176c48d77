"""When a table's rows arrive. No I/O and no clock."""
