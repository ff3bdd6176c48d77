load_from:
  - python_file: definitions.py
  - python_file: metrics.py
