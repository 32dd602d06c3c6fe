-- One row if two itemsets share a 64-bit id, which would make the counts wrong.
SELECT concat('sqlmine: itemsets share a key, ', CAST(shared AS TEXT), ' times. Use sqlmine mine.') AS problem
FROM (SELECT count(*) - count(DISTINCT itemset_id) AS shared FROM {{ itemsets }}) AS counted
WHERE shared > 0
