"""All that is built in, by the chapters of the help."""

from .library.book.functions import FUNCTIONS
from .library.book.higher_order import HIGHER_ORDER
from .library.book.words import WORDS
from .library.extra import standard_names  # noqa: F401 (It links itself to the book's.)
from .library.extra.binding import BINDING
from .library.extra.exceptions import EXCEPTIONS
from .library.extra.hash_tables import HASH_TABLES
from .library.extra.lists import MORE_LISTS
from .library.extra.numbers import MORE_NUMBERS
from .library.extra.parameters import PARAMETERS
from .library.extra.ports import MORE_PORTS, MORE_PRINTING
from .library.extra.records import RECORDS
from .library.extra.strings import MORE_CHARACTERS, MORE_STRINGS
from .library.extra.system import CLOCK, ODDS_AND_ENDS
from .library.extra.vectors import MORE_VECTORS
from .library.io.files import FILES
from .library.io.headers import HEADERS, REQUIRE
from .library.io.loading import LOADING
from .library.io.printing import PRINTING
from .library.io.reading import READING
from .library.sicp.helpers import SICP
from .library.sicp.objects import OBJECTS
from .library.sicp.streams import MORE_STREAMS, STREAMS
from .library.standard.characters import CHARACTERS
from .library.standard.control import CONTROL
from .library.standard.lists import LISTS
from .library.standard.maths import MATHS
from .library.standard.numbers import NUMBERS
from .library.standard.promises import FORCE, PROMISES
from .library.standard.searching import SEARCHING
from .library.standard.strings import STRINGS
from .library.standard.vectors import VECTORS
from .library.table.blackjack import BLACKJACK
from .library.table.cards import CARDS
from .library.table.odds import ODDS
from .library.tools.editing import EDITING
from .library.tools.help import HELP
from .library.tools.macros import MACRO_TOOLS
from .library.tools.testing import TESTING
from .library.tools.tracing import TRACING
from .scheme.declarations import Topic
from .scheme.expand.derived import DERIVED
from .scheme.expand.forms import FORMS
from .scheme.expand.macros import MACROS, MORE_MACROS
from .scheme.expand.primitives import SAMENESS
from .scheme.expand.quasiquote import QUASIQUOTE
from .teaching.checking import CHECKER, EXERCISES, help_on_the_book
from .teaching.learning import COURSE
from .teaching.seeing import SEEING

TOPICS = [
    Topic("course", "Lessons that build poker-value, from the very start.", COURSE),
    Topic(
        "exercises",
        "The book's exercises: what each asks, and checking your answer.",
        EXERCISES,
        pages=help_on_the_book,
    ),
    Topic("words", "Words and sentences: making them and taking them apart.", WORDS),
    Topic("higher-order", "Procedures that take procedures.", HIGHER_ORDER),
    Topic(
        "forms",
        "The special forms: defining, deciding and repeating.",
        FORMS,
        DERIVED,
        QUASIQUOTE,
        BINDING,
        PARAMETERS,
    ),
    Topic("numbers", "Arithmetic, comparison and the kinds of number.", NUMBERS, MORE_NUMBERS),
    Topic("maths", "Rounding, powers, fractions and trigonometry.", MATHS),
    Topic("lists", "Pairs, lists and trees.", LISTS, SEARCHING, MORE_LISTS),
    Topic("vectors", "Vectors: rows of boxes whose contents can change.", VECTORS, MORE_VECTORS),
    Topic("strings", "Strings and symbols: what words are made of.", STRINGS, MORE_STRINGS),
    Topic("characters", "Characters, such as #\\a.", CHARACTERS, MORE_CHARACTERS),
    Topic("printing", "Printing, to the screen or to a port.", PRINTING, MORE_PRINTING),
    Topic("reading", "Reading, from the keyboard or from a port.", READING),
    Topic(
        "files",
        "Files and other ports, and loading programs.",
        FILES,
        LOADING,
        EDITING,
        REQUIRE,
        MORE_PORTS,
        HEADERS,
    ),
    Topic(
        "control",
        "Truth, identity, errors, escapes and eval.",
        SAMENESS,
        CONTROL,
        FORCE,
        PROMISES,
        ODDS_AND_ENDS,
    ),
    Topic("seeing", "Seeing what a program does: steps, pictures and traces.", SEEING, TRACING),
    Topic("testing", "Checking answers.", TESTING, CHECKER, CLOCK),
    Topic("help", "This help, and the book's function explorer.", HELP, FUNCTIONS),
    Topic("cards", "Naming poker hands, drawing cards, and video poker.", CARDS),
    Topic("odds", "Showdowns and exact poker odds, in hold'em and other games.", ODDS),
    Topic("blackjack", "Totals, the dealer's odds, and the best play.", BLACKJACK),
    Topic("macros", "Special forms of your own.", MACROS, MORE_MACROS, MACRO_TOOLS),
    Topic("exceptions", "Raising errors, and catching them.", EXCEPTIONS),
    Topic("records", "Types of your own, and hash tables.", RECORDS, HASH_TABLES),
    Topic("streams", "Lists that may go on for ever.", STREAMS, MORE_STREAMS),
    Topic("sicp", "The objects and tables of SICP and CS 61A.", OBJECTS, SICP),
]
