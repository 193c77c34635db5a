"""The thresholds of telling voices apart, each with its reason.

Likenesses are cosines between prints. They were chosen on other speakers than the benchmark reports.
"""

import numpy as np

# Seconds
SHORTEST_CLIP = 0.25  # the network gives noise for less
LONGEST_CLIP = 3.5  # more costs time, and adds little
ROOM_IN_CLIP = 0.5  # of a clip, about this much is the room before and after the speech
ENOUGH_LEARNT = 0.5  # a voice is not known from less speech than this
HARDLY_KNOWN = 2.0  # until so much is learnt, who was asked says more about an answer than its sound does
BREATH = 0.4  # after a shorter pause, the same voice is still saying the same thing

TALK_FOLLOWED = 16  # prints of chatter after anything else, which bounds what a long chat costs
RECENT_UTTERANCES = 64  # whose prints wait to be told whose they were
SAMPLES_KEPT = 24  # for each player: the latest, so that a print follows its owner to another chair

ENOUGH_TO_GUESS = 0.18  # for table talk, which can only move the turn: a miss costs as much as a mistake
LEAD = 0.08  # of the likeliest voice over the next
MISFIT = 0.4  # a sample this like another player was said by that player,
MISFIT_LEAD = 0.15  # if it is this much less like its own. Any closer, and the two may be twins
FEWEST_TO_JUDGE = 3  # samples. Of two that differ, neither shows which is the player's own
# What all the prints share is the room and the microphone. A table this large is half trusted to show it.
HALF_TRUSTED_TABLE = 6
RECTIFIED = 0.89  # a network that drops its negative outputs gives likenesses this much smaller


def enough_to_name(seconds: float) -> float:
    """The likeness that one stranger in twenty-five reaches. Short speech is less like everyone."""
    return float(np.interp(seconds, (1.2, 2.5), (0.29, 0.32)))


def too_alike(seconds_learnt: float) -> float:
    """The likeness of two players who cannot be told apart. Prints converge as their noise averages out."""
    return float(np.interp(seconds_learnt, (1, 3, 15), (0.42, 0.5, 0.72)))
