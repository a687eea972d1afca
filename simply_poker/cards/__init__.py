"""Cards, hands and odds. Nothing here knows of Scheme."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import blackjack as blackjack
    from . import blackjack_play as blackjack_play
    from . import card as card
    from . import categories as categories
    from . import draws as draws
    from . import holds as holds
    from . import notation as notation
    from . import odds as odds
    from . import pay_tables as pay_tables
    from . import showdown as showdown
    from . import unnamed as unnamed
    from . import value as value
    from . import voice as voice


def __getattr__(name: str) -> object:
    """Load each module at its first use, since most programs play no cards."""
    if not find_spec(f".{name}", __name__):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f".{name}", __name__)
