"""Gates: their checks, holding them within a dbt project, and saying where they cannot hold."""
