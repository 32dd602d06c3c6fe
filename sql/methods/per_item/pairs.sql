-- One row per pair that a rule splits, as level 2 would have it.
SELECT DISTINCT
    rule.itemset AS itemset_id, rule.support_count, rule.max_item_count, item.segment, item.transactions, rule.item_id_1, rule.item_id_2
FROM {{ candidates }} AS rule
JOIN {{ items }} AS item ON item.item_id = rule.item_id_1
{% if rules %}
WHERE rule.itemset IN (SELECT itemset FROM {{ rules }})
{% endif %}
