-- A transaction holds a candidate when it holds both of the siblings that were joined to make it.
SELECT candidate.parent, candidate.item, candidate.mask_bit, {{ counted(lines, "itemset.weight") }} AS support_count
FROM {{ state }} AS itemset
JOIN {{ state }} AS sibling
    ON sibling.transaction_id = itemset.transaction_id
    AND sibling.parent = itemset.parent
    AND sibling.item < itemset.item
JOIN {{ candidates }} AS candidate
    ON candidate.parent = itemset.itemset_id AND candidate.item = sibling.item
GROUP BY candidate.parent, candidate.item, candidate.mask_bit
HAVING {{ counted(lines, "itemset.weight") }} >= {{ min_count }}
