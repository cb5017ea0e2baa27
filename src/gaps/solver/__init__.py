"""Can this round be won? A compiled search for every game of the family. See docs/solver.md."""

from gaps.solver._api import DEFAULT_MEMORY as DEFAULT_MEMORY
from gaps.solver._api import Series as Series
from gaps.solver._api import Solution, Verdict, is_available, prepare, solve
from gaps.solver._api import best_line_steps as best_line_steps
from gaps.solver._api import use_engine as use_engine
from gaps.solver._api import verdict_steps as verdict_steps
from gaps.solver._engines.webassembly import Kernels as Kernels
from gaps.solver._engines.webassembly import WebAssemblyEngine as WebAssemblyEngine
from gaps.solver._job import Clock as Clock
from gaps.solver._job import Job as Job
from gaps.solver._job import Steps as Steps
from gaps.solver._model_players import Habits as Habits
from gaps.solver._model_players import Trial as Trial
from gaps.solver._model_players import model_moves as model_moves
from gaps.solver._model_players import model_trial as model_trial

__all__ = ["Solution", "Verdict", "is_available", "prepare", "solve"]
