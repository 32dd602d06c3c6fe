{# A list in a cell: in brackets, as JSON, Python, NumPy and PostgreSQL write it, or bare. #}
{% from "read/files/macros.sql" import trimmed %}

{% set quoted = "\"(?:[^\"\\\\]|\\\\.)*\"|''(?:[^''\\\\]|\\\\.)*''" %}
{% set element = quoted ~ "|[^\\s,\"''[{][^,]*" %}

{# `[new] tea,milk` is bare, but whatever opens with a bracket and a quote is meant as a list. #}
{% macro is_bracketed(value) -%}
regexp_matches({{ value }}, '(?s)^(\[[^]]*\]$|\{[^}]*\}$|\(\)$|[[({]\s*["''[{]|\[.*["'']\s*\]$)')
{%- endmacro %}

{% macro is_sound(value) -%}
regexp_full_match({{ value }}, '(?s)[[({]\s*(({{ quoted }})[\s,]*|[^\s,"''[{][^,]*(,\s*)?)*[])}]')
{%- endmacro %}

{% macro as_list(value, separator) -%}
list_transform(CASE
    WHEN NOT {{ is_bracketed(value) }} THEN CASE
        WHEN contains({{ value }}, '"') THEN list_transform(
            regexp_extract_all({{ value }}, '\s*"[^"]*"|[^' || {{ separator }} || ']+'),
            lambda piece: regexp_replace(piece, '^\s*"(.*)"$', '\1')
        )
        ELSE string_split({{ value }}, {{ separator }})
    END
    WHEN json_valid({{ value }}) AND starts_with({{ value }}, '[') THEN json_extract_string({{ value }}, '$[*]')
    ELSE list_transform(regexp_extract_all({{ value }}[2:-2], '(?s){{ element }}'), lambda piece: CASE
        WHEN piece[1] IN ('"', '''') THEN regexp_replace(piece[2:-2], '\\(["''\\])', '\1', 'g')
        WHEN trim(piece) NOT IN ('None', 'NULL', 'nan') THEN piece
    END)
END, lambda entry: {{ trimmed("entry") }})
{%- endmacro %}
