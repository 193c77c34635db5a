"""Run by the fork server alone, so that each fork finds the phrases and the classifier loaded."""

from tests.simulation import Simulation, catch_the_spy

catch_the_spy(Simulation().start()).say("ready", "something in nobody's phrases")
