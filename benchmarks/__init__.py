"""Measurements that are not part of the package. `python -m benchmarks --help` lists the main ones."""
