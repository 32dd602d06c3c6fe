-- One row per basket and item that it shows, if the run's source has that item.
SELECT line.transaction_id, item.item_id
FROM {{ marked }} AS line
JOIN {{ items }} AS item ON item.shown = line.shown
{% for same in run.has_same_by %}
    AND {{ comparable("item.by_%d" % loop.index0, same) }} IS NOT DISTINCT FROM line.by_{{ loop.index0 }}
{% endfor %}
WHERE line.is_hidden = 0
GROUP BY line.transaction_id, item.item_id
