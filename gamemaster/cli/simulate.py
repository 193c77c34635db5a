"""`gamemaster simulate`."""

from argparse import Namespace

from gamemaster.app.simulate import simulate
from gamemaster.cli.game_options import add_game_options
from gamemaster.storage.settings import load_settings

add_options = add_game_options


def run(options: Namespace) -> int:
    # A screen in the settings is the kitchen table's, so only the option opens one.
    simulate(load_settings(**vars(options)), options.seed, options.save, with_screen=bool(options.screen))
    return 0
