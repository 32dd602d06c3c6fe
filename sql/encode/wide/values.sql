-- One row per distinct value in a column. One with a leading zero, or with more digits than a
-- double holds, is a code and no number, unless its column was named to be binned.
WITH grouped AS (
    SELECT name AS code, {{ counted(cells) }} AS frequency, count(*) AS cell_count
    FROM {{ cells }} AS cell
    GROUP BY name
),

parted AS (
    SELECT
        code,
        frequency,
        cell_count,
        CAST(substring(code, 1, 5) AS INTEGER) AS column_number,
        substring(code, 6) AS spelling
    FROM grouped
)

SELECT
    parted.*,
    lower(trim(spelling)) AS word,
    CAST(CASE
        WHEN regexp_matches(spelling, '^[-+]?((0|[1-9][0-9]{0,14})([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$')
            THEN spelling
{% if binned %}
        WHEN column_number IN ({{ binned | join(", ") }}) AND regexp_matches(spelling, '^[-+]?[0-9]{1,40}([.][0-9]*)?$')
            THEN spelling
{% endif %}
        ELSE NULL
    END AS DOUBLE) AS amount
FROM parted
WHERE trim(spelling) NOT IN ('', 'nan', 'NaN')
