"""The thresholds of scoring and decision, each with its reason."""

from gamemaster.dialogue.listening import Intent

# Seconds
COMMA = 0.15  # between two words, it counts as a pause
SAME_SENTENCE = 0.6  # the longest pause within one
AFTER_A_CALL = 1.2  # and after "game master"
LONGEST_ANSWER = 2.0
LONGEST_NAME = 1.2  # with the room before it, and its ringing
LONGEST_SENTENCE = 7.0  # no more is decoded again
BEFORE_A_CALL = 0.3  # of the room, when a call is decoded again without the talk before it
BEFORE_AN_INTERRUPT = 1.5  # enough to hold the words that would rule it out
SAME_PLACE = 0.3  # by which two hearings may differ on where a word was
SPOTTED_BEFORE, SPOTTED_AFTER = 1.2, 0.6  # of the sound around one, about as far as the spotter looks
WAIT_FOR_SECOND_THOUGHTS = 0.4  # an answer waits for "... no, wait"
WAIT_AFTER_A_NAME = 0.64  # and a name for ", can you pass the bread?"
WAIT_FOR_THE_REST = 0.56  # a bare "I accuse" waits for its name, and "game master" for its request
WAIT_FOR_A_HESITATION = 0.8  # a call that makes no sense may be unfinished: "game master, how much ..."
WAIT_FOR_SPEECH = 2.0  # the longest that further speech can put off an answer
BREAK_IN_TALK = 1.5  # longer than a table takes between turns
RUNNING_TALK = 2.8  # with no such break, which is longer than a lead-in
LONGEST_WORDLESS = 1.6  # a longer sound with no words in it is a tap or a fan

SAME_SPEAKER = 8.0  # decibels between two utterances of one sentence, at most
ONLY_SPEAKER = 14.0  # the same, when nobody else has been talking
SAME_TABLE = 10.0  # and between players who take turns
WORDS_TO_SETTLE = 2  # after an interrupt, in talk that does not pause

# Weights, where one hearing by the prompt's grammar is 1
OWN_WORDS = 2.0  # the open grammar, on a sentence that no template fits
WITH_THE_NEIGHBOUR = 0.5  # the first hearing of a voice over others, before it is isolated
HALF_A_SENTENCE = 0.3  # a hearing of the "spy" in "I'm the s...py", once the whole is heard again
OVER_OTHERS = 1.6  # whoever speaks up over the talk is likelier to mean it, and is harder to make out
NAME_OVER_OTHERS = 0.8  # but a neighbour's talk is full of sounds like names
LIKE_A_NAME = 2.0  # a word or two by themselves are seldom mere talk, when a player has been asked for
IN_THE_BACKGROUND = 0.25  # an answer in what may be the neighbour's voice, or far babble
AMID_TALK = 0.5  # an answer or an interrupt in the run of talk, which is where most false ones come from
AFTER_A_CUE = 0.25  # an interrupt after a report's word, where the open grammar's words are judged instead
RULED_OUT_BY_A_NEIGHBOUR = 0.3  # a denial or a report that may be somebody else's words

# Weights of a rival guess, where the recogniser's own opinion of it is 1
MISHEARD = 0.5  # for each sign of a mishearing
WHOLE_REQUEST = 20.0  # "game master, help" beside "game master, I'll"
ASKED = 30.0  # "are you the spy" beside "I'm the spy", which it hardly ever rivals when that was said
BARE_CALL = 5.0
WHOLE_ANSWER = 4.0  # "Lucy" beside "Oliver see"
LONG_ANSWER = 4.0  # "I vote for Zoe" beside "I vote result"

# What log odds make of an interrupt's chance, set on the tuning recipes and the banter.
# The slopes are below 1 since every opinion comes through Vosk's network, so part of each is no news.
CONTEXT_SLOPE, SPOTTER_SLOPE = 0.72, 0.8
USUAL_CONTEXT = {Intent.SPY: 1.65, Intent.ACCUSE: 2.1}  # that it is meant, at which the chance stays as it is
PLAINEST_CONTEXT = 4.0
NO_SUCH_WORD = {Intent.SPY: -1.5, Intent.ACCUSE: 0.0}  # the open grammar often loses a true "accuse"
USUAL_SPOTTER = 1.05  # a mild yes, which stands in when it is not asked
MOST_BY_THE_SPOTTER = 1.8
BEYOND_THE_SPOTTER = 0.88  # it has met only synthetic players, and may not veto a hearing this sure
# In running talk, the sound alone has to give an interrupt these odds, whatever the words around it
ODDS_IN_RUNNING_TALK = 3.0
ODDS_WITH_A_SUSPECT = 0.6  # talk has to sound like a name as well
NO_SUCH_WORD_IN_TALK = {Intent.SPY: 0.0, Intent.ACCUSE: -1.0}  # a false claim mostly has a true "spy" in it
SUREST_HEARING = 0.99

# Chances
SURE = 0.4  # a meaning so far ahead of its rivals is not decoded again, which saves the CPU
SETTLED = 0.9  # and one so far ahead needs no opinion from the open grammar
SURE_OVER_OTHERS = 0.85  # where hearings disagree more often
SURE_OF_OWN_WORDS = 0.6  # for them the prompt's own grammar has no opinion to add
WORTH_CHECKING = 0.02  # a meaning less likely than this is not decoded again either
WORTH_CHECKING_A_TURN = 0.06  # the same for whom a question is put to: talk is full of faint names
WHOLE = 0.5  # an answer this likely was not in people's own words
LOST_AT_AN_EDGE = 0.2  # by which a phrase is likelier in all the sound than in the player's span
NAMED = 0.25  # of the chance of an accusation has to be for one suspect
ADDRESSED = 0.12  # that talk follows a name, which is then no answer. Only the open grammar knows most talk
NAME_BEFORE_TALK = 0.3  # a name less likely than this is no answer either, if any words follow it
CALLED = 0.5  # that the game master was addressed, at which it answers whatever it made of the rest
# The least to act on. The grammar is weighted against the phrases, so these are below a half.
ENOUGH = {Intent.ACCUSE: 0.22, Intent.SPY: 0.22, Intent.ASK: 0.15, Intent.UNCLEAR: 0.4}
ENOUGH |= dict.fromkeys((Intent.PLAYER, Intent.LOCATION, Intent.NAME), 0.1)
ENOUGH |= dict.fromkeys((Intent.YES, Intent.NO), 0.15)
ENOUGH_WITH_A_SUSPECT = 0.12  # talk seldom sounds like "I accuse" and a player's name as well
ENOUGH_OTHERWISE = 0.2
# How many times likelier than its nearest rival an answer has to be. A newcomer's name is read back anyway.
LEAD = {Intent.ACCUSE: 2.5, Intent.YES: 3.0, Intent.NO: 3.0, Intent.NAME: 1.0}
LEAD_OTHERWISE = 1.3
OUTWEIGHED = 2.0  # and how many times likelier an unclear answer has to be, to get the question again
OUTWEIGHED_BY_A_DENIAL = 0.5  # the same, if it is unclear because it was denied or taken back
OUTWEIGHED_BY_TALK = 0.6  # and for mere talk with that answer in it, as in "just say yes", to get no reply
OUTWEIGHED_CALL = 1.5  # and for a call that would change the game to get "Shall I ...?" first
