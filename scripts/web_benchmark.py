"""How soon a change reaches 13 pages in Chromium, and how much memory `--web` adds."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice

import psutil

from scripts.web_table import PHONE, TABLET, RunningGame, chromium, device, sit, tap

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
    delays = []
    for player in islice(cycle(PLAYERS), 1, CHANGES + 1):
        time.sleep(0.25)
        start = time.time()
        game.say(f"{player}, a question")
        game.wait_for(event="turn", player=player)
        delays.append(1000 * ((shown_at(player) if shown_at else time.time()) - start))
    return delays, psutil.Process(game.process.pid).memory_info().rss / 1e6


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
        ("The last of 13 pages has it", with_pages),
    ):
        with tempfile.TemporaryDirectory() as folder:
            options = ("--players", ",".join(PLAYERS), "--save", folder)
            with RunningGame(*options, web=run is with_pages) as game:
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
