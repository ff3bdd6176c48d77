"""Looking for loads, and holding windows back until theirs has come."""
