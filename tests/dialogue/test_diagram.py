from scripts.draw_dialogue import PAGE, diagram


def test_the_architecture_page_shows_the_dialogue_as_it_is():
    assert diagram() in PAGE.read_text(), "run python -m scripts.draw_dialogue"
