"""Mines the puzzles: see docs/puzzles.md."""
