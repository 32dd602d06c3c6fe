-- One row per record of a JSON file.
SELECT json AS record
FROM read_json_objects(
    {{ path }},
    format = '{{ "array" if is_one_array else "newline_delimited" }}',
    compression = '{{ "gzip" if is_gzip else "uncompressed" }}', hive_partitioning = false
)
