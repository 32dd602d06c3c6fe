-- One row per item and text that stands for it. Values that the engine takes for equal may be
-- spelled in several ways, in the source or in the taxonomy.
WITH written AS (
    SELECT DISTINCT name AS code, CAST(name AS TEXT) AS exact_text FROM {{ lines }} AS line WHERE name IS NOT NULL
{% if has_same_type %}
    UNION ALL
    SELECT item.code, CAST(tree.level_0 AS TEXT) AS exact_text
    FROM {{ taxonomy }} AS tree
    JOIN {{ labels }} AS item ON item.code = tree.level_0
{% endif %}
)

SELECT DISTINCT code, exact_text, {{ matchable("exact_text") }} AS loose_text FROM written
