"""Intimate learning as its paper describes it, for course numbers and course names, and the paper's experiment."""

from sitecls.names.paper.experiment import paper_table
from sitecls.names.paper.pages import CoursePage, course_pages

__all__ = ["CoursePage", "course_pages", "paper_table"]
