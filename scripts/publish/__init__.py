"""What publish.py runs."""
