-- One row if the last step changed any item's component, and otherwise none.
SELECT item_id FROM {{ members }} WHERE has_moved = 1 LIMIT 1
