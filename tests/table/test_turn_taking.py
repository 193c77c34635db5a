"""The table when speech takes time: what is heard too early or too late, and what cuts a line short."""

import pytest

from gamemaster.dialogue.cues import Signal
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.scene import Cover, Result, Standings
from gamemaster.table.instant_speaker import InstantSpeaker
from tests.simulation import Simulation

YES = Heard(Intent.YES)


class SlowSpeaker(InstantSpeaker):
    """Each sound lasts `seconds`, and only `finish` moves it on."""

    seconds = 0.0

    def __init__(self):
        self.sounds = []

    def start(self, sound):
        self.sounds.append(sound)
        self.remaining = self.seconds

    def cut(self):
        self.remaining = 0.0


@pytest.fixture
def speaker():
    return SlowSpeaker()


@pytest.fixture
def simulation(speaker):
    simulation = Simulation(speaker=speaker).start()
    speaker.seconds = 2.0
    return simulation


def finish(simulation, speaker, lines=1):
    for _ in range(lines):
        speaker.remaining = 0.0
        simulation.table.elapse(0)


def hear(simulation, heard):
    simulation.table.hear(heard, simulation.table.prompt_number)


@pytest.fixture
def voting(simulation, speaker):
    """The game master has just begun "Maria, is Anne the spy?"."""
    hear(simulation, Heard(Intent.ACCUSE, "Anne"))
    finish(simulation, speaker, 2)
    hear(simulation, Heard(Intent.PLAYER, "Juan"))
    finish(simulation, speaker)
    assert speaker.sounds[-1] == "Maria, is Anne the spy?"
    return simulation


def test_a_prompt_is_reported_once_it_has_been_put(voting, speaker):
    assert voting.prompt == "accuser"
    finish(voting, speaker)
    assert voting.prompt == "vote Maria"


def test_a_vote_counts_over_the_end_of_its_question_and_no_sooner(voting, speaker):
    hear(voting, YES)
    assert voting.state.prompt.vote.cast == {}
    speaker.remaining = 0.4
    hear(voting, YES)
    assert voting.state.prompt.vote.cast == {"Maria": True}


def test_an_answer_decoded_late_is_not_taken_for_the_next_voter(voting, speaker):
    finish(voting, speaker)
    marias_prompt = voting.table.prompt_number
    hear(voting, YES)
    finish(voting, speaker, 2)
    voting.table.hear(YES, marias_prompt)
    assert (voting.prompt, voting.state.prompt.vote.cast) == ("vote Isaac", {"Maria": True})


def test_an_interrupt_cuts_an_announcement_short(simulation, speaker):
    simulation.say("game master, help")
    hear(simulation, Heard(Intent.SPY))
    finish(simulation, speaker, 9)
    assert speaker.sounds[-2:] == [Signal.CHIME, "Who says they're the spy? Your name?"]
    assert speaker.sounds[-3].startswith("Every card")


def test_typed_lines_wait_for_their_questions(simulation, speaker):
    simulation.say("I accuse Anne", "Juan", "yes", "no")
    finish(simulation, speaker, 20)
    assert {"Maria, is Anne the spy?", "Isaac? Or say: we all agree."} <= set(speaker.sounds)
    assert (simulation.prompt, simulation.state.round.spent) == ("talk", ("Juan",))


def test_the_clock_waits_until_the_table_has_been_told_to_go_on(simulation, speaker):
    simulation.say("I accuse", "cancel")
    finish(simulation, speaker, 2)
    simulation.table.elapse(1.5)
    assert simulation.state.round.remaining == 480
    finish(simulation, speaker, 2)
    simulation.table.elapse(1.5)
    assert simulation.state.round.remaining == 478.5


def test_a_quick_reader_hides_the_card_at_once_and_gains_no_time():
    simulation = Simulation()
    simulation.say("show me", "+1")
    simulation.table.type("done")
    assert simulation.scenes[-1].view == Cover(None)
    simulation.table.type("show me")
    simulation.table.elapse(3.9)
    assert (simulation.prompt, simulation.scenes[-1].view) == ("hide Maria", Cover(None))
    simulation.table.elapse(0.2)
    assert simulation.prompt == "hide Isaac"


def test_the_last_result_is_shown_while_it_is_read_out(speaker):
    simulation = Simulation(speaker=speaker, rounds=1).start()
    simulation.say("I accuse Anne", "Juan", "yes", "yes")
    speaker.seconds = 2.0
    simulation.say("yes")
    assert isinstance(simulation.scenes[-1].view, Result)
    finish(simulation, speaker, 20)
    assert isinstance(simulation.scenes[-1].view, Standings)


def test_lines_that_cannot_be_said_stay_on_the_screen(speaker):
    simulation = Simulation(speaker=speaker).start()
    speaker.mute = True
    simulation.say("I accuse Anne", "Juan")
    assert simulation.scenes[-1].unspoken
    assert simulation.scenes[-1].caption == "Juan accuses Anne. Maria, is Anne the spy?"


@pytest.mark.parametrize("request_", [Intent.QUIETER, Intent.UNDO, Intent.SCORE, Intent.PAUSE, Intent.HUSH])
def test_a_request_is_taken_while_the_game_master_speaks(voting, speaker, request_):
    hear(voting, Heard(request_))
    finish(voting, speaker, 9)
    assert voting.last("heard")["intent"] == request_


def test_what_was_heard_leaves_the_screen_with_its_question():
    table = Simulation().start()
    table.say("I accuse Anne")
    assert table.scenes[-1].heard == "accuse Anne"
    table.say("+21")
    assert (table.prompt, table.scenes[-1].heard) == ("talk", "")
