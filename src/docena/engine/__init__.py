"""The solver: the page's WebAssembly engine, run through wasmtime."""

from docena.engine.solver import Search, Solution, Verdict, par, solve

__all__ = ["Search", "Solution", "Verdict", "par", "solve"]
