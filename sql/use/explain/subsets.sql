{% import "use/macros.sql" as use %}
{% macro own(names) -%}
(SELECT list(own.item) FROM {{ run.items }} AS own WHERE CAST(own.item AS TEXT) IN ({{ names | join(", ") }}) AND {{ use.is_in(run, "own", segment) }})
{%- endmacro %}
-- One row per stored itemset within a rule's items, with a flag for each of those.
SELECT
{% for name in names %}
    list_has_any(stored.items, {{ own([name]) }}) AS has_{{ loop.index0 }},
{% endfor %}
    stored.support_count AS transactions,
    stored.support
FROM {{ run.itemsets }} AS stored
WHERE list_has_all({{ own(names) }}, stored.items) AND {{ use.is_in(run, "stored", segment) }}
