"""Solves or plays many deals, and compares games and players. See docs/own-player.md."""

from gaps.survey._api import survey
from gaps.survey._chart_files import ChartSubject as ChartSubject
from gaps.survey._chart_files import chart_file as chart_file
from gaps.survey._chart_files import chart_format as chart_format
from gaps.survey._chart_files import subject_of_chart as subject_of_chart
from gaps.survey._comparison import Survey
from gaps.survey._identity import build_name as build_name
from gaps.survey._players import MOST_ACTIONS as MOST_ACTIONS
from gaps.survey._progress import progress_display as progress_display
from gaps.survey._report import single_chart as single_chart
from gaps.survey._report import summary_lines as summary_lines
from gaps.survey._report import table_columns as table_columns
from gaps.survey._report import write_table as write_table
from gaps.survey._results import Results as Results
from gaps.survey._results import open_results as open_results
from gaps.survey._running import run_survey as run_survey
from gaps.survey._running import workers_for as workers_for
from gaps.survey._work import Study as Study
from gaps.survey._work import studies_of as studies_of

__all__ = ["Survey", "survey"]
