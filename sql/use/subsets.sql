{% import "use/macros.sql" as use %}
{% from "encode/macros.sql" import matchable %}
{% macro own(names) -%}
(SELECT list(item) FROM (SELECT DISTINCT item FROM {{ run.items }} WHERE {{ matchable("item") }} IN ({{ names | join(", ") }})) AS chosen)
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
