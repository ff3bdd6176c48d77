"""What a dbt project says of its tables, read from its files. dbt need not be installed."""
