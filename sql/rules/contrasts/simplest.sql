-- The contrasts, with their items' names, but for those that only add an item to another.
WITH members AS (
    SELECT own.itemset, own.antecedent, own.segment, own.is_stronger, unnest(whole.item_ids) AS item_id
    FROM {{ passed }} AS own
    JOIN {{ itemsets }} AS whole ON whole.itemset_id = own.itemset
),

padded AS (
    SELECT DISTINCT member.itemset, member.antecedent, member.segment, 1 AS is_padded
    FROM members AS member
    JOIN {{ passed }} AS simpler
        ON simpler.itemset = xor(member.itemset, {{ item_hash("member.item_id") }})
        AND simpler.segment = member.segment
        AND simpler.is_stronger = member.is_stronger
)

SELECT
    left_side.items AS left_items,
    right_side.items AS right_items,
    {{ ["segment", "a", "r", "k", "n", "other_a", "other_r", "other_k", "other_n", "p_value"] | of("own") }}
FROM {{ passed }} AS own
JOIN {{ named }} AS left_side ON left_side.itemset_id = own.antecedent
JOIN {{ named }} AS right_side ON right_side.itemset_id = xor(own.itemset, own.antecedent)
LEFT JOIN padded ON padded.itemset = own.itemset AND padded.antecedent = own.antecedent AND padded.segment = own.segment
WHERE coalesce(padded.is_padded, 0) = 0
