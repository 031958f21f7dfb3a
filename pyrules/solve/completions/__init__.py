"""The completions of a case: which tests its open facts can pass together."""
