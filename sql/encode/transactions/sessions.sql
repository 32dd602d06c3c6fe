{% set time = "CAST(event_time AS TIMESTAMPTZ)" if is_text else "event_time" %}
-- One row per event, with the number of its visitor's visit. An event with no time has none.
WITH events AS (
    SELECT {{ columns | of("line") }}, {{ time }} AS happened FROM {{ lines }} AS line
),

paused AS (
    SELECT
        {{ columns | of("events") }},
        events.happened,
        CASE
            WHEN happened > lag(happened) OVER (PARTITION BY {{ keys | join(", ") }} ORDER BY happened ASC)
                + {{ gap if is_number else "INTERVAL '%d' SECOND" % gap }}
            THEN 1 ELSE 0
        END AS is_return
    FROM events
)

SELECT
    {{ columns | of("paused") }},
    -- Events with one time are peers in this window, and so share a visit.
    CASE WHEN happened IS NOT NULL THEN
        sum(is_return) OVER (PARTITION BY {{ keys | join(", ") }} ORDER BY happened ASC NULLS FIRST)
    END AS visit
FROM paused
