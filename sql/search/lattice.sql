{# An item's key, from its rank. An itemset's key, its node, is the XOR of its items' keys, so any
   subset or superset is one XOR away. #}
{% macro key(rank, salt) -%}
hash(CAST({{ rank }} AS BIGINT) + {{ salt * 2 ** 32 }})
{%- endmacro %}

{# Itemsets outside the lattice escape its check for collisions, so they carry 64 more bits. #}
{% macro second_key(rank, salt) -%}
{{ key(rank, salt + 1000) }}
{%- endmacro %}

{# The ranks of a level's items, as an array. #}
{% macro ranks(level) -%}
[{% for i in range(1, level.size + 1) %}rank_{{ i }}{{ ", " if not loop.last }}{% endfor %}]
{%- endmacro %}

{# A level's columns, which sql/search/level.sql describes. #}
{% macro columns(alias, level, segments, min_count=none) -%}
{% for column in ["node", "parent", "item", "slot", "support_count", "parent_count", "top_count"] + ["sibling"] * (level.size > 1) -%}
{{ alias }}.{{ column }}, {% endfor %}

{% if segments %}
    {{ alias }}.segment, {{ alias }}.transactions, {{ min_count or alias ~ ".min_count" }},
{% endif %}
    {{ alias }}.rank_{{ range(1, level.size + 1) | join(", %s.rank_" % alias) }}
{%- endmacro %}

{# Whether the family with this parent belongs to a share of its level. #}
{% macro in_share(parent, share) -%}
abs({{ parent }} % {{ share.of }}) = {{ share.number }}
{%- endmacro %}
