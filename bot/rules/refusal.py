class Refusal(ValueError):
    """What was asked cannot be done. `reason` is an id: the wording belongs to the catalogues."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details
