{% from "report/macros.sql" import shown_segments %}
-- One row per segment that the report shows.
WITH {{ shown_segments(segments, by, most_segments) }}

SELECT *
FROM largest
ORDER BY sqlmine_segment
