"""How much one request may ask. The command line takes far more."""

LARGEST_UPLOAD = 5_000_000  # bytes in a request
LARGEST_UNPACKED = 50_000_000  # bytes in its workbooks and zips
MOST_FILES = 100
MOST_ROWS = 20_000  # of a farm, which gets verdicts without their wording
MOST_CASES = 1_000  # answered in full
MOST_QUICK_OBJECTS = 25  # in JSON that is answered ahead of long work
PLACES = {"quick": 32, "long": 8, "audit": 8}  # in each queue, counting the request in hand
MOST_AUDITS = 8  # that are kept, each under its own readings
PLAN_SECONDS = 20  # for each solve
ADVICE = "Split it up, or use the command line."
