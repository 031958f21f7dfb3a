format: 1
Tract: name
Rock – probed: depth_to_bedrock (in)
Driver: ignore
