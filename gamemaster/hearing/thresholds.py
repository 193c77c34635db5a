"""The thresholds of scoring and decision, each with its reason."""

from gamemaster.dialogue.listening import Intent

# Seconds
COMMA = 0.15  # between two words, it counts as a pause
SAME_SENTENCE = 0.6  # the longest pause within one
LONGEST_JOINED = 3.5  # two utterances that span more than this are not one phrase
WAIT_FOR_SECOND_THOUGHTS = 0.44  # an answer waits for "... no, wait"
WAIT_FOR_SUSPECT = 0.56  # a bare "I accuse" waits for its name
WAIT_FOR_SPEECH = 2.0  # the longest that further speech can put off a decision
LONGEST_WORDLESS = 1.6  # a longer sound with no words in it is a tap or a fan

SAME_SPEAKER = 8.0  # decibels between two utterances of one sentence, at most
WORDS_TO_SETTLE = 2  # after an interrupt, in talk that does not pause

# Chances
SURE = 0.85  # an answer this likely is not decoded again
WORTH_CHECKING = 0.02  # nor is one less likely than this
WHOLE = 0.5  # a phrase this likely has lost nothing to a pause
NAMED = 0.4  # of the chance of an accusation has to be for one suspect
# The least to act on. The grammar is weighted against the phrases, so these are below a half.
ENOUGH = {Intent.ACCUSE: 0.22, Intent.SPY: 0.22, Intent.ASK: 0.15, Intent.UNCLEAR: 0.4}
ENOUGH |= dict.fromkeys((Intent.PLAYER, Intent.LOCATION, Intent.NAME), 0.1)
ENOUGH_OTHERWISE = 0.2
# How many times likelier than its nearest rival an answer has to be. A newcomer's name is read back anyway.
LEAD = {Intent.ACCUSE: 2.5, Intent.YES: 3.0, Intent.NO: 3.0, Intent.NAME: 1.0}
LEAD_OTHERWISE = 1.3
