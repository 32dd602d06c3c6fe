{# A SELECT that makes an itemset, not yet counted, of each `owner` among the rows of a CTE `members`. #}
{% macro assembled(owner, singles) -%}
SELECT
        {{ owner | of("member") }},
        bit_xor(single.itemset_id) AS itemset_id,
        bit_xor({{ second_hash("member.item_id") }}) AS second_hash,
        CAST(count(*) AS INTEGER) AS size,
        max(single.support_count) AS max_item_count,
        max(single.segment) AS segment,
        max(single.transactions) AS transactions,
        list(member.item_id ORDER BY member.item_id ASC) AS item_ids
    FROM members AS member
    JOIN {{ singles }} AS single ON single.item_id_1 = member.item_id
    GROUP BY {{ owner | of("member") }}
{%- endmacro %}
