-- One row per value that says yes. Its item is its column's name.
SELECT code, {{ chosen_by("column_number", names) }} AS shown
FROM {{ values }}
WHERE (amount > 0 OR word IN ('{{ true_words | join("', '") }}'))
    AND column_number IN ({{ names | join(", ") }})
