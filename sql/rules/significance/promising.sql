{% from "rules/measures/catalogue.sql" import xln %}
{% from "rules/measures/macros.sql" import cells %}
-- One row per rule that is worth testing. Its p-value is at least its own table's probability, which
-- is at least exp(-G / 2) / (3 sqrt(n)), and that is far cheaper to compute.
WITH {{ cells(rules) }}

SELECT itemset, antecedent
FROM cells
WHERE a * n > r * k
    AND {{ xln("a", "a * n", "r * k") }} + {{ xln("b", "b * n", "r * l") }}
        + {{ xln("c", "c * n", "s * k") }} + {{ xln("d", "d * n", "s * l") }}
        + ln(3 * sqrt(n)) >= -{{ chosen_by("antecedent_size + 1", critical) }}
