"""Testbeds, and the experiment that runs a policy on one."""

from ai.lab.experiment import Experiment
from ai.lab.testbeds import TESTBEDS, Testbed, bernoulli
from ai.lab.trial import Tally, Trial

__all__ = ["TESTBEDS", "Experiment", "Tally", "Testbed", "Trial", "bernoulli"]
