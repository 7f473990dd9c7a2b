"""The solver: the page's WebAssembly engine, run through wasmtime."""

from docena.engine.adviser import Advice, advise
from docena.engine.solver import Search, Solution, Verdict, par, solve

__all__ = ["Advice", "Search", "Solution", "Verdict", "advise", "par", "solve"]
