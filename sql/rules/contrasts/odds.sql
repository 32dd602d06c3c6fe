{% macro both(term) %}({{ term.format("") }} + {{ term.format("other_") }}){% endmacro %}
-- The rules and segments whose odds ratio differs from the others', in the same direction as their
-- confidence. Sato's score is summed over the two, at the common ratio that fits them best.
WITH scored AS (
    SELECT
        own.*,
        2 * (
            sqrt({{ both("{0}agreeing * {0}agreeing / {0}spread") }} * {{ both("{0}crossing * {0}crossing / {0}spread") }})
            - {{ both("{0}agreeing * {0}crossing / {0}spread") }}
        ) / design_effect AS chi_squared
    FROM {{ counted }} AS own
    WHERE (2 * is_stronger - 1) * (agreeing * other_crossing - other_agreeing * crossing) > 0
),

-- The normal tail at z is at most its density over z.
tails AS (
    SELECT scored.*, -(chi_squared + ln(6.283185307179586e0 * greatest(chi_squared, 1))) / 2 AS log_tail FROM scored
)

SELECT * FROM tails WHERE chi_squared > 1 AND log_tail <= {{ chosen_by("size", critical) }}
