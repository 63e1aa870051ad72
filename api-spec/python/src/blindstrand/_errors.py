class Refused(Exception):
    """The node refused a request. The code is stable across releases."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.status = status
        self.code = code
        self.detail = detail


class Failed(Exception):
    """A comparison has ended without succeeding. The code is its error's, or else its state."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.code = code
        self.detail = detail


class Unreachable(ConnectionError):
    """No node answered, however often it was tried. What had begun on the node goes on."""
