{% import "search/pairs/cells.sql" as cells with context %}
-- One row per hash bucket that enough pairs fall in. No other bucket holds a frequent pair (DHP).
WITH {{ cells.occurrences() }}

SELECT bucket
FROM occurrences
GROUP BY bucket
HAVING {{ cells.are_enough(min_count, lines) }}
