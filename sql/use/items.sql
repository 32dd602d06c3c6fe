{% import "use/macros.sql" as use %}
-- One row per item of the run{{ " in one segment" if segment }}, as text.
SELECT DISTINCT CAST(stored.item AS TEXT) AS spelling
FROM {{ run.items }} AS stored
{% if segment %}
WHERE {{ use.is_in(run, "stored", segment) }}
{% endif %}
