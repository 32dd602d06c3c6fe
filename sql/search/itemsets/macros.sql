{# A SELECT that makes an itemset, not yet counted, of each `owner` among the rows of a CTE `members`. #}
{% macro assembled(owner, singles) -%}
SELECT
        {{ owner | of("member") }},
        bit_xor(single.node) AS node,
        bit_xor({{ second_key("member.name_rank") }}) AS second_key,
        CAST(count(*) AS INTEGER) AS size,
        max(single.support_count) AS max_item_count,
        max(single.segment) AS segment,
        max(single.transactions) AS transactions,
        list(member.name_rank ORDER BY member.name_rank ASC) AS ranks
    FROM members AS member
    JOIN {{ singles }} AS single ON single.rank_1 = member.name_rank
    GROUP BY {{ owner | of("member") }}
{%- endmacro %}
