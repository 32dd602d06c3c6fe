"""Keeps `${x}` as text, where an engine would replace it before parsing, even inside quotes."""

import re
from collections.abc import Iterator

from sqlglot import Token, TokenError, TokenType, tokenize

from sqlmine.db.quoting import expand, quote, verbatim

OPENING = "${"


def without_variables(statement: str, dialect: str) -> str:
    """The statement, with its quoted names and values spelled so that none holds `${`."""

    def respell(word: re.Match[str]) -> str:
        sql = expand(word[0])
        return verbatim(_respelled(sql, dialect)) if OPENING in sql else word[0]

    return re.sub(r"[\w.]+", respell, statement) if OPENING in expand(statement) else statement


def _respelled(sql: str, dialect: str) -> str:
    try:
        terms = list(_terms(tokenize(sql, dialect)))
    except TokenError:
        return sql  # A quote is left open, which the engine will explain.
    for first, last in reversed(terms):
        term = sql[first.start : last.end + 1]
        if OPENING not in term:
            continue
        if first.token_type == TokenType.RAW_STRING:
            term = quote(first.text, dialect)
        elif first.token_type != TokenType.STRING:
            term = f"IDENTIFIER({quote(term, dialect)})"  # Only a string has escapes.
        sql = sql[: first.start] + term.replace(OPENING, r"$\{") + sql[last.end + 1 :]
    return sql


def _terms(tokens: list[Token]) -> Iterator[tuple[Token, Token]]:
    """The first and last token of each dotted name, and any other token as both."""
    start = 0
    for at, token in enumerate(tokens, 1):
        if all(near.token_type != TokenType.DOT for near in tokens[at - 1 : at + 1]):
            yield tokens[start], token
            start = at
