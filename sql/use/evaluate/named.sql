{% import "use/macros.sql" as use %}
{% set carried = baskets.columns + baskets.by %}
-- One row per new line and name that the run would show it under, frequent or not.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }},

named AS (
    SELECT
        {{ carried | of("coded") }},
        coded.name,
        {{ matchable("coded.name") }} AS code_text,
        CASE
{% if not run.has_taxonomy %}
            WHEN coded.id > 0 THEN CAST(known.item AS TEXT)
{% endif %}
{% if run.names %}
            WHEN renamed.item <> '' THEN renamed.item
{% endif %}
{% if not run.has_taxonomy %}
            ELSE CAST(coded.name AS TEXT)
{% endif %}
        END AS shown
    FROM coded
    LEFT JOIN known ON known.id = coded.id
{% if run.names %}
    LEFT JOIN {{ run.names }} AS renamed ON renamed.code = {{ "coded.code" if run.has_taxonomy else matchable("coded.name") }}
{% endif %}
    WHERE coded.weight > 0
)

SELECT
    {{ carried | join(", ") }},
    name,
    shown,
    min(code_text) AS code_text,
    {{ "max(CASE WHEN %s OR %s THEN 1 ELSE 0 END)" % (fits("named.shown", allowed), fits("named.code_text", allowed)) if allowed else 1 }} AS is_allowed
FROM named
GROUP BY {{ carried | join(", ") }}, name, shown
