-- The rules that hold for enough `customers`, with that number.
SELECT rule.*, counted.customers
FROM {{ rules }} AS rule
JOIN {{ counts }} AS counted ON counted.itemset_id = rule.itemset
WHERE counted.customers >= {{ min_customers or 1 }}
