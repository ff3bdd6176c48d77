"""Which metrics are muted when, and setting and lifting mutes."""
