-- One row per item on a line below the header. A line that has only an id, a count or an empty
-- list is a transaction too, so it keeps a row with a NULL item.
{% from "read/files/macros.sql" import trimmed %}
{% from "read/files/lists/macros.sql" import as_list %}
WITH baskets AS NOT MATERIALIZED (
    SELECT {{ offset }} + line AS transaction_id, cells
    FROM {{ lines }}
    WHERE line > {{ after }} AND NOT is_comment
{% if after %}
        -- Joined files repeat the header.
        AND cells <> (SELECT cells FROM {{ lines }} WHERE line = {{ after }})
{% endif %}
),

spread AS (
    SELECT
        transaction_id,
{% if list_mark %}
        unnest({{ as_list("trim(cells[1])", list_mark) }}) AS cell
{% else %}
        unnest(cells{% if leading %}[{{ leading + 1 }}:]{% endif %}) AS cell
{% endif %}
    FROM baskets
),

items AS (
    SELECT transaction_id, {{ trimmed("cell") }} AS item
    FROM spread
)

SELECT transaction_id, {{ "regexp_replace(item, '\\.0$', '')" if has_floats else "item" }} AS item
FROM items
WHERE item IS NOT NULL
{% if filler %}
    AND item <> {{ filler }}
{% endif %}
{% if leading or list_mark %}
UNION ALL
SELECT transaction_id, NULL
FROM baskets
{% if list_mark %}
WHERE trim(cells[1]) IN ('[]', '{}')
{% else %}
WHERE trim(array_to_string(cells[:{{ leading }}], '')) <> ''
    AND trim(replace(coalesce(array_to_string(cells[{{ leading + 1 }}:], ''), ''), {{ filler or "''" }}, '')) = ''
{% endif %}
{% endif %}
