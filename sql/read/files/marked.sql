-- One row: for each column, whether a value may have a decimal comma or a thousands mark.
{% set pattern = "\\d[, ''\\x{2019}\\x{a0}\\x{202f}]\\d" ~ ("" if has_decimal_points else "|\\d\\.\\d{3}") %}
SELECT [
{% for column in columns %}
    bool_or(CASE WHEN strlen({{ column }}) > 2 THEN regexp_matches({{ column }}, '{{ pattern }}') END){{ "," if not loop.last }}
{% endfor %}
] AS marked
FROM {{ rows }}
