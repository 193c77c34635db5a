"""The thresholds of telling voices apart, each with its reason.

Likenesses are cosines between prints. They were chosen on other speakers than the benchmark reports.
"""

import numpy as np

# Seconds
SHORTEST_CLIP = 0.25  # the network gives noise for less
LONGEST_CLIP = 3.5  # more costs time, and adds little
ROOM_IN_CLIP = 0.5  # of a clip, about this much is the room before and after the speech
ENOUGH_LEARNT = 0.5  # a voice is not known from less speech than this

RECENT_UTTERANCES = 64  # whose prints wait to be told whose they were
SAMPLES_KEPT = 24  # for each player: the latest, so that a print follows its owner to another chair

LEAD = 0.08  # of the likeliest voice over the next
MISFIT = 0.4  # a sample this like another player, and less like its own, was said by that player
# What all the prints share is the room and the microphone. A table this large is half trusted to show it.
HALF_TRUSTED_TABLE = 6
RECTIFIED = 0.89  # a network that drops its negative outputs gives likenesses this much smaller


def enough_to_name(seconds: float) -> float:
    """The likeness that one stranger in twenty-five reaches. Short speech is less like everyone."""
    return float(np.interp(seconds, (0.5, 1.2, 2.5), (0.27, 0.295, 0.32)))


def too_alike(seconds_learnt: float) -> float:
    """The likeness of two players who cannot be told apart. Prints converge as their noise averages out."""
    return float(np.interp(seconds_learnt, (3, 15), (0.5, 0.72)))
