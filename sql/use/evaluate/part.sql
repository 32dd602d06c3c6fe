-- The items that are {{ "hidden" if is_hidden else "left in view" }}.
SELECT * FROM {{ hidden }} WHERE is_hidden = {{ is_hidden }}
