{% from "encode/names/macros.sql" import distinguished %}
{% set label = "nullif(CAST(label AS TEXT), '')" if "label" in lines.columns else "CAST(name AS TEXT)" %}
-- One row per item: its commonest label or, with none, the item itself as text.
WITH spelled AS (
    SELECT name AS code, {{ label }} AS spelling FROM {{ lines }} AS line WHERE name IS NOT NULL
),

counted AS (
    SELECT code, spelling, count(spelling) AS line_count FROM spelled GROUP BY code, spelling
),

ranked AS (
    SELECT
        code,
        CAST(code AS TEXT) AS code_text,
        coalesce(spelling, CAST(code AS TEXT)) AS favourite,
        row_number() OVER (PARTITION BY code ORDER BY line_count DESC, spelling ASC) AS preference
    FROM counted
),

chosen AS (
    SELECT
        code,
        code_text,
        {{ distinguished("favourite", "code_text") }} AS nearly
    FROM ranked
    WHERE preference = 1
)

SELECT
    code,
    code_text,
    {{ distinguished("nearly", "code_text") }} AS shown
FROM chosen
