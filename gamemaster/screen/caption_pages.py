"""A line that has to be read starts on its first page, however long the prompt has been open."""

from dataclasses import replace

from gamemaster.dialogue.scene import Scene


class CaptionPages:
    def __init__(self) -> None:
        self._unspoken = ""
        self._first_page = 0

    def follow(self, scene: Scene) -> Scene:
        unspoken = scene.caption if scene.unspoken else ""
        if unspoken != self._unspoken or not scene.page:
            self._unspoken = unspoken
            # The page that is open may be about to turn, so the count starts at the next.
            self._first_page = scene.page + 1 if unspoken and scene.page else 0
        return replace(scene, page=max(0, scene.page - self._first_page))
