"""Hygienic macros, and the forms that give them names."""

from ..data.errors import SchemeError
from ..data.values import Pair, String
from ..declarations import Declarations
from ..text.printer import brief
from ..text.syntax import Syntax
from .building import code, special_form, splicing_form
from .core import Node
from .expander import Expander
from .patterns import Matcher, Matches, Notation
from .scopes import Budget, Macro, Scope, global_name_for, identifier_of
from .special_forms import (
    SpecialForm,
    as_identifier,
    bindings_of,
    check_parts,
    first_and_rest,
    malformed,
    variables_of,
)
from .templates import Filler, Template, template_of

MACROS = Declarations()
MORE_MACROS = Declarations(is_extra=True)

_MOST_SHOWN = 8
TWICE = "(syntax-rules () ((_ form) (begin form form)))"


class SyntaxRules(Macro):
    def __init__(self, source: Syntax, scope: Scope) -> None:
        self.source = source
        parts = source.parts[0][1:]
        ellipsis = identifier_of(parts[0]) if parts else None
        literals, rules = first_and_rest(parts[bool(ellipsis) :], "a list of literals")
        if literals.items is None:
            raise malformed("a list of literals", literals)
        self.notation = Notation(ellipsis, {*map(as_identifier, literals.items)}, scope)
        self.rules = [self._rule(rule) for rule in rules]

    def _rule(self, rule: Syntax) -> tuple[Syntax, Template]:
        if len(rule.items or ()) != 2:
            raise malformed("a pattern and a template in their own parentheses", rule)
        pattern, template = rule.parts[0]
        if not isinstance(pattern.value, Pair):
            raise malformed("a pattern in parentheses", pattern)
        items, tail = pattern.parts
        variables = self.notation.variables(Syntax.of_list(items[1:], tail, pattern.place))
        return pattern, template_of(template, self.notation, variables)

    def rewrite(self, use: Syntax, scope: Scope, budget: Budget) -> Syntax:
        matcher, (forms, tail) = Matcher(self.notation, scope, use, budget), use.parts
        for pattern, template in self.rules:
            matches: Matches = {}
            patterns, rest = pattern.parts
            if matcher.match_all(patterns[1:], rest, forms[1:], tail, matches):
                return Filler(use, matches, self.notation.scope, budget).fill(template)
        hint = f"Write {self.usage(use.head or '')}." if self.rules else None
        raise SchemeError(f"this use of {use.head} matches none of its rules", use.place, hint)

    def usage(self, name: str) -> str:
        shapes = [
            brief(Syntax.of_list([Syntax(name), *items[1:]], tail, None).value)
            for items, tail in (pattern.parts for pattern, _ in self.rules[:_MOST_SHOWN])
        ]
        return " or ".join(shapes + (["..."] if len(self.rules) > _MOST_SHOWN else []))


def _macro(x: Expander, rules: Syntax, scope: Scope) -> Macro:
    rules = x.without_macro(rules)
    if (name := identifier_of(rules)) is not None and isinstance(macro := x.meaning(name), Macro):
        return macro
    if not x.is_form(rules, "syntax-rules") or rules.items is None:
        raise malformed("syntax-rules", rules)
    keyword = x.keyword(rules)
    assert isinstance(keyword, SpecialForm)
    with keyword.explaining(rules):
        return SyntaxRules(rules, scope)


def name_macro(x: Expander, form: Syntax, name: Syntax, macro: Macro) -> list[Syntax]:
    """Nothing is left of a macro's definition."""
    identifier = as_identifier(name)
    x.check_may_define(form)
    if x.at_top_level:
        x.macros[global_name_for(identifier)] = macro
    else:
        x.scope[identifier] = macro
    return []


@splicing_form(
    MACROS,
    "(define-syntax NAME (syntax-rules ...))",
    f"(define-syntax twice {TWICE}) (twice (display 'ha)) ==> haha",
)
def _define_syntax(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Defines a macro: a special form of your own. Its names never clash with its user's."""
    check_parts(parts, "a name and its rules", 2)
    as_identifier(parts[0])
    return name_macro(x, form, parts[0], _macro(x, parts[1], x.scope))


@special_form(
    MACROS,
    "(syntax-rules (LITERAL ...) ((_ PATTERN ...) TEMPLATE) ...)",
    "(define-syntax firsts (syntax-rules () ((_ (a b) ...) '(a ...)))) (firsts (1 2) (3 4))"
    " ==> (1 3)",
    has_clauses=True,
)
def _syntax_rules(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """A macro's rules. A use becomes the template of the first pattern that it matches. Three
    dots repeat what they follow, unless another name for that is given before the literals."""
    raise SchemeError("syntax-rules belongs in a define-syntax or a let-syntax", form.place)


@special_form(
    MACROS,
    "(let-syntax ((NAME (syntax-rules ...)) ...) BODY ...)",
    f"(let-syntax ((twice {TWICE})) (twice (display 'ha))) ==> haha",
    aliases="letrec-syntax",
)
def _let_syntax(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Evaluates the body with some macros. With letrec-syntax, they can use each other."""
    bindings, outer = bindings_of(parts), x.scope
    names = [each.identifier for each in variables_of([name for name, _ in bindings])]
    with x.inner_scope([]):
        scope = outer if form.head == "let-syntax" else x.scope
        x.scope.update(zip(names, [_macro(x, rules, scope) for _, rules in bindings], strict=True))
        return x.body(parts[1:])


@splicing_form(
    MORE_MACROS,
    "(define-syntax-rule (NAME PATTERN ...) TEMPLATE)",
    "(define-syntax-rule (twice form) (begin form form)) (twice (display 'ha)) ==> haha",
)
def _define_syntax_rule(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Defines a macro that has just one rule, as in Racket."""
    check_parts(parts, "a pattern and a template", 2)
    if parts[0].head is None:
        raise malformed("a name and its pattern in parentheses", parts[0])
    macro = SyntaxRules(code(x, form, ["syntax-rules", [], parts]), x.scope)
    macro.source = form
    return name_macro(x, form, parts[0].parts[0][0], macro)


@special_form(
    MORE_MACROS,
    "(syntax-error MESSAGE FORM ...)",
    '(syntax-error "Not a name:" 7) ==> error: Not a name: 7',
)
def _syntax_error(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """In a macro's template, reports that the macro has been misused."""
    message, forms = first_and_rest(parts, "a message")
    if not isinstance(message.value, String):
        raise malformed("a message in double quotes", message)
    shown = [brief(each.value) for each in forms[:20]]
    raise SchemeError(" ".join([message.value.text[:1000], *shown]), form.place)
