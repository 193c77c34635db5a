import pytest

from gamemaster.understanding.templates import expand


@pytest.mark.parametrize(
    ("template", "sentences"),
    [
        ("yes", ["yes"]),
        ("[i] (agree|disagree)", ["agree", "disagree", "i agree", "i disagree"]),
        ("(not [at all]|never)", ["not", "never", "not at all"]),
        ("[oh] [oh] no", ["no", "oh no", "oh oh no"]),
    ],
)
def test_a_template_gives_each_sentence_once_and_the_plainest_first(template, sentences):
    assert expand(template) == sentences


def test_nested_groups_cost_no_more_than_their_sentences():
    """Trying every option of every group would take 2 ** 60 steps."""
    template = "".join(f"({n}|" for n in range(60)) + "60" + ")" * 60
    assert sorted(expand(template), key=int) == [str(n) for n in range(61)]
