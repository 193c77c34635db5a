"""The parts of a frame: one for anyone, one for the page that shows the cards, and one for each seat."""

from gamemaster.dialogue import viewers
from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.seating import MOST_PLAYERS
from gamemaster.languages import Language
from gamemaster.screen.labels import Labels
from gamemaster.web.scenes import Json, card_json, scene_json


class Frames:
    def __init__(self, language: Language) -> None:
        self._labels, self._words = Labels(language), language.data("web")

    def for_anyone(self, state: State, scene: Scene) -> Json:
        form = viewers.setup_view(state)
        setup = form and {
            "players": [player.name for player in form.players],
            "most": MOST_PLAYERS,
            "decks": form.decks,
            "deck": form.deck,
            "rounds": form.rounds,
            "minutes": form.minutes,
        }
        seats = [{"player": each, "taken": each in state.phones} for each in state.game.seats]
        return scene_json(viewers.public(scene), self._labels) | {"setup": setup, "seats": seats}

    def for_table(self, state: State, scene: Scene) -> Json:
        prompt, labels = state.prompt, self._words["button"]
        has_button = Button.PRESSED in prompt.moves and scene.view != Cover(None)
        return scene_json(scene, self._labels) | {
            "cards": True,
            "button": labels.get(prompt.name, labels["other"]) if has_button else None,
            "actions": [self._action(state, each) for each in viewers.table_actions(state)],
        }

    def for_seat(self, state: State, scene: Scene, seat: str) -> Json:
        view = viewers.seat_view(state, seat)
        own: Json = {
            "seat": seat,
            "card": view.card and card_json(scene, view.card, self._labels),
            "deal": f"{state.game.number}.{len(state.game.played)}",  # a new deal has a clean list
            "actions": [self._action(state, each) for each in view.actions],
        }
        if isinstance(cover := viewers.public(scene).view, Cover):  # "Pass to" is not for one's own phone
            title = self._words["deal"]["look" if view.to_look or cover.player == seat else "wait"]
            own["view"] = {"kind": "notice", "title": title}
        return own

    def _action(self, state: State, action: viewers.Action) -> Json:
        closes_vote = action.intent is Intent.READY and state.prompt.expect is Expect.VOTE
        label = self._words["actions"].get("carry_on" if closes_vote else action.intent)
        return {"intent": action.intent, "label": label, "values": action.values}
