"""A column's values in forms that do not depend on the engine, and when two are equal."""
