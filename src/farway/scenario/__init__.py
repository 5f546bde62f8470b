"""Scenario files. Each system's module holds its keys, and names their root `SCENARIO`."""

from farway.scenario.base import Scenario
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.reader import examples, load, locate, parse

__all__ = ["Fault", "Scenario", "ScenarioError", "examples", "load", "locate", "parse"]
