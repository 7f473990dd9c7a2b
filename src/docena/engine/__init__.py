"""The solver: the page's WebAssembly engine, run through wasmtime."""

from docena.engine.solver import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
