{# Macros that every template may call. #}

{# An itemset's id is the XOR of its items' hashes, so any subset or superset is one XOR away. #}
{% macro item_hash(item_id) -%}
hash(CAST({{ item_id }} AS BIGINT))
{%- endmacro %}

{# Itemsets outside the lattice escape its check for collisions, so they carry 64 more bits. #}
{% macro second_hash(item_id) -%}
hash(CAST({{ item_id }} AS BIGINT) + {{ 2 ** 40 }})
{%- endmacro %}

{# The ids of a level's items, as an array. #}
{% macro item_ids(level) -%}
[{{ series("item_id_", 1, level.size + 1) | join(", ") }}]
{%- endmacro %}

{# A level's columns, which sql/search/level.sql describes, but for `min_count`. #}
{% macro level_columns(alias, level) -%}
{{ ["itemset_id", "parent", "sibling", "item", "mask_bit", "support_count", "parent_count", "max_item_count"] | of(alias) }},
    {{ (["segment", "transactions"] + series("item_id_", 1, level.size + 1)) | of(alias) }}
{%- endmacro %}

{# How many transactions a group's rows stand for. Counting is quicker than summing ones. #}
{% macro counted(lines, weight="weight") -%}
{{ "sum(%s)" % weight if lines.is_weighted else "count(*)" }}
{%- endmacro %}

{# Matches a line with its item. Each segment has items of its own. #}
{% macro is_item_of(item, line, lines) -%}
{{ item }}.name = {{ line }}.name{{ " AND %s.segment = %s.segment" % (item, line) if lines.is_segmented }}
{%- endmacro %}

{# A value as text, to match with another source's. pandas makes 7 into 7.0 in a column with a gap. #}
{% macro matchable(value) -%}
{% set text = "CAST(%s AS TEXT)" % value %}
CASE WHEN {{ text }} LIKE '%.%0' AND regexp_matches({{ text }}, '^-?[0-9]+[.]0+$') THEN regexp_replace({{ text }}, '[.]0+$', '') ELSE {{ text }} END
{%- endmacro %}

{# A value to compare with another table's: itself if the two have one type, and otherwise its text. #}
{% macro comparable(value, has_same_type) -%}
{{ value if has_same_type else matchable(value) }}
{%- endmacro %}

{# Whether the text is one of the exact names, or fits one of the patterns with a wildcard. #}
{% macro fits(text, patterns) -%}
({{ "%s IN (%s)" % (text, patterns.names | join(", ")) if patterns.names else "false" }}
{%- for regex in patterns.regexes %} OR regexp_matches({{ text }}, {{ regex }}){% endfor %})
{%- endmacro %}

{% macro none_is_null(alias, columns) -%}
{% for column in columns %}{{ alias }}.{{ column }} IS NOT NULL{{ " AND " if not loop.last }}{% endfor %}
{%- endmacro %}

{# The value that a dictionary has for a number. #}
{% macro chosen_by(number, values) -%}
CASE {{ number }}{% for each, value in values.items() %} WHEN {{ each }} THEN {{ value }}{% endfor %} END
{%- endmacro %}

{# Division rounds correctly, so a share that equals the threshold gives the very same double. #}
{% macro confident(support_count, antecedent_count, min_confidence) -%}
{{ "CAST(%s AS DOUBLE) / %s >= %s" % (support_count, antecedent_count, min_confidence) if min_confidence else "true" }}
{%- endmacro %}

{# Products of counts outgrow a double, so they are compared as whole numbers. #}
{% macro product() -%}
CAST({{ varargs[0] }} AS DECIMAL(38, 0)) * {{ varargs[1:] | join(" * ") }}
{%- endmacro %}

{# Whether the itemset is in the table. No table stands for every itemset. #}
{% macro is_among(itemset_id, table) -%}
{{ "%s IN (SELECT itemset_id FROM %s AS among)" % (itemset_id, table) if table else "true" }}
{%- endmacro %}
