{% import "rules/measures/catalogue.sql" as catalogue %}
{% set all = catalogue.every %}

{# A CTE `cells`: the rules, with the letters that the catalogue's formulas use. #}
{% macro cells(rules) -%}
margins AS (
    SELECT
        rule.*,
        CAST(rule.support_count AS DOUBLE) AS a,
        CAST(rule.antecedent_count AS DOUBLE) AS r,
        CAST(rule.consequent_count AS DOUBLE) AS k,
        CAST(rule.transactions AS DOUBLE) AS n
    FROM {{ rules }} AS rule
),

cells AS (
    SELECT margins.*, r - a AS b, k - a AS c, n - r - k + a AS d, n - r AS s, n - k AS l FROM margins
)
{%- endmacro %}

{# Infinite where only the denominator is 0, and NULL where both are. #}
{% macro ratio(numerator, denominator) -%}
CASE
        WHEN {{ denominator }} > 0 THEN ({{ numerator }}) / ({{ denominator }})
        WHEN {{ numerator }} > 0 THEN CAST('Infinity' AS DOUBLE)
    END
{%- endmacro %}

{% macro measure(name) -%}
{% set m = all[name] %}
{% if "sql" in m %}{{ m.sql }}{% elif "may_be_zero" in m %}{{ ratio(m.numerator, m.denominator) }}{% else %}({{ m.numerator }}) / ({{ m.denominator }}){% endif %}
{%- endmacro %}

{# Best first, for ORDER BY. #}
{% macro ranking(name) -%}
{{ all[name].order if "order" in all[name] else measure(name) ~ " DESC NULLS LAST" }}
{%- endmacro %}
