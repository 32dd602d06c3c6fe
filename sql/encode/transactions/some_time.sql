-- At most one row: a time, to show its type.
SELECT event_time FROM {{ rows }} WHERE event_time IS NOT NULL LIMIT 1
