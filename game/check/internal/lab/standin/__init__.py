"""Plays the Lights Out lab on a stand-in for the graphics module. It judges nothing."""
