"""All that is built in, by the chapters of the help."""

from .library.book.higher_order import HIGHER_ORDER
from .library.book.words import WORDS
from .library.io.files import FILES
from .library.io.loading import LOADING
from .library.io.printing import PRINTING
from .library.io.reading import READING
from .library.standard.characters import CHARACTERS
from .library.standard.control import CONTROL
from .library.standard.lists import LISTS
from .library.standard.maths import MATHS
from .library.standard.numbers import NUMBERS
from .library.standard.searching import SEARCHING
from .library.standard.strings import STRINGS
from .library.standard.vectors import VECTORS
from .library.table.cards import CARDS
from .library.table.odds import ODDS
from .library.tools.help import HELP
from .library.tools.macros import MACRO_TOOLS
from .library.tools.testing import TESTING
from .library.tools.tracing import TRACING
from .scheme.declarations import Topic
from .scheme.expand.derived import DERIVED
from .scheme.expand.forms import FORMS
from .scheme.expand.macros import MACRO_ERRORS, MACROS
from .scheme.expand.primitives import SAMENESS
from .scheme.expand.quasiquote import QUASIQUOTE
from .teaching.poker_checker import CHECKER

TOPICS = [
    Topic("words", "Words and sentences: making them and taking them apart.", WORDS),
    Topic("higher-order", "Procedures that take procedures.", HIGHER_ORDER),
    Topic("cards", "Naming poker hands, drawing cards, and blackjack.", CARDS),
    Topic("odds", "Showdowns and exact odds.", ODDS),
    Topic(
        "forms", "The special forms: defining, deciding and repeating.", FORMS, DERIVED, QUASIQUOTE
    ),
    Topic("numbers", "Arithmetic, comparison and the kinds of number.", NUMBERS),
    Topic("maths", "Rounding, powers, fractions and trigonometry.", MATHS),
    Topic("lists", "Pairs, lists and trees.", LISTS, SEARCHING),
    Topic("vectors", "Vectors: rows of boxes whose contents can change.", VECTORS),
    Topic("strings", "Strings and symbols: what words are made of.", STRINGS),
    Topic("characters", "Characters, such as #\\a.", CHARACTERS),
    Topic("printing", "Printing, to the screen or to a port.", PRINTING),
    Topic("reading", "Reading, from the keyboard or from a port.", READING),
    Topic("files", "Files: their ports, and loading programs.", FILES, LOADING),
    Topic("control", "Truth, identity, errors, escapes and eval.", SAMENESS, CONTROL),
    Topic("testing", "Finding mistakes: tracing and checking.", TESTING, CHECKER, TRACING),
    Topic("macros", "Special forms of your own.", MACROS, MACRO_ERRORS, MACRO_TOOLS),
    Topic("help", "This help.", HELP),
]
