"""Every theorem, in the order of `README.md`."""

from proofs import boxes, corners, endings, order, rules, swaps, weights

THEOREMS = [
    order.lemma_0(),
    order.sorting(),
    corners.corner_exists(),
    corners.corner_turns(),
    corners.south_east_end(),
    corners.north_west_end(),
    corners.pair_is_found(),
    corners.pair_is_rankable(),
    swaps.swap_exchanges_letters(),
    swaps.swap_lays_a_domino(),
    swaps.swap_keeps_the_ranking(),
    swaps.swap_keeps_the_numbers(),
    swaps.swap_lowers_the_variant(),
    swaps.prefix_rule(),
    endings.even_area(),
    endings.odd_area(),
    endings.rectangles_need_no_prefix_rule(),
    endings.never_stuck(),
    rules.tiling_rule(),
    rules.any_tile_can_go_first(),
    rules.cases_rule(),
    rules.same_rule(),
    weights.double_counting(),
    weights.weights_rule(),
    weights.packing_rule(),
    boxes.box_step(),
    boxes.box_descent(),
]
