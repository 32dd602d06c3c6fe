{# Damped weights are whole multiples of 1 / scale, so that their sums do not depend on their order. #}
{% set scale = 2 ** 20 %}
{# An item's own weight is taken to be this much more, which holds back rules that rest on little. #}
{% set smoothing = 5 %}
