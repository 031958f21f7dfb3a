% A depth of exactly 3 or 5 ft lies in two bands. What if each band stopped short of the next?

pattern(down_to(edge), less_than(depth_to_bedrock, edge)).
