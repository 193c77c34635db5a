"""Scores what an utterance may mean, and chooses which further opinions that takes."""

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, chance_of, lead_of, pooled
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.further_hearings import FurtherHearings
from gamemaster.hearing.interrupts import weighed
from gamemaster.hearing.opinions import Opinions
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.running_talk import RunningTalk
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.sentence_so_far import SentenceSoFar
from gamemaster.hearing.spotting import log_odds_spotted
from gamemaster.hearing.utterance import Utterance
from gamemaster.hearing.wordings import Wording, context, wordings
from gamemaster.sound import Samples
from gamemaster.understanding.sentence import Words, parse
from gamemaster.understanding.table_talk import INTERRUPTS, find_interrupt

_PEEK_EVERY = 13  # ticks: about as often as a decoder has news


class WordScorer:
    """Decodes each utterance as it comes, and again in other ways if it may mean something."""

    def __init__(
        self, prompt: Prompt, segmenter: Segmenter, echo: EchoFilter, pace: Pace, talk: RunningTalk
    ) -> None:
        self.prompt = prompt
        self._segmenter, self._echo, self._pace, self._talk = segmenter, echo, pace, talk
        self._in_play = prompt.book.listening.expect is Expect.TALK
        self.so_far = ""  # the words of the open utterance
        self.latest: list[Wording] = []  # the player's, in the last one
        self.earlier: SentenceSoFar | None = None
        self._since = 0.0

    def follow(self, speech: Samples) -> bool:
        """Decode more of the open utterance. True once it holds an interrupt, which no pause may follow."""
        self.prompt.decoder.feed(speech)
        if self._segmenter.length % _PEEK_EVERY:
            return False
        self.so_far = self.prompt.decoder.so_far()
        found = find_interrupt(sentence := parse(self.so_far), self.prompt.book) if self._in_play else None
        return found is not None and len(sentence.words) - found.end >= thresholds.WORDS_TO_SETTLE

    def finish(self, start: float) -> None:
        self.so_far, self.latest = "", wordings(self.prompt.decoder.finish(), start)

    def score(self, utterance: Utterance, held: Candidate | None) -> list[Candidate]:
        """Give the meanings, likeliest first. `held` is a meaning that waits for its speaker to add to it."""
        self.finish(utterance.start)
        opinions = Opinions(utterance, self.prompt, self._segmenter, self._echo, self._pace)
        called = bool(held and held.is_open_call)
        resumed = self.earlier and self.earlier.may_resume_at(opinions.span.start, self.prompt.book, called)
        earlier = self.earlier if resumed else None
        if held and earlier and earlier.is_nearer_than(utterance):
            self.latest = []  # somebody else cannot take an answer back
            return []
        goes_on = earlier and earlier.goes_on_in(utterance, any_voice=self._in_play or called)
        self.earlier = earlier if goes_on else None
        self._since = opinions.span.start
        if utterance.overlapped:
            self._hear_among_others(opinions)
        else:
            self._hear_in_a_pause(opinions, held)
        if utterance.background and not (self._in_play or any(c.heard.called for c in opinions.likeliest)):
            whole = (c for c in opinions.likeliest if c.whole and c.intent is not Intent.UNCLEAR)
            return [each.scaled(thresholds.IN_THE_BACKGROUND) for each in whole]
        if self._text or (held and any(each.heard.called for each in opinions.likeliest)):
            latest = self.latest[0] if self.latest else Wording()
            again = FurtherHearings(opinions, self.prompt, latest, self.earlier, held)
            again.hear(can_open=self.prompt.open_decoder.done() or not self._pace.live)
            if held:
                self._since = again.span.start
        book, talk_began = self.prompt.book, self._talk.began(utterance)
        likeliest = weighed(opinions.found, opinions.transcript, book, self._ask_spotter, talk_began)
        return pooled(each.scaled(self._favour(each, utterance)) for each in likeliest)

    def talks_on(self, utterance: Utterance) -> bool:
        """It has words, and carries on the sentence before it about as loudly."""
        return bool(self.earlier and self._text and utterance.is_about_as_loud_as(self.earlier.last))

    def remember(self, utterance: Utterance, held: bool) -> None:
        if self._text and not self._echo.repeats(self.latest[0]):
            self._talk.add(utterance)
            book = self.prompt.book
            said = context(self._before, self.latest, utterance.end, book)
            words = said[0].text
            # Talk before an answer is no part of it.
            begun = (book.answer_parts, book.cues("denies_what_follows"))
            carries_on = self._in_play or held or any(each.ending(words, len(words)) for each in begun)
            self.earlier = SentenceSoFar(utterance, said if carries_on else [], self._since)

    @property
    def _before(self) -> list[Wording]:
        return self.earlier.said if self.earlier else []

    @property
    def _text(self) -> Words:
        return self.latest[0].text if self.latest else ()

    def _ask_spotter(self, stop: Candidate) -> float | None:
        return log_odds_spotted(stop, self.prompt, self._segmenter, self._pace)

    def _hear_in_a_pause(self, opinions: Opinions, held: Candidate | None) -> None:
        """Read the running decoding, and if that leaves a doubt, decode the voice without the room."""
        opinions.add(opinions.by_templates(self.latest, self._before))
        if held and not held.is_open_call and not self._text:
            return  # a word found in the clatter after an answer would spoil it
        if self._may_hold_more(opinions) and opinions.has_time_for(opinions.span):
            alone = opinions.decode(self.prompt.decoder, opinions.span, alone=True)
            opinions.add(opinions.by_templates(alone, self._before))
            if alone and alone[0].words:
                self.latest = alone

    def _may_hold_more(self, opinions: Opinions) -> bool:
        """A player said something that is not surely understood, and may be meant for the game master."""
        utterance = opinions.utterance
        if not utterance.player or lead_of(opinions.likeliest) >= thresholds.SURE:
            return False
        if not self._in_play:
            return utterance.end - utterance.start < thresholds.LONGEST_SENTENCE / 2
        cues = [self.prompt.book.cues(kind) for kind in ("keyword", "name")]
        likely = (each for each in self.latest if each.chance > thresholds.WORTH_CHECKING)
        return any(any(cue.within(each.text)) for each in likely for cue in cues)

    def _hear_among_others(self, opinions: Opinions) -> None:
        """Read the player's part of the running decoding, and then decode that part alone."""
        found = opinions.by_templates(opinions.of_player(self.latest, opinions.span), self._before)
        if self._in_play:
            found = self._across_the_edges(found, opinions)
        opinions.add(found, thresholds.WITH_THE_NEIGHBOUR if opinions.utterance.stands_out else 1)
        promising = not opinions.utterance.background or chance_of(found) > thresholds.WORTH_CHECKING
        if promising and opinions.has_time_for(opinions.span):
            self.latest = opinions.decode(
                self.prompt.decoder, opinions.span, alone=opinions.utterance.stands_out
            )
            opinions.add(opinions.by_templates(self.latest, self._before))

    def _across_the_edges(self, inside: list[Candidate], opinions: Opinions) -> list[Candidate]:
        """A misjudged span can lose the start of a phrase, or the words that rule it out."""
        anywhere = opinions.by_templates(self.latest)
        if opinions.utterance.busy:  # a neighbour's talk is full of sounds like names
            anywhere = [each for each in anywhere if each.intent is not Intent.ASK]
        if not anywhere:
            return inside
        best = pooled(anywhere)[0]
        if best.intent is Intent.CHATTER:
            return [*inside, best.scaled(thresholds.RULED_OUT_BY_A_NEIGHBOUR)]
        if best.chance - chance_of(inside, best.intent) < thresholds.LOST_AT_AN_EDGE:
            return inside
        opinions.take_in(best)
        return anywhere

    def _is_like_a_name(self, utterance: Utterance) -> bool:
        """A word or two, out of silence, where a player has been asked for."""
        is_brief = utterance.end - utterance.start <= thresholds.LONGEST_NAME
        is_alone = utterance.distinct and not (self.earlier or utterance.amid_talk or utterance.busy)
        return self.prompt.book.listening.expect is Expect.PLAYER and is_brief and is_alone

    def _favour(self, candidate: Candidate, utterance: Utterance) -> float:
        is_answer = not (self._in_play or candidate.heard.called)
        if is_answer and utterance.faint:
            return thresholds.IN_THE_BACKGROUND
        if candidate.intent is Intent.PLAYER and utterance.stands_out:
            return thresholds.NAME_OVER_OTHERS
        if is_answer and self._is_like_a_name(utterance):
            return thresholds.LIKE_A_NAME
        if not utterance.amid_talk:
            return thresholds.OVER_OTHERS if utterance.stands_out else 1
        if candidate.intent in INTERRUPTS:
            last = self.earlier.last if self.earlier else None
            trails_off = last and not last.amid_talk and candidate.span.start < last.end
            return 1 if trails_off else thresholds.AMID_TALK
        return thresholds.AMID_TALK if is_answer else 1
