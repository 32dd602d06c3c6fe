-- One row per known rule, in each segment that it applies to, whose items all may be frequent.
WITH keyed AS (
    SELECT members.rule_number, members.is_right, members.rule_size, item.segment, item.itemset_id
    FROM {{ known }} AS members
    JOIN {{ items }} AS item ON {{ comparable("item.name", known.has_same_items) }} = {{ comparable("members.name", known.has_same_items) }}
{% if known.by %}
    JOIN {{ segments }} AS segments ON segments.segment = item.segment
    {% for column, has_same_type in known.by.items() %}
        AND {{ comparable("segments." ~ column, has_same_type) }} IS NOT DISTINCT FROM {{ comparable("members." ~ column, has_same_type) }}
    {% endfor %}
{% endif %}
)

SELECT DISTINCT
    bit_xor(CASE WHEN is_right = 0 THEN itemset_id ELSE xor(itemset_id, itemset_id) END) AS antecedent,
    bit_xor(CASE WHEN is_right = 1 THEN itemset_id ELSE xor(itemset_id, itemset_id) END) AS consequent,
    1 AS is_known
FROM keyed
GROUP BY rule_number, segment
HAVING count(*) = max(rule_size)
