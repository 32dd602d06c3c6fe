-- What the next level will cost, from the classes of siblings in this one. One row per value of
-- sure_children: the children that lose so few of their parent's transactions that any
-- {{ added }} of them are frequent together.
WITH classes AS (
    SELECT
        count(*) AS children,
        -- Siblings that were dropped after they were counted leave their bits unused.
        max(mask_bit) + 1 AS bits,
        count(CASE WHEN (parent_count - support_count) * {{ added }} <= parent_count - min_count THEN 1 END) AS sure_children,
        max(parent_count) AS prefix_count,
        sum(CAST(support_count AS DOUBLE)) AS total_count
    FROM {{ level }}
    GROUP BY parent
    HAVING count(*) > 1
)

SELECT
    sure_children,
    count(*) AS classes,
    max(bits) AS most_bits,
    sum(children * (children - 1)) AS ordered_pairs,
    sum(CAST(children * (children - 1) AS DOUBLE) * prefix_count) AS pair_transactions,
    sum(total_count) AS occurrences,
    sum(total_count * children) AS sibling_tests,
    sum(CAST(prefix_count AS DOUBLE)) AS class_transactions
FROM classes
GROUP BY sure_children
