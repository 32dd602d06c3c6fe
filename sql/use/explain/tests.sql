-- One row: a rule as a test, with the ids that band_counts.sql gives its sides.
SELECT 3 AS itemset, 1 AS antecedent, {{ width }} AS size, 0 AS given, 0 AS support_count
