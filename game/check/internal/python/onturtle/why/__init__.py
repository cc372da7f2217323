"""The walks back that only Life has, from a wrong cell or click. Start at trace.py."""
