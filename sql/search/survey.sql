-- What the next level will cost, from the families of siblings in this one. One row per value of
-- sure_children: the children that lose so few of their parent's transactions that any
-- {{ reach }} of them are frequent together.
WITH families AS (
    SELECT
        count(*) AS children,
        -- Siblings that were dropped after they were counted leave their slots empty.
        max(slot) + 1 AS slots,
{% if can_prove %}
        count(CASE
            WHEN (parent_count - support_count) * {{ reach }} <= parent_count - {{ min_count }} THEN 1
        END) AS sure_children,
{% else %}
        0 AS sure_children,
{% endif %}
        max(parent_count) AS transactions,
        sum(CAST(support_count AS DOUBLE)) AS family_holdings
    FROM {{ level }}
    GROUP BY parent
    HAVING count(*) > 1
)

SELECT
    sure_children,
    count(*) AS families,
    max(slots) AS most_slots,
    sum(children * (children - 1)) AS ordered_pairs,
    sum(CAST(children * (children - 1) AS DOUBLE) * transactions) AS pair_transactions,
    sum(family_holdings) AS holdings,
    sum(family_holdings * children) AS sibling_tests,
    sum(CAST(transactions AS DOUBLE)) AS family_transactions
FROM families
GROUP BY sure_children
