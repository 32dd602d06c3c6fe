{% set value = "stored." ~ column %}
-- One row per value that one of these names may mean, with the number of a name that it equals.
SELECT DISTINCT
    CAST({{ value }} AS TEXT) AS exact_text,
    {{ matchable(value) }} AS loose_text,
    CAST(stored.{{ giving }} AS TEXT) AS given_text,
{% if literals %}
    CASE{% for number, literal in literals.items() %} WHEN {{ value }} = {{ literal }} THEN {{ number }}{% endfor %} ELSE -1 END AS name_number
{% else %}
    -1 AS name_number
{% endif %}
FROM {{ table }} AS stored
WHERE {{ matchable(value) }} IN ({{ loose_names | join(", ") }})
{% if literals %}
    OR {{ value }} IN ({{ literals.values() | join(", ") }})
{% endif %}
