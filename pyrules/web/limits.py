"""How much one request may ask. The command line takes far more."""

LARGEST_UPLOAD = 5_000_000  # bytes in a request
LARGEST_UNPACKED = 50_000_000  # bytes in its workbooks and zips
MOST_FILES = 100
MOST_ROWS = 20_000  # of a farm, which gets verdicts without their wording
MOST_CASES = 1_000  # answered in full
ADVICE = "Split it up, or use the command line."
