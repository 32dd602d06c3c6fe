-- One row per value that says yes. Its item is its column's name.
SELECT
    code,
    CASE column_number
{% for number, name in names.items() %}
        WHEN {{ number }} THEN {{ name }}
{% endfor %}
    END AS shown
FROM {{ values }}
WHERE (amount > 0 OR word IN ('{{ true_words | join("', '") }}'))
    AND column_number IN ({{ names | join(", ") }})
