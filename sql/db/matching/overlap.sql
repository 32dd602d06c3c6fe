-- One row: how many numbers two text columns share, and how many of those they spell in one way.
SELECT count(*) AS alike, count(CASE WHEN one.spelling = other.spelling THEN 1 END) AS equal
{% for table, column in sides %}
{{ "FROM" if loop.first else "JOIN" }} (
    SELECT spelling, {{ matchable("spelling") }} AS loose_text
    FROM (SELECT DISTINCT CAST(own.{{ column }} AS TEXT) AS spelling FROM {{ table }} AS own) AS spellings
    WHERE regexp_matches(spelling, '^-?[0-9.]+$')
) AS {{ "one" if loop.first else "other" }}
{% endfor %}
    ON other.loose_text = one.loose_text
