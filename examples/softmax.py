"""A policy of your own, to copy and change. It needs nothing from this project.

bomber lab --policy examples/softmax.py:Softmax --policy thompson
bomber play --opponent examples/softmax.py:Softmax:temperature=0.05
"""

import math
import random


class Softmax:
    """Picks each arm with a chance that grows with its average reward."""

    def __init__(self, n_arms, temperature=0.1):
        self.temperature = temperature
        self.pulls = [0] * n_arms
        self.averages = [1.0] * n_arms  # a hopeful start gets every arm tried

    def select_action(self):
        top = max(self.averages)
        weights = [math.exp((average - top) / self.temperature) for average in self.averages]
        return random.choices(range(len(weights)), weights)[0]

    def update(self, action, reward):
        self.pulls[action] += 1
        self.averages[action] += (reward - self.averages[action]) / (self.pulls[action] + 1)
