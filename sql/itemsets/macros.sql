{% from "search/lattice.sql" import second_key %}

{# The columns of a table of itemsets, in their order. sql/search/itemsets.sql makes the first. #}
{% macro columns(alias, segments, count=none, top=none, n=none) -%}
{{ alias }}.node, {{ alias }}.size, {{ count or alias ~ ".support_count" }} AS support_count,
    {{ top or alias ~ ".top_count" }} AS top_count,
    {% if segments %}{{ alias }}.segment, {{ n or alias ~ ".transactions" }} AS transactions, {% endif %}{{ alias }}.ranks
{%- endmacro %}

{# A SELECT that makes an itemset, not yet counted, of each `owner` among the rows of `members`. #}
{% macro assembled(members, owner, singles, segments, salt) -%}
SELECT
{% for column in owner %}
        member.{{ column }},
{% endfor %}
        bit_xor(single.node) AS node,
        bit_xor({{ second_key("member.name_rank", salt) }}) AS second_key,
        CAST(count(*) AS INTEGER) AS size,
        max(single.support_count) AS top_count,
{% if segments %}
        max(single.segment) AS segment,
        max(single.transactions) AS transactions,
{% endif %}
        list(member.name_rank ORDER BY member.name_rank ASC) AS ranks
    FROM {{ members }} AS member
    JOIN {{ singles }} AS single ON single.rank_1 = member.name_rank
    GROUP BY member.{{ owner | join(", member.") }}
{%- endmacro %}
