-- At most one row: a time, to show its type.
SELECT event_time FROM {{ rows }} AS line WHERE event_time IS NOT NULL LIMIT 1
