"""`gamemaster simulate`."""

from argparse import Namespace

from gamemaster.app.simulate import simulate
from gamemaster.cli.game_options import add_game_options, game_settings

add_options = add_game_options


def run(options: Namespace) -> int:
    settings = game_settings(options, options.save)
    # A screen in the settings is the kitchen table's, so only the option opens one.
    simulate(settings, options.seed, options.save, with_screen=bool(options.screen))
    return 0
