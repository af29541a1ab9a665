import sys

# These fork, limit resources and lay down capabilities as Linux does.
collect_ignore = [] if sys.platform == "linux" else ["test_saving.py", "test_reading.py"]
