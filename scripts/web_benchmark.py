"""How soon a change reaches 13 pages, and how much memory `--web` adds."""

import json
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import cycle, islice, zip_longest

import psutil

from scripts.web_table import PATIENCE, PHONE, TABLET, RunningGame, chromium, device, open_socket, sit, tap

PLAYERS = "Maria,Isaac,Juan,Anne,Peter,Lucy,Omar,Grace,Victor,Helen,Sam,Nina".split(",")  # noqa: SIM905
CHANGES = 100
# Notes when the page's own handler has put each new heading into the document.
STOPWATCH = """() => {
  window.drawn = [];
  const note = () => drawn.push([document.querySelector("h1").textContent, Date.now()]);
  new MutationObserver(note).observe(document.querySelector(".view"), { childList: true });
}"""


def measure(game: RunningGame, shown_at: Callable[[str], float] | None = None) -> tuple[list[float], float]:
    """Milliseconds from each "NAME, a question" to its event or to `shown_at`, and the game's megabytes."""
    game.say(*["show me", "done"] * len(PLAYERS), "ready")
    game.prompted("talk")
    time.sleep(2)  # for the pages to finish drawing the deal
    delays = []
    for player in islice(cycle(PLAYERS), 1, CHANGES + 2):
        time.sleep(0.25)
        start = time.time()
        game.say(f"{player}, a question")
        game.wait_for(event="turn", player=player)
        delays.append(1000 * ((shown_at(player) if shown_at else time.time()) - start))
    megabytes = psutil.Process(game.process.pid).memory_info().rss / 1e6
    return delays[1:], megabytes  # the first question also loads the phrases for a round


def with_sockets(game: RunningGame) -> tuple[list[float], float]:
    """The game's own part: 13 browsers on one machine also compete for its cores."""
    with ExitStack() as opened:
        sockets = [opened.enter_context(open_socket(game.url)) for _ in range(len(PLAYERS) + 1)]
        for socket, player in zip_longest(sockets, PLAYERS):
            hello = {"token": secrets.token_hex(16), "table": not player, "wants_cards": True}
            socket.send(json.dumps({"type": "hello", **hello}))
            if player:
                socket.send(json.dumps({"type": "sit", "player": player}))
                game.prompted("pair", player)
                game.say("yes")

        def shown_at(player: str) -> float:
            for socket in sockets:
                while f"{player} asks" not in socket.recv(PATIENCE):
                    pass
            return time.time()

        return measure(game, shown_at)


def with_pages(game: RunningGame) -> tuple[list[float], float]:
    with chromium() as browser:
        pages = [sit(game, device(browser, PHONE), player) for player in PLAYERS]
        pages.append(tablet := device(browser, TABLET))
        tablet.goto(game.url)
        tap(tablet, "Be the table's screen")
        tablet.locator(".table").wait_for()
        for page in pages:
            page.evaluate(STOPWATCH)

        def shown_at(player: str) -> float:
            time.sleep(0.5)  # asking the pages sooner would compete with their drawing
            last = [page.evaluate("drawn.at(-1)") for page in pages]
            assert {heading for heading, _ in last} == {f"{player} asks"}, json.dumps(last)
            return max(moment for _, moment in last) / 1000

        return measure(game, shown_at)


def main() -> None:
    results = {}
    for name, run in (
        ("No `--web`: the event is read", measure),
        ("The last of 13 WebSockets has it", with_sockets),
        ("The last of 13 pages in Chromium has it", with_pages),
    ):
        with tempfile.TemporaryDirectory() as folder:
            options = ("--players", ",".join(PLAYERS), "--save", folder)
            with RunningGame(*options, web=run is not measure) as game:
                results[name] = run(game)
    baseline = statistics.median(next(iter(results.values()))[0])
    print(
        "| | Median (ms) | 95th percentile (ms) | Slowest (ms) | Ratio of medians | The game's memory (MB) |"
    )
    print("|---|---|---|---|---|---|")
    for name, (delays, megabytes) in results.items():
        median, high = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
        figures = (median, high, max(delays), median / baseline, megabytes)
        print(f"| {name} |", *(f"{figure:.1f} |" for figure in figures))


if __name__ == "__main__":
    main()
