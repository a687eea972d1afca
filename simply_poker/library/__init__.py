"""The builtin procedures, one topic a module."""

from ..scheme.forms import FORMS
from . import loading, tracing  # noqa: F401 (they add to the topics of files and testing)
from .cards import CARDS
from .characters import CHARACTERS
from .control import CONTROL
from .files import FILES
from .help import HELP
from .higher_order import HIGHER_ORDER
from .lists import LISTS
from .maths import MATHS
from .numbers import NUMBERS
from .odds import ODDS
from .printing import PRINTING
from .reading import READING
from .strings import STRINGS
from .testing import TESTING
from .vectors import VECTORS
from .words import WORDS

TOPICS = [
    WORDS,
    HIGHER_ORDER,
    CARDS,
    ODDS,
    FORMS,
    NUMBERS,
    MATHS,
    LISTS,
    VECTORS,
    STRINGS,
    CHARACTERS,
    PRINTING,
    READING,
    FILES,
    CONTROL,
    TESTING,
    HELP,
]
