"""Benchmarks. Each figure is shown beside a baseline from the same run."""
