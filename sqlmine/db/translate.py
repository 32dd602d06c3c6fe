"""Translates a rendered template. sqlglot does most of it, and the engine respells the rest."""

from typing import Any

from sqlglot import ErrorLevel, exp, parse_one

TEMPLATE_DIALECT = "duckdb"

# Operations that sqlglot gets silently wrong somewhere, and the macros that may respell them.
OPERATORS: dict[type[exp.Expr], str] = {
    exp.BitwiseAnd: "and_bits",
    exp.BitwiseXor: "xor_bits",
    exp.BitwiseLeftShift: "shift_left",
    exp.IntDiv: "divide",
    exp.BitwiseXorAgg: "xor_all",
    exp.Split: "split_text",
    exp.ArrayOverlaps: "has_any",
    exp.NullSafeEQ: "same_value",
    exp.Typeof: "type_of",
}
# DuckDB has two names for unnest. Templates use it for integers, and unlist for anything else.
FUNCTIONS = {
    "bit_count": "count_bits",
    "hash": "hash_number",
    "unlist": "unlist",
    "list_has_all": "has_all",
}


def translate(sql: str, dialect: str, macros: Any) -> str:
    def write(node: exp.Expr) -> str:
        return node.sql(dialect, unsupported_level=ErrorLevel.RAISE)

    tree = parse_one(sql, read=TEMPLATE_DIALECT)
    # Innermost first, so that operands are already in the target dialect.
    for node in reversed(list(tree.dfs())):
        _simplify(node)
        macro, operands = _primitive(node)
        if hasattr(macros, macro):
            spelling = getattr(macros, macro)(*map(write, operands))
            node.replace(exp.Var(this=str(spelling).strip()))
        elif macro in ("unnest", "unlist") and hasattr(macros, "unnest_join"):
            select = node.find_ancestor(exp.Select)
            assert select is not None
            source = exp.Var(this=str(macros.unnest_join(write(operands[0]))))
            select.append("joins", exp.Join(this=source, kind="CROSS"))
            node.replace(exp.Var(this=getattr(macros, f"{macro}ed_value", macros.unnested_value)))
        elif macro == "unlist":
            node.replace(exp.Explode(this=operands[0]))
    return tree.sql(dialect, pretty=True, unsupported_level=ErrorLevel.RAISE, copy=False)


def _primitive(node: exp.Expr) -> tuple[str, list[exp.Expr]]:
    match node:
        case exp.Anonymous():
            return FUNCTIONS.get(node.name.lower(), ""), node.expressions
        case exp.Cast() if not node.to.args["nullable"]:
            return "convert", [node.this, node.to]
        case exp.GenerateSeries():
            return "numbers_below", [node.args["end"]]
        case exp.Explode():
            return "unnest", [node.this]
        case exp.Window(this=exp.RowNumber()) if not node.find(exp.Column):
            return "any_row_number", []
        case exp.ArrayDistinct(this=exp.ArrayAgg(this=value)):
            return "collect_distinct", [value]
        case exp.ArrayAgg(this=exp.Order() as order):
            return "collect_in_order", [order.this, order.expressions[0].this]
    return OPERATORS.get(type(node), ""), [
        part for part in (node.this, node.expression) if part is not None
    ]


def _simplify(node: exp.Expr) -> None:
    """Drop DuckDB's care for NULLs where the templates have none: copying it is slow."""
    match node:
        case exp.Greatest() | exp.Least():
            node.set("ignore_nulls", False)
        case exp.ArrayAgg():
            node.set("nulls_excluded", False)
        case exp.Cast():
            node.to.set("nullable", node.find(exp.Null) is not None)
        case exp.Select():
            # Without an alias, ClickHouse may keep the table's name in the column's.
            for column in node.expressions:
                if isinstance(column, exp.Column) and column.table and not column.is_star:
                    column.replace(column.as_(column.name))
