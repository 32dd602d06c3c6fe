{% from "methods/guha/quantifiers.sql" import quantifiers %}
{% from "rules/measures/macros.sql" import cells %}
{% set chosen = quantifiers[quantifier] %}
{% set own = "own_" if chosen.get("test") == "binomial" else "" %}
-- One row per hypothesis that its quantifier accepts.
WITH {{ cells(tables) }}

SELECT
    antecedent_id,
    succedent_id,
    condition_id,
    support_count AS both_count,
    antecedent_count - support_count AS left_count,
    {{ own }}consequent_count - support_count AS right_count,
    {{ own }}transactions - antecedent_count - {{ own }}consequent_count + support_count AS neither_count,
    {{ chosen.value }} AS score
FROM cells
WHERE {{ "fisher <= " if "test" in chosen else chosen.value ~ " >= " }}{{ bound }}{{ " AND a * d > b * c" if "is_positive" in chosen }}
