"""Classes that colleagues teach together or hand over, and lessons that they copy."""
