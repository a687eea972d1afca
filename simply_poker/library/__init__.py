"""The builtin procedures, one topic a module."""

from ..scheme.expand.forms import FORMS
from .book.higher_order import HIGHER_ORDER
from .book.words import WORDS
from .io import loading  # noqa: F401
from .io.files import FILES
from .io.printing import PRINTING
from .io.reading import READING
from .standard.characters import CHARACTERS
from .standard.control import CONTROL
from .standard.lists import LISTS
from .standard.maths import MATHS
from .standard.numbers import NUMBERS
from .standard.strings import STRINGS
from .standard.vectors import VECTORS
from .table.cards import CARDS
from .table.odds import ODDS
from .tools import tracing  # noqa: F401
from .tools.help import HELP
from .tools.testing import TESTING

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
