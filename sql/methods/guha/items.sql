-- One row per literal that may be frequent, by its ids in the lattice.
SELECT item.item, item.item_id, item.itemset_id, literal.cedent, literal.column_number, literal.wording AS name
FROM {{ items }} AS item
JOIN {{ literals }} AS literal ON literal.literal = item.name
