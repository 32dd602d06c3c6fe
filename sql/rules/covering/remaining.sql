-- The same rows, without the transactions that the last pick for their outcome applies to. An outcome
-- that had no pick is done with.
WITH taken AS (
    SELECT xor(own.itemset, own.antecedent) AS outcome, own.word, own.applying AS bits
    FROM {{ rows }} AS own
    JOIN {{ picked }} AS picked ON picked.itemset = own.itemset AND picked.antecedent = own.antecedent
)

SELECT own.itemset, own.antecedent, own.word, xor(own.applying, own.applying & coalesce(taken.bits, 0)) AS applying, own.with_outcome
FROM {{ rows }} AS own
LEFT JOIN taken ON taken.outcome = xor(own.itemset, own.antecedent) AND taken.word = own.word
WHERE own.applying <> (own.applying & coalesce(taken.bits, 0))
    AND xor(own.itemset, own.antecedent) IN (SELECT xor(itemset, antecedent) FROM {{ picked }})
