"""Why a notice did not go. The text is logged, so it holds no endpoint, address or key."""


class Undeliverable(Exception):
    """Another try would fail too."""


class Gone(Undeliverable):
    """The push service no longer knows this subscription."""


class TryLater(Exception):
    def __init__(self, why: str, seconds: float = 0) -> None:
        """`seconds` is the least that the service has asked us to wait."""
        super().__init__(why)
        self.seconds = seconds
