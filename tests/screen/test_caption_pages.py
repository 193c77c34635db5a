from gamemaster.dialogue.scene import Notice, Scene
from gamemaster.screen.caption_pages import CaptionPages


def pages_shown(*moments, unspoken=True):
    caption_pages = CaptionPages()
    scenes = (Scene(Notice(), caption=caption, unspoken=unspoken, page=page) for caption, page in moments)
    return [caption_pages.follow(scene).page for scene in scenes]


def test_a_line_that_comes_late_in_a_prompt_is_read_from_its_start():
    assert pages_shown(("", 7), ("help", 7), ("help", 8), ("help", 9), ("help", 10)) == [7, 0, 0, 1, 2]


def test_a_new_prompt_counts_from_its_own_start():
    assert pages_shown(("again", 7), ("again", 0), ("again", 1)) == [0, 0, 1]


def test_a_spoken_line_does_not_turn_a_list_back():
    assert pages_shown(("one", 2), ("two", 3), unspoken=False) == [2, 3]
