"""Checks the set-up form, so that a mistake is shown on the page and in its language."""

from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import SetUp
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.game.rules import LONGEST_MINUTES, SHORTEST_MINUTES
from gamemaster.game.seating import LONGEST_NAME, MOST_PLAYERS, check_names, parse_players
from gamemaster.web.messages import Form


class RefusedError(Exception):
    """A request that the page's user can mend. The key is of a line under [problems] in web.toml."""

    def __init__(self, key: str, **blanks: object) -> None:
        self.key, self.blanks = key, blanks


def read_form(form: Form, state: State) -> SetUp:
    players = _players([name.strip() for name in form.players if name.strip()], state)
    if form.deck is not None and form.deck not in state.household.decks:
        raise RefusedError("deck")
    most = len(state.household.with_locations(state.game, form.deck).locations)
    rounds, minutes = _number(form.rounds), _number(form.minutes)
    if not (rounds.is_integer() and 1 <= rounds <= most):
        raise RefusedError("rounds", most=most)
    if not SHORTEST_MINUTES <= minutes <= LONGEST_MINUTES:
        raise RefusedError("minutes", most=LONGEST_MINUTES)
    return SetUp(players, form.deck, int(rounds), minutes)


def _players(names: list[str], state: State) -> tuple[Named, ...]:
    fewest = state.game.rules.fewest_players
    if not fewest <= len(names) <= MOST_PLAYERS:
        raise RefusedError("players", fewest=fewest, most=MOST_PLAYERS)
    # With how their names sound, which the form does not show.
    seated = {player.name: player for player in (*state.household.last_players, *state.game.players)}
    players: list[Named] = []
    for number, name in enumerate(names, start=1):
        try:
            [player] = [seated[name]] if name in seated else parse_players(name)
        except (UserError, ValueError):
            raise RefusedError("name", number=number, longest=LONGEST_NAME) from None
        try:
            check_names(players := [*players, player])
        except UserError:
            raise RefusedError("same_name", name=player.name) from None
    return tuple(players)


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return 0.0
