"""Results as text and as documents. Nothing here knows a fact, a threshold or a citation."""
