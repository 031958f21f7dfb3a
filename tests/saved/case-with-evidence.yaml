format: 1
name: North
depth_to_bedrock: 3 ft
readings: {band_edge: deeper}
evidence:
  depth_to_bedrock: Probed in May 2025
applications:
  - date: 2026-05-04
    rate: 5,000 gal/ac
    method: injected
    incorporation_depth: 6 in
    evidence: {rate: Flow meter}
