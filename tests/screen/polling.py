import time


def eventually(condition, patience=20):
    """Waits for another thread or process. The patience is only there to end a test that has failed."""
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
