-- One row per transaction: the distinct ids of its items that may be frequent.
SELECT
    {{ chunk }} AS chunk,
    line.transaction_id,
    max(line.weight) AS weight,
    -- Reading the one threshold from every line would take time.
    {{ "max(item.min_count)" if lines.is_segmented else min_count }} AS min_count,
    list_distinct(list(item.item)) AS items
FROM {{ lines }} AS line
JOIN {{ items }} AS item ON {{ is_item_of("item", "line", lines) }}
WHERE line.transaction_id IS NOT NULL AND line.weight > 0
{% if chunk > 0 %}
    AND line.transaction_id >= (SELECT transaction_id FROM {{ cuts }} WHERE cut = {{ chunk }})
{% endif %}
{% if cuts and chunk < cuts.rows %}
    AND line.transaction_id < (SELECT transaction_id FROM {{ cuts }} WHERE cut = {{ chunk + 1 }})
{% endif %}
GROUP BY line.transaction_id
