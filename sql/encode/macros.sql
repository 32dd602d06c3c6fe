{# Columns that pass through a step unchanged, each followed by a comma. #}
{% macro carried(alias, columns) -%}
{% for column in columns %}{{ alias }}.{{ column }},{{ " " if not loop.last }}{% endfor %}
{%- endmacro %}

{# An item as text, to match with another source's. pandas makes 7 into 7.0 in a column with a gap. #}
{% macro matchable(value) -%}
{% set text = "CAST(%s AS TEXT)" % value %}
CASE WHEN {{ text }} LIKE '%.%0' AND regexp_matches({{ text }}, '^-?[0-9]+[.]0+$') THEN regexp_replace({{ text }}, '[.]0+$', '') ELSE {{ text }} END
{%- endmacro %}

{# A value to compare with another table's: itself if the two have one type, and otherwise its text. #}
{% macro comparable(value, has_same_type) -%}
{{ value if has_same_type else matchable(value) }}
{%- endmacro %}

{# How many transactions a group's rows stand for. #}
{% macro counted(lines, alias=none) -%}
{{ "sum(%sweight)" % (alias ~ "." if alias else "") if lines.is_weighted else "count(*)" }}
{%- endmacro %}

{# Matches a line with its item. Each segment has items of its own. #}
{% macro is_item_of(item, line, lines) -%}
{{ item }}.name = {{ line }}.name{{ " AND %s.parent = %s.segment" % (item, line) if lines.is_segmented }}
{%- endmacro %}

{# The least count that meets both thresholds among so many transactions.
   ceil(0.28 * 25) is 8 in floating point, so this rounds down and tests by dividing. #}
{% macro least_count(transactions, min_count, min_support) -%}
{% set n = "CAST(%s AS DOUBLE)" % transactions %}
{% if min_support -%}
CAST(greatest(
        {{ min_count or 1 }},
        floor({{ min_support }} * {{ n }}) + CASE
            WHEN floor({{ min_support }} * {{ n }}) / greatest({{ n }}, 1) >= {{ min_support }} THEN 0
            ELSE 1
        END
    ) AS BIGINT)
{%- else -%}
CAST({{ min_count or 1 }} AS BIGINT)
{%- endif %}
{%- endmacro %}
