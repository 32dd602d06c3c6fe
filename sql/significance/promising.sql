{% from "measures/catalogue.sql" import xln %}
{% from "measures/macros.sql" import cells %}
{% from "significance/macros.sql" import level %}
-- One row per rule that is worth testing. Its p-value is at least its own table's probability, which
-- is at least exp(-G / 2) / (3 sqrt(n)), and that is far cheaper to compute.
WITH {{ cells(rules) }}

SELECT itemset, antecedent
FROM cells
WHERE a * n > r * k
    AND {{ xln("a", "a * n", "r * k") }} + {{ xln("b", "b * n", "r * l") }}
        + {{ xln("c", "c * n", "s * k") }} + {{ xln("d", "d * n", "s * l") }}
        + ln(3 * sqrt(n)) >= -{{ level("antecedent_size + 1", levels) }}
