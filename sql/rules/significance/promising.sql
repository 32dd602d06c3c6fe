{% from "rules/measures/catalogue.sql" import xln %}
{% from "rules/measures/macros.sql" import cells %}
-- The tests of each rule that may pass them all. A p-value is at least its own table's probability,
-- which is at least exp(-G / 2) / (4 sqrt(r)), and that is far cheaper to compute.
WITH {{ cells(tests) }},

promising AS (
    SELECT itemset, antecedent
    FROM cells
    GROUP BY itemset, antecedent
    HAVING min(CASE WHEN a * n > r * k THEN
        {{ xln("a", "a * n", "r * k") }} + {{ xln("b", "b * n", "r * l") }}
        + {{ xln("c", "c * n", "s * k") }} + {{ xln("d", "d * n", "s * l") }}
        + ln(4 * sqrt(r)) + {{ chosen_by("size", critical) }}
    ELSE -1 END) >= 0
)

SELECT test.*
FROM {{ tests }} AS test
JOIN promising ON promising.itemset = test.itemset AND promising.antecedent = test.antecedent
