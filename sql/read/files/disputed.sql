-- At most one row: a value that the readings take for different things, with a comma if any has.
{% from "read/files/spellings.sql" import read_each_way %}
WITH tried AS (
    {{ read_each_way(rows, column, readings, missing) }}
)

SELECT value, contains(value, ',') AS has_comma
FROM tried
WHERE least({{ readings | join(", ") }}) <> greatest({{ readings | join(", ") }})
ORDER BY has_comma DESC, value ASC
LIMIT 1
