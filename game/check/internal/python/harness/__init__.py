"""Runs a student's file again and again, within limits, for either exercise."""
