"""Testbeds, and the experiment that runs a policy on one."""

from ai.lab.experiment import Experiment
from ai.lab.testbeds import TESTBEDS, Testbed, bernoulli

__all__ = ["TESTBEDS", "Experiment", "Testbed", "bernoulli"]
